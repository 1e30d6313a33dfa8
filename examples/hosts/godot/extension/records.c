/* A dungeon's records as dictionaries, with positions in metres. */
#include "level.h"

#include <inttypes.h>
#include <stdio.h>

static const int32_t side_x[] = {0, 1, 0, -1};
static const int32_t side_z[] = {-1, 0, 1, 0};

digdun_cell cell_of(const level *self, int32_t index) {
    digdun_cell cell = {0};
    digdun_copy_cells(self->dungeon, index, 1, &cell, sizeof cell);
    return cell;
}

void ground_of(const level *self, int32_t cell, double east, double south, double position[3]) {
    const digdun_cell record = cell_of(self, cell);
    position[0] = (record.x + east) * self->info.cell_mm / 1000;
    position[2] = (record.z + south) * self->info.cell_mm / 1000;
    digdun_ground_height(self->dungeon, cell, position[0], position[2], &position[1]);
}

/* So many columns from the middle of a cell, towards a side. */
static variant place_in(const level *self, int32_t cell, int32_t side, double columns) {
    double position[3] = {0};
    ground_of(self, cell, 0.5 + columns * side_x[side], 0.5 + columns * side_z[side], position);
    return of_position(position);
}

static variant thing_at(const level *self, int32_t cell, int32_t facing) {
    variant thing = empty(TYPE_DICTIONARY);
    put(&thing, "cell", of_int(cell));
    put(&thing, "position", place_in(self, cell, 0, 0));
    put(&thing, "facing", of_int(facing));
    return thing;
}

/* On the sill of a link, with a place on the ground to either side. */
static variant crossing_at(const level *self, int32_t from, int32_t side) {
    const digdun_cell cell = cell_of(self, from);
    const digdun_cell next = cell_of(self, cell.links[side]);
    const int32_t top = cell.ceiling < next.ceiling ? cell.ceiling : next.ceiling;
    variant thing = thing_at(self, from, side);
    put(&thing, "position", place_in(self, from, side, 0.5));
    put(&thing, "before", place_in(self, from, side, 0.18));
    put(&thing, "beyond", place_in(self, cell.links[side], side ^ 2, 0.18));
    put(&thing, "height", of_float((top - cell.floor) * (self->info.step_mm / 1000.0)));
    return thing;
}

static void add_ends(const level *self, variant *level_record) {
    variant starts = empty(TYPE_ARRAY);
    variant goals = empty(TYPE_ARRAY);
    digdun_start start;
    digdun_goal goal;
    for (int32_t i = 0; digdun_copy_starts(self->dungeon, i, 1, &start, sizeof start); i++) {
        variant thing = thing_at(self, start.cell, start.facing);
        put(&thing, "team", of_int(start.team));
        append(&starts, thing);
    }
    for (int32_t i = 0; digdun_copy_goals(self->dungeon, i, 1, &goal, sizeof goal); i++) {
        variant thing = thing_at(self, goal.cell, DIGDUN_NORTH);
        put(&thing, "team", of_int(goal.team));
        append(&goals, thing);
    }
    put(level_record, "starts", starts);
    put(level_record, "goals", goals);
}

static variant list_rooms(const level *self) {
    variant rooms = empty(TYPE_ARRAY);
    const double column = self->info.cell_mm / 1000.0;
    const double step = self->info.step_mm / 1000.0;
    digdun_room room;
    for (int32_t i = 0; digdun_copy_rooms(self->dungeon, i, 1, &room, sizeof room); i++) {
        const int32_t height = cell_of(self, room.first_cell).ceiling - room.floor;
        variant record = empty(TYPE_DICTIONARY);
        put(&record, "name", of_text(digdun_room_name(self->dungeon, i)));
        put(&record, "corner",
            of_position((double[]){room.area.x * column, room.floor * step, room.area.z * column}));
        put(&record, "size",
            of_position(
                (double[]){room.area.width * column, height * step, room.area.depth * column}));
        append(&rooms, record);
    }
    return rooms;
}

static variant list_gates(const level *self) {
    variant gates = empty(TYPE_ARRAY);
    digdun_gate gate;
    for (int32_t i = 0; digdun_copy_gates(self->dungeon, i, 1, &gate, sizeof gate); i++) {
        variant thing = crossing_at(self, gate.from, gate.side);
        put(&thing, "kind", of_text(gate.kind == DIGDUN_GATE_KEY ? "gate" : "shortcut"));
        put(&thing, "name", of_text(gate.name));
        put(&thing, "key", of_int(gate.key));
        put(&thing, "key_position", place_in(self, gate.key, 0, 0));
        append(&gates, thing);
    }
    return gates;
}

