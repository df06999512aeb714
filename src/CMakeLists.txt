# A layer is made of every folder with its name. It may include only what it links here, and a test checks that.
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
if(EMSCRIPTEN) # The page words its reports as Linux does.
  list(APPEND all_sources general/platform/shell_posix.cpp)
endif()

# These are compiled alone, because the system's headers that they include define macros such as "small" and "None".
set(with_macros ${all_sources})
list(FILTER with_macros INCLUDE REGEX "(_windows|input_method_posix|whole_text_posix)[.]cpp$")
set_source_files_properties(${with_macros} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(base INTERFACE)
target_include_directories(base INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")

function(curling_layer name)
  add_library(${name} INTERFACE)
  target_link_libraries(${name} INTERFACE ${ARGN})
endfunction()

# Several layers are compiled as one library, because most of a small file's time goes to templates that they all use.
function(curling_compile library level)
  list(JOIN ARGN "|" layers)
  set(sources ${all_sources})
  list(FILTER sources INCLUDE REGEX "/(${layers})/")
  add_library(${library} STATIC ${sources})
  curling_optimise(${level} ${library})
  foreach(layer IN LISTS ARGN)
    get_target_property(uses ${layer} INTERFACE_LINK_LIBRARIES)
    list(REMOVE_ITEM uses ${ARGN})
    target_link_libraries(${library} PUBLIC ${uses})
    target_link_libraries(${layer} INTERFACE ${library})
  endforeach()
endfunction()

function(curling_program name folder)
  file(GLOB sources CONFIGURE_DEPENDS "programs/${folder}/*.cpp")
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

# A library with a function, declared in the header, that gives these files by name. A second function,
# whose name ends in "Names", lists them.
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

file(GLOB embedded CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*" "${PROJECT_SOURCE_DIR}/levels/*.curling"
     "${PROJECT_SOURCE_DIR}/assignment/*.*")
foreach(font Inter-Regular Inter-SemiBold SourceCodePro-Medium)
  list(APPEND embedded "${CURLING_FONT_DIR}/${font}.ttf")
endforeach()
curling_embed(resources general/platform/resources.h resource ${embedded})

file(GLOB catalogs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")
curling_embed(catalogs general/language/po.h poFile ${catalogs})

# The layers of general/ know nothing of Curling.
curling_layer(language base fmt::fmt utfcpp::utfcpp cmark::cmark catalogs)
curling_layer(platform language ${CURLING_SYSTEM_LIBRARIES})
curling_layer(drawing language)
curling_layer(recording language)
curling_layer(typefaces drawing platform resources)
curling_layer(pdf typefaces Haru::Haru)
curling_layer(gfx typefaces imgui::imgui SDL2::SDL2 ${CMAKE_DL_LIBS})
curling_layer(image_files gfx PNG::PNG GIF::GIF)
curling_layer(controls gfx)

# The layers of curling/ are the puzzle and our search of it.
curling_layer(puzzle language)
curling_layer(search puzzle)
curling_layer(mistakes search)
curling_layer(trace search)
curling_layer(solver mistakes)
curling_layer(document search recording)
curling_layer(formats document mistakes platform nlohmann_json::nlohmann_json)
curling_layer(narration trace mistakes document)
curling_layer(scene narration drawing)

# Every feature's model/ and ui/ belongs to the same two layers as app/model/ and app/ui/.
curling_layer(replay narration solver platform)
curling_layer(step_words recording)
curling_layer(run_scene replay scene)
curling_layer(step_scene step_words scene)
curling_layer(pictures run_scene step_scene image_files pdf)
curling_layer(materials checking scene pdf)
curling_layer(hand_ins formats)
curling_layer(marks hand_ins replay)
curling_layer(model run_scene step_scene marks resources)
curling_layer(ui model pictures materials controls)

curling_compile(system_library -O2 language platform)
curling_compile(search_library -O2 puzzle search mistakes trace solver document)
curling_compile(recording_library -O2 recording step_words)
curling_compile(formats_library -O1 formats)
curling_compile(scene_library -O2 drawing narration scene replay run_scene)
curling_compile(step_scene_library -O2 step_scene)
curling_compile(marks_library -O1 hand_ins marks)
curling_compile(print_library -O1 typefaces pdf)
curling_compile(materials_library -O1 materials)
curling_compile(window_library -O2 gfx image_files controls)
curling_compile(model_library -O1 model)
curling_compile(ui_library -O1 pictures ui)

curling_layer(runner formats replay)
curling_layer(building runner recorder_scripts)
curling_layer(processes building)
curling_layer(workers building)
curling_layer(conventions replay)
curling_layer(leads conventions)
curling_layer(checking leads runner)
curling_layer(marker checking building marks)
curling_compile(diagnosis_library -O1 conventions leads)

set(scripts "${CMAKE_CURRENT_SOURCE_DIR}/features/your_code/building/visual_studio.inc")
if(EMSCRIPTEN)
  curling_embed(recorder_scripts general/platform/resources.h recorderScript ${scripts})
  curling_compile(checking_library -O1 runner building workers checking marker)
  curling_program(curling-lab page workers marker ui)
else()
  file(GLOB recorders CONFIGURE_DEPENDS features/your_code/processes/recorders/*/*.py
       features/your_code/processes/recorders/*/*.java features/your_code/processes/recorders/*/*.c)
  curling_embed(recorder_scripts general/platform/resources.h recorderScript ${scripts} ${recorders})
  curling_layer(arguments formats replay CLI11::CLI11)
  curling_compile(checking_library -O1 runner building processes checking marker)
  curling_compile(arguments_library -Og arguments)
  target_compile_definitions(arguments_library PRIVATE CURLING_VERSION="${PROJECT_VERSION}")
  curling_program(curling cli step_words materials arguments processes marker)
  curling_program(curling-lab lab arguments processes marker ui)
  curling_optimise(-O1 curling curling-lab)
endif()

# GCC 15 sees a bad free in std::filesystem::path's operator/ once it is inlined here. ASan sees none.
target_compile_options(ui_library PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-free-nonheap-object>)
# Merging neighbouring counters into vector stores stalls the loads that follow, and costs the search a third of its speed.
target_compile_options(search_library PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>)
