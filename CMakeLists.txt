cmake_minimum_required(VERSION 3.21)

# The version is written once, in the header, so that it is right without CMake too.
set(version_header "${CMAKE_CURRENT_SOURCE_DIR}/include/digdun/base.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${version_header}")
file(STRINGS "${version_header}" version REGEX "^#define DIGDUN_VERSION_(MAJOR|MINOR|PATCH) ")
list(TRANSFORM version REPLACE "^#define [A-Z_]+ +([0-9]+).*" "\\1")
list(JOIN version "." version)

project(digdun VERSION ${version} DESCRIPTION "3D dungeon generation for games" LANGUAGES C)

# lib/ adds a switch for each method, such as DIGDUN_WITH_MAZE.
# Inside another project the defaults build the core alone and look for nothing.
option(DIGDUN_BUILD_IO "Build libdigdun-io (needs inih, Jansson, cairo, Pango and libpng)" ${PROJECT_IS_TOP_LEVEL})
option(DIGDUN_BUILD_EXAMPLES "Build the examples and the digdun command" ${PROJECT_IS_TOP_LEVEL})
set(DIGDUN_BUILD_VIEWER AUTO CACHE STRING "Build digdun-viewer (needs SDL2, OpenGL and cglm)")
set(DIGDUN_BUILD_CRAWL AUTO CACHE STRING "Build digdun-crawl (needs ncurses)")
option(DIGDUN_INSTALL "Build both kinds of library, and add install rules" ${PROJECT_IS_TOP_LEVEL})
option(DIGDUN_BUILD_TESTS "Build the tests (needs cmocka)" OFF)
option(DIGDUN_BUILD_BENCH "Build the benchmark (needs libtcod)" OFF)
option(DIGDUN_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(PROJECT_IS_TOP_LEVEL)
    get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(NOT multi_config AND NOT CMAKE_BUILD_TYPE)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
        add_compile_options(
            -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wvla
            -Wstrict-prototypes -Wmissing-prototypes -Wold-style-definition -Wcast-qual
            -Wformat=2 -Wundef -Wwrite-strings -Wpointer-arith -Wimplicit-fallthrough
            -Wredundant-decls
            "$<$<C_COMPILER_ID:GNU>:-Wlogical-op;-Wduplicated-cond;-Wduplicated-branches>"
            "$<$<C_COMPILER_ID:Clang>:-Wcomma;-Wmissing-variable-declarations>")
    endif()
endif()

if(DIGDUN_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow
                        -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
    add_compile_definitions(DDN_CHECKED)
endif()

if(DIGDUN_INSTALL)
    include(GNUInstallDirs)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)

add_subdirectory(lib)
if(DIGDUN_BUILD_EXAMPLES)
    add_subdirectory(examples)
endif()
if(DIGDUN_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(DIGDUN_BUILD_BENCH)
    add_subdirectory(tests/bench)
endif()
if(DIGDUN_INSTALL)
    add_subdirectory(pkgconfig)
endif()
