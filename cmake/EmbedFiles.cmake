# Run as a script: writes OUTPUT, a C++ file that defines HEADER's curling::FUNCTION() and FUNCTIONNames() for FILES.
set(arrays "")
set(lookups "")
set(names "")
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  string(MAKE_C_IDENTIFIER "file_${name}" array)
  file(READ "${path}" bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}};\n")
  string(APPEND lookups "  if (name == \"${name}\") return {reinterpret_cast<const char*>(${array}), sizeof ${array}};\n")
  string(APPEND names "\"${name}\", ")
endforeach()
file(WRITE "${OUTPUT}" "#include <stdexcept>\n#include <vector>\n#include \"${HEADER}\"\n${arrays}"
     "std::string_view curling::${FUNCTION}(std::string_view name) {\n${lookups}"
     "  throw std::out_of_range(\"no such resource\");\n}\n"
     "namespace curling {\nstd::vector<std::string_view> ${FUNCTION}Names() { return {${names}}; }\n}\n")
