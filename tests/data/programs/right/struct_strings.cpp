// The cell in a struct, the board as strings by reference, and the best answer by reference.
#include <iostream>
#include <string>
#include <vector>
struct Point {
  int x, y;
};
typedef std::vector<std::string> Map;
char at(const Map& map, Point p) {
  if (p.y < 0 || p.y >= (int)map.size() || p.x < 0 || p.x >= (int)map[0].size()) return ' ';
  return map[p.y][p.x];
}
void play(Map& map, const Point& stone, int turn, int& record) {
  /*spy 1, stone.y, stone.x, map.at(R).at(C) == '#', record*/
  const Point ways[4] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  for (int i = 0; i < 4 && turn < record; ++i) {
    Point here = stone, next = {stone.x + ways[i].x, stone.y + ways[i].y};
    if (at(map, next) == '#') continue;
    while (at(map, next) == '.') {
      here = next;
      next.x += ways[i].x;
      next.y += ways[i].y;
    }
    if (at(map, next) == 'G') record = turn;
    if (at(map, next) != '#') continue;
    map[next.y][next.x] = '.';
    play(map, here, turn + 1, record);
    map[next.y][next.x] = '#';
  }
}
int main() {
  for (int w, h; std::cin >> w >> h && w != 0;) {
    Map map(h);
    Point start = {0, 0};
    for (int i = 0; i < w * h; ++i) {
      int v;
      std::cin >> v;
      map[i / w] += ".#.G"[v];
      if (v == 2) start.x = i % w, start.y = i / w;
    }
    int record = 11;
    play(map, start, 1, record);
    std::cout << (record == 11 ? -1 : record) << "\n";
  }
}
