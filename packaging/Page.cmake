# curling-lab.html: the program, its scripts and its fonts in one file.
set(web "${PROJECT_SOURCE_DIR}/web")

# What any program needs to run as the page does. Asyncify lets a function be left and resumed, which the fibers need; it
# also makes it larger and slower, so those that are never on the stack when fibers change are listed.
add_library(as_a_page INTERFACE)
target_link_options(
  as_a_page INTERFACE -lembind -Wno-version-check -sASYNCIFY "-sASYNCIFY_REMOVE=@${PROJECT_SOURCE_DIR}/packaging/never_paused.txt"
  
  -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=48MB -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=1MB)
set_property(TARGET as_a_page PROPERTY INTERFACE_LINK_DEPENDS "${PROJECT_SOURCE_DIR}/packaging/never_paused.txt")

set(scripts loop screen keyboard pointer mirror files storage)
list(TRANSFORM scripts REPLACE ".+" "${web}/\\0.js")
set_property(TARGET curling-lab PROPERTY LINK_DEPENDS ${scripts} "${fonts}/zh.ttf" "${fonts}/ja.ttf")
list(TRANSFORM scripts PREPEND "--pre-js=")
target_link_libraries(curling-lab PRIVATE as_a_page)
target_link_options(curling-lab PRIVATE ${scripts} --no-entry -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
                    "--embed-file=${fonts}/zh.ttf@/fonts/zh.ttf" "--embed-file=${fonts}/ja.ttf@/fonts/ja.ttf")

add_custom_command(
  OUTPUT curling-lab.html
  COMMAND "$ENV{EMSDK_PYTHON}" "${PROJECT_SOURCE_DIR}/packaging/join_page.py" "${PROJECT_SOURCE_DIR}" "$<TARGET_FILE:curling-lab>"
          "${licences}.txt" curling-lab.html
  DEPENDS curling-lab "${web}/page.html" "${web}/page.css" "${licences}.txt" packaging/join_page.py packaging/curling-lab.svg
  VERBATIM)
add_custom_target(page DEPENDS curling-lab.html)
