# The core compiles with no build system, no defines and no library but C's own.
# shellcheck source=support.sh
source "$(dirname "$0")/support.sh"

mapfile -t sources < <(find "$SOURCE/lib" -name '*.c' -not -path "$SOURCE/lib/io/*")
cc -std=c11 "${strict[@]}" -I"$SOURCE/include" "${sources[@]}" "$programs/core.c" -o core
check_core ./core
