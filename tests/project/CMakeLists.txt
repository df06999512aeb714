if(NOT CURLING_SANITIZE)
  add_test(NAME layers COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/layers.sh")
  add_test(NAME setup COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/setup.sh")
endif()
