# Each installed header stands alone, as C99 and as C++, and C++ links to the libraries.
# shellcheck source=support.sh
source "$(dirname "$0")/support.sh"

diff -r "$SOURCE/include" "$PREFIX/include"

for header in "$PREFIX"/include/digdun/*.h; do
    # Twice, to try the include guard.
    printf '#include <digdun/%s>\n' "${header##*/}" "${header##*/}" >one.c
    cc -std=c99 "${strict[@]}" -I"$PREFIX/include" -fsyntax-only one.c
    c++ -std=c++11 "${strict[@]}" -I"$PREFIX/include" -fsyntax-only -x c++ one.c
done

# A function declared outside extern "C" would get a mangled name, which no library has.
{
    printf '#include <digdun/%s>\n' digdun.h io.h
    nm -D --defined-only "$libdir"/libdigdun{,-io}.so |
        awk '$2 == "T" { print "auto *use_" $3 " = &" $3 ";" }'
    echo 'int main() {}'
} >all.cpp
grep -q use_digdun_generate all.cpp || fail "no functions were found"
c++ -std=c++11 -I"$PREFIX/include" all.cpp -L"$libdir" -ldigdun-io -ldigdun -o all
