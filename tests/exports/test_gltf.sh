#!/usr/bin/env bash
# Khronos's validator, assimp and Godot read the glTF export. Each case has a seed of its own;
# DIGDUN_SEEDS=N goes through the cases N times, with new seeds.
# shellcheck source=../../.ci/common.sh
source "$(dirname "$0")/../../.ci/common.sh"
digdun=$1
here=$root/tests/exports/gltf
tools=$builds/gltf-tools

need assimp-utils godot3-server
need_npm "$here" "$tools"
(cd "$tools" && node_modules/.bin/eslint --max-warnings 0 ./*.js)

# Tags that Godot would obey, or that would break JSON if pasted into it.
# shellcheck disable=SC2016 # The dollars are part of the tags.
tags=('x-col' 'x-noimp' 'x_noimp 2' 'a$rigid' '$noimp$colonly' 'b-colonly' 'noimp' 'é"\ 龍')
printf '[marker.%s]\ncount=1\n' "${tags[@]}" >tags.ini

cases() {
    for preset in $("$digdun" presets | cut -d ' ' -f 1); do
        for theme in cave building street; do
            echo "--preset $preset --set dressing.theme=$theme"
        done
    done
    echo "--set leveling.slope=stairs --set gates.count=2 --config tags.ini"
    for lift in ladder rope elevator; do
        echo "--set leveling.max_slope_rise=0 --set leveling.lift=$lift"
    done
    for theme in cave building street; do
        echo "--preset halls --set dressing.theme=$theme --set doors.percent=80" \
            "--set doors.secret_percent=30 --set pools.count=6 --set pools.kinds=water,deep,lava"
    done
    echo "--set dressing.lights_per_100=0 --set landmarks.hollows=0"
    echo "--set dungeon.cell_mm=1 --set dungeon.step_mm=1"
    echo "--set dungeon.cell_mm=100000 --set dungeon.step_mm=100000 --set dressing.theme=street"
}

check_round() {
    local seed=$(($1 * 100)) settings
    while read -r settings; do
        seed=$((seed + 1))
        echo "$settings --seed $seed -o $seed.glb"
    done < <(cases) >commands
    xargs -L 1 -P "$jobs" "$digdun" generate <commands 2>messages || fail "$(<messages)"
    check_files "$(wc -l <commands)" "$(<commands)"
}

# check_files COUNT ORIGIN: checks and removes the glb files here.
check_files() {
    local file triangles faces
    node "$tools/validate.js" ./*.glb >counts || fail "the files were made with: $2"
    (($(wc -l <counts) == $1)) || fail "not every file was validated"
    while read -r file triangles; do
        faces=$(assimp info "$file" --raw | awk '$1 == "Faces:" { print $2 }')
        [[ $faces == "$triangles" ]] || fail "assimp finds $faces of $triangles triangles in $file"
    done <counts
    rm ./*.glb
}

rounds=${DIGDUN_SEEDS:-1}
for ((round = 0; round < rounds; round++)); do
    check_round $round
done
read -ra libraries < <(pkg-config --libs inih jansson cairo pangocairo libpng)
cc -std=c11 -Wall -Wextra -Wpedantic -Werror -I"$root/include" "$root/tests/exports/glb_configs.c" \
    "$builds"/release/lib/libdigdun{-io,}.a "${libraries[@]}" -lm -o glb_configs
./glb_configs
check_files 4 glb_configs.c
echo "$((rounds * $(wc -l <commands) + 4)) files pass gltf-validator and assimp"

# Godot exits with 0 after most faults and hangs after the rest, so only what it prints counts.
godot() {
    HOME=$PWD XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD XDG_CACHE_HOME=$PWD \
        timeout 90 godot3-server --path project "$@"
}

# expect_nodes PATTERN COUNT
expect_nodes() {
    local found
    found=$(grep -cE "^node $1" nodes || true)
    ((found == $2)) || fail "Godot has $found nodes like '$1', not $2"
}

mkdir project
printf '[debug]\ngdscript/warnings/treat_warnings_as_errors=true\n' >project/project.godot
cp "$here/inspect.gd" "$here/export_presets.cfg" project
"$digdun" generate --seed 1 --set dig.cells=120 --set leveling.lift=elevator \
    --set leveling.max_slope_rise=0 --config tags.ini -o project/level.glb 2>messages
# Packing imports first. So does --editor --quit, but that can hang once it has imported any scene.
godot --export-pack pack "$PWD/level.pck" >imported 2>&1 || fail "Godot's import: $(<imported)"
godot --fixed-fps 60 --script inspect.gd >nodes 2>&1 || fail "Godot: $(<nodes)"
grep -q "the start is on solid ground" nodes || fail "no ground in Godot: $(cat imported nodes)"
bodies=$(grep -aoE '"collision_[0-9]+-colonly"' project/level.glb | wc -l)
expect_nodes 'StaticBody ' "$bodies"
lifts=$(grep -aoE '"lift_[0-9]+"' project/level.glb | wc -l)
((lifts > 1)) || fail "the level has too few elevators"
expect_nodes 'MeshInstance platform_([0-9]+) in lift_\1$' "$lifts"
expect_nodes 'MeshInstance chunk_' "$(grep -aoE '"chunk_[0-9]+"' project/level.glb | wc -l)"
expect_nodes 'Spatial custom_' ${#tags[@]}
expect_nodes 'OmniLight ' "$(grep -ao '"kind":"light"' project/level.glb | wc -l)"
echo "Godot makes $bodies static bodies, and obeys no tag"
