# The README's first C block is examples/minimal, which is built and run.
# shellcheck source=support.sh
source "$(dirname "$0")/support.sh"

awk '/^```c$/ { inside = 1; next } inside && /^```/ { exit } inside' "$SOURCE/README.md" |
    diff -u - "$SOURCE/examples/minimal/minimal.c"
