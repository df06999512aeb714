curling_tests(formats formats narration)
