// A scripted run of the real window at 1440 x 900, on the X display if there is one, and otherwise unseen.
#include <fmt/format.h>
#include <sys/resource.h>

#include <ctime>

#include "curling/narration/words.h"
#include "general/gfx/gl.h"
#include "general/platform/process.h"
#include "ui/driver/driver.h"

namespace curling::test {
namespace {

double millisecondsOf(const std::function<void()>& work) {
  const auto started = std::chrono::steady_clock::now();
  work();
  return 1e3 * Seconds(std::chrono::steady_clock::now() - started).count();
}

Driver openWindow() {
  return Driver({1440, 900}, {}, {}, std::getenv("DISPLAY") != nullptr ? Display::Screen : Display::None);
}

void drawWholeFrame(Driver& app) {
  app.app().buildFrame(1.0 / 60);
  app.app().present();
  CURLING_GL(glFinish)();
}

// Seeks, zooms and plays by turns, so that the frames include folding and every level of detail.
void measureView(Driver& app, const std::string& name) {
  constexpr int kBuilt = 1000;
  constexpr int kDrawn = 40;
  Random random(1);
  app.settle();
  SearchPlayer& playback = app.playback();
  Explorer& explorer = app.workspace().explorer();
  // By so many powers of ten.
  float zoomed = 0;
  const auto zoomTo = [&](float powers) {
    const float change = powers - std::exchange(zoomed, powers);
    app.ui().panels.timelines[0].zoom(change / std::log10(1.6F));
    if (app.workspace().viewSettings().wholeTree || app.workspace().search().breadthFirst())
      app.ui().panels.trees[0].steering().zoom(change / std::log10(1.5F));
  };
  std::vector<double> times;
  for (int frame = 0; frame < kBuilt; ++frame) {
    if (frame % 25 == 0) {
      const Step step = static_cast<Step>(random.next() % playback.trace().steps());
      playback.seek({Side::Main, step});
      zoomTo(toFloat(random.below(20 * static_cast<int>(std::log10(playback.trace().steps())))) / 20);
      explorer.setSpeed(pace::kSpeeds[random.between(3, static_cast<int>(playback.usefulSpeeds().size()) - 2)]);
      playback.play();
    }
    times.push_back(millisecondsOf([&] { app.app().buildFrame(1.0 / 60); }));
  }
  std::ranges::sort(times);
  zoomTo(-1);
  playback.seek({Side::Main, playback.trace().steps() / 2});
  explorer.setSpeed(16);
  playback.play();
  drawWholeFrame(app);
  const double drawing = millisecondsOf([&] {
    for (int frame = 0; frame < kDrawn; ++frame) drawWholeFrame(app);
  });
  playback.pause();
  fmt::print("{:<36} build: median {:.2f} ms, p99 {:.2f} ms, worst {:.1f} ms; whole frames: {:.0f} a second\n", name,
             times[kBuilt / 2], times[kBuilt * 99 / 100], times.back(), 1e3 * kDrawn / drawing);
}

// Each edit but the first falls into the counting of the one before.
void measureEdit(Driver& app, const std::string& name) {
  double playable = 0;
  double onScreen = 0;
  for (int edit = 0; edit < 10; ++edit) {
    app.moveTo(app.cell({17, 5 + edit / 2}));
    app.frames(20);
    const Board before = app.workspace().board();
    app.pushButton(true);
    const double ready = millisecondsOf([&] {
      while (app.workspace().board() == before || !app.workspace().explorer().ready()) app.frames(1);
    });
    playable = std::max(playable, ready);
    onScreen = std::max(onScreen, ready + millisecondsOf([&] { drawWholeFrame(app); }));
    app.pushButton(false);
  }
  app.frames(2);
  fmt::print("{:<36} from a click to a tree that can be played: {:.0f} ms, on screen: {:.0f} ms, the slowest of 10\n",
             name, playable, onScreen);
}

void measureIdle(Driver& app) {
  app.settle();
  while (app.app().turn(0.3)) {
  }
  const std::clock_t before = std::clock();
  int frames = 0;
  const double elapsed = millisecondsOf([&] {
    for (int second = 0; second < 3; ++second) frames += app.app().turn(1) ? 1 : 0;
  });
  fmt::print("paused and untouched: {} frames, {:.2f}% of a core\n", frames,
             1e5 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / elapsed);
}

void measureBoard(const std::string& board) {
  Driver app = openWindow();
  app.drop(dataPath("boards/" + board + ".txt"));
  for (const SearchOptions& options : {SearchOptions{},
                                       {.limit = 15},
                                       {.limit = kMaxLimit},
                                       {.limit = 15, .switches = {Switch::Memo}},
                                       optionsOf(Strategy::Bfs)}) {
    app.workspace().setSearch(options);
    measureEdit(app, fmt::format("{}, {}, limit {}", board, titleOf(options), options.limit));
  }
  for (const int limit : {10, 13, 15}) {
    const std::string name = fmt::format("{}, limit {}, ", board, limit);
    app.workspace().setSearch({.limit = limit});
    measureView(app, name + "follow");
    app.keys({SDLK_a, SDLK_h});
    measureView(app, name + "fit all, heat");
    app.keys({SDLK_f, SDLK_h, SDLK_END});
    app.settle();
    app.key(SDLK_x);
    app.settle();
    app.key(SDLK_x);
    app.settle();
    app.key(SDLK_x);
    measureView(app, name + "unfolded");
    app.key(SDLK_x, KMOD_LSHIFT);
    app.key(SDLK_4);
    measureView(app, name + "compare");
    app.key(SDLK_3);
  }
  app.key(SDLK_f);
  app.workspace().setSearch(optionsOf(Strategy::Bfs));
  measureView(app, board + ", breadth first");
  app.key(SDLK_4);
  app.workspace().setSearch({}, Side::Compared);
  measureView(app, board + ", both compared");
  measureIdle(app);
}

void printPeak(std::string_view name) {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("peak memory {}: {} MB\n", name, usage.ru_maxrss * 1024 / 1'000'000);
}

void measureMemory(const std::string& board) {
  Driver app = openWindow();
  app.drop(dataPath("boards/" + board + ".txt"));
  app.workspace().setSearch({.limit = 15});
  app.keys({SDLK_a, SDLK_h});
  measureView(app, board + ", limit 15, in a new window");
  printPeak("at limit 15");
}

void measureTyping() {
  Driver app = openWindow();
  app.key(SDLK_m);
  app.settle();
  double baseline = 0;
  for (const std::size_t size : {100, 19'000, 1'000'000}) {
    app.workspace().editEntry([&](BoardEntry& entry) { entry.stops.set(0, {.caption = std::string(size, 'w')}); });
    app.workspace().lesson().goToStop(0, Pace::Jump);
    app.key(SDLK_RETURN);
    std::array<double, 21> keys{};
    for (double& key : keys) {
      app.pushText("x");
      key = millisecondsOf([&] { drawWholeFrame(app); });
    }
    app.click("Cancel");
    std::ranges::sort(keys);
    const double median = keys[keys.size() / 2];
    if (baseline == 0) baseline = median;
    fmt::print("a key in a caption of {} letters without spaces: {:.0f} ms, {:.1f} times the first\n", size, median,
               median / baseline);
  }
}

// By the window's own loop, as the page is measured.
double framesASecondWhilePlaying() {
  constexpr double kSeconds = 5;
  Driver app = openWindow();
  app.drop(dataPath("boards/widest.txt"));
  app.settle();
  app.playback().seek({Side::Main, app.playback().trace().steps() / 2});
  app.keys({SDLK_EQUALS, SDLK_EQUALS, SDLK_EQUALS, SDLK_SPACE});
  int frames = 0;
  for (double spent = 0; spent < 1e3 * kSeconds; ++frames) spent += millisecondsOf([&] { app.app().turn(1); });
  return frames / kSeconds;
}

void run(int count, char** arguments) {
  const std::string_view part = count > 1 ? arguments[1] : "";
  if (part == "first-frame") {
    const Driver app = openWindow();  // Which draws the first frames.
    CURLING_GL(glFinish)();
    std::_Exit(0);
  }
  if (part == "memory") return measureMemory(arguments[2]);
  if (part == "board") return measureBoard(arguments[2]);
  std::array<double, 5> launches{};
  for (double& launch : launches) launch = 1e3 * runProcess({arguments[0], "first-frame"}, "").time.count();
  std::ranges::sort(launches);
  if (part == "for-the-page")
    return fmt::print(R"({{"firstFrame": {}, "framesASecond": {}}})", launches[2], framesASecondWhilePlaying());
  fmt::print("launch to the first frame: {:.0f} ms, the median of 5\n", launches[2]);
  measureTyping();
  for (const char* const board : {"widest", "goals"}) {
    fmt::print("{}", runProcess({arguments[0], "memory", board}, "", {Seconds(300)}).output);
    measureBoard(board);
  }
  printPeak("of the whole run");
}

}  // namespace
}  // namespace curling::test

int main(int count, char** arguments) {
  try {
    curling::test::run(count, arguments);
  } catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
  }
}
