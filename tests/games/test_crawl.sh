# Plays digdun-crawl through a pseudo-terminal, started from a shell as a person would start it.
# shellcheck source=../../.ci/common.sh
source "$(dirname "$0")/../../.ci/common.sh"
programs=$1

need dash ncurses-base libvterm-dev "${test_packages[@]}"
for name in play built terminal; do
    gcc -std=c11 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror -fsanitize=address,undefined \
        -I"$root/include" "$root"/tests/games/test_crawl/{$name,console}.c \
        "$programs/../lib/libdigdun.a" -lvterm -lcmocka -o $name
    PATH=$programs:$PATH ./$name
done
