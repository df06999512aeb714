curling_tests(search trace)
