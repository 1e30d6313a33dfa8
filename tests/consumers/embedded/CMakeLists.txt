# A project that builds libdigdun as part of itself, from DIGDUN_URL or DIGDUN_DIRECTORY.
cmake_minimum_required(VERSION 3.21)
project(embedded LANGUAGES C)

if(DIGDUN_URL)
    include(FetchContent)
    FetchContent_Declare(digdun GIT_REPOSITORY "${DIGDUN_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(digdun)
else()
    add_subdirectory("${DIGDUN_DIRECTORY}" digdun)
endif()

add_executable(core ../programs/core.c)
target_link_libraries(core PRIVATE digdun::digdun)
if(DIGDUN_BUILD_IO)
    add_executable(io ../programs/io.c)
    target_link_libraries(io PRIVATE digdun::io)
endif()
