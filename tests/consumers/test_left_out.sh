# A method that is left out is not compiled, and asking for it is a clear error.
# shellcheck source=support.sh
source "$(dirname "$0")/support.sh"

cmake -S "$consumers/embedded" -B game -DDIGDUN_DIRECTORY="$SOURCE" -DDIGDUN_WITH_EXCAVATOR=OFF
cmake --build game
[[ -z $(find game -path '*layout/excavator/*') ]] || fail "the excavator was compiled"

status=0
game/core 2>message || status=$?
((status == 7)) || fail "the status is $status, not DIGDUN_ERROR_UNSUPPORTED"
grep 'dungeon\.method' message | grep -q excavator || fail "unclear message: $(<message)"
