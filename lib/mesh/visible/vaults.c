/* A building's arched ceilings. The diagonals cut a vault into four webs. Over an opening a web is
 * a barrel that runs out through it, and over a wall one that runs along it; the two agree on the
 * diagonals, so straights, turns, crossings and dead ends all follow. */
#include "../materials.h"
#include "visible.h"

enum {
    RIBS = DDN_ARCH_PARTS / 2 /* from the spring to the crown */
};

/* A quarter of an ellipse, in columns and steps. Binary fractions are exact from either side. */
static const double rib_run[RIBS + 1] = {0, 10 / 256.0, 37 / 256.0, 79 / 256.0, 0.5};
static const double rib_rise[RIBS + 1] = {0, 86 / 256.0, 158 / 256.0, 207 / 256.0, 224 / 256.0};

/* The air that a side opens into, or NULL. */
static const ddn_span *opening(const ddn_air *air, const ddn_span *span, int32_t side) {
    const ddn_span *other = ddn_span_beside(air, span, side);
    return other && other->floor <= span->top ? other : NULL;
}

static bool suits_vault(const ddn_air *air, const ddn_span *span) {
    if (span->traits & (DDN_SPAN_ROOM | DDN_SPAN_HOLLOW | DDN_SPAN_CHASM))
        return false;
    /* An arch would hide a landmark. */
    for (int32_t side = 0; side < 4; side++)
        for (const ddn_span *other = ddn_span_beside(air, span, side);
             other && other->floor <= span->top; other = ddn_span_above(other))
            if (other->cell == DIGDUN_NONE)
                return false;
    /* And bury a light, which is a step and a half above the ground in the middle. */
    const int32_t first = ddn_span_diagonal(span);
    return (span->fixtures & 15) == 0 ||
           ddn_span_ground(span, first) + ddn_span_ground(span, first + 2) + 3 <=
               2 * (span->top - 1);
}

void ddn_choose_vaults(ddn_air *air) {
    for (int32_t index = 0; index < air->spans.count; index++)
        if (suits_vault(air, &air->spans.items[index]))
            air->spans.items[index].traits |= DDN_SPAN_VAULTED;
}

/* On the rib of a barrel that springs from `side`, `along` that side. */
static ddn_vertex on_rib(const ddn_faces *faces, const ddn_span *span, int32_t side, int32_t rib,
                         double along) {
    const ddn_point at =
        ddn_point_by_side(span->place, side, along, rib_run[rib], span->top - 1 + rib_rise[rib]);
    const double inwards = (0.5 - rib_run[rib]) / 0.25 / faces->output->column;
    const double down = rib_rise[rib] / (rib_rise[RIBS] * rib_rise[RIBS]) / faces->output->step;
    ddn_vertex vertex = ddn_project(faces, at, side & 1);
    vertex.v = -rib / (2.0 * RIBS);
    vertex.normal = (ddn_point){-inwards * ddn_side_x(side), -down, -inwards * ddn_side_z(side)};
    return vertex;
}

/* Each side springs a barrel, which the corner at either end cuts short, or lets run to the edge.
 */
static void add_barrel(ddn_faces *faces, const ddn_span *span, int32_t side, uint32_t open) {
    for (int32_t rib = 0; rib < RIBS; rib++) {
        const double low = rib_run[rib];
        const double high = rib_run[rib + 1];
        /* Where the lower rib and the upper rib cross the edges and the diagonals. */
        const double cuts[4][2] = {{0, 0}, {low, high}, {1 - low, 1 - high}, {1, 1}};
        const bool present[3] = {open >> ddn_anticlockwise(side) & 1, !(open >> side & 1),
                                 open >> ddn_clockwise(side) & 1};
        for (int32_t part = 0; part < 3; part++) {
            const ddn_vertex corners[4] = {on_rib(faces, span, side, rib, cuts[part][0]),
                                           on_rib(faces, span, side, rib, cuts[part + 1][0]),
                                           on_rib(faces, span, side, rib + 1, cuts[part + 1][1]),
                                           on_rib(faces, span, side, rib + 1, cuts[part][1])};
            if (present[part])
                ddn_add_vertices(faces, DIGDUN_MATERIAL_CEILING, corners, 4);
        }
    }
}

double ddn_arch_run(int32_t number) {
    return number > RIBS ? 1 - rib_run[2 * RIBS - number] : rib_run[number];
}

double ddn_arch_rise(int32_t number) {
    return rib_rise[RIBS - ddn_abs(number - RIBS)];
}

/* Point 0 to 2 * RIBS of the arch on a side, from the left. */
static ddn_point on_arch(const ddn_span *span, int32_t side, int32_t spring, int32_t number) {
    return ddn_point_by_side(span->place, side, ddn_arch_run(number), 0,
                             spring + ddn_arch_rise(number));
}

static void fill_arch(ddn_faces *faces, const ddn_span *span, int32_t side) {
    const int32_t spring = span->top - 1;
    for (int32_t number = 2 * RIBS; number > 1; number--) {
        const ddn_point corners[3] = {on_arch(span, side, spring, 0),
                                      on_arch(span, side, spring, number),
                                      on_arch(span, side, spring, number - 1)};
        ddn_add_face(faces, ddn_wall_material(span, spring), side, corners, 3);
    }
}

void ddn_add_vault(digdun_mesher *mesher, const ddn_span *span) {
    uint32_t open = 0;
    for (int32_t side = 0; side < 4; side++) {
        const ddn_span *other = opening(&mesher->air, span, side);
        if (!other)
            continue;
        open |= 1U << side;
        /* Otherwise the arch goes on there, or that span's wall stands around it. */
        if (other->top < span->top)
            fill_arch(&mesher->faces, span, side);
    }
    for (int32_t side = 0; side < 4; side++)
        add_barrel(&mesher->faces, span, side, open);
}

void ddn_add_spandrel(ddn_faces *faces, const ddn_span *span, int32_t side, int32_t spring) {
    const int32_t material = ddn_wall_material(span, spring);
    const ddn_point left = ddn_point_by_side(span->place, side, 0, 0, spring + 1);
    const ddn_point right = ddn_point_by_side(span->place, side, 1, 0, spring + 1);
    for (int32_t number = 0; number < 2 * RIBS; number++) {
        const ddn_point corners[3] = {on_arch(span, side, spring, number),
                                      on_arch(span, side, spring, number + 1),
                                      number < RIBS ? left : right};
        ddn_add_face(faces, material, side, corners, 3);
    }
    ddn_add_face(faces, material, side,
                 (const ddn_point[3]){on_arch(span, side, spring, RIBS), right, left}, 3);
}
