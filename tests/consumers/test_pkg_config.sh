# The .pc files serve shared and static links from the moved prefix.
# shellcheck source=support.sh
source "$(dirname "$0")/support.sh"

for program in core io; do
    package=digdun
    [[ $program == core ]] || package=digdun-io

    read -ra flags <<<"$(pkg-config --cflags --libs $package)"
    [[ ${flags[*]} == *"$PREFIX"* ]] || fail "$package.pc points outside the prefix: ${flags[*]}"
    cc "${strict[@]}" "$programs/$program.c" "${flags[@]}" -Wl,-rpath,"$libdir" -o shared
    check_kind shared shared
    check_$program ./shared

    read -ra flags <<<"$(pkg-config --static --cflags --libs $package)"
    if [[ $program == core ]]; then
        flags+=(-static)
    else # Debian has no static Pango.
        flags=("${flags[@]/#-ldigdun-io/-l:libdigdun-io.a}")
        flags=("${flags[@]/#-ldigdun/-l:libdigdun.a}")
    fi
    cc "${strict[@]}" "$programs/$program.c" "${flags[@]}" -o static
    check_kind static static
    check_$program ./static
done

# libdigdun-io finds the core beside it, even for a program that does not name the core.
[[ $(ldd "$libdir/libdigdun-io.so") == *"$libdir/libdigdun.so"* ]] ||
    fail "libdigdun-io does not find the libdigdun beside it"
