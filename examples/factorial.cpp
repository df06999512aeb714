#include <iostream>

long long factorial(int n) {
  if (n == 0) return 1;
  long long smaller = factorial(n - 1);
  return n * smaller;
}

int main() {
  int n = 0;
  std::cin >> n;
  std::cout << factorial(n) << "\n";
}
