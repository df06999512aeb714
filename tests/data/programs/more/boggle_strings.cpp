// input: 3\nABA\nBAB\nCBX\nABABC
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int countWord(vector<string> &g, const string &word, int i, int j, string &sofar) {
    if (i < 0 || j < 0 || i >= (int)g.size() || j >= (int)g[0].size()) return 0;
    if (g[i][j] != word[sofar.size()]) return 0;
    char temp = g[i][j];
    sofar += temp;
    if (sofar == word) {
        sofar.pop_back();  // UNDO
        return 1;
    }
    g[i][j] = '#';
    int ans = countWord(g, word, i + 1, j, sofar);
    ans += countWord(g, word, i - 1, j, sofar);
    ans += countWord(g, word, i, j + 1, sofar);
    ans += countWord(g, word, i, j - 1, sofar);
    g[i][j] = temp;  // UNDO
    sofar.pop_back();  // UNDO
    return ans;
}

int main() {
    int n;
    cin >> n;
    vector<string> g(n);
    for (int i = 0; i < n; i++) cin >> g[i];
    string word, sofar;
    cin >> word;
    int total = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < (int)g[i].size(); j++)
            total += countWord(g, word, i, j, sofar);
    cout << total << endl;
}
