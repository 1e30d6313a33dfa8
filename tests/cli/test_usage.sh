# Help, seeds, and mistakes on the command line.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

exits 0 --help
has out "digdun generate"
exits 0 generate --help
has out "--seed-text"
exits 0 --version
[[ $(<out) =~ ^digdun\ [0-9]+\.[0-9]+\.[0-9]+$ ]] || fail "version: $(<out)"

refuses "Usage:"
refuses "unknown command 'dig'" dig
refuses "generate -o FILE.digdun" save --seed 1 -o a.digdun
refuses "generate --format hash" hash
refuses "unknown flag --sede" generate --sede 1
refuses "unknown flag -x" generate -x
refuses "--seed needs a value" generate --seed
refuses "does not take '42'" generate 42
refuses "options does not take --seed" options --seed 1
refuses "presets does not take --set" presets --set dig.cells=9
refuses "text, png, svg, pdf, dd2vtt, json" generate --format gif
refuses "plan, side, iso, map or player" generate --view top -o a.png
refuses "--no-lights is for the format glb" generate --no-lights -o a.png
refuses "--chunk-steps 0: expected a number from 1" generate --chunk-steps 0 -o a.glb
refuses "a4 or letter" generate --paper a3 -o a.pdf
refuses "--paper is for the format pdf" generate --paper a4 -o a.svg
refuses "--storey is for the formats" generate --storey 0
refuses "--storey -1: expected a number from 0" generate --storey -1 -o a.svg
refuses "--storey is for one dungeon" generate --storey 0 --seeds 1..4 -o a.png
refuses "the format svg holds one dungeon" generate --seeds 1..4 -o a.svg
refuses "--view is for pictures" generate --view iso
refuses "only one of" generate --seed 1 --seeds 1..2
refuses "'a?[2Jb'" $'a\e[2Jb'
refuses "'a??2Jb'" $'a\xC2\x9B2Jb'

last=18446744073709551615
for seed in -1 18446744073709551616 12abc 1.5 0x10 "" 1..2; do
    refuses "from 0 to $last" generate --seed "$seed"
done
for seeds in 5 5..4 ..5 5.. 1...5 1-5 0..18446744073709551616; do
    refuses "expected A..B" generate --seeds "$seeds"
done

[[ $(hash_of --seed 0) =~ ^[0-9a-f]{16}$ ]] || fail "hash: $(<out)"
same "$(hash_of --seed 010)" "$(hash_of --seed 10)"
same "$(hash_of --seeds 0..1)" "$(hash_of --seed 0; hash_of --seed 1)"
exits 0 generate --seeds 18446744073709551614..$last --format stats
same "$(cut -d, -f1 out | xargs)" "seed 18446744073709551614 $last"

same "$(hash_of --seed-text 'day one')" "$(hash_of --seed-text 'day one')"
differ "$(hash_of --seed-text 'day one')" "$(hash_of --seed-text 'day two')"

picked=$(hash_of)
seed=$(sed -n 's/^digdun: seed \([0-9]*\)$/\1/p' err)
same "$(hash_of --seed "$seed")" "$picked"
differ "$(hash_of)" "$picked"
