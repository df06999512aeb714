# shellcheck shell=bash
# find_window --name|--class PATTERN: waits for a visible window that matches, and prints its number.
# xdotool fails if any window closes while it searches, so a search that fails is made again.
find_window() {
  local deadline=$((SECONDS + 120))
  until xdotool search --limit 1 --onlyvisible "$@" 2>/dev/null; do
    ((SECONDS < deadline)) || { echo "No window appeared for $*." >&2 && return 1; }
    sleep 0.2
  done
}
