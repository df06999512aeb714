# shellcheck shell=bash
# ./run fuzz [SECONDS]: both parsers at once, seeded with the test inputs and the bundled levels.
: "${root:?}"
build fuzz fuzz_text fuzz_lesson
cd "$root/build/fuzz" || exit
mkdir -p text lesson
limits=(-max_total_time="${2:-600}" -timeout=10 -verbosity=0 -print_final_stats=1)
bin/fuzz_text "${limits[@]}" -max_len=2048 text "$root/tests/data/inputs" &
text=$!
trap 'kill "$text" 2>/dev/null || true' EXIT
bin/fuzz_lesson "${limits[@]}" lesson "$root/levels"
wait "$text"
