# Writes OUT, which defines embeddedFile() over FILES, each named by its path under DATA.
set(arrays "")
set(entries "")
set(index 0)
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH name ${DATA} ${file})
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  string(APPEND arrays "const char file${index}[] = {${bytes}};\n")
  string(APPEND entries "    if (path == \"${name}\") return {file${index}, sizeof file${index}};\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUT} "#include \"storage/embedded.h\"
namespace {
${arrays}}
std::string_view hmr::storage::embeddedFile(std::string_view path) {
${entries}    return {};
}
")
