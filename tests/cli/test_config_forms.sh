# Each example config, saved in each form that the manual allows, gives the clean file's dungeon.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

# Each is a sed script. Names of units, rules and sockets, and drawings, keep their case.
forms=(
    '1s/^/\xEF\xBB\xBF/'
    's/$/\r/'
    's/^\[[a-z]+/\U&/; s/^[a-z0-9_.]+ =/\U&/; /^(ROW|DOOR|ROOMS|KEY|UNIT)/!s/= [a-z_, ]+$/\U&/'
    's/^/ \t/'
    'G'
    's/^([a-z0-9_.]+) = /\1: /'
    's/^[a-z[]/; one\n# two\n&/'
    's/^[a-z[].*/& ; why/'
    's/^[a-z[].*/& # why/'
    's/^([a-z0-9_.]+ = )([^;/]*[^;/ ])( +;|$)/\1"\2"\3/'
    's/^([a-z0-9_.]*percent = [0-9]+)/\1%/'
    's/= on\b/= true/; s/= off\b/= false/'
    's/= on\b/= yes/; s/= off\b/= no/'
    's/= on\b/= 1/; s/= off\b/= 0/'
)

declare -A has_changed
for config in "$2"/examples/configs/*.ini; do
    clean=$(hash_of --config "$config" --seed 1)
    differ "$clean" "$(hash_of --seed 1)"
    for form in "${forms[@]}"; do
        sed -E "$form" "$config" >saved.ini
        cmp -s saved.ini "$config" && continue
        has_changed[$form]=1
        [[ $(hash_of --config saved.ini --seed 1) == "$clean" ]] || fail "$config after $form"
    done
done
same "${#has_changed[@]}" "${#forms[@]}"
