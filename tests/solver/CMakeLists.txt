curling_tests(core solver)
