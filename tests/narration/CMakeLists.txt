curling_tests(core narration)
target_compile_definitions(core_tests PRIVATE CURLING_CXX="${CMAKE_CXX_COMPILER}")
