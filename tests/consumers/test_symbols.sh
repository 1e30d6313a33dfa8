# The shared libraries export what the headers declare and no more; the core needs only libc.
# shellcheck source=support.sh
source "$(dirname "$0")/support.sh"

# The functions that a header, and those it includes, mark with DIGDUN_API.
declared() {
    cc -E -P -DDIGDUN_EXPORTING -I"$PREFIX/include" "$PREFIX/include/digdun/$1" | tr '\n' ' ' |
        grep -oP 'visibility\("default"\)\)\)[^(]*?\K\w+(?=\()' | sort
}

exported() {
    nm -D --defined-only --format=just-symbols "$libdir/$1" | sort
}

declared digdun.h >core
declared io.h | comm -13 core - >io
exported libdigdun.so | diff core -
exported libdigdun-io.so | diff io -
if grep -v '^digdun_' core io; then
    fail "an exported name lacks the prefix"
fi

# In a static link, internal names meet those of the program.
nm --defined-only --extern-only "$libdir"/libdigdun{,-io}.a | awk 'NF == 3 { print $3 }' >global
if grep -vE '^(digdun|ddn|ddio)_' global; then
    fail "a name in a static library lacks a prefix"
fi

libraries=$(needed "$libdir/libdigdun.so")
[[ $libraries =~ ^libc\.so[.0-9]*$ ]] || fail "the core needs: $libraries"

# Position-independent and complete, so that an engine's plug-in can take in the static core.
cc -shared -Wl,--no-undefined,--whole-archive "$libdir/libdigdun.a" -Wl,--no-whole-archive \
    -o plugin.so
