/* A dungeon as JSON. Only the outer object and its lists are punctuated here: each record is built
 * and written by Jansson and freed before the next, so memory does not grow with the dungeon. */
#include "../records.h"
#include "json_stream.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const kind_names[] = {"corridor", "room", "hub", "door"};
static const char *const group_names[] = {"passage", "room"};
static const char *const landmark_names[] = {"hollow", "chasm"};

/* Every builder returns NULL if memory ran out, and Jansson passes that on. */
typedef json_t *record_fn(const digdun_dungeon *dungeon, int32_t index);

static json_t *index_or_null(int32_t index) {
    return index == DIGDUN_NONE ? json_null() : json_integer(index);
}

static json_t *links_of(const digdun_cell *cell) {
    json_t *links = json_object();
    for (int32_t side = 0; side < 4; side++) {
        if (cell->links[side] != DIGDUN_NONE) {
            json_t *link = json_pack("{si ss}", "to", cell->links[side], "via",
                                     ddio_via_name(cell->via[side]));
            links = ddio_with_member(links, ddio_side_name(side), link);
        }
    }
    return links;
}

static json_t *cell_record(const digdun_dungeon *dungeon, int32_t index) {
    digdun_cell cell = ddio_cell(dungeon, index);
    return json_pack("{si si si si ss ss so so so sb s[iiii] so}", "x", cell.x, "z", cell.z,
                     "floor", cell.floor, "ceiling", cell.ceiling, "kind", kind_names[cell.kind],
                     "ground", ddio_ground_name(cell.ground), "zone", index_or_null(cell.zone),
                     "room", index_or_null(cell.room), "unit", index_or_null(cell.placement),
                     "loop", cell.loop, "corners", cell.corners[0], cell.corners[1],
                     cell.corners[2], cell.corners[3], "links", links_of(&cell));
}

static json_t *start_record(const digdun_dungeon *dungeon, int32_t index) {
    digdun_start start = ddio_start(dungeon, index);
    return json_pack("{si si ss}", "cell", start.cell, "team", start.team, "facing",
                     ddio_side_name(start.facing));
}

static json_t *goal_record(const digdun_dungeon *dungeon, int32_t index) {
    digdun_goal goal = ddio_goal(dungeon, index);
    return json_pack("{si si}", "cell", goal.cell, "team", goal.team);
}

static json_t *room_record(const digdun_dungeon *dungeon, int32_t index) {
    digdun_room room = ddio_room(dungeon, index);
    return json_pack("{si si si si si ss}", "x", room.area.x, "z", room.area.z, "width",
                     room.area.width, "depth", room.area.depth, "floor", room.floor, "name",
                     digdun_room_name(dungeon, index));
}

static json_t *doorway_record(const digdun_dungeon *dungeon, int32_t index) {
    digdun_doorway doorway = {0};
    digdun_copy_doorways(dungeon, index, 1, &doorway, sizeof doorway);
    return json_pack("{si si ss}", "room", doorway.room, "cell", doorway.cell, "side",
                     ddio_side_name(doorway.side));
}

/* The API numbers doors through the whole dungeon, and JSON within each unit. */
static json_t *partner_of(const digdun_dungeon *dungeon, const digdun_door *door) {
    if (door->partner == DIGDUN_NONE) {
        return json_null();
    }
    int32_t unit = ddio_door(dungeon, door->partner).placement;
    return json_pack("{si si}", "unit", unit, "door",
                     door->partner - ddio_placement(dungeon, unit).first_door);
}

static json_t *door_record(const digdun_dungeon *dungeon, int32_t index) {
    digdun_door door = ddio_door(dungeon, index);
    return json_pack("{si si si si ss so}", "x", door.x, "z", door.z, "floor", door.floor, "width",
                     door.width, "facing", ddio_side_name(door.facing), "partner",
                     partner_of(dungeon, &door));
}

