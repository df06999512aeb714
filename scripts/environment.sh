# shellcheck shell=bash
# Creates and enters the pinned conda-forge environment. Sourced with $root set to the checkout.
: "${root:?}"

fail() {
  printf 'run: %s\n' "$@" >&2
  exit 1
}

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1
}

# Not in the checkout: GCC fails when its own path has a space.
cache=${CURLING_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/curling-lab}

fetch_micromamba() {
  local pins=$root/third_party/micromamba.txt release asset checksum
  local advice="Install micromamba, mamba or conda (https://mamba.readthedocs.io), put it on PATH, and run this again."
  release=$(awk '$1 == "release" { print $2 }' "$pins")
  read -r _ asset checksum < <(grep "^$(uname -s)-$(uname -m) " "$pins") ||
    fail "no micromamba is pinned for $(uname -sm)." "$advice"
  echo "Fetching micromamba from $release" >&2
  local download=$cache/micromamba.$$
  if command -v curl >/dev/null; then
    curl --fail --silent --show-error --location --connect-timeout 20 --output "$download" "$release/$asset"
  else
    wget --quiet --timeout 20 --tries 2 --output-document "$download" "$release/$asset"
  fi || {
    rm -f "$download"
    fail "could not download $release/$asset with curl or wget." "$advice"
  }
  if [[ $(sha256 <"$download") != "$checksum" ]]; then
    rm -f "$download"
    fail "the download of $asset has the wrong checksum, and was not run." "$advice"
  fi
  chmod +x "$download"
  mv "$download" "$cache/micromamba"
}

# They lie only in the package cache, which may be cleaned before a package is made.
collect_licences() {
  local record unpacked name
  mkdir -p "$1/licenses"
  for record in "$1"/conda-meta/*.json; do
    unpacked=$(sed -n 's/.*"extracted_package_dir": "\([^"]*\)".*/\1/p' "$record" 2>/dev/null) || continue
    name=${record##*/}
    [[ ! -d $unpacked/info/licenses ]] || cp -R "$unpacked/info/licenses" "$1/licenses/${name%-*-*}"
  done
}

# environment_of LIST...: prints the folder of the environment with these third_party/packages-LIST.txt, made if need be.
environment_of() (
  set -e
  local list packages prefix manager arch
  arch=$(uname -m)
  packages=$(for list in "$@"; do sed "/^#/d; s/ARCH/${arch#x86_}/" "$root/third_party/packages${list:+-$list}.txt"; done)
  [[ $cache != *' '* ]] || fail "the compiler cannot live in '$cache'. Set CURLING_CACHE to a folder without a space."
  prefix=$cache/env-$(sha256 <<<"$packages" | cut -c 1-12)

  if [[ ! -e $prefix/.complete ]]; then
    mkdir -p "$cache" || fail "cannot create $cache. Set CURLING_CACHE to a folder that you can write to."
    manager=$(type -P micromamba || type -P mamba || type -P conda) || {
      manager=$cache/micromamba
      export MAMBA_ROOT_PREFIX=$cache/mamba
      [[ -x $manager ]] || fetch_micromamba
    }
    echo "Setting up the compiler and libraries in $prefix (once)" >&2
    rm -rf "$prefix"
    # shellcheck disable=SC2086 # One word a package.
    "$manager" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge $packages >&2 ||
      fail "could not create the environment. The first run needs to reach conda-forge."
    collect_licences "$prefix"
    touch "$prefix/.complete"
  fi
  echo "$prefix"
)

# enter_environment [dev]
enter_environment() {
  local lists=('')
  [[ $(uname -s) != Linux ]] || lists+=(linux)
  CONDA_PREFIX=$(environment_of "${lists[@]}" "$@")
  export CONDA_PREFIX PATH=$CONDA_PREFIX/bin:$PATH CC=cc CXX=c++
  # In its depend mode, a file that is not in the cache costs no second run of the preprocessor.
  export CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$root CCACHE_DEPEND=1 CCACHE_MAXSIZE=2G
}

# provide_gdb: puts one with Python in it on PATH, if there is none. It also brings python3.
provide_gdb() {
  gdb -nx -batch -ex 'python 0' >/dev/null 2>&1 && return
  local prefix
  prefix=$(environment_of gdb) || return 0 # Without it, watch says what it lacks.
  mkdir -p "$prefix/only-gdb"
  ln -sf ../bin/gdb "$prefix/only-gdb/gdb"
  export PATH=$prefix/only-gdb:$PATH:$prefix/bin
}

# require_system_packages DEBIAN_NAME...: installs those that are missing when root, and otherwise names them.
require_system_packages() {
  command -v dpkg-query >/dev/null || return 0
  local name missing=()
  for name in "$@"; do
    dpkg-query --show --showformat '${Status}\n' "$name" 2>/dev/null | grep -q ' installed$' || missing+=("$name")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || fail "system packages are missing. Install them with: sudo apt-get install ${missing[*]}"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# build PRESET [TARGET...]: quiet when there is nothing to do.
build() {
  local preset=$1 folder=$root/build made_with="$CONDA_PREFIX $root"
  shift
  [[ $preset == release ]] || folder+=/$preset
  [[ -z ${CURLING_TOOLS:-} ]] || made_with+=" $CURLING_TOOLS $CURLING_SOURCES"
  if [[ $(cat "$folder/.configured" 2>/dev/null) != "$made_with" ]]; then
    cmake --fresh --log-level=WARNING -S "$root" --preset "$preset" >/dev/null
    echo "$made_with" >"$folder/.configured"
  fi
  cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:-all}" -- -k 0 |
    awk '!/no work to do|Re-checking globbed/ { print; fflush() }' >&2
}
