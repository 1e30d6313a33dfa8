/* The cells around an anchor are looked up once, as they are needed, and kept as rows of bits, so
 * that each shift of the square is a few masks. */
#include "landmark_sites.h"

#include "../build/walks.h"
#include "../dungeon/crossings.h"

enum {
    WIDEST_VIEW = 2 * DIGDUN_MAX_LANDMARK_SIZE + 1
};

/* The columns within `size` of the anchor; the anchor is bit `size` of row `size`. */
typedef struct view {
    int32_t size;
    uint32_t known[WIDEST_VIEW];
    uint32_t cells[WIDEST_VIEW];     /* a cell there meets the landmark's heights */
    uint32_t forbidden[WIDEST_VIEW]; /* and is one that the landmark must not meet */
} view;

/* Where a steep slope passed through a chasm's floor or ceiling, the opening between them would
 * have a corner off the grid. */
static bool slopes_through(const ddn_cell *cell, const digdun_landmark *landmark) {
    /* A slope of one step cannot. */
    if ((cell->corners & 0xEEEE) == 0 || landmark->kind != DIGDUN_LANDMARK_CHASM)
        return false;
    int32_t low = INT32_MAX;
    int32_t high = INT32_MIN;
    for (int32_t corner = 0; corner < 4; corner++) {
        low = ddn_min(low, cell->floor + ddn_corner_rise(cell, corner));
        high = ddn_max(high, cell->floor + ddn_corner_rise(cell, corner));
    }
    return (low < landmark->floor && high > landmark->floor) ||
           (low < landmark->ceiling && high > landmark->ceiling);
}

/* A drawn pool would spill into a chasm, and either kind is a window past a drawn door. */
static bool is_spoilt_by(const digdun_dungeon *dungeon, int32_t cell,
                         const digdun_landmark *landmark) {
    for (int32_t side = 0; side < 4; side++) {
        if (ddn_barrier_at(dungeon, cell, side) != DIGDUN_NONE)
            return true;
    }
    return landmark->kind == DIGDUN_LANDMARK_CHASM &&
           ddn_ground(dungeon, cell) != DIGDUN_GROUND_DRY;
}

/* A hollow must be out of reach. */
static inline bool may_meet(const digdun_dungeon *dungeon, int32_t index,
                            const digdun_landmark *landmark, bool has_fittings) {
    const ddn_cell *cell = &dungeon->cells.items[index];
    return (landmark->kind != DIGDUN_LANDMARK_HOLLOW || cell->floor <= landmark->floor - 2) &&
           !slopes_through(cell, landmark) &&
           !(has_fittings && is_spoilt_by(dungeon, index, landmark));
}

/* For a space that holds exactly the cells. Whatever it holds beyond the `reached` cells of the
 * walk is a distant passage, so one tile of the view needs no column looked up. */
static void look_in_space(view *around, const ddn_nearby *nearby, const digdun_landmark *landmark,
                          int32_t reached) {
    const ddn_build *build = nearby->build;
    const ddn_cell *cells = build->dungeon->cells.items;
    const ddn_place corner = {cells[landmark->anchor].x - around->size,
                              cells[landmark->anchor].z - around->size};
    const bool has_fittings = ddn_may_be_hindered(build->dungeon);
    uint64_t met = 0;
    uint64_t forbidden = 0;
    /* No cell is low enough to lie between two of these steps. */
    const int32_t apart = build->settings->world.headroom + 1;
    for (int32_t low = landmark->floor; low < landmark->ceiling + apart; low += apart) {
        const int32_t step = ddn_min(low, landmark->ceiling);
        const uint64_t taken = ddn_space_tile(build->space, corner, step, step);
        uint64_t welcome = 0;
        for (int32_t at = 0; taken != 0 && at < reached; at++) {
            const ddn_cell *cell = &cells[nearby->reached[at]];
            const uint32_t x = (uint32_t)(cell->x - corner.x);
            const uint32_t z = (uint32_t)(cell->z - corner.z);
            const bool at_step = (cell->floor <= step) & (ddn_ceiling(cell) >= step);
            const bool allowed =
                may_meet(build->dungeon, nearby->reached[at], landmark, has_fittings);
            const bool there = ((x | z) < DDN_TILE) & at_step & allowed;
            welcome |= (uint64_t)there << ((DDN_TILE * z + x) & 63);
        }
        met |= taken;
        forbidden |= taken & ~welcome;
    }
    for (int32_t row = 0; row < DDN_TILE; row++) {
        around->known[row] = 0xFF;
        around->cells[row] = (uint32_t)(met >> (DDN_TILE * row) & 0xFF);
        around->forbidden[row] = (uint32_t)(forbidden >> (DDN_TILE * row) & 0xFF);
    }
}

