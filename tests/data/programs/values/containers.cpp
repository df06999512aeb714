// The call of look() sees one variable of each kind of the standard library.
#pragma GCC optimize("O3")
#include <bits/stdc++.h>
using namespace std;

enum class Colour { Red, Green };
struct Point {
    int x, y;
};
struct Tree {
    string label;
    vector<Tree> children;
};

vector<int> adjacent[100005];
string word = "cat";
pair<int, string> entry{1, "one"};
tuple<int, char, double> triple{1, 'b', 2.5};
array<int, 3> three{1, 2, 3};
vector<bool> flags(70);
bitset<4> bits(5);
list<int> chain{4, 5};
set<int> sorted_set{3, 1, 2};
multiset<char> bag{'b', 'a', 'b'};
map<string, vector<int>> lists{{"a", {1}}};
unordered_set<int> hashed{30, 10, 20};
unordered_map<int, Point> places{{7, {1, 2}}};
stack<int> pile;
queue<pair<int, int>> line;
priority_queue<int> heap;
deque<long long> both_ends;
Tree tree{"root", {{"leaf", {}}}};
Colour colour = Colour::Green;

void look() {}

pair<int, double> mixed() { return {1, 0.5}; }
tuple<int, int> both() { return {3, 4}; }
Point origin(Point from) { return {from.x - 1, from.y - 1}; }
vector<int> doubled(vector<int> values) {
    vector<int> result;
    for (int& value : values) result.push_back(value *= 2);
    return result;
}

int main() {
    ios::sync_with_stdio(false);
    adjacent[2].push_back(9);
    flags[65] = true;
    pile.push(1), pile.push(2);
    line.push({1, 2}), line.push({3, 4}), line.push({5, 6}), line.pop();
    heap.push(1), heap.push(8);
    both_ends.assign(100, 7), both_ends.push_front(-1);
    lists["b"].push_back(2);
    sorted_set.erase(2);
    look();
    cout << "first ";
    mixed();
    both();
    origin({5, 6});
    vector<int> twice = doubled({1, 2});
    int& last = twice.back();
    last = 5;
    twice.pop_back();
    for (auto& [key, items] : lists) {
        items.clear();
    }
    vector<vector<int>> table(1000, vector<int>(1000));
    table[1][2] = 3;
    cout << "second\n";
}
