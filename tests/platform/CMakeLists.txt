curling_tests(platform platform)
target_compile_definitions(platform_tests PRIVATE CURLING_FONT_DIR="${CURLING_FONT_DIR}")
