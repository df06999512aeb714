curling_tests(core puzzle)
