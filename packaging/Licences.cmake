# Gathers the licences of all that a package carries: into ${licences}/NAME/, and as one text into ${licences}.txt.
set(licences "${PROJECT_BINARY_DIR}/licences")
file(REMOVE_RECURSE "${licences}")
file(WRITE "${licences}.txt" "Curling Lab carries these libraries and fonts, each under its own licence.\n")

# carry(NAME SOURCE_ADDRESS FILE_PATTERN...)
function(carry name source)
  file(GLOB files LIST_DIRECTORIES false ${ARGN})
  if(NOT files AND EMSCRIPTEN)
    message(FATAL_ERROR "No licence of ${name} was found.")
  elseif(NOT files) # That stops a package, but not a plain build.
    install(CODE "message(FATAL_ERROR \"No licence of ${name} was found.\")")
    return()
  endif()
  file(COPY ${files} DESTINATION "${licences}/${name}" FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  file(APPEND "${licences}.txt" "\n\n==== ${name} ====\nSource: ${source}\n")
  foreach(file IN LISTS files)
    file(READ "${file}" text)
    file(APPEND "${licences}.txt" "\n${text}")
  endforeach()
endfunction()

# The version that an environment has of a package.
function(version_of package prefix)
  file(GLOB record "${prefix}/conda-meta/${package}-[0-9]*.json")
  string(REGEX MATCH "-([^-]+)-[^-]+$" ignored "${record}")
  set(version "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

set(packaged "${environment}/licenses")
set(tools "$ENV{CURLING_TOOLS}")
carry(fmt https://github.com/fmtlib/fmt "${packaged}/fmt/*")
carry(nlohmann_json https://github.com/nlohmann/json "${packaged}/nlohmann_json/*")
carry(utfcpp https://github.com/nemtrif/utfcpp "${environment}/include/utf8.h") # Its package has the licence only there.
carry(libharu https://github.com/libharu/libharu "${packaged}/libharu/*")
carry(cmark-gfm https://github.com/github/cmark-gfm "${packaged}/cmark-gfm/*")
carry(font-inter https://github.com/rsms/inter "${packaged}/font-inter/*")
carry(font-ttf-source-code-pro https://github.com/adobe-fonts/source-code-pro "${packaged}/font-ttf-source-code-pro/*")

file(GLOB cut CONFIGURE_DEPENDS "${fonts}/LICENSE") # So that fonts which are cut later are noticed.
carry(noto-sans-cjk https://github.com/notofonts/noto-cjk "${fonts}/LICENSE")
if(NOT EMSCRIPTEN)
  carry(cli11 https://github.com/CLIUtils/CLI11 "${packaged}/cli11/*")
endif()

if(CMAKE_CROSSCOMPILING)
  set(texts "${sources}/imgui/LICENSE.txt" "${sources}/libpng/LICENSE" "${sources}/zlib/LICENSE" "${sources}/giflib/COPYING"
            "${sources}/libsdl2/LICENSE.txt")
else()
  # SDL2's package has only its recipe's licence. The library installs its own.
  set(texts "${packaged}/imgui/*" "${packaged}/libpng/*" "${packaged}/libzlib/*" "${packaged}/giflib/*"
            "${environment}/share/licenses/sdl2-compat/LICENSE.txt")
endif()
set(names imgui libpng libzlib giflib sdl2)
set(addresses https://github.com/ocornut/imgui https://github.com/pnggroup/libpng https://zlib.net https://giflib.sourceforge.net
              https://libsdl.org)
foreach(name address text IN ZIP_LISTS names addresses texts)
  carry(${name} ${address} "${text}")
endforeach()

if(EMSCRIPTEN)
  file(GLOB runtime "${tools}/lib/emscripten-*")
  carry(emscripten https://github.com/emscripten-core/emscripten "${runtime}/LICENSE")
  carry(musl https://musl.libc.org "${runtime}/system/lib/libc/musl/COPYRIGHT")
  carry(libc++ https://github.com/llvm/llvm-project "${runtime}/system/lib/libcxx/LICENSE.TXT")
elseif(WIN32)
  version_of(gxx_impl_win-64 "${tools}")
  carry(gcc-runtime "https://ftp.gnu.org/gnu/gcc/gcc-${version}/" "${tools}/licenses/ld_impl_win-64/COPYING3"
        "${tools}/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION")
  carry(mingw-w64 https://www.mingw-w64.org "${tools}/licenses/mingw-w64-ucrt-x86_64-crt-git/COPYING"
        "${tools}/licenses/mingw-w64-ucrt-x86_64-headers-git/COPYING.MinGW-w64/*")
  carry(mingw-w64-runtime https://www.mingw-w64.org "${sources}/mingw-w64/COPYING.MinGW-w64-runtime.txt")
  carry(winpthreads https://www.mingw-w64.org
        "${tools}/licenses/mingw-w64-ucrt-x86_64-winpthreads-git/mingw-w64-libraries/winpthreads/COPYING")
else()
  carry(minizip https://github.com/zlib-ng/minizip-ng "${packaged}/minizip/*")
  carry(sdl3 https://libsdl.org "${packaged}/sdl3/*")
  carry(glfw https://www.glfw.org "${packaged}/glfw/*")
  carry(libvulkan-loader https://github.com/KhronosGroup/Vulkan-Loader "${packaged}/libvulkan-loader/*")
  version_of(libiconv "${environment}")
  carry(libiconv "https://ftp.gnu.org/gnu/libiconv/libiconv-${version}.tar.gz, built by https://github.com/conda-forge/libiconv-feedstock"
        "${packaged}/libiconv/*")
  if(LINUX)
    version_of(libstdcxx "${environment}")
    carry(gcc-runtime "https://ftp.gnu.org/gnu/gcc/gcc-${version}/, built by https://github.com/conda-forge/ctng-compilers-feedstock"
          "${packaged}/ld_impl_linux-*/COPYING3" "${environment}/share/licenses/libstdc++/RUNTIME.LIBRARY.EXCEPTION")
  endif()
endif()
