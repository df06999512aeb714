#!/usr/bin/env bash
# A caption typed through a real input method arrives whole, and shortcuts work while that stays switched on.
set -Eeuo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
if (($# == 0)); then
  # shellcheck source=scripts/environment.sh
  source "$root/scripts/environment.sh"
  require_system_packages xvfb xauth xdotool x11-utils libglx-mesa0 locales uim-xim uim-anthy
  exec xvfb-run --auto-servernum --server-args '-noreset -screen 0 1600x1000x24' bash "${BASH_SOURCE[0]}" shown
fi

# shellcheck source=tests/project/find_window.sh
source "$root/tests/project/find_window.sh"
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$work"' EXIT
localedef --inputfile ja_JP --charmap UTF-8 "$work/ja_JP.UTF-8"
export HOME=$work XDG_CONFIG_HOME=$work LOCPATH=$work XMODIFIERS=@im=uim
japanese=(env LC_ALL=ja_JP.UTF-8 LANGUAGE= CURLING_LANG=)

eventually() {
  for _ in {1..300}; do if "$@"; then return; else sleep 0.2; fi; done
  echo "This never held: $*"
  exit 1
}
isServing() { [[ $(xprop -root XIM_SERVERS) == *uim* ]]; }
# The recovery copy has even what is half typed.
isKept() { grep -rqsF -- "$1" "$work/curling-lab/recovery"; }

"${japanese[@]}" uim-xim --engine=anthy-utf8 &>/dev/null &
eventually isServing
"${japanese[@]}" "$root/build/bin/curling-lab" &
window=$(find_window --class curling-lab)
xdotool windowfocus --sync "$window" sleep 0.5 key m Return ctrl+a BackSpace x
eventually isKept '"caption": "x"'
xdotool key shift+space type --delay 30 aiueokakikukekosasisusesotatitutetonaninuneno
xdotool key Return type --delay 30 owari
xdotool key Return
eventually isKept '"caption": "xあいうえおかきくけこさしすせそたちつてとなにぬねのおわり"'
xdotool key ctrl+Return sleep 1 key b m
eventually isKept '投目を取り消します'
echo "An input method types a long caption, and leaves the shortcuts alone."
