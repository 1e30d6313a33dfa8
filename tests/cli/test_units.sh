# Prefab units from config files.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

temple=(--config "$2/examples/configs/temple.ini")

exits 0 generate "${temple[@]}" --seeds 1..20 --format json
same "$(<err)" ""
same "$(grep -o '"name":"sanctum"' out | wc -l)" 20

# --set changes one key of a unit, and a later file the whole of it.
exits 0 options "${temple[@]}" --set unit.porch.weight=77
has out "weight = 77"
has out "row = #B.....B#"
printf '[unit.porch]\ngroup = room\nrow = #+#\nrow = #Q#\nrow = ###\n' >porch.ini
exits 0 options "${temple[@]}" --config porch.ini
has out "row = #Q#"
lacks out "row = #B.....B#"
lacks out "role = start"

exits 0 generate --config porch.ini --seed 1
has err "warning: dungeon.method: excavator lays no units"

# A mistake names its file once, whether it shows on reading or only at generation.
sed 's/#Q#/#Q./' porch.ini >open.ini
refuses "digdun: open.ini:4: unit.porch: row 2, column 3: " generate --config open.ini
same "$(grep -o open.ini err | wc -l)" 1

printf '\n[unit.steps]\ngroup = room\nrow = #+##\nrow = #.1#\nrow = #12#\nrow = ####\n' >steep.ini
exits 1 generate "${temple[@]}" --config steep.ini --seeds 1..9
has err "digdun: unit.steps: row 2, column 2 (steep.ini:2): "
same "$(wc -l <err)" 1

# The built-in units are written out, and read back to the same dungeon.
exits 0 options --preset prefab
mv out stock.ini
has stock.ini "[unit.rotunda]"
same "$(hash_of --config stock.ini --seed 5)" "$(hash_of --preset prefab --seed 5)"
