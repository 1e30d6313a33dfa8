/* A pool grows by the cell nearest its middle, measured on an ellipse and with some noise. */
#include "basin.h"

/* In sixteenths of a column. */
enum {
    PARTS = 16
};

typedef struct outline {
    ddn_place middle;
    int32_t stretch_x, stretch_z, skew;
    uint64_t noise;
} outline;

static outline draw_outline(ddn_random *random, const ddn_cell *seed) {
    outline shape;
    shape.middle.x = PARTS * seed->x + ddn_random_between(random, -PARTS / 2, PARTS / 2);
    shape.middle.z = PARTS * seed->z + ddn_random_between(random, -PARTS / 2, PARTS / 2);
    shape.stretch_x = ddn_random_between(random, 6, 14);
    shape.stretch_z = 20 - shape.stretch_x;
    shape.skew = ddn_random_between(random, -8, 8);
    shape.noise = ddn_random_word(random);
    return shape;
}

static int64_t remoteness(const outline *shape, const ddn_cell *cells, int32_t cell) {
    const int64_t dx = PARTS * cells[cell].x - shape->middle.x;
    const int64_t dz = PARTS * cells[cell].z - shape->middle.z;
    const int64_t wobble = 16 + (int64_t)(ddn_absorb(shape->noise, (uint32_t)cell) % 5);
    return (shape->stretch_x * dx * dx + shape->stretch_z * dz * dz + shape->skew * dx * dz) *
           wobble;
}

static int32_t linked(const ddn_basin *basin, int32_t cell, int32_t side) {
    return cell == DIGDUN_NONE ? DIGDUN_NONE : basin->cells[cell].links[side];
}

/* Whether the safe cells beside this one are still joined round it if it becomes unsafe. Then no
 * safe cell anywhere is cut off. */
static bool can_be_spared(const ddn_basin *basin, int32_t cell) {
    int32_t groups = 0;
    for (int32_t side = 0; side < 4; side++) {
        const int32_t first = linked(basin, cell, side);
        const int32_t second = linked(basin, cell, ddn_clockwise(side));
        const int32_t corner = linked(basin, first, ddn_clockwise(side));
        const bool joins_the_next = ddn_is_safe(basin, second) && ddn_is_safe(basin, corner) &&
                                    corner == linked(basin, second, side);
        groups += ddn_is_safe(basin, first) && !joins_the_next;
    }
    return groups <= 1 && !(basin->facts[cell] & DDN_STAYS_SAFE);
}

/* A pool keeps to the room that it began in, or to corridors, except in the bed of a lake. */
static bool may_flood(const ddn_basin *basin, int32_t cell, int32_t next) {
    return next != DIGDUN_NONE && !(basin->facts[next] & DDN_STAYS_DRY) &&
           basin->grounds[next] == DIGDUN_GROUND_DRY &&
           basin->cells[next].floor == basin->cells[cell].floor &&
           (ddn_kind(&basin->cells[next]) == ddn_kind(&basin->cells[cell]) ||
            (basin->facts[next] & basin->facts[cell] & DDN_IN_A_LAKE));
}

static void flood(const ddn_basin *basin, int32_t cell, int32_t ground) {
    basin->grounds[cell] = (uint8_t)ground;
    basin->members->items[basin->members->count++] = cell;
    for (int32_t side = 0; side < 4 && ground != DIGDUN_GROUND_BRIDGE; side++) {
        const int32_t next = linked(basin, cell, side);
        if (may_flood(basin, cell, next) && !(basin->facts[next] & DDN_ON_THE_SHORE)) {
            basin->facts[next] |= DDN_ON_THE_SHORE;
            basin->shore->items[basin->shore->count++] = next;
        }
    }
}

/* Whether a way leads straight on through a cell, across this side. */
static bool is_passed_across(const ddn_basin *basin, int32_t cell, int32_t side) {
    return ddn_is_safe(basin, linked(basin, cell, ddn_clockwise(side))) &&
           ddn_is_safe(basin, linked(basin, cell, ddn_anticlockwise(side)));
}

