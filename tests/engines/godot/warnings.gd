extends SceneTree
## Prints the settings that make an error of each warning that is on.


func _initialize() -> void:
	for property in ProjectSettings.get_property_list():
		var setting: String = property.name
		if setting.begins_with("debug/gdscript/warnings/") and is_same(ProjectSettings.get_setting(setting), 1):
			print(setting.trim_prefix("debug/"), "=2")
	quit()
