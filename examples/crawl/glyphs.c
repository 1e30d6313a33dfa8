#include "glyphs.h"

enum {
    FAR_RISE = 3
};

static paper paper_for(int32_t rise) {
    if (rise == 0) {
        return PAPER_LEVEL;
    }
    if (rise > 0) {
        return rise < FAR_RISE ? PAPER_ABOVE : PAPER_FAR_ABOVE;
    }
    return rise > -FAR_RISE ? PAPER_BELOW : PAPER_FAR_BELOW;
}

static bool is_sloped(const digdun_cell *cell) {
    return cell->corners[0] != cell->corners[1] || cell->corners[0] != cell->corners[2] ||
           cell->corners[0] != cell->corners[3];
}

/* With its own floor as the limit, a cell is the one that its column shows. */
static uint8_t tile_of(const level *lvl, const digdun_cell *cell) {
    const digdun_rect column = {cell->x, cell->z, 1, 1};
    uint8_t tile = DIGDUN_TILE_ROCK;
    digdun_copy_tiles(lvl->dungeon, &column, cell->floor, &tile, NULL, NULL);
    return tile;
}

static glyph ground(const level *lvl, const digdun_cell *cell, int32_t rise) {
    glyph look = {". ", .ink = INK_GROUND};
    if (is_sloped(cell)) {
        look.text[0] = '/';
    } else if (rise != 0) {
        look.text[0] = rise > 0 ? '\'' : ',';
    }
    if (tile_of(lvl, cell) == DIGDUN_TILE_HUB) {
        look.ink = INK_GOLD;
    }
    return look;
}

static glyph pool(int32_t kind) {
    static const glyph grounds[] = {[DIGDUN_GROUND_WATER] = {"~ ", INK_SHALLOWS, PAPER_SHALLOWS},
                                    [DIGDUN_GROUND_DEEP] = {"~~", INK_WATER, PAPER_DEEP},
                                    [DIGDUN_GROUND_LAVA] = {"^^", INK_LAVA, PAPER_LAVA},
                                    [DIGDUN_GROUND_BRIDGE] = {"==", INK_WOOD, PAPER_LEVEL}};
    return grounds[kind];
}

static bool is_nearer(const level *lvl, int32_t cell, int32_t other) {
    const int32_t own = digdun_field_distance(lvl->navigator, cell);
    const int32_t others = digdun_field_distance(lvl->navigator, other);
    return own != DIGDUN_NONE && (others == DIGDUN_NONE || own < others);
}

/* A gate is on a link, and may be met from either end. It is drawn in the farther. */
static int32_t gate_drawn_in(const level *lvl, int32_t cell) {
    for (int32_t side = 0; side < 4; side++) {
        const int32_t gate = level_shut_gate(lvl, cell, side);
        if (gate == DIGDUN_NONE) {
            continue;
        }
        const digdun_gate *ends = &lvl->gates[gate];
        if (cell == (is_nearer(lvl, ends->to, ends->from) ? ends->from : ends->to)) {
            return gate;
        }
    }
    return DIGDUN_NONE;
}

static glyph gate_glyph(const level *lvl, int32_t gate) {
    const int32_t key = level_key_of(lvl, gate);
    return key == DIGDUN_NONE ? (glyph){"+-", .ink = INK_WOOD}
                              : (glyph){{'+', gate_label(key)}, .ink = key_ink(key)};
}

static glyph with_arrow(const level *lvl, int32_t cell, glyph bare) {
    static const glyph arrows[4] = {[DIGDUN_NORTH] = {"|^", .ink = INK_CLIMB},
                                    [DIGDUN_EAST] = {"->", .ink = INK_CLIMB},
                                    [DIGDUN_SOUTH] = {"|v", .ink = INK_CLIMB},
                                    [DIGDUN_WEST] = {"<-", .ink = INK_CLIMB}};
    for (int32_t side = 0; side < 4; side++) {
        if (level_is_one_way(lvl, cell, side)) {
            return arrows[side];
        }
    }
    return bare;
}

static glyph contents(const game *g, int32_t cell, glyph bare) {
    static const glyph things[THING_COUNT] = {
        [THING_DRAUGHT] = {"! ", .ink = INK_DRAUGHT}, [THING_TREASURE] = {"$ ", .ink = INK_GOLD},
        [THING_IDOL] = {"& ", .ink = INK_GOLD},       [THING_PILLAR] = {"O ", .ink = INK_WALL},
        [THING_FOUNTAIN] = {"{ ", .ink = INK_WATER},  [THING_SIGN] = {"? ", .ink = INK_TEXT}};
    const place *at = &g->level->places[cell];
    const int32_t gate = gate_drawn_in(g->level, cell);
    if (cell == g->cell) {
        return (glyph){"@ ", .ink = INK_PLAYER};
    }
    if (gate != DIGDUN_NONE) {
        return gate_glyph(g->level, gate);
    }
    if (at->lit && at->monster.health > 0) {
        return (glyph){{at->monster.species->letter, at->monster.awake ? ' ' : 'z'},
                       .ink = INK_MONSTER};
    }
    const int32_t door = level_door_in(g->level, cell);
    if (door != DIGDUN_NONE && !digdun_barrier_is_open(g->level->navigator, door)) {
        return (glyph){"[]", .ink = INK_WOOD};
    }
    if (at->is_goal) {
        return (glyph){">>", .ink = INK_STAIRS};
    }
    if (g->above && cell == g->level->start) {
        return (glyph){"<<", .ink = INK_STAIRS};
    }
    if (at->thing == THING_KEY) {
        return (glyph){{'k', gate_label(at->number)}, .ink = key_ink(at->number)};
    }
    return at->thing == THING_NONE ? with_arrow(g->level, cell, bare) : things[at->thing];
}

glyph glyph_of_cell(const game *g, int32_t cell) {
    const level *lvl = g->level;
    const bool lit = lvl->places[cell].lit;
    const digdun_cell record = level_cell(lvl, cell);
    const int32_t rise = record.floor - level_cell(lvl, g->cell).floor;
    const bool up = level_lift_side(lvl, cell, 1) != DIGDUN_NONE;
    const bool down = level_lift_side(lvl, cell, -1) != DIGDUN_NONE;

    const bool is_dry = record.ground == DIGDUN_GROUND_DRY;
    glyph look = is_dry ? ground(lvl, &record, rise) : pool(record.ground);
    const paper lit_paper = is_dry ? paper_for(rise) : look.paper;
    if (level_door_in(lvl, cell) != DIGDUN_NONE) {
        look = (glyph){"_ ", .ink = INK_WOOD};
    }
    if (up || down) {
        look = (glyph){{up ? '<' : '>', up && down ? '>' : ' '}, .ink = INK_CLIMB};
    } else if (!lit && is_dry) { /* A pool keeps its colour, as a warning. */
        look.ink = INK_FAINT;
    }
    const char lift = look.text[0];
    look = contents(g, cell, look);
    if ((up || down) && look.text[0] != lift && look.text[1] == ' ') {
        look.text[1] = lift;
    }
    look.paper = lit ? lit_paper : PAPER_BLACK;
    return look;
}

glyph glyph_of_wall(bool lit) {
    return lit ? (glyph){"##", INK_WALL, PAPER_LIT_WALL}
               : (glyph){"##", INK_FAINT, PAPER_DARK_WALL};
}

glyph glyph_of_chasm(bool lit) {
    return (glyph){"::", lit ? INK_WATER : INK_FAINT, PAPER_BLACK};
}
