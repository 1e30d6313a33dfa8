# The bindings' declarations are fresh and whole, and each layer above them reaches every function.
# shellcheck source=../../.ci/common.sh
source "$(dirname "$0")/../../.ci/common.sh"
hosts=$root/examples/hosts

"$hosts/generate/run" --check
cp -R "$root/include" .
sed -i 's/^    int32_t team; .*From 0.*/& int32_t planted;/' include/digdun/dungeon.h
(($(DIGDUN_HEADERS=$PWD/include "$hosts/generate/run" --check 2>&1 | grep -c stale) == 3)) ||
    fail "a new field left the declarations fresh"

need binutils
nm --dynamic --defined-only --format=just-symbols "$1/lib/libdigdun.so" | grep '^digdun_' | sort >exported
(($(wc -l <exported) > 130)) || fail "too few functions were found"
# Those of lists and configs are called through tables that are generated.
{
    sed -n '/lists = {/,/}/ s/^ *\(\w*\) = "\(\w*\)",/digdun_\1_count\n\2/p' "$hosts/love/digdun/declarations.lua"
    sed -n '/configs = {/,/}/ s/^ *\(\w*\) = ".*/digdun_get_\1\ndigdun_set_\1/p' "$hosts/love/digdun/declarations.lua"
} >tabled

# covers DECLARATIONS FOLDER
covers() {
    local missing
    missing=$(grep -ohE '\bdigdun_\w+' "$1" | sort -u | comm -13 - exported)
    [[ ! $missing ]] || fail "$1 does not declare: $missing"
    missing=$(grep -rohE '\.digdun_\w+' "$2" --exclude="${1##*/}" | tr -d . | sort -u - tabled | comm -13 - exported)
    [[ ! $missing ]] || fail "$2 does not call: $missing"
}
covers "$hosts/csharp/Digdun.Declarations.cs" "$hosts/csharp"
covers "$hosts/js/declarations.js" "$hosts/js"
covers "$hosts/love/digdun/declarations.lua" "$hosts/love"
echo "C#, JavaScript and Lua each reach all $(wc -l <exported) functions"
