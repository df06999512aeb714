#!/usr/bin/env bash
# ./run on a machine with no package manager: it fetches micromamba, here a stand-in from a server of this test's own.
set -euo pipefail
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'kill "${server:-}" 2>/dev/null || true; rm -rf "$work"' EXIT
copy="$work/a checkout"
mkdir -p "$copy" "$work/served" "$work/tools"
cp -R "$checkout"/{run,scripts,third_party} "$copy"
for tool in bash sh env awk grep sed cut cat cp mv rm mkdir touch chmod dirname uname getconf sha256sum curl; do
  ln -s "$(command -v "$tool")" "$work/tools"
done

# Asked to create an environment, it makes one whose cmake only logs its calls.
cat >"$work/served/micromamba" <<END
#!/bin/sh
echo "\$*" >>"$work/created"
while [ "\$1" != --prefix ]; do shift; done
mkdir -p "\$2/bin" "$copy/build"
printf '#!/bin/sh\necho "\$*" >>"$work/built"\n' >"\$2/bin/cmake"
chmod +x "\$2/bin/cmake"
END
# The server names its port in its first line, and reading a pipe waits for that.
mkfifo "$work/announced"
python3 -u -m http.server 0 --bind 127.0.0.1 --directory "$work/served" >"$work/announced" 2>"$work/server.log" &
server=$!
port=$(sed -n '1 { s/.* port \([0-9]*\) .*/\1/p; q; }' "$work/announced")

# run_with ASSET CHECKSUM
run_with() {
  printf 'release http://127.0.0.1:%s\n%s %s %s\n' "$port" "$(uname -s)-$(uname -m)" "$1" "$2" >"$copy/third_party/micromamba.txt"
  env -i PATH="$work/tools" HOME="$work/home" "$copy/run" build 2>"$work/said"
}
expect() {
  "$@" || { echo "failed: $*" && cat "$work/said" && exit 1; }
}
refuses() { ! run_with "$@"; }

checksum=$(sha256sum <"$work/served/micromamba" | cut -d ' ' -f 1)
expect refuses missing "$checksum"
expect grep -q 'Install micromamba, mamba or conda' "$work/said"
expect refuses micromamba 0000
expect grep -q 'wrong checksum' "$work/said"
expect test ! -e "$work/created"
expect run_with micromamba "$checksum"
expect grep -q 'conda-forge .*imgui=' "$work/created"
expect grep -q -- '--target curling curling-lab' "$work/built"

kill "$server"
rm "$work/created"
expect run_with micromamba "$checksum"
expect test ! -e "$work/created"
