# shellcheck shell=bash
# The toolchains and sources for the page and for Windows. Sourced after environment.sh.
: "${root:?}" "${cache:?}"

# What ./run exits with when a source cannot be fetched, and for nothing else.
readonly no_sources=75

# fetch_sources FOLDER. Debian's signed archive, through an apt configuration of our own, which needs no root.
fetch_sources() (
  local keys=/usr/share/keyrings/debian-archive-keyring.gpg mirror name
  command -v apt-get >/dev/null && [[ -e $keys ]] || return "$no_sources"
  # shellcheck disable=SC2016 # It is apt's variable.
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m 1 '/debian/$') ||
    mirror=http://deb.debian.org/debian/
  rm -rf "$1.part" && mkdir -p "$1.part"/apt/{lists/partial,cache/archives/partial} && cd "$1.part/apt" || return
  printf "%s [signed-by=$keys] $mirror %s main\n" deb-src sid deb-src trixie >sources.list
  local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$PWD/sources.list" -o Dir::Etc::sourceparts=- -o "Dir::State::lists=$PWD/lists"
    -o "Dir::Cache=$PWD/cache" -o APT::Sandbox::User="$(id -un)" -o APT::Update::Error-Mode=any)
  "${apt[@]}" update &&
    "${apt[@]}" source --download-only --tar-only --only-source imgui/sid {libsdl2,libpng1.6,zlib,giflib,libharu,cmark-gfm,mingw-w64}/trixie >/dev/null ||
    return "$no_sources"
  for name in imgui libsdl2 libpng zlib giflib libharu cmark-gfm; do
    mkdir "../$name" && tar -xf "$name"*.orig.tar.?z --no-same-owner --strip-components 1 -C "../$name" || return
  done
  # The compiler's own package lacks the notices of its runtime.
  mkdir ../mingw-w64 && tar -xf mingw-w64*.orig.tar.* --no-same-owner --strip-components 2 -C ../mingw-w64 \
    --wildcards '*/COPYING.MinGW-w64-runtime.txt' || return
  cd ../.. && rm -r "$1.part/apt" && mv "$1.part" "$1"
)

require_sources() {
  if [[ -z ${CURLING_SOURCES:-} ]]; then
    CURLING_SOURCES=$cache/sources-4
    [[ -d $CURLING_SOURCES ]] || {
      echo "Fetching the libraries' sources into $CURLING_SOURCES (once)" >&2
      fetch_sources "$CURLING_SOURCES"
    } || {
      (($? == no_sources)) || fail "could not unpack the libraries' sources in $cache."
      echo "run: could not fetch the libraries' sources with Debian's apt." \
        "Unpack them as third_party/README.md says, and set CURLING_SOURCES to their folder." >&2
      return "$no_sources"
    }
  fi
  export CURLING_SOURCES
}

enter_emscripten() {
  local tools
  tools=$(environment_of web)
  EM_BINARYEN_ROOT=$(environment_of binaryen)
  CURLING_GZIP=$(environment_of deflate)/bin/libdeflate-gzip
  export CURLING_GZIP CURLING_TOOLS=$tools EM_BINARYEN_ROOT EM_LLVM_ROOT=$tools/bin EM_NODE_JS=$tools/bin/node \
    EM_CONFIG=$tools/config.py EM_CACHE=$tools/cache EMSDK_PYTHON=$tools/bin/python3 EMCC_SKIP_SANITY_CHECK=1
  touch "$EM_CONFIG"
}

enter_mingw() {
  CURLING_TOOLS=$(environment_of windows)
  export CURLING_TOOLS PATH=$PATH:$CURLING_TOOLS/bin
}

# This puts Node.js and the tools of package.json on PATH.
enter_node() {
  PATH=$root/node_modules/.bin:$(environment_of web)/bin:$PATH
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] || npm ci --prefix "$root" --silent --ignore-scripts >&2
}

# enter_browser_tests BROWSER: Playwright's driver for this build of the system's Chromium, or else for the usual one.
# Nothing is built after this, since it changes PATH.
enter_browser_tests() {
  command -v "${CURLING_CHROMIUM:-$1}" >/dev/null || require_system_packages "$1"
  CURLING_CHROMIUM=${CURLING_CHROMIUM:-$(command -v "$1" || command -v chromium)} || fail "Chromium is missing. Install it, or set CURLING_CHROMIUM."
  export CURLING_CHROMIUM
  require_system_packages poppler-utils
  enter_node
  cd "$root/tests/web" || return
}

# The rest are ./run's commands.

package_web() (
  provide_fonts
  enter_emscripten
  (enter_node)
  build web page_and_packs
  echo "Made $root/build/curling-lab.html, its packs beside it, and a zip of them all" >&2
)

package_windows() (
  package_web
  enter_mingw
  build windows curling curling-lab
  cpack --config "$root/build/windows/CPackConfig.cmake" -B "$root/build"
)

# test_web [all]
test_web() {
  require_system_packages xvfb xauth xdotool libgl1 libgl1-mesa-dri libglx-mesa0
  package_web
  build release curling curling-lab
  # The whole browser would build its own toolbar for each test, which takes as long as opening the page.
  enter_browser_tests chromium-headless-shell
  CURLING_ALL_PROGRAMS=${1:-} node --test --test-concurrency=1 --test-force-exit --test-reporter=spec '*.test.js' 'runner/*.test.js'
}

test_windows() {
  require_system_packages wine wine64 poppler-utils xvfb xauth xdotool libgl1 libgl1-mesa-dri libglx-mesa0
  package_windows
  enter_mingw
  xvfb-run --auto-servernum --server-args '-screen 0 1600x1000x24' bash "$root/tests/project/wine.sh"
}

bench_web() {
  require_system_packages xvfb xauth libgl1 libgl1-mesa-dri libglx-mesa0
  package_web
  (enter_emscripten && build web recording_bench)
  build release recording_bench window_bench curling
  enter_browser_tests chromium
  xvfb-run --auto-servernum --server-args '-screen 0 1600x1100x24' node bench.js
  node programs_bench.js
}

# The files that the desktop's build leaves out, as their own toolchains see them.
lint_ports() {
  package_web
  (enter_mingw && build windows curling curling-lab)
  local mingw sysroot
  mingw=$(environment_of windows)
  sysroot=$(environment_of web)/cache/sysroot
  PATH=$(environment_of '' linux dev)/bin:$PATH
  cd "$root" || return
  tidy() {
    xargs -P "$(getconf _NPROCESSORS_ONLN)" -I FILE clang-tidy --quiet FILE -- -std=c++20 -Isrc \
      -isystem"$CURLING_SOURCES/"{imgui,libsdl2/include,zlib,zlib/contrib/minizip} "$@"
  }
  find src -name '*_web.cpp' -o -path 'src/programs/page/*.cpp' |
    tidy --target=wasm32-unknown-emscripten --sysroot "$sysroot" -isystem{build/web/include,"$sysroot/include/"{c++/v1,compat}}
  local library=("$mingw"/lib/gcc/x86_64-w64-mingw32/*/include/c++)
  find src -name '*_windows.cpp' |
    tidy --target=x86_64-w64-mingw32 -D_WIN32_WINNT=0x0A00 -DNOMINMAX \
      -isystem{build/windows/include,"${library[0]}"{,/x86_64-w64-mingw32},"$mingw/x86_64-w64-mingw32/sysroot/usr/include"}
  enter_node
  tsc
  eslint
  echo "The ports' lint is clean."
}
