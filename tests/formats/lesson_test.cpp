#include "curling/formats/lesson.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "curling/formats/document_writer.h"
#include "curling/formats/forms.h"
#include "support/searches.h"

namespace curling::test {
namespace {

std::string lessonWith(const std::string& boards) {
  return R"({"format":"curling-lesson","version":1,"boards":[)" + boards + "]}";
}

Stop randomStop(Random& random) {
  const auto path = [&] {
    NodePath made{random.below(4)};
    for (int length = random.between(1, 31); length > 0; --length) made = made.child(kDirs[random.below(4)]);
    return made;
  };
  Stop stop{"a<b & \"c\" %s ##1 冰壶\n\\", {Place{path(), kEventKinds[random.below(5)]}}};
  if (random.percent(30)) stop.at.place = random.percent(50) ? Place::start() : Place::end();
  stop.view = {randomOptions(random, kMaxLimit, 30),
               {},
               {path(), path()},
               random.percent(50),
               random.percent(50),
               random.percent(50),
               random.percent(50)};
  if (random.percent(50)) stop.view.compare = randomOptions(random, kMaxLimit, 30);
  if (stop.view.compare && random.percent(50)) stop.at.side = Side::Compared;
  stop.question = random.percent(50);
  stop.view.stack = random.percent(50);
  stop.view.levels = random.percent(50);
  if (random.percent(30)) stop.slide = random.percent(50) ? "" : stop.caption;
  if (random.percent(30)) stop.speakerNotes = stop.caption;
  if (random.percent(50)) stop.speed = random.below(4) * 0.5;
  if (random.percent(50)) stop.ask = {.text = stop.caption, .answer = "Because."};
  if (stop.ask && random.percent(30)) stop.ask->cell = Cell{random.below(9), random.below(9)};
  if (random.percent(20)) stop.ask = {.text = "Which?", .choices = {"a", "b", "c"}, .right = random.below(3)};
  stop.markdown = random.percent(50);
  if (random.percent(50)) stop.view.codeLanguage = kCodeLanguages[random.below(4)];
  return stop;
}

TEST(Lesson, RoundTripsEverythingItHolds) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    Document document{.title = "Lecture"};
    document.boards.add({randomBoard(random, 9),
                         "Title",
                         "Notes",
                         randomOptions(random, kMaxLimit, 30),
                         {randomStop(random), randomStop(random)}});
    ASSERT_TRUE(readLesson(lessonText(document)).document == document) << lessonText(document);
  }
}

// Version 1.0.0 kept any key that it did not know, so a user's own may have one of today's names.
TEST(Lesson, AKeyOfTodayWithAnotherMeaningIsKeptAndItsStopStillWorks) {
  const std::string own = R"({"slide":7,"pace":"slow","stack":[1],"ask":{"text":"?","right":4,"cell":[1],"x":2}})";
  const Document document = readLesson(lessonWith(R"({"rows":["SG"],"stops":[)" + own + "]}")).document;
  const Stop& stop = document.boards[0].stops[0];
  EXPECT_EQ(stop.fault, "");
  EXPECT_FALSE(stop.slide || stop.speed || stop.view.stack || stop.ask.value().right || stop.ask.value().cell);
  const nlohmann::json saved = nlohmann::json::parse(lessonText(document))["boards"][0]["stops"][0];
  const nlohmann::json given = nlohmann::json::parse(own);
  for (const auto& [key, value] : given.items()) EXPECT_EQ(saved[key], value) << key;
}

TEST(Lesson, UnknownKeysSurviveAtEveryLevel) {
  const nlohmann::json saved =
      nlohmann::json::parse(lessonText(readLesson(R"({"format":"curling-lesson","version":1,"a":[1],
      "boards":[{"rows":["SG"],"b":{"x":null},"search":{"c":2.5},"stops":[{"d":"e","compare":{"f":true}}]}]})")
                                           .document));
  EXPECT_EQ(saved["a"].dump(), "[1]");
  EXPECT_EQ(saved["boards"][0]["b"].dump(), R"({"x":null})");
  EXPECT_EQ(saved["boards"][0]["search"]["c"], 2.5);
  EXPECT_EQ(saved["boards"][0]["stops"][0]["d"], "e");
  EXPECT_EQ(saved["boards"][0]["stops"][0]["compare"]["f"], true);
}