static json_t *unit_record(const digdun_dungeon *dungeon, int32_t index) {
    digdun_placement unit = ddio_placement(dungeon, index);
    json_t *doors = json_array();
    for (int32_t i = 0; i < unit.door_count; i++) {
        doors = ddio_with_item(doors, door_record(dungeon, unit.first_door + i));
    }
    return json_pack("{ss ss si si si si si si si sb so so}", "name", unit.name, "group",
                     group_names[unit.group], "x", unit.area.x, "z", unit.area.z, "width",
                     unit.area.width, "depth", unit.area.depth, "floor", unit.floor, "ceiling",
                     unit.ceiling, "turn", unit.turn, "mirrored", unit.mirrored, "room",
                     index_or_null(unit.room), "doors", doors);
}

static json_t *region_record(const digdun_dungeon *dungeon, int32_t index) {
    digdun_region region = ddio_region(dungeon, index);
    json_t *doors = json_array();
    for (int32_t side = 0; side < 4; side++) {
        if (region.doors[side] != DIGDUN_NONE) {
            doors = ddio_with_item(doors, json_integer(region.doors[side]));
        }
    }
    return json_pack("{si si si si so so sb}", "room", region.room, "column", region.column, "row",
                     region.row, "ordinal", index, "parent", index_or_null(region.parent), "doors",
                     doors, "special", region.special);
}

static json_t *landmark_record(const digdun_dungeon *dungeon, int32_t index) {
    digdun_landmark landmark = ddio_landmark(dungeon, index);
    ddio_columns columns = ddio_columns_of(&landmark);
    json_t *spans = json_array();
    for (int32_t i = 0; i < columns.count; i++) {
        spans = ddio_with_item(spans, json_pack("{si si si si}", "x", columns.items[i].x, "z",
                                                columns.items[i].z, "floor", landmark.floor,
                                                "ceiling", landmark.ceiling));
    }
    return json_pack("{ss si so}", "kind", landmark_names[landmark.kind], "anchor", landmark.anchor,
                     "spans", spans);
}

static json_t *gate_record(const digdun_dungeon *dungeon, int32_t index) {
    digdun_gate gate = ddio_gate(dungeon, index);
    return json_pack("{si si ss si ss ss}", "from", gate.from, "to", gate.to, "side",
                     ddio_side_name(gate.side), "key", gate.key, "kind",
                     ddio_gate_kind_name(gate.kind), "name", gate.name);
}

static json_t *barrier_record(const digdun_dungeon *dungeon, int32_t index) {
    digdun_barrier barrier = ddio_barrier(dungeon, index);
    return json_pack("{si si ss ss}", "from", barrier.from, "to", barrier.to, "side",
                     ddio_side_name(barrier.side), "kind", ddio_barrier_kind_name(barrier.kind));
}

static json_t *marker_record(const digdun_dungeon *dungeon, int32_t index) {
    digdun_marker marker = ddio_marker(dungeon, index);
    const int64_t *mm = marker.position_mm;
    json_t *record =
        json_pack("{ss ss si ss s[III] ss sI}", "kind", ddio_marker_kind_name(marker.kind), "tag",
                  marker.tag, "cell", marker.cell, "mount", ddio_mount_name(marker.mount),
                  "position_mm", (json_int_t)mm[0], (json_int_t)mm[1], (json_int_t)mm[2], "facing",
                  ddio_side_name(marker.facing), "variant", (json_int_t)marker.variant);
    if (marker.kind == DIGDUN_MARKER_LIGHT) {
        record = ddio_with_member(record, "color", json_sprintf("#%06" PRIx32, marker.color));
        record = ddio_with_member(record, "range_mm", json_integer(marker.range_mm));
    }
    return marker.radius_mm > 0
               ? ddio_with_member(record, "radius_mm", json_integer(marker.radius_mm))
               : record;
}

static json_t *option_value(const digdun_dungeon *dungeon, const char *name) {
    uint32_t size = (uint32_t)digdun_get_dungeon_option(dungeon, name, NULL, 0) + 1;
    char *text = malloc(size);
    if (!text) {
        return NULL;
    }
    digdun_get_dungeon_option(dungeon, name, text, size);
    json_t *value = json_string(text);
    free(text);
    return value;
}

