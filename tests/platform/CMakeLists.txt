curling_tests(core platform)
target_compile_definitions(core_tests PRIVATE CURLING_FONT_DIR="${CURLING_FONT_DIR}")
