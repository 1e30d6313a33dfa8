# import and edit.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

printf '%s\n' '#########' '#S..#...#' '#...+...#' '#...#..G#' '#########' >map.txt
exits 0 import map.txt --seed 1 --format hash
clean=$(<out)
{ printf '\xEF\xBB\xBF' && sed 's/$/  \r/' map.txt && printf '\r\n\r\n'; } >windows.txt
exits 0 import - --seed 1 --format hash <windows.txt
same "$(<out)" "$clean"
exits 0 import map.txt --preset halls --set gates.count=0 --seed 1 -o a.digdun
lacks err "dig."
exits 0 import map.txt --set dig.cells=50 --seed 1
has err "dig.cells: dungeon.method is drawn, which does not use it"
exits 0 verify a.digdun
has out "19 cells"
exits 0 convert a.digdun --format json
has out '"drawn"'
exits 0 import "$2/examples/maps/keep.txt" --set gates.count=1 --seeds 1..4 -o sheet.png

printf '..#.\n.?' >bad.txt
refuses "bad.txt: row 2, column 2: '?' is not" import bad.txt
printf '..#..\n' >parted.txt
refuses "(add --mend)" import parted.txt
exits 0 import parted.txt --mend --format stats
refuses "--mend takes no value" import parted.txt --mend=on
refuses "this is a save, not a map" import a.digdun
refuses "cannot read" import missing.txt
refuses "too large" import /dev/zero
refuses "needs a map" import --seed 1
refuses "would overwrite this input" import map.txt -o map.txt
refuses "does not take --mend" generate --mend
exits 1 import map.txt --set gates.count=9
has err "gates.count"
exits 1 generate --set dungeon.method=drawn
has err "import"

exits 0 edit a.digdun --dig 4,1 --fill 4,2 --dig 0,2 --dig=-1,2,1 -o b.digdun
exits 0 verify b.digdun
has out "21 cells"
exits 1 edit a.digdun --fill 4,2 -o c.digdun
has err "x 4, z 2, floor 0: filling would cut the dungeon in two"
[[ ! -e c.digdun ]] || fail "a refused edit left a file"
refuses "have the floors 0, 1; give one" edit b.digdun --dig 0,1,0 --dig -1,1
for spot in 4 '4,' 4,1,2,3 4.5,1 a,b 4,99999999999; do
    refuses "expected X,Z or X,Z,FLOOR" edit a.digdun --dig "$spot"
done
refuses "at least one --dig" edit a.digdun
refuses "does not take --dig" convert a.digdun --dig 1,1
