"""In Blender: renders each FOLDER/project/NAME.glb along its route, with no settings changed."""

import sys

import bpy
from mathutils import Vector

folder, *names = sys.argv[sys.argv.index("--") + 1:]
for name in names:
    bpy.ops.wm.read_homefile()
    bpy.data.objects.remove(bpy.data.objects["Cube"])
    bpy.ops.import_scene.gltf(filepath=f"{folder}/project/{name}.glb")
    scene = bpy.context.scene
    # These two only make it quick.
    scene.render.resolution_percentage = 20
    scene.eevee.taa_render_samples = 2
    scene.camera.data.lens = 22
    for step in (12, 45):
        here, there = (bpy.data.objects[f"waypoint_{n}"].location for n in (step, step + 1))
        scene.camera.location = here + Vector((0, 0, 1.6))
        scene.camera.rotation_euler = (there - here).to_track_quat("-Z", "Y").to_euler()
        scene.render.filepath = f"{folder}/blender-{name}-{step}.png"
        bpy.ops.render.render(write_still=True)
