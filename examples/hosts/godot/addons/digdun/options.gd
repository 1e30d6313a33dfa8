@tool
extends RefCounted
## The library's table of options as properties: "rooms.min_size" is "rooms/min_size".

# As digdun_option_type.
enum Kind { INTEGER, PERCENT, SWITCH, KEYWORD, RECTANGLES, SET, COLUMN, TEXT }

var _base := DigdunLevel.new()
var _base_source: Array[String] = ["", ""]
var _table: Dictionary[String, Dictionary] = {}


func _init() -> void:
	for option: Dictionary in _base.list_options():
		_table[option.name] = option


## Returns why the settings are refused, or "".
static func apply(level: DigdunLevel, design: String, preset: String, options: Dictionary) -> String:
	var problem: String = level.reset_settings()
	if design:
		if not FileAccess.file_exists(design):
			return "design: there is no file %s; an export must include *.digdun" % design
		problem = level.load_design(FileAccess.get_file_as_bytes(design))
	if preset and not problem:
		problem = level.apply_preset(preset)
	for option: String in options:
		if not problem:
			problem = level.set_option(option, options[option])
	return problem


## Empty for any other property.
func option_of(property: String) -> String:
	var option := property.replace("/", ".")
	return option if _table.has(option) else ""


## Those that bear on a method.
func properties(method: String) -> Array[Dictionary]:
	var bit := 1 << maxi(_keywords("dungeon.method").find(method), 0)
	var list: Array[Dictionary] = []
	for option: String in _table:
		var methods: int = _table[option].methods
		if methods & bit:
			var property := {name = option.replace(".", "/"), usage = PROPERTY_USAGE_EDITOR}
			list.append(property.merged(_editor_of(option)))
	return list


## What an option is before any change.
func base_value(option: String, design: String, preset: String) -> Variant:
	if _base_source != [design, preset]:
		_base_source = [design, preset]
		apply(_base, design, preset, {})
	return to_value(option, str(_base.get_option(option)))


func to_value(option: String, text: String) -> Variant:
	match _table[option].type:
		Kind.INTEGER, Kind.PERCENT:
			return text.to_int()
		Kind.SWITCH:
			return text in ["on", "true", "yes", "1"]
		Kind.SET:
			var bits := 0
			for word in text.split(",", false):
				var bit := _keywords(option).find(word.strip_edges())
				bits |= 1 << bit if bit >= 0 else 0
			return bits
	return text


func to_text(option: String, value: Variant) -> String:
	if _table[option].type != Kind.SET or value is not int:
		return str(value) if str(value) else "none"
	var bits: int = value
	var words := PackedStringArray()
	for bit in _keywords(option).size():
		if bits >> bit & 1:
			words.append(_keywords(option)[bit])
	return ", ".join(words)


func _keywords(option: String) -> PackedStringArray:
	return str(_table[option].keywords).split("|")


func _editor_of(option: String) -> Dictionary:
	var info := _table[option]
	var choices := ",".join(_keywords(option))
	match info.type:
		Kind.INTEGER, Kind.PERCENT:
			# A slider over millions would jump to a size that takes minutes to show.
			var slider := ",hide_slider" if info.maximum > 1000 else ""
			var limits := "%d,%d,%d%s" % [info.minimum, info.maximum, info.step, slider]
			return {type = TYPE_INT, hint = PROPERTY_HINT_RANGE, hint_string = limits}
		Kind.SWITCH:
			return {type = TYPE_BOOL}
		Kind.KEYWORD:
			return {type = TYPE_STRING, hint = PROPERTY_HINT_ENUM, hint_string = choices}
		Kind.SET:
			return {type = TYPE_INT, hint = PROPERTY_HINT_FLAGS, hint_string = choices}
		Kind.TEXT:
			return {type = TYPE_STRING, hint = PROPERTY_HINT_MULTILINE_TEXT}
	return {type = TYPE_STRING}
