# The LÖVE game: its declarations match the headers, and key presses walk it from start to stairs.
# shellcheck source=../../.ci/common.sh
source "$(dirname "$0")/../../.ci/common.sh"
prefix=$1
game=$root/examples/hosts/love
tests=$root/tests/hosts

need love luajit lua-check jq xvfb xdotool imagemagick libglx-mesa0 "${software_gl_packages[@]}"
export LD_LIBRARY_PATH=$prefix/lib XDG_DATA_HOME=$PWD XDG_RUNTIME_DIR=$PWD SDL_VIDEODRIVER=x11
luacheck --quiet --no-color --std luajit+love --max-line-length 100 "$game" "$tests"/test_love*.lua

LUA_PATH="$game/?.lua" luajit "$tests/test_love_binding.lua" >layout.c
# shellcheck disable=SC2016 # The backticks fence the manual's example.
sed -n '/^```lua/,/^```/ { /^```/!p }' "$root/docs/bindings.md" >manual.lua
grep -q find_path manual.lua
LUA_PATH="$game/?.lua" luajit manual.lua
cc -std=c11 -Wall -Werror -fsyntax-only -I"$prefix/include" layout.c

generate() {
    "$prefix/bin/digdun" generate --preset flat --set dungeon.width=38 --set dungeon.depth=21 \
        --set dig.cells=260 --set rooms.ratio_percent=55 --set gates.count=2 \
        --set dressing.props_percent=0 --set dressing.monsters_per_100=0 "$@"
}

enters() {
    wait_for grep -qx "seed $1, hash $(generate --seed "$1" --format hash)" said
}

# Without the tiles, the flat colours of keys, coins and text cover far less.
shows_tiles() {
    import -window root now.png
    (($(convert now.png -colorspace Gray -threshold 20% -format '%[fx:int(100*mean)]' info:) > 25))
}

# Plans from the command's JSON, so the game ends up on the stairs only if it agrees.
walks_to_stairs() {
    local keys
    generate --seed "$1" --format json | jq -f "$tests/test_love_walk.jq" >walk.json
    mapfile -t keys < <(jq -r '.keys[]' walk.json)
    xdotool key --delay 2 "${keys[@]}"
    wait_for grep -qx "$(jq -r '"took the stairs after \(.steps) steps, with \(.gold) gold"' \
        walk.json)" said
}

# -r, or a key that is slow to come up would repeat.
Xvfb -displayfd 3 -nolisten tcp -r -screen 0 960x600x24 3>display 2>/dev/null &
trap 'kill $(jobs -p) 2>/dev/null' EXIT
: >said
wait_for test -s display
DISPLAY=:$(<display)
export DISPLAY

# In the narrowest window, the longest status texts stay apart.
cp -R "$game" narrow
cat "$tests/test_love_status.lua" >>narrow/main.lua
timeout 60 love narrow 18446744073709551615 >said 2>&1 || fail "$(<said)"

# The next floor has the next seed, so this covers the greatest seed and 0.
love "$game" 18446744073709551614 >said 2>&1 &
running=$!
enters 18446744073709551614
wait_for shows_tiles
xdotool search --name '^digdun in' windowfocus --sync
walks_to_stairs 18446744073709551614
enters 18446744073709551615
walks_to_stairs 18446744073709551615
enters 0
xdotool key Escape
wait $running || fail "Escape ended it with status $?: $(<said)"
