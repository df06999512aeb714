# What `cmake --install` and `./run package` lay down.
set(fonts "${PROJECT_SOURCE_DIR}/build/fonts") # ./run cuts them first.
# ./run builds these before it makes a package for a desktop.
set(page "${PROJECT_SOURCE_DIR}/build/curling-lab.html")
set(packs "${PROJECT_SOURCE_DIR}/build/curling-lab-cpp.js" "${PROJECT_SOURCE_DIR}/build/curling-lab-python.js")
set(pack_licences "${PROJECT_SOURCE_DIR}/build/curling-lab-packs-licences.txt")
include(packaging/Licences.cmake)
if(EMSCRIPTEN)
  include(packaging/Page.cmake)
  return()
endif()

if(WIN32)
  include(packaging/Windows.cmake)
else()
  include(packaging/Posix.cmake)
endif()
set(CPACK_PACKAGE_NAME curling-lab)
set(CPACK_PACKAGE_CONTACT "Curling Lab maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Watch depth-first search with backtracking as it happens")
include(CPack)
