add_library(ui_driver STATIC driver/driver.cpp)
target_link_libraries(ui_driver PUBLIC ui checking processes test_support)
curling_tests(ui ui_driver)
# Mesa leaks, and is unloaded before a leak could be traced to it and suppressed.
set_tests_properties(ui PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
