# shellcheck shell=bash
# ./run lint: shellcheck, clang-format, clang-tidy, ruff and mypy, on everything but the baseline, which is kept as it was
# measured, and the learners' programs in tests/data.
: "${root:?}"
cd "$root" || exit
shellcheck --external-sources run .ci/run scripts/*.sh tests/project/*.sh
find src tests \( -name '*.cpp' -o -name '*.h' \) ! -name baseline.cpp ! -path 'tests/data/*' -print0 | xargs -0 clang-format --dry-run --Werror
# The unity files: parsing the standard headers once for many sources is what keeps this to a few minutes.
cmake --fresh --log-level=WARNING --preset lint >/dev/null
grep -o '"file": ".*"' build/lint/compile_commands.json | cut -d '"' -f 4 | grep -v -e resources -e catalogs -e recorder_scripts -e baseline | sort -u | tr '\n' '\0' |
  xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy --quiet --config-file=.clang-tidy -p build/lint
# pyproject.toml says which Python is checked. Each recorder is a program of its own, so mypy takes them one by one.
ruff check --quiet .
find src/features/your_code/processes/recorders -name '*.py' -exec dirname {} + | sort -u | xargs -n 1 mypy --no-error-summary
MYPYPATH=src/features/your_code/processes/recorders/python mypy --no-error-summary web/runner/python
mypy --no-error-summary assignment scripts/record_levels.py
echo "Lint is clean."