/* Lava that meets a needed way flows on under it, which makes that cell a bridge. */
static void flow_under(const ddn_basin *basin, int32_t cell) {
    for (int32_t side = 0; side < 4; side++) {
        const int32_t behind = linked(basin, cell, ddn_opposite(side));
        const int32_t beyond = linked(basin, cell, side);
        if (behind == DIGDUN_NONE || basin->grounds[behind] != DIGDUN_GROUND_LAVA ||
            beyond == DIGDUN_NONE || !is_passed_across(basin, cell, side))
            continue;
        if (may_flood(basin, cell, beyond) && can_be_spared(basin, beyond))
            flood(basin, beyond, DIGDUN_GROUND_LAVA);
        if (basin->grounds[beyond] == DIGDUN_GROUND_LAVA) {
            flood(basin, cell, DIGDUN_GROUND_BRIDGE);
            return;
        }
    }
}

static int32_t take_nearest(const ddn_basin *basin, const outline *shape) {
    int32_t *shore = basin->shore->items;
    int32_t best = 0;
    int64_t least = INT64_MAX;
    for (int32_t at = 0; at < basin->shore->count; at++) {
        const int64_t own = remoteness(shape, basin->cells, shore[at]);
        best = own < least ? at : best;
        least = own < least ? own : least;
    }
    const int32_t cell = shore[best];
    shore[best] = shore[--basin->shore->count];
    basin->facts[cell] &= ~DDN_ON_THE_SHORE;
    basin->build->work_since_report += 2 + basin->shore->count / 8;
    return cell;
}

void ddn_fill_basin(const ddn_basin *basin, int32_t seed, int32_t size, int32_t ground) {
    const outline shape = draw_outline(&basin->build->random, &basin->cells[seed]);
    basin->members->count = 0;
    basin->shore->items[0] = seed;
    basin->shore->count = 1;
    while (basin->shore->count > 0 && basin->members->count < size) {
        const int32_t cell = take_nearest(basin, &shape);
        if (basin->grounds[cell] != DIGDUN_GROUND_DRY)
            continue;
        if (ground != DIGDUN_GROUND_LAVA || can_be_spared(basin, cell))
            flood(basin, cell, ground);
        else if (basin->build->settings->pools.bridges && (basin->facts[cell] & DDN_STAYS_SAFE) &&
                 basin->members->count + 2 <= size)
            flow_under(basin, cell);
    }
    while (basin->shore->count > 0)
        basin->facts[basin->shore->items[--basin->shore->count]] &= ~DDN_ON_THE_SHORE;
}

static bool is_inside(const ddn_basin *basin, int32_t cell) {
    for (int32_t side = 0; side < 4; side++) {
        if (basin->grounds[ddn_linked_or_self(basin->cells, cell, side)] == DIGDUN_GROUND_DRY)
            return false;
    }
    return true;
}

static bool is_deep(const ddn_basin *basin, int32_t cell) {
    return cell != DIGDUN_NONE && basin->grounds[cell] == DIGDUN_GROUND_DEEP;
}

bool ddn_deepen_basin(const ddn_basin *basin) {
    const ddn_indices *members = basin->members;
    int32_t deep = 0;
    /* A cell may become one that can be spared once its neighbour has gone. */
    for (int32_t before = -1; deep > before;) {
        before = deep;
        for (const int32_t *cell = members->items; cell < members->items + members->count; cell++) {
            if (!is_deep(basin, *cell) && is_inside(basin, *cell) && can_be_spared(basin, *cell)) {
                basin->grounds[*cell] = DIGDUN_GROUND_DEEP;
                deep++;
            }
        }
    }
    /* What is left between two deeps is a ford, or else a bridge. */
    for (int32_t at = 0; at < 2 * members->count && basin->build->settings->pools.bridges; at++) {
        const int32_t cell = members->items[at / 2];
        if (!is_deep(basin, cell) && is_deep(basin, linked(basin, cell, at % 2)) &&
            is_deep(basin, linked(basin, cell, ddn_opposite(at % 2))) &&
            is_passed_across(basin, cell, at % 2))
            basin->grounds[cell] = DIGDUN_GROUND_BRIDGE;
    }
    return deep > 0;
}
