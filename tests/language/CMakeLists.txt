curling_tests(core language)
