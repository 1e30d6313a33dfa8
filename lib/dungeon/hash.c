/* Hashes of a dungeon's content, as values and never as bytes, so that byte order and the way a
 * dungeon is stored make no difference. */
#include "../base/random.h"
#include "crossings.h"
#include "lists.h"

#include <digdun/seed.h>

/* Each list opens with its number and length. An empty one adds nothing, so a kind of content
 * that a later version adds leaves the hash of dungeons without it alone. */
enum {
    CELLS = 1,
    STARTS,
    GOALS,
    ROOMS,
    REGIONS,
    PLACEMENTS,
    DOORS,
    MARKERS,
    LANDMARKS,
    GATES
};

static uint64_t add_pair(uint64_t hash, int32_t first, int32_t second) {
    return ddn_absorb(hash, (uint64_t)(uint32_t)first << 32 | (uint32_t)second);
}

static uint64_t open_list(uint64_t hash, int32_t list, int32_t count) {
    return count > 0 ? add_pair(hash, list, count) : hash;
}

static uint64_t add_cell(uint64_t hash, const digdun_dungeon *dungeon, const ddn_cell *cell) {
    int32_t vias = 0;
    for (int32_t side = 0; side < 4; side++)
        vias |= ddn_via(dungeon, cell, side) << (4 * side);
    hash = add_pair(hash, cell->x, cell->z);
    hash = add_pair(hash, cell->floor, ddn_ceiling(cell));
    hash = add_pair(hash, cell->links[DIGDUN_NORTH], cell->links[DIGDUN_EAST]);
    hash = add_pair(hash, cell->links[DIGDUN_SOUTH], cell->links[DIGDUN_WEST]);
    return add_pair(hash, vias << 8 | (cell->traits & (DDN_KIND_MASK | DDN_ZONE_MASK | DDN_LOOP)),
                    cell->corners);
}

uint64_t digdun_layout_hash(const digdun_dungeon *dungeon) {
    if (!dungeon)
        return 0;
    uint64_t hash = open_list(0, CELLS, dungeon->cells.count);
    for (int32_t index = 0; index < dungeon->cells.count; index++)
        hash = add_cell(hash, dungeon, &dungeon->cells.items[index]);
    hash = open_list(hash, STARTS, dungeon->starts.count);
    for (int32_t index = 0; index < dungeon->starts.count; index++) {
        const digdun_start *start = &dungeon->starts.items[index];
        hash = add_pair(hash, start->cell, 4 * start->team + start->facing);
    }
    hash = open_list(hash, GOALS, dungeon->goals.count);
    for (int32_t index = 0; index < dungeon->goals.count; index++)
        hash = add_pair(hash, dungeon->goals.items[index].cell, dungeon->goals.items[index].team);
    return hash;
}

static uint64_t add_rect(uint64_t hash, digdun_rect rect) {
    return add_pair(add_pair(hash, rect.x, rect.z), rect.width, rect.depth);
}

static uint64_t add_room(uint64_t hash, const digdun_room *room) {
    hash = add_pair(add_rect(hash, room->area), room->floor, room->first_cell);
    return add_pair(hash, room->cell_count, 0);
}

static uint64_t add_region(uint64_t hash, const digdun_region *region) {
    hash = add_pair(hash, region->column, region->row);
    hash = add_pair(hash, region->parent, region->special);
    hash = add_pair(hash, region->doors[DIGDUN_NORTH], region->doors[DIGDUN_EAST]);
    return add_pair(hash, region->doors[DIGDUN_SOUTH], region->doors[DIGDUN_WEST]);
}

static uint64_t add_placement(uint64_t hash, const digdun_placement *placement) {
    hash = add_rect(ddn_absorb(hash, digdun_seed_from_text(placement->name)), placement->area);
    hash = add_pair(hash, placement->floor, placement->ceiling);
    hash = add_pair(hash, placement->turn, 2 * placement->group + placement->mirrored);
    return add_pair(hash, placement->first_cell, placement->first_door);
}

static uint64_t add_door(uint64_t hash, const digdun_door *door) {
    hash = add_pair(hash, door->x, door->z);
    hash = add_pair(hash, door->floor, door->width);
    return add_pair(hash, door->facing, door->partner);
}

