/* The one way to add cells to a dungeon, link them and seal it.
 *
 * Every function here keeps the extent up to date, and notes where a slope or a doorway may be.
 * Leveling and sealing then look only at those cells. */
#ifndef DDN_BUILD_BUILDER_H
#define DDN_BUILD_BUILDER_H

#include "build.h"

/* Makes capacity for `more` cells. */
static inline bool ddn_reserve_cells(ddn_build *build, int32_t more) {
    digdun_dungeon *dungeon = build->dungeon;
    return DDN_RESERVE(&dungeon->memory, dungeon->cells, dungeon->cells.count + more);
}

static inline void ddn_extend(ddn_extent *extent, ddn_box box, int32_t floor, int32_t ceiling) {
    extent->plan = ddn_box_around(extent->plan, box);
    extent->lowest_floor = ddn_min(extent->lowest_floor, floor);
    extent->highest_floor = ddn_max(extent->highest_floor, floor);
    extent->highest_ceiling = ddn_max(extent->highest_ceiling, ceiling);
}

/* Appends an unlinked cell, for which there must be capacity. */
static inline int32_t ddn_add_cell(digdun_dungeon *dungeon, int32_t x, int32_t z, int32_t floor,
                                   int32_t height, uint8_t traits) {
    dungeon->cells.items[dungeon->cells.count] = (ddn_cell){
        .x = x,
        .z = z,
        .floor = floor,
        .links = {DIGDUN_NONE, DIGDUN_NONE, DIGDUN_NONE, DIGDUN_NONE},
        .height = (uint8_t)height,
        .traits = traits,
    };
    ddn_extend(&dungeon->extent, (ddn_box){x, z, x, z}, floor, floor + height);
    return dungeon->cells.count++;
}

/* Appends a level floor of linked cells, row by row from the north-west, and returns the first. */
int32_t ddn_add_floor(digdun_dungeon *dungeon, ddn_box box, int32_t floor, int32_t height,
                      uint8_t traits);

/* The cell at a place in such a floor. */
static inline int32_t ddn_floor_cell(ddn_box box, int32_t first, ddn_place place) {
    return first + (place.z - box.north) * (box.east - box.west + 1) + place.x - box.west;
}

/* Appends a finished cell, as a save has it, and links back the earlier cells that it links to. */
void ddn_restore_cell(digdun_dungeon *dungeon, ddn_cell cell);

/* Lists the cells from `first_cell` to the last one added as a room. */
bool ddn_record_room(ddn_build *build, ddn_box box, int32_t floor, int32_t ceiling,
                     int32_t first_cell);

/* Gives every cell that has no ground yet a dry one. False if memory ran out. */
bool ddn_open_grounds(digdun_dungeon *dungeon);

/* Notes that a cell is the lower end of a rising link. */
void ddn_list_shaft(ddn_build *build, int32_t cell);

/* Lists the shafts afresh, after cells have been renumbered. */
void ddn_list_all_shafts(ddn_build *build);

/* The shaft at a place in the list. Those of a large dungeon lie too far apart for the processor to
 * foresee, so this also asks for the cells around a later one. */
static inline int32_t ddn_visit_shaft(const ddn_build *build, int32_t index) {
    const ddn_indices *shafts = build->shafts;
    enum {
        AHEAD = 12,
        NEARBY = 4
    };
    if (index + AHEAD < shafts->count) {
        int32_t later = ddn_clamp(shafts->items[index + AHEAD], NEARBY, INT32_MAX) - NEARBY;
        for (int32_t cell = later; cell <= later + 2 * NEARBY; cell += 2)
            ddn_prefetch(&build->dungeon->cells.items[ddn_min(cell, build->dungeon->cells.count)]);
    }
    return shafts->items[index];
}

/* The part of ddn_join() for cells whose floors differ. */
void ddn_raise_shaft(ddn_build *build, int32_t from, int32_t to);

/* Links two cells, and lifts the ceiling of the lower to keep the opening full height. */
static inline void ddn_join(ddn_build *build, int32_t from, int32_t side, int32_t to) {
    ddn_cell *cells = build->dungeon->cells.items;
    cells[from].links[side] = to;
    cells[to].links[ddn_opposite(side)] = from;
    cells[from].traits |= DDN_AT_DOORWAY;
    cells[to].traits |= DDN_AT_DOORWAY;
    if (cells[from].floor != cells[to].floor)
        ddn_raise_shaft(build, from, to);
}

/* A level corridor that grows from a cell. It is quicker than adding and joining each cell, since
 * the dungeon learns of them only at its end. There must be capacity. */
typedef struct ddn_corridor {
    ddn_cell *cells;
    int32_t count, last;
    ddn_place place;
    int32_t floor;
    uint8_t height;
    ddn_box plan;
} ddn_corridor;

static inline ddn_corridor ddn_begin_corridor(digdun_dungeon *dungeon, int32_t from) {
    ddn_cell *first = &dungeon->cells.items[from];
    first->traits |= DDN_AT_DOORWAY;
    return (ddn_corridor){dungeon->cells.items, dungeon->cells.count, from,
                          ddn_place_of(first),  first->floor,         first->height,
                          dungeon->extent.plan};
}

static inline void ddn_lengthen_corridor(ddn_corridor *corridor, int32_t side, int32_t length) {
    ddn_cell *cells = corridor->cells;
    for (; length > 0; length--, corridor->last = corridor->count++) {
        corridor->place = ddn_offset(corridor->place, side, 1, 0);
        cells[corridor->count] =
            (ddn_cell){.x = corridor->place.x,
                       .z = corridor->place.z,
                       .floor = corridor->floor,
                       .links = {DIGDUN_NONE, DIGDUN_NONE, DIGDUN_NONE, DIGDUN_NONE},
                       .height = corridor->height};
        cells[corridor->last].links[side] = corridor->count;
        cells[corridor->count].links[ddn_opposite(side)] = corridor->last;
    }
    corridor->plan = ddn_box_around(corridor->plan, ddn_box_at(corridor->place));
}

static inline void ddn_end_corridor(digdun_dungeon *dungeon, const ddn_corridor *corridor) {
    dungeon->cells.count = corridor->count;
    dungeon->extent.plan = corridor->plan;
}

/* Measures the extent's heights afresh, after floors have changed. */
void ddn_measure_heights(digdun_dungeon *dungeon);

/* Lists the doorways, and makes the dungeon independent of whoever made it. */
bool ddn_seal(digdun_dungeon *dungeon);

#endif
