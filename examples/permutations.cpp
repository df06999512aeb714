#include <iostream>
#include <vector>

int n;
std::vector<int> order;
std::vector<bool> used;

void printOrder() {
  for (int v : order) std::cout << v << " ";
  std::cout << "\n";
}

void fill(int place) {
  if (place == n) {
    printOrder();
    return;
  }
  for (int v = 1; v <= n; v++) {
    if (used[v]) continue;
    used[v] = true;
    order.push_back(v);
    fill(place + 1);
    order.pop_back();
    used[v] = false;
  }
}

int main() {
  std::cin >> n;
  used.assign(n + 1, false);
  fill(0);
}
