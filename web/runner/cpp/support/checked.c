/* This is linked into the checked build, which sanitizer.c can then tell from the others. */
#include <stdbool.h>

const bool __curling_is_checked = true;
