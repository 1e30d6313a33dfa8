/* What every rule works with: the dungeon, scratch memory, and a way to say what is broken.
 *
 * Nothing in this folder may call the generator's code or use its column index. A mistake shared
 * by both would go unseen. */
#ifndef DDN_VERIFY_INSPECTION_H
#define DDN_VERIFY_INSPECTION_H

#include "../base/error.h"
#include "../base/numbers.h"
#include "../dungeon/dungeon.h"

typedef struct ddn_inspection {
    const digdun_dungeon *dungeon;
    const ddn_settings *settings;
    const ddn_cell *cells;
    int32_t count;
    digdun_error *error;
    ddn_memory *memory; /* for what does not fit below */

    /* One entry for each cell. */
    int32_t *by_place; /* the cells' indices, ordered by z, x and floor */
    int32_t *distance; /* as the last walk left it */
    int32_t *queue;    /* free between walks */
} ddn_inspection;

typedef digdun_status (*ddn_rules_fn)(const ddn_inspection *inspection);

/* Reports "rule: cell 7 at x 1, z 2, floor 0 ...", or without a cell for DIGDUN_NONE. */
digdun_status ddn_broken(const ddn_inspection *inspection, const char *rule, int32_t cell,
                         const char *format, ...) DDN_PRINTF(4, 5);

/* A walk measures `distance` in links from the nearest of its sources. Cells that it does not
 * reach are left at DIGDUN_NONE. */
typedef struct ddn_inspection_walk {
    const ddn_inspection *inspection;
    int32_t reached;
} ddn_inspection_walk;

ddn_inspection_walk ddn_inspection_walk_begin(const ddn_inspection *inspection);
void ddn_inspection_walk_from(ddn_inspection_walk *walk, int32_t source);
void ddn_inspection_walk_finish(ddn_inspection_walk *walk);

/* Finishes at `limit` links. */
void ddn_inspection_walk_within(ddn_inspection_walk *walk, int32_t limit);

/* Begins again, at a cost that follows the cells reached. */
void ddn_inspection_walk_forget(ddn_inspection_walk *walk);

/* Steps between the floors of a cell and of the one linked at `side`, up or down. */
static inline int32_t ddn_link_rise(const ddn_inspection *inspection, const ddn_cell *cell,
                                    int32_t side) {
    return ddn_abs(inspection->cells[cell->links[side]].floor - cell->floor);
}

static inline bool ddn_link_needs_lift(const ddn_inspection *inspection, const ddn_cell *cell,
                                       int32_t side) {
    return cell->links[side] >= 0 &&
           ddn_link_rise(inspection, cell, side) > inspection->settings->leveling.max_slope_rise;
}

/* A lift stands in the lower of its two cells. */
bool ddn_is_flat_without_lift(const ddn_inspection *inspection, const ddn_cell *cell);

/* Whether the bounds and keep-out areas let a column hold air. */
bool ddn_may_hold_air(const ddn_inspection *inspection, ddn_place place);

static inline bool ddn_is_loop_cell(const ddn_cell *cell) {
    return (cell->traits & DDN_LOOP) != 0;
}

static inline bool ddn_is_letter_marker(const ddn_marker *marker) {
    return marker->tag >= DDN_FIRST_LETTER_TAG && marker->tag < DDN_FIRST_RULE_TAG;
}

/* Any values are safe. */
static inline bool ddn_in_range(int32_t value, int32_t first, int32_t size) {
    return value >= first && (int64_t)value - first < size;
}

static inline bool ddn_in_room(const digdun_room *room, int32_t cell) {
    return ddn_in_range(cell, room->first_cell, room->cell_count);
}

#endif
