extends SceneTree
## Prints the hash of each preset, and checks what the node hands to scripts.

var dungeon := Dungeon3D.new()


func check(holds: Variant, what: String) -> void:
	if not holds:
		push_error(what)


func _initialize() -> void:
	dungeon.generate_on_ready = false
	root.add_child(dungeon)
	await process_frame
	dungeon.dungeon_seed = -1
	for preset: String in DigdunLevel.new().list_presets():
		dungeon.preset = preset
		dungeon.generate()
		print("hash ", preset, " ", dungeon.content_hash)
	dungeon.preset = ""
	dungeon.design = "res://temple.digdun"
	dungeon.dungeon_seed = 2
	dungeon.set("gates/count", 1)
	dungeon.generate()
	print("hash design ", dungeon.content_hash)
	dungeon.design = ""
	check_properties()
	check_failure()
	check_records()
	await check_one_way()
	quit()


func check_properties() -> void:
	var level := DigdunLevel.new()
	var names: Dictionary[String, bool] = {}
	for method: String in ["excavator", "maze", "prefab", "regions", "chambers", "graph"]:
		dungeon.set("dungeon/method", method)
		for property in dungeon.get_property_list():
			names[str(property.name).replace("/", ".")] = true
		check(dungeon.get_property_list().any(func(p: Dictionary) -> bool: return p.name == "maze/width") == (method == "maze"), method)
	dungeon.options = {}
	for option: Dictionary in level.list_options():
		var property := str(option.name).replace(".", "/")
		check(names.has(option.name), "%s is no property" % property)
		dungeon.set(property, dungeon.get(property))
	check(dungeon.options.is_empty(), "defaults were kept: %s" % dungeon.options)
	dungeon.set("rooms/shapes", 6)
	dungeon.set("dig/cross_links", true)
	check(str(dungeon.options) == str({"rooms.shapes": "round, cross", "dig.cross_links": "true"}), str(dungeon.options))


func check_failure() -> void:
	var before := dungeon.content_hash
	var messages: Array[String] = []
	dungeon.failed.connect(messages.append)
	dungeon.options = {"dig.cells": "many é"}
	check(not dungeon.generate() and dungeon.content_hash == before, "a failure changed the dungeon")
	check(messages.size() == 1 and "many é" in messages[0], str(messages))


func check_records() -> void:
	dungeon.options = {"dungeon.method": "graph", "graph.ways": "porch [iron] hall + crypt / hall > well - porch", "node.porch.key": "iron"}
	check(dungeon.set_option("marker.trap.count", 2.0) and not dungeon.set_option("dig.cels", 9), "set_option")
	dungeon.set_option("dig.cells", 9)
	dungeon.position = Vector3(100, 0, 0)
	check(dungeon.generate(), str(dungeon.warnings))
	check("dig.cells" in "".join(dungeon.warnings), str(dungeon.warnings))
	var twin := dungeon.duplicate()
	check(twin.get_child_count(true) == 0, "a duplicate has the old dungeon")
	twin.free()
	var porch: int = dungeon.locate(dungeon.starts[0].global_position).room
	check(dungeon.rooms[porch].name == "porch", "the start is not in the porch")
	check(dungeon.gates[0].gate_name == "iron", "the gate has no name")
	check(dungeon.locate(dungeon.to_global(dungeon.gates[0].key_position)).room == porch, "the key is elsewhere")
	check(dungeon.markers.filter(func(m: Marker3D) -> bool: return m.get_meta("tag") == "trap").size() == 2, "traps")


func check_one_way() -> void:
	var barrier: DungeonBarrier = dungeon.doors.filter(func(d: DungeonBarrier) -> bool: return d.kind == "one_way")[0]
	var body := CharacterBody3D.new()
	body.shape_owner_add_shape(body.create_shape_owner(body), CapsuleShape3D.new())
	body.collision_layer = 2
	root.add_child(body)
	body.global_position = barrier.to_global(Vector3(0, 1.6, 2))
	for way: int in [-1, 1]:
		for frame in 50:
			await physics_frame
			body.velocity = barrier.global_basis.z * 5 * way
			body.move_and_slide()
		check(barrier.to_local(body.global_position).z < -0.4, "the one-way passage, walked along %d" % way)
