/* The layout of every public struct, which bindings in other languages repeat. Each size is the
 * sum of its fields, so no compiler has padded it. */
#include <digdun/digdun.h>

#define WORDS(count) ((count) * sizeof(int32_t))
#define POINTERS(count) ((count) * sizeof(void *))
#define SIZE(type, size) _Static_assert(sizeof(type) == (size), "size of " #type)
#define OFFSET(type, field, at) _Static_assert(offsetof(type, field) == (at), "offset of " #field)

_Static_assert(sizeof(int) == sizeof(int32_t), "messages print int32_t with %d");

SIZE(digdun_error, 512);
OFFSET(digdun_error, message, 96);
SIZE(digdun_allocator, WORDS(2) + POINTERS(4));
OFFSET(digdun_allocator, max_bytes, WORDS(2) + POINTERS(3));
SIZE(digdun_rect, WORDS(4));
SIZE(digdun_option_info, WORDS(8) + POINTERS(3));
OFFSET(digdun_option_info, name, WORDS(6));

SIZE(digdun_world_config, WORDS(7));
SIZE(digdun_bounds_config, WORDS(4));
SIZE(digdun_leveling_config, WORDS(6));
SIZE(digdun_dig_config, WORDS(8));
SIZE(digdun_hub_config, WORDS(3));
SIZE(digdun_excavator_config, WORDS(11));
SIZE(digdun_branch_config, WORDS(6));
SIZE(digdun_room_config, WORDS(8));
SIZE(digdun_loop_config, WORDS(8));
SIZE(digdun_route_config, WORDS(13));

SIZE(digdun_maze_config, WORDS(6));
SIZE(digdun_prefab_config, WORDS(7));
SIZE(digdun_regions_config, WORDS(15));
SIZE(digdun_chambers_config, WORDS(4));
SIZE(digdun_graph_config, WORDS(4));
SIZE(digdun_node, WORDS(8) + POINTERS(3));
OFFSET(digdun_node, name, WORDS(8));
SIZE(digdun_carve_config, WORDS(4));
SIZE(digdun_landmark_config, WORDS(6));
SIZE(digdun_gate_config, WORDS(2));
SIZE(digdun_door_config, WORDS(3));
SIZE(digdun_pool_config, WORDS(6));
SIZE(digdun_dressing_config, WORDS(10));
SIZE(digdun_marker_rule, WORDS(10) + POINTERS(2));
OFFSET(digdun_marker_rule, rooms, WORDS(10) + POINTERS(1));
SIZE(digdun_unit, WORDS(14) + POINTERS(3));
OFFSET(digdun_unit, name, WORDS(12));
OFFSET(digdun_unit, mend, WORDS(12) + POINTERS(3));

SIZE(digdun_cell, WORDS(22));
OFFSET(digdun_cell, corners, WORDS(9));
OFFSET(digdun_cell, links, WORDS(13));
OFFSET(digdun_cell, via, WORDS(17));
SIZE(digdun_region, WORDS(9));
SIZE(digdun_placement, POINTERS(1) + WORDS(14));
OFFSET(digdun_placement, group, POINTERS(1));
SIZE(digdun_door, WORDS(7));
SIZE(digdun_marker, WORDS(26));
OFFSET(digdun_marker, tag, WORDS(15));
SIZE(digdun_landmark, WORDS(17));
SIZE(digdun_barrier, WORDS(4));
SIZE(digdun_gate, WORDS(16));
OFFSET(digdun_gate, name, WORDS(5));
SIZE(digdun_travel, WORDS(7));
SIZE(digdun_body, WORDS(14));
OFFSET(digdun_body, position, WORDS(2));
OFFSET(digdun_body, lift, WORDS(10));
SIZE(digdun_room, WORDS(7));
SIZE(digdun_doorway, WORDS(3));
SIZE(digdun_start, WORDS(3));
SIZE(digdun_goal, WORDS(2));
SIZE(digdun_info, WORDS(20));
OFFSET(digdun_info, seed, WORDS(2));
OFFSET(digdun_info, area, WORDS(8));
SIZE(digdun_stats, WORDS(21));
SIZE(digdun_report, WORDS(9));
SIZE(digdun_tally, POINTERS(2) + WORDS(2));
OFFSET(digdun_tally, wanted, POINTERS(2));

SIZE(digdun_spot, WORDS(3));
SIZE(digdun_change, WORDS(10) + POINTERS(1));
OFFSET(digdun_change, name, WORDS(10));
SIZE(digdun_map, WORDS(6) + POINTERS(2));
OFFSET(digdun_map, rows, WORDS(6));

SIZE(digdun_mesh_config, WORDS(5));
SIZE(digdun_chunk, WORDS(18));
SIZE(digdun_surface, WORDS(5));
SIZE(digdun_mesh, WORDS(4) + POINTERS(5));
OFFSET(digdun_mesh, positions, WORDS(4));
SIZE(digdun_piece, WORDS(12));
OFFSET(digdun_piece, kind, WORDS(8));
