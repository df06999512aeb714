# What `cmake --install` and `./run package` lay down.
set(fonts "${PROJECT_SOURCE_DIR}/build/fonts") # ./run cuts them first.
include(packaging/Licences.cmake)
if(EMSCRIPTEN)
  include(packaging/Page.cmake)
  return()
endif()

set(page "${PROJECT_SOURCE_DIR}/build/curling-lab.html") # ./run package builds it first.
if(WIN32)
  include(packaging/Windows.cmake)
else()
  include(packaging/Posix.cmake)
endif()
set(CPACK_PACKAGE_NAME curling-lab)
set(CPACK_PACKAGE_CONTACT "Curling Lab maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Watch depth-first search with backtracking as it happens")
include(CPack)
