# What the platforms' tests share. Sourced, not run.
# shellcheck source=../../.ci/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../.ci/common.sh"

reference=$1
here=$root/tests/platforms
probe=(-I"$root/include" "$here"/probe/*.c)
mapfile -t core < <(find "$root/lib" -name '*.c' -not -path "$root/lib/io/*")

# The catalogue's hashes, as the probe prints them.
golden_hashes() {
    sed -En 's/^([0-9]+) cells /dig.cells=\1 1 /; /^\S+ [0-9]+ [0-9a-f]{16}$/p' \
        "$root/tests/golden/catalogue.txt"
}

further_cases() {
    grep -v '^#' "$here/cases.txt"
}

# observe COMMAND...: runs a build of the probe, and leaves the files hashes, saves, opened and
# figures. What it opens is the reference's saves and the samples of released formats.
observe() {
    local settings=$root/tests/golden/settings.txt
    golden_hashes >golden
    [[ -s golden ]] || fail "the catalogue has no hashes"
    awk '{ print $1, $2, $1, ";" }' golden >cases
    awk '{ print "line" NR, $2, $1 }' "$settings" >>golden
    { awk '{ $1 = "line" NR; print $0, ";" }' "$settings" && further_cases; } >>cases
    "$@" generate saves <cases | tr -d '\r' >hashes
    head -n "$(wc -l <golden)" hashes | diff golden - || fail "the golden hashes differ"

    cat "$reference/saves" "$root"/tests/save/samples/*.digdun >foreign
    "$@" open foreign | tr -d '\r' >opened
    awk '$1 != "refused" { print $3 }' hashes >saved
    awk '{ print $2 }' opened | sed -n "1,$(wc -l <saved)p" | diff saved - ||
        fail "opened dungeons differ from generated ones"
    # A map or an edit is not in the settings.
    awk '$1 != "refused"' hashes | paste -d ' ' - opened |
        awk '$2 ~ /^[0-9]+$/ && $1 != "map" && $1 != "edited" && $3 != $9 { print; exit 1 }' ||
        fail "the settings of opened dungeons give other dungeons"
    [[ $(grep ' fail for ' opened | cut -d ' ' -f 7 | grep -vx dungeon.method) == route.teams ]] ||
        fail "just one generated sample has settings that are refused"

    further_cases >cases
    "$@" measure <cases | tr -d '\r' >figures
}

# check NAME COMMAND...: a build of the probe does what the reference does.
check() {
    echo "$1"
    observe "${@:2}"
    diff "$reference/hashes" hashes || fail "the hashes of the further cases differ"
    # Since all write the same bytes, whoever opens the reference's saves opens everyone's.
    cmp "$reference/saves" saves || fail "the saved bytes differ"
    diff "$reference/opened" opened || fail "the settings in saves differ"
    numdiff --absolute-tolerance=0.0001 "$reference/figures" figures ||
        fail "queries or meshes differ"
}

# compile COMPILER [FLAG]...: builds ./probe straight from the sources, as an engine might.
compile() {
    "$@" -Wall -Wextra -Werror "${core[@]}" "${probe[@]}" -o probe
}
