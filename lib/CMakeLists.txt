# libdigdun and libdigdun-io, each static and shared.

# Changes only when the ABI breaks.
set(soversion ${PROJECT_VERSION_MAJOR})

# digdun::digdun and digdun::io are of the kind that BUILD_SHARED_LIBS asks for.
if(BUILD_SHARED_LIBS)
    set(default_kind shared)
else()
    set(default_kind static)
endif()
set(kinds ${default_kind})
if(DIGDUN_INSTALL)
    list(APPEND kinds static shared)
elseif(DIGDUN_BUILD_EXAMPLES OR DIGDUN_BUILD_TESTS OR DIGDUN_BUILD_BENCH)
    list(APPEND kinds static)
endif()
list(REMOVE_DUPLICATES kinds)

# Adds the target <file_name>-<kind>, known to users as digdun::<name>_<kind>.
function(digdun_add_library name file_name kind)
    set(target ${file_name}-${kind})
    string(TOUPPER ${kind} type)
    add_library(${target} ${type} ${ARGN})
    add_library(digdun::${name}_${kind} ALIAS ${target})
    if(kind STREQUAL default_kind)
        add_library(digdun::${name} ALIAS ${target})
    endif()
    target_include_directories(${target} PUBLIC
        "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
        "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
    set_target_properties(${target} PROPERTIES
        EXPORT_NAME ${name}_${kind}
        POSITION_INDEPENDENT_CODE ON
        C_VISIBILITY_PRESET hidden)
    # MSVC would give a static library and a DLL's import library the same name.
    if(NOT (MSVC AND kind STREQUAL static))
        set_target_properties(${target} PROPERTIES OUTPUT_NAME ${file_name})
    endif()
    if(kind STREQUAL shared)
        set_target_properties(${target} PROPERTIES
            DEFINE_SYMBOL DIGDUN_EXPORTING VERSION ${PROJECT_VERSION} SOVERSION ${soversion})
        # Bindings look for digdun.dll, as MSVC names it, and MinGW would put "lib" in front.
        if(WIN32)
            set_target_properties(${target} PROPERTIES PREFIX "")
        endif()
    endif()
endfunction()

file(GLOB_RECURSE core_sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *.c)
list(FILTER core_sources EXCLUDE REGEX "^io/")
# Methods are opted out, so that compiling the sources directly needs no defines.
file(GLOB layouts RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS methods/*/layout)
foreach(layout IN LISTS layouts)
    string(REGEX REPLACE "methods/(.*)/layout" "\\1" method ${layout})
    string(TOUPPER ${method} switch)
    option(DIGDUN_WITH_${switch} "Build the ${method} method" ON)
    if(NOT DIGDUN_WITH_${switch})
        list(FILTER core_sources EXCLUDE REGEX "^${layout}/")
        set_source_files_properties(methods/${method}/${method}.c PROPERTIES
            COMPILE_DEFINITIONS DIGDUN_WITHOUT_${switch})
    endif()
endforeach()

foreach(kind IN LISTS kinds)
    digdun_add_library(digdun digdun ${kind} ${core_sources})
    # Without extensions the C library's headers declare nothing beyond ISO C.
    set_target_properties(digdun-${kind} PROPERTIES C_EXTENSIONS OFF)
endforeach()

if(DIGDUN_BUILD_IO)
    file(GLOB_RECURSE io_sources CONFIGURE_DEPENDS io/*.c)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(digdun_io_needs REQUIRED IMPORTED_TARGET GLOBAL inih jansson cairo pangocairo libpng)
    foreach(kind IN LISTS kinds)
        digdun_add_library(io digdun-io ${kind} ${io_sources})
        target_link_libraries(digdun-io-${kind}
            PUBLIC digdun-${kind}
            PRIVATE PkgConfig::digdun_io_needs m)
    endforeach()
endif()
