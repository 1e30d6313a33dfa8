# A project that uses an installed libdigdun.
cmake_minimum_required(VERSION 3.21)
project(installed LANGUAGES C)

# Large projects ask more than once.
find_package(digdun REQUIRED)
find_package(digdun ${digdun_VERSION} REQUIRED COMPONENTS io)

add_executable(core ../programs/core.c)
target_link_libraries(core PRIVATE digdun::digdun)
add_executable(io ../programs/io.c)
target_link_libraries(io PRIVATE digdun::io)
