/* The player's view: sky, dungeon, things and sword. */
#include "renderer.h"

enum {
    ZENITH = 0x101838
};

static atmosphere atmosphere_of(const level *lvl) {
    atmosphere air = {.ambient = linear_color(0x9FB4E0, 0.2F),
                      .lantern = linear_color(0xFFE2BC, 1.2F),
                      .fog = 0x0B0F18,
                      .lantern_range = 3.4F * lvl->column,
                      .fog_range = VIEW_COLUMNS * lvl->column};
    if (lvl->info.theme == DIGDUN_THEME_BUILDING) {
        air.fog = 0x12111A;
    } else if (lvl->info.theme == DIGDUN_THEME_STREET) {
        air.ambient = linear_color(0x9CACF0, 0.36F);
        air.sun = linear_color(0xC0CCFF, 0.3F);
        air.lantern = glms_vec3_scale(air.lantern, 0.5F);
        air.fog = 0x3E4468;
    }
    return air;
}

static vec3s on_sky(const camera *view, float heading, float height) {
    const float radius = view->far / 2;
    return towards(above(view->eye, radius * sinf(height)), heading, radius * cosf(height));
}

/* Dusk. It has the fog's colour as high as distant roofs reach, so that they fade into it. */
static void draw_sky(renderer *r, const camera *view, uint32_t fog) {
    enum {
        SLICES = 12,
        STARS = 240
    };
    for (int slice = 0; slice < SLICES; slice++) {
        for (int end = 0; end < 2; end++) {
            paint_point(&r->paint, on_sky(view, (float)(slice + end) * 2 * GLM_PIf / SLICES, 0.16F),
                        shown_color(fog, 1));
        }
        paint_point(&r->paint, on_sky(view, 0, GLM_PI_2f), shown_color(ZENITH, 1));
    }
    for (int star = 1; star <= STARS; star++) {
        const float radius = view->far * (0.0008F + 0.0003F * (float)(star % 4));
        const float height = asinf(0.25F + 0.75F * (float)star / STARS);
        paint_spot(&r->paint, on_sky(view, (float)(star * star % 997), height),
                   glms_vec3_scale(view->right, radius), glms_vec3_scale(view->up, radius),
                   shown_color(0xFFFFFF, 1));
    }
    paint_flush(&r->paint, view->transform, false);
}

static void draw_sword(renderer *r, const game *g, const camera *view, const atmosphere *air) {
    const float stroke = sinf(GLM_PIf * powf(g->swing / SWING_SECONDS, 2));
    mat4s place = glms_rotate_y(glms_translate_make(view->eye), -g->heading);
    place = glms_scale_uni(glms_rotate_x(place, g->pitch), g->level->size);
    place =
        glms_translate(place, (vec3s){{0.56F - 0.45F * stroke, -0.62F + 0.3F * stroke, -0.85F}});
    place = glms_rotate_z(place, 0.01F * sinf(g->walked * 1.4F) + 0.9F * stroke - 0.08F);
    place = glms_rotate_y(glms_rotate_x(place, -0.5F - 0.7F * stroke), 0.5F);
    /* So that it never sinks into a wall. */
    glClear(GL_DEPTH_BUFFER_BIT);
    lighting_begin(&r->shader, view, air, g->time);
    lighting_use(&r->shader, scenery_lights(r->scenery, g->body.cell));
    models_draw(&r->art, &r->shader, MODEL_SWORD, place, 0);
}

void draw_first_person(renderer *r, const game *g) {
    const level *lvl = g->level;
    const atmosphere air = atmosphere_of(lvl);
    const vec3s eye =
        above(g->feet, (EYE_HEIGHT + 0.025F * sinf(g->walked * 2.86F)) * lvl->size - g->sunk);
    const camera view = camera_looking(eye, g->heading, g->pitch, r->width / r->height,
                                       0.1F * lvl->size, air.fog_range);
    const vec4s fog = shown_color(air.fog, 1);
    glClearColor(fog.x, fog.y, fog.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (lvl->info.theme == DIGDUN_THEME_STREET) {
        draw_sky(r, &view, air.fog);
    }
    lighting_begin(&r->shader, &view, &air, g->time);
    /* The game moves platforms, so it draws its own. */
    r->triangles = scenery_draw(r->scenery, &r->shader, &view, INT32_MAX,
                                1U << DIGDUN_MATERIAL_PLATFORM, r->chunk_budget);
    draw_leaves(r, g);
    draw_things(r, g, &view);
    draw_sword(r, g, &view, &air);
}
