# add_subdirectory follows BUILD_SHARED_LIBS, and gives libdigdun-io when asked.
# shellcheck source=support.sh
source "$(dirname "$0")/support.sh"

cmake -S "$consumers/embedded" -B game -DDIGDUN_DIRECTORY="$SOURCE" -DBUILD_SHARED_LIBS=ON \
    -DDIGDUN_BUILD_IO=ON
cmake --build game
for program in core io; do
    check_kind shared game/$program
    check_$program game/$program
done
