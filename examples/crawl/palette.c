#include "palette.h"

#include <curses.h>
#include <stdlib.h>

enum {
    KEY_COLORS = 8
};

static const struct {
    short of_256, of_8;
    attr_t weight; /* where there are too few colours to tell light from dark */
} inks[INK_FIRST_KEY + KEY_COLORS] = {
    [INK_TEXT] = {252, COLOR_WHITE, A_NORMAL},
    [INK_FAINT] = {242, COLOR_BLUE, A_DIM},
    [INK_PLAYER] = {231, COLOR_WHITE, A_BOLD},
    [INK_WALL] = {180, COLOR_YELLOW, A_BOLD},
    [INK_GROUND] = {250, COLOR_WHITE, A_BOLD},
    [INK_CLIMB] = {123, COLOR_CYAN, A_BOLD},
    [INK_WATER] = {69, COLOR_BLUE, A_BOLD},
    [INK_SHALLOWS] = {117, COLOR_CYAN, A_NORMAL},
    [INK_LAVA] = {214, COLOR_RED, A_BOLD},
    [INK_WOOD] = {179, COLOR_YELLOW, A_NORMAL},
    [INK_MONSTER] = {203, COLOR_RED, A_BOLD},
    [INK_DRAUGHT] = {213, COLOR_MAGENTA, A_BOLD},
    [INK_GOLD] = {220, COLOR_YELLOW, A_BOLD},
    [INK_STAIRS] = {85, COLOR_GREEN, A_BOLD},
    /* In the viewer's order. */
    [INK_FIRST_KEY] = {196, COLOR_RED, A_BOLD},
    {75, COLOR_BLUE, A_BOLD},
    {77, COLOR_GREEN, A_BOLD},
    {227, COLOR_YELLOW, A_BOLD},
    {171, COLOR_MAGENTA, A_BOLD},
    {87, COLOR_CYAN, A_BOLD},
    {208, COLOR_YELLOW, A_NORMAL},
    {255, COLOR_WHITE, A_BOLD},
};

static const short papers[] = {
    [PAPER_BLACK] = 16,    [PAPER_FAR_BELOW] = 17,  [PAPER_BELOW] = 234,   [PAPER_LEVEL] = 236,
    [PAPER_ABOVE] = 239,   [PAPER_FAR_ABOVE] = 241, [PAPER_LIT_WALL] = 94, [PAPER_DARK_WALL] = 235,
    [PAPER_SHALLOWS] = 24, [PAPER_DEEP] = 19,       [PAPER_LAVA] = 160};

static bool colored;

void palette_open(void) {
    const char *refusal = getenv("NO_COLOR");
    colored = !(refusal && *refusal) && has_colors() && start_color() == OK;
    if (colored && COLORS == 256) {
        assume_default_colors(inks[INK_TEXT].of_256, papers[PAPER_BLACK]);
    }
}

void palette_use(ink front, paper back) {
    if (!colored) {
        attr_set(inks[front].weight, 0, NULL);
    } else if (COLORS == 256) {
        const attr_t weight = front == INK_PLAYER || front == INK_MONSTER ? A_BOLD : A_NORMAL;
        attr_set(weight, (short)alloc_pair(inks[front].of_256, papers[back]), NULL);
    } else {
        attr_set(inks[front].weight & A_BOLD, (short)alloc_pair(inks[front].of_8, COLOR_BLACK),
                 NULL);
    }
}

ink key_ink(int32_t gate) {
    return (ink)(INK_FIRST_KEY + gate % KEY_COLORS);
}
