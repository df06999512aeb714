// input: 6 3\n2 3 4 5 6 7
#include <iostream>
#include <vector>
using namespace std;

class Splitter {
    vector<int> nums, pile;
    int target;
public:
    Splitter(vector<int> v, int k) : nums(v), pile(k, 0), target(0) {
        for (int x : v) target += x;
        target /= k;
    }
    bool place(size_t idx) {
        if (idx == nums.size()) return true;
        bool found = false;
        for (size_t p = 0; p < pile.size() && !found; p++) {
            if (pile[p] + nums[idx] > target) continue;
            pile[p] += nums[idx];
            found = place(idx + 1);
            if (!found) {
                pile[p] -= nums[idx];  // UNDO
            }
        }
        return found;
    }
};

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> v(n);
    for (int &x : v) cin >> x;
    Splitter s(v, k);
    cout << (s.place(0) ? "YES" : "NO") << endl;
}
