/* Which model stands for each thing, how it moves, and its glow. */
#include "renderer.h"

static mat4s standing(const game *g, vec3s point, float heading) {
    return glms_scale_uni(glms_rotate_y(glms_translate_make(point), -heading), g->level->size);
}

static void glow(renderer *r, const game *g, const camera *view, vec3s point, uint32_t color) {
    const float away = glms_vec3_distance(point, view->eye);
    const float strength = fmaxf(1 - away / view->far, 0);
    /* Nearer than its source, or the wall behind would cut it. */
    const vec3s front = glms_vec3_lerp(point, view->eye, fminf(0.7F * g->level->size / away, 0.5F));
    for (int layer = 0; layer < 2; layer++) {
        const float radius = (layer ? 0.4F : 1.1F) * g->level->size;
        paint_spot(&r->paint, front, glms_vec3_scale(view->right, radius),
                   glms_vec3_scale(view->up, radius), shown_color(color, 0.3F * strength));
    }
}

static void draw_light(renderer *r, const game *g, const camera *view, const thing *t) {
    static const model by_mount[] = {[DIGDUN_MOUNT_FLOOR] = MODEL_BRAZIER,
                                     [DIGDUN_MOUNT_WALL] = MODEL_TORCH,
                                     [DIGDUN_MOUNT_CEILING] = MODEL_LAMP,
                                     [DIGDUN_MOUNT_PILLAR] = MODEL_TORCH,
                                     [DIGDUN_MOUNT_LANDMARK] = MODEL_CRYSTAL};
    const digdun_marker *light = &g->level->markers[t->number];
    const vec3s flame = flame_point(g->level, light);
    const float spin = light->mount == DIGDUN_MOUNT_LANDMARK ? 0.5F + g->time / 3 : 0;
    models_draw(&r->art, &r->shader, by_mount[light->mount], standing(g, flame, t->heading + spin),
                light->color);
    glow(r, g, view, flame, light->color);
}

static void draw_monster(renderer *r, const game *g, const thing *t) {
    static const uint32_t hides[] = {0x5E7A42, 0x86503C, 0x566488};
    const float gait = sinf(g->time * (t->awake ? 11.0F : 2.0F) + (float)t->number);
    mat4s place = standing(g, thing_point(t), t->heading);
    place = glms_rotate_z(place, gait * (t->awake ? 0.1F : 0.02F));
    place = glms_rotate_x(place, t->awake ? t->recovery / 3 - 0.2F : 0);
    models_draw(&r->art, &r->shader, MODEL_MONSTER, place,
                hides[g->level->markers[t->number].variant % 3]);
}

static void draw_thing(renderer *r, const game *g, const camera *view, const thing *t) {
    static const model by_kind[] = {[THING_ITEM] = MODEL_DRAUGHT, [THING_TREASURE] = MODEL_CHEST,
                                    [THING_QUEST] = MODEL_IDOL,   [THING_KEY] = MODEL_KEY,
                                    [THING_SIGN] = MODEL_SIGN,    [THING_LIFT] = MODEL_PLATFORM};
    if (t->kind == THING_LIFT && g->level->lifts[t->number].material != DIGDUN_MATERIAL_ELEVATOR) {
        return;
    }
    if (t->kind == THING_LIGHT) {
        draw_light(r, g, view, t);
    } else if (t->kind == THING_MONSTER) {
        draw_monster(r, g, t);
    } else if (t->kind == THING_PORTAL) {
        models_draw(&r->art, &r->shader, MODEL_PORTAL, standing(g, thing_point(t), 0.4F + g->time),
                    g->needs_quest ? 0x3A8A68 : GOAL_COLOR);
        glow(r, g, view, above(thing_point(t), 1.7F * g->level->size), GOAL_COLOR);
    } else if (t->kind == THING_TREASURE || t->kind == THING_LIFT) {
        models_draw(&r->art, &r->shader, by_kind[t->kind], standing(g, thing_point(t), t->heading),
                    0);
    } else {
        const vec3s point = above(thing_point(t), 0.06F * g->level->size * sinf(2 * g->time));
        const uint32_t color = t->kind == THING_KEY ? gate_color(g->level, t->number) : QUEST_COLOR;
        models_draw(&r->art, &r->shader, by_kind[t->kind], standing(g, point, 1 + g->time), color);
        if (t->kind == THING_KEY || t->kind == THING_QUEST) {
            glow(r, g, view, above(point, 1.2F * g->level->size), color);
        }
    }
}

