#include <iostream>

long long fib(int n) {
  if (n < 2) return n;
  long long a = fib(n - 1);
  long long b = fib(n - 2);
  return a + b;
}

int main() {
  int n = 0;
  std::cin >> n;
  std::cout << fib(n) << "\n";
}
