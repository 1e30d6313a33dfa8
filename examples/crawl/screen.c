#include "screen.h"

#include "map.h"
#include "palette.h"

#include <curses.h>
#include <inttypes.h>
#include <string.h>

enum {
    STATUS_ROWS = 2,
    LEAST_ROWS_FOR_TEXT = 6
};

static const char *const help[] = {
    "Carry the idol to the stairs, which lead down to the next seed's dungeon.",
    "Arrows, hjkl, wasd   walk; into a monster to fight, a door or gate to open",
    "< >                  take stairs or a lift up or down",
    ". or space           wait, and search the walls nearby for secret doors",
    "x                    dig the wall that you last walked towards",
    "e                    drink a healing draught",
    "N, Ctrl-L, Q         skip to the next seed, redraw, quit",
    "",
    "@   you                  .   floor at your height",
    "&   the idol             '   floor above you",
    ">>  stairs down; << up   ,   floor below you",
    "k1  a key                /   slope",
    "+1  its gate             <   foot of a lift",
    "+-  barred shortcut      >   top of a lift",
    "!   healing draught      ->  one way; also <- |^ |v",
    "$   treasure             ##  wall",
    "{   healing fountain     ::  chasm",
    "?   sign                 O   pillar",
    "[]  door; _ when open    ==  bridge",
    "~   water; ~~ too deep   ^^  lava",
    "r g T   rat, goblin, troll; z while asleep. Lifts and doors stop them.",
};

/* Cut at the right edge, where curses would wrap. */
static void put(ink color, const char *text) {
    const int room = COLS - 1 - getcurx(stdscr);
    if (room > 0) {
        palette_use(color, PAPER_BLACK);
        addnstr(text, room);
    }
}

static void put_number(const char *label, ink color, int number) {
    char digits[16];
    snprintf(digits, sizeof digits, "%d", number);
    put(INK_TEXT, label);
    put(color, digits);
}

static void draw_belongings(const game *g) {
    const level *lvl = g->level;
    const ink condition = g->health > FULL_HEALTH / 3 ? INK_STAIRS : INK_MONSTER;
    put_number("Health ", condition, g->health);
    put(INK_TEXT, " ");
    for (int point = 0; point < FULL_HEALTH; point++) {
        put(point < g->health ? condition : INK_FAINT, point < g->health ? "=" : "-");
    }
    put_number("  Draughts ", INK_DRAUGHT, g->draughts);
    put_number("  Gold ", INK_GOLD, g->gold);
    put(INK_GOLD, lvl->idol_taken ? "  Idol " : " ");
    /* A key is carried until all its gates are open. */
    uint32_t shown = 0;
    for (int32_t gate = 0; gate < lvl->gate_count; gate++) {
        const int32_t key = level_key_of(lvl, gate);
        if (key != DIGDUN_NONE && (lvl->keys & ~lvl->open_gates) >> gate & 1 &&
            !(shown >> key & 1)) {
            shown |= 1U << key;
            put(key_ink(key), (char[]){' ', 'k', gate_label(key), '\0'});
            put(key_ink(key), lvl->gates[key].name[0] ? " " : "");
            put(key_ink(key), lvl->gates[key].name);
        }
    }
}

static void draw_whereabouts(const game *g) {
    const digdun_cell here = level_cell(g->level, g->cell);
    char text[160];
    snprintf(text, sizeof text, "? help  Floor %d  At %d,%d  Seed %" PRIu64 "  Depth %d  Turn %d.",
             here.floor, here.x, here.z, g->level->info.seed, g->depth, g->turn);
    put(INK_TEXT, text);
}

/* A long message runs on over the map, broken between words, but stays clear of the player. */
static void draw_message(const char *text, int most_rows) {
    for (int row = 0; *text && row < most_rows; row++) {
        int length = (int)strlen(text);
        if (length >= COLS) {
            for (length = COLS - 1; length > 0 && text[length] != ' ';) {
                length--;
            }
            length = length > 0 ? length : COLS;
        }
        palette_use(INK_PLAYER, PAPER_BLACK);
        mvaddnstr(row, 0, text, length);
        text += length + (text[length] == ' ');
    }
}

void screen_draw_game(const game *g) {
    erase();
    if (LINES < LEAST_ROWS_FOR_TEXT) {
        map_draw(g, 0, LINES);
    } else {
        const int map_rows = LINES - 1 - STATUS_ROWS;
        map_draw(g, 1, map_rows);
        draw_message(g->message, map_rows / 2);
        move(LINES - 2, 0);
        draw_belongings(g);
        move(LINES - 1, 0);
        draw_whereabouts(g);
    }
    refresh();
}

int screen_draw_help(int first) {
    const int rows = LINES > 1 ? LINES - 1 : 1;
    const int next = first + rows < COUNT(help) ? first + rows : 0;
    erase();
    for (int row = 0; row < rows && first + row < COUNT(help); row++) {
        move(row, 0);
        put(INK_TEXT, help[first + row]);
    }
    if (LINES > 1) {
        move(rows, 0);
        put(INK_GOLD, next ? "Any key for more" : "Any key to go back");
    }
    refresh();
    return next;
}
