# Most of their time is the compiler's and gdb's. Under the sanitizers, the window's tests follow programs.
if(NOT CURLING_SANITIZE)
  curling_tests(watch checking processes PARTS 4)
  add_dependencies(watch_tests curling)
  add_test(NAME watch_study COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/study.py" $<TARGET_FILE:curling> 4 3)
  set_tests_properties(watch_study PROPERTIES COST 200)
endif()
