@tool
extends EditorPlugin
## Changes an option as the inspector would, photographs the editor and saves the scene.


func _ready() -> void:
	while not EditorInterface.get_edited_scene_root():
		await get_tree().process_frame
	var dungeon: Dungeon3D = EditorInterface.get_edited_scene_root().get_node("Dungeon")
	EditorInterface.set_main_screen_editor("3D")
	EditorInterface.inspect_object(dungeon)
	dungeon.set("graph/rooms", 11)
	for frame in 8:
		EditorInterface.get_editor_viewport_3d().get_camera_3d().look_at_from_position(Vector3(60, 150, 170), Vector3(60, 0, 40))
		RenderingServer.force_draw()
		await get_tree().process_frame
	print("preview ", dungeon.content_hash)
	get_viewport().get_texture().get_image().save_png(OS.get_cmdline_user_args()[0])
	EditorInterface.save_scene()
	get_tree().quit()
