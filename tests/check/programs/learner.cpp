// A learner's solution, sharing nothing with the product: learner [FAULT [ORDER]].
#include <array>
#include <chrono>
#include <csignal>
#include <iostream>
#include <string>
#include <thread>
#include <utility>

namespace {

class Learner {
 public:
  Learner(std::string fault, std::string order) : fault_(std::move(fault)), order_(std::move(order)) {}

  void run() {
    while (std::cin >> width_ >> height_ && width_ > 0) {
      if (has("swapped-size")) std::swap(width_, height_);
      readBoard();
      if (!has("stale-best")) best_ = 99;
      visited_ = {};
      visited_[startY_][startX_] = true;
      limit_ = 10 + static_cast<int>(has("one-too-many")) - static_cast<int>(has("one-too-few"));
      if (has("slow")) std::this_thread::sleep_for(std::chrono::milliseconds(10));
      if (has("debug")) std::cout << "size " << width_ << "\n";
      go(startY_, startX_, 1, ' ');
      // What running off the end of a function can do, on a board with no answer.
      if (has("crash") && best_ == 99 && height_ > 1) std::raise(SIGSEGV);
      while (has("hang") && best_ == 99 && height_ > 1) std::this_thread::sleep_for(std::chrono::seconds(1));
      std::cout << (best_ == 99 ? -1 : best_) << (has("crlf") ? " \r\n" : "\n");
      if (has("one-board")) return;
    }
    if (has("answers-the-end")) std::cout << "-1\n";
  }

 private:
  bool has(const char* fault) const { return fault_ == fault; }

  // With rows too short, a wide board's cells spill into the next row.
  int& at(int y, int x) { return cells_.at(y * stride_ + x); }

  void readBoard() {
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) {
        std::cin >> at(y, x);
        if (at(y, x) != 2) continue;
        startY_ = y;
        startX_ = x;
      }
    }
  }

  bool inside(int y, int x) const {
    return y >= 0 && x >= 0 && y < height_ && x < width_ && (!swappedBounds_ || (y < width_ && x < height_));
  }

  void go(int y, int x, int throws, char last) {
    if (throws > limit_ || (throws >= best_ && !orderMatters_) || (best_ < 99 && has("first-goal"))) return;
    for (const char way : order_) {
      const int dy = static_cast<int>(way == 'D') - static_cast<int>(way == 'U');
      const int dx = static_cast<int>(way == 'R') - static_cast<int>(way == 'L');
      if ((way == last && has("must-turn")) || (best_ < 99 && has("first-goal"))) continue;
      int ny = y + dy;
      int nx = x + dx;
      if (!inside(ny, nx) || (at(ny, nx) == 1 && !has("adjacent-throw"))) continue;
      while (inside(ny, nx) && (at(ny, nx) == 0 || (at(ny, nx) == 2 && !startBlocks_))) {
        ny += dy;
        nx += dx;
      }
      if (!inside(ny, nx)) {
        if (has("edge-wall")) go(ny - dy, nx - dx, throws + 1, way);
      } else if (at(ny, nx) == 3) {
        best_ = std::min(best_, throws);
      } else if (at(ny, nx) == 1) {
        at(ny, nx) = 0;
        if (throws < limit_ && (!marks_ || !std::exchange(visited_[ny - dy][nx - dx], true)))
          go(ny - dy, nx - dx, throws + 1, way);
        if (!has("no-restore")) at(ny, nx) = 1;
      }
    }
  }

  std::string fault_;
  std::string order_;
  bool marks_ = has("visited-cell");
  bool orderMatters_ = marks_ || has("no-restore");
  bool swappedBounds_ = has("swapped-bounds");
  bool startBlocks_ = has("start-blocks");
  int stride_ = has("small-array") ? 15 : 20;
  std::array<int, 400> cells_{};
  std::array<std::array<bool, 20>, 20> visited_{};
  int width_ = 0;
  int height_ = 0;
  int startY_ = 0;
  int startX_ = 0;
  int limit_ = 10;
  int best_ = 99;
};

}  // namespace

int main(int count, char** arguments) {
  try {
    Learner(count > 1 ? arguments[1] : "", count > 2 ? arguments[2] : "UDLR").run();
  } catch (...) {
    return 1;
  }
}
