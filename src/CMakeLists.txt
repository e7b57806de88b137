# Qt stays private to this library, so the core and the rules cannot include it.
hmr_library(hmr_unicode unicode)
target_include_directories(hmr_unicode PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(hmr_unicode PRIVATE Qt6::Core)

hmr_library(hmr_core core hmr_unicode fmt::fmt)

hmr_library(hmr_dice rules/dice hmr_core)
hmr_library(hmr_reputation rules/reputation hmr_dice)
hmr_library(hmr_magic rules/magic hmr_dice)
hmr_library(hmr_character rules/character hmr_magic hmr_reputation)
hmr_library(hmr_company rules/company hmr_character)
hmr_library(hmr_journal rules/journal hmr_character)
hmr_library(hmr_combat rules/combat hmr_character)
hmr_library(hmr_gambling rules/gambling hmr_character)
hmr_library(hmr_skirmish rules/skirmish hmr_combat)
hmr_library(hmr_regiment rules/regiment hmr_character)
hmr_library(hmr_battle rules/battle hmr_dice)
hmr_library(hmr_warband rules/warband hmr_dice)
hmr_library(hmr_realm rules/realm hmr_dice)
hmr_library(hmr_campaign rules/campaign hmr_battle hmr_company hmr_gambling hmr_journal hmr_realm hmr_regiment
            hmr_skirmish hmr_warband)
hmr_library(hmr_secrets rules/secrets hmr_campaign)
hmr_library(hmr_papers rules/papers hmr_secrets)
hmr_library(hmr_commands rules/commands hmr_secrets)
hmr_library(hmr_story rules/story hmr_commands)
hmr_library(hmr_war rules/war hmr_commands)
hmr_library(hmr_play rules/play hmr_story hmr_war)

file(GLOB_RECURSE data_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/*.json ${PROJECT_SOURCE_DIR}/data/*.hmr
     ${PROJECT_SOURCE_DIR}/data/*.hmradv)
add_custom_command(
  OUTPUT embedded.cpp
  COMMAND ${CMAKE_COMMAND} -DDATA=${PROJECT_SOURCE_DIR}/data "-DFILES=${data_files}" -DOUT=embedded.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/storage/embed.cmake
  DEPENDS ${data_files} storage/embed.cmake
  VERBATIM)
# A library with a generated file waits for all that it links to, so this file has a library of its own.
add_library(hmr_embedded STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
target_include_directories(hmr_embedded PRIVATE .)
set_target_properties(hmr_embedded PROPERTIES UNITY_BUILD OFF)

hmr_library(hmr_storage storage hmr_commands hmr_papers hmr_embedded nlohmann_json::nlohmann_json Qt6::Core)

hmr_library(hmr_app app hmr_play hmr_storage Threads::Threads)
set_source_files_properties(app/system.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
hmr_library(hmr_table table hmr_app Qt6::Network)
target_include_directories(hmr_table SYSTEM PRIVATE ${BEAST_INCLUDE})
# Boost 1.74 does not notice by itself that libc++ has no std::result_of.
set_source_files_properties(table/http.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_DEFINITIONS BOOST_ASIO_HAS_STD_INVOKE_RESULT)
file(GLOB page_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/phone/page/*)
list(FILTER page_files EXCLUDE REGEX "\\.ts$")
qt_add_resources(hmr_table phone PREFIX /phone BASE ${PROJECT_SOURCE_DIR}/phone/page FILES ${page_files})

hmr_library(hmr_cli cli hmr_app)
set_source_files_properties(cli/arguments.cpp PROPERTIES COMPILE_DEFINITIONS HMR_VERSION="${PROJECT_VERSION}")

add_executable(hmr cli/main.cpp)
target_link_libraries(hmr PRIVATE hmr_cli)

set(standard_headers <fmt/format.h> <fmt/ranges.h> <algorithm> <chrono> <filesystem> <functional> <map> <memory>
                     <optional> <random> <set> <span> <string> <variant> <vector>)
target_precompile_headers(hmr_core PRIVATE ${standard_headers})
foreach(library dice reputation magic character journal combat skirmish campaign secrets)
  target_precompile_headers(hmr_${library} REUSE_FROM hmr_core)
endforeach()
# These run once for a key or a click, so they are compiled for size, which keeps the program's memory down.
target_precompile_headers(hmr_company PRIVATE ${standard_headers})
foreach(library company gambling regiment battle warband realm papers commands story war play)
  target_compile_options(hmr_${library} PRIVATE $<$<CONFIG:Release>:-Os>)
  if(NOT library STREQUAL company)
    target_precompile_headers(hmr_${library} REUSE_FROM hmr_company)
  endif()
endforeach()
target_precompile_headers(hmr_storage PRIVATE ${standard_headers} <QString> rules/campaign/campaign.h)
target_precompile_headers(hmr_app REUSE_FROM hmr_storage)
target_precompile_headers(hmr_cli REUSE_FROM hmr_storage)

# The full optimiser is slow to run, and is worth it only for the forecast and for reading and writing files.
foreach(library core dice reputation character combat skirmish storage)
  target_compile_options(hmr_${library} PRIVATE $<$<CONFIG:Release>:-O2>)
endforeach()
# A forecast is many small calls, of which GCC inlines too few. Once it has, GCC 12 sees overflows in std::string that
# are not there.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release)
  foreach(library core dice character combat skirmish)
    target_compile_options(hmr_${library} PRIVATE -O3 --param=inline-unit-growth=300 --param=max-inline-insns-auto=60
                           -Wno-array-bounds -Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread)
  endforeach()
endif()
