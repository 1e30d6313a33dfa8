# Sourced by each test, which gets the command as $1 and the source root as $2.
set -euo pipefail

digdun=$1
work=$(mktemp -d "$PWD/run.XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# exits STATUS ARGUMENT...: runs the command, keeping what it prints in the files out and err.
exits() {
    local status=0
    "$digdun" "${@:2}" >out 2>err || status=$?
    ((status == $1)) || fail "digdun ${*:2}: status $status, not $1: $(<err)"
}

has() {
    grep -qaF -- "$2" "$1" || fail "no '$2' in $1: $(head -c 600 "$1")"
}

lacks() {
    ! grep -qaF -- "$2" "$1" || fail "'$2' is in $1"
}

same() {
    [[ $1 == "$2" ]] || fail "'$1' is not '$2'"
}

differ() {
    [[ $1 != "$2" ]] || fail "both are '$1'"
}

# refuses MESSAGE ARGUMENT...
refuses() {
    exits 2 "${@:2}"
    has err "$1"
    same "$(<out)" ""
}

hash_of() {
    exits 0 generate --format hash "$@"
    cat out
}
