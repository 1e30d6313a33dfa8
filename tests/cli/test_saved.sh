# The format save, convert and verify.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

for config in "$2"/examples/configs/*.ini; do
    exits 0 generate --config "$config" --seed 7 -o a.digdun
    exits 0 generate --config "$config" --seed 7 -o generated.json
    exits 0 convert a.digdun -o converted.json
    cmp generated.json converted.json
    exits 0 convert a.digdun -o again.digdun
    cmp a.digdun again.digdun
    exits 0 options a.digdun
    has out "--seed 7"
    mv out saved.ini
    same "$(hash_of --config saved.ini --seed 7)" "$(hash_of --config "$config" --seed 7)"
done

exits 0 generate --seed 7 --format save
mv out a.digdun
for case in text "png --view side" stats hash; do
    read -ra flags <<<"--format $case"
    exits 0 generate --seed 7 "${flags[@]}" -o generated
    exits 0 convert "${flags[@]}" - <a.digdun
    cmp out generated
done
hash=$(hash_of --seed 7)
exits 0 verify a.digdun
[[ $(<out) =~ ^ok:\ seed\ 7,\ [0-9]+\ cells,\ hash\ $hash$ ]] || fail "verify: $(<out)"

refuses "convert needs a saved dungeon" convert -o a.json
refuses "verify does not take 'b'" verify a.digdun b
refuses "convert does not take --seed" convert a.digdun --seed 1
refuses "verify does not take --output" verify a.digdun -o b
refuses "holds one dungeon" generate --seeds 1..2 -o many.digdun
refuses "absent: cannot read" verify absent
refuses "Is a directory" verify .
refuses "not saved by libdigdun" verify generated.json
refuses "not saved by libdigdun" verify /dev/zero
refuses "too long" verify <(cat a.digdun /dev/zero)
refuses "standard input: the saved data is cut short" verify - < <(head -c 3000 a.digdun)
refuses "only settings" verify "$2/tests/save/samples/temple.settings"

refuses "header is damaged" verify <(head -c 10 a.digdun; printf '\3'; tail -c +12 a.digdun)

exits 0 options - <"$2/tests/save/samples/temple.settings"
has out "keep_out = -40,30,5,6"
lacks out "--seed"
refuses "not both" options a.digdun --set dig.cells=9
refuses "not saved by libdigdun" options saved.ini
refuses "a save, not a config file; make one of it with digdun options a.digdun" generate --config a.digdun
refuses "a save, not a config file" options --config "$2/tests/save/samples/temple.settings"

# seal FILE: mends the checksum. A gzip file ends in the same CRC-32, and a length.
seal() {
    head -c -4 "$1" >body
    { cat body; gzip <body | tail -c 8 | head -c 4; } >"$1"
}

# Claims a number of cells that it lacks. That breaks a promise and leaves the structure sound.
LC_ALL=C sed 's/dig.cells\x00\xd8\x04/dig.cells\x00\xda\x04/' a.digdun >miscounted.digdun
seal miscounted.digdun
exits 0 convert miscounted.digdun --format hash
exits 1 verify miscounted.digdun
has err "miscounted.digdun: "
has err 301

# Claims a headroom of 4, which the cells lack.
LC_ALL=C sed 's/dungeon.headroom\x00\x06/dungeon.headroom\x00\x08/' a.digdun >altered.digdun
refuses "checksum does not match" verify altered.digdun
seal altered.digdun
exits 1 verify altered.digdun
has err "altered.digdun: headroom: cell 0"

echo before >kept.json
exits 1 convert altered.digdun -o kept.json
exits 2 convert absent -o kept.json
same "$(<kept.json)" before
same "$(find . -name '.digdun-*' -o -name many.digdun)" ""
