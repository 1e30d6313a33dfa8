# The viewer plays the command's saves, and after a dig draws what it would draw afresh.
# shellcheck source=viewer.sh
source "$(dirname "$0")/viewer.sh"

# differing FIRST SECOND: how many pixels.
differing() {
    compare -metric AE "$1" "$2" null: 2>&1 || true
}
overview() {
    viewer --size 320x180 --plain --show overview "$@"
}

for theme in cave building street; do
    "$programs/digdun" generate --preset flat --seed 2 --set dressing.theme=$theme \
        --set doors.percent=100 -o whole.digdun
    overview --load whole.digdun --screenshot whole.png >/dev/null
    overview --load whole.digdun --dig --screenshot dug.png >said
    read -r spot hash kept dropped < <(sed -nE \
        's/^dug (.*), hash (.*)\. Kept ([0-9]+) chunks and dropped ([0-9]+)\./\1 \2 \3 \4/p' said)
    ((dropped >= 1 && dropped <= 9 && kept > 4 * dropped)) || fail "$theme: $(<said)"
    "$programs/digdun" edit whole.digdun --dig "$spot" -o edited.digdun
    overview --load edited.digdun --screenshot afresh.png >said
    grep -q "hash $hash" said || fail "$theme: not the command's edit"
    (($(differing dug.png afresh.png) == 0)) || fail "$theme: the dug scenery is out of date"
    (($(differing dug.png whole.png) > 0)) || fail "$theme: the dig cannot be seen"
done

printf '%s\n' 'S..+....' '#######.' 'G.......' >map.txt
"$programs/digdun" import map.txt --seed 1 --set gates.count=1 -o map.digdun
viewer --load map.digdun --dig --autoplay >said || fail "an imported map: $(<said)"
