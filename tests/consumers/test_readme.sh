# The README's program builds as it says, and makes the dungeon of the options that it sets.
# shellcheck source=support.sh
source "$(dirname "$0")/support.sh"

awk '/^```c$/ { inside = 1; next } inside && /^```/ { exit } inside' "$SOURCE/README.md" >game.c
# shellcheck disable=SC2046 # Several flags.
cc "${strict[@]}" game.c $(pkg-config --cflags --libs digdun) -o game
"$PREFIX/bin/digdun" generate --seed 42 --format stats --set=excavator.0.{west=8,down=3,up=0} \
    --set=branch.{rule=fixed,back=12} --set=rooms.ratio_percent=45 --set=loops.{count=5,attempts=200} \
    --set=leveling.slope=stairs | awk -F , 'NR == 2 { print $2, "cells,", $3, "rooms" }' >expected
[[ -s expected ]]
LD_LIBRARY_PATH=$libdir ./game | diff expected -
