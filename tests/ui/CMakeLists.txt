add_library(ui_driver STATIC driver/driver.cpp)
target_link_libraries(ui_driver PUBLIC ui test_support)
curling_tests(ui ui_driver)
