# digdun search, against the stats that generate writes.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

# More seeds than the threads may run ahead by, so that their ring goes round.
small=(--preset bare --set dig.cells=40 --set loops.count=0)
range=("${small[@]}" --seeds 7..4500)
exits 0 generate "${range[@]}" -o all.csv

# seeds_where AWK_CONDITION
seeds_where() {
    awk -F, "NR > 1 && ($1) {print \$1}" all.csv
}

wanted=$(seeds_where "\$7 >= 18 && \$5 != 3")
(($(wc -l <<<"$wanted") > 20)) || fail "too few seeds match: $wanted"
both=(--where 'route_length>=18' --where ' Dead_Ends != 3 ')
for jobs in 1 2 37; do
    exits 0 search "${range[@]}" "${both[@]}" --jobs $jobs
    same "$(<out)" "$wanted"
    same "$(<err)" ""
    exits 0 search "${range[@]}" "${both[@]}" --jobs $jobs --limit 5
    same "$(<out)" "$(head -5 <<<"$wanted")"
done

few=("${small[@]}" --seeds 7..150)
usual=$(cut -d, -f7 all.csv | sed -n 2,145p | sort -n | sed -n 72p)
for sign in = == '!=' '<' '<=' '>' '>='; do
    exits 0 search "${few[@]}" --where "route_length$sign$usual"
    same "$(<out)" "$(seeds_where "\$1 <= 150 && \$7 ${sign/#=*/==} $usual")"
done

IFS=, read -ra stats <all.csv
IFS=, read -ra values < <(sed -n 9p all.csv)
for ((i = 1; i < ${#stats[@]}; i++)); do
    exits 0 search "${few[@]}" --where "${stats[i]}=${values[i]}"
    same "$(<out)" "$(seeds_where "\$1 <= 150 && \$$((i + 1)) == ${values[i]}")"
done

exits 1 search "${few[@]}" --where 'route_length>900' --where 'route_length<999'
same "$(<out)" ""
mapfile -t lengths < <(cut -d, -f7 all.csv | sed -n 2,145p | sort -n)
same "$(<err)" "digdun: no seed from 7 to 150 matches
digdun: route_length ran from ${lengths[0]} to ${lengths[-1]}"

last=18446744073709551615
exits 0 search --seeds 18446744073709551614..$last --where 'cells>0' --jobs 4
same "$(xargs <out)" "18446744073709551614 $last"
exits 0 search --seeds 0..$last --where 'cells>0' --limit 3
same "$(xargs <out)" "0 1 2"

# A match is printed while the search goes on, though it is far too little to fill a buffer.
rare=()
for ((i = 1; i < ${#stats[@]}; i++)); do
    rare+=(--where "${stats[i]}=${values[i]}")
done
"$digdun" search "${small[@]}" --seeds "${values[0]}..$last" "${rare[@]}" >early &
for ((i = 0; i < 400; i++)); do
    [[ -s early ]] || sleep 0.05
done
kill $!
same "$(head -1 early)" "${values[0]}"

status=0
"$digdun" search --seeds 0..$last --where 'cells>0' 2>err | head -1 >out || status=$?
same "$status $(<out) $(<err)" "2 0 "

# Seeds that fail are reported in order and passed by; options that no seed can meet, once.
picky=(--preset bare --set dig.cells=70 --set loops.count=1 --set loops.min_count=1
    --set dungeon.attempts=1 --seeds 1..60)
exits 1 generate "${picky[@]}" -o some.csv
mv err failures
exits 0 search "${picky[@]}" --where loops=1 --jobs 5
same "$(<out)" "$(tail -n +2 some.csv | cut -d, -f1)"
cmp err failures
exits 1 search --set dungeon.keep_out=-1,-1,3,3 --seeds 0..$last --where 'cells>0' --jobs 5
has err dungeon.keep_out
same "$(wc -l <err)" 1

search=(search --seeds 1..2)
refuses "needs --seeds and --where" "${search[@]}"
refuses "needs --seeds and --where" search --where lifts=0
refuses "search does not take --seed;" search --seed 1
refuses "search does not take --format" "${search[@]}" --format json
refuses "generate does not take --where" generate --where lifts=0
for where in 'length>3' 'route>3' '' '3<rooms' seed=1; do
    refuses "one of cells, rooms, loops, dead_ends, lifts, route_length, " "${search[@]}" --where "$where"
done
for where in rooms 'rooms=>3' 'rooms<>3' 'rooms 3'; do
    refuses "quote the whole, as in 'rooms>=3'" "${search[@]}" --where "$where"
done
for where in rooms= rooms=-1 rooms=1.5 rooms=1,000 rooms=2147483648 'rooms=1 and lifts=0'; do
    refuses "one whole number" "${search[@]}" --where "$where"
done
refuses "at most 64" "${search[@]}" --where=rooms\>{0..64}
refuses "--limit 0: expected a number from 1" "${search[@]}" --limit 0
refuses "from 1 to 256" "${search[@]}" --jobs 257
