@tool
extends RefCounted
## Makes the nodes of one dungeon from its records.

const TEXTURE_SIZE := 256
## Light that surfaces give of their own, so that no passage is black.
const GLOW := Color(0.45, 0.45, 0.45)

## By theme and material. Painting one takes longer than generating a dungeon.
static var _painted: Dictionary[Vector2i, Material] = {}

var _level: DigdunLevel
var _theme: int
var _cell_size: float
var _chunk_count: int
var _materials: Dictionary[String, Material]


func _init(level: DigdunLevel, record: Dictionary, materials: Dictionary[String, Material]) -> void:
	_level = level
	_theme = record.theme
	_cell_size = record.cell_size
	_chunk_count = record.chunk_count
	_materials = materials


## At a record's position, with its -Z the way that it faces.
static func transform_of(record: Dictionary) -> Transform3D:
	var facing: int = record.facing
	var origin: Vector3 = record.position
	return Transform3D(Basis(Vector3.UP, -facing * PI / 2), origin)


## Returns the bounds of each.
func add_chunks(parent: Node3D) -> Array[AABB]:
	var bounds: Array[AABB] = []
	var body := StaticBody3D.new()
	for chunk in _chunk_count:
		var surfaces: Array = _level.build_surfaces(chunk)
		var faces: PackedVector3Array = _level.build_faces(chunk)
		var visual := _make_visual(surfaces)
		parent.add_child(visual)
		bounds.append(visual.mesh.get_aabb())
		if faces:
			var shape := ConcavePolygonShape3D.new()
			shape.set_faces(faces)
			body.shape_owner_add_shape(body.create_shape_owner(body), shape)
	parent.add_child(body)
	return bounds


func make_region(agent_radius: float) -> NavigationRegion3D:
	var polygons: Dictionary = _level.build_navigation(agent_radius)
	var mesh := NavigationMesh.new()
	mesh.vertices = polygons.corners
	var first := 0
	for size: int in polygons.sizes:
		mesh.add_polygon(range(first, first + size))
		first += size
	var region := NavigationRegion3D.new()
	region.navigation_mesh = mesh
	# Its edges meet exactly, and joining those that are merely near takes quadratic time.
	region.use_edge_connections = false
	return region


func make_gate(record: Dictionary, _index: int) -> DungeonBarrier:
	var gate := DungeonBarrier.new()
	gate.build(record, _cell_size)
	return gate


func make_door(record: Dictionary, index: int) -> DungeonBarrier:
	var door := make_gate(record, index)
	var leaf: Dictionary = _level.build_leaf(index)
	var surfaces: Array = leaf.surfaces
	var origin: Vector3 = leaf.origin
	if surfaces:
		door.hang(_make_visual(surfaces), origin)
	return door


func make_lift(record: Dictionary, _index: int) -> DungeonLift:
	var lift := DungeonLift.new()
	lift.build(record, _cell_size)
	return lift


func _make_visual(surfaces: Array) -> MeshInstance3D:
	var mesh := ArrayMesh.new()
	for surface: Dictionary in surfaces:
		var arrays := []
		arrays.resize(Mesh.ARRAY_MAX)
		arrays[Mesh.ARRAY_VERTEX] = surface.positions
		arrays[Mesh.ARRAY_NORMAL] = surface.normals
		arrays[Mesh.ARRAY_TEX_UV] = surface.uvs
		arrays[Mesh.ARRAY_INDEX] = surface.indices
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
		mesh.surface_set_material(mesh.get_surface_count() - 1, _material_of(surface))
	var visual := MeshInstance3D.new()
	visual.mesh = mesh
	return visual


func _material_of(surface: Dictionary) -> Material:
	var name: String = surface.name
	var number: int = surface.material
	var key := Vector2i(_theme, number)
	if _materials.has(name):
		return _materials[name]
	if not _painted.has(key):
		var pixels: PackedByteArray = _level.paint_texture(_theme, number, TEXTURE_SIZE)
		var image := Image.create_from_data(TEXTURE_SIZE, TEXTURE_SIZE, false, Image.FORMAT_RGBA8, pixels)
		image.generate_mipmaps()
		var material := StandardMaterial3D.new()
		material.albedo_texture = ImageTexture.create_from_image(image)
		material.texture_filter = BaseMaterial3D.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS_ANISOTROPIC
		material.roughness = 0.15 if name in ["water", "shallows", "deep"] else 0.9
		material.emission_enabled = true
		material.emission_texture = material.albedo_texture
		material.emission_operator = BaseMaterial3D.EMISSION_OP_MULTIPLY
		material.emission = Color.WHITE if name == "lava" else GLOW
		_painted[key] = material
	return _painted[key]
