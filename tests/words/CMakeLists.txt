curling_tests(words words)
target_compile_definitions(words_tests PRIVATE CURLING_CXX="${CMAKE_CXX_COMPILER}")
