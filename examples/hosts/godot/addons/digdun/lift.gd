@tool
class_name DungeonLift
extends Area3D
## The space in front of a ladder, rope or elevator, from its foot to just over its ledge.
##
## Its wall is along its -Z. Paths lead up and down it, and the game does the climbing.

const Crossing := preload("crossing.gd")
const Scenery := preload("scenery.gd")

## "ladder", "rope" or "elevator".
var kind := ""
## Metres from its foot to its ledge.
var height := 0.0


func build(record: Dictionary, cell_size: float) -> void:
	var ledge: Vector3 = record.beyond
	transform = Scenery.transform_of(record)
	collision_mask = Crossing.ALL_LAYERS
	kind = record.kind
	height = ledge.y - position.y
	Crossing.add_box(self, Vector3(0.9 * cell_size, height + 0.3, 0.2 * cell_size), 0.1 * cell_size)
	Crossing.add_link(self, record)
