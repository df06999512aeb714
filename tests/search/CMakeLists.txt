curling_tests(search search)
target_compile_definitions(search_tests PRIVATE CURLING_CXX="${CMAKE_CXX_COMPILER}")
