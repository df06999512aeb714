curling_tests(narration narration)
target_compile_definitions(narration_tests PRIVATE CURLING_CXX="${CMAKE_CXX_COMPILER}")