/* Fills in the square with its corner at this column and row, and the ring around it. */
static void look_around(view *around, const ddn_nearby *nearby, const digdun_landmark *landmark,
                        int32_t west, int32_t north) {
    const digdun_dungeon *dungeon = nearby->build->dungeon;
    const ddn_cell *cells = dungeon->cells.items;
    const ddn_place corner = {cells[landmark->anchor].x - around->size,
                              cells[landmark->anchor].z - around->size};
    const uint32_t wanted = ((1U << (around->size + 2)) - 1) << (west - 1);
    for (int32_t row = north - 1; row <= north + around->size; row++) {
        uint32_t unknown = wanted & ~around->known[row];
        for (around->known[row] |= wanted; unknown != 0; unknown &= unknown - 1) {
            const int32_t column = ddn_lowest_bit(unknown);
            ddn_column_scan scan = ddn_scan_column(dungeon, corner.x + column, corner.z + row,
                                                   landmark->floor - UINT8_MAX, landmark->ceiling);
            for (int32_t cell = ddn_scan_next(&scan); cell != DIGDUN_NONE;
                 cell = ddn_scan_next(&scan)) {
                uint32_t bit = (uint32_t)(ddn_ceiling(&cells[cell]) >= landmark->floor) << column;
                around->cells[row] |= bit;
                /* Neither kind may be a window into a distant passage. */
                if (!ddn_was_reached(nearby, cell) ||
                    !may_meet(dungeon, cell, landmark, ddn_may_be_hindered(dungeon)))
                    around->forbidden[row] |= bit;
            }
        }
    }
}

/* Fills in the rows of the square whose corner is at this column and row of the view. */
static bool cut_square(const view *around, int32_t column, int32_t row, digdun_landmark *landmark) {
    const int32_t size = around->size;
    const uint32_t square = ((1U << size) - 1) << column;
    int32_t columns = 0;
    bool beside_anchor = false;
    for (int32_t at = row; at < row + size; at++) {
        const uint32_t air =
            landmark->kind == DIGDUN_LANDMARK_HOLLOW ? square : square & ~around->cells[at];
        if ((air | air << 1 | air >> 1) &
            (around->forbidden[at - 1] | around->forbidden[at] | around->forbidden[at + 1]))
            return false;
        landmark->rows[at - row] = air >> column;
        beside_anchor |= (ddn_abs(at - size) == 1 && (air >> size & 1)) ||
                         (at == size && (air >> (size - 1) & 5));
        for (uint32_t bits = air; bits != 0; bits &= bits - 1)
            columns++;
    }
    /* A chasm of one column would be a mere hole, and one not beside its anchor out of sight. */
    return beside_anchor && columns >= 2;
}

static bool keeps_apart(const ddn_siting *siting, const digdun_landmark *landmark) {
    const ddn_build *build = siting->nearby.build;
    const ddn_box box = ddn_box_of(landmark->area);
    return ddn_bounds_allow(&build->bounds, box) &&
           !ddn_meets_landmark(build->dungeon, box, landmark->floor, landmark->ceiling) &&
           (siting->space != DDN_SPACE_HAS_WHAT_STAYS_AS_DRAWN ||
            ddn_space_is_free(build->space, ddn_box_grown(box, 1), landmark->floor,
                              landmark->ceiling));
}

bool ddn_site_landmark(ddn_siting *siting, int32_t kind, int32_t anchor,
                       digdun_landmark *landmark) {
    ddn_nearby *nearby = &siting->nearby;
    ddn_build *build = nearby->build;
    const digdun_landmark_config *config = &build->settings->landmarks;
    const ddn_cell *cell = &build->dungeon->cells.items[anchor];
    const int32_t headroom = build->settings->world.headroom;
    const bool hollow = kind == DIGDUN_LANDMARK_HOLLOW;
    const int32_t size = hollow ? config->hollow_size : config->chasm_size;
    *landmark = (digdun_landmark){
        .kind = kind,
        .anchor = anchor,
        .area = {cell->x, cell->z, 1, 1},
        .floor = cell->floor + (hollow ? headroom - 1 : -config->chasm_depth),
        .ceiling = cell->floor + (hollow ? 2 * headroom - 1 : headroom),
    };
    if (!keeps_apart(siting, landmark)) /* every square has the anchor's column */
        return false;
    view around = {.size = size};
    const int32_t reached = ddn_walk_nearby(nearby, anchor, 2 * size);
    if (siting->space == DDN_SPACE_HAS_THE_CELLS)
        look_in_space(&around, nearby, landmark, reached);
    ddn_tour shifts = ddn_random_tour(&build->random, size * size);
    for (int32_t tried = 0; tried < shifts.count; tried++) {
        const int32_t shift = ddn_tour_next(&shifts);
        landmark->area = (digdun_rect){cell->x - shift % size, cell->z - shift / size, size, size};
        look_around(&around, nearby, landmark, size - shift % size, size - shift / size);
        if (cut_square(&around, size - shift % size, size - shift / size, landmark) &&
            keeps_apart(siting, landmark))
            return true;
    }
    return false;
}
