curling_tests(core scene)
