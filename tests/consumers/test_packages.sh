# The tarball and the Debian package hold the whole installation, and it works once unpacked.
# shellcheck source=support.sh
source "$(dirname "$0")/support.sh"

list() {
    (cd "$1" && find . -not -type d | sort)
}

check_unpacked() {
    diff <(list "$PREFIX") <(list "$1")
    check_core "$1/bin/digdun" generate --seed 42 --format hash
    local libraries=$1${libdir#"$PREFIX"} flags
    read -ra flags <<<"$(PKG_CONFIG_PATH=$libraries/pkgconfig pkg-config --cflags --libs digdun-io)"
    cc "$programs/io.c" "${flags[@]}" -Wl,-rpath,"$libraries" -o io
    check_io ./io
}

cpack --config "$RELEASE/CPackConfig.cmake" -B "$PWD" -G 'TGZ;DEB'

mkdir tarball
tar -xf libdigdun-*.tar.gz -C tarball --strip-components=1
check_unpacked "$PWD/tarball"

dpkg-deb --extract libdigdun_*.deb deb
check_unpacked "$PWD/deb/usr"

depends=$(dpkg-deb --field libdigdun_*.deb Depends | sed 's/ ([^)]*)//g; s/, /\n/g' | sort | xargs)
# The games are there if their libraries were, and then the package needs those too.
[[ ! -e deb/usr/bin/digdun-viewer ]] || depends=$(sed -E 's/ lib(epoxy|sdl2|stb)\S+//g' <<<"$depends")
[[ ! -e deb/usr/bin/digdun-crawl ]] || depends=$(sed -E 's/ lib(ncurses|tinfo)\S+//g' <<<"$depends")
expected='^libc6 libcairo2 libcairo2-dev libglib2\S+ libinih-dev libinih[0-9]+ libjansson-dev libjansson[0-9]+ '
expected+='libpango-\S+ libpango1.0-dev libpangocairo-\S+ libpng-dev libpng[0-9]\S*$'
[[ $depends =~ $expected ]] || fail "the package depends on: $depends"
