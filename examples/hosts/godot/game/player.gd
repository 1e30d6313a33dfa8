extends CharacterBody3D
## A first-person capsule, 1.75 m tall, with its origin at its feet.

const WALK_SPEED := 6.0
const CLIMB_SPEED := 3.0
const RADIANS_PER_PIXEL := 0.003
const KEYS: Dictionary[StringName, Array] = {
	move_forward = [KEY_W, KEY_UP], move_back = [KEY_S, KEY_DOWN],
	move_left = [KEY_A, KEY_LEFT], move_right = [KEY_D, KEY_RIGHT],
}

@onready var _camera: Camera3D = $Camera
@onready var _reach: Area3D = $Reach


# Here, so that the script works in any project. One's own input map comes first.
func _init() -> void:
	for action in KEYS:
		if not InputMap.has_action(action):
			InputMap.add_action(action)
			for code: Key in KEYS[action]:
				var key := InputEventKey.new()
				key.physical_keycode = code
				InputMap.action_add_event(action, key)


func _unhandled_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	if motion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		rotate_y(-motion.relative.x * RADIANS_PER_PIXEL)
		_camera.rotation.x = clampf(_camera.rotation.x - motion.relative.y * RADIANS_PER_PIXEL, -1.5, 1.5)
	elif event is InputEventMouseButton:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif event.is_action_pressed("ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE


func _physics_process(delta: float) -> void:
	var lean := Input.get_vector("move_left", "move_right", "move_forward", "move_back")
	var heading := basis * Vector3(lean.x, 0, lean.y)
	var rise := CLIMB_SPEED if _climbs(heading) else velocity.y + get_gravity().y * delta
	velocity = heading * WALK_SPEED + Vector3.UP * rise
	move_and_slide()


# Walking against the wall of a lift climbs it.
func _climbs(heading: Vector3) -> bool:
	for area in _reach.get_overlapping_areas():
		if area is DungeonLift and heading.dot(-area.global_basis.z) > 0.5:
			return true
	return false
