extends SceneTree
## Plays the game by holding its key and turning where a NavigationAgent3D says.

const Game := preload("res://game/game.gd")
const CASES: Array[Array] = [
	["quest", {"doors.percent": "60"}],
	["tower", {"gates.count": "2"}],
	["rogue", {"dressing.props_percent": "100"}],
	["stronghold", {}],
	["caverns", {}],
	["descent", {"leveling.slope": "stairs", "leveling.lift": "rope", "leveling.max_slope_rise": "0"}],
]

var game: Game
var agent := NavigationAgent3D.new()


func _initialize() -> void:
	var scene: PackedScene = load("res://game/game.tscn")
	game = scene.instantiate()
	root.add_child(game)
	await process_frame
	agent.path_desired_distance = 0.5
	game.player.add_child(agent)
	for case in CASES:
		game.dungeon.preset = case[0]
		var options: Dictionary = case[1]
		game.dungeon.options.assign(options)
		game.dungeon.generate()
		var seconds := await play_floor()
		print("walked %s, with %d gates and %d lifts, in %d s" % [case[0], game.dungeon.gates.size(), game.dungeon.lifts.size(), seconds])
		if seconds < 0:
			push_error("stuck at %s" % game.player.position)
	quit()


func reaches(target: Vector3) -> bool:
	var path := NavigationServer3D.map_get_path(agent.get_navigation_map(), game.player.position, target, true)
	return path.size() > 0 and path[-1].distance_to(target) < 1.5


## The game opens a gate for whoever walks up with its key, so each is sought after its key.
func next_errand(visited: Array[Vector3]) -> Vector3:
	var errands: Array[Vector3] = [game.dungeon.goals[0].position]
	for gate in game.dungeon.gates:
		if not gate.is_open and gate.kind == "gate":
			errands.append(gate.to_global(Vector3.BACK * 0.3) if gate.key_position in visited else gate.key_position)
	for gate in game.dungeon.gates:
		if not gate.is_open and gate.kind == "shortcut":
			errands.append(gate.to_global(Vector3.BACK * 0.3))
	for errand in errands:
		if errand not in visited and reaches(errand):
			return errand
	return Vector3.INF


## Returns the seconds of game time, or -1.
func play_floor() -> float:
	var number := game.floor_number
	var visited: Array[Vector3] = []
	var frames := 0
	while game.floor_number == number:
		for frame in 30:
			OS.delay_msec(10) # The navigation map is built on another thread.
			await physics_frame
		visited.append(next_errand(visited))
		if not visited[-1].is_finite():
			return -1
		agent.target_position = visited[-1]
		Input.action_press("move_forward")
		while game.floor_number == number and game.player.position.distance_to(visited[-1]) > 0.9:
			var ahead := agent.get_next_path_position() - game.player.position
			game.player.rotation.y = atan2(-ahead.x, -ahead.z)
			await physics_frame
			frames += 1
			if frames > 60 * 600:
				return -1
		Input.action_release("move_forward")
	await process_frame
	return frames / 60.0
