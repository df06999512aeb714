curling_tests(text text)