static variant list_barriers(const level *self) {
    static const char *const kinds[] = {"door", "secret", "one_way"};
    variant barriers = empty(TYPE_ARRAY);
    digdun_barrier barrier;
    for (int32_t i = 0; digdun_copy_barriers(self->dungeon, i, 1, &barrier, sizeof barrier); i++) {
        variant thing = crossing_at(self, barrier.from, barrier.side);
        put(&thing, "kind", of_text(kinds[barrier.kind]));
        append(&barriers, thing);
    }
    return barriers;
}

static variant list_lifts(const level *self) {
    static const char *const kinds[] = {[DIGDUN_VIA_LADDER] = "ladder",
                                        [DIGDUN_VIA_ROPE] = "rope",
                                        [DIGDUN_VIA_ELEVATOR] = "elevator"};
    variant lifts = empty(TYPE_ARRAY);
    for (int32_t i = 0; i < digdun_cell_count(self->dungeon); i++) {
        const digdun_cell cell = cell_of(self, i);
        for (int32_t side = 0; side < 4; side++) {
            if (cell.via[side] >= DIGDUN_VIA_LADDER &&
                cell_of(self, cell.links[side]).floor > cell.floor) {
                variant thing = crossing_at(self, i, side);
                put(&thing, "kind", of_text(kinds[cell.via[side]]));
                append(&lifts, thing);
            }
        }
    }
    return lifts;
}

static variant list_markers(const level *self) {
    static const char *const kinds[] = {"custom",  "pillar", "fountain", "light",
                                        "monster", "item",   "treasure", "quest"};
    static const char *const mounts[] = {"floor", "wall", "ceiling", "pillar", "landmark", "pool"};
    variant markers = empty(TYPE_ARRAY);
    digdun_marker marker;
    for (int32_t i = 0; digdun_copy_markers(self->dungeon, i, 1, &marker, sizeof marker); i++) {
        const int64_t *mm = marker.position_mm;
        variant thing = thing_at(self, marker.cell, marker.facing);
        put(&thing, "position",
            of_position(
                (double[]){(double)mm[0] / 1000, (double)mm[1] / 1000, (double)mm[2] / 1000}));
        put(&thing, "kind", of_text(kinds[marker.kind]));
        put(&thing, "mount", of_text(mounts[marker.mount]));
        put(&thing, "tag", of_text(marker.tag));
        put(&thing, "variant", of_int(marker.variant));
        put(&thing, "color", of_int(marker.color));
        put(&thing, "range", of_float(marker.range_mm / 1000.0));
        append(&markers, thing);
    }
    return markers;
}

static variant list_materials(void) {
    variant names = empty(TYPE_ARRAY);
    for (int32_t i = 0; i < DIGDUN_MATERIAL_COUNT; i++) {
        append(&names, of_text(digdun_material_name(i)));
    }
    return names;
}

static variant list_warnings(const level *self) {
    enum {
        MOST_UNUSED = 8
    };
    variant warnings = empty(TYPE_ARRAY);
    digdun_error unused[MOST_UNUSED];
    const int32_t count = digdun_list_warnings(self->generator, unused, MOST_UNUSED);
    for (int32_t i = 0; i < count && i < MOST_UNUSED; i++) {
        append(&warnings, of_text(unused[i].message));
    }
    digdun_tally tally;
    for (int32_t i = 0; digdun_copy_tallies(self->dungeon, i, 1, &tally, sizeof tally); i++) {
        char text[160];
        snprintf(text, sizeof text, "%s: made only %d of %d %s", tally.option, tally.made,
                 tally.wanted, tally.name);
        if (tally.made < tally.wanted) {
            append(&warnings, of_text(text));
        }
    }
    return warnings;
}

variant describe(level *self, variant *const *arguments) {
    (void)arguments;
    variant record = empty(TYPE_DICTIONARY);
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, digdun_hash(self->dungeon));
    put(&record, "hash", of_text(hash));
    put(&record, "theme", of_int(self->info.theme));
    put(&record, "cell_size", of_float(self->info.cell_mm / 1000.0));
    put(&record, "chunk_count", of_int(digdun_chunk_count(self->mesher)));
    add_ends(self, &record);
    put(&record, "rooms", list_rooms(self));
    put(&record, "gates", list_gates(self));
    put(&record, "barriers", list_barriers(self));
    put(&record, "lifts", list_lifts(self));
    put(&record, "markers", list_markers(self));
    put(&record, "materials", list_materials());
    put(&record, "warnings", list_warnings(self));
    return record;
}

variant locate(level *self, variant *const *arguments) {
    static const char *const grounds[] = {"dry", "water", "deep", "lava", "bridge"};
    double at[3];
    position_of(arguments[0], at);
    const int32_t index = digdun_cell_at(self->dungeon, at[0], at[1], at[2]);
    variant record = empty(TYPE_DICTIONARY);
    put(&record, "cell", of_int(index));
    put(&record, "room", of_int(index == DIGDUN_NONE ? index : cell_of(self, index).room));
    put(&record, "ground",
        of_text(index == DIGDUN_NONE ? "" : grounds[cell_of(self, index).ground]));
    return record;
}
