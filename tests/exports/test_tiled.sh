# tmxrasterizer draws every layer of maps of every preset and theme, and the pixels match the JSON.
# shellcheck source=../../.ci/common.sh
source "$(dirname "$0")/../../.ci/common.sh"
digdun=$1
seeds=${DIGDUN_SEEDS:-2}

need tiled jq libstb-dev
read -ra libraries < <(pkg-config --cflags --libs jansson stb)
cc -std=c11 -O2 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror \
    "$root/tests/exports/tiled_pixels.c" "${libraries[@]}" -o tiled_pixels
mkdir -m 700 runtime
export QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$PWD/runtime

# The name has what a path in JSON, or one taken for a URL, could trip on.
map='a "map" #1 é.tmj'

export_map() {
    local file
    for file in "$map" dungeon.json; do
        "$digdun" generate "$@" -o "$file" 2>warnings || { cat warnings && exit 1; }
    done
    cp -- "$(jq -r '.tilesets[0].image' "$map")" reference.png
}

# tmxrasterizer succeeds even without the tileset, so only the pixels can tell.
pixels_match() {
    local layer
    while read -r layer; do
        tmxrasterizer --show-layer "$layer" "$map" "$layer.ppm" || return
    done < <(jq -r '.layers[].name' "$map")
    ./tiled_pixels dungeon.json "$map" reference.png
}

maps=0
layers=0
check() {
    export_map --seed "$maps" "$@"
    pixels_match || { echo "with --seed $maps $*" && exit 1; }
    ((maps += 1, layers += $(jq '.layers | length' "$map")))
}

slopes=(ramp stairs)
for preset in "" $("$digdun" presets | cut -d ' ' -f 1); do
    for theme in cave building street; do
        for ((round = 0; round < seeds; round++)); do
            check ${preset:+--preset "$preset"} --set dressing.theme=$theme \
                --set "leveling.slope=${slopes[maps % 2]}"
        done
    done
done
for config in "$root"/examples/configs/*.ini; do
    check --config "$config"
done
echo "tmxrasterizer drew $layers layers of $maps maps, and all match"

# notices FAULT MESSAGE COMMAND...: after the command has spoilt a good map, the check must fail.
notices() {
    export_map --seed 1
    "${@:3}"
    if pixels_match >message 2>&1 || ! grep -q "$2" message; then
        echo "The check did not notice $1: $(<message)"
        exit 1
    fi
}

edit_map() {
    jq "$1" "$map" >edited
    mv edited "$map"
}

remove_tileset() {
    rm -- "$(jq -r '.tilesets[0].image' "$map")"
}

notices "a missing tileset" "does not show tile" remove_tileset
notices "one wrong tile" "does not show tile" edit_map '.layers[0].data |= (.[index(61)] = 1)'
notices "misplaced objects" "no icon" edit_map '.layers[-1].objects[].y -= 32'
