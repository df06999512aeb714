curling_tests(core trace)
