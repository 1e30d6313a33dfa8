extends SceneTree
## Generates one dungeon 100 times, and compares what the engine and the process then hold.


func holdings() -> Array[int]:
	var status := FileAccess.open("/proc/self/statm", FileAccess.READ)
	return [int(Performance.get_monitor(Performance.OBJECT_COUNT)), OS.get_static_memory_usage(), 4096 * status.get_line().split(" ")[1].to_int()]


func _initialize() -> void:
	var dungeon := Dungeon3D.new()
	dungeon.preset = "quest"
	root.add_child(dungeon)
	var marks: Array[Array] = []
	for times: int in [20, 20, 100]:
		for time in times:
			dungeon.generate()
			for frame in 3:
				await physics_frame
		for frame in 30:
			OS.delay_msec(10)
			await physics_frame
		marks.append(holdings())
	var growth: Array[int] = []
	for index in 3:
		growth.append(marks[2][index] - marks[1][index])
	print("after 100 more dungeons: %d objects, %d bytes in Godot, %d bytes resident" % growth)
	# One dungeon is hundreds of objects, and its C half alone 100 KB.
	if growth[0] != 0 or growth[1] > 100000 or growth[2] > 6000000:
		push_error("something leaks")
	quit()
