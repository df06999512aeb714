curling_tests(grading checking)
