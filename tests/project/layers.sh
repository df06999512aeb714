#!/usr/bin/env bash
# Fails on an include that points the wrong way: a folder may use only what src/CMakeLists.txt links it to.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../../src"

declare -A uses=([cli]="arguments check" [lab]="arguments check ui" [page]="ui")
while read -r folder links; do uses[$folder]=$links; done < <(sed -n 's/^ *curling_layer(\(.*\))$/\1/p' CMakeLists.txt)

reachable() {
  local next
  echo "$1"
  for next in ${uses[$1]:-}; do reachable "$next"; done
}

status=0
for folder in */; do
  folder=${folder%/}
  allowed=$(reachable "$folder" | sort -u)
  while IFS=: read -r file include; do
    target=${include#*[\"<]}
    case $target in
      imgui*) target=imgui::imgui ;;
      SDL*) target=SDL2::SDL2 ;;
      *) target=${target%%/*} ;;
    esac
    grep -qxF "$target" <<<"$allowed" || { echo "src/$file: $folder may not use $target" && status=1; }
  done < <(grep -rE '^#include ("|<imgui|<SDL)' "$folder")
done

forbid() { ! grep -rnE "$2" "${@:3}" || { echo "$1" && status=1; }; }
forbid "only trace/ knows its implementations" '#include "trace/(packed|logged)/' --exclude-dir=trace .
forbid "scenes and panels get a view, not the trace" '\bTrace\b|\.trace\(|\bahead\(\)' scene ui/panels ui/*screen*
forbid "only a platform's own files ask which it is" '^#\s*if' --exclude='*_posix.cpp' --exclude=imgui_versions.h .
forbid "only the page's own files talk to the browser" 'platform/browser.h|<emscripten' --exclude='*_web.cpp' --exclude-dir=page --exclude=browser.h .
exit "$status"
