@tool
class_name DungeonBarrier
extends StaticBody3D
## A gate, shortcut, door, secret door or one-way passage. The game decides when it opens.
##
## Paths lead through doors, and through the others once they are open. A one-way passage lets
## bodies through along its -Z by itself. Gates have no model, so add one as a child.

## A body has come up to it. [param from_before] is the start's side, which opens a shortcut.
signal reached(body: PhysicsBody3D, from_before: bool)

const Crossing := preload("crossing.gd")
const Scenery := preload("scenery.gd")
const THICKNESS := 0.2
const OPENING_SECONDS := 0.4

## "gate", "shortcut", "door", "secret" or "one_way".
var kind := ""
## Of a gate, as its graph names it. May be empty.
var gate_name := ""
## Gates with the same number share a key. It is -1 for any other barrier.
var key := -1
## Where the key lies, in the dungeon's space.
var key_position := Vector3.ZERO
## Of the opening, in metres.
var size := Vector2.ZERO
var is_open := false

var _collider: CollisionShape3D
var _link: NavigationLink3D
var _leaf: Node3D


func build(record: Dictionary, cell_size: float) -> void:
	var height: float = record.height
	transform = Scenery.transform_of(record)
	size = Vector2(cell_size, height)
	kind = record.kind
	gate_name = record.get("name", "")
	if kind == "gate":
		key = record.key
		key_position = record.key_position
	_collider = Crossing.add_box(self, Vector3(size.x, size.y, THICKNESS))
	if kind != "door":
		_link = Crossing.add_link(self, record)
		_link.enabled = kind == "one_way"
		_link.bidirectional = kind != "one_way"
	# Each ends in the middle of the collider, so that it cannot be touched from the other side.
	for side: int in [1, -1]:
		var approach := Area3D.new()
		approach.collision_layer = 0
		approach.collision_mask = Crossing.ALL_LAYERS
		Crossing.add_box(approach, Vector3(0.9 * size.x, size.y, 0.2 * cell_size), 0.1 * cell_size * side)
		approach.body_entered.connect(_on_entered.bind(side > 0))
		if kind == "one_way" and side > 0:
			approach.body_exited.connect(_on_exited)
		add_child(approach)


## [param origin] is in the dungeon's space.
func hang(leaf: Node3D, origin: Vector3) -> void:
	_leaf = leaf
	leaf.position = origin * transform
	add_child(leaf)


func open() -> void:
	_set_open(true)


func close() -> void:
	_set_open(false)


func _set_open(opens: bool) -> void:
	if kind == "one_way" or opens == is_open:
		return
	is_open = opens
	_collider.set_deferred("disabled", opens)
	if _link:
		_link.enabled = opens
	if kind == "door":
		create_tween().tween_property(_leaf, "rotation:y", PI / 2 if opens else 0.0, OPENING_SECONDS)
	elif kind == "secret":
		_leaf.visible = not opens


func _on_entered(node: Node3D, from_before: bool) -> void:
	var body := node as PhysicsBody3D
	if not body or body is StaticBody3D:
		return
	if kind == "one_way" and from_before:
		body.add_collision_exception_with(self)
	reached.emit(body, from_before)


func _on_exited(node: Node3D) -> void:
	var body := node as PhysicsBody3D
	if body and body is not StaticBody3D:
		body.remove_collision_exception_with(self)
