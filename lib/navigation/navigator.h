/* What the queries know about a dungeon beforehand, and the memory they work in. */
#ifndef DDN_NAVIGATION_NAVIGATOR_H
#define DDN_NAVIGATION_NAVIGATOR_H

#include "../base/error.h"
#include "../dungeon/crossings.h"

#include <digdun/navigation.h>

/* Bits of a cell's features. */
enum {
    DDN_HAS_BRIDGE =
        0x01, /* at its north side, a link that nothing leads round; shift it by another */
    DDN_HAS_PILLAR = 0x10,
    DDN_HAS_FOUNTAIN = 0x20,
    DDN_NEAR_LANDMARK = 0x40 /* so its air may go on where no link leads */
};

/* A depth-first search numbers the cells, so that those beyond a bridge have a range of numbers. */
typedef struct ddn_subtree {
    int32_t first, size;
} ddn_subtree;

/* The result of a search. */
typedef struct ddn_flood {
    int32_t *costs;   /* by cell; DIGDUN_NONE where it did not reach */
    int32_t *reached; /* cheapest first; has room for one more than all cells */
    int32_t count;
    digdun_travel travel;
} ddn_flood;

struct digdun_navigator {
    ddn_memory memory;
    size_t size; /* of the one block that holds this and its arrays */
    const digdun_dungeon *dungeon;
    const ddn_cell *cells;
    int32_t count;
    int32_t tallest_air; /* no column has more steps of it unbroken */

    ddn_crossings crossings;
    uint8_t *features;     /* by cell */
    ddn_subtree *subtrees; /* by cell */

    ddn_flood field;
    ddn_flood search;  /* empty between calls */
    int32_t *rides;    /* room for each end of each lift */
    int32_t *spare[3]; /* by cell */
    struct ddn_beam *beams;
};

/* The caller's list, which counts what it has no room for. */
typedef struct ddn_cell_list {
    int32_t *cells;
    int32_t capacity;
    int32_t *count;
} ddn_cell_list;

/* Empties the list, so this comes after every other check. */
digdun_status ddn_open_cell_list(ddn_cell_list *list, int32_t *cells, int32_t capacity,
                                 int32_t *count, digdun_error *error);

static inline void ddn_list_cell(const ddn_cell_list *list, int32_t cell) {
    if (*list->count < list->capacity)
        list->cells[*list->count] = cell;
    ++*list->count;
}

static inline bool ddn_is_cell(const digdun_dungeon *dungeon, int32_t cell) {
    return dungeon && cell >= 0 && cell < dungeon->cells.count;
}

enum {
    DDN_ALL_LIQUIDS = DIGDUN_LIQUID_WATER | DIGDUN_LIQUID_DEEP | DIGDUN_LIQUID_LAVA
};

static inline digdun_status ddn_require_liquids(int32_t liquids, digdun_error *error) {
    return liquids & ~DDN_ALL_LIQUIDS
               ? ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "liquids",
                          "%d is not made of the bits of digdun_liquid", liquids)
               : DIGDUN_OK;
}

/* Also refuses a missing navigator. */
digdun_status ddn_require_cell(const digdun_navigator *navigator, const char *name, int32_t cell,
                               digdun_error *error);

#endif
