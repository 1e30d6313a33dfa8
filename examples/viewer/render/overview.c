/* The dungeon from outside. Faces point to the air, so the near walls vanish by themselves. */
#include "renderer.h"

enum {
    MOST_CELLS = 12000, /* the nearest to the player, on foot */
    ROUTE_COLOR = 0x40E8FF
};

#define OPENING_PITCH (-0.85F)

static bool near_point(const level *lvl, int32_t number, vec3s *point) {
    int32_t cell = 0;
    if (number >= MOST_CELLS || !digdun_copy_field(lvl->near, number, 1, &cell, NULL)) {
        return false;
    }
    *point = level_middle(lvl, cell);
    return true;
}

/* How far back the eye must be for every cell to be in the picture. */
static float distance_to_fit(const level *lvl, vec3s middle, float heading) {
    const camera view = camera_looking(middle, heading, OPENING_PITCH, 1, 1, 2);
    const vec3s back = glms_vec3_cross(view.right, view.up);
    float distance = 0;
    vec3s point;
    for (int32_t i = 0; near_point(lvl, i, &point); i++) {
        point = glms_vec3_sub(point, middle);
        const float aside = fmaxf(fabsf(glms_vec3_dot(point, view.right)) / 1.6F,
                                  fabsf(glms_vec3_dot(point, view.up)));
        distance = fmaxf(distance, glms_vec3_dot(point, back) +
                                       (aside + 1.5F * lvl->column) / tanf(FIELD_OF_VIEW / 2));
    }
    return distance;
}

void overview_open(overview *o, const game *g) {
    const level *lvl = g->level;
    const digdun_travel anywhere = travel_anywhere();
    digdun_compute_field(lvl->near, &g->body.cell, 1, DIGDUN_NONE, &anywhere, NULL);
    vec3s box[2] = {g->feet, g->feet};
    vec3s point;
    for (int32_t i = 0; near_point(lvl, i, &point); i++) {
        box[0] = glms_vec3_minv(box[0], point);
        box[1] = glms_vec3_maxv(box[1], point);
    }
    *o = (overview){.shown = true,
                    .pitch = OPENING_PITCH,
                    .zoom = 1,
                    .replay = 1,
                    .middle = glms_aabb_center(box),
                    .distance = INFINITY};
    for (int turn = 0; turn < 8; turn++) {
        const float heading = 0.4F + (float)turn * GLM_PI_4f;
        const float distance = distance_to_fit(lvl, o->middle, heading);
        if (distance < o->distance) {
            o->distance = distance;
            o->heading = heading;
        }
    }
}

static void paint_route(painter *p, const level *lvl, const camera *view, float alpha) {
    for (int32_t i = 1; i < lvl->route_count; i++) {
        const vec3s from = above(level_middle(lvl, lvl->route[i - 1]), lvl->step / 2);
        const vec3s to = above(level_middle(lvl, lvl->route[i]), lvl->step / 2);
        const vec3s across = glms_vec3_scale(
            glms_vec3_crossn(glms_vec3_sub(to, from), glms_vec3_sub(view->eye, from)),
            0.08F * lvl->column);
        const vec3s corners[4] = {glms_vec3_add(from, across), glms_vec3_add(to, across),
                                  glms_vec3_sub(to, across), glms_vec3_sub(from, across)};
        paint_quad(p, corners, shown_color(ROUTE_COLOR, alpha));
    }
}

static void paint_pin(painter *p, const level *lvl, const camera *view, vec3s foot,
                      uint32_t color) {
    const float size = fmaxf(glms_vec3_distance(foot, view->eye) / 110, 0.3F * lvl->column);
    const vec3s waist = glms_vec3_add(foot, glms_vec3_scale(view->up, 3 * size));
    for (int layer = 0; layer < 2; layer++) {
        const float half = layer ? size : 1.35F * size;
        const vec3s corners[4] = {foot, glms_vec3_add(waist, glms_vec3_scale(view->right, half)),
                                  glms_vec3_add(waist, glms_vec3_scale(view->up, half)),
                                  glms_vec3_sub(waist, glms_vec3_scale(view->right, half))};
        paint_quad(p, corners, shown_color(layer ? color : 0, 1));
    }
}

