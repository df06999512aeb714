# The toolchain for the page. scripts/ports.sh sets $CURLING_TOOLS.
file(GLOB emscripten "$ENV{CURLING_TOOLS}/lib/emscripten-*")
include("${emscripten}/cmake/Modules/Platform/Emscripten.cmake")
# WebAssembly's own exceptions do not go with Asyncify, which the fibers need.
set(CMAKE_CXX_FLAGS_INIT -fexceptions)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
