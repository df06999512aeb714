file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(test_support PUBLIC CURLING_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               CURLING_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(test_support PUBLIC mistakes)

# Long sweeps for right results, over code that quicker tests also reach. Under a sanitizer they would time out.
set(sweeps
    Check.CatchesShrinksAndNamesEachKnownMistake
    Check.PassesRightPrograms
    Course.EveryStopIsReached*
    Handouts.TheCoursesSlides*
    Keyboard.TabReachesEveryControl*
    Layout.ALearnersRunIsWhole*
    Layout.EitherSearchIsWhole*
    Layout.EveryModeIsWhole*
    Layout.EveryStopOfTheCourse*
    Layout.*/zh
    Layout.*/ja
    Lesson.TheWholeCourseIsGiven*
    Listing.ABreakpointOnALineStops*
    Questions.TheirAnswersHoldByThePlainRules
    Solver.AgreesWithTheReferenceAtEverySize*
    Timeline.ShapesAreBoundedByTheScreen*
    EitherTrace.HoldsAcrossCheckpointsAndRounds/*)
if(CURLING_SANITIZE)
  list(JOIN sweeps : patterns)
  set(filter --gtest_filter=-${patterns})
endif()

# curling_test_program(NAME [PARTS]). A long one is run in parts, which the cores share.
function(curling_test_program name)
  add_executable(${name}_tests)
  target_link_libraries(${name}_tests PRIVATE test_support GTest::gtest_main)
  curling_optimise(-Og ${name}_tests)
  if(NOT ARGN)
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1 ${filter})
    return()
  endif()
  foreach(part RANGE 1 ${ARGN})
    math(EXPR index "${part} - 1")
    add_test(NAME ${name}_${part} COMMAND ${name}_tests --gtest_brief=1 ${filter})
    # The cost makes the long ones start first.
    set_tests_properties(${name}_${part} PROPERTIES COST 100 ENVIRONMENT "GTEST_TOTAL_SHARDS=${ARGN};GTEST_SHARD_INDEX=${index}")
  endforeach()
endfunction()

# curling_tests(NAME LIBRARY... [PARTS COUNT]) adds the current folder's sources to a test program, which it makes if need be.
function(curling_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" PARTS "")
  if(NOT TARGET ${name}_tests)
    curling_test_program(${name} ${given_PARTS})
  endif()
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  target_sources(${name}_tests PRIVATE ${sources})
  target_link_libraries(${name}_tests PRIVATE ${given_UNPARSED_ARGUMENTS})
endfunction()

# The small folders share one program, because compiling GoogleTest and the standard headers would be most of their time.
curling_test_program(core 2)

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
