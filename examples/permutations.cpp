#include <cstdio>

int n;
int order[9];
bool used[10];

void fill(int place) {
  if (place == n) {
    for (int i = 0; i < n; i++)
      printf("%d ", order[i]);
    printf("\n");
    return;
  }
  for (int v = 1; v <= n; v++) {
    if (used[v]) continue;
    used[v] = true;
    order[place] = v;
    fill(place + 1);
    used[v] = false;
  }
}

int main() {
  scanf("%d", &n);
  fill(0);
}
