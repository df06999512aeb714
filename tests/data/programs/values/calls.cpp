// This program calls functions of each kind, and leaves some of them by an exception.
#include <algorithm>
#include <functional>
#include <string>

struct Counter {
    int count;
    std::string name;
    static int made;
    Counter(int count) : count(count) {
        made++;
    }
    ~Counter() {
        made--;
    }
    bool operator<(const Counter& other) const { return count < other.count; }
    void add(int amount) {
        auto bump = [this](int by) { count += by; };
        bump(amount);
    }
};
int Counter::made = 0;

template <class T>
T larger(T a, T b) {
    return a > b ? a : b;
}

int fall(int depth) {
    std::string note = "deep";
    if (depth == 0) throw 7;
    return fall(depth - 1);
}

int ticket() {
    static int next = 10;
    return next++;
}

int main() {
    Counter first(1), second(2);
    first.add(4);
    bool less = first < second;
    int total = larger(1,
                       2) +
                larger(0.5, 1.5);
    std::function<void(int)> sum = [&](int n) {
        if (n == 0) return;
        total += n;
        sum(n - 1);
    };
    sum(1);
    int order[] = {1, 2};
    std::sort(order, order + 2, [](int a, int b) { return a > b; });
    try {
        fall(1);
    } catch (int thrown) {
        total = thrown;
    }
    for (int i = 0; i < 2; i++) ticket();
    for (int i = 0;
         i < 2;
         i++) {
        std::string text = "x";
        int total = i;
    }
    return less;
}
