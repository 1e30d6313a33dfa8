extends SceneTree
## Loads every script, which prints its errors.


func _initialize() -> void:
	for folder: String in ["res://addons/digdun", "res://game", "res://checks"]:
		for file in DirAccess.get_files_at(folder):
			if file.ends_with(".gd"):
				load(folder.path_join(file))
	quit()
