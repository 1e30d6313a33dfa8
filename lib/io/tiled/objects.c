/* The object layer, in drawing order: what matters most comes last. */
#include "../keys.h"
#include "map.h"

#include <inttypes.h>
#include <math.h>

/* In pixels from the top left of the map. */
typedef struct box {
    int32_t left, top, width, height;
} box;

static box box_of(const ddio_map *map, digdun_rect columns) {
    return (box){(columns.x - map->frame.x) * DDIO_TILE_SIZE,
                 (columns.z - map->frame.z) * DDIO_TILE_SIZE, columns.width * DDIO_TILE_SIZE,
                 columns.depth * DDIO_TILE_SIZE};
}

/* A cell's tile, or with a side, a tile's box centred on that edge. */
static box box_at(const ddio_map *map, int32_t index, int32_t side) {
    digdun_cell cell = ddio_cell(map->dungeon, index);
    box place = box_of(map, (digdun_rect){cell.x, cell.z, 1, 1});
    place.left += ddio_side_x(side) * DDIO_TILE_SIZE / 2;
    place.top += ddio_side_z(side) * DDIO_TILE_SIZE / 2;
    return place;
}

static int32_t storey_of(const ddio_map *map, int32_t cell) {
    return ddio_storey_at(&map->storeys, ddio_cell(map->dungeon, cell).floor);
}

/* The properties of what stands in a cell: its own, and where it is. */
static json_t *in_cell(const ddio_map *map, int32_t index, json_t *values) {
    digdun_cell cell = ddio_cell(map->dungeon, index);
    values = ddio_with_member(values, "storey", json_integer(storey_of(map, index)));
    values = ddio_with_member(values, "column", json_integer(cell.x - map->frame.x));
    values = ddio_with_member(values, "row", json_integer(cell.z - map->frame.z));
    values = ddio_with_member(values, "floor", json_integer(cell.floor));
    return ddio_properties(ddio_with_member(values, "cell", json_integer(index)));
}

/* Without a name of its own, an object is called by its type. */
static json_t *rectangle(ddio_map *map, const char *type, const char *name, box place,
                         json_t *properties) {
    return json_pack("{si ss ss si si si si si sb so}", "id", ++map->object_count, "type", type,
                     "name", name && *name ? name : type, "x", place.left, "y", place.top, "width",
                     place.width, "height", place.height, "rotation", 0, "visible", true,
                     "properties", properties);
}

static void put_object(ddio_map *map, json_t *object) {
    ddio_put_value(&map->stream, map->object_count > 1 ? ",\n" : "\n", object);
}

/* Tiled places an object that has a tile by its bottom left corner. */
static void put_icon(ddio_map *map, int32_t tile, const char *name, box place, json_t *properties) {
    place.top += place.height;
    json_t *object = rectangle(map, ddio_tile_type(tile), name, place, properties);
    put_object(map, ddio_with_member(object, "gid", json_integer(DDIO_FIRST_GID + tile)));
}

static void put_room(ddio_map *map, int32_t index) {
    digdun_room room = ddio_room(map->dungeon, index);
    digdun_placement unit =
        ddio_placement(map->dungeon, ddio_cell(map->dungeon, room.first_cell).placement);
    json_t *values =
        json_pack("{si sb si si}", "room", index, "special", map->special_rooms[index], "storey",
                  ddio_storey_at(&map->storeys, room.floor), "floor", room.floor);
    const char *name = digdun_room_name(map->dungeon, index);
    if (*name && unit.name) {
        values = ddio_with_member(values, "unit", json_string(unit.name));
    }
    put_object(map, rectangle(map, "room", *name ? name : unit.name, box_of(map, room.area),
                              ddio_properties(values)));
}

static json_t *link_properties(const ddio_map *map, int32_t index, int32_t side) {
    digdun_cell cell = ddio_cell(map->dungeon, index);
    int32_t to = cell.links[side];
    return in_cell(map, index,
                   json_pack("{ss ss si si}", "via", ddio_via_name(cell.via[side]), "side",
                             ddio_side_name(side), "rise",
                             ddio_cell(map->dungeon, to).floor - cell.floor, "to_storey",
                             storey_of(map, to)));
}

static void put_exits_and_lifts(ddio_map *map, int32_t index) {
    digdun_cell cell = ddio_cell(map->dungeon, index);
    for (int32_t side = 0; side < 4; side++) {
        if (cell.via[side] > DIGDUN_VIA_FLAT &&
            storey_of(map, cell.links[side]) != storey_of(map, index)) {
            put_object(map, rectangle(map, "exit", NULL, box_at(map, index, DIGDUN_NONE),
                                      link_properties(map, index, side)));
        }
        if (ddio_has_lift(map->dungeon, &cell, side)) {
            put_icon(map, DDIO_TILE_LIFT, ddio_via_name(cell.via[side]), box_at(map, index, side),
                     link_properties(map, index, side));
        }
    }
}

/* Of a tile's box centred on a position. */
static int32_t first_pixel(const ddio_map *map, int64_t mm, int32_t first_column) {
    return (int32_t)lround(((double)mm / map->info.cell_mm - first_column - 0.5) * DDIO_TILE_SIZE);
}

