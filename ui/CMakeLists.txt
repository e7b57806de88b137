hmr_library(hmr_ui . hmr_cli Qt6::Widgets Qt6::PrintSupport)
# Told the compiler's predefined macros, Qt 6.4's moc reads on into GCC's <concepts> and cannot parse it.
set_target_properties(hmr_ui PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF AUTOGEN_ORIGIN_DEPENDS OFF)
target_include_directories(hmr_ui PUBLIC ${PROJECT_SOURCE_DIR})
target_precompile_headers(hmr_ui PRIVATE <QtWidgets> <fmt/format.h> <fmt/ranges.h> <random> <span> <thread>
                          ${PROJECT_SOURCE_DIR}/src/rules/campaign/campaign.h)
# The window spends its time inside Qt, so more optimisation here would only lengthen the build.
target_compile_options(hmr_ui PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-Og>)

add_executable(his-majestys-reign shell/main.cpp)
target_link_libraries(his-majestys-reign PRIVATE hmr_ui)
