/* Passages cross over one another, so several things may want one square of the screen. Each known
 * cell claims its own square and those of its walls, and the claim that is nearest to the player
 * on foot wins. The player's passage is thus whole, and others vanish where they cross it.
 */
#include "map.h"

#include "glyphs.h"

#include <curses.h>
#include <stdlib.h>

enum {
    MOST_SQUARES = 256, /* along each side; a larger terminal gets a margin */
    /* Claims, weakest first. A cell's own are above these. */
    CLAIM_DARK_CORNER = 1,
    CLAIM_LIT_CORNER = 2,
    CLAIM_FAR = 1 << 28,
    CLAIM_NEAR = 1 << 29
};

typedef struct view {
    digdun_rect area;
    int top, left;
    int32_t claims[MOST_SQUARES * MOST_SQUARES];
} view;

static bool is_within(digdun_rect area, int margin, int32_t x, int32_t z) {
    return x >= area.x - margin && x < area.x + area.width + margin && z >= area.z - margin &&
           z < area.z + area.depth + margin;
}

static void claim(view *v, int32_t x, int32_t z, int32_t strength, glyph look) {
    if (!is_within(v->area, 0, x, z)) {
        return;
    }
    const int column = x - v->area.x;
    const int row = z - v->area.z;
    int32_t *strongest = &v->claims[row * v->area.width + column];
    if (strength > *strongest) {
        *strongest = strength;
        palette_use(look.ink, look.paper);
        mvaddnstr(v->top + row, v->left + 2 * column, look.text, COLS > 1 ? 2 : 1);
    }
}

/* Beyond the field, the nearest in height wins. The gaps leave room for walls and chasms. */
static int32_t strength_of(const game *g, int32_t cell) {
    const level *lvl = g->level;
    const int32_t distance = digdun_field_distance(lvl->navigator, cell);
    if (distance != DIGDUN_NONE) {
        /* Nothing may cover a cell that the player can step to. */
        return distance <= 1 ? CLAIM_NEAR : CLAIM_NEAR - 4 * distance;
    }
    return CLAIM_FAR - 4 * abs(level_cell(lvl, cell).floor - level_cell(lvl, g->cell).floor);
}

static bool has_column(const digdun_landmark *chasm, int32_t x, int32_t z) {
    return is_within(chasm->area, 0, x, z) &&
           (chasm->rows[z - chasm->area.z] >> (x - chasm->area.x) & 1);
}

/* A chasm lies before the walls of the cells on its brink, and is lit from any of them. */
static void draw_chasm(view *v, const game *g, const digdun_landmark *chasm) {
    const level *lvl = g->level;
    const digdun_rect area = chasm->area;
    int32_t strength = 0;
    bool lit = false;
    for (int32_t i = 0; i < lvl->known_count; i++) {
        const digdun_cell cell = level_cell(lvl, lvl->known[i]);
        const bool on_brink =
            has_column(chasm, cell.x - 1, cell.z) || has_column(chasm, cell.x + 1, cell.z) ||
            has_column(chasm, cell.x, cell.z - 1) || has_column(chasm, cell.x, cell.z + 1);
        if (on_brink && cell.floor < chasm->ceiling && cell.ceiling > chasm->floor) {
            const int32_t own = strength_of(g, lvl->known[i]) - 1;
            strength = own > strength ? own : strength;
            lit |= lvl->places[lvl->known[i]].lit;
        }
    }
    for (int32_t at = 0; strength > 0 && at < area.width * area.depth; at++) {
        const int32_t x = area.x + at % area.width;
        const int32_t z = area.z + at / area.width;
        if (!has_column(chasm, x, z)) {
            continue;
        }
        claim(v, x, z, strength, glyph_of_chasm(lit));
        for (int around = 0; around < 9; around++) {
            claim(v, x + around % 3 - 1, z + around / 3 - 1, CLAIM_DARK_CORNER,
                  glyph_of_wall(false));
        }
    }
}

static void draw_cell(view *v, const game *g, int32_t index) {
    static const int east[4] = {[DIGDUN_EAST] = 1, [DIGDUN_WEST] = -1};
    static const int south[4] = {[DIGDUN_SOUTH] = 1, [DIGDUN_NORTH] = -1};
    const digdun_cell cell = level_cell(g->level, index);
    if (!is_within(v->area, 1, cell.x, cell.z)) {
        return;
    }
    const bool lit = g->level->places[index].lit;
    const int32_t strength = strength_of(g, index);
    claim(v, cell.x, cell.z, strength, glyph_of_cell(g, index));
    for (int side = 0; side < 4; side++) {
        const int next = (side + 1) % 4;
        const int32_t x = cell.x + east[side];
        const int32_t z = cell.z + south[side];
        if (level_way(g->level, index, side) != DIGDUN_NONE) {
            continue;
        }
        claim(v, x, z, strength - 2, glyph_of_wall(lit));
        if (level_way(g->level, index, next) == DIGDUN_NONE) {
            claim(v, x + east[next], z + south[next], lit ? CLAIM_LIT_CORNER : CLAIM_DARK_CORNER,
                  glyph_of_wall(lit));
        }
    }
}

void map_draw(const game *g, int top, int rows) {
    static view v;
    const level *lvl = g->level;
    const digdun_cell player = level_cell(lvl, g->cell);
    const int columns = COLS > 1 ? COLS / 2 : 1;
    const int width = columns < MOST_SQUARES ? columns : MOST_SQUARES;
    const int depth = rows < MOST_SQUARES ? rows : MOST_SQUARES;
    v = (view){.area = {player.x - width / 2, player.z - depth / 2, width, depth},
               .top = top + (rows - depth) / 2,
               .left = columns - width};
    for (int32_t i = 0; i < lvl->known_count; i++) {
        draw_cell(&v, g, lvl->known[i]);
    }
    digdun_landmark mark;
    for (int32_t i = 0; digdun_copy_landmarks(lvl->dungeon, i, 1, &mark, sizeof mark); i++) {
        if (mark.kind == DIGDUN_LANDMARK_CHASM &&
            is_within(v.area, DIGDUN_MAX_LANDMARK_SIZE, mark.area.x, mark.area.z)) {
            draw_chasm(&v, g, &mark);
        }
    }
}
