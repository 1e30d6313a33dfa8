/* The scene's tree: a root, under it a group for each kind of thing, and under those the things.
 * Platforms and then leaves, which lie under their lifts and barriers, are numbered straight after
 * the root. */
#include "nodes.h"

#include "../keys.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static json_t *with_position(json_t *node, const double *position) {
    return ddio_with_member(node, "translation",
                            json_pack("[fff]", position[0], position[1], position[2]));
}

/* Turns the node's -Z, along which cameras look, to a side. */
static json_t *with_facing(json_t *node, int32_t side) {
    static const double halves[4][2] = {{0, 1},
                                        {-0.7071067811865476, 0.7071067811865476},
                                        {1, 0},
                                        {0.7071067811865476, 0.7071067811865476}};
    return ddio_with_member(node, "rotation",
                            json_pack("[ifif]", 0, halves[side][0], 0, halves[side][1]));
}

/* A node named by its kind and number, which also go in its extras. */
static json_t *thing(const char *kind, int32_t index, const double *position, int32_t facing,
                     json_t *details) {
    json_t *extras = json_pack("{ss si}", "kind", kind, "index", index);
    if (facing != DIGDUN_NONE) {
        extras = ddio_with_member(extras, "facing", json_string(ddio_side_name(facing)));
    }
    if (json_object_update(extras, details) != 0) {
        json_decref(extras);
        extras = NULL;
    }
    json_decref(details);
    json_t *node =
        json_pack("{so so}", "name", json_sprintf("%s_%d", kind, index), "extras", extras);
    node = with_position(node, position);
    return facing == DIGDUN_NONE ? node : with_facing(node, facing);
}

static json_t *thing_in_cell(const ddio_file_layout *layout, const char *kind, int32_t index,
                             int32_t cell, int32_t facing, json_t *details) {
    double middle[3] = {0};
    digdun_cell_middle(layout->dungeon, cell, middle);
    return thing(kind, index, middle, facing,
                 ddio_with_member(details, "cell", json_integer(cell)));
}

static json_t *part_node(const ddio_file_layout *layout, int32_t kind, int32_t index) {
    int32_t number = ddio_part_at(layout, kind, index)->number;
    /* Godot replaces a mesh whose name ends like this with a static body. */
    json_t *name = kind == DIGDUN_MESH_VISIBLE ? json_sprintf("chunk_%d", number)
                                               : json_sprintf("collision_%d-colonly", number);
    json_t *node = json_pack("{so si s{ss si}}", "name", name, "mesh",
                             ddio_first_mesh(layout, kind) + index, "extras", "kind",
                             kind == DIGDUN_MESH_VISIBLE ? "chunk" : "collision", "index", number);
    digdun_chunk chunk = {0};
    digdun_copy_chunks(layout->mesher, number, 1, &chunk, sizeof chunk);
    return layout->local ? with_position(node, chunk.origin) : node;
}

static json_t *chunk_node(const ddio_file_layout *layout, int32_t index) {
    return part_node(layout, DIGDUN_MESH_VISIBLE, index);
}

static json_t *collision_node(const ddio_file_layout *layout, int32_t index) {
    return part_node(layout, DIGDUN_MESH_COLLISION, index);
}

static json_t *start_node(const ddio_file_layout *layout, int32_t index) {
    digdun_start start = ddio_start(layout->dungeon, index);
    return thing_in_cell(layout, "start", index, start.cell, start.facing,
                         json_pack("{si}", "team", start.team));
}

static json_t *goal_node(const ddio_file_layout *layout, int32_t index) {
    digdun_goal goal = ddio_goal(layout->dungeon, index);
    return thing_in_cell(layout, "goal", index, goal.cell, DIGDUN_NONE,
                         json_pack("{si}", "team", goal.team));
}

static void find_sill(const ddio_file_layout *layout, int32_t cell, int32_t side, double *sill) {
    digdun_cell_middle(layout->dungeon, cell, sill);
    sill[0] += ddio_side_x(side) * layout->info.cell_mm / 2000.0;
    sill[2] += ddio_side_z(side) * layout->info.cell_mm / 2000.0;
    digdun_ground_height(layout->dungeon, cell, sill[0], sill[2], &sill[1]);
}

