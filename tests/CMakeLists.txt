find_package(Catch2 REQUIRED)

# Tests are many and quick to run, so compile time matters more than their speed.
# MinGW, though, takes longer to link unoptimised code than to optimise it.
set(quick_to_compile $<IF:$<PLATFORM_ID:Windows>,-Og,-O0>)

hmr_library(hmr_test_support support hmr_cli hmr_table Catch2::Catch2)
target_include_directories(hmr_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
# The tests for Windows run on another machine than built them, from the top of a checkout.
target_compile_definitions(hmr_test_support
                           PUBLIC HMR_TESTS_FOLDER="$<IF:$<PLATFORM_ID:Windows>,tests,${CMAKE_CURRENT_SOURCE_DIR}>")
target_compile_options(hmr_test_support PUBLIC ${quick_to_compile})

file(GLOB_RECURSE headless CONFIGURE_DEPENDS core/*.cpp rules/*.cpp storage/*.cpp app/*.cpp table/*.cpp cli/*.cpp)
if(WIN32)
  list(FILTER headless EXCLUDE REGEX "/posix_|tests/(table|cli)/")
endif()
add_executable(hmr_tests support/main.cpp fuzz/readers.cpp ${headless})
target_link_libraries(hmr_tests PRIVATE hmr_test_support)
target_precompile_headers(hmr_tests PRIVATE support/catch.h <fmt/format.h> <filesystem> <functional> <map> <set>
                          ${PROJECT_SOURCE_DIR}/src/rules/campaign/campaign.h)

if(WIN32)
  return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
include(Catch)

add_library(hmr_test_user STATIC ui/user.cpp ui/handset.cpp)
target_link_libraries(hmr_test_user PUBLIC hmr_test_support hmr_ui Qt6::Test)

file(GLOB_RECURSE windowed CONFIGURE_DEPENDS ui/*_test.cpp ui/main.cpp)
add_executable(hmr_window_tests ${windowed})
target_link_libraries(hmr_window_tests PRIVATE hmr_test_user)
target_compile_definitions(hmr_window_tests PRIVATE HMR_APP="$<TARGET_FILE:his-majestys-reign>")
target_precompile_headers(hmr_window_tests PRIVATE support/catch.h <QApplication> <QLabel> <QMenu> <QTest> <fmt/format.h>
                          ${PROJECT_SOURCE_DIR}/src/rules/campaign/campaign.h)
add_dependencies(hmr_window_tests his-majestys-reign)

add_subdirectory(bench EXCLUDE_FROM_ALL)

# Any compiler checks the fuzzer's code, but only Clang can link it.
add_library(hmr_fuzzer OBJECT EXCLUDE_FROM_ALL fuzz/fuzzer.cpp)
target_include_directories(hmr_fuzzer PRIVATE .)
if(HMR_FUZZ)
  add_executable(hmr_fuzz fuzz/readers.cpp)
  target_include_directories(hmr_fuzz PRIVATE .)
  target_link_libraries(hmr_fuzz PRIVATE hmr_fuzzer hmr_table)
  target_link_options(hmr_fuzz PRIVATE -fsanitize=fuzzer)
endif()

set_target_properties(hmr_tests hmr_window_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
catch_discover_tests(hmr_tests TEST_SPEC "~[cases]")
catch_discover_tests(hmr_window_tests PROPERTIES ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp)
foreach(scale 1.5 2)
  add_test(NAME "The screens fit at a scale of ${scale}" COMMAND hmr_window_tests "[small screen]")
  set_tests_properties("The screens fit at a scale of ${scale}" PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()
add_test(NAME "Every rule case gives its answer" COMMAND hmr_tests "[cases]")
set_tests_properties("Every rule case gives its answer" PROPERTIES LABELS cases)
if(LINUX)
  add_test(NAME "Five players play an evening in Chromium" COMMAND xvfb-run -a -s "-screen 0 1366x768x24" node test/evening.js
           $<TARGET_FILE:his-majestys-reign> WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/phone)
  add_test(NAME "The phone's map finds room for every token" COMMAND node test/tokens.js WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/phone)
  set_tests_properties("Five players play an evening in Chromium" PROPERTIES LABELS browser PROCESSORS 2)
endif()
