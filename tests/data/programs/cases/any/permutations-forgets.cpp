#include <iostream>
#include <vector>
using namespace std;
int n;
vector<int> cur;
bool used[20];
void perm() {
  if ((int)cur.size() == n) {
    for (int v : cur) cout << v << ' ';
    cout << '\n';
    return;
  }
  for (int i = 1; i <= n; i++)
    if (!used[i]) {
      used[i] = true;
      cur.push_back(i);
      perm();
      cur.pop_back();
    }
}
int main() {
  cin >> n;
  perm();
}
