curling_tests(language language)