static json_t *gate_node(const ddio_file_layout *layout, int32_t index) {
    digdun_gate gate = ddio_gate(layout->dungeon, index);
    double sill[3] = {0};
    find_sill(layout, gate.from, gate.side, sill);
    json_t *details = json_pack("{si si si}", "from", gate.from, "to", gate.to, "key", gate.key);
    if (gate.kind != DIGDUN_GATE_KEY) {
        details = ddio_with_member(details, "type", json_string(ddio_gate_kind_name(gate.kind)));
    }
    if (gate.name[0] != '\0') {
        details = ddio_with_member(details, "name", json_string(gate.name));
    }
    return thing("gate", index, sill, gate.side, details);
}

static json_t *key_node(const ddio_file_layout *layout, int32_t index) {
    ddio_opened opened = ddio_opened_by(layout->dungeon, index);
    json_t *details = json_object();
    if (opened.count > 1) {
        json_t *gates = json_array();
        for (int32_t i = 0; i < opened.count; i++) {
            gates = ddio_with_item(gates, json_integer(opened.gates[i]));
        }
        details = ddio_with_member(details, "gates", gates);
    }
    return thing_in_cell(layout, "key", index, ddio_gate(layout->dungeon, index).key, DIGDUN_NONE,
                         details);
}

static bool is_named_room(const digdun_dungeon *dungeon, int32_t index) {
    return *digdun_room_name(dungeon, index) != '\0';
}

