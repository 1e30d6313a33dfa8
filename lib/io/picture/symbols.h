/* The colours and symbols that all views share with the legend. Sizes are in pixels. */
#ifndef DDIO_PICTURE_SYMBOLS_H
#define DDIO_PICTURE_SYMBOLS_H

#include "../drawing/lettering.h"

enum {
    DDIO_PAPER = 0xF7F3EA,
    DDIO_ROCK = 0xE2DACA,
    DDIO_INK = 0x2B2733,
    DDIO_FAINT_INK = 0x756E78,
    DDIO_WHITE = 0xFFFFFF,
    DDIO_ROUTE = 0xD81E3F,
    DDIO_HUB = 0x8A3FC2,
    DDIO_LIFT = 0x8A4A16,
    DDIO_DOOR = 0xB98556,
    DDIO_SPECIAL = 0xE9A6DC,
    DDIO_HOLLOW = 0xD3DEF0,
    DDIO_HOLLOW_EDGE = 0x5B74A8,
    DDIO_CHASM = 0x15122B,
    DDIO_CHASM_EDGE = 0x55507A,
    DDIO_QUEST = 0xFF9F1A,
    DDIO_SHORE = 0x1B5FA8,
    DDIO_SHALLOWS = 0x7CCBF7,
    DDIO_DEEP = 0x1747A6,
    DDIO_CRUST = 0x5A1408,
    DDIO_LAVA = 0xF0480F,
    DDIO_PLANKS = 0xD9B077,
    DDIO_LEAF = 0xA8571B,
    DDIO_SECRET = 0xB021D6,
    DDIO_ONE_WAY = 0xFFE93D,
    DDIO_SHORTCUT = 0x7A2E12
};

/* The floor of a ddio_shown_kind(), from 0 for the lowest to 1 for the highest. */
ddio_color ddio_floor_color(int32_t kind, double height);

/* Of any ::digdun_ground but dry. */
ddio_color ddio_ground_color(int32_t ground);
const char *ddio_ground_label(int32_t ground);

ddio_color ddio_team_color(int32_t team);

/* Of a key and its gates. Dark enough for white figures. */
ddio_color ddio_gate_color(int32_t index);

typedef enum ddio_badge {
    DDIO_BADGE_HUB,
    DDIO_BADGE_START,
    DDIO_BADGE_GOAL,
    DDIO_BADGE_QUEST,
    DDIO_BADGE_GATE,
    DDIO_BADGE_KEY,
    DDIO_BADGE_SHORTCUT
} ddio_badge;

/* `number` is the team of a start or goal, the index of a key (DIGDUN_NONE for no figures), or 1
 * for a hub with the quest. */
void ddio_draw_badge(ddio_canvas *canvas, ddio_point centre, double radius, ddio_badge badge,
                     int32_t number);

/* How far a badge reaches from its centre, in radii. */
typedef struct ddio_box {
    double left, top, right, bottom;
} ddio_box;

ddio_box ddio_badge_box(ddio_badge badge);

#endif
