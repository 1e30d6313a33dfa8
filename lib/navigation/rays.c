/* A ray goes from column to column, by links where it can, and must stay in one body of air in
 * each. Floors are flat triangles, so it is tested only where it crosses their edges. */
#include "rays.h"

#include <digdun/sight.h>

/* Columns or steps: more than rounding can be, so that touching a surface is always clear. */
#define SLACK 1e-7

typedef struct ray {
    const digdun_navigator *navigator;
    uint32_t open_gates;
} ray;

bool ddn_find_air(const digdun_navigator *navigator, ddn_place place, int32_t lowest,
                  int32_t highest, ddn_column_air *air) {
    const int32_t cell =
        ddn_highest_cell(navigator->dungeon, place, lowest - navigator->tallest_air, highest);
    *air = (ddn_column_air){place, cell, INT32_MIN, INT32_MIN};
    if (cell != DIGDUN_NONE) {
        air->bottom = navigator->cells[cell].floor;
        air->top = ddn_ceiling(&navigator->cells[cell]);
    }
    ddn_landmark_scan scan = ddn_scan_landmarks(navigator->dungeon, ddn_box_at(place), lowest,
                                                ddn_max(highest, air->top));
    for (const digdun_landmark *landmark; (landmark = ddn_next_landmark(&scan)) != NULL;) {
        if (!ddn_landmark_has_column(landmark, place))
            continue;
        if (landmark->floor <= air->top)
            air->top = ddn_max(air->top, landmark->ceiling);
        else if (landmark->floor <= highest)
            *air = (ddn_column_air){place, DIGDUN_NONE, landmark->floor, landmark->ceiling};
    }
    return air->top >= lowest;
}

/* Of a point in the air's column. */
static bool holds(const ray *r, const ddn_column_air *air, ddn_point at) {
    double ground = air->bottom;
    if (air->cell != DIGDUN_NONE)
        ground = ddn_ground_in(&r->navigator->cells[air->cell], at.x - air->place.x,
                               at.z - air->place.z);
    return at.y >= ground - SLACK && at.y <= air->top + SLACK;
}

static bool enter(const ray *r, ddn_place place, int32_t likely, ddn_point at,
                  ddn_column_air *air) {
    if (ddn_is_enclosed(r->navigator, likely)) {
        const ddn_cell *cell = &r->navigator->cells[likely];
        *air = (ddn_column_air){place, likely, cell->floor, ddn_ceiling(cell)};
        if (holds(r, air, at))
            return true;
    }
    const int32_t step = ddn_round_down(at.y + SLACK);
    return ddn_find_air(r->navigator, place, step, step, air) && holds(r, air, at);
}

/* Moves on through one side, and leaves `air` undefined if the ray ends there. */
static bool cross(const ray *r, ddn_column_air *air, int32_t side, ddn_point at) {
    int32_t next = DIGDUN_NONE;
    if (air->cell != DIGDUN_NONE) {
        const ddn_cell *cells = r->navigator->cells;
        next = cells[air->cell].links[side];
        /* A gate fills the opening between its cells, and not a hollow above them. */
        if (ddn_blocks_sight(&r->navigator->crossings, air->cell, side, r->open_gates) &&
            at.y <= ddn_min(ddn_ceiling(&cells[air->cell]), ddn_ceiling(&cells[next])) + SLACK)
            return false;
    }
    return enter(r, ddn_offset(air->place, side, 1, 0), next, at, air);
}

static bool cross_corner(const ray *r, ddn_column_air *air, int32_t side, int32_t other,
                         ddn_point at) {
    const ddn_column_air before = *air;
    if (cross(r, air, side, at) && cross(r, air, other, at))
        return true;
    *air = before;
    return cross(r, air, other, at) && cross(r, air, side, at);
}

static ddn_point between(ddn_point a, ddn_point b, double share) {
    return (ddn_point){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share,
                       a.z + (b.z - a.z) * share};
}

/* From a point that the air holds to another in its column. */
static bool passes(const ray *r, const ddn_column_air *air, ddn_point in, ddn_point out) {
    if (!holds(r, air, out))
        return false;
    if (air->cell == DIGDUN_NONE || r->navigator->cells[air->cell].corners == 0)
        return true;
    const ddn_cell *cell = &r->navigator->cells[air->cell];
    const double before = ddn_off_diagonal(cell, in.x - cell->x, in.z - cell->z);
    const double after = ddn_off_diagonal(cell, out.x - cell->x, out.z - cell->z);
    return before * after >= 0 || holds(r, air, between(in, out, before / (before - after)));
}

/* A ray's progress along X or Z. */
typedef struct axis {
    int32_t first; /* column */
    int32_t left;  /* borders still to cross */
    double length;
    double border; /* how far the next is from the ray's beginning */
} axis;

/* An end that lies on a border belongs to the column that the ray is in. */
static axis axis_of(double from, double to) {
    const int32_t sign = to < from ? -1 : 1;
    const int32_t first = ddn_round_down(from + sign * SLACK);
    return (axis){first, ddn_max(0, sign * (ddn_round_down(to - sign * SLACK) - first)),
                  sign * (to - from), sign > 0 ? first + 1 - from : from - first};
}

static void advance(axis *a, bool crossed) {
    a->left -= crossed;
    a->border += crossed;
}

bool ddn_ray_is_clear(const digdun_navigator *navigator, ddn_point from, int32_t likely,
                      ddn_point to, uint32_t open_gates) {
    const ray r = {navigator, open_gates};
    const int32_t side_x = to.x < from.x ? DIGDUN_WEST : DIGDUN_EAST;
    const int32_t side_z = to.z < from.z ? DIGDUN_NORTH : DIGDUN_SOUTH;
    axis x = axis_of(from.x, to.x);
    axis z = axis_of(from.z, to.z);
    const double tie = SLACK * (x.length + z.length);
    ddn_point in = from;
    ddn_column_air air;
    if (!enter(&r, (ddn_place){x.first, z.first}, likely, in, &air))
        return false;
    while (x.left > 0 || z.left > 0) {
        const double x_later = x.border * z.length - z.border * x.length;
        const bool by_x = x.left > 0 && (z.left == 0 || x_later <= tie);
        const bool by_z = z.left > 0 && (x.left == 0 || x_later >= -tie);
        const ddn_point out = between(from, to, by_x ? x.border / x.length : z.border / z.length);
        if (!passes(&r, &air, in, out) ||
            !(by_x && by_z ? cross_corner(&r, &air, side_x, side_z, out)
                           : cross(&r, &air, by_x ? side_x : side_z, out)))
            return false;
        advance(&x, by_x);
        advance(&z, by_z);
        in = out;
    }
    return passes(&r, &air, in, to);
}

int32_t digdun_line_of_sight(const digdun_navigator *navigator, const double *from,
                             const double *to, uint32_t open_gates) {
    ddn_point a;
    ddn_point b;
    return navigator && from && to && ddn_point_of(navigator->dungeon, from, &a) &&
           ddn_point_of(navigator->dungeon, to, &b) &&
           ddn_ray_is_clear(navigator, a, DIGDUN_NONE, b, open_gates);
}
