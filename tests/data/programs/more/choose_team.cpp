// input: 5 3
#include <iostream>
#include <vector>
using namespace std;

void choose(int next, int n, int k, vector<int> &team, vector<vector<int>> &all) {
    if ((int)team.size() == k) {
        all.push_back(team);
        return;
    }
    if (next > n)
        return;
    team.push_back(next);
    choose(next + 1, n, k, team, all);
    team.pop_back();  // UNDO
    choose(next + 1, n, k, team, all);
}

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> team;
    vector<vector<int>> all;
    choose(1, n, k, team, all);
    for (auto &t : all) {
        for (int x : t) cout << x << ' ';
        cout << '\n';
    }
}
