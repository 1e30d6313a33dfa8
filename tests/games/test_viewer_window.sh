# A person at a real window: keys, the mouse, and a config file that is edited meanwhile.
# shellcheck source=viewer.sh
source "$(dirname "$0")/viewer.sh"

need xvfb xdotool libglx-mesa0
Xvfb -displayfd 3 -nolisten tcp -screen 0 320x180x24 3>display 2>/dev/null &
trap 'kill $(jobs -p) 2>/dev/null' EXIT
wait_for test -s display
DISPLAY=:$(<display)
export DISPLAY SDL_VIDEODRIVER=x11

printf '[dig]\ncells = 100\n' >level.ini
"$programs/digdun-viewer" --size 320x180 --plain --seed 7 --config level.ini >said 2>errors &
game=$!

# enters FLAG...: the viewer's latest dungeon becomes the one that the command makes of these.
is_in() {
    tail -n 1 said | grep -q "hash $1"
}
enters() {
    wait_for is_in "$("$programs/digdun" generate --format hash "$@" 2>/dev/null)"
}
# Flames flicker, so only a great change counts.
differs_from() {
    import -window root now.png
    (($(compare -metric AE -fuzz 6% "$1" now.png null: 2>&1 || true) > 4000))
}
# changes_view XDOTOOL ARGUMENT...
changes_view() {
    import -window root before.png
    xdotool "$@"
    wait_for differs_from before.png
}
shows_dungeon() {
    import -window root now.png
    is_a_picture now.png
}

enters --seed 7 --config level.ini
wait_for shows_dungeon
xdotool search --name '^digdun$' windowfocus --sync
changes_view keydown w
xdotool keyup w
changes_view mousemove_relative 100 0 mousemove_relative 100 0 mousemove_relative 100 0
for key in Tab r Tab h h v; do
    changes_view key $key
done

xdotool key n
enters --seed 8 --config level.ini
xdotool key p
enters --seed 8 --preset bare --config level.ini

printf '[dig]\ncells = many\n' >level.ini
wait_for grep -q 'level.ini:2.*many' errors
enters --seed 8 --preset bare --set dig.cells=100
wait_for shows_dungeon
printf '[dig]\ncells = 150\n' >new.ini
mv new.ini level.ini
enters --seed 8 --preset bare --set dig.cells=150

# Three cells in a row: straight ahead lies the portal, which leads to the next seed.
printf '[dig]\ncells = 3\n[dungeon]\nheight = 1\n' >level.ini
enters --seed 8 --preset bare --config level.ini
tail -n 1 said | grep -q 'Made only 0 of 3 loops' || fail "no word of the shortfall: $(<said)"
xdotool keydown w
wait_for grep -q 'seed 9, 3 cells' said
xdotool keyup w

# A saved corridor that ends just ahead. F digs on, and N leaves it for a generated dungeon.
xdotool key Escape
wait $game || fail "Escape ended it with status $?: $(<errors)"
printf '%s\n' 'S.' '#.' '#G' | "$programs/digdun" import - --preset bare --seed 1 -o bend.digdun
rm said # or a wait could end on what the last game said
"$programs/digdun-viewer" --size 320x180 --plain --seed 7 --load bend.digdun >said 2>errors &
game=$!
wait_for grep -q '4 cells' said
wait_for shows_dungeon
xdotool search --name '^digdun$' windowfocus --sync
digs_on() {
    xdotool key f
    grep -q '^dug 3,0,0' said
}
xdotool keydown w
wait_for digs_on
xdotool keyup w key n
enters --seed 8

xdotool key Escape
wait $game || fail "Escape ended it with status $?: $(<errors)"
