/* The rules that the regions method adds: here regions, corridors and special. */
#include "regions_rules.h"

/* Door, corridor and door, between two rooms of the largest size. */
enum {
    LEAST_CORRIDOR = 3
};

static const digdun_room *room_of(const ddn_inspection *inspection, int32_t ordinal) {
    return &inspection->dungeon->rooms.items[ordinal].record;
}

static digdun_status verify_rooms(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    const digdun_regions_config *config = &inspection->settings->regions;
    if (config->count < 2 || dungeon->regions.count != config->count ||
        dungeon->rooms.count != config->count)
        return ddn_broken(inspection, "regions", DIGDUN_NONE,
                          "there are %d, and %d rooms, with regions.count %d",
                          dungeon->regions.count, dungeon->rooms.count, config->count);
    for (int32_t cell = 0; cell < inspection->count; cell++)
        if (inspection->cells[cell].floor != 0 ||
            inspection->cells[cell].height != inspection->settings->world.headroom)
            return ddn_broken(inspection, "regions", cell, "is not a plain cell on floor 0");
    for (int32_t ordinal = 0; ordinal < config->count; ordinal++) {
        const digdun_room *room = room_of(inspection, ordinal);
        int32_t width = room->area.width;
        int32_t depth = room->area.depth;
        if (dungeon->regions.items[ordinal].room != ordinal ||
            room->cell_count != (int64_t)width * depth ||
            ddn_min(width, depth) < config->min_size || ddn_max(width, depth) > config->max_size)
            return ddn_broken(inspection, "regions", room->first_cell,
                              "begins no room for region %d with sides of %d to %d", ordinal,
                              config->min_size, config->max_size);
    }
    return DIGDUN_OK;
}

/* Moved back by their places on the lattice, all rooms fit into the largest one. */
static digdun_status verify_pitch(const ddn_inspection *inspection, bool eastwards) {
    int64_t size = inspection->settings->regions.max_size;
    int64_t least = INT64_MAX;
    int64_t greatest = INT64_MIN;
    for (int32_t ordinal = 0; ordinal < inspection->dungeon->regions.count; ordinal++) {
        const digdun_region *region = &inspection->dungeon->regions.items[ordinal];
        const digdun_room *room = room_of(inspection, ordinal);
        int64_t begin = (eastwards ? room->area.x : room->area.z) -
                        (eastwards ? region->column : region->row) * (size + LEAST_CORRIDOR);
        int64_t end = begin + (eastwards ? room->area.width : room->area.depth);
        least = begin < least ? begin : least;
        greatest = end > greatest ? end : greatest;
        if (greatest - least > size)
            return ddn_broken(inspection, "lattice", room->first_cell,
                              "begins the room of region %d, which is out of its place", ordinal);
    }
    return DIGDUN_OK;
}

/* From the room's own cell, straight to the room of region `to`. */
static digdun_status verify_corridor(const ddn_inspection *inspection, int32_t from, int32_t side,
                                     int32_t to, bool loop) {
    const ddn_cell *cells = inspection->cells;
    int32_t at = cells[from].links[side];
    for (bool first = true; ddn_kind(&cells[at]) != DIGDUN_CELL_ROOM; first = false) {
        int32_t next = cells[at].links[side];
        if (next < 0 || ddn_link_count(&cells[at]) != 2)
            return ddn_broken(inspection, "corridors", at, "does not lead straight on");
        bool at_end = first || ddn_kind(&cells[next]) == DIGDUN_CELL_ROOM;
        if (ddn_kind(&cells[at]) != (at_end ? DIGDUN_CELL_DOOR : DIGDUN_CELL_CORRIDOR) ||
            ddn_is_loop_cell(&cells[at]) != loop)
            return ddn_broken(inspection, "corridors", at, "should be a %s, %s a loop",
                              at_end ? "door" : "corridor", loop ? "in" : "not in");
        at = next;
    }
    if (!ddn_in_room(room_of(inspection, to), at))
        return ddn_broken(inspection, "corridors", at, "ends a corridor, and is not in region %d",
                          to);
    return DIGDUN_OK;
}

static digdun_status verify_openings(const ddn_inspection *inspection, int32_t ordinal,
                                     int32_t side) {
    const digdun_region *regions = inspection->dungeon->regions.items;
    const digdun_room *room = room_of(inspection, ordinal);
    int32_t to = regions[ordinal].doors[side];
    bool awaited = to != DIGDUN_NONE;
    for (int32_t cell = room->first_cell; ddn_in_room(room, cell); cell++) {
        int32_t link = inspection->cells[cell].links[side];
        if (link < 0 || ddn_in_room(room, link))
            continue;
        if (!awaited)
            return ddn_broken(inspection, "corridors", cell,
                              "has an opening that is no door of region %d", ordinal);
        DDN_TRY(
            verify_corridor(inspection, cell, side, to, ddn_are_unrelated(regions, ordinal, to)));
        awaited = false;
    }
    if (awaited)
        return ddn_broken(inspection, "corridors", room->first_cell,
                          "begins a room with no opening for its door to region %d", to);
    return DIGDUN_OK;
}

static digdun_status verify_special(const ddn_inspection *inspection) {
    const digdun_regions_config *config = &inspection->settings->regions;
    int32_t made = 0;
    int32_t ordinary = 0; /* in a row */
    for (int32_t ordinal = 0; ordinal < config->count; ordinal++) {
        bool open =
            ordinal < config->count - 1 && (made == 0 || ordinary >= config->special_spacing);
        bool allowed = open && made < config->special_max && ordinal >= config->special_first &&
                       (config->special_last == 0 || ordinal <= config->special_last);
        bool pity = config->special_pity != 0 && ordinary >= config->special_pity &&
                    (config->pity_overrides ? open : allowed);
        bool special = inspection->dungeon->regions.items[ordinal].special;
        bool sound = special ? pity || (allowed && config->special_percent > 0)
                             : !pity && !(allowed && config->special_percent == 100);
        if (!sound)
            return ddn_broken(inspection, "special", DIGDUN_NONE,
                              "region %d %s be special, after %d special and %d ordinary in a row",
                              ordinal, special ? "may not" : "has to", made, ordinary);
        made += special;
        ordinary = special ? 0 : ordinary + 1;
    }
    return DIGDUN_OK;
}

digdun_status ddn_verify_regions(const ddn_inspection *inspection) {
    const digdun_regions_config *config = &inspection->settings->regions;
    DDN_TRY(verify_rooms(inspection));
    DDN_TRY(ddn_verify_lattice(inspection));
    DDN_TRY(verify_pitch(inspection, true));
    DDN_TRY(verify_pitch(inspection, false));
    for (int32_t ordinal = 0; ordinal < config->count; ordinal++)
        for (int32_t side = 0; side < 4; side++)
            DDN_TRY(verify_openings(inspection, ordinal, side));
    DDN_TRY(verify_special(inspection));
    bool farthest = config->goal == DIGDUN_REGIONS_GOAL_FARTHEST;
    return ddn_verify_end_rooms(inspection, 0, farthest ? DIGDUN_NONE : config->count - 1);
}