/* The middle of a crooked room's bounding box may be rock. */
static int32_t middle_cell_of(const digdun_dungeon *dungeon, digdun_room room) {
    int32_t nearest = room.first_cell;
    int32_t least = INT32_MAX;
    for (int32_t i = room.first_cell; i < room.first_cell + room.cell_count; i++) {
        digdun_cell cell = ddio_cell(dungeon, i);
        int32_t distance = abs(2 * (cell.x - room.area.x) + 1 - room.area.width) +
                           abs(2 * (cell.z - room.area.z) + 1 - room.area.depth);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static json_t *room_node(const ddio_file_layout *layout, int32_t index) {
    int32_t cell = middle_cell_of(layout->dungeon, ddio_room(layout->dungeon, index));
    return thing_in_cell(layout, "room", index, cell, DIGDUN_NONE,
                         json_pack("{ss}", "name", digdun_room_name(layout->dungeon, index)));
}

static json_t *lift_node(const ddio_file_layout *layout, int32_t index) {
    const digdun_piece *lift = (const digdun_piece *)layout->lifts.items + index;
    digdun_cell cell = ddio_cell(layout->dungeon, lift->cell);
    int32_t wall = (lift->facing + 2) & 3;
    const char *via = ddio_via_name(cell.via[wall]);
    json_t *node = thing("lift", index, lift->position, lift->facing,
                         json_pack("{ss si si sf}", "via", via, "from", lift->cell, "to",
                                   cell.links[wall], "height", lift->height));
    return layout->has_platform ? ddio_with_member(node, "children", json_pack("[i]", 1 + index))
                                : node;
}

static int32_t chunk_count(const ddio_file_layout *layout) {
    return layout->parts[DIGDUN_MESH_VISIBLE].count - layout->has_platform - layout->leaf_count;
}

static int32_t platform_count(const ddio_file_layout *layout) {
    return layout->has_platform ? layout->lifts.count : 0;
}

static json_t *platform_node(const ddio_file_layout *layout, int32_t index) {
    return json_pack("{so si s{ss si}}", "name", json_sprintf("platform_%d", index), "mesh",
                     chunk_count(layout), "extras", "kind", "platform", "index", index);
}

static int32_t first_leaf_mesh(const ddio_file_layout *layout) {
    return chunk_count(layout) + layout->has_platform;
}

static digdun_barrier barrier_at(const ddio_file_layout *layout, int32_t index, double *sill) {
    digdun_barrier barrier = ddio_barrier(layout->dungeon, index);
    find_sill(layout, barrier.from, barrier.side, sill);
    return barrier;
}

static int compare_with_part(const void *number, const void *part) {
    return *(const int32_t *)number - ((const ddio_part *)part)->number;
}

static json_t *barrier_node(const ddio_file_layout *layout, int32_t index) {
    double sill[3] = {0};
    digdun_barrier barrier = barrier_at(layout, index, sill);
    json_t *node = thing("barrier", index, sill, barrier.side,
                         json_pack("{ss si si}", "type", ddio_barrier_kind_name(barrier.kind),
                                   "from", barrier.from, "to", barrier.to));
    const ddio_part *leaves = ddio_part_at(layout, DIGDUN_MESH_VISIBLE, first_leaf_mesh(layout));
    const ddio_part *leaf =
        bsearch(&index, leaves, (size_t)layout->leaf_count, sizeof *leaves, compare_with_part);
    if (!leaf) {
        return node;
    }
    return ddio_with_member(
        node, "children", json_pack("[i]", 1 + platform_count(layout) + (int32_t)(leaf - leaves)));
}

static json_t *leaf_node(const ddio_file_layout *layout, int32_t index) {
    int32_t mesh = first_leaf_mesh(layout) + index;
    const ddio_part *leaf = ddio_part_at(layout, DIGDUN_MESH_VISIBLE, mesh);
    double sill[3] = {0};
    digdun_barrier barrier = barrier_at(layout, leaf->number, sill);
    double right = (leaf->origin[2] - sill[2]) * ddio_side_x(barrier.side) -
                   (leaf->origin[0] - sill[0]) * ddio_side_z(barrier.side);
    json_t *node = json_pack("{so si s{ss si}}", "name", json_sprintf("leaf_%d", leaf->number),
                             "mesh", mesh, "extras", "kind", "leaf", "index", leaf->number);
    return with_position(node, (const double[]){right, 0, 0});
}

static json_t *landing_node(const ddio_file_layout *layout, int32_t index) {
    const digdun_piece *lift = (const digdun_piece *)layout->lifts.items + index;
    int32_t wall = (lift->facing + 2) & 3;
    int32_t cell = ddio_cell(layout->dungeon, lift->cell).links[wall];
    double sill[3] = {lift->position[0], 0, lift->position[2]};
    digdun_ground_height(layout->dungeon, cell, sill[0], sill[2], &sill[1]);
    return thing("landing", index, sill, wall, json_pack("{si}", "cell", cell));
}

static json_t *waypoint_node(const ddio_file_layout *layout, int32_t index) {
    return thing_in_cell(layout, "waypoint", index, ddio_route_cell(layout->dungeon, index),
                         DIGDUN_NONE, json_object());
}

/* Godot obeys a word after a `$` anywhere in a name, and one after `-` or `_` at its end, which it
 * finds by dropping digits and punctuation. So the tag loses its `$` and is followed by a letter.
 */
static json_t *tagged_name(digdun_marker marker, int32_t index) {
    for (char *sign = strchr(marker.tag, '$'); sign; sign = strchr(sign, '$')) {
        *sign = '_';
    }
    return json_sprintf("%s_%s_n%d", ddio_marker_kind_name(marker.kind), marker.tag, index);
}

static int compare_indices(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

static json_t *with_light(json_t *node, const ddio_file_layout *layout, int32_t marker) {
    const int32_t *lights = layout->lights.items;
    const int32_t *light =
        bsearch(&marker, lights, (size_t)layout->lights.count, sizeof marker, compare_indices);
    return ddio_with_member(
        node, "extensions",
        json_pack("{s{si}}", DDIO_LIGHTS_EXTENSION, "light", (int)(light - lights)));
}

static json_t *marker_node(const ddio_file_layout *layout, int32_t index) {
    digdun_marker marker = ddio_marker(layout->dungeon, index);
    double position[3];
    for (int32_t axis = 0; axis < 3; axis++) {
        position[axis] = (double)marker.position_mm[axis] / 1000;
    }
    /* The variant is text, since Blender's integers stop at 2^31. */
    json_t *details = json_pack("{ss si ss so}", "tag", marker.tag, "cell", marker.cell, "mount",
                                ddio_mount_name(marker.mount), "variant",
                                json_sprintf("%" PRIu32, marker.variant));
    if (marker.radius_mm > 0) {
        details = ddio_with_member(details, "radius", json_real(marker.radius_mm / 1000.0));
    }
    json_t *node =
        thing(ddio_marker_kind_name(marker.kind), index, position, marker.facing, details);
    if (marker.tag[0] != '\0') {
        node = ddio_with_member(node, "name", tagged_name(marker, index));
    }
    return marker.kind == DIGDUN_MARKER_LIGHT && !layout->config.no_lights
               ? with_light(node, layout, index)
               : node;
}

static json_t *identity(const ddio_file_layout *layout) {
    const digdun_info *info = &layout->info;
    return json_pack("{so so so si si}", "seed", json_sprintf("%" PRIu64, info->seed), "hash",
                     ddio_hash_text(digdun_hash(layout->dungeon)), "layout_hash",
                     ddio_hash_text(digdun_layout_hash(layout->dungeon)), "cell_mm", info->cell_mm,
                     "step_mm", info->step_mm);
}

/* For importers that keep no extras at all, such as Godot 3's. */
static json_t *identity_node(const ddio_file_layout *layout, int32_t index) {
    json_t *name = index == 0 ? json_sprintf("seed_%" PRIu64, layout->info.seed)
                              : json_sprintf("hash_%016" PRIx64, digdun_hash(layout->dungeon));
    return json_pack("{so}", "name", name);
}

void ddio_put_records(ddio_stream *stream, const char *before, const ddio_file_layout *layout,
                      int32_t count, ddio_gltf_record *record) {
    for (int32_t i = 0; i < count && stream->status == DIGDUN_OK; i++) {
        ddio_put_value(stream, i > 0 ? "," : before, record(layout, i));
    }
}

/* Writes a node whose children are consecutive. */
static void put_parent(ddio_stream *stream, json_t *node, int32_t first, int32_t count) {
    ddio_put_contents(stream, "{", node);
    for (int32_t i = 0; i < count; i++) {
        ddio_put_value(stream, i > 0 ? "," : ",\"children\":[", json_integer(first + i));
    }
    ddio_put(stream, "]}");
}

typedef struct group {
    const char *name;
    int32_t candidates;
    ddio_gltf_record *node;
    bool (*has_node)(const digdun_dungeon *, int32_t); /* NULL if every candidate has one */
} group;

static int32_t node_count(const ddio_file_layout *layout, const group *of) {
    int32_t count = of->candidates;
    for (int32_t i = 0; of->has_node && i < of->candidates; i++) {
        count -= !of->has_node(layout->dungeon, i);
    }
    return count;
}

static void put_members(ddio_stream *stream, const ddio_file_layout *layout, const group *of) {
    for (int32_t i = 0; i < of->candidates && stream->status == DIGDUN_OK; i++) {
        if (!of->has_node || of->has_node(layout->dungeon, i)) {
            ddio_put_value(stream, ",", of->node(layout, i));
        }
    }
}

void ddio_put_nodes(ddio_stream *stream, const ddio_file_layout *layout) {
    const group groups[] = {
        {"chunks", chunk_count(layout), chunk_node, NULL},
        {"collision", layout->parts[DIGDUN_MESH_COLLISION].count, collision_node, NULL},
        {"starts", digdun_start_count(layout->dungeon), start_node, NULL},
        {"goals", digdun_goal_count(layout->dungeon), goal_node, NULL},
        {"gates", digdun_gate_count(layout->dungeon), gate_node, NULL},
        {"keys", digdun_gate_count(layout->dungeon), key_node, ddio_is_key},
        {"rooms", digdun_room_count(layout->dungeon), room_node, is_named_room},
        {"barriers", digdun_barrier_count(layout->dungeon), barrier_node, NULL},
        {"lifts", layout->lifts.count, lift_node, NULL},
        {"landings", layout->lifts.count, landing_node, NULL},
        {"route", digdun_route_count(layout->dungeon), waypoint_node, NULL},
        {"markers", digdun_marker_count(layout->dungeon), marker_node, NULL},
        {"identity", 2, identity_node, NULL}};
    int32_t first_group = 1 + platform_count(layout) + layout->leaf_count;
    int32_t counts[DDIO_COUNT(groups)];
    int32_t present = 0;
    for (int32_t i = 0; i < DDIO_COUNT(groups); i++) {
        counts[i] = node_count(layout, &groups[i]);
        present += counts[i] > 0;
    }
    /* Some importers keep only a scene's extras, and some only a node's. */
    ddio_put_contents(stream, ",",
                      json_pack("{si s[{s[i] so}]}", "scene", 0, "scenes", "nodes", 0, "extras",
                                identity(layout)));
    ddio_put(stream, ",\"nodes\":[");
    put_parent(stream, json_pack("{ss so}", "name", "dungeon", "extras", identity(layout)),
               first_group, present);
    ddio_put_records(stream, ",", layout, platform_count(layout), platform_node);
    ddio_put_records(stream, ",", layout, layout->leaf_count, leaf_node);
    for (int32_t i = 0, first = first_group + present; i < DDIO_COUNT(groups);
         first += counts[i++]) {
        if (counts[i] > 0) {
            ddio_put(stream, ",");
            put_parent(stream, json_pack("{ss}", "name", groups[i].name), first, counts[i]);
        }
    }
    for (int32_t i = 0; i < DDIO_COUNT(groups); i++) {
        put_members(stream, layout, &groups[i]);
    }
    ddio_put(stream, "]");
}
