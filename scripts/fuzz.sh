# shellcheck shell=bash
# ./run fuzz [SECONDS]: each parser, two at a time, seeded with the test inputs and the bundled levels.
: "${root:?}"
build fuzz fuzz_text fuzz_lesson fuzz_recording fuzz_answers
cd "$root/build/fuzz" || exit
mkdir -p text lesson recording answers
python3 -B "$root/tests/fuzz/write_seeds.py" lesson recording
limits=(-max_total_time="${2:-600}" -timeout=10 -verbosity=0 -print_funcs=0 -print_final_stats=1)
trap 'jobs -p | xargs -r kill' EXIT
bin/fuzz_text "${limits[@]}" -max_len=2048 text "$root/tests/data/inputs" &
bin/fuzz_lesson "${limits[@]}" lesson
wait $!
bin/fuzz_recording "${limits[@]}" -max_len=4096 recording &
bin/fuzz_answers "${limits[@]}" answers "$root/tests/data/answers"
wait $!