static uint64_t add_marker(uint64_t hash, const digdun_dungeon *dungeon, const ddn_marker *marker) {
    hash = ddn_absorb(hash, marker->variant);
    hash = add_pair(hash, marker->cell,
                    marker->glow << 24 | marker->kind << 16 | marker->mount << 8 | marker->facing);
    hash = add_pair(hash, marker->offset[0], marker->offset[1]);
    if (marker->tag < DDN_FIRST_RULE_TAG)
        return add_pair(hash, marker->offset[2], marker->tag);
    const ddn_marker_rule *rule =
        &dungeon->settings.marker_rules.items[marker->tag - DDN_FIRST_RULE_TAG];
    return ddn_absorb(add_pair(hash, marker->offset[2], 0),
                      digdun_seed_from_text(ddn_rule_name(rule)));
}

static uint64_t add_landmark(uint64_t hash, const digdun_landmark *landmark) {
    hash = add_pair(add_rect(hash, landmark->area), landmark->kind, landmark->anchor);
    for (int32_t row = 0; row < DIGDUN_MAX_LANDMARK_SIZE; row++)
        hash = ddn_absorb(hash, landmark->rows[row]);
    return add_pair(hash, landmark->floor, landmark->ceiling);
}

static uint64_t add_gate(uint64_t hash, const digdun_gate *gate) {
    return add_pair(add_pair(hash, gate->from, gate->to), gate->side, gate->key);
}

static uint64_t add_field(uint64_t hash, const char *record, const ddn_field *field) {
    return ddn_absorb(hash, field->is_name ? digdun_seed_from_text(record + field->offset)
                                           : (uint64_t)ddn_field_value(record, field));
}

/* 1.0's lists each have a packing of their own above, which their hashes depend on. */
static uint64_t add_later_list(uint64_t hash, const digdun_dungeon *dungeon, const ddn_list *list) {
    const ddn_records records = ddn_records_of(dungeon, list->offset);
    hash = ddn_absorb(ddn_absorb(hash, digdun_seed_from_text(list->name)), (uint32_t)records.count);
    for (int32_t index = 0; index < records.count; index++) {
        for (int32_t field = 0; field < list->field_count; field++)
            hash = add_field(hash, ddn_record_at(list, records, index), &list->fields[field]);
    }
    return hash;
}

/* Doorways and the route follow from what is hashed. */
uint64_t digdun_hash(const digdun_dungeon *dungeon) {
    if (!dungeon)
        return 0;
    uint64_t hash = add_pair(digdun_layout_hash(dungeon), 0, dungeon->hub);
    hash = open_list(hash, ROOMS, dungeon->rooms.count);
    for (int32_t index = 0; index < dungeon->rooms.count; index++)
        hash = add_room(hash, &dungeon->rooms.items[index].record);
    hash = open_list(hash, REGIONS, dungeon->regions.count);
    for (int32_t index = 0; index < dungeon->regions.count; index++)
        hash = add_region(hash, &dungeon->regions.items[index]);
    hash = open_list(hash, PLACEMENTS, dungeon->placements.count);
    for (int32_t index = 0; index < dungeon->placements.count; index++)
        hash = add_placement(hash, &dungeon->placements.items[index].record);
    hash = open_list(hash, DOORS, dungeon->doors.count);
    for (int32_t index = 0; index < dungeon->doors.count; index++)
        hash = add_door(hash, &dungeon->doors.items[index]);
    hash = open_list(hash, MARKERS, dungeon->markers.count);
    for (int32_t index = 0; index < dungeon->markers.count; index++)
        hash = add_marker(hash, dungeon, &dungeon->markers.items[index]);
    hash = open_list(hash, LANDMARKS, dungeon->landmarks.count);
    for (int32_t index = 0; index < dungeon->landmarks.count; index++)
        hash = add_landmark(hash, &dungeon->landmarks.items[index].record);
    hash = open_list(hash, GATES, dungeon->gates.count);
    for (int32_t index = 0; index < dungeon->gates.count; index++)
        hash = add_gate(hash, &dungeon->gates.items[index]);
    for (const ddn_list *list = ddn_lists; list < ddn_lists + ddn_list_count; list++) {
        const ddn_list *section = ddn_section_of(list);
        if (section && !section->is_history && ddn_has_content(dungeon, section))
            hash = add_later_list(hash, dungeon, section);
    }
    return hash;
}