TEST(Lesson, ABadStopIsFlaggedAndKeptAndTheRestOpens) {
  const ReadDocument read = readDocument(
      lessonWith(R"({"rows":["SG"],"stops":[{"caption":"good"},{"path":"X","caption":"c","z":1},5]})"), "f");
  EXPECT_EQ(read.fault, "");
  EXPECT_TRUE(read.note.starts_with("f:1: note: board 1: stop 2: \"X\" is not a path")) << read.note;
  const SharedList<Stop>& stops = read.document.boards[0].stops;
  ASSERT_EQ(stops.size(), 3U);
  EXPECT_EQ(shownCaption(stops[0]).text, "good");
  EXPECT_TRUE(shownCaption(stops[1]).text.starts_with("This stop could not be read: \"X\" is not a path"));
  const nlohmann::json saved = nlohmann::json::parse(lessonText(read.document))["boards"][0]["stops"];
  EXPECT_EQ(saved[1].dump(), R"({"caption":"c","path":"X","z":1})");
  EXPECT_EQ(saved[2], 5);
  EXPECT_EQ(readDocument(lessonWith(R"({"rows":["SG"]},{"rows":["S."]})"), "f").document.boards.size(), 1U);
}

TEST(Lesson, WhatIsSalvagedFromADamagedFileWasInIt) {
  Random random(2);
  Document document{.title = "Lecture"};
  for (int index = 0; index < 3; ++index)
    document.boards.add({randomBoard(random, 4), "T", "N", {}, {randomStop(random), randomStop(random)}});
  const std::string text = lessonText(document);
  EXPECT_TRUE(salvageLesson(text) == document);
  std::size_t boards = 0;
  for (std::size_t length = 0; length < text.size(); ++length) {
    const Document part = salvageLesson(text.substr(0, length));
    ASSERT_GE(part.boards.size(), boards) << length;
    boards = part.boards.size();
    for (std::size_t index = 0; index < boards; ++index) {
      ASSERT_EQ(part.boards[index].board, document.boards[index].board);
      const SharedList<Stop>& stops = part.boards[index].stops;
      for (std::size_t stop = 0; stop < stops.size(); ++stop)
        ASSERT_TRUE(stops[stop] == document.boards[index].stops[stop]) << length;
    }
  }
  EXPECT_EQ(boards, 3U);
  const Document holed = salvageLesson(std::string(60, 0) + text.substr(60 + text.find("\"boards\"")));
  EXPECT_TRUE(holed.boards == SharedList<BoardEntry>({document.boards[1], document.boards[2]}));
  EXPECT_TRUE(
      salvageLesson(std::string(text).replace(text.find("\"version\": 1"), 12, "\"version\": 3")).boards.empty());
}

TEST(Lesson, FaultsNameTheirPlaceAndCause) {
  for (const auto& [text, fault] : std::vector<std::array<std::string, 2>>{
           {R"({"format":"curling-lesson","version":3})", "f:1: this lesson has format version 3"},
           {R"({"format":"other"})", "f:1: this JSON is not a lesson"},
           {"{\"format\":\n\n oops}", "f:3: not valid JSON"},
           {"{\"a\":\n" + std::string(32, '['), "f:2: the JSON is nested deeper than the limit of 32 levels"},
           {lessonWith(""), "f:1: the lesson has no board"},
           {lessonWith("{\"rows\":[\"SG\"]},\n{\"rows\":[\"S.\"]}"), "f:2: board 2: the board has no goal"},
           {lessonWith(R"({"rows":["SG"],"title":5})"), "f:1: board 1: \"title\" must be of type string"},
           {lessonWith(R"({"rows":["SG"],"search":{"limit":31}})"),
            "f:1: board 1: \"limit\": 31 is not valid: give an integer from 1 to 30"},
           {lessonWith(R"({"rows":["SG"],"search":{"strategy":"memo","mistake":"edge-wall"}})"),
            "f:1: board 1: \"mistake\": a mistake cannot be combined"},

           {"{\"" + std::string(kMaxFileBytes, ' '), "f:1: the file is larger than 64 MiB"}}) {
    EXPECT_EQ(readDocument(text, "f").fault.substr(0, fault.size()), fault);
  }
}

}  // namespace
}  // namespace curling::test
