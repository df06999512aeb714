/* This is linked into a recorded program, so that each piece of output leaves it at the line that writes it. libc++'s
   cout has no buffer of its own, even after sync_with_stdio(false). */
#include <stdio.h>

__attribute__((constructor(102))) static void unbufferOutput(void) { setvbuf(stdout, NULL, _IONBF, 0); }
