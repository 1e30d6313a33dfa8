# librsvg and Poppler draw every preset's SVG and PDF, and names stay text in both.
# shellcheck source=../../.ci/common.sh
source "$(dirname "$0")/../../.ci/common.sh"
digdun=$1

need librsvg2-bin poppler-utils libxml2-utils imagemagick fonts-wqy-microhei jq

# Text is set a little differently by each, so both are shrunk first.
look_alike() {
    local difference
    difference=$(convert "$1" "$2" -scale 10% -metric RMSE -compare -format '%[distortion]' info:)
    awk "BEGIN { exit $difference > 0.02 }"
}

quietly() {
    "$@" 2>warnings || fail "$*: $(<warnings)"
    [[ ! -s warnings ]] || fail "$*: $(<warnings)"
}

views=(map player plan map iso map side)
round=0
for preset in $("$digdun" presets | cut -d ' ' -f 1); do
    view=${views[round++ % ${#views[@]}]}
    "$digdun" generate --preset "$preset" --seed "$round" -o saved.digdun 2>/dev/null
    for file in drawn.{png,svg}; do
        "$digdun" convert saved.digdun --view "$view" -o "$file"
    done
    quietly rsvg-convert drawn.svg -o rendered.png
    look_alike drawn.png rendered.png || fail "the SVG of $preset from $view is not its PNG"

    "$digdun" convert saved.digdun -o drawn.pdf
    quietly pdftoppm -r 20 -gray drawn.pdf page
    "$digdun" convert saved.digdun -o storeys.tmj
    storeys=$(jq '[.layers[] | select(.type == "tilelayer" and (.name | test("^storey [0-9]+$")))] | length' storeys.tmj)
    (($(pdftotext drawn.pdf - | grep -c '1 square is') == storeys)) || fail "$preset has not a page for each of $storeys storeys"
done
convert rendered.png -flop mirrored.png
! look_alike drawn.png mirrored.png || fail "a mirrored picture passed"

pdfinfo drawn.pdf | grep -qE '\(A4\)' || fail "the paper is not A4"
"$digdun" convert saved.digdun --paper letter -o drawn.pdf
pdfinfo drawn.pdf | grep -qE '\(letter\)' || fail "the paper is not letter"

cc -std=c11 -I"$root/include" "$root/tests/exports/named_map.c" "$(dirname "$digdun")/../lib/libdigdun.a" -o named_map
for name in '"quoted" '\''x'\' '<b>bold</b> &lt &' '--><!-- </svg>' ') Tj \\ (' '%s%n' 'склеп' '墓室' 'κρύπτη'; do
    ./named_map "$name" >named.digdun
    for view in map plan; do
        "$digdun" convert named.digdun --view $view -o named.svg
        "$digdun" convert named.digdun --view $view -o named.pdf
        quietly rsvg-convert named.svg -o rendered.png
        texts=$(xmllint --xpath 'count(//*[local-name() = "text"])' named.svg)
        for ((text = 1; text <= texts; text++)); do
            xmllint --xpath "string((//*[local-name() = 'text'])[$text])" named.svg
        done >svg.txt
        pdftotext named.pdf pdf.txt
        grep -qFx -- "$name" svg.txt || fail "$name is not text in the SVG of the $view"
        grep -qF -- "$name" pdf.txt || fail "$name is not text in the PDF of the $view: $(<pdf.txt)"
    done
done
