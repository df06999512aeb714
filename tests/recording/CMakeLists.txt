curling_tests(recording model)
