# The viewer's flags, and what it says when it cannot go on.
# shellcheck source=viewer.sh
source "$(dirname "$0")/viewer.sh"

for sight in slope lift hollow chasm prop gate monster quest goal overview; do
    viewer --seed 3 --set gates.count=1 --set leveling.terrace=off --size 320x180 --plain \
        --show $sight --screenshot $sight.png >/dev/null
    is_a_picture $sight.png || fail "the picture of $sight is blank"
done
for sight in door secret water lava bridge; do
    viewer --preset halls --seed 1 --set doors.percent=80 --set doors.secret_percent=30 \
        --set pools.count=6 --set pools.kinds=water,deep,lava --size 320x180 --plain \
        --show $sight --screenshot $sight.png >/dev/null
    is_a_picture $sight.png || fail "the picture of $sight is blank"
done
[[ $(identify -format %wx%h goal.png) == 320x180 ]] || fail "--size is not obeyed"
(($(md5sum ./*.png | cut -d' ' -f1 | sort -u | wc -l) == 15)) || fail "two sights look the same"

# refuses STATUS WORDS FLAG...
refuses() {
    local status=0
    viewer "${@:3}" >/dev/null 2>said || status=$?
    if ((status != $1)) || ! grep -q -e "$2" said; then
        fail "${*:3}: status $status: $(<said)"
    fi
}
refuses 1 'no display.*digdun-crawl'
SDL_VIDEODRIVER=x11 refuses 1 'no display.*digdun-crawl' --autoplay
refuses 1 'has no lift' --preset flat --show lift --screenshot none.png
refuses 1 'dig.cells' --autoplay --set dungeon.width=3 --set dungeon.depth=3 --preset flat
refuses 2 'dig.cells' --autoplay --set dig.cels=3
refuses 2 'missing.ini' --autoplay --config missing.ini
refuses 2 'missing.digdun: cannot be read' --autoplay --load missing.digdun
refuses 2 'goal.png: ' --autoplay --load goal.png
refuses 2 'WxH' --size 12
refuses 2 'overview' --show nothing
refuses 2 'a number' --seed -1
refuses 2 'cannot write' --screenshot missing/frame.png
refuses 2 'cannot write' --screenshot /dev/full
