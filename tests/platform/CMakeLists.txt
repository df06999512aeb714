curling_tests(platform platform)
