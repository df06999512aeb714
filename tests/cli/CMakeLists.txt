curling_tests(cli platform PNG::PNG GIF::GIF)
add_dependencies(cli_tests curling curling-lab)
