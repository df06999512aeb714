#!/usr/bin/env bash
# The window on X displays of several kinds: it follows their scale, leaves room for a title bar, and prefers X11 to Wayland.
set -Eeuo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
if (($# == 0)); then
  # shellcheck source=scripts/environment.sh
  source "$root/scripts/environment.sh"
  require_system_packages xvfb xauth xdotool x11-xserver-utils libglx-mesa0 python3
  on() { xvfb-run --auto-servernum --server-args "-noreset -screen 0 ${1}x24" bash "${BASH_SOURCE[0]}" "${@:2}"; }
  on 3200x2000 96 1440x900
  on 3200x2000 192 2880x1800
  on 1366x768 96 1350x688
  echo "The window fits each display."
  exit
fi

# shellcheck source=tests/project/find_window.sh
source "$root/tests/project/find_window.sh"
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$work"' EXIT
xrdb -nocpp -merge <<<"Xft.dpi: $1"
# In place of a compositor, a socket that notes whoever calls.
python3 -c 'import socket, sys
listener = socket.socket(socket.AF_UNIX)
listener.bind(sys.argv[1] + "/wayland")
listener.listen()
while True:
    with listener.accept()[0]:
        open(sys.argv[1] + "/called", "w")' "$work" &
until [[ -S $work/wayland ]]; do sleep 0.1; done
XDG_RUNTIME_DIR=$work WAYLAND_DISPLAY=wayland XDG_CONFIG_HOME=$work "$root/build/bin/curling-lab" &
size=$(xdotool getwindowgeometry "$(find_window --class curling-lab)" | sed -n 's/ *Geometry: //p')
[[ $size == "$2" ]] || { echo "At $1 dots an inch the window is $size, not $2." && exit 1; }
[[ ! -e $work/called ]] || { echo "It tried Wayland first." && exit 1; }
