# Run when installing: copies the environment's libraries beside the programs, and points the programs at them.
if(POLICY CMP0207)
  cmake_policy(SET CMP0207 NEW)
endif()
set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
set(sdl3 "${environment}/lib/libSDL3.so.0") # SDL2 loads it at run time.
file(GET_RUNTIME_DEPENDENCIES
     EXECUTABLES ${programs}
     LIBRARIES "${sdl3}"
     RESOLVED_DEPENDENCIES_VAR libraries
     # These must be the system's, to match its drivers.
     PRE_EXCLUDE_REGEXES "^lib(GL|EGL|X|xcb)" "^lib(c|m|dl|rt|pthread)[.]so" "^ld-")
file(MAKE_DIRECTORY "${prefix}/lib/curling-lab")
foreach(library IN LISTS libraries sdl3)
  cmake_path(GET library FILENAME name)
  file(COPY_FILE "${library}" "${prefix}/lib/curling-lab/${name}")
  execute_process(COMMAND "${strip}" --strip-unneeded "${prefix}/lib/curling-lab/${name}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()
foreach(program curling curling-lab)
  file(RPATH_SET FILE "${prefix}/bin/${program}" NEW_RPATH "$ORIGIN/../lib/curling-lab")
endforeach()
