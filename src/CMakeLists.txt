# One library a folder. A folder may include only what it links here; tests/layers checks that.
function(curling_layer name)
  file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
  if(NOT sources)
    return()
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# fmt is compiled in, so that `curling` starts without loading it.
curling_layer(puzzle fmt::fmt-header-only)
curling_layer(platform fmt::fmt-header-only Threads::Threads)
curling_layer(search puzzle)
curling_layer(solver search)
curling_layer(formats search nlohmann_json::nlohmann_json)
curling_layer(check solver formats platform)
