# find_package(digdun) gives digdun::digdun, and digdun::io if that can be used here. Ask for
# COMPONENTS io to insist on it. Both are static unless BUILD_SHARED_LIBS is on; the targets ending
# in _static and _shared are always of that kind.

if(CMAKE_VERSION VERSION_LESS 3.18)
    set(digdun_FOUND FALSE)
    set(digdun_NOT_FOUND_MESSAGE "digdun's package needs CMake 3.18 or later.")
    return()
endif()

function(_digdun_name_default name)
    if(TARGET digdun::${name})
        return()
    elseif(BUILD_SHARED_LIBS)
        add_library(digdun::${name} ALIAS digdun::${name}_shared)
    else()
        add_library(digdun::${name} ALIAS digdun::${name}_static)
    endif()
endfunction()

include("${CMAKE_CURRENT_LIST_DIR}/digdun-targets.cmake")
_digdun_name_default(digdun)

set(digdun_io_FOUND FALSE)
if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/digdun-io-targets.cmake")
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(digdun_io_needs QUIET IMPORTED_TARGET inih jansson cairo pangocairo libpng)
    endif()
    if(TARGET PkgConfig::digdun_io_needs)
        include("${CMAKE_CURRENT_LIST_DIR}/digdun-io-targets.cmake")
        _digdun_name_default(io)
        set(digdun_io_FOUND TRUE)
    endif()
endif()

foreach(_digdun_component IN LISTS digdun_FIND_COMPONENTS)
    if(digdun_FIND_REQUIRED_${_digdun_component} AND NOT digdun_${_digdun_component}_FOUND)
        set(digdun_FOUND FALSE)
        string(CONCAT digdun_NOT_FOUND_MESSAGE
            "digdun has no usable component '${_digdun_component}'. The only component is 'io', "
            "which must have been built, and needs pkg-config, inih, Jansson, cairo, Pango and libpng.")
    endif()
endforeach()
