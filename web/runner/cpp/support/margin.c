/* This is linked before and after a program's own variables. An index that is a little out of bounds then finds zeros,
   as it usually does on Linux, and does not damage the library's state. */
enum { kMarginBytes = 4096 };

__attribute__((used, retain)) static char amongZeroedVariables[kMarginBytes];
__attribute__((used, retain, section(".data.margin"))) static char amongInitializedVariables[kMarginBytes];
