# One library a folder. A folder may include only what it links here; tests/layers checks that.
# A source whose name ends in _posix, _windows, _web or _native (not the web) is only for that platform.
if(EMSCRIPTEN)
  set(other_platforms "posix|windows|native")
elseif(WIN32)
  set(other_platforms "posix|web")
else()
  set(other_platforms "windows|web")
endif()

function(curling_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "_(${other_platforms})[.]cpp$")
  file(GLOB_RECURSE with_macros "${name}/*_windows.cpp")
  set_source_files_properties(${with_macros} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # windows.h defines "small".
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# A library with a function, declared in the header, that gives these files by name.
function(curling_embed name header function)
  set(script "${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake")
  add_custom_command(
    OUTPUT ${name}.cpp
    COMMAND "${CMAKE_COMMAND}" -DOUTPUT=${name}.cpp -DHEADER=${header} -DFUNCTION=${function} "-DFILES=${ARGN}" -P "${script}"
    DEPENDS ${ARGN} "${script}"
    VERBATIM)
  add_library(${name} STATIC ${name}.cpp)
  target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
endfunction()

file(GLOB embedded CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*" "${PROJECT_SOURCE_DIR}/levels/*.curling")
foreach(font Inter-Regular Inter-SemiBold SourceCodePro-Medium)
  list(APPEND embedded "${CURLING_FONT_DIR}/${font}.ttf")
endforeach()
curling_embed(resources platform/resources.h resource ${embedded})

file(GLOB catalogs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")
curling_embed(catalogs text/po.h poFile ${catalogs})

# fmt is compiled in, so that `curling` starts without loading it.
curling_layer(text fmt::fmt-header-only utfcpp::utfcpp catalogs)
curling_layer(puzzle text)
curling_layer(platform text ${CURLING_SYSTEM_LIBRARIES})
curling_layer(search puzzle)
curling_layer(trace search)
curling_layer(words trace)
curling_layer(solver search)
curling_layer(calls words solver)
curling_layer(formats calls platform nlohmann_json::nlohmann_json)
curling_layer(scene calls)
curling_layer(workspace formats scene platform resources)
curling_layer(gfx scene platform resources imgui::imgui SDL2::SDL2 ${CMAKE_DL_LIBS})
set_source_files_properties(gfx/input_method_posix.cpp gfx/whole_text_posix.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
curling_layer(export gfx PNG::PNG GIF::GIF Haru::Haru)
curling_layer(controls gfx)
curling_layer(ui workspace export controls)

if(EMSCRIPTEN)
  file(GLOB page_sources CONFIGURE_DEPENDS page/*.cpp)
  add_executable(curling-lab ${page_sources})
  target_link_libraries(curling-lab PRIVATE ui)
else()
  file(GLOB scripts CONFIGURE_DEPENDS follow/scripts/*.py)
  curling_embed(recorder_scripts platform/resources.h recorderScript ${scripts})
  curling_layer(follow formats recorder_scripts)
  curling_layer(check follow)
  curling_layer(arguments formats CLI11::CLI11)
  target_compile_definitions(arguments PRIVATE CURLING_VERSION="${PROJECT_VERSION}")
  add_executable(curling cli/main.cpp cli/convert.cpp cli/learner.cpp cli/streams.cpp)
  target_link_libraries(curling PRIVATE arguments check)
  add_executable(curling-lab lab/main.cpp lab/call.cpp lab/export_command.cpp)
  target_link_libraries(curling-lab PRIVATE arguments check ui)
endif()

# GCC 15 sees a bad free in std::filesystem::path's operator/ once it is inlined here. ASan sees none.
target_compile_options(ui PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-free-nonheap-object>)
# Merging neighbouring counters into vector stores stalls the loads that follow, and costs the search a third of its speed.
foreach(layer search trace)
  target_compile_options(${layer} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>)
endforeach()
