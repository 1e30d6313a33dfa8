# The manual's page of options is the one that the table gives today.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

"$2/docs/refresh" "$digdun" --options >page.md
has page.md 'rooms.ratio_percent` | 30'
diff "$2/docs/options.md" page.md || fail "docs/options.md is out of date: run docs/refresh"
