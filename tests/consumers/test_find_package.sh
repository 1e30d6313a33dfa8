# find_package gives both libraries, of both kinds, from the moved prefix.
# shellcheck source=support.sh
source "$(dirname "$0")/support.sh"

for kind in static shared; do
    shared=OFF
    [[ $kind == static ]] || shared=ON
    cmake -S "$consumers/installed" -B $kind -DCMAKE_PREFIX_PATH="$PREFIX" \
        -DBUILD_SHARED_LIBS=$shared
    cmake --build $kind
    for program in core io; do
        check_kind $kind $kind/$program
        check_$program $kind/$program
    done
done

# The core is found without what libdigdun-io needs, and asking for io then says what is missing.
no_io=(-DCMAKE_PREFIX_PATH="$PREFIX" -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON)
cmake -S "$SOURCE/examples/minimal" -B minimal "${no_io[@]}"
cmake --build minimal
minimal/minimal >plan
[[ -s plan ]] || fail "examples/minimal printed nothing"
if cmake -S "$consumers/installed" -B refused "${no_io[@]}" 2>message; then
    fail "the component io was found without its libraries"
fi
grep -q "no usable component 'io'" message || fail "unclear message: $(<message)"

if grep -rF -e "$SOURCE" -e "$RELEASE" "$libdir/cmake" "$libdir/pkgconfig"; then
    fail "installed files name the source or build tree"
fi
