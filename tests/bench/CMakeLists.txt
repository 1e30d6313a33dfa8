find_package(PkgConfig REQUIRED)
pkg_check_modules(libtcod REQUIRED IMPORTED_TARGET libtcod)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(digdun-bench ${sources})
target_link_libraries(digdun-bench PRIVATE digdun::digdun_static PkgConfig::libtcod m)
