#include "corners.h"

/* Four columns meet at a corner. A fifth cell would be a spiral, which is too steep to be legal
 * and must be seen as such. */
enum {
    STEPS_AROUND = 4
};

/* A walk around a grid corner, in one of the two senses. */
typedef struct circuit {
    int32_t cell, corner;
    int32_t sense; /* 0 or 1 */
} circuit;

static inline bool step_around(circuit *walk, const ddn_cell *cells, int32_t max_slope_rise) {
    int32_t next = cells[walk->cell].links[(walk->corner + 3 * walk->sense) & 3];
    if (next == DIGDUN_NONE ||
        ddn_abs(cells[next].floor - cells[walk->cell].floor) > max_slope_rise)
        return false;
    walk->cell = next;
    walk->corner = (walk->corner + 3 - 2 * walk->sense) & 3;
    return true;
}

ddn_floor_range ddn_floors_at_corner(const ddn_cell *cells, int32_t cell, int32_t corner,
                                     int32_t max_slope_rise) {
    ddn_floor_range range = {cells[cell].floor, cells[cell].floor};
    for (int32_t sense = 0; sense < 2; sense++) {
        circuit walk = {cell, corner, sense};
        for (int32_t step = 0; step < STEPS_AROUND && step_around(&walk, cells, max_slope_rise);
             step++) {
            range.lowest = ddn_min(range.lowest, cells[walk.cell].floor);
            range.highest = ddn_max(range.highest, cells[walk.cell].floor);
        }
    }
    return range;
}

bool ddn_corners_allow(const ddn_cell *cells, int32_t cell, int32_t side, int32_t floor,
                       int32_t max_slope_rise) {
    int32_t rise = ddn_abs(floor - cells[cell].floor);
    if (rise == 0 || rise > max_slope_rise)
        return true;
    for (int32_t end = 0; end < 2; end++) {
        ddn_floor_range range = ddn_floors_at_corner(cells, cell, (side + end) & 3, max_slope_rise);
        if (floor - range.lowest > max_slope_rise || range.highest - floor > max_slope_rise)
            return false;
    }
    return true;
}

void ddn_raise_corner(ddn_cell *cells, int32_t cell, int32_t corner, int32_t max_slope_rise) {
    int32_t level = cells[cell].floor;
    for (int32_t sense = 0; sense < 2; sense++) {
        circuit walk = {cell, corner, sense};
        for (int32_t step = 1; step < STEPS_AROUND && step_around(&walk, cells, max_slope_rise);
             step++) {
            ddn_cell *raised = &cells[walk.cell];
            int32_t more = ddn_max(level - raised->floor - ddn_corner_rise(raised, walk.corner), 0);
            raised->corners = (uint16_t)(raised->corners + (more << (4 * walk.corner)));
        }
    }
}

void ddn_set_corner(ddn_cell *cells, int32_t cell, int32_t corner, int32_t height,
                    int32_t max_slope_rise) {
    for (int32_t sense = 0; sense < 2; sense++) {
        circuit walk = {cell, corner, sense};
        int32_t step = 0;
        do {
            ddn_cell *own = &cells[walk.cell];
            const int32_t others = own->corners & ~(15 << 4 * walk.corner);
            own->corners = (uint16_t)(others | (height - own->floor) << 4 * walk.corner);
        } while (++step < STEPS_AROUND && step_around(&walk, cells, max_slope_rise));
    }
}
