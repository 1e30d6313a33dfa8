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

static void shape_ribs(digdun_mesher *mesher) {
    for (int32_t rib = 0; rib <= RIBS; rib++) {
        const double inwards = (0.5 - rib_run[rib]) / 0.25 / mesher->output.column;
        const double down = rib_rise[rib] / (rib_rise[RIBS] * rib_rise[RIBS]) / mesher->output.step;
        for (int32_t side = 0; side < 4; side++)
            mesher->rib_normals[side][rib] = ddn_normal_along(
                (ddn_point){-inwards * ddn_side_x(side), -down, -inwards * ddn_side_z(side)});
    }
}

void ddn_plan_vaults(digdun_mesher *mesher) {
    ddn_air *air = &mesher->air;
    shape_ribs(mesher);
    for (int32_t index = 0; index < air->spans.count; index++)
        if (suits_vault(air, &air->spans.items[index]))
            air->spans.items[index].traits |= DDN_SPAN_VAULTED;
}

/* On the rib of a barrel that springs from `side`, `along` that side. */
static inline uint16_t store_on_rib(const digdun_mesher *mesher, ddn_page *page,
                                    const ddn_span *span, int32_t side, int32_t rib, double along) {
    const ddn_point at =
        ddn_point_by_side(span->place, side, along, rib_run[rib], span->top - 1 + rib_rise[rib]);
    ddn_vertex vertex = ddn_project(&mesher->faces, at, side & 1);
    vertex.v = -rib / (2.0 * RIBS);
    return ddn_store_vertex(&mesher->faces, page, &vertex, mesher->rib_normals[side][rib]);
}

/* Each side springs a barrel, which the corner at either end cuts short, or lets run to the edge.
 * The diagonals cut it into three parts. */
static void add_barrel(digdun_mesher *mesher, const ddn_span *span, int32_t side, uint32_t open) {
    const bool present[3] = {open >> ddn_anticlockwise(side) & 1, !(open >> side & 1),
                             open >> ddn_clockwise(side) & 1};
    const bool needed[4] = {present[0], present[0] || present[1], present[1] || present[2],
                            present[2]};
    ddn_page *page = ddn_room_for(&mesher->faces, DIGDUN_MATERIAL_CEILING, 3 * 2 * RIBS);
    if (!page || !(needed[1] || needed[2]))
        return;
    /* Where each rib crosses the edges and the diagonals. Two of those may be one place. */
    uint16_t cuts[RIBS + 1][4] = {{0}};
    for (int32_t rib = 0; rib <= RIBS; rib++) {
        const double alongs[4] = {0, rib_run[rib], 1 - rib_run[rib], 1};
        for (int32_t cut = 0; cut < 4; cut++)
            if (needed[cut])
                cuts[rib][cut] = cut > 0 && needed[cut - 1] && alongs[cut - 1] == alongs[cut]
                                     ? cuts[rib][cut - 1]
                                     : store_on_rib(mesher, page, span, side, rib, alongs[cut]);
    }
    for (int32_t part = 0; part < 3; part++) {
        for (int32_t rib = 0; present[part] && rib < RIBS; rib++) {
            const uint16_t *low = &cuts[rib][part];
            const uint16_t *high = &cuts[rib + 1][part];
            if (low[0] != low[1])
                ddn_store_triangle(page, low[0], low[1], high[1]);
            if (high[0] != high[1])
                ddn_store_triangle(page, low[0], high[1], high[0]);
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
        add_barrel(mesher, span, side, open);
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
