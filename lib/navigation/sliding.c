/* A move is made in strides too short to pass a prop. After each, the disc is pushed out of
 * whatever it overlaps, which is what makes it slide. */
#include "sliding.h"

enum {
    STRIDES_PER_COLUMN = 32,
    PUSHES = 8 /* a disc that is not clear after so many does not fit */
};

/* Columns. An overlap of no more than this is rounding. */
#define SLACK 1e-9

/* Where the disc's middle cannot be. */
typedef struct circle {
    ddn_vector middle;
    double radius;
} circle;

static double dot(ddn_vector a, ddn_vector b) {
    return a.x * b.x + a.z * b.z;
}

static ddn_vector plus(ddn_vector a, double times, ddn_vector b) {
    return (ddn_vector){a.x + times * b.x, a.z + times * b.z};
}

static ddn_vector towards(int32_t side) {
    return (ddn_vector){ddn_side_x(side), ddn_side_z(side)};
}

static const ddn_vector cell_middle = {0.5, 0.5};

/* How far the disc's middle is beyond one side of its cell. */
static double beyond(const ddn_slider *s, int32_t side) {
    return dot(plus(s->at, -1, cell_middle), towards(side)) - 0.5;
}

/* DIGDUN_NONE if that cannot be walked, or is from no cell. */
static int32_t walk(const ddn_slider *s, int32_t cell, int32_t side) {
    return cell == DIGDUN_NONE
               ? DIGDUN_NONE
               : ddn_walk_through(&s->navigator->crossings, cell, side, s->open_gates, s->liquids);
}

static void look_around(ddn_slider *s) {
    s->open = s->stopped_by = 0;
    for (int32_t side = 0; side < 4; side++)
        s->open |= (uint32_t)(walk(s, s->cell, side) != DIGDUN_NONE) << side;
}

void ddn_slider_cross(ddn_slider *slider, int32_t side) {
    slider->cell = slider->navigator->cells[slider->cell].links[side];
    slider->at = plus(slider->at, -1, towards(side));
    look_around(slider);
}

/* Ends with the disc's middle in its cell, and the disc clear of that cell's closed sides. */
static void keep_to_cells(ddn_slider *s) {
    for (;;) {
        int32_t exit = DIGDUN_NONE;
        for (int32_t side = 0; side < 4; side++) {
            const double past = beyond(s, side);
            if (s->open >> side & 1) {
                exit = past > SLACK ? side : exit;
            } else if (past + s->radius > 0) {
                s->stopped_by |= (uint32_t)(past + s->radius > SLACK) << side;
                s->at = plus(s->at, -(past + s->radius), towards(side));
            }
        }
        if (exit == DIGDUN_NONE)
            return;
        ddn_slider_cross(s, exit);
    }
}

static bool overlaps(ddn_vector at, circle c) {
    const ddn_vector away = plus(at, -1, c.middle);
    return dot(away, away) < (c.radius - SLACK) * (c.radius - SLACK);
}

/* Of length 1. */
static ddn_vector away_from(circle c, ddn_vector at) {
    const ddn_vector away = plus(at, -1, c.middle);
    if (dot(away, away) < SLACK * SLACK)
        return towards(DIGDUN_EAST);
    return plus((ddn_vector){0, 0}, 1 / ddn_square_root(dot(away, away)), away);
}

static bool find_prop_in(const ddn_slider *s, int32_t cell, ddn_vector middle, ddn_vector at,
                         circle *prop) {
    const int32_t features = s->navigator->features[cell];
    const double parts = features & DDN_HAS_FOUNTAIN ? DDN_FOUNTAIN_RADIUS : DDN_PILLAR_RADIUS;
    *prop = (circle){middle, s->radius + parts / DDN_MARKER_PARTS};
    return features & (DDN_HAS_PILLAR | DDN_HAS_FOUNTAIN) && overlaps(at, *prop);
}

/* One that the disc would overlap there. A wide disc reaches those of the cells next door. */
static bool find_prop(const ddn_slider *s, ddn_vector at, circle *prop) {
    for (int32_t side = 0; side < 4; side++)
        if (s->open >> side & 1 && find_prop_in(s, s->navigator->cells[s->cell].links[side],
                                                plus(cell_middle, 1, towards(side)), at, prop))
            return true;
    return find_prop_in(s, s->cell, cell_middle, at, prop);
}

/* The nearest corner is solid unless one can walk all the way round it. */
static bool find_corner(const ddn_slider *s, circle *corner) {
    const bool east = s->at.x > 0.5;
    const bool south = s->at.z > 0.5;
    *corner = (circle){{east, south}, s->radius};
    if (!overlaps(s->at, *corner))
        return false;
    const int32_t side_x = east ? DIGDUN_EAST : DIGDUN_WEST;
    const int32_t side_z = south ? DIGDUN_SOUTH : DIGDUN_NORTH;
    const int32_t diagonal = walk(s, walk(s, s->cell, side_x), side_z);
    return diagonal == DIGDUN_NONE || diagonal != walk(s, walk(s, s->cell, side_z), side_x);
}

/* False if it still overlaps a prop or a corner. */
static bool push_clear(ddn_slider *s) {
    for (int32_t pushes = 0;; pushes++) {
        keep_to_cells(s);
        circle solid;
        if (!find_corner(s, &solid) && !find_prop(s, s->at, &solid))
            return true;
        if (pushes == PUSHES)
            return false;
        s->at = plus(solid.middle, solid.radius, away_from(solid, s->at));
    }
}

/* Paths lead through the middles of cells, where props stand. So that a disc which meets one
 * head-on does not stall, at least half of its stride goes round. */
static ddn_vector dodge(const ddn_slider *s, ddn_vector stride) {
    circle prop;
    if (!find_prop(s, plus(s->at, 1, stride), &prop))
        return stride;
    const ddn_vector away = away_from(prop, s->at);
    const ddn_vector round = {away.z, -away.x};
    const double sideways = dot(stride, round);
    const double least = ddn_square_root(dot(stride, stride)) / 2;
    if (dot(stride, away) >= 0 || ddn_magnitude(sideways) >= least)
        return stride;
    return plus(stride, (sideways < 0 ? -least : least) - sideways, round);
}

void ddn_slide(ddn_slider *slider, ddn_vector move) {
    look_around(slider);
    bool clear = push_clear(slider);
    const int32_t strides =
        1 + (int32_t)((ddn_magnitude(move.x) + ddn_magnitude(move.z)) * STRIDES_PER_COLUMN);
    const ddn_vector stride = {move.x / strides, move.z / strides};
    for (int32_t made = 0; made < strides; made++) {
        const ddn_slider before = *slider;
        slider->at = plus(slider->at, 1, dodge(slider, stride));
        const bool fits = push_clear(slider);
        /* One that was put where it does not fit may work its way out. */
        if (clear && !fits)
            *slider = before;
        else
            clear = fits;
        const ddn_vector progress = plus(slider->at, -1, before.at);
        if (dot(progress, progress) < SLACK * SLACK)
            return;
    }
}
