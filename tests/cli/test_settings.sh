# Presets, config files and --set, and options that give no dungeon.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

# They apply in a fixed order, wherever they stand.
printf '[dig]\ncells = 100\nmax_rise = 2\nstraightness = 7\n' >first.ini
printf '[dig]\ncells = 200\nstraightness = 8\n' >second.ini
exits 0 options --set dig.cells=50 --config first.ini --config second.ini --preset flat
for line in "cells = 50" "straightness = 8" "max_rise = 2" "height = 1"; do
    grep -qx "$line" out || fail "no '$line'"
done

reads_back() {
    exits 0 options "$@"
    mv out all.ini
    same "$(hash_of --config all.ini --seed 3)" "$(hash_of "$@" --seed 3)"
}

exits 0 presets
has out "tower "
mapfile -t presets < <(cut -d' ' -f1 out)
for preset in "${presets[@]}"; do
    reads_back --preset "$preset"
done
for config in "$2"/examples/configs/*.ini; do
    reads_back --config "$config"
    exits 0 generate --config "$config" --seeds 1..50 --format none
    same "$config: $(<err)" "$config: "
done

# A rule that finds too few cells is named in the warning.
exits 0 generate --preset bare --set dressing.enabled=on --seed 1 --format none \
    --set marker.Shrine.count=2 --set marker.Shrine.where=special
has err "warning: marker.Shrine: it places nothing, since this dungeon.method makes no such cells"
lacks err "made only"
keep=$2/examples/configs/keep.ini
exits 0 generate --config "$keep" --set marker.Boss.required=off --seed 4086 --format none
has err "warning: marker.Boss: made only 0 of 1"
has err "required = on"
exits 0 generate --config "$keep" --seed 4086 --format none
same "$(<err)" ""

# So is an option that the method does not use, unless a preset set it.
exits 0 generate --set maze.width=41 --seed 1 --format none
has err "warning: maze.width: dungeon.method is excavator, which does not use it"
exits 0 generate --preset flat --preset prefab --seed 1 --format none
same "$(<err)" ""
exits 0 generate --set rooms.min_size=8 --set rooms.max_size=12 --seed 7 --format none
has err "made only 0 of 1 rooms; rooms.min_count"

printf '[dig]\n\ncels = 100\n' >typo.ini
refuses "typo.ini:3: " generate --config typo.ini
has err dig.cells
refuses "absent.ini: cannot read" generate --config absent.ini
refuses "expected KEY=VALUE" generate --set dig.cells
refuses "0 to 90" options --set rooms.ratio_percent=91
refuses tower generate --preset towre

# Options that no seed can meet are reported once, however long the range.
exits 1 generate --set dungeon.keep_out=-1,-1,3,3 --seeds 0..18446744073709551615 -o none.txt
has err dungeon.keep_out
same "$(wc -l <err)" 1
[[ ! -e none.txt ]] || fail "a file with no dungeon"

# So small a dungeon holds a loop with some seeds only. The others warn, or fail and are passed by.
small=(--preset bare --set dig.cells=70 --set loops.count=1 --set dungeon.attempts=1 --seeds 1..60)
exits 0 generate "${small[@]}" --format stats
short=$(awk -F, '$4 == "0" {print $1}' out | xargs)
enough=$(awk -F, '$4 == "1" {print $1}' out | xargs)
[[ $short && $enough ]] || fail "the seeds do not differ: '$short', '$enough'"
same "$(sed 's/digdun: seed \(.*\): warning: loops.count: made only 0 of 1 loops/\1/' err | xargs)" "$short"

exits 1 generate "${small[@]}" --set loops.min_count=1 --format stats -o some.csv
same "$(cut -d, -f1 some.csv | xargs)" "seed $enough"
same "$(sed 's/digdun: seed \([0-9]*\): .*/\1/' err | xargs)" "$short"
exits 1 generate "${small[@]}" --set loops.min_count=1 -o some.png
has some.png IEND
