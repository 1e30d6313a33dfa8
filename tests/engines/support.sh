# What the engines' tests share. Sourced, not run.
# shellcheck source=../../.ci/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../.ci/common.sh"
export HOME=$PWD XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD XDG_CACHE_HOME=$PWD

in_window() {
    xvfb-run --auto-servernum --server-args="-screen 0 1400x900x24" "$@"
}

# Godot exits with 0 after most faults, so what it prints counts too. That is left in `said`.
checked() {
    "$@" >said 2>&1 || fail "$*: $(grep -v "% \]" said)"
    ! grep -E 'ERROR|WARNING|leaked' said | grep -v 'V-Sync' || fail "$*: $(grep -v "% \]" said)"
}

# godot ARGUMENT...: without a window, on the folder `project`.
godot() {
    checked timeout 600 "$GODOT" --headless --path project "$@"
}

godot_in_window() {
    checked in_window timeout 600 "$GODOT" --audio-driver Dummy --path project "$@"
}

keep_pictures() {
    [[ ! ${DIGDUN_PICTURES:-} ]] || cp "$@" "$DIGDUN_PICTURES"
}

# Per cent of a picture that is too dark to read.
darkness_of() {
    convert "$1" -alpha off -colorspace Gray -threshold 6% -format '%[fx:int(100 * (1 - mean))]' info:
}
