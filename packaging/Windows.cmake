# Both programs with their icon and manifest, and the zip.
add_custom_command(
  OUTPUT curling-lab.ico
  COMMAND resvg --width 256 "${PROJECT_SOURCE_DIR}/packaging/curling-lab.svg" icon.png
  COMMAND "$ENV{CURLING_TOOLS}/bin/python" -c "import PIL.Image$<SEMICOLON> PIL.Image.open('icon.png').save('curling-lab.ico')"
  DEPENDS packaging/curling-lab.svg
  VERBATIM)
configure_file(packaging/curling-lab.manifest . COPYONLY)
configure_file(packaging/curling-lab.rc . @ONLY)
add_library(windows_resources OBJECT "${PROJECT_BINARY_DIR}/curling-lab.rc" curling-lab.ico)
set_property(SOURCE "${PROJECT_BINARY_DIR}/curling-lab.rc" PROPERTY OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/curling-lab.ico"
                                                                                   "${PROJECT_BINARY_DIR}/curling-lab.manifest")
target_link_libraries(curling PRIVATE windows_resources)
target_link_libraries(curling-lab PRIVATE windows_resources comdlg32)
set_property(TARGET curling-lab PROPERTY WIN32_EXECUTABLE ON)

install(TARGETS curling curling-lab DESTINATION .)
install(FILES README.md README.zh.md README.ja.md CHANGELOG.md "${page}" ${packs} ${pack_licences} DESTINATION .)
install(FILES "${fonts}/zh.ttf" "${fonts}/ja.ttf" DESTINATION fonts)
install(FILES "${licences}.txt" DESTINATION . RENAME third-party-licences.txt)
install(DIRECTORY levels docs DESTINATION .)
set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME "curling-lab-${PROJECT_VERSION}-windows-x86_64")
