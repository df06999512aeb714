#include <iostream>
#include <map>

std::map<int, long long> memo;

long long fib(int n) {
  if (n < 2) return n;
  if (memo.count(n) > 0) return memo[n];
  long long a = fib(n - 1);
  long long b = fib(n - 2);
  memo[n] = a + b;
  return memo[n];
}

int main() {
  int n = 0;
  std::cin >> n;
  std::cout << fib(n) << "\n";
}
