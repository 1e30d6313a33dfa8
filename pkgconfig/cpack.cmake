# `cpack` in the build tree makes a tarball, and `cpack -G DEB` a Debian package.

set(CPACK_PACKAGE_NAME libdigdun)
set(CPACK_PACKAGE_VENDOR "")
set(CPACK_PACKAGE_DESCRIPTION
    "Static and shared libraries, headers, and the digdun command that draws and\nexports dungeons.")
set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# A source package would take in the build trees; `git archive` makes a clean one.
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_SOURCE_OUTPUT_CONFIG_FILE "${CMAKE_CURRENT_BINARY_DIR}/unused-source-config.cmake")

# The format requires a maintainer. Whoever publishes a package puts their name here.
set(CPACK_PACKAGE_CONTACT "libdigdun" CACHE STRING "The Maintainer field of the Debian package")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
if(TARGET digdun::io)
    # pkg-config refuses digdun-io.pc without the .pc files of these.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libinih-dev, libjansson-dev, libcairo2-dev, libpango1.0-dev, libpng-dev")
endif()

include(CPack)
