add_subdirectory(minimal)

# The GDExtension. It takes the textures' sources, so that a game needs none of libdigdun-io's libraries.
file(GLOB godot_sources CONFIGURE_DEPENDS hosts/godot/extension/*.c ../lib/io/textures/*.c)
add_library(digdun-godot MODULE ${godot_sources})
target_link_libraries(digdun-godot PRIVATE digdun::digdun_static $<$<NOT:$<BOOL:${MSVC}>>:m>)
set_target_properties(digdun-godot PROPERTIES PREFIX "" C_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

# Builds a folder as digdun-<name>, with these pkg-config modules. Its switch is ON, OFF or AUTO,
# which builds it if they are there.
function(digdun_add_game name)
    find_package(PkgConfig REQUIRED)
    string(TOUPPER DIGDUN_BUILD_${name} switch)
    if(${switch} STREQUAL AUTO)
        pkg_check_modules(${name}_needs QUIET IMPORTED_TARGET ${ARGN})
    elseif(${switch})
        pkg_check_modules(${name}_needs REQUIRED IMPORTED_TARGET ${ARGN})
    else()
        return()
    endif()
    if(NOT ${name}_needs_FOUND)
        message(STATUS "Skipping digdun-${name}: it needs ${ARGN}")
        return()
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
    add_executable(digdun-${name} ${sources})
    target_link_libraries(digdun-${name} PRIVATE digdun-common PkgConfig::${name}_needs m)
endfunction()

if(TARGET digdun::io)
    # The flags that every program takes. Static, so that they run wherever their prefix is moved.
    file(GLOB common_sources CONFIGURE_DEPENDS common/*.c)
    add_library(digdun-common STATIC ${common_sources})
    target_include_directories(digdun-common PUBLIC common)
    target_link_libraries(digdun-common PUBLIC digdun::io_static)

    find_package(Threads REQUIRED)
    file(GLOB command_sources CONFIGURE_DEPENDS cli/*.c)
    add_executable(digdun-command ${command_sources})
    set_target_properties(digdun-command PROPERTIES OUTPUT_NAME digdun)
    target_link_libraries(digdun-command PRIVATE digdun-common Threads::Threads)

    digdun_add_game(viewer sdl2 epoxy cglm stb)
    digdun_add_game(crawl ncursesw)
endif()
