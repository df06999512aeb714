/* This file defines names that Visual Studio has and other compilers lack. It is included before a learner's source.
   A name is defined only if the build asks for it, so that a program may define the same name itself.
   The file compiles as C and as C++, in every standard. */
#pragma once
#pragma GCC system_header
#include <stdarg.h>
#include <stdio.h>

/* These are types and constants. */
#ifdef CURLING_NEEDS___int64
#define __int64 long long
#endif
#ifdef CURLING_NEEDS__int64
#define _int64 long long
#endif
#ifdef CURLING_NEEDS___int32
#define __int32 int
#endif
#ifdef CURLING_NEEDS___forceinline
#define __forceinline __inline__
#endif
#ifdef CURLING_NEEDS_errno_t
typedef int errno_t;
#endif
#ifdef CURLING_NEEDS__TCHAR
typedef char _TCHAR;
#endif
#ifdef CURLING_NEEDS_TCHAR
typedef char TCHAR;
#endif
#ifdef CURLING_NEEDS_BOOL
typedef int BOOL;
#endif
#ifdef CURLING_NEEDS_BYTE
typedef unsigned char BYTE;
#endif
#ifdef CURLING_NEEDS_UINT
typedef unsigned UINT;
#endif
#ifdef CURLING_NEEDS_DWORD
typedef unsigned DWORD;
#endif
#ifdef CURLING_NEEDS_LONGLONG
typedef long long LONGLONG;
#endif
#ifdef CURLING_NEEDS_TRUE
#define TRUE 1
#endif
#ifdef CURLING_NEEDS_FALSE
#define FALSE 0
#endif
#ifdef CURLING_NEEDS__T
#define _T(text) text
#endif
#ifdef CURLING_NEEDS__countof
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#endif

/* The C++ library has variables with some of these names, so C++ gets functions and not macros. */
#ifdef __cplusplus
#define CURLING_CHOICE(name, sign) \
  template <class First, class Second> __decltype(First() + Second()) name(First a, Second b) { return a sign b ? a : b; }
#ifdef CURLING_NEEDS___min
CURLING_CHOICE(__min, <)
#endif
#ifdef CURLING_NEEDS___max
CURLING_CHOICE(__max, >)
#endif
#else
#ifdef CURLING_NEEDS___min
#define __min(a, b) ((a) < (b) ? (a) : (b))
#endif
#ifdef CURLING_NEEDS___max
#define __max(a, b) ((a) > (b) ? (a) : (b))
#endif
#ifdef CURLING_NEEDS_min
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
#ifdef CURLING_NEEDS_max
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif
#endif

/* A judge has no keyboard, so these do not wait. They act as if Enter had been pressed. */
#ifdef CURLING_NEEDS__getch
#define _getch() '\r'
#endif
#ifdef CURLING_NEEDS_getch
#define getch() '\r'
#endif
#ifdef CURLING_NEEDS__getche
#define _getche() '\r'
#endif
#ifdef CURLING_NEEDS_getche
#define getche() '\r'
#endif
#ifdef CURLING_NEEDS__kbhit
#define _kbhit() 1
#endif
#ifdef CURLING_NEEDS_kbhit
#define kbhit() 1
#endif
#ifdef CURLING_NEEDS_Sleep
#define Sleep(milliseconds) ((void)(milliseconds))
#endif

#ifdef CURLING_NEEDS_GetTickCount
#include <time.h>
#define GetTickCount() ((unsigned)(clock() * 1000.0 / CLOCKS_PER_SEC))
#endif
#ifdef CURLING_NEEDS_ZeroMemory
#define ZeroMemory(place, size) __builtin_memset(place, 0, size)
#endif
#ifdef CURLING_NEEDS_memcpy_s
#define memcpy_s(to, room, from, size) (__builtin_memcpy(to, from, size), 0)
#endif
#ifdef CURLING_NEEDS_fopen_s
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == NULL)
#endif
#ifdef CURLING_NEEDS_freopen_s
#define freopen_s(file, name, mode, stream) ((*(file) = freopen(name, mode, stream)) == NULL)
#endif
#ifdef CURLING_NEEDS_strtok_s
#include <string.h>
#define strtok_s strtok_r
#endif
#ifdef CURLING_NEEDS_printf_s
#define printf_s printf
#endif
#ifdef CURLING_NEEDS_fprintf_s
#define fprintf_s fprintf
#endif
#ifdef CURLING_NEEDS__tprintf
#define _tprintf printf
#endif

