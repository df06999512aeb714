#include "features/your_code/building/standard_headers.h"

namespace curling {
namespace {

struct StandardHeader {
  std::string_view inC;  // This is empty if C lacks the header.
  std::string_view inCpp;
  std::string_view names;  // Each name has a space on both sides.
};

constexpr auto kStandardHeaders = std::to_array<StandardHeader>({
    {"assert.h", "cassert", " assert "},
    {"ctype.h", "cctype", " isalnum isalpha isdigit islower ispunct isspace isupper tolower toupper "},
    {"float.h", "cfloat", " DBL_EPSILON DBL_MAX DBL_MIN FLT_EPSILON FLT_MAX FLT_MIN "},
    {"limits.h", "climits",
     " CHAR_BIT CHAR_MAX CHAR_MIN INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX LONG_MIN SHRT_MAX SHRT_MIN UCHAR_MAX"
     " UINT_MAX ULLONG_MAX ULONG_MAX USHRT_MAX "},
    {"math.h", "cmath",
     " HUGE_VAL INFINITY M_PI acos asin atan atan2 ceil cos exp fabs floor fmax fmin fmod hypot log log10 log2 pow"
     " round sin sqrt tan "},
    {"stdarg.h", "cstdarg", " va_arg va_end va_list va_start "},
    {"stdbool.h", "", " bool false true "},
    {"stddef.h", "cstddef", " NULL ptrdiff_t size_t "},
    {"stdint.h", "cstdint",
     " INT32_MAX INT32_MIN INT64_MAX INT64_MIN SIZE_MAX UINT32_MAX UINT64_MAX int16_t int32_t int64_t int8_t uint16_t"
     " uint32_t uint64_t uint8_t "},
    {"stdio.h", "cstdio",
     " EOF FILE fclose feof fflush fgetc fgets fopen fprintf fputc fputs fread freopen fscanf fwrite getc getchar"
     " printf putc putchar puts scanf setbuf setvbuf snprintf sprintf sscanf stderr stdin stdout ungetc "},
    {"stdlib.h", "cstdlib",
     " EXIT_FAILURE EXIT_SUCCESS RAND_MAX abort abs atof atoi atol atoll bsearch calloc exit free labs llabs malloc"
     " qsort rand realloc srand strtod strtol strtoll system "},
    {"string.h", "cstring",
     " bzero memchr memcmp memcpy memmove memset strcat strchr strcmp strcpy strdup strlen strncat strncmp strncpy"
     " strrchr strstr strtok "},
    {"time.h", "ctime", " CLOCKS_PER_SEC clock clock_t time time_t "},
    {"", "algorithm",
     " all_of any_of binary_search clamp copy copy_if copy_n count count_if equal equal_range fill fill_n find find_if"
     " for_each lower_bound make_heap max max_element merge min min_element minmax next_permutation none_of"
     " nth_element partial_sort pop_heap prev_permutation push_heap remove remove_if replace reverse rotate shuffle"
     " sort stable_sort swap transform unique upper_bound "},
    {"", "array", " array "},
    {"", "bitset", " bitset "},
    {"", "chrono", " chrono "},
    {"", "complex", " complex "},
    {"", "deque", " deque "},
    {"", "fstream", " fstream ifstream ofstream "},
    {"", "functional", " bind function greater less "},
    {"", "iomanip", " setfill setprecision setw "},
    {"", "iostream", " cerr cin clog cout endl ios ios_base "},
    {"", "iterator", " back_inserter istream_iterator ostream_iterator "},
    {"", "limits", " numeric_limits "},
    {"", "list", " list "},
    {"", "map", " map multimap "},
    {"", "memory", " make_shared make_unique shared_ptr unique_ptr "},
    {"", "numeric", " accumulate gcd iota lcm partial_sum "},
    {"", "optional", " nullopt optional "},
    {"", "queue", " priority_queue queue "},
    {"", "random", " mt19937 random_device "},
    {"", "set", " multiset set "},
    {"", "sstream", " istringstream ostringstream stringstream "},
    {"", "stack", " stack "},
    {"", "stdexcept", " invalid_argument logic_error out_of_range runtime_error "},
    {"", "string", " getline stoi stoll string to_string "},
    {"", "tuple", " make_tuple tie tuple "},
    {"", "unordered_map", " unordered_map "},
    {"", "unordered_set", " unordered_set "},
    {"", "utility", " make_pair pair "},
    {"", "vector", " vector "},
});

}  // namespace

std::optional<std::string> headerThatDeclares(const std::string& name, SourceLanguage language) {
  for (const StandardHeader& entry : kStandardHeaders) {
    const std::string_view header = language == SourceLanguage::C ? entry.inC : entry.inCpp;
    if (!header.empty() && entry.names.find(" " + name + " ") != std::string_view::npos) return std::string(header);
  }
  return std::nullopt;
}

}  // namespace curling
