hmr_library(hmr_ui . hmr_cli hmr_table Qt6::Widgets Qt6::PrintSupport ${QRCODEGEN_LIBRARY})
target_include_directories(hmr_ui SYSTEM PRIVATE ${QRCODEGEN_INCLUDE})
target_include_directories(hmr_ui PUBLIC ${PROJECT_SOURCE_DIR})
target_precompile_headers(hmr_ui PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QMenu>
                          <QPainter> <QPushButton> <QTableView> <fmt/ranges.h> <random>
                          ${PROJECT_SOURCE_DIR}/src/rules/campaign/campaign.h)
# The window's time goes in Qt, so its own code is compiled for size.
target_compile_options(hmr_ui PRIVATE $<$<CONFIG:Release>:-Os>)

# The fonts are not compressed, so that they are used where they lie.
file(GLOB fonts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/fonts/*)
qt_add_resources(hmr_ui fonts PREFIX /fonts BASE ${PROJECT_SOURCE_DIR}/data/fonts FILES ${fonts} OPTIONS --no-compress)

# AUTOMOC has moc read all that each header includes, which takes forty times as long and changes nothing.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.h)
foreach(header IN LISTS headers)
  string(MAKE_C_IDENTIFIER ${header} name)
  add_custom_command(OUTPUT moc_${name}.cpp
                     COMMAND Qt6::moc --no-notes ${CMAKE_CURRENT_SOURCE_DIR}/${header} -o moc_${name}.cpp
                     DEPENDS ${header} VERBATIM)
  list(APPEND generated ${CMAKE_CURRENT_BINARY_DIR}/moc_${name}.cpp)
endforeach()
list(TRANSFORM generated REPLACE "(.+)" "#include \"\\1\"" OUTPUT_VARIABLE includes)
list(JOIN includes "\n" includes)
file(CONFIGURE OUTPUT mocs.cpp CONTENT "${includes}\n")
add_custom_target(hmr_mocs DEPENDS ${generated})
add_dependencies(hmr_ui hmr_mocs)
target_sources(hmr_ui PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/mocs.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/mocs.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(his-majestys-reign WIN32 MACOSX_BUNDLE shell/main.cpp)
target_link_libraries(his-majestys-reign PRIVATE hmr_ui)
