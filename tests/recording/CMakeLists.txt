curling_tests(workspace model)