static void put_marker(ddio_map *map, int32_t index) {
    digdun_marker marker = ddio_marker(map->dungeon, index);
    if (marker.mount == DIGDUN_MOUNT_LANDMARK) {
        return; /* It is in a hollow, which the map does not show. */
    }
    /* The variant is text, since Tiled's integers stop at 2^31. */
    json_t *values = json_pack(
        "{ss ss ss so}", "tag", marker.tag, "mount", ddio_mount_name(marker.mount), "facing",
        ddio_side_name(marker.facing), "variant", json_sprintf("%" PRIu32, marker.variant));
    json_t *properties = in_cell(map, marker.cell, values);
    if (marker.kind == DIGDUN_MARKER_LIGHT) {
        properties = ddio_with_property(properties, "color", "color",
                                        json_sprintf("#ff%06" PRIx32, marker.color));
        properties =
            ddio_with_property(properties, "range_mm", "int", json_integer(marker.range_mm));
    }
    if (marker.radius_mm > 0) {
        properties =
            ddio_with_property(properties, "radius_mm", "int", json_integer(marker.radius_mm));
    }
    box place = {first_pixel(map, marker.position_mm[0], map->frame.x),
                 first_pixel(map, marker.position_mm[2], map->frame.z), DDIO_TILE_SIZE,
                 DDIO_TILE_SIZE};
    put_icon(map, DDIO_TILE_MARKER + marker.kind, marker.tag, place, properties);
}

/* A door fills its tile in the wall. A one-way barrier is on the edge, since it is about a step. */
static void put_barrier(ddio_map *map, int32_t index) {
    digdun_barrier barrier = ddio_barrier(map->dungeon, index);
    json_t *properties =
        in_cell(map, barrier.from,
                json_pack("{si ss}", "barrier", index, "side", ddio_side_name(barrier.side)));
    if (barrier.kind == DIGDUN_BARRIER_ONE_WAY) {
        put_icon(map, DDIO_TILE_ONE_WAY + barrier.side, NULL,
                 box_at(map, barrier.from, barrier.side), properties);
    } else {
        put_icon(map, barrier.kind == DIGDUN_BARRIER_DOOR ? DDIO_TILE_DOOR : DDIO_TILE_SECRET, NULL,
                 box_at(map, barrier.from, DIGDUN_NONE), properties);
    }
}

/* Tiled has no lists, so the gates of a shared key are text. */
static void put_key(ddio_map *map, int32_t index, int32_t cell) {
    ddio_opened opened = ddio_opened_by(map->dungeon, index);
    json_t *values = json_pack("{si}", "gate", index);
    if (opened.count > 1) {
        values = ddio_with_member(values, "gates", json_string(ddio_number_gates(&opened, 0).text));
    }
    put_icon(map, DDIO_TILE_KEY, NULL, box_at(map, cell, DIGDUN_NONE), in_cell(map, cell, values));
    map->key_objects[index] = map->object_count;
}

static void put_key_and_gate(ddio_map *map, int32_t index) {
    digdun_gate gate = ddio_gate(map->dungeon, index);
    int32_t key = ddio_key_of(map->dungeon, index);
    if (key == index) {
        put_key(map, index, gate.key);
    }
    json_t *properties = in_cell(
        map, gate.from, json_pack("{si ss}", "gate", index, "side", ddio_side_name(gate.side)));
    if (key != DIGDUN_NONE) {
        properties =
            ddio_with_property(properties, "key", "object", json_integer(map->key_objects[key]));
    }
    put_icon(map, key == DIGDUN_NONE ? DDIO_TILE_SHORTCUT : DDIO_TILE_GATE, gate.name,
             box_at(map, gate.from, gate.side), properties);
}

static void put_goal(ddio_map *map, int32_t index) {
    digdun_goal goal = ddio_goal(map->dungeon, index);
    put_icon(map, DDIO_TILE_GOAL + goal.team, NULL, box_at(map, goal.cell, DIGDUN_NONE),
             in_cell(map, goal.cell, json_pack("{si}", "team", goal.team)));
}

static void put_start(ddio_map *map, int32_t index) {
    digdun_start start = ddio_start(map->dungeon, index);
    json_t *values =
        json_pack("{si ss}", "team", start.team, "facing", ddio_side_name(start.facing));
    put_icon(map, DDIO_TILE_START + start.team, NULL, box_at(map, start.cell, DIGDUN_NONE),
             in_cell(map, start.cell, values));
}

static void put_each(ddio_map *map, int32_t count, void (*put)(ddio_map *, int32_t)) {
    for (int32_t i = 0; i < count && map->stream.status == DIGDUN_OK; i++) {
        put(map, i);
    }
}

void ddio_put_object_layer(ddio_map *map) {
    ddio_begin_layer(map, map->storeys.count, "objectgroup", json_string("objects"));
    ddio_put_member(&map->stream, "draworder", json_string("index"));
    ddio_put(&map->stream, ",\"objects\":[");
    put_each(map, digdun_room_count(map->dungeon), put_room);
    put_each(map, digdun_cell_count(map->dungeon), put_exits_and_lifts);
    put_each(map, digdun_marker_count(map->dungeon), put_marker);
    put_each(map, digdun_barrier_count(map->dungeon), put_barrier);
    put_each(map, digdun_gate_count(map->dungeon), put_key_and_gate);
    put_each(map, digdun_goal_count(map->dungeon), put_goal);
    put_each(map, digdun_start_count(map->dungeon), put_start);
    ddio_put(&map->stream, "]}");
}
