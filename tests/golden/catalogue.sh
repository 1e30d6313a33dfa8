# Usage: bash tests/golden/catalogue.sh DIGDUN
# Prints what seeds mean: hashes for every preset, and a few plans to read a difference in.
set -euo pipefail

for preset in $("$1" presets | awk '{print $1}'); do
    for seed in 0 1 42 18446744073709551615; do
        echo "$preset $seed $("$1" generate --preset "$preset" --seed $seed --format hash 2>/dev/null)"
    done
done
echo "20000 cells $("$1" generate --set dig.cells=20000 --seed 1 --format hash)"
for preset in bare flat; do
    echo
    "$1" generate --preset $preset --seed 42
done
