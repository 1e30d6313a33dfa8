# Nothing that a host program sets in libc, inih, Jansson, cairo or Pango changes what is written.
# shellcheck source=../../.ci/common.sh
source "$(dirname "$0")/../../.ci/common.sh"
digdun=$1

need locales binutils
localedef --inputfile ps_AF --charmap UTF-8 "$PWD/ps_AF" # Its decimal point has two bytes.
read -ra libraries < <(pkg-config --cflags --libs jansson pangocairo)
cc -std=c11 -Wall -Werror -shared -fPIC "$root/tests/exports/meddling_host.c" "${libraries[@]}" -o host.so

as_guest() {
    LOCPATH=$PWD LD_PRELOAD=$PWD/host.so "$digdun" "$@"
}

mkdir alone guest
for file in map.{png,svg,pdf,dd2vtt,json,glb,tmj,dot,csv,txt}; do
    "$digdun" generate --preset rogue --seed 1 -o "alone/$file"
    as_guest generate --preset rogue --seed 1 -o "guest/$file"
done
diff --recursive --brief alone guest

cat >forms.ini <<'END'
# A comment = with a sign
; and another
[dungeon]
keep_out = 20, 20, 3, 3 /
    # between the lines of a list
    -30, -30, 2, 2 / -40, -40, 2, 2 / -50, -50, 2, 2 / -60, -60, 2, 2 / -70, -70, 2, 2 / 9, 9, 1, 1
END
printf '// not a comment\n' >slashes.ini
printf '[dig]\ncells\n' >bare_key.ini
for config in "$root"/examples/configs/*.ini forms.ini slashes.ini bare_key.ini; do
    alone=$("$digdun" options --config "$config" 2>&1) || [[ $config == slashes.ini || $config == bare_key.ini ]] ||
        fail "$alone"
    [[ $(as_guest options --config "$config" 2>&1) == "$alone" ]] || fail "$config is read differently"
done

# Upstream's inih has the functions and none of Debian's variables.
borrowed=$(nm --undefined-only --format=just-symbols "$digdun" | grep -E '^(ini_|stb)')
[[ $borrowed == ini_parse_stream ]] || fail "the command needs: $borrowed"
