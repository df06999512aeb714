file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(test_support PUBLIC CURLING_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               CURLING_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(test_support PUBLIC mistakes)

# Long sweeps for right results, over code that quicker tests also reach. Under a sanitizer they would time out.
set(sweeps
    Course.EveryStopIsReached*
    Handouts.TheCoursesSlides*
    Keyboard.TabReachesEveryControl*
    Layout.EveryStopOfTheCourse*
    Layout.*/zh
    Layout.*/ja
    EitherTrace.HoldsAcrossCheckpointsAndRounds/*)
if(CURLING_SANITIZE)
  list(JOIN sweeps : patterns)
  set(without_sweeps --gtest_filter=-${patterns})
endif()

# One test program for the *_test.cpp files, and their helpers, of the current folder.
function(curling_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support GTest::gtest_main ${ARGN})
  curling_optimise(-Og ${name}_tests)
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1 ${without_sweeps})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
