# What the run scripts share. Sourced, not run.
# shellcheck shell=bash disable=SC2034 # The variables are for the scripts that source this.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
builds=${DIGDUN_BUILD_DIR:-$root/build}
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

core_packages=(gcc libc6-dev make cmake)
io_packages=(pkg-config libinih-dev libjansson-dev libcairo2-dev libpango1.0-dev libpng-dev
    fonts-dejavu-core)
test_packages=(libcmocka-dev)
viewer_packages=(libsdl2-dev libepoxy-dev libgl1 libcglm-dev libstb-dev)
software_gl_packages=(libgl1-mesa-dri libegl1 libegl-mesa0)
crawl_packages=(libncurses-dev)
bench_packages=(pkg-config libtcod-dev)

# So that apt is called once. Each test still names its own, so an omission here costs only time.
all_test_packages=("${core_packages[@]}" "${io_packages[@]}" "${test_packages[@]}"
    "${viewer_packages[@]}" "${software_gl_packages[@]}" "${crawl_packages[@]}"
    libclang-rt-dev llvm                                            # fuzz
    xvfb xdotool libglx-mesa0 imagemagick ncurses-base libvterm-dev # games
    binutils abigail-tools g++ git dpkg-dev file ninja-build        # abi, consumers
    assimp-utils godot3-server librecast-dev tiled graphviz jq      # exports
    librsvg2-bin poppler-utils libxml2-utils fonts-wqy-microhei locales # exports
    love luajit lua-check mono-mcs chromium firefox-esr xauth       # hosts
    numdiff clang tcc lld wasi-libc libclang-rt-dev-wasm32          # platforms, from here on
    gcc-{i686,aarch64,s390x}-linux-gnu libc6-dev-{i386,arm64,s390x}-cross qemu-user
    gcc-mingw-w64-x86-64-win32 wine wine64)

need() {
    "$root/.ci/install-packages" "$@"
}

# need_npm FOLDER TOOLS: copies a folder of scripts to TOOLS, and installs its pinned packages there.
need_npm() {
    command -v npm >/dev/null || need nodejs npm
    mkdir -p "$2"
    cp "$1"/*.js "$1"/package*.json "$2"
    if ! cmp -s "$1/package-lock.json" "$2/node_modules/installed.json"; then
        (cd "$2" && npm ci --silent --ignore-scripts --no-audit --no-fund)
        cp "$1/package-lock.json" "$2/node_modules/installed.json"
    fi
}

# configure NAME [CMAKE OPTION]...: prepares the build tree $builds/NAME.
configure() {
    cmake -S "$root" -B "$builds/$1" --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF \
        -DCMAKE_TARGET_MESSAGES=OFF "${@:2}" >/dev/null
}

# build NAME [CMAKE OPTION]...: configures and builds. Only warnings and errors are shown.
build() {
    echo "Building in $builds/$1" >&2
    configure "$@"
    cmake --build "$builds/$1" --parallel "$jobs" >&2
}

# build_target NAME TARGET [CMAKE OPTION]...: the same, for one target.
build_target() {
    echo "Building $2 in $builds/$1" >&2
    configure "$1" "${@:3}"
    cmake --build "$builds/$1" --parallel "$jobs" --target "$2" >&2
}

# Optimised, since the tests generate many dungeons, but without NDEBUG. Line numbers are all
# that a sanitizer's report needs, and full debugging data takes much longer to build.
sanitized=(-DCMAKE_BUILD_TYPE=Debug "-DCMAKE_C_FLAGS_DEBUG=-O2 -g1" -DDIGDUN_SANITIZE=ON
    -DDIGDUN_BUILD_TESTS=ON -DDIGDUN_INSTALL=OFF)
# The sanitizers' usual status of 1 would pass for the command's "no dungeon".
export ASAN_OPTIONS=exitcode=99:${ASAN_OPTIONS:-}
export LSAN_OPTIONS="print_suppressions=0:suppressions='$root/tests/support/leaks.supp'"
export UBSAN_OPTIONS=exitcode=99:print_stacktrace=1:${UBSAN_OPTIONS:-}

# run_script FOLDER ARGUMENT NAME: its output comes in one piece, since others run beside it.
# A script that cannot run here says why, and exits with 77.
run_script() {
    local scratch status=0 verdict=passed TIMEFORMAT='%0R s, CPU %1U+%1S s'
    scratch=$(mktemp -d)
    mkdir "$scratch/empty"
    { time env -C "$scratch/empty" bash "$root/tests/$1/test_$3.sh" "$2" </dev/null \
        &>"$scratch/log"; } 2>"$scratch/time" || status=$?
    ((status == 0)) || verdict=FAILED
    ((status != 77)) || verdict=SKIPPED
    echo "$verdict  $1/$3 in $(<"$scratch/time")" >>"$scratch/log"
    cat "$scratch/log"
    rm -rf "$scratch"
    [[ $verdict != FAILED ]]
}

# run_scripts FOLDER ARGUMENT [NAME]...: runs tests/FOLDER/test_NAME.sh, or all of that folder, each
# with the argument and in an empty directory, $jobs at a time. A failure does not stop the rest.
run_scripts() {
    local folder=$1 argument=$2 names=("${@:3}") name
    if ((${#names[@]} == 0)); then
        for name in "$root/tests/$folder"/test_*.sh; do
            names+=("$(basename "${name##*/test_}" .sh)")
        done
    fi
    # shellcheck disable=SC2016 # For the inner shell to expand.
    printf '%s\0' "${names[@]}" | xargs -0 -n 1 -P "$jobs" \
        bash -c 'source "$0" && run_script "$@"' "$root/.ci/common.sh" "$folder" "$argument" ||
        return 1
}

# run_each COMMAND CHECK...: times the command with each check. A failure does not stop the rest.
run_each() {
    local check status failed=() TIMEFORMAT
    for check in "${@:2}"; do
        echo "== $check"
        TIMEFORMAT="== $check took %0R s, CPU %1U+%1S s"
        # Not inside an `if`, where bash would ignore errexit for the whole check.
        set +e
        time (set -e; "$1" "$check")
        status=$?
        set -e
        ((status == 0)) || failed+=("$check")
    done
    ((${#failed[@]} == 0)) || fail "== FAILED: ${failed[*]}"
    echo "== passed in $SECONDS s: ${*:2}"
}

# wait_for COMMAND...: until it succeeds, for at most a minute. The game under test writes to
# the file `said`.
wait_for() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || fail "never happened: $*; the game said: $(cat said 2>&1)"
        sleep 0.05
    done
}

fail() {
    echo "$*" >&2
    exit 1
}
