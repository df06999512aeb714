/* These functions are missing from WASI's C library, or differ from glibc's in a way that a contest program notices. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char* gets(char* line) {
  int length = 0;
  int next;
  while ((next = getchar()) != EOF && next != '\n') line[length++] = (char)next;
  if (next == EOF && length == 0) return NULL;
  line[length] = '\0';
  return line;
}

/* No command exists, so this gives the status of a shell that cannot find one, such as "pause". */
int system(const char* command) { return command ? 127 << 8 : 0; }

/* musl's fflush(stdin) would throw away the input that it has read ahead. */
int __real_fflush(FILE* file);
int __wrap_fflush(FILE* file) { return file == stdin ? 0 : __real_fflush(file); }

/* These give the numbers of glibc's generator, in which each is the sum of the 3rd and the 31st before it. */
enum { kLongLag = 31, kShortLag = 3, kDiscardedNumbers = 310 };
static uint32_t history[kLongLag];
static int position = -1;

static int nextNumber(void) {
  uint32_t* const sum = &history[(position + kShortLag) % kLongLag];
  *sum += history[position];
  position = (position + 1) % kLongLag;
  return (int)(*sum >> 1);
}

void srand(unsigned seed) {
  int64_t word = seed == 0 ? 1 : (int32_t)seed;
  for (int index = 0; index < kLongLag; ++index) {
    history[index] = (uint32_t)word;
    word = word * 16807 % INT32_MAX;
    if (word < 0) word += INT32_MAX;
  }
  position = 0;
  for (int count = 0; count < kDiscardedNumbers; ++count) nextNumber();
}

int rand(void) {
  if (position < 0) srand(1);
  return nextNumber();
}

typedef int (*Comparison)(const void*, const void*);

static void mergeSort(char* items, size_t count, size_t size, Comparison compare, char* spare) {
  if (count < 2) return;
  char* const middle = items + count / 2 * size;
  char* const end = items + count * size;
  mergeSort(items, count / 2, size, compare, spare);
  mergeSort(middle, count - count / 2, size, compare, spare);
  char* left = items;
  char* right = middle;
  char* merged = spare;
  for (; left < middle; merged += size) {
    char** const next = right == end || compare(left, right) <= 0 ? &left : &right;
    memcpy(merged, *next, size);
    *next += size;
  }
  memcpy(items, spare, (size_t)(merged - spare));
}

/* glibc's qsort keeps equal items in their order, and a program may depend on that without knowing it. */
void qsort(void* items, size_t count, size_t size, Comparison compare) {
  char* const spare = malloc(count * size);
  mergeSort(items, count, size, compare, spare);
  free(spare);
}
