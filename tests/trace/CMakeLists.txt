curling_tests(trace trace)
