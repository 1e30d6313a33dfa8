/* Pillars and fountains, turned from profiles. Within a player's reach they keep inside the radius
 * that movement and the collision mesh give them. */
#include "../pools.h"
#include "../round_props.h"
#include "noise.h"
#include "visible.h"

/* Radii are shares of the prop's. Heights are steps from the ground, or from the ceiling. */
typedef struct ring {
    double radius, height;
    bool from_top;
} ring;

/* From the axis at the bottom to the axis at the top. */
typedef struct profile {
    const ring *rings;
    int32_t count;
} profile;

#define PROFILE(rings) ((profile){rings, DDN_COUNT(rings)})
#define RIM DDN_FOUNTAIN_HEIGHT

static const ring column[] = {{0, -0.05, false},   {1, -0.05, false},   {1, 0.15, false},
                              {0.9, 0.19, false},  {0.92, 0.25, false}, {0.82, 0.3, false},
                              {0.76, -0.4, true},  {0.88, -0.36, true}, {0.78, -0.3, true},
                              {1.25, -0.12, true}, {1.25, 0.02, true},  {0, 0.02, true}};
/* It reaches up into the relief of the ceiling. */
static const ring dripstone[] = {{0, -0.05, false},  {1, -0.05, false},  {0.95, 0.4, false},
                                 {0.75, 1, false},   {0.95, 1.5, false}, {0.9, -0.9, true},
                                 {1.5, -0.25, true}, {2.6, 0.75, true},  {0, 0.75, true}};
static const ring basin[] = {
    {0, -0.05, false},   {1, -0.05, false},   {1, 0.08, false},   {0.93, 0.11, false},
    {0.93, 0.4, false},  {1, 0.43, false},    {1, RIM, false},    {0.84, RIM, false},
    {0.82, 0.2, false},  {0.2, 0.2, false},   {0.1, 0.8, false},  {0.42, 0.98, false},
    {0.42, 1.02, false}, {0.08, 0.99, false}, {0.1, 1.22, false}, {0, 1.32, false}};
static const ring pool[] = {{0, -0.05, false},  {1, -0.05, false},  {0.98, 0.3, false},
                            {0.85, RIM, false}, {0.62, 0.2, false}, {0.25, 0.2, false},
                            {0.12, 0.7, false}, {0, 1.05, false}};
static const ring basin_water[] = {
    {0, 0.25, false}, {0.88, 0.25, false}, {0.88, 0.41, false}, {0, 0.41, false}};
static const ring pool_water[] = {
    {0, 0.25, false}, {0.7, 0.25, false}, {0.72, 0.36, false}, {0, 0.36, false}};

typedef struct lathe {
    digdun_mesher *mesher;
    const ddn_span *span;
    int32_t material;
    bool rough;
} lathe;

static ddn_point on_ring(const lathe *work, const ring *own, int32_t number, int32_t spoke) {
    const ddn_span *span = work->span;
    const uint64_t noise = ddn_noise_at(work->mesher, span->place.x,
                                        number * DDN_SPOKES + spoke % DDN_SPOKES, span->place.z);
    const double worn = work->rough ? 1 - 0.16 * ddn_noise_part(noise, 0) : 1;
    const bool on_bed =
        !own->from_top && own->height < 0 && ddn_span_is_wet(work->mesher->dungeon, span);
    return ddn_on_spoke(span, spoke, own->radius * worn * ddn_prop_radius(span),
                        (on_bed ? -DDN_FOOTING : own->height) +
                            (own->from_top ? span->top : ddn_span_ground(span, 0)));
}

/* Between two rings. Dressed stone is smooth around its axis and sharp between rings. */
static void add_smooth(const lathe *work, const ring *pair, int32_t number) {
    ddn_faces *faces = &work->mesher->faces;
    ddn_page *page = ddn_room_for(faces, work->material, 2 * DDN_SPOKES);
    const double narrowing =
        (pair[0].radius - pair[1].radius) * ddn_prop_radius(work->span) * faces->output->column;
    uint16_t before[2] = {0, 0};
    for (int32_t spoke = 0; page && spoke <= DDN_SPOKES; spoke++) {
        const ddn_point points[2] = {on_ring(work, &pair[0], number, spoke),
                                     on_ring(work, &pair[1], number + 1, spoke)};
        const double rise = (points[1].y - points[0].y) * faces->output->step;
        const bool upright = ddn_magnitude(rise) > ddn_magnitude(narrowing);
        const ddn_point outwards = ddn_spoke(spoke);
        const ddn_normal normal =
            ddn_normal_along((ddn_point){outwards.x * rise, narrowing, outwards.z * rise});
        uint16_t own[2] = {0, 0};
        for (int32_t at = 0; at < 2; at++) {
            /* On the axis, one triangle of each pair has no area and needs no vertex. */
            if (pair[at].radius == 0 && spoke == (at == 0 ? 0 : DDN_SPOKES))
                continue;
            ddn_vertex vertex =
                ddn_project(faces, points[at], upright ? DIGDUN_NORTH : DDN_FROM_ABOVE);
            if (upright)
                vertex.u = -spoke / (double)DDN_SPOKES;
            own[at] = ddn_store_vertex(faces, page, &vertex, normal);
        }
        if (spoke > 0 && pair[0].radius > 0)
            ddn_store_triangle(page, own[0], before[0], before[1]);
        if (spoke > 0 && pair[1].radius > 0)
            ddn_store_triangle(page, own[0], before[1], own[1]);
        memcpy(before, own, sizeof before);
    }
}

static void add_rough(const lathe *work, const ring *pair, int32_t number) {
    for (int32_t spoke = 0; spoke < DDN_SPOKES; spoke += 2) {
        const ddn_point points[4] = {on_ring(work, &pair[0], number, spoke + 2),
                                     on_ring(work, &pair[0], number, spoke),
                                     on_ring(work, &pair[1], number + 1, spoke),
                                     on_ring(work, &pair[1], number + 1, spoke + 2)};
        ddn_add_face(&work->mesher->faces, work->material, DDN_BY_NORMAL, points, 4);
    }
}

static void turn(const lathe *work, profile shape) {
    for (int32_t number = 0; number + 1 < shape.count; number++)
        (work->rough ? add_rough : add_smooth)(work, &shape.rings[number], number);
}

void ddn_add_prop(digdun_mesher *mesher, const ddn_span *span) {
    const bool cave = mesher->theme == DIGDUN_THEME_CAVE;
    const lathe stone = {mesher, span, DIGDUN_MATERIAL_PROP, cave};
    const lathe water = {mesher, span, DIGDUN_MATERIAL_WATER, false};
    if (span->traits & DDN_SPAN_PILLAR) {
        turn(&stone, cave ? PROFILE(dripstone) : PROFILE(column));
        return;
    }
    turn(&stone, cave ? PROFILE(pool) : PROFILE(basin));
    turn(&water, cave ? PROFILE(pool_water) : PROFILE(basin_water));
}
