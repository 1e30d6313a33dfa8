# Programs built with 1.0's sources and headers run on today's shared libraries, and 1.0's saves open.
# shellcheck source=support.sh
source "$(dirname "$0")/support.sh"
release=88f199c

if ! git -C "$SOURCE" cat-file -e "$release^{commit}"; then
    trap - EXIT
    echo "This checkout lacks the history of 1.0, commit $release" >&8
    exit 77
fi
"$SOURCE/.ci/install-packages" libstb-dev jq
mkdir source
git -C "$SOURCE" archive "$release" | tar -x -C source
cmake -S source -B build -DCMAKE_BUILD_TYPE=Debug -DDIGDUN_BUILD_{VIEWER,CRAWL,TESTS}=OFF -DDIGDUN_INSTALL=OFF
cmake --build build --target digdun-command
whole=build/bin/digdun

today=(-Isource/include -L"$libdir" "-Wl,-rpath,$libdir")
cc source/examples/minimal/minimal.c -Isource/include build/lib/libdigdun.a -o minimal_whole
cc source/examples/minimal/minimal.c "${today[@]}" -ldigdun -o minimal
cc source/examples/{cli,common}/*.c -Isource/examples/common "${today[@]}" -ldigdun-io -ldigdun -pthread -o relinked
for program in minimal relinked; do
    ldd "$program" | grep "$libdir/libdigdun.so"
done
./minimal_whole >expected
./minimal | diff expected -

# Everything that the first file holds is in the second, which may have more keys.
is_kept() {
    jq -en --slurpfile old "$1" --slurpfile new "$2" '$old[0] |
        [paths(type != "array" and type != "object") as $at | getpath($at) == ($new[0] | getpath($at))] | all'
}

mapfile -t presets < <("$whole" presets | cut -d ' ' -f 1)
((${#presets[@]} >= 10))
for preset in "${presets[@]}"; do
    "$whole" generate --preset "$preset" --seed 1 -o old.digdun
    "$whole" convert old.digdun -o old.json
    for digdun in ./relinked "$PREFIX/bin/digdun"; do
        "$digdun" verify old.digdun
        "$digdun" convert old.digdun -o new.json
        is_kept old.json new.json
        "$digdun" convert old.digdun -o again.digdun
        cmp old.digdun again.digdun
    done
    "$whole" convert old.digdun --format hash >expected
    ./relinked generate --preset "$preset" --seed 1 --format hash | diff expected -
done
for file in plan.txt plan.png map.tmj scene.glb; do
    ./relinked generate --seed 1 -o "$file"
    [[ -s $file ]]
done
