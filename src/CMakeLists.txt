# A layer is a library made of every folder with its name. It may include only what it links here, and a test checks that.
# A source whose name ends in _posix, _windows, _web or _native (not the web) is only for that platform.
if(EMSCRIPTEN)
  set(other_platforms "posix|windows|native")
elseif(WIN32)
  set(other_platforms "posix|web")
else()
  set(other_platforms "windows|web")
endif()

file(GLOB_RECURSE all_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
list(FILTER all_sources EXCLUDE REGEX "_(${other_platforms})[.]cpp$")

# These are compiled alone, because the system's headers that they include define macros such as "small" and "None".
set(with_macros ${all_sources})
list(FILTER with_macros INCLUDE REGEX "(_windows|input_method_posix|whole_text_posix)[.]cpp$")
set_source_files_properties(${with_macros} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(base INTERFACE)
target_include_directories(base INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")

function(curling_layer name)
  set(sources ${all_sources})
  list(FILTER sources INCLUDE REGEX "/${name}/")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

function(curling_program name folder)
  file(GLOB sources CONFIGURE_DEPENDS "programs/${folder}/*.cpp")
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${ARGN})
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
curling_embed(resources general/platform/resources.h resource ${embedded})

file(GLOB catalogs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")
curling_embed(catalogs general/language/po.h poFile ${catalogs})

# The layers of general/ know nothing of Curling. fmt is compiled in, so that `curling` starts without loading it.
curling_layer(language base fmt::fmt-header-only utfcpp::utfcpp catalogs)
curling_layer(platform language ${CURLING_SYSTEM_LIBRARIES})
curling_layer(drawing language)
curling_layer(gfx drawing platform resources imgui::imgui SDL2::SDL2 ${CMAKE_DL_LIBS})
curling_layer(image_files gfx PNG::PNG GIF::GIF Haru::Haru)
curling_layer(controls gfx)

# The layers of curling/ are the puzzle and our search of it.
curling_layer(puzzle language)
curling_layer(search puzzle)
curling_layer(mistakes search)
curling_layer(trace search)
curling_layer(solver mistakes)
curling_layer(document search)
curling_layer(formats document mistakes platform nlohmann_json::nlohmann_json)
curling_layer(narration trace mistakes document)
curling_layer(scene narration drawing)

# Every feature's model/ and ui/ belongs to the same two layers as app/model/ and app/ui/.
curling_layer(replay narration solver)
curling_layer(run_scene replay scene)
curling_layer(runner formats)
curling_layer(pictures run_scene image_files)
curling_layer(model run_scene runner resources)
curling_layer(ui model pictures controls)

if(EMSCRIPTEN)
  curling_program(curling-lab page ui)
else()
  file(GLOB scripts CONFIGURE_DEPENDS features/your_code/processes/scripts/*.py)
  curling_embed(recorder_scripts general/platform/resources.h recorderScript ${scripts})
  curling_layer(processes runner recorder_scripts)
  curling_layer(conventions runner replay)
  curling_layer(checking conventions)
  curling_layer(arguments runner narration solver CLI11::CLI11)
  target_compile_definitions(arguments PRIVATE CURLING_VERSION="${PROJECT_VERSION}")
  curling_program(curling cli arguments processes checking)
  curling_program(curling-lab lab arguments processes checking ui)
endif()

# GCC 15 sees a bad free in std::filesystem::path's operator/ once it is inlined here. ASan sees none.
target_compile_options(ui PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-free-nonheap-object>)
# Merging neighbouring counters into vector stores stalls the loads that follow, and costs the search a third of its speed.
foreach(layer search trace)
  target_compile_options(${layer} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>)
endforeach()
