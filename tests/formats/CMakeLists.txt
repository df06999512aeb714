curling_tests(formats formats)
