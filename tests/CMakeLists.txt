# Every <folder>/test_*.c is a cmocka program and every cli/test_*.sh a bash script.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# What every test program is built with. The libraries are static, so internals can be reached.
add_library(test-base INTERFACE)
target_include_directories(test-base INTERFACE "${PROJECT_SOURCE_DIR}/lib" .)
target_compile_definitions(test-base INTERFACE "DIGDUN_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
target_link_libraries(test-base INTERFACE digdun::digdun_static PkgConfig::cmocka
    Threads::Threads m)
if(TARGET digdun::io)
    # Tests read back what was written, with the same libraries.
    target_link_libraries(test-base INTERFACE digdun::io_static PkgConfig::digdun_io_needs)
endif()
if(TARGET digdun-command)
    target_compile_definitions(test-base INTERFACE
        "DIGDUN_COMMAND=\"$<TARGET_FILE:digdun-command>\"")
    add_dependencies(test-base digdun-command)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test-support STATIC ${support_sources})
target_link_libraries(test-support PUBLIC test-base)

# Each test has a directory of its own, so that they can run in parallel.
function(digdun_add_test name)
    set(scratch "${CMAKE_CURRENT_BINARY_DIR}/scratch/${name}")
    file(MAKE_DIRECTORY "${scratch}")
    add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY "${scratch}")
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
        "LSAN_OPTIONS=print_suppressions=0:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp'")
endfunction()

file(GLOB programs RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS */test_*.c)
if(NOT TARGET digdun-command)
    message(STATUS "Skipping the tests that need libdigdun-io: the digdun command is not being built")
    list(FILTER programs EXCLUDE REGEX
         "^(io|cli)/|^save/test_(round_trip|structure)|^abi/test_read|^api/test_runs|^stages/test_drawn_rooms|^faults/test_interruptions")
endif()
foreach(source IN LISTS programs)
    string(REGEX REPLACE "/test_(.*)\\.c$" "/\\1" name ${source})
    string(REPLACE "/" "_" target test_${name})
    add_executable(${target} ${source})
    target_link_libraries(${target} PRIVATE test-support)
    digdun_add_test(${name} ${target})
endforeach()

# Run by fuzz/run and faults/run, in builds of their own.
if(TARGET digdun::io)
    add_subdirectory(fuzz)
    add_library(faults-tour STATIC faults/subjects.c faults/tour_builder.c faults/tour_core.c
        faults/tour_io.c)
    target_include_directories(faults-tour PUBLIC "${PROJECT_SOURCE_DIR}/lib")
    target_link_libraries(faults-tour PUBLIC digdun::io_static Threads::Threads)
    foreach(program seeds stack threads)
        add_executable(faults-${program} faults/${program}.c)
        target_link_libraries(faults-${program} PRIVATE faults-tour)
    endforeach()
endif()
if(TARGET test_faults_interruptions)
    target_link_libraries(test_faults_interruptions PRIVATE faults-tour)
endif()

# Run by games/run, with the rest of the viewer's tests.
if(TARGET digdun-viewer)
    set(viewer "${PROJECT_SOURCE_DIR}/examples/viewer")
    file(GLOB rules CONFIGURE_DEPENDS "${viewer}/game/*.c")
    pkg_check_modules(viewer_input_needs REQUIRED IMPORTED_TARGET sdl2 cglm)
    add_executable(viewer-rules games/viewer_rules.c "${viewer}/input.c" ${rules})
    target_include_directories(viewer-rules PRIVATE "${viewer}")
    target_link_libraries(viewer-rules PRIVATE test-support PkgConfig::viewer_input_needs)
endif()

find_program(BASH bash REQUIRED)
if(TARGET digdun-command)
    file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.sh)
    foreach(script IN LISTS scripts)
        string(REGEX REPLACE ".*/test_(.*)\\.sh$" "cli/\\1.sh" name "${script}")
        digdun_add_test(${name} "${BASH}" "${script}" $<TARGET_FILE:digdun-command>
                        "${PROJECT_SOURCE_DIR}")
    endforeach()
endif()
