#include "curling/formats/recorder_log.h"

#include "curling/formats/encoding.h"
#include "curling/formats/lesson_json.h"
#include "general/base/enums.h"

namespace curling {
namespace {

constexpr std::size_t kDeepestValue = 32;
constexpr std::size_t kLongestRecord = std::size_t{8} << 20U;
// Recorders write only some of these. The others are for the limits that this program enforces.
constexpr std::array<std::string_view, 12> kLogEndNames{"",     "finished", "crashed", "too-deep", "memory",  "silent",
                                                        "idle", "steps",    "time",    "size",     "stopped", "failed"};

Value valueFrom(const Json& json, std::size_t depth);

std::vector<Value> itemsFrom(const Json& json, bool entries, std::size_t depth) {
  std::vector<Value> items;
  for (const Json& each : json.get_ref<const Json::array_t&>()) {
    Value& item = items.emplace_back(valueFrom(each, depth + 1));
    if (!entries || item.kind == Value::Kind::Omitted) continue;
    if (item.kind != Value::Kind::List || item.items.size() != 2) throw BadReport();
    item.kind = Value::Kind::Entry;
  }
  return items;
}

Value taggedValueFrom(const std::string& tag, const Json& content, std::size_t depth) {
  using enum Value::Kind;
  constexpr std::array<std::pair<std::string_view, Value::Kind>, 9> kTags{{{"unset", Unset},
                                                                           {"omitted", Omitted},
                                                                           {"number", Number},
                                                                           {"char", Character},
                                                                           {"text", Description},
                                                                           {"tuple", Tuple},
                                                                           {"set", Set},
                                                                           {"map", Map},
                                                                           {"struct", Struct}}};
  const auto known = std::ranges::find(kTags, tag, &std::pair<std::string_view, Value::Kind>::first);
  if (known == kTags.end()) throw BadReport();
  Value value{known->second};
  if (value.hasItems()) {
    value.items = itemsFrom(content, value.hasEntries(), depth);
  } else if (value.kind > Null) {
    value.text = content.get<std::string>();
  }
  if (value.kind != Struct) return value;
  for (Value& member : value.items) {
    if (member.kind == Entry) member.items[0].kind = Description;  // A member's name is shown without quotes.
  }
  return value;
}

Value valueFrom(const Json& json, std::size_t depth) {
  using enum Value::Kind;
  if (depth > kDeepestValue) throw BadReport();
  if (json.is_null()) return {Null};
  if (json.is_string()) return {String, json.get<std::string>()};
  if (json.is_array()) return {List, "", itemsFrom(json, false, depth)};
  if (json.is_number_unsigned()) return {Number, std::to_string(json.get<std::uint64_t>())};
  if (!json.is_object()) return {json.is_boolean() ? Boolean : Number, json.dump()};
  if (json.size() != 1) throw BadReport();
  return taggedValueFrom(json.begin().key(), json.front(), depth);
}

void reportChange(const std::string& kind, const Json& record, RecordingBuilder& builder) {
  using Slot = RecordingBuilder::SlotNumber;
  if (kind == "var" || kind == "global") {
    const std::optional<Slot> slot = record.size() > 2 ? std::optional(record[2].get<Slot>()) : std::nullopt;
    if (slot && record.size() > 3) builder.createSlot(*slot, valueFrom(record[3], 0));
    const auto scope = kind == "var" ? RecordingBuilder::Scope::Local : RecordingBuilder::Scope::Global;
    return builder.bind(scope, record.at(1).get_ref<const std::string&>(), slot);
  }
  const auto slot = record.at(1).get<Slot>();
  const ValuePath path = record.size() > 3 ? record[3].get<ValuePath>() : ValuePath{};
  if (kind == "set") return builder.set(slot, path, valueFrom(record.at(2), 2 * path.size()));
  if (kind != "splice") throw BadReport();
  builder.splice(slot, path, record.at(4).get<std::size_t>(), record.at(5).get<std::size_t>(),
                 itemsFrom(record[2], builder.hasEntries(slot, path), 2 * path.size()));
}

void report(const Json& record, RecordingBuilder& builder) {
  using enum RecordedStep::Kind;
  const auto& kind = record.at(0).get_ref<const std::string&>();
  const auto number = [&](std::size_t position) { return record.at(position).get<Id>(); };
  const auto text = [&](std::size_t position) { return record.at(position).get<std::string>(); };
  if (kind == "line") return builder.beginLine(number(1));
  if (kind == "call") return builder.call(text(1), number(2), number(3));
  if (kind == "resume") return builder.resume(number(1));
  if (kind == "throw") return builder.leave(Throw, std::nullopt, std::nullopt);
  if (kind == "return" || kind == "yield") {
    const bool hasValue = kind == "yield" || record.size() > 2;
    return builder.leave(kind == "return" ? Return : Yield, number(1),
                         hasValue ? std::optional(valueFrom(record.at(2), 0)) : std::nullopt);
  }
  if (kind == "print") return builder.print(OutputStream::Output, text(1));
  if (kind == "warn") return builder.print(OutputStream::Errors, text(1));
  if (kind != "end") return reportChange(kind, record, builder);
  const auto end = std::ranges::find(kLogEndNames.begin() + 1, kLogEndNames.end(), text(1));
  if (end == kLogEndNames.end()) throw BadReport();
  builder.finish(static_cast<RecordingEnd>(end - kLogEndNames.begin()), number(2), text(3));
}

bool isReported(std::string_view record, RecordingBuilder& builder) try {
  report(Json::parse(record), builder);
  return true;
} catch (const Json::exception&) {
  return false;
} catch (const BadReport&) {
  return false;
}

}  // namespace

void LogReader::readRecord(std::string_view record) {
  if (isReported(record, builder_)) return builder_.keepInLog(record);
  metBadRecord_ = true;
  finish(RecordingEnd::RecorderFailed, say(Msg::BadLogRecord, with<"record">(shortened(record))));
}

void LogReader::read(std::string_view bytes) {
  while (!ended() && !bytes.empty()) {
    const std::size_t end = bytes.find('\n');
    partialRecord_ += bytes.substr(0, end);
    if (partialRecord_.size() > kLongestRecord) return finish(RecordingEnd::TooLarge);
    if (end == std::string_view::npos) return;
    bytes.remove_prefix(end + 1);
    readRecord(partialRecord_);
    partialRecord_.clear();
    if (const std::optional<RecordingEnd> limit = builder_.limitReached()) finish(*limit);
  }
}

void LogReader::finish(RecordingEnd end, const std::string& cause) {
  if (!ended()) readRecord(Json::array({"end", entryFor(end, kLogEndNames), 0, validUtf8(cause)}).dump());
}

}  // namespace curling
