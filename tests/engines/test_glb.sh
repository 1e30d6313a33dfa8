# A default glb is readable in Godot 4 and in Blender's EEVEE, and its collision mesh is not seen.
# shellcheck source=support.sh
source "$(dirname "$0")/support.sh"
digdun=$1

mkdir project
printf '[rendering]\nrenderer/rendering_method="gl_compatibility"\n' >project/project.godot
cp "$root/tests/engines/godot/glb.gd" project
"$digdun" generate --seed 1 -o project/usual.glb
"$digdun" generate --seed 1 --no-collision -o project/plain.glb
"$digdun" generate --seed 1 --no-glow -o project/unlit.glb
godot --import
godot_in_window --script glb.gd -- "$PWD/godot" usual plain unlit
in_window "$BLENDER" --background --factory-startup --python-exit-code 1 --python "$root/tests/engines/render.py" \
    -- "$PWD" usual plain unlit >said 2>&1 || fail "$(<said)"
keep_pictures ./*.png

for engine in godot blender; do
    for view in "$engine"-usual-*.png; do
        echo "$view: $(darkness_of "$view")% is dark, and without the glow $(darkness_of "${view/usual/unlit}")%"
        (($(darkness_of "$view") < 10)) || fail "that is too dark"
        difference=$(convert "$view" "${view/usual/plain}" -metric RMSE -compare -format '%[distortion]' info:)
        awk "BEGIN { exit $difference > 0.004 }" || fail "the collision mesh shows, by $difference"
    done
    convert "$engine"-unlit-*.png -append unlit.png
    (($(darkness_of unlit.png) >= 5)) || fail "$engine is bright without the glow, so this shows nothing"
done