/* A portcullis, wider and higher than the passage so that it reaches into a cave's relief. */
static void draw_gate(renderer *r, const game *g, int32_t number) {
    enum {
        BARS = 13,
        RAILS = 4
    };
    const level *lvl = g->level;
    const digdun_gate *gate = &lvl->gates[number];
    const float width = 1.4F * lvl->column / lvl->size;
    const float height = (float)lvl->info.headroom * lvl->step / lvl->size + 0.8F;
    const float left = 1 - 0.92F * g->gate_lifted[number];
    const vec3s foot = level_edge(lvl, gate->from, gate->side);
    const mat4s place = standing(g, foot, heading_of_side(gate->side));
    lighting_use(&r->shader, scenery_lights(r->scenery, gate->from));
    for (int i = 0; i < BARS + RAILS; i++) {
        const vec3s bar = {{width * ((float)i / (BARS - 1) - 0.5F), height * (1 - left / 2), 0}};
        const vec3s rail = {{0, height * (1 - left * ((float)(i - BARS) + 0.7F) / RAILS), 0}};
        const vec3s size =
            i < BARS ? (vec3s){{0.09F, height * left, 0.09F}} : (vec3s){{width, 0.12F, 0.13F}};
        models_draw(&r->art, &r->shader, MODEL_BAR,
                    glms_scale(glms_translate(place, i < BARS ? bar : rail), size), 0);
    }
    if (!(g->open_gates >> number & 1)) {
        models_draw(&r->art, &r->shader, MODEL_LOCK, place, gate_color(lvl, number));
    }
}

/* The library has no mesh for a one-way barrier, so glowing arrows lie across its sill. */
static void paint_one_way(renderer *r, const level *lvl, const digdun_barrier *barrier) {
    const float ahead = heading_of_side(barrier->side);
    const float unit = lvl->column / 10;
    const vec3s sill = above(level_edge(lvl, barrier->from, barrier->side), 0.2F * lvl->size);
    for (int arm = 0; arm < 6; arm++) {
        const int arrow = arm / 2;
        const vec3s tip = towards(sill, ahead, 2 * unit * (float)arrow - unit);
        const vec3s tail = towards(tip, ahead + (arm % 2 ? 2.2F : -2.2F), 3.5F * unit);
        const vec3s corners[4] = {tip, tail, towards(tail, ahead, -unit),
                                  towards(tip, ahead, -unit)};
        paint_quad(&r->paint, corners, shown_color(ONE_WAY_COLOR, 0.45F));
    }
}

static bool in_view(const game *g, const camera *view, vec3s point) {
    for (int plane = 0; plane < 6; plane++) {
        if (glms_vec4_dot(view->frustum[plane], glms_vec4(point, 1)) < -3 * g->level->size) {
            return false;
        }
    }
    return true;
}

void draw_things(renderer *r, const game *g, const camera *view) {
    const level *lvl = g->level;
    for (int32_t i = 0; i < g->near_count; i++) {
        const thing *t = g->near[i];
        if (t->health > 0 && in_view(g, view, thing_point(t))) {
            lighting_use(&r->shader, scenery_lights(r->scenery, t->body.cell));
            thing standing_on_bed = *t;
            if (t->kind != THING_LIFT) {
                standing_on_bed.body.position[1] -= level_wading_depth(lvl, t->body.cell);
            }
            draw_thing(r, g, view, &standing_on_bed);
        }
    }
    for (int32_t gate = 0; gate < lvl->gate_count; gate++) {
        if (digdun_field_distance(lvl->near, lvl->gates[gate].from) != DIGDUN_NONE) {
            draw_gate(r, g, gate);
        }
    }
    for (const digdun_barrier *b = lvl->barriers; b < lvl->barriers + lvl->barrier_count; b++) {
        if (b->kind == DIGDUN_BARRIER_ONE_WAY &&
            digdun_field_distance(lvl->near, b->from) != DIGDUN_NONE) {
            paint_one_way(r, lvl, b);
        }
    }
    paint_flush(&r->paint, view->transform, true);
}
