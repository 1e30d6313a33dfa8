# The C# bindings under Mono: they match the headers, and read what the command writes.
# shellcheck source=../../.ci/common.sh
source "$(dirname "$0")/../../.ci/common.sh"
prefix=$1
digdun=$prefix/bin/digdun
host=$root/examples/hosts/csharp

need mono-mcs jq
# Freed memory is overwritten, so that a dungeon that went too soon shows.
export LD_LIBRARY_PATH=$prefix/lib MALLOC_PERTURB_=165

# compile SOURCE...: into program.exe, with the bindings.
compile() {
    mcs -warn:4 -warnaserror -langversion:7 -codepage:utf8 -optimize -doc:doc.xml -nowarn:1591 \
        -out:program.exe "$host/Digdun.cs" "$@"
}

compile "$root/tests/hosts/test_csharp_layout.cs"
mono program.exe >layout.c
grep -q 'offsetof(digdun_marker, tag)' layout.c
grep -q 'digdun_generate(' layout.c
cc -std=c11 -Wall -Wconversion -Werror -fsyntax-only -I"$prefix/include" layout.c

compile "$root/tests/hosts/test_csharp_behaviour.cs"
mono program.exe

compile "$host/Example.cs"
for seed in 0 42 9223372036854775809; do
    hash=$("$digdun" generate --preset flat --set dungeon.width=70 --set dungeon.depth=21 \
        --seed $seed --format hash)
    [[ $(mono program.exe $seed | tail -n 1) == "hash $hash" ]] || fail "Seed $seed differs."
done

compile "$root/tests/hosts/test_csharp_records.cs"
diff <("$digdun" --version && "$digdun" presets | tr -s ' ') <(mono program.exe)

records='([.seed, .hash, .hub // -1]), (.options | to_entries[] | [.key, .value]),
    (.cells[] | [.x, .z, .floor, .ceiling, .kind, .zone // -1, .room // -1, .unit // -1, .loop,
                 .corners[]],
                (.links["north", "east", "south", "west"] | [.to // -1, .via // "none"])),
    (.rooms[] | [.x, .z, .width, .depth, .floor, .name]), (.starts[] | [.cell, .team, .facing]),
    (.goals[] | [.cell, .team]), (.gates[] | [.from, .to, .side, .key, .kind, .name]),
    (.markers[] | [.kind, .tag, .cell, .mount, .position_mm[], .facing, .variant, .range_mm // 0]),
    (.units[] | [.name, .group, .x, .z, .floor, .ceiling, .turn, .mirrored, .room // -1])
    | map(tostring) | join(" ")'

# agrees CASE FLAG...: that case of the C# program reads and saves what these flags make.
agrees() {
    "$digdun" generate "${@:2}" -o command.digdun 2>warnings || fail "$(<warnings)"
    "$digdun" convert command.digdun --format json | jq -r "$records" >expected
    mono program.exe "$1" >found
    diff expected found >differences || fail "$1 differs: $(head differences)"
    cmp command.digdun csharp.digdun
}

cat >units.ini <<'END'
[dungeon]
method = prefab
[unit.crypte-é😀]
group = room
row = ##+##
row = +.A.+
row = #...#
row = ##+##
[unit.porch]
group = room
role = start
height = 5
mirror = on
dress = on
row = #+##
row = #..#
row = ####
[unit.aisle]
group = passage
weight = 3
min_uses = 1
max_uses = 40
turn = off
row = #+#
row = #.#
row = #.#
row = #+#
END
agrees units --config units.ini --seed-text "jour de fête"
agrees gates --set gates.count=2 --set dressing.quest=off --set marker.piège-罠.per_100=3 \
    --seed 18446744073709551614
agrees saved --config "$root/examples/configs/temple.ini" --seed 5
# A config reaches a game inside a saved dungeon, and serves other seeds there.
"$digdun" generate --config "$root/examples/configs/temple.ini" --seed 5 -o design.digdun
agrees copied --config "$root/examples/configs/temple.ini" --seed 6
for preset in $("$digdun" presets | cut -d ' ' -f 1); do
    agrees "$preset" --preset "$preset" --seed 7
done
