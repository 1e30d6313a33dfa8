if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/minimal/minimal.c")
    add_subdirectory(minimal)
endif()

file(GLOB command_sources CONFIGURE_DEPENDS cli/*.c)
if(TARGET digdun::io AND command_sources)
    add_executable(digdun-command ${command_sources})
    set_target_properties(digdun-command PROPERTIES OUTPUT_NAME digdun)
    # Static, so that the installed command runs wherever its prefix is moved.
    target_link_libraries(digdun-command PRIVATE digdun::io_static)
endif()
