// The packaged C++ libraries were built without exceptions. This adds what `throw` and `catch` need, as the Itanium ABI
// and clang's -fwasm-exceptions define it.
#include <cxxabi.h>

#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <stdexcept>
#include <typeinfo>

#include "process.h"

// libc++abi's private class for the description of a type has these virtual functions, in this order.
class __CatchableType : public std::type_info {
 public:
  virtual void unusedFirst() const;
  virtual void unusedSecond() const;
  // This also moves the pointer to the base class that is caught.
  virtual bool canCatch(const std::type_info* thrown, void*& object) const;
};

namespace {

bool catches(const std::type_info* handler, const std::type_info* thrown, void*& object) {
  return static_cast<const __CatchableType*>(handler)->canCatch(thrown, object);
}

// The thrown object follows this in memory.
struct alignas(16) Exception {
  const std::type_info* type;
  void* (*destroy)(void*);
  void* caughtObject;
  Exception* outer;
  int handlers;
  bool isRethrown;

  void* object() { return this + 1; }
};

Exception* innermostCaught;
Exception* lastThrown;

Exception* exceptionOf(void* object) { return static_cast<Exception*>(object) - 1; }

[[noreturn]] void raise(Exception* exception) {
  lastThrown = exception;
  __builtin_wasm_throw(0, exception);
}

std::intptr_t readNumber(const std::uint8_t*& at, bool isSigned = false) {
  std::uintptr_t value = 0;
  unsigned shift = 0;
  for (bool more = true; more; shift += 7) {
    value |= std::uintptr_t{*at & 0x7fU} << shift;
    more = (*at++ & 0x80U) != 0;
  }
  const bool isNegative = isSigned && shift < 32 && (at[-1] & 0x40U) != 0;
  return static_cast<std::intptr_t>(isNegative ? value | ~std::uintptr_t{0} << shift : value);
}

// This reads a function's table of handlers. It gives the number of the first that takes the exception, or 0.
std::intptr_t chooseHandler(const std::uint8_t* table, std::uintptr_t landingPad, Exception& exception) {
  constexpr std::uint8_t kOmitted = 0xff;
  const std::uint8_t* at = table + 1;
  if (*at++ == kOmitted) return 0;
  const std::intptr_t distanceToTypes = readNumber(at);
  const auto* const endOfTypes = reinterpret_cast<const std::type_info* const*>(at + distanceToTypes);
  ++at;  // The landing pads always have the same encoding.
  const std::intptr_t distanceToActions = readNumber(at);
  const std::uint8_t* const actions = at + distanceToActions;
  std::intptr_t step = 0;
  for (std::uintptr_t pad = 0; pad <= landingPad; ++pad) {
    readNumber(at);
    step = readNumber(at);
  }
  for (at = actions - 1; step != 0;) {
    at += step;
    const std::intptr_t handler = readNumber(at, true);
    void* object = exception.object();
    if (handler > 0 && (!endOfTypes[-handler] || catches(endOfTypes[-handler], exception.type, object))) {
      exception.caughtObject = object;
      return handler;
    }
    const std::uint8_t* link = at;
    step = readNumber(link, true);
  }
  return 0;
}

}  // namespace

extern "C" {

// Compiled code fills in the first two fields before it asks for a handler, and then reads the third.
struct LandingPadContext {
  std::uintptr_t landingPad;
  const std::uint8_t* table;
  std::intptr_t handler;
} __wasm_lpad_context;

int _Unwind_CallPersonality(void* exception) noexcept {
  LandingPadContext& context = __wasm_lpad_context;
  context.handler = chooseHandler(context.table, context.landingPad, *static_cast<Exception*>(exception));
  return 0;
}

// The page calls this when an exception has left main. The words are those of GCC's library.
__attribute__((export_name("curling_report_uncaught"))) void __curling_report_uncaught() {
  if (!lastThrown) return;
  // This decodes the name of a plain class. The whole demangler would double the size of a small program.
  const char* name = lastThrown->type->name();
  const bool isStandard = std::strncmp(name, "St", 2) == 0;
  name += isStandard ? 2 : 0;
  name += std::strspn(name, "0123456789");
  std::fprintf(stderr, "terminate called after throwing an instance of '%s%s'\n", isStandard ? "std::" : "", name);
  if (void* object = lastThrown->object(); catches(&typeid(std::exception), lastThrown->type, object))
    std::fprintf(stderr, "  what():  %s\n", static_cast<std::exception*>(object)->what());
}

}  // extern "C"

namespace __cxxabiv1 {
extern "C" {

void* __cxa_allocate_exception(std::size_t bytes) noexcept {
  return static_cast<Exception*>(std::calloc(1, sizeof(Exception) + bytes))->object();
}

void __cxa_free_exception(void* object) noexcept { std::free(exceptionOf(object)); }

void __cxa_throw(void* object, std::type_info* type, void* (*destroy)(void*)) {
  *exceptionOf(object) = {.type = type, .destroy = destroy, .caughtObject = object};
  raise(exceptionOf(object));
}

void __cxa_rethrow() {
  if (!innermostCaught) std::abort();
  innermostCaught->isRethrown = true;
  raise(innermostCaught);
}

void* __cxa_get_exception_ptr(void* exception) noexcept { return static_cast<Exception*>(exception)->caughtObject; }

void* __cxa_begin_catch(void* pointer) noexcept {
  auto* const exception = static_cast<Exception*>(pointer);
  if (exception->handlers++ == 0) exception->outer = innermostCaught;
  innermostCaught = exception;
  exception->isRethrown = false;
  return exception->caughtObject;
}

void __cxa_end_catch() {
  Exception* const exception = innermostCaught;
  if (--exception->handlers > 0) return;
  innermostCaught = exception->outer;
  if (exception->isRethrown) return;
  if (exception->destroy) exception->destroy(exception->object());
  if (exception == lastThrown) lastThrown = nullptr;
  std::free(exception);
}

}  // extern "C"
}  // namespace __cxxabiv1

// Where the built libraries would throw, as in stoi or substr, they call std::__libcpp_verbose_abort with a message
// that begins with the exception's name. This takes its place, and throws after all.
[[noreturn]] void throwForLibrary(const char* format, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");

void throwForLibrary(const char* format, ...) {
  std::va_list arguments;
  va_start(arguments, format);
  const auto names = [&](const char* name) { return std::strncmp(format, name, std::strlen(name)) == 0; };
  if (names("out_of_range")) throw std::out_of_range(va_arg(arguments, const char*));
  if (names("invalid_argument")) throw std::invalid_argument(va_arg(arguments, const char*));
  if (names("length_error")) throw std::length_error(va_arg(arguments, const char*));
  if (names("bad_alloc")) throw std::bad_alloc();
  std::vfprintf(stderr, format, arguments);
  va_end(arguments);
  __curling_die(kAbort);
}
