add_subdirectory(minimal)

if(TARGET digdun::io)
    find_package(Threads REQUIRED)
    file(GLOB command_sources CONFIGURE_DEPENDS cli/*.c)
    add_executable(digdun-command ${command_sources})
    set_target_properties(digdun-command PROPERTIES OUTPUT_NAME digdun)
    # Static, so that the installed command runs wherever its prefix is moved.
    target_link_libraries(digdun-command PRIVATE digdun::io_static Threads::Threads)
endif()
