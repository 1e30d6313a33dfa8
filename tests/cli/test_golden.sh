# A difference here means that a seed no longer gives the dungeon it did.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

bash "$2/tests/golden/catalogue.sh" "$digdun" >catalogue.txt
diff "$2/tests/golden/catalogue.txt" catalogue.txt || fail "seeds have changed their meaning"
