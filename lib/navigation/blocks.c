/* The columns that a cell's blocks could cover make a window with the cell in its middle. A set of
 * those columns is a word with a byte for each row, and a block is known by its north-west one. */
#include "blocks.h"

enum {
    ROW = 8,
    MOST_ACROSS = 2 * DIGDUN_MAX_TRAVEL_WIDTH - 1
};
_Static_assert((int)MOST_ACROSS < (int)ROW, "a spare bit keeps the rows apart");

#define FIRST_ROW UINT64_C(0xFF)
#define FIRST_COLUMN UINT64_C(0x0101010101010101)

typedef struct window {
    const ddn_crossings *crossings;
    const digdun_travel *travel;
    int32_t middle;
    int32_t cells[MOST_ACROSS][MOST_ACROSS]; /* by row and column, or DIGDUN_NONE */
} window;

/* The cell beyond a link that may lie under the traveller, or DIGDUN_NONE. */
static inline int32_t joined_at(const window *around, int32_t cell, int32_t side) {
    const ddn_crossings *crossings = around->crossings;
    const digdun_travel *travel = around->travel;
    const int32_t next = cell == DIGDUN_NONE ? DIGDUN_NONE : crossings->cells[cell].links[side];
    if (next == DIGDUN_NONE || (crossings->obstacles[cell] | crossings->obstacles[next]) == 0)
        return next;
    const bool is_open = !ddn_side_has(crossings, cell, side, DDN_LIFT) &&
                         !ddn_is_avoided(crossings, cell, travel) &&
                         !ddn_is_avoided(crossings, next, travel) &&
                         ddn_crossing_cost(crossings, cell, side, travel) > 0 &&
                         ddn_crossing_cost(crossings, next, ddn_opposite(side), travel) > 0;
    return is_open ? next : DIGDUN_NONE;
}

/* Every block crosses the middle row, so going north and south from that finds all its cells. */
static void fill_window(window *around, int32_t cell) {
    const int32_t middle = around->middle;
    int32_t *row = around->cells[middle];
    row[middle] = cell;
    for (int32_t away = 1; away <= middle; away++) {
        row[middle - away] = joined_at(around, row[middle - away + 1], DIGDUN_WEST);
        row[middle + away] = joined_at(around, row[middle + away - 1], DIGDUN_EAST);
    }
    for (int32_t away = 1; away <= middle; away++) {
        for (int32_t x = 0; x <= 2 * middle; x++) {
            around->cells[middle - away][x] =
                joined_at(around, around->cells[middle - away + 1][x], DIGDUN_NORTH);
            around->cells[middle + away][x] =
                joined_at(around, around->cells[middle + away - 1][x], DIGDUN_SOUTH);
        }
    }
}

static uint64_t blocks_in(const window *around) {
    const int32_t middle = around->middle;
    uint64_t joined_east = 0;
    for (int32_t z = 0; z <= 2 * middle; z++) {
        for (int32_t x = 0; x < 2 * middle; x++) {
            const int32_t next = around->cells[z][x + 1];
            if (next != DIGDUN_NONE && joined_at(around, around->cells[z][x], DIGDUN_EAST) == next)
                joined_east |= UINT64_C(1) << (ROW * z + x);
        }
    }
    uint64_t rows = joined_east;
    for (int32_t x = 1; x < middle; x++)
        rows &= joined_east >> x;
    uint64_t blocks = rows;
    for (int32_t z = 1; z <= middle; z++)
        blocks &= rows >> ROW * z;
    return blocks;
}

static bool slide_into_each_other(uint64_t blocks) {
    uint64_t reached = blocks & (~blocks + 1);
    for (uint64_t before = 0; reached != before;) {
        before = reached;
        reached |= blocks & (reached << 1 | reached >> 1 | reached << ROW | reached >> ROW);
    }
    return reached == blocks;
}

uint32_t ddn_wide_sides(const ddn_crossings *crossings, int32_t cell, const digdun_travel *travel,
                        bool is_end) {
    window around = {crossings, travel, .middle = travel->width - 1};
    fill_window(&around, cell);
    const uint64_t blocks = blocks_in(&around);
    if (!is_end && !slide_into_each_other(blocks))
        return 0;
    return (uint32_t)((blocks & ~(FIRST_ROW << ROW * around.middle)) != 0) << DIGDUN_NORTH |
           (uint32_t)((blocks & ~FIRST_COLUMN) != 0) << DIGDUN_EAST |
           (uint32_t)((blocks & ~FIRST_ROW) != 0) << DIGDUN_SOUTH |
           (uint32_t)((blocks & ~(FIRST_COLUMN << around.middle)) != 0) << DIGDUN_WEST;
}
