curling_tests(puzzle puzzle)
