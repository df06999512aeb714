curling_tests(scene scene)