static void paint_pins(painter *p, const game *g, const camera *view) {
    const level *lvl = g->level;
    for (int32_t i = 0; i < lvl->gate_count; i++) {
        const digdun_gate *gate = &lvl->gates[i];
        const vec3s middle = above(level_edge(lvl, gate->from, gate->side), lvl->step);
        const vec3s half =
            towards(GLMS_VEC3_ZERO, heading_of_side(gate->side + 1), lvl->column / 2);
        const vec3s ends[2] = {glms_vec3_add(middle, half), glms_vec3_sub(middle, half)};
        paint_quad(p,
                   (vec3s[]){above(ends[0], -lvl->step), above(ends[1], -lvl->step),
                             above(ends[1], 2 * lvl->step), above(ends[0], 2 * lvl->step)},
                   shown_color(gate_color(lvl, i), 0.75F));
        paint_pin(p, lvl, view, level_middle(lvl, gate->key), gate_color(lvl, i));
    }
    for (const digdun_barrier *b = lvl->barriers; b < lvl->barriers + lvl->barrier_count; b++) {
        if (b->kind == DIGDUN_BARRIER_SECRET) {
            paint_pin(p, lvl, view, level_edge(lvl, b->from, b->side), 0x9070C0);
        }
    }
    /* Those of other teams are dim. */
    digdun_start start;
    for (int32_t i = 0; digdun_copy_starts(lvl->dungeon, i, 1, &start, sizeof start); i++) {
        paint_pin(p, lvl, view, level_middle(lvl, start.cell), start.team ? 0x386878 : ROUTE_COLOR);
    }
    digdun_goal goal;
    for (int32_t i = 0; digdun_copy_goals(lvl->dungeon, i, 1, &goal, sizeof goal); i++) {
        paint_pin(p, lvl, view, level_middle(lvl, goal.cell), goal.team ? 0x387850 : GOAL_COLOR);
    }
    if (g->needs_quest) {
        paint_pin(p, lvl, view, level_middle(lvl, g->quest_cell), QUEST_COLOR);
    }
    paint_pin(p, lvl, view, g->feet, 0xFFFFFF);
}

/* Cells are numbered in the order they were dug. The newest are white, and fade to their zone's
 * colour. */
static void paint_digging(painter *p, const level *lvl, float done) {
    static const uint32_t zones[] = {0xB8A888, 0xE08848, 0x58A0E0, 0x70C070, 0xC078D0};
    const int32_t total = digdun_cell_count(lvl->dungeon);
    const int32_t count = (int32_t)(done * (float)total);
    for (int32_t i = count > 10 * MOST_CELLS ? count - 10 * MOST_CELLS : 0; i < count; i++) {
        const digdun_cell cell = level_cell(lvl, i);
        const float age = fminf((float)(count - i) / (float)total * 25, 1);
        const vec4s color = glms_vec4_lerp(
            glms_vec4_one(), shown_color(cell.loop ? ROUTE_COLOR : zones[cell.zone + 1], 1), age);
        vec3s corners[4];
        for (int c = 0; c < 4; c++) {
            corners[c] =
                (vec3s){{((float)cell.x + (c == 1 || c == 2 ? 0.95F : 0.05F)) * lvl->column,
                         (float)(cell.floor + cell.corners[c]) * lvl->step,
                         ((float)cell.z + (c >= 2 ? 0.95F : 0.05F)) * lvl->column}};
        }
        paint_quad(p, corners, color);
    }
}

void draw_overview(renderer *r, const game *g, const overview *o) {
    const level *lvl = g->level;
    const float away = o->distance * o->zoom;
    const vec3s eye =
        towards(above(o->middle, -away * sinf(o->pitch)), o->heading, -away * cosf(o->pitch));
    const camera view = camera_looking(eye, o->heading, o->pitch, r->width / r->height, away / 50,
                                       away + 2 * o->distance);
    const atmosphere air = {.ambient = linear_color(0xD0D8F0, 0.45F),
                            .sun = linear_color(0xFFF4E0, 1.1F),
                            .fog = 0x141824,
                            .lantern_range = 1,
                            .fog_range = 2 * view.far};
    const vec4s fog = shown_color(air.fog, 1);
    glClearColor(fog.x, fog.y, fog.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (o->replay < 1) {
        paint_digging(&r->paint, lvl, o->replay);
        paint_flush(&r->paint, view.transform, false);
        return;
    }
    lighting_begin(&r->shader, &view, &air, g->time);
    r->triangles = scenery_draw(r->scenery, &r->shader, &view, MOST_CELLS,
                                1U << DIGDUN_MATERIAL_CEILING, r->chunk_budget);
    draw_leaves(r, g);
    paint_route(&r->paint, lvl, &view, 1);
    paint_flush(&r->paint, view.transform, false);
    /* And faintly where it is hidden. */
    glDisable(GL_DEPTH_TEST);
    paint_route(&r->paint, lvl, &view, 0.4F);
    paint_pins(&r->paint, g, &view);
    paint_flush(&r->paint, view.transform, false);
}
