// A class with a flat vector, and the cell as a pair.
#include <cstdio>
#include <utility>
#include <vector>
class Solver {
 public:
  Solver(int w, int h) : w_(w), h_(h), cells_(w * h) {}
  int solve() {
    std::pair<int, int> start;
    for (int i = 0; i < w_ * h_; i++) {
      std::scanf("%d", &cells_[i]);
      if (cells_[i] == 2) start = std::make_pair(i / w_, i % w_);
    }
    visit(start, 0);
    return best_ <= 10 ? best_ : -1;
  }

 private:
  void visit(std::pair<int, int> p, int throws) {
    /*spy 1, p.first, p.second, cells_.at(R * w_ + C) == 1, best_*/
    if (throws >= 10 || throws + 1 >= best_) return;
    for (int a = 0, b = 1, k = 0; k < 4; k++, std::swap(a, b), b = -b) {
      for (int n = 1;; n++) {
        int y = p.first + n * a, x = p.second + n * b;
        if (y < 0 || x < 0 || y >= h_ || x >= w_) break;
        int& cell = cells_[y * w_ + x];
        if (cell == 3 && throws + 1 < best_) best_ = throws + 1;
        if (cell == 1 && n > 1) {
          cell = 0;
          visit(std::make_pair(y - a, x - b), throws + 1);
          cell = 1;
        }
        if (cell == 1 || cell == 3) break;
      }
    }
  }
  int w_, h_, best_ = 99;
  std::vector<int> cells_;
};
int main() {
  int w, h;
  while (std::scanf("%d %d", &w, &h) == 2 && w + h > 0) std::printf("%d\n", Solver(w, h).solve());
}