static json_t *with_node(json_t *options, const digdun_dungeon *dungeon, const char *room) {
    static const char *const keys[] = {"role",   "key",  "min_size", "max_size",
                                       "shapes", "unit", "floor"};
    for (size_t i = 0; *room && i < sizeof keys / sizeof *keys; i++) {
        char name[sizeof "node..min_size" + DIGDUN_MAX_NAME];
        snprintf(name, sizeof name, "node.%s.%s", room, keys[i]);
        if (digdun_get_dungeon_option(dungeon, name, NULL, 0) > 0) {
            options = ddio_with_member(options, name, option_value(dungeon, name));
        }
    }
    return options;
}

static json_t *options_of(const digdun_dungeon *dungeon) {
    json_t *options = json_object();
    for (int32_t i = 0; i < digdun_option_count(); i++) {
        const char *name = ddio_option(i).name;
        options = ddio_with_member(options, name, option_value(dungeon, name));
    }
    for (int32_t i = 0; i < digdun_room_count(dungeon); i++) {
        options = with_node(options, dungeon, digdun_room_name(dungeon, i));
    }
    return options;
}

static json_t *report_of(const digdun_dungeon *dungeon) {
    digdun_report report = {.struct_size = sizeof report};
    digdun_get_report(dungeon, &report);
    json_t *object = json_pack("{si}", "attempts", report.attempts);
    if (report.cells_added + report.cells_removed > 0) {
        object = ddio_with_member(
            object, "carving",
            json_pack("{si si}", "added", report.cells_added, "removed", report.cells_removed));
    }
    digdun_tally tally;
    for (int32_t i = 0; digdun_copy_tallies(dungeon, i, 1, &tally, sizeof tally) == 1; i++) {
        object = ddio_with_member(object, tally.name,
                                  json_pack("{si si}", "wanted", tally.wanted, "made", tally.made));
    }
    return object;
}

static void put_list(ddio_stream *stream, const char *key, const digdun_dungeon *dungeon,
                     int32_t count, record_fn *record) {
    ddio_put_value(stream, ",", json_string(key));
    ddio_put(stream, ":[");
    for (int32_t i = 0; i < count && stream->status == DIGDUN_OK; i++) {
        ddio_put_value(stream, i > 0 ? "," : "", record(dungeon, i));
    }
    ddio_put(stream, "]");
}

digdun_status digdun_write_json(const digdun_dungeon *dungeon, digdun_write_fn write, void *user,
                                digdun_error *error) {
    if (!dungeon || !write) {
        return ddio_fail_null(error, __func__);
    }
    ddio_stream stream = {.write = write, .user = user};
    digdun_info info = ddio_info(dungeon);
    ddio_put_value(&stream, "{", json_string("format"));
    ddio_put_value(&stream, ":", json_string("digdun"));
    ddio_put_member(&stream, "version", json_integer(1));
    ddio_put_member(&stream, "seed", json_sprintf("%" PRIu64, info.seed));
    ddio_put_member(&stream, "hash", ddio_hash_text(digdun_hash(dungeon)));
    ddio_put_member(&stream, "layout_hash", ddio_hash_text(digdun_layout_hash(dungeon)));
    ddio_put_member(&stream, "options", options_of(dungeon));
    put_list(&stream, "cells", dungeon, digdun_cell_count(dungeon), cell_record);
    ddio_put_member(&stream, "hub", index_or_null(info.hub));
    put_list(&stream, "starts", dungeon, digdun_start_count(dungeon), start_record);
    put_list(&stream, "goals", dungeon, digdun_goal_count(dungeon), goal_record);
    put_list(&stream, "rooms", dungeon, digdun_room_count(dungeon), room_record);
    put_list(&stream, "units", dungeon, digdun_placement_count(dungeon), unit_record);
    put_list(&stream, "doorways", dungeon, digdun_doorway_count(dungeon), doorway_record);
    put_list(&stream, "regions", dungeon, digdun_region_count(dungeon), region_record);
    put_list(&stream, "landmarks", dungeon, digdun_landmark_count(dungeon), landmark_record);
    put_list(&stream, "gates", dungeon, digdun_gate_count(dungeon), gate_record);
    put_list(&stream, "barriers", dungeon, digdun_barrier_count(dungeon), barrier_record);
    put_list(&stream, "markers", dungeon, digdun_marker_count(dungeon), marker_record);
    ddio_put_member(&stream, "report", report_of(dungeon));
    ddio_put(&stream, "}\n");
    return ddio_finish(&stream, error);
}
