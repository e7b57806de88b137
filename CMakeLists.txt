cmake_minimum_required(VERSION 3.25)
project(HisMajestysReign VERSION 1.0.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

# Files are compiled in batches, since most of a small file's time goes on headers and templates that its neighbours share.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile the files of a library in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 40 CACHE STRING "The most files in a batch")

option(BUILD_TESTING "Build the tests" ON)
option(HMR_FUZZ "Build the fuzzer, which needs Clang" OFF)

find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Widgets PrintSupport)
find_path(BEAST_INCLUDE boost/beast/http/parser.hpp REQUIRED)
find_path(QRCODEGEN_INCLUDE qrcodegen.hpp PATH_SUFFIXES qrcodegen qrcodegencpp
          PATHS ${PROJECT_BINARY_DIR}/qrcodegen/cpp REQUIRED)
find_library(QRCODEGEN_LIBRARY qrcodegencpp PATHS ${PROJECT_BINARY_DIR}/qrcodegen/cpp REQUIRED)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND CMAKE_COMPILE_WARNING_AS_ERROR)
  # Designated initialisers leave members to their defaults on purpose, and GCC at -O1 misreads what is inside an
  # optional or a variant.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
                      -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
                      "$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized;-Wno-free-nonheap-object>")
endif()
if(MINGW)
  # MinGW would trust an inline function to leave some registers alone, though the linker may keep another file's
  # copy of it, which does not.
  add_compile_options(-Wa,-mbig-obj -fno-ipa-ra)
endif()
add_compile_definitions(_GLIBCXX_ASSERTIONS)
# GCC otherwise stops again and again to collect its garbage.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  # GCC otherwise clears small structs with an instruction that is slow to start, which costs a forecast a tenth.
  add_compile_options(-mstringop-strategy=libcall)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # Unused code and unpacked relocations would add half a mebibyte to the running program.
  add_link_options(LINKER:--gc-sections,-z,pack-relative-relocs)
endif()

# A library of every source file under FOLDER, which may use only the libraries named after it.
function(hmr_library name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_subdirectory(src)
add_subdirectory(ui)
include(packaging/install.cmake)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
