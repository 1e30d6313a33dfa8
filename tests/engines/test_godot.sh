# The add-on in Godot 4: its dungeons are the command's, can be walked, and leak nothing.
# shellcheck source=support.sh
source "$(dirname "$0")/support.sh"
digdun=$1

"$root/examples/hosts/godot/run" --build
cp -R "$root/examples/hosts/godot" project
find project/.godot -mindepth 1 -not -name extension_list.cfg -delete
cp -R "$root/tests/engines/godot" project/checks
godot --import

# Each warning that the project has on becomes an error.
"$GODOT" --headless --path project --script checks/warnings.gd | grep '^gdscript/' >strict
sed -i '/^gdscript\/warnings\/.*=1$/d; /^\[debug\]/r strict' project/project.godot
godot --script checks/lint.gd
printf 'func unused():\n\tvar x = 1\n' >project/addons/digdun/planted.gd
(godot --script checks/lint.gd) &>/dev/null && fail "the lint missed a planted fault"
rm project/addons/digdun/planted.gd

for preset in $("$digdun" presets | cut -d ' ' -f 1); do
    echo "$preset $("$digdun" generate --preset "$preset" --seed 18446744073709551615 --format hash 2>/dev/null)"
done >expected
"$digdun" generate --config "$root/examples/configs/temple.ini" --seed 1 -o project/temple.digdun
echo "design $("$digdun" generate --config "$root/examples/configs/temple.ini" --set gates.count=1 --seed 2 --format hash)" >>expected
godot --script checks/node.gd
sed -n 's/^hash //p' said | diff expected -

godot --fixed-fps 60 --script checks/leaks.gd
grep '^after' said
godot --fixed-fps 60 --script checks/walk.gd
grep '^walked' said

godot_in_window --script checks/look.gd -- "$PWD/godot-game.png"
(($(darkness_of godot-game.png) < 10)) || fail "the game is dark"
keep_pictures godot-game.png

mkdir project/addons/check
cp "$root/tests/engines/godot/editor.gd" project/addons/check
printf '[plugin]\nname="check"\ndescription=""\nauthor=""\nversion=""\nscript="editor.gd"\n' >project/addons/check/plugin.cfg
printf '[editor_plugins]\nenabled=PackedStringArray("res://addons/check/plugin.cfg")\n' >>project/project.godot
godot_in_window --editor res://game/game.tscn -- "$PWD/godot-editor.png"
grep -qx "preview $("$digdun" generate --preset quest --set doors.percent=60 --set dressing.lights_per_100=14 \
    --set graph.rooms=11 --seed 1 --format hash)" said || fail "the preview: $(<said)"
grep -q '"graph.rooms": "11"' project/game/game.tscn || fail "the option was not saved"
(($(wc -c <project/game/game.tscn) < 3000)) || fail "the preview was saved with the scene"
keep_pictures godot-editor.png
