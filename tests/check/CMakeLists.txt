curling_tests(check checking processes)

# It crashes and hangs on purpose, so it is built plainly.
add_executable(learner programs/learner.cpp)
target_compile_options(learner PRIVATE -O2 -fno-sanitize=all)
target_link_options(learner PRIVATE -fno-sanitize=all)
add_dependencies(check_tests learner)
