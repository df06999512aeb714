curling_tests(core formats narration)
