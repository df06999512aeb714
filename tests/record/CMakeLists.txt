# These tests use only the command, and most of their time is the compilers' and the recorders'.
if(CURLING_SANITIZE)
  return()
endif()
# The system's own Python is the one that has NumPy. A wrapper such as pyenv's would put its own first on PATH.
find_program(system_python python3 HINTS /usr/bin NO_CMAKE_PATH REQUIRED)
cmake_path(GET system_python PARENT_PATH system_folder)
file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME record_${name} COMMAND "${system_python}" -B "${script}")
  set_tests_properties(record_${name} PROPERTIES ENVIRONMENT CURLING=$<TARGET_FILE:curling>)
endforeach()
set_tests_properties(record_python_test record_undo_test record_command_test record_examples_test
                     PROPERTIES ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:${system_folder}")
# This is a sample of each language and style. docs/architecture.md says how to study all the programs.
set(studied anagrams_swap combinations_lambda maze_count_class queens_malloc queens_static permutations_generator maze_bfs
            queens_sets stairs_memo subset_sum_nonlocal)
add_test(NAME record_study COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/study.py" $<TARGET_FILE:curling>
                                   "${PROJECT_SOURCE_DIR}/tests/data/programs/any" ${studied})
set_tests_properties(record_study PROPERTIES COST 200)
