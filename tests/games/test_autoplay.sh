# The viewer plays every preset to its goal, and is seen and heard doing so.
# shellcheck source=viewer.sh
source "$(dirname "$0")/viewer.sh"

themes=(cave building street)
lifts=(ladder rope elevator)
slopes=(ramp stairs)
turn=0
for preset in $("$programs/digdun" presets | awk '{print $1}'); do
    gates=$([[ $preset == versus ]] && echo 0 || echo 2) # gates need a single team
    for count in 0 $((gates)); do
        dungeon=(--preset "$preset" --seed "$((++turn))" --set "gates.count=$count"
            --set "dressing.theme=${themes[turn % 3]}" --set "leveling.lift=${lifts[turn / 3 % 3]}"
            --set "leveling.slope=${slopes[turn / 2 % 2]}")
        viewer --autoplay --plain --screenshot last.png "${dungeon[@]}" >said ||
            fail "${dungeon[*]}: $(<said)"
        grep -q "hash $("$programs/digdun" generate --format hash "${dungeon[@]}")" said ||
            fail "${dungeon[*]}: not the command's dungeon"
        is_a_picture last.png || fail "${dungeon[*]}: the last frame is blank"
    done
done

convert -size 160x90 gradient:black-orange blank.png
! is_a_picture blank.png || fail "a gradient passes for a picture"

SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw viewer --autoplay --seed 1 --set gates.count=2 \
    >/dev/null 2>&1
# The loop alone stays below 2,000.
read -r loudest changes < <(od -An -v -td2 -w2 sound.raw |
    awk '$1 > most {most = $1} $1 != last {changes++} {last = $1} END {print most + 0, changes + 0}')
((loudest > 2500 && loudest < 32000 && changes > 10000)) ||
    fail "the sound peaks at $loudest, with $changes changes"
SDL_AUDIODRIVER=none-such viewer --autoplay --seed 1 --preset crossroads >/dev/null ||
    fail "it needs an audio device"

rm said # or the wait could end on what the last game said
"$programs/digdun-viewer" --autoplay --size 160x90 --seed 1 --set dig.cells=200000 >said &
wait_for grep -q hash said
kill -TERM $!
! wait $! || fail "the status is 0 without arriving"
grep -q 'did not arrive' said || fail "stopped early, it said: $(<said)"

triangles() {
    viewer --autoplay --seed 1 "$@" | sed -nE 's/.* of ([0-9]+) triangles.*/\1/p'
}
few=$(triangles --preset tower)
many=$(triangles --preset tower --set dig.cells=3000)
((few > 0 && many <= 2 * few)) || fail "ten times the cells draw $many triangles, against $few"
