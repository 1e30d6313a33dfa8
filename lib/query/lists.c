/* The public view of a dungeon's lists. */
#include "../base/sized.h"
#include "../dungeon/crossings.h"
#include "../methods/registry.h"

static int32_t copy_stored(const void *items, size_t item_size, size_t public_size, int32_t first,
                           int32_t count, void *records, uint32_t record_size) {
    for (int32_t index = 0; index < count; index++)
        ddn_write_record(records, record_size, index,
                         (const char *)items + (size_t)(first + index) * item_size, public_size);
    return count;
}

#define LIST_COUNT(list) (dungeon ? dungeon->list.count : 0)

/* Defines the count and copy functions of a list whose items begin with their public record. */
#define STORED_LIST(singular, list)                                                                \
    int32_t digdun_##singular##_count(const digdun_dungeon *dungeon) {                             \
        return LIST_COUNT(list);                                                                   \
    }                                                                                              \
    int32_t digdun_copy_##list(const digdun_dungeon *dungeon, int32_t first, int32_t count,        \
                               digdun_##singular *records, uint32_t record_size) {                 \
        count = ddn_records_to_copy(LIST_COUNT(list), first, count, records, record_size);         \
        return count == 0 ? 0                                                                      \
                          : copy_stored(dungeon->list.items, sizeof *dungeon->list.items,          \
                                        sizeof *records, first, count, records, record_size);      \
    }

STORED_LIST(room, rooms)
STORED_LIST(start, starts)
STORED_LIST(goal, goals)
STORED_LIST(region, regions)
STORED_LIST(placement, placements)
STORED_LIST(door, doors)
STORED_LIST(landmark, landmarks)
STORED_LIST(gate, gates)
STORED_LIST(barrier, barriers)

static digdun_cell describe_cell(const digdun_dungeon *dungeon, int32_t index) {
    const ddn_cell *cell = &dungeon->cells.items[index];
    int32_t kind = ddn_kind(cell);
    const bool has_zones = ddn_method_of(&dungeon->settings)->has_zones;
    digdun_cell record = {
        .x = cell->x,
        .z = cell->z,
        .floor = cell->floor,
        .ceiling = ddn_ceiling(cell),
        .kind = kind,
        .zone = has_zones && kind != DIGDUN_CELL_HUB ? ddn_zone(cell) : DIGDUN_NONE,
        .room = kind == DIGDUN_CELL_ROOM ? ddn_room_of(dungeon, index) : DIGDUN_NONE,
        .placement = ddn_placement_of(dungeon, index),
        .loop = (cell->traits & DDN_LOOP) != 0,
        .ground = ddn_ground(dungeon, index),
    };
    for (int32_t side = 0; side < 4; side++) {
        record.corners[side] = ddn_corner_rise(cell, side);
        record.links[side] = cell->links[side];
        record.via[side] = ddn_via(dungeon, cell, side);
    }
    return record;
}

int32_t digdun_cell_count(const digdun_dungeon *dungeon) {
    return LIST_COUNT(cells);
}

int32_t digdun_copy_cells(const digdun_dungeon *dungeon, int32_t first, int32_t count,
                          digdun_cell *records, uint32_t record_size) {
    count = ddn_records_to_copy(LIST_COUNT(cells), first, count, records, record_size);
    for (int32_t index = 0; index < count; index++) {
        digdun_cell record = describe_cell(dungeon, first + index);
        ddn_write_record(records, record_size, index, &record, sizeof record);
    }
    return count;
}

int32_t digdun_doorway_count(const digdun_dungeon *dungeon) {
    return LIST_COUNT(doorways);
}

int32_t digdun_copy_doorways(const digdun_dungeon *dungeon, int32_t first, int32_t count,
                             digdun_doorway *records, uint32_t record_size) {
    count = ddn_records_to_copy(LIST_COUNT(doorways), first, count, records, record_size);
    for (int32_t index = 0; index < count; index++) {
        int32_t packed = dungeon->doorways.items[first + index];
        digdun_doorway record = {ddn_room_of(dungeon, packed / 4), packed / 4, packed % 4};
        ddn_write_record(records, record_size, index, &record, sizeof record);
    }
    return count;
}

int32_t digdun_route_count(const digdun_dungeon *dungeon) {
    return LIST_COUNT(route);
}

int32_t digdun_copy_route(const digdun_dungeon *dungeon, int32_t first, int32_t count,
                          int32_t *cells) {
    count = ddn_records_to_copy(LIST_COUNT(route), first, count, cells, sizeof *cells);
    for (int32_t index = 0; index < count; index++)
        cells[index] = dungeon->route.items[first + index];
    return count;
}

/* Follows from the settings and the rooms, so it is not stored. It is listed only if it falls
 * short. */
static digdun_tally room_tally(const digdun_dungeon *dungeon) {
    const ddn_method *method = ddn_method_of(&dungeon->settings);
    return (digdun_tally){.name = "rooms",
                          .option = "rooms.ratio_percent",
                          .wanted =
                              method->rooms_wanted ? method->rooms_wanted(&dungeon->settings) : 0,
                          .made = dungeon->rooms.count};
}

int32_t digdun_tally_count(const digdun_dungeon *dungeon) {
    if (!dungeon)
        return 0;
    const digdun_tally rooms = room_tally(dungeon);
    return dungeon->tallies.count + (rooms.made < rooms.wanted);
}

int32_t digdun_copy_tallies(const digdun_dungeon *dungeon, int32_t first, int32_t count,
                            digdun_tally *records, uint32_t record_size) {
    count = ddn_records_to_copy(digdun_tally_count(dungeon), first, count, records, record_size);
    for (int32_t index = 0; index < count; index++) {
        const digdun_tally record = first + index < dungeon->tallies.count
                                        ? dungeon->tallies.items[first + index]
                                        : room_tally(dungeon);
        ddn_write_record(records, record_size, index, &record, sizeof record);
    }
    return count;
}
