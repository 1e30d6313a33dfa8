/* Shadow casting along links. In each quarter of the plan a diagonal front moves away from the
 * viewer, with one beam for each column that light may reach. Over level ground the beams are
 * exact. Elsewhere they are too generous, and a ray to each cell that they find decides. */
#include "view.h"

#include "rays.h"

typedef struct view {
    const digdun_navigator *navigator;
    int32_t cell, radius;
    double eye; /* steps */
    uint32_t open_gates;
    ddn_cell_list list;
    int32_t ahead; /* the side that the quarter begins at; it ends one turn clockwise */
} view;

typedef struct front {
    ddn_beam *beams; /* from ahead to the right */
    int32_t count;
    int32_t distance; /* columns ahead plus columns to the right */
} front;

static bool at_most(ddn_bearing a, ddn_bearing b) {
    return a.right * b.sum <= b.right * a.sum;
}

static ddn_point eye_in(const view *v, int32_t cell) {
    const ddn_cell *stored = &v->navigator->cells[cell];
    /* On a slope, a high eye would be in the rock. */
    const double highest = ddn_ceiling(stored) - 1.0 / 64;
    const double height = ddn_ground_in(stored, 0.5, 0.5) + v->eye;
    return (ddn_point){stored->x + 0.5, height < highest ? height : highest, stored->z + 0.5};
}

static void list_if_seen(const view *v, int32_t cell, bool certain) {
    if (certain ||
        ddn_ray_is_clear(v->navigator, eye_in(v, v->cell), v->cell, eye_in(v, cell), v->open_gates))
        ddn_list_cell(&v->list, cell);
}

/* Lists what is seen in the beam's column, and gives the beam the height of the air that it
 * enters. False if there is none. */
static bool light_column(const view *v, ddn_beam *beam, int32_t distance) {
    const ddn_cell *cells = v->navigator->cells;
    const ddn_bearing middle = {beam->right, distance};
    /* The columns straight to the right belong to the next quarter. */
    const bool lit =
        beam->right < distance && at_most(beam->first, middle) && at_most(middle, beam->last);
    if (beam->cell != DIGDUN_NONE) {
        if (lit)
            list_if_seen(v, beam->cell, beam->level);
        beam->bottom = cells[beam->cell].floor;
        beam->top = ddn_ceiling(&cells[beam->cell]);
        return true;
    }
    const ddn_place place =
        ddn_offset(ddn_place_of(&cells[v->cell]), v->ahead, distance - beam->right, beam->right);
    const int32_t lowest = beam->bottom;
    int32_t found = 0;
    ddn_column_air air;
    for (int32_t highest = beam->top;
         highest >= lowest && ddn_find_air(v->navigator, place, lowest, highest, &air);
         highest = air.bottom - 1) {
        if (lit && air.cell != DIGDUN_NONE)
            list_if_seen(v, air.cell, false);
        beam->top = found == 0 ? air.top : beam->top;
        beam->bottom = air.bottom;
        beam->cell =
            ++found == 1 && ddn_is_enclosed(v->navigator, air.cell) ? air.cell : DIGDUN_NONE;
    }
    return found > 0;
}

/* Of two that enter one column; `into` is the nearer to straight ahead. */
static inline void merge(ddn_beam *into, const ddn_beam *beam) {
    if (into->cell != beam->cell)
        into->cell = DIGDUN_NONE;
    into->level =
        into->level && beam->level && into->cell != DIGDUN_NONE && at_most(beam->first, into->last);
    into->last = beam->last;
    into->bottom = ddn_min(into->bottom, beam->bottom);
    into->top = ddn_max(into->top, beam->top);
}

/* Adds to the next front the part of a beam that leaves its column ahead, or with a `turn` of 1 to
 * the right. The column's far corner parts the two. */
static inline void pass_on(const view *v, const ddn_beam *beam, int32_t turn, front *next) {
    const ddn_cell *cells = v->navigator->cells;
    const int32_t side = (v->ahead + turn) & 3;
    const int32_t link = beam->cell == DIGDUN_NONE ? DIGDUN_NONE : cells[beam->cell].links[side];
    if (beam->cell != DIGDUN_NONE &&
        (link == DIGDUN_NONE ||
         ddn_blocks_sight(&v->navigator->crossings, beam->cell, side, v->open_gates)))
        return;
    const ddn_bearing corner = {2 * beam->right + 1, 2 * next->distance};
    const int32_t right = beam->right + turn;
    const int32_t ahead = next->distance - right;
    const ddn_beam part = {.right = right,
                           .first = turn && at_most(beam->first, corner) ? corner : beam->first,
                           .last = !turn && at_most(corner, beam->last) ? corner : beam->last,
                           .bottom = beam->bottom,
                           .top = beam->top,
                           .cell = ddn_is_enclosed(v->navigator, link) ? link : DIGDUN_NONE,
                           .level = beam->level && ddn_is_enclosed(v->navigator, link) &&
                                    cells[link].corners == 0 &&
                                    cells[link].floor == cells[v->cell].floor};
    if (!at_most(part.first, part.last) || ahead * ahead + right * right > v->radius * v->radius)
        return;
    if (next->count > 0 && next->beams[next->count - 1].right == right)
        merge(&next->beams[next->count - 1], &part);
    else
        next->beams[next->count++] = part;
}

static void sweep_quarter(const view *v) {
    const ddn_cell *own = &v->navigator->cells[v->cell];
    const bool enclosed = ddn_is_enclosed(v->navigator, v->cell);
    front now = {v->navigator->beams, 1, 0};
    ddn_beam *idle = now.beams + DDN_BEAMS_PER_FRONT;
    now.beams[0] = (ddn_beam){.first = {0, 1},
                              .last = {1, 1},
                              .bottom = own->floor,
                              .top = own->floor,
                              .cell = enclosed ? v->cell : DIGDUN_NONE,
                              .level = enclosed && own->corners == 0};
    while (now.count > 0) {
        front next = {idle, 0, now.distance + 1};
        for (int32_t i = 0; i < now.count; i++) {
            if (!light_column(v, &now.beams[i], now.distance))
                continue;
            pass_on(v, &now.beams[i], 0, &next);
            pass_on(v, &now.beams[i], 1, &next);
        }
        idle = now.beams;
        now = next;
    }
}

digdun_status digdun_field_of_view(digdun_navigator *navigator, int32_t cell, int32_t radius,
                                   double eye_height, uint32_t open_gates, int32_t *cells,
                                   int32_t capacity, int32_t *count, digdun_error *error) {
    DDN_TRY(ddn_require_cell(navigator, "cell", cell, error));
    if (radius < 0 || radius > DIGDUN_MAX_VIEW_RADIUS)
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "radius", "%d is not from 0 to %d columns",
                        radius, DIGDUN_MAX_VIEW_RADIUS);
    const digdun_world_config *world = &navigator->dungeon->settings.world;
    const int32_t passage_mm = world->headroom * world->step_mm;
    if (!(eye_height >= 0 && eye_height <= passage_mm / 1000.0))
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "eye_height",
                        "give metres, from 0 to the %d mm of a passage", passage_mm);
    view v = {.navigator = navigator,
              .cell = cell,
              .radius = radius,
              .eye = eye_height / ddn_step_metres(navigator->dungeon),
              .open_gates = open_gates};
    DDN_TRY(ddn_open_cell_list(&v.list, cells, capacity, count, error));
    ddn_list_cell(&v.list, cell);
    for (v.ahead = 0; v.ahead < 4; v.ahead++)
        sweep_quarter(&v);
    return DIGDUN_OK;
}
