@tool
extends RefCounted
## What barriers and lifts share. Each stands on a link between two cells, and faces along its -Z.

const ALL_LAYERS := 0xFFFFFFFF


## Gives the body a box that stands on its origin, [param back] metres along its Z.
static func add_box(body: CollisionObject3D, size: Vector3, back := 0.0) -> CollisionShape3D:
	var box := BoxShape3D.new()
	box.size = size
	var collider := CollisionShape3D.new()
	collider.shape = box
	collider.position = Vector3(0, size.y / 2, back)
	body.add_child(collider)
	return collider


static func add_link(owner: Node3D, record: Dictionary) -> NavigationLink3D:
	var before: Vector3 = record.before
	var beyond: Vector3 = record.beyond
	var link := NavigationLink3D.new()
	link.start_position = before * owner.transform
	link.end_position = beyond * owner.transform
	owner.add_child(link)
	return link
