extends SceneTree
## Renders imported levels along their routes. The arguments are a prefix and their names.


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	var camera := Camera3D.new()
	root.size = Vector2i(480, 270)
	root.add_child(camera)
	for name in arguments.slice(1):
		var scene: PackedScene = load("res://%s.glb" % name)
		var level := scene.instantiate()
		root.add_child(level)
		await process_frame
		for step: int in [12, 45]:
			var here: Node3D = level.find_child("waypoint_%d" % step)
			var there: Node3D = level.find_child("waypoint_%d" % (step + 1))
			camera.look_at_from_position(here.global_position + Vector3.UP * 1.6, there.global_position + Vector3.UP * 1.6)
			await process_frame
			await RenderingServer.frame_post_draw
			root.get_texture().get_image().save_png("%s-%s-%d.png" % [arguments[0], name, step])
		level.free()
	quit()
