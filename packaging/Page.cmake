# curling-lab.html: the program, its scripts and its fonts in one file.
set(web "${PROJECT_SOURCE_DIR}/web")

# What any program needs to run as the page does. Asyncify lets a function be left and resumed, which the fibers need; it
# also makes it larger and slower, so those that are never on the stack when fibers change are listed.
add_library(as_a_page INTERFACE)
target_link_options(
  as_a_page INTERFACE -lembind -Wno-version-check -sASYNCIFY "-sASYNCIFY_REMOVE=@${PROJECT_SOURCE_DIR}/packaging/never_paused.txt"
  -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=48MB -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=1MB)
set_property(TARGET as_a_page PROPERTY INTERFACE_LINK_DEPENDS "${PROJECT_SOURCE_DIR}/packaging/never_paused.txt")

# These scripts are written in TypeScript.
set(entries editor/code_field runner/page/programs scorm/bridge folders/folders)
list(TRANSFORM entries REPLACE ".*/(.+)" "${PROJECT_BINARY_DIR}/\\1.js" OUTPUT_VARIABLE bundles)
list(TRANSFORM entries REPLACE ".+" "${web}/\\0.ts")
file(GLOB typed CONFIGURE_DEPENDS "${web}/editor/*.ts" "${web}/runner/page/*.ts" "${web}/runner/work_clock.ts")
add_custom_command(
  OUTPUT ${bundles}
  COMMAND "${PROJECT_SOURCE_DIR}/node_modules/.bin/esbuild" ${entries} --bundle --target=es2022 --log-level=warning
          "--define:CURLING_VERSION='${PROJECT_VERSION}'" --outdir=. "--entry-names=[name]"
  DEPENDS ${entries} ${typed}
  VERBATIM)
add_custom_target(page_scripts DEPENDS ${bundles})
add_dependencies(curling-lab page_scripts)

set(scripts loop screen keyboard pointer mirror files storage)
list(TRANSFORM scripts REPLACE ".+" "${web}/\\0.js")
list(APPEND scripts ${bundles})
set_property(TARGET curling-lab PROPERTY LINK_DEPENDS ${scripts} "${fonts}/zh.ttf" "${fonts}/ja.ttf")
list(TRANSFORM scripts PREPEND "--pre-js=")
target_link_libraries(curling-lab PRIVATE as_a_page)
target_link_options(curling-lab PRIVATE ${scripts} --no-entry -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
                    "--embed-file=${fonts}/zh.ttf@/fonts/zh.ttf" "--embed-file=${fonts}/ja.ttf@/fonts/ja.ttf")

add_custom_command(
  OUTPUT "${page}"
  COMMAND "$ENV{CURLING_GZIP}" -12 -f -k "$<TARGET_FILE_DIR:curling-lab>/curling-lab.wasm"
  COMMAND "$ENV{EMSDK_PYTHON}" "${PROJECT_SOURCE_DIR}/packaging/join_page.py" "${PROJECT_SOURCE_DIR}" "$<TARGET_FILE:curling-lab>"
          "${licences}.txt" "${page}"
  DEPENDS curling-lab "${web}/page.html" "${web}/page.css" "${licences}.txt" packaging/join_page.py packaging/curling-lab.svg
  VERBATIM)

# The packs let the page run programs. The zip has all that a teacher puts on a web server or hands out.
# Node.js gets no background threads, so that it has none to wait for at its exit.
file(GLOB_RECURSE packed CONFIGURE_DEPENDS "${web}/runner/*" "${PROJECT_SOURCE_DIR}/packaging/packs/*"
     "${PROJECT_SOURCE_DIR}/src/features/your_code/processes/recorders/python/*.py")
add_custom_command(
  OUTPUT ${packs} ${pack_licences}
  COMMAND "$ENV{EM_NODE_JS}" --single-threaded "${PROJECT_SOURCE_DIR}/packaging/packs/make_packs.ts" "${PROJECT_SOURCE_DIR}/build" ${PROJECT_VERSION}
  DEPENDS ${packed} package-lock.json
  VERBATIM)
set(zip "${PROJECT_SOURCE_DIR}/build/curling-lab-${PROJECT_VERSION}-web.zip")
add_custom_command(
  OUTPUT "${zip}"
  COMMAND "${CMAKE_COMMAND}" -E copy "${licences}.txt" curling-lab-licences.txt
  COMMAND "${CMAKE_COMMAND}" -E tar cf "${zip}" --format=zip "${page}" ${packs} curling-lab-licences.txt ${pack_licences}
  DEPENDS "${page}" ${packs} ${pack_licences}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/build"
  VERBATIM)
add_custom_target(page DEPENDS "${page}")
add_custom_target(page_and_packs DEPENDS "${zip}")
add_dependencies(page_and_packs page)
