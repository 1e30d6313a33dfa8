@tool
class_name Dungeon3D
extends Node3D
## A dungeon from libdigdun, with meshes, collision, navigation and lights.
##
## The inspector has the library's options, and the editor shows the dungeon as they change. Nothing
## that it makes is saved with the scene.

## The new dungeon is in the tree. Navigation follows within a few physics frames.
signal generated
## The message names the option to change. The last dungeon stays.
signal failed(message: String)

const Options := preload("options.gd")
const Scenery := preload("scenery.gd")
const Lamps := preload("lamps.gd")

## Seeds from 2^63 on are negative here.
@export var dungeon_seed := 1:
	set(value):
		dungeon_seed = value
		_changed()
## A saved dungeon to take all settings from, units and marker rules included.
@export_file("*.digdun") var design := "":
	set(value):
		design = value
		_changed(true)
## Applied after the design, and before the options.
@export var preset := "":
	set(value):
		preset = value
		_changed(true)
## The options that were changed, as the text that a config file would have.
@export_storage var options: Dictionary[String, String] = {}:
	set(value):
		var changes_list: bool = value.get("dungeon.method") != options.get("dungeon.method")
		options = value
		_changed(changes_list)
@export var generate_on_ready := true
## How far paths keep from walls, in metres, up to 0.3 of a column. At a corner it is 0.7 of this.
@export_range(0.1, 2.0) var agent_radius := 0.6:
	set(value):
		agent_radius = value
		_changed()
## Of walls and barriers. Bodies on any layer are noticed.
@export_flags_3d_physics var collision_layer := 1
## Your own materials, by names such as "floor" and "room_wall".
@export var materials: Dictionary[String, Material] = {}:
	set(value):
		materials = value
		_changed()

## As the command prints it.
var content_hash := ""
## The width of a column in metres.
var cell_size := 0.0
## Each faces the way to go, and has the meta "team".
var starts: Array[Marker3D] = []
## Each has the meta "team".
var goals: Array[Marker3D] = []
## Each has the metas "kind", "tag", "mount", "cell" and "variant".
var markers: Array[Marker3D] = []
## Gates and shortcuts.
var gates: Array[DungeonBarrier] = []
## Doors, secret doors and one-way passages.
var doors: Array[DungeonBarrier] = []
var lifts: Array[DungeonLift] = []
## Each has a "name", which may be empty, and local "bounds".
var rooms: Array[Dictionary] = []
## What did not fit and what has no effect, or else why there is no dungeon.
var warnings := PackedStringArray()

var _level := DigdunLevel.new()
var _options := Options.new()
var _content: Node3D
var _is_preview_due := false


func _ready() -> void:
	if generate_on_ready or Engine.is_editor_hint():
		generate()


## Sets an option by its name in the library, such as "rooms.ratio_percent"; null resets it.
## One that is refused changes nothing, and is reported as a failure to generate is.
func set_option(option: String, value: Variant) -> bool:
	var changed := options.duplicate()
	changed.erase(option)
	if value != null:
		# JSON has only floats.
		changed[option] = str(value).trim_suffix(".0") if value is float else str(value)
	var problem := Options.apply(DigdunLevel.new(), design, preset, changed)
	if problem:
		_report(problem)
	else:
		options = changed
	return problem.is_empty()


## Replaces the dungeon, and everything that was added to its nodes. Returns whether it could.
func generate() -> bool:
	_is_preview_due = false
	var problem := Options.apply(_level, design, preset, options)
	if problem.is_empty():
		problem = _level.generate(dungeon_seed)
	if problem.is_empty():
		_build()
	else:
		warnings = [problem]
	update_configuration_warnings()
	if problem.is_empty():
		generated.emit()
	else:
		_report(problem)
	return problem.is_empty()


## The "cell", "room" and "ground" at a global position; -1, -1 and "" outside the dungeon.
func locate(at: Vector3) -> Dictionary:
	return _level.locate(to_local(at))


func _report(problem: String) -> void:
	if failed.has_connections() or Engine.is_editor_hint():
		failed.emit(problem)
	else:
		push_error(problem)


func _build() -> void:
	if _content:
		remove_child(_content)
		_content.queue_free()
	_content = Node3D.new()
	var record: Dictionary = _level.describe()
	content_hash = record.hash
	cell_size = record.cell_size
	warnings = record.warnings
	for material in materials:
		if material not in record.materials:
			warnings.append("materials: there is no %s" % material)
	var scenery := Scenery.new(_level, record, materials)
	var chunks := scenery.add_chunks(_content)
	_content.add_child(scenery.make_region(agent_radius))
	_content.add_child(Lamps.new(record, chunks))
	starts.assign(_add_each(record, "starts", _make_marker))
	goals.assign(_add_each(record, "goals", _make_marker))
	markers.assign(_add_each(record, "markers", _make_marker))
	gates.assign(_add_each(record, "gates", scenery.make_gate))
	doors.assign(_add_each(record, "barriers", scenery.make_door))
	lifts.assign(_add_each(record, "lifts", scenery.make_lift))
	rooms = []
	for room: Dictionary in record.rooms:
		var corner: Vector3 = room.corner
		var size: Vector3 = room.size
		rooms.append({name = room.name, bounds = AABB(corner, size)})
	for body: StaticBody3D in _content.find_children("", "StaticBody3D", false, false):
		body.collision_layer = collision_layer
	# Internal, so that duplicate() leaves it out.
	add_child(_content, false, INTERNAL_MODE_BACK)


func _add_each(record: Dictionary, list: String, make: Callable) -> Array[Node3D]:
	var nodes: Array[Node3D] = []
	for item: Dictionary in record[list]:
		nodes.append(make.call(item, nodes.size()))
		_content.add_child(nodes[-1])
	return nodes


func _make_marker(record: Dictionary, _index: int) -> Marker3D:
	var marker := Marker3D.new()
	marker.transform = Scenery.transform_of(record)
	for key: String in ["team", "kind", "tag", "mount", "cell", "variant"]:
		if record.has(key):
			marker.set_meta(key, record[key])
	return marker


# Many changes in one frame make one preview.
func _changed(changes_list := false) -> void:
	if not Engine.is_editor_hint() or not is_node_ready():
		return
	if changes_list:
		notify_property_list_changed()
	if not _is_preview_due:
		_is_preview_due = true
		generate.call_deferred()


func _get_configuration_warnings() -> PackedStringArray:
	return warnings


func _validate_property(property: Dictionary) -> void:
	if property.name == "preset":
		var names: PackedStringArray = _level.list_presets()
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(names)


func _get_property_list() -> Array[Dictionary]:
	return _options.properties(str(_get(&"dungeon/method")))


func _get(property: StringName) -> Variant:
	var option := _options.option_of(property)
	if options.has(option):
		return _options.to_value(option, options[option])
	return _property_get_revert(property)


func _set(property: StringName, value: Variant) -> bool:
	var option := _options.option_of(property)
	if option.is_empty():
		return false
	# Even a wrong text is kept, since it may be half typed. The dictionary may be shared with a duplicate.
	var changed := options.duplicate()
	changed[option] = _options.to_text(option, value)
	if _options.to_value(option, str(changed[option])) == _property_get_revert(property):
		changed.erase(option)
	options = changed
	return true


func _property_can_revert(property: StringName) -> bool:
	return not _options.option_of(property).is_empty()


func _property_get_revert(property: StringName) -> Variant:
	var option := _options.option_of(property)
	return _options.base_value(option, design, preset) if option else null
