# FetchContent from a git URL builds the core alone, and leaves the host project as it was.
# shellcheck source=support.sh
source "$(dirname "$0")/support.sh"

# A repository of the working tree, so that uncommitted changes are tested too.
mkdir repository
cp -R "$SOURCE"/{CMakeLists.txt,include,lib,examples,tests,pkgconfig} repository
unset "${!GIT_@}"
export GIT_CONFIG_GLOBAL=/dev/null
git -C repository init --quiet --initial-branch=main
git -C repository add .
git -C repository -c user.name=test -c user.email= commit --quiet --message=Test

cmake -S "$consumers/embedded" -B game -DDIGDUN_URL="file://$PWD/repository" -DCMAKE_BUILD_TYPE=
cmake --build game
check_kind static game/core
check_core game/core

built=$(find game/_deps/digdun-build -name CMakeFiles -prune -o \
    -type f \( -name 'lib*' -o -perm -u+x \) -printf '%f\n')
[[ $built == libdigdun.a ]] || fail "more than the core was built: $built"
foreign='^(PKG_CONFIG|CPACK|CMAKE_INSTALL_LIBDIR|CMAKE_BUILD_TYPE:STRING=.)'
if grep -E "$foreign" game/CMakeCache.txt; then
    fail "the host project's cache was changed"
fi
cmake --install game --prefix "$PWD/installed"
[[ ! -e installed ]] || fail "the host project installs our files"
