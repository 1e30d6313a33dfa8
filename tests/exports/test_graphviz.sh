# Graphviz lays out the graph of every preset without a warning, and draws what the JSON lists.
# shellcheck source=../../.ci/common.sh
source "$(dirname "$0")/../../.ci/common.sh"
digdun=$1
seeds=${DIGDUN_SEEDS:-2}

need graphviz jq

# Each line of text that is drawn, as a JSON array.
lay_out() {
    dot -Tjson graph.dot 2>warnings | jq '[.. | objects | select(.op == "T") | .text | ltrimstr(" ")]' >drawn.json
    [[ ! -s warnings ]] || fail "$(<warnings)"
}

matches_json() {
    lay_out
    ccomps -s graph.dot || return
    (($(gvpr 'N[name == "room_*"] {print(name)}' graph.dot | wc -l) == $(jq '.rooms | length' dungeon.json))) &&
        jq -e --slurpfile drawn drawn.json '
            def shown(pattern): $drawn[0] | map(select(test(pattern))) | length;
            shown("^(gate [0-9]+|shortcut)(:|$)") == (.gates | length) and
            shown("^key [0-9]+") == ([.gates[] | select(.kind == "key").key] | unique | length) and
            shown("^START") > 0 and shown("^GOAL") > 0 and
            (.rooms | map(.name)) - [""] - $drawn[0] == []' dungeon.json >/dev/null
}

export_graph() {
    local file
    for file in graph.dot dungeon.json; do
        "$digdun" generate "$@" -o "$file" 2>warnings || fail "$*: $(<warnings)"
    done
}

graphs=0
check() {
    export_graph --seed "$((++graphs))" "$@"
    matches_json || fail "the graph differs from the JSON with --seed $graphs $*"
}

for preset in $("$digdun" presets | cut -d ' ' -f 1); do
    gates=$([[ $preset == versus ]] && echo 0 || echo 2) # gates need a single team
    for ((round = 0; round < seeds; round++)); do
        check --preset "$preset" --set "gates.count=$((round % 2 * gates))"
    done
done
for config in "$root"/examples/configs/*.ini; do
    check --config "$config"
done
echo "Graphviz laid out $graphs graphs, and all match"

for fault in 's/ gate 1/ door/' '/ -- room_1\b\|room_1 -- /d' 's/key 2//'; do
    export_graph --seed 1 --preset halls --set gates.count=2
    sed -i "$fault" graph.dot
    ! matches_json || fail "the check did not notice $fault"
done

cc -std=c11 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror -I"$root/include" \
    "$root/tests/exports/named_map.c" "$(dirname "$digdun")/../lib/libdigdun.a" -o named_map
for name in '"quoted" } -- x' '<b>bold</b> &lt & {a|b}' '\N \G \n \l \\ \"' "ends in \\" '%s%n' 'склеп 墓室 قبو 💀'; do
    ./named_map "$name" | "$digdun" convert - -o graph.dot
    lay_out
    jq -e --arg name "$name" '[$name, "key 1: " + $name, "gate 1: " + $name] - . == []' drawn.json >/dev/null ||
        fail "$name is drawn as $(<drawn.json)"
done
