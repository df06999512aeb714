/* The linker keeps an import only if something calls it. This makes it keep the recorder's hooks, so that the recorder
   can add the real calls without renumbering any function. recorder/hooks.ts says what they mean. */
#define HOOK(name) __attribute__((import_module("recorder"), import_name(#name))) __curling_##name

void HOOK(locate)(int local, int address);
int HOOK(enter)(int index, int base);
void HOOK(arrive)(int index, int depth);
void HOOK(declare)(int index, int address, int depth);
void HOOK(land)(int depth);
void HOOK(destroy)(int address, int depth);
void HOOK(leave)(long long result, int depth);
void HOOK(allocate)(int start, int size, int oldStart, int isZeroed);
void HOOK(touch)(int start, int size);
void HOOK(reuse)(int start);
void HOOK(release)(int start);
void HOOK(raise)(void);
void HOOK(handle)(void);
void HOOK(quit)(void);

__attribute__((export_name("curling_keep_hooks"))) void __curling_keep_hooks(void) {
  __curling_locate(0, 0);
  __curling_enter(0, 0);
  __curling_arrive(0, 0);
  __curling_declare(0, 0, 0);
  __curling_land(0);
  __curling_destroy(0, 0);
  __curling_leave(0, 0);
  __curling_allocate(0, 0, 0, 0);
  __curling_touch(0, 0);
  __curling_reuse(0);
  __curling_release(0);
  __curling_raise();
  __curling_handle();
  __curling_quit();
}