/* These functions take the size of a buffer. C++ may leave the size out if the buffer is an array. */
#ifdef CURLING_NEEDS_gets_s
static char* gets_s(char* line, size_t room) {
  size_t length = 0;
  int letter;
  while ((letter = getchar()) != EOF && letter != '\n') {
    if (length + 1 < room) line[length++] = (char)letter;
  }
  line[length] = 0;
  return letter == EOF && length == 0 ? NULL : line;
}
#ifdef __cplusplus
template <size_t room> char* gets_s(char (&line)[room]) { return gets_s(line, room); }
#endif
#endif

#ifdef CURLING_NEEDS_strcpy_s
static int strcpy_s(char* to, size_t room, const char* from) { return snprintf(to, room, "%s", from) < 0; }
#ifdef __cplusplus
template <size_t room> int strcpy_s(char (&to)[room], const char* from) { return strcpy_s(to, room, from); }
#endif
#endif

#ifdef CURLING_NEEDS_strncpy_s
static int strncpy_s(char* to, size_t room, const char* from, size_t count) {
  return snprintf(to, room, "%.*s", (int)count, from) < 0;
}
#ifdef __cplusplus
template <size_t room> int strncpy_s(char (&to)[room], const char* from, size_t count) {
  return strncpy_s(to, room, from, count);
}
#endif
#endif

#ifdef CURLING_NEEDS_strcat_s
static int strcat_s(char* to, size_t room, const char* from) {
  const size_t used = __builtin_strlen(to);
  return snprintf(to + used, room - used, "%s", from) < 0;
}
#ifdef __cplusplus
template <size_t room> int strcat_s(char (&to)[room], const char* from) { return strcat_s(to, room, from); }
#endif
#endif

#ifdef CURLING_NEEDS_sprintf_s
#ifdef __cplusplus
template <class... Values> int sprintf_s(char* to, size_t room, const char* format, Values... values) {
  return snprintf(to, room, format, values...);
}
template <size_t room, class... Values> int sprintf_s(char (&to)[room], const char* format, Values... values) {
  return snprintf(to, room, format, values...);
}
#else
#define sprintf_s snprintf
#endif
#endif

#if defined CURLING_NEEDS_scanf_s || defined CURLING_NEEDS_fscanf_s || defined CURLING_NEEDS_sscanf_s
/* This reads from the text, or from the file if there is no text. It drops the size that follows the place of each
   %c, %s and %[, and passes the places on. */
static int curling_scan(FILE* file, const char* text, const char* format, ...) {
  void* places[16] = {0};
  int count = 0;
  const char* at = format;
  va_list arguments;
  va_start(arguments, format);
  while (count < 16 && (at = __builtin_strchr(at, '%')) != NULL) {
    const int stores = at[1] != '*' && at[1] != '%';
    at += 1 + __builtin_strspn(at + 1, "*0123456789hlLjzt");
    if (stores) places[count++] = va_arg(arguments, void*);
    if (stores && (*at == 'c' || *at == 's' || *at == '[')) (void)va_arg(arguments, unsigned);
    if (*at == '[') at += __builtin_strcspn(at, "]");
    if (*at != 0) ++at;
  }
  va_end(arguments);
#define CURLING_FOUR_PLACES(first) places[first], places[first + 1], places[first + 2], places[first + 3]
#define CURLING_PLACES CURLING_FOUR_PLACES(0), CURLING_FOUR_PLACES(4), CURLING_FOUR_PLACES(8), CURLING_FOUR_PLACES(12)
  return text != NULL ? sscanf(text, format, CURLING_PLACES) : fscanf(file, format, CURLING_PLACES);
}
#endif
#ifdef CURLING_NEEDS_scanf_s
#define scanf_s(...) curling_scan(stdin, NULL, __VA_ARGS__)
#endif
#ifdef CURLING_NEEDS_fscanf_s
#define fscanf_s(file, ...) curling_scan(file, NULL, __VA_ARGS__)
#endif
#ifdef CURLING_NEEDS_sscanf_s
#define sscanf_s(text, ...) curling_scan(NULL, text, __VA_ARGS__)
#endif
