# A method that is left out is not compiled, and asking for it is a clear error. The others give
# the dungeons that they give in a full build, and its own saved dungeons still load.
# shellcheck source=support.sh
source "$(dirname "$0")/support.sh"

"$SOURCE/.ci/install-packages" ninja-build
methods=(excavator maze prefab regions chambers graph)
for left_out in "${methods[@]}"; do
    # One tree, so that the rest is compiled once. Make would compile it all again.
    cmake -G Ninja -S "$consumers/embedded" -B build -DDIGDUN_DIRECTORY="$SOURCE" -U 'DIGDUN_WITH_*' \
        "-DDIGDUN_WITH_${left_out^^}=OFF"
    find build -path "*methods/$left_out/layout/*.o" -delete
    cmake --build build
    [[ -z $(find build -path "*methods/$left_out/layout/*.o") ]] || fail "$left_out was compiled"

    status=0
    build/core "$left_out" 2>message || status=$?
    ((status == 7)) || fail "the status is $status, not DIGDUN_ERROR_UNSUPPORTED"
    grep 'dungeon\.method' message | grep -q "$left_out" || fail "unclear message: $(<message)"

    sample=$left_out.digdun
    "$PREFIX/bin/digdun" generate --set "dungeon.method=$left_out" --seed 1 -o "$sample"
    hash=$(build/load <"$sample")
    [[ $hash == "$("$PREFIX/bin/digdun" convert "$sample" --format hash)" ]] ||
        fail "without $left_out, $sample has the hash '$hash'"

    for kept in "${methods[@]}"; do
        [[ $kept == "$left_out" ]] ||
            same_dungeon --set "dungeon.method=$kept" -- build/core "$kept"
    done
done
