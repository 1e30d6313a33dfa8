extends Node3D
## Find the keys, open the gates, and reach the green light, which leads to the next floor.

const KEY_COLORS: Array[Color] = [Color.DODGER_BLUE, Color.GOLD, Color.HOT_PINK, Color.ORANGE_RED]

var floor_number := 1

@onready var dungeon: Dungeon3D = $Dungeon
@onready var player: CharacterBody3D = $Player
@onready var _status: Label = $Status

## By key, whether it has been found.
var _keys: Dictionary[int, bool] = {}


func _ready() -> void:
	dungeon.generated.connect(_furnish)
	dungeon.failed.connect(_stop)
	dungeon.generate()


func _physics_process(_delta: float) -> void:
	var place := dungeon.locate(player.global_position)
	var room: String = dungeon.rooms[place.room].name if place.room >= 0 else ""
	var found := _keys.values().count(true)
	_status.text = "Floor %d    Keys %d of %d    %s" % [floor_number, found, _keys.size(), room]
	if place.ground == "lava":
		player.global_transform = dungeon.starts[0].global_transform


func _stop(message: String) -> void:
	set_physics_process(false)
	_status.text = message


func _furnish() -> void:
	_keys.clear()
	player.global_transform = dungeon.starts[0].global_transform
	player.velocity = Vector3.ZERO
	_add_pickup(dungeon.goals[0], dungeon.goals[0].global_position, Color.GREEN, _descend)
	for gate in dungeon.gates:
		if gate.kind == "gate" and not _keys.has(gate.key):
			_keys[gate.key] = false
			var found := func() -> void: _keys[gate.key] = true
			_add_pickup(gate, dungeon.to_global(gate.key_position), _color_of(gate), found)
		_add_bars(gate)
	for barrier in dungeon.gates + dungeon.doors:
		barrier.reached.connect(_try_barrier.bind(barrier))


func _descend() -> void:
	floor_number += 1
	dungeon.dungeon_seed += 1
	# Not now, since physics is in the middle of a step.
	dungeon.generate.call_deferred()


func _try_barrier(_body: PhysicsBody3D, from_before: bool, barrier: DungeonBarrier) -> void:
	if (barrier.kind == "gate" and not _keys[barrier.key]) or (barrier.kind == "shortcut" and not from_before):
		return
	barrier.open()
	if barrier in dungeon.gates:
		barrier.hide()


func _color_of(gate: DungeonBarrier) -> Color:
	return KEY_COLORS[_keys.keys().find(gate.key) % KEY_COLORS.size()] if gate.key >= 0 else Color.SADDLE_BROWN


func _add_bars(gate: DungeonBarrier) -> void:
	var bar := BoxMesh.new()
	bar.size = Vector3(0.12, gate.size.y, 0.12)
	for index in 9:
		_add_shape(gate, bar, _color_of(gate)).position = Vector3((index - 4) * gate.size.x / 9, gate.size.y / 2, 0)


func _add_pickup(parent: Node3D, at: Vector3, color: Color, take: Callable) -> void:
	var ball := SphereShape3D.new()
	ball.radius = 0.3 * dungeon.cell_size
	var pickup := Area3D.new()
	pickup.shape_owner_add_shape(pickup.create_shape_owner(pickup), ball)
	# Beside the parent and not under it, so that it shows when an open gate is hidden.
	parent.add_sibling(pickup)
	pickup.global_position = at + Vector3.UP
	_add_shape(pickup, SphereMesh.new(), color).scale *= 0.6
	pickup.body_entered.connect(func(body: Node3D) -> void:
		if body == player:
			take.call()
			pickup.queue_free())


func _add_shape(parent: Node3D, mesh: Mesh, color: Color) -> MeshInstance3D:
	var paint := StandardMaterial3D.new()
	paint.albedo_color = color
	paint.emission_enabled = true
	paint.emission = color * 0.6
	var shape := MeshInstance3D.new()
	shape.mesh = mesh
	shape.material_override = paint
	parent.add_child(shape)
	return shape
