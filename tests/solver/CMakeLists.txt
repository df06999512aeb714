curling_tests(solver solver)
