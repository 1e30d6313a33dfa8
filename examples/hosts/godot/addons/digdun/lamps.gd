@tool
extends Node3D
## Lights those of a dungeon's lights that are nearest the camera, as many as the renderer draws.

const ENERGY := 5.0
## Forward+ takes hundreds on any mesh. The other renderers take what the project's settings say.
const CLUSTERED_LIMIT := 128

var _lights: Array[Dictionary] = []
var _places := PackedVector3Array()
var _chunks: Array[AABB]
var _cell_size: float
## By light, the chunks that it reaches, once that has been needed.
var _reached: Dictionary[int, PackedInt32Array] = {}
var _lit: Dictionary[int, OmniLight3D] = {}
var _chosen_at := Vector3.INF


func _init(record: Dictionary, chunks: Array[AABB]) -> void:
	_chunks = chunks
	_cell_size = record.cell_size
	for marker: Dictionary in record.markers:
		if marker.kind == "light":
			var place: Vector3 = marker.position
			_lights.append(marker)
			_places.append(place)


func _process(_delta: float) -> void:
	var camera := _camera()
	var eye := to_local(camera.global_position) if camera else Vector3.ZERO
	if eye.distance_to(_chosen_at) > _cell_size / 2:
		_chosen_at = eye
		_light(_choose(eye))


func _camera() -> Camera3D:
	if not Engine.is_editor_hint():
		return get_viewport().get_camera_3d()
	# By name, since an exported game lacks the class.
	var viewport: Viewport = Engine.get_singleton("EditorInterface").call("get_editor_viewport_3d")
	return viewport.get_camera_3d()


func _choose(eye: Vector3) -> Array[int]:
	var most := CLUSTERED_LIMIT
	var most_on_a_mesh := CLUSTERED_LIMIT
	if RenderingServer.get_current_rendering_method() != "forward_plus":
		# One of each is left for the game's own, such as the player's torch.
		most = ProjectSettings.get_setting("rendering/limits/opengl/max_renderable_lights") - 1
		most_on_a_mesh = ProjectSettings.get_setting("rendering/limits/opengl/max_lights_per_object") - 1
	var by_distance := PackedVector2Array()
	for index in _places.size():
		by_distance.append(Vector2(eye.distance_squared_to(_places[index]), index))
	by_distance.sort()
	var chosen: Array[int] = []
	var loads := PackedInt32Array()
	loads.resize(_chunks.size())
	for candidate in by_distance.slice(0, 2 * most):
		var fits := chosen.size() < most
		for chunk in _chunks_of(int(candidate.y)):
			fits = fits and loads[chunk] < most_on_a_mesh
		if fits:
			chosen.append(int(candidate.y))
			for chunk in _chunks_of(chosen[-1]):
				loads[chunk] += 1
	return chosen


func _chunks_of(index: int) -> PackedInt32Array:
	if not _reached.has(index):
		var reach: float = _lights[index].range
		var box := AABB(_places[index], Vector3.ZERO).grow(reach)
		_reached[index] = PackedInt32Array()
		for chunk in _chunks.size():
			if _chunks[chunk].intersects(box):
				_reached[index].append(chunk)
	return _reached[index]


func _light(chosen: Array[int]) -> void:
	for index: int in _lit.keys():
		if index not in chosen:
			_lit[index].free()
			_lit.erase(index)
	for index in chosen:
		if not _lit.has(index):
			var color: int = _lights[index].color
			var lamp := OmniLight3D.new()
			lamp.position = _places[index]
			lamp.omni_range = _lights[index].range
			lamp.light_color = Color.hex(color << 8 | 255)
			lamp.light_energy = ENERGY * _cell_size / 5
			add_child(lamp)
			_lit[index] = lamp
