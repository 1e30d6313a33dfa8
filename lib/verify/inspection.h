/* What every rule works with: the dungeon, scratch memory, and a way to say what is broken.
 *
 * No rule may call the generator's code or use its column index. A mistake shared
 * by both would go unseen. */
#ifndef DDN_VERIFY_INSPECTION_H
#define DDN_VERIFY_INSPECTION_H

#include "../base/error.h"
#include "../base/numbers.h"
#include "../base/scratch.h"
#include "../dungeon/dungeon.h"

typedef struct ddn_inspection {
    const digdun_dungeon *dungeon;
    const ddn_settings *settings;
    const ddn_cell *cells;
    int32_t count;
    digdun_error *error;
    ddn_scratch *scratch;
    /* The cells' indices, ordered by z, x and floor. The check of the structure fills it. */
    int32_t *by_place;
} ddn_inspection;

/* A rule takes what scratch it needs, and whoever applies it gives that back. */
typedef digdun_status (*ddn_rules_fn)(const ddn_inspection *inspection);

/* Applies rules in order, up to the first that fails. The list ends with NULL. */
digdun_status ddn_apply_rules(const ddn_inspection *inspection, const ddn_rules_fn *rules);

static inline digdun_status ddn_inspection_no_memory(const ddn_inspection *inspection) {
    ddn_out_of_memory(inspection->scratch->memory, inspection->error);
    return DIGDUN_ERROR_MEMORY;
}

/* Sets `*array` to one entry for each cell, all `value`. */
digdun_status ddn_take_by_cell(const ddn_inspection *inspection, int32_t value, int32_t **array);

/* Reports "rule: cell 7 at x 1, z 2, floor 0 ...", or without a cell for DIGDUN_NONE. */
digdun_status ddn_broken(const ddn_inspection *inspection, const char *rule, int32_t cell,
                         const char *format, ...) DDN_PRINTF(4, 5);

/* A walk measures `distance` in links from the nearest of its sources. Cells that it does not
 * reach are left at DIGDUN_NONE. */
typedef struct ddn_inspection_walk {
    const ddn_inspection *inspection;
    int32_t *distance; /* by cell */
    int32_t *order;    /* the cells reached, nearest first */
    int32_t reached;
    /* Follows only the links by which a first-time player could come towards the sources. */
    bool is_first_time;
    const int32_t
        *shut_sides; /* if not NULL, by cell: a bit for each side that it does not cross */
} ddn_inspection_walk;

/* Whether someone on foot who has found no secret and opened no shortcut may leave a cell by a
 * linked side. */
bool ddn_is_plainly_passable(const ddn_inspection *inspection, int32_t cell, int32_t side);

/* Takes scratch. */
digdun_status ddn_inspection_walk_open(ddn_inspection_walk *walk, const ddn_inspection *inspection);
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

static inline bool ddn_is_loop_cell(const ddn_cell *cell) {
    return (cell->traits & DDN_LOOP) != 0;
}

static inline bool ddn_is_letter_marker(const ddn_marker *marker) {
    return marker->tag >= DDN_FIRST_LETTER_TAG && marker->tag < DDN_FIRST_RULE_TAG;
}

static inline const ddn_placement *ddn_inspected_placement(const ddn_inspection *inspection,
                                                           int32_t placement) {
    return &inspection->dungeon->placements.items[placement];
}

static inline const ddn_unit *ddn_inspected_unit(const ddn_inspection *inspection,
                                                 int32_t placement) {
    int32_t unit = ddn_inspected_placement(inspection, placement)->unit;
    return &ddn_units_in_use(&inspection->settings->units).items[unit];
}

static inline bool ddn_in_room(const digdun_room *room, int32_t cell) {
    return ddn_in_range(cell, room->first_cell, room->cell_count);
}

#endif
