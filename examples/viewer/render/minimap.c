/* The cells that the player has seen, with north at the top. */
#include "renderer.h"

enum {
    SPAN = 27 /* columns */
};

typedef struct map {
    painter *paint;
    const game *game;
    float left, top, tile; /* pixels */
    digdun_rect area;
} map;

static vec3s on_map(const map *m, vec3s point) {
    const float column = m->game->level->column;
    return (vec3s){{m->left + (point.x / column - (float)m->area.x) * m->tile,
                    m->top + (point.z / column - (float)m->area.z) * m->tile, 0}};
}

static void mark(const map *m, int32_t cell, vec3s point, uint32_t color) {
    const vec3s at = on_map(m, point);
    const float half = 0.4F * m->tile;
    if (m->game->seen[cell] && at.x > m->left && at.x < m->left + SPAN * m->tile && at.y > m->top &&
        at.y < m->top + SPAN * m->tile) {
        paint_box(m->paint, at.x - half, at.y - half, 2 * half, 2 * half, shown_color(color, 1));
    }
}

static uint32_t color_of(const digdun_cell *cell) {
    static const uint32_t wet[] = {[DIGDUN_GROUND_WATER] = 0x68A8B8,
                                   [DIGDUN_GROUND_DEEP] = 0x2858A8,
                                   [DIGDUN_GROUND_LAVA] = 0xF06020,
                                   [DIGDUN_GROUND_BRIDGE] = 0xD8D0C0};
    if (cell->ground != DIGDUN_GROUND_DRY) {
        return wet[cell->ground];
    }
    return cell->kind == DIGDUN_CELL_CORRIDOR ? 0x8890A0 : 0xB8A880;
}

static void paint_cells(const map *m, int32_t floor) {
    const level *lvl = m->game->level;
    int32_t cells[SPAN * SPAN];
    /* Of stacked cells, the one at the player's level. */
    int32_t higher[SPAN * SPAN];
    digdun_copy_tiles(lvl->dungeon, &m->area, floor + lvl->info.headroom, NULL, cells, NULL);
    digdun_copy_tiles(lvl->dungeon, &m->area, DIGDUN_TOP, NULL, higher, NULL);
    for (int i = 0; i < SPAN * SPAN; i++) {
        const int32_t shown = cells[i] != DIGDUN_NONE ? cells[i] : higher[i];
        if (shown == DIGDUN_NONE || !m->game->seen[shown]) {
            continue;
        }
        const digdun_cell cell = level_cell(lvl, shown);
        const float alpha = fmaxf(0.85F - 0.1F * fabsf((float)(cell.floor - floor)), 0.25F);
        paint_box(m->paint, m->left + (float)(cell.x - m->area.x) * m->tile,
                  m->top + (float)(cell.z - m->area.z) * m->tile, m->tile, m->tile,
                  shown_color(color_of(&cell), alpha));
    }
}

void draw_minimap(renderer *r, const game *g, float scale) {
    const level *lvl = g->level;
    const digdun_cell here = level_cell(lvl, g->body.cell);
    const float tile = fmaxf(roundf(r->height / 110), 2);
    const map m = {&r->paint, g,    r->width - SPAN * tile - 6 * scale,
                   6 * scale, tile, {here.x - SPAN / 2, here.z - SPAN / 2, SPAN, SPAN}};
    paint_box(m.paint, m.left, m.top, SPAN * tile, SPAN * tile, shown_color(0, 0.45F));
    paint_cells(&m, here.floor);
    for (int32_t i = 0; i < g->near_count; i++) {
        const thing *t = g->near[i];
        const uint32_t color = t->kind == THING_KEY      ? gate_color(lvl, t->number)
                               : t->kind == THING_QUEST  ? QUEST_COLOR
                               : t->kind == THING_PORTAL ? GOAL_COLOR
                               : t->kind == THING_LIFT   ? 0x9A6232
                                                         : 0;
        if (t->health > 0 && color) {
            mark(&m, t->body.cell, thing_point(t), color);
        }
    }
    for (int32_t i = 0; i < lvl->gate_count; i++) {
        const digdun_gate *gate = &lvl->gates[i];
        if (!(g->open_gates >> i & 1)) {
            mark(&m, g->seen[gate->to] ? gate->to : gate->from,
                 level_edge(lvl, gate->from, gate->side), gate_color(lvl, i));
        }
    }
    for (int32_t i = 0; i < lvl->barrier_count; i++) {
        const digdun_barrier *b = &lvl->barriers[i];
        if (b->kind == DIGDUN_BARRIER_DOOR && g->doors[i].push == 0) {
            mark(&m, g->seen[b->to] ? b->to : b->from, level_edge(lvl, b->from, b->side), 0x603818);
        } else if (b->kind == DIGDUN_BARRIER_ONE_WAY) {
            mark(&m, b->from, level_edge(lvl, b->from, b->side), ONE_WAY_COLOR);
        }
    }
    for (int corner = -1; corner <= 1; corner++) {
        const float heading = g->heading + 2.5F * (float)corner;
        paint_point(m.paint, on_map(&m, towards(g->feet, heading, lvl->column)), glms_vec4_one());
    }
}
