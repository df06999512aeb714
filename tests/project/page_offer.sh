#!/usr/bin/env bash
# page_offer.sh FOLDER: opens FOLDER/mine.py in a window whose PATH is only that folder, and asks for the web version
# until the folder's xdg-open has written the file FOLDER/address.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=tests/project/find_window.sh
source "$root/tests/project/find_window.sh"
trap 'kill $(jobs -p); wait' EXIT
PATH=$1 XDG_CONFIG_HOME="$1/my settings" DBUS_SESSION_BUS_ADDRESS=disabled: "$root/build/bin/curling-lab" "$1/mine.py" &
window=$(find_window --class curling-lab)
for _ in {1..60}; do
  xdotool windowfocus --sync "$window" key alt+shift+w sleep 2
  [[ ! -s $1/address ]] || exit 0
done
echo "The window never opened the web version." >&2
exit 1
