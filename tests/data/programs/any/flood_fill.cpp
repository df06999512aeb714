// input: 3\naab\nabb\naaa
#include <iostream>  // SPY
#include <string>  // SPY
#include <type_traits>  // SPY
template <class T> std::string js(const T& v) {  // SPY
    if constexpr (std::is_same_v<T, bool>) return v ? "true" : "false";  // SPY
    else if constexpr (std::is_same_v<T, char>) return std::string{'"', v, '"'};  // SPY
    else if constexpr (std::is_arithmetic_v<T>) return std::to_string(v);  // SPY
    else if constexpr (std::is_same_v<T, std::string>) return '"' + v + '"';  // SPY
    else { std::string s; for (const auto& x : v) s += "," + js(x); return "[" + s.erase(0, 1) + "]"; }  // SPY
}  // SPY
#define V(x) + ",\"" #x "\":" + js(x)  // SPY
#define OF(fields) "{" + (std::string() fields).erase(0, 1) + "}"  // SPY
template <class F> auto spy(std::string name, std::string arguments, std::string sees, F body) {  // SPY
    std::cerr << "{\"call\":" + js(name) + ",\"arguments\":" + arguments + ",\"sees\":" + sees + "}\n";  // SPY
    auto leave = [&](std::string v) { std::cerr << "{\"return\":" + js(name) + ",\"value\":" + v + "}\n"; };  // SPY
    if constexpr (std::is_void_v<decltype(body())>) { body(); leave("null"); }  // SPY
    else { auto value = body(); leave(js(value)); return value; }  // SPY
}  // SPY
#define ENTER(name, arguments, sees) return spy(#name, OF(arguments), OF(sees), [&] {  // SPY
#define LEAVE });  // SPY
#include <iostream>
#include <string>
#include <vector>

int paint(std::vector<std::string>& image, int y, int x, char before, char after) {
    ENTER(paint, V(image) V(y) V(x) V(before) V(after), )  // SPY
    if (y < 0 || x < 0 || y >= (int)image.size() || x >= (int)image[y].size()) return 0;
    if (image[y][x] != before) return 0;
    image[y][x] = after;
    int area = 1;
    area += paint(image, y - 1, x, before, after);
    area += paint(image, y + 1, x, before, after);
    area += paint(image, y, x - 1, before, after);
    area += paint(image, y, x + 1, before, after);
    return area;
    LEAVE  // SPY
}

int main() {
    int height;
    std::cin >> height;
    std::vector<std::string> image(height);
    for (std::string& line : image) std::cin >> line;
    std::cout << paint(image, 0, 0, image[0][0], '*') << " pixels\n";
    for (const std::string& line : image) std::cout << line << '\n';
}
