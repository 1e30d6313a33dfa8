# options writes the graph of a save in a comment, from which the same graph is laid again.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

uncommented() {
    sed '/^# The /,$s/^; //' out
}

# Each passage by the names of its rooms, with what stands in it.
passages_of() {
    "$digdun" convert "$1" --format dot | awk -F '"' '
        / -- / {
            split($1, words, /[ ;]+/)
            from = name[words[2]]; to = name[words[4]]
            gsub(/gate [0-9]+/, "gate", $2)
            count = split($2, hurdles, /\\n/)
            pair = from < to ? from " " to : to " " from
            print pair
            for (i = 1; i <= count; i++) print pair hurdles[i]
            next
        }
        /label/ { split($1, words, / +/); sub(/\\n.*/, "", $2); sub(/ /, "", $2); name[words[2]] = $2 }' | sort
}

for seed in 1 2 3; do
    exits 0 generate --preset quest --set graph.max_rise=$((seed - 1)) --seed $seed -o mission.digdun
    exits 0 options mission.digdun
    cp out kept.ini
    uncommented >taken.ini
    has taken.ini "role = goal"
    same "$(hash_of --config kept.ini --seed $seed)" "$("$digdun" convert mission.digdun --format hash)"
    exits 0 generate --config taken.ini --seed 9 -o taken.digdun
    passages_of mission.digdun >passages
    has passages "gate: boss"
    same "$(passages_of taken.digdun)" "$(passages_of mission.digdun)"
done

# Carving keeps the passages apart.
for seed in 1 2 3 4 5 6; do
    exits 0 generate --preset quest --seed $seed -o mission.digdun
    exits 0 generate --preset quest --set carve.width=3 --set carve.erode_percent=30 --seed $seed -o carved.digdun
    exits 0 options carved.digdun
    uncommented >taken.ini
    has taken.ini "role = goal"
    exits 0 generate --config taken.ini --set carve.width=1 --set carve.erode_percent=0 --seed 9 -o taken.digdun
    same "$(passages_of taken.digdun)" "$(passages_of mission.digdun)"
done

printf '%s\n' '[dungeon]' method=graph '[graph]' 'ways = a - *3..5 [k] b / a ? c' '[node.a]' key=k >given.ini
exits 0 generate --config given.ini --seed 1 -o given.digdun
exits 0 options given.digdun
uncommented | sed '/\*3\.\.5/,+1d' >fixed.ini
exits 0 generate --config fixed.ini --seed 2 -o fixed.digdun
same "$(passages_of fixed.digdun)" "$(passages_of given.digdun)"

exits 0 generate --seed 1 -o dug.digdun
exits 0 options dug.digdun
lacks out "was laid"
