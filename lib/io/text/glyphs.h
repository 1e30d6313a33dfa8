/* The characters of text plans. */
#ifndef DDIO_TEXT_GLYPHS_H
#define DDIO_TEXT_GLYPHS_H

#include "../contents.h"

/* In rising order of importance: a cell that is several things shows the last. */
typedef enum ddio_glyph {
    DDIO_GLYPH_ROCK,
    DDIO_GLYPH_WALL,
    DDIO_GLYPH_HOLLOW,
    DDIO_GLYPH_CHASM,
    DDIO_GLYPH_CORRIDOR,
    DDIO_GLYPH_ROOM,
    DDIO_GLYPH_HUB_FLOOR,
    DDIO_GLYPH_SPECIAL,
    DDIO_GLYPH_LIT_CORRIDOR,
    DDIO_GLYPH_LIT_ROOM,
    DDIO_GLYPH_WATER,
    DDIO_GLYPH_DEEP,
    DDIO_GLYPH_LAVA,
    DDIO_GLYPH_BRIDGE,
    DDIO_GLYPH_ROUTE,
    DDIO_GLYPH_DOOR,
    DDIO_GLYPH_UPHILL_NORTH,
    DDIO_GLYPH_UPHILL_EAST,
    DDIO_GLYPH_UPHILL_SOUTH,
    DDIO_GLYPH_UPHILL_WEST,
    DDIO_GLYPH_PILLAR,
    DDIO_GLYPH_FOUNTAIN,
    DDIO_GLYPH_ITEM,
    DDIO_GLYPH_MONSTER,
    DDIO_GLYPH_FIRST_RULE, /* by the number of its tag */
    DDIO_GLYPH_OTHER_RULES = DDIO_GLYPH_FIRST_RULE + DDIO_MAX_TAGS,
    DDIO_GLYPH_MARKER_A,
    DDIO_GLYPH_MARKER_Z = DDIO_GLYPH_MARKER_A + 25,
    DDIO_GLYPH_SHUT_DOOR,
    DDIO_GLYPH_SECRET,
    DDIO_GLYPH_ONE_WAY,
    DDIO_GLYPH_LIFT,
    DDIO_GLYPH_WAY_UP,
    DDIO_GLYPH_WAY_DOWN,
    DDIO_GLYPH_WAY_UP_AND_DOWN,
    DDIO_GLYPH_TREASURE,
    DDIO_GLYPH_SHORTCUT,
    DDIO_GLYPH_GATE_ACROSS_Z,
    DDIO_GLYPH_GATE_ACROSS_X,
    DDIO_GLYPH_NUMBER_1, /* of a key, and of the gates that it opens */
    DDIO_GLYPH_NUMBER_9 = DDIO_GLYPH_NUMBER_1 + 8,
    DDIO_GLYPH_LATER_KEY,
    DDIO_GLYPH_QUEST,
    DDIO_GLYPH_HUB,
    DDIO_GLYPH_HUB_WITH_QUEST,
    DDIO_GLYPH_GOAL,
    DDIO_GLYPH_START,
    DDIO_GLYPH_COUNT
} ddio_glyph;

typedef struct ddio_look {
    const char *color; /* parameters of an ANSI escape sequence */
    char character;
    char meaning[55];
} ddio_look;

/* Fills `looks`, by glyph. Rules share out the letters that nothing else uses. */
void ddio_choose_looks(const ddio_tags *rules, ddio_look looks[DDIO_GLYPH_COUNT]);

/* Where a glyph is one of a run, such as the letters, its opposite in that run. */
ddio_glyph ddio_mirrored_in_run(ddio_glyph glyph);

#endif
