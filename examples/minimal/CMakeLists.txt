# Builds as part of libdigdun, or alone against an installed copy.
cmake_minimum_required(VERSION 3.21)
project(minimal LANGUAGES C)

if(NOT TARGET digdun::digdun)
    find_package(digdun REQUIRED)
endif()

add_executable(minimal minimal.c)
target_link_libraries(minimal PRIVATE digdun::digdun)
