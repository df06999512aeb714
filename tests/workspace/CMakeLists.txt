curling_tests(workspace workspace)
