# Describing and comparing the libraries' interfaces. Sourced, not run.
# shellcheck source=../../.ci/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../.ci/common.sh"

export LC_ALL=C
here=$root/tests/abi
libraries=(digdun digdun-io)

symbols_of() {
    nm --dynamic --defined-only --format=just-symbols "$1" | sort
}

# abidw knows a header by its bare name, and would take lib/dungeon/dungeon.h for the public one. So
# the debugging information gives the public headers a prefix.
debug_flags_for() {
    echo "-g -fdebug-prefix-map=$1/digdun/=public-"
}

# types_of LIBRARY: the public functions and types, without paths or line numbers.
types_of() {
    local header
    mkdir -p public-names
    for header in "$root"/include/digdun/*.h; do
        touch "public-names/public-${header##*/}"
    done
    abidw --headers-dir public-names --drop-private-types --exported-interfaces-only \
        --drop-undefined-syms --no-architecture --no-corpus-path --no-comp-dir-path \
        --no-elf-needed --no-show-locs --no-parameter-names --short-locs --type-id-style hash "$1"
}

# constants_of INCLUDE_FOLDER: programs compile these in, and abidw sees none, since no function or
# field has an enumeration's type. The version and its count of materials are meant to change.
constants_of() {
    {
        printf '#include <digdun/%s>\n' digdun.h io.h
        printf '#include <stdio.h>\nint main(void) {\n'
        grep -ohP '^#define \KDIGDUN_(?!API|VERSION_|MATERIAL_COUNT)\w+(?= )|\bDIGDUN_\w+(?= = )' "$1"/digdun/*.h |
            sort -u | sed 's/.*/printf("& %lld\\n", (long long)&);/'
        echo '}'
    } | cc -I"$1" -x c - -o print-constants
    ./print-constants
}

# The structs that may grow: those with a struct_size, and those copied out with a record_size.
growing_structs() {
    cat "$root"/include/digdun/*.h |
        grep -zoP 'struct \K\w+(?= \{\s+uint32_t struct_size;)|\w+(?= \*records\b)' | tr '\0' ' '
}

# compare_types OLD NEW: prints same, extended or broken, and leaves abidiff's report in `report`.
compare_types() {
    differs() {
        local status=0
        abidiff --no-default-suppression --harmless "$@" >>report || status=$?
        ((status % 4 == 0)) || fail "abidiff could not compare: $*"
        ((status != 0))
    }
    : >report
    if ! differs "$1" "$2"; then
        echo same
        return
    fi
    awk -v growing="$(growing_structs)" -f "$here/without_growth.awk" "$1" "$2" >trimmed.abi
    if differs --no-added-syms "$1" trimmed.abi; then echo broken; else echo extended; fi
}

# compare_constants OLD NEW: likewise.
compare_constants() {
    if diff "$1" "$2" >report; then
        echo same
    elif grep -q '^<' report; then
        echo broken
    else
        echo extended
    fi
}

# compare_all FOLDER: sets the interface described there against the baselines. Fails on a break.
compare_all() {
    local file verdict status=0
    for file in "${libraries[@]/%/.abi}" constants.txt; do
        if [[ $file == *.abi ]]; then
            verdict=$(compare_types "$here/$file" "$1/$file")
        else
            verdict=$(compare_constants "$here/$file" "$1/$file")
        fi
        [[ $verdict == same ]] || cat report
        echo "$file: $verdict"
        [[ $verdict == same || $verdict == extended ]] || status=1
    done
    return $status
}
