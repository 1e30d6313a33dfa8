extends SceneTree
## Photographs the game before its first gate, and checks the number of lights.

const Game := preload("res://game/game.gd")


func _initialize() -> void:
	var scene: PackedScene = load("res://game/game.tscn")
	var game: Game = scene.instantiate()
	root.size = Vector2i(800, 450)
	root.add_child(game)
	await process_frame
	game.player.global_transform = game.dungeon.gates[0].global_transform.translated_local(Vector3(0.8, 0.1, 9))
	for frame in 4:
		await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png(OS.get_cmdline_user_args()[0])
	var lamps := game.find_children("*", "OmniLight3D", true, false)
	var most := 0
	for visual: MeshInstance3D in game.dungeon.find_children("*", "MeshInstance3D", true, false):
		var bounds := visual.global_transform * visual.get_aabb()
		var reaching := lamps.filter(func(lamp: OmniLight3D) -> bool: return bounds.intersects(lamp.global_transform * lamp.get_aabb()))
		most = maxi(most, reaching.size())
	if lamps.size() < 8 or lamps.size() > 32 or most > 8:
		push_error("%d lights, and %d on one mesh" % [lamps.size(), most])
	quit()
