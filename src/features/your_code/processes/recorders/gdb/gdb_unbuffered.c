/* This file is linked into a recorded program, so that each piece of output leaves it at the line that writes it.
   It compiles as C and as C++. */
#include <stdio.h>

__attribute__((constructor(101))) static void curling_unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

/* This replaces std::ios_base::sync_with_stdio, so that cout never gets a buffer of its own. */
int curling_stay_in_sync(int wanted) __asm__("_ZNSt8ios_base15sync_with_stdioEb") __attribute__((weak));

int curling_stay_in_sync(int wanted) {
  (void)wanted;
  return 1;
}
