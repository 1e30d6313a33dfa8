/* The characters of text plans. */
#ifndef DDIO_GLYPHS_H
#define DDIO_GLYPHS_H

/* In rising order of importance: a cell that is several things shows the last. */
typedef enum ddio_glyph {
    DDIO_GLYPH_ROCK,
    DDIO_GLYPH_WALL,
    DDIO_GLYPH_CORRIDOR,
    DDIO_GLYPH_ROOM,
    DDIO_GLYPH_HUB_FLOOR,
    DDIO_GLYPH_SPECIAL,
    DDIO_GLYPH_ROUTE,
    DDIO_GLYPH_DOOR,
    DDIO_GLYPH_UPHILL_NORTH,
    DDIO_GLYPH_UPHILL_EAST,
    DDIO_GLYPH_UPHILL_SOUTH,
    DDIO_GLYPH_UPHILL_WEST,
    DDIO_GLYPH_MARKER_A,
    DDIO_GLYPH_MARKER_Z = DDIO_GLYPH_MARKER_A + 25,
    DDIO_GLYPH_LIFT,
    DDIO_GLYPH_WAY_UP,
    DDIO_GLYPH_WAY_DOWN,
    DDIO_GLYPH_WAY_UP_AND_DOWN,
    DDIO_GLYPH_HUB,
    DDIO_GLYPH_GOAL,
    DDIO_GLYPH_START,
    DDIO_GLYPH_COUNT
} ddio_glyph;

typedef struct ddio_look {
    const char *color; /* parameters of an ANSI escape sequence */
    char character;
    char meaning[31];
} ddio_look;

ddio_look ddio_look_of(ddio_glyph glyph);

#endif
