#!/usr/bin/env bash
# This fails on an include that points the wrong way: a layer may use only what src/CMakeLists.txt links it to.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../../src"

status=0
complain() {
  echo "$1"
  status=1
}

declare -A uses=([base]='') reaches=()
while read -r layer links; do uses[$layer]=$links; done < <(sed -nE 's/^ *curling_(layer\(|program\(\S+ )(.*)\)$/\2/p' CMakeLists.txt)

reachable() {
  local next
  echo "$1"
  for next in ${uses[$1]:-}; do reachable "$next"; done
}

for layer in "${!uses[@]}"; do
  [[ -n $(find . -type d -name "$layer") ]] || complain "The layer $layer has no folder."
  reaches[$layer]=" $(reachable "$layer" | sort -u | xargs) "
done

# The first folder of a path that is named after a layer decides. This sets $layer, which is empty if there is none.
find_layer() {
  for layer in ${1//\// }; do [[ ! -v uses[$layer] ]] || return 0; done
  layer=
}

while IFS=: read -r file include; do
  included=${include#*[\"<]}
  find_layer "$included"
  case $included in
    imgui*) target=imgui::imgui ;;
    SDL*) target=SDL2::SDL2 ;;
    *) target=${layer:-$included} ;;
  esac
  find_layer "$file"
  [[ -n $layer && ${reaches[$layer]} == *" $target "* ]] || complain "src/$file may not use $target."
done < <(grep -rE '^#include ("|<imgui|<SDL)' -- */)

# forbid RULE PATTERN PLACE...: grep's status is 1 only if it could read every place and found nothing.
forbid() {
  local found=0
  grep -rnE "$2" "${@:3}" || found=$?
  ((found == 1)) || complain "$1"
}
forbid "General code knows nothing of Curling." '#include "(curling|features|app|programs)/' general
forbid "The puzzle and its search know no feature." '#include "(features|app|programs)/' curling
forbid "Only trace/ knows its implementations." '#include "curling/trace/(packed|logged)/' --exclude-dir=trace .
forbid "Scenes and panels get a view, not the trace." '\bTrace\b|\.trace\(|\bahead\(\)|explorer\(\)\.views' \
  curling/scene app/ui/panels app/ui/screens.cpp features/your_code/run_scene features/{searching,presenting,editing,trying,your_code}/ui \
  --exclude='*_commands.cpp' --exclude='*_dialog.cpp' --exclude=slides.cpp
forbid "Only processes/ starts a learner's program." '\brun(Process|InSandbox)\(' --exclude-dir=processes features app curling programs
forbid "Only a platform's own files ask which it is." '^#\s*if' --exclude='*_posix.cpp' --exclude=imgui_versions.h --exclude=visual_studio.inc .
forbid "Only the page's own files talk to the browser." 'platform/browser.h|<emscripten' --exclude='*_web.cpp' --exclude-dir=page --exclude-dir=workers --exclude=browser.h .
exit "$status"
