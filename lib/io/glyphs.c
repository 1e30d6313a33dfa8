#include "glyphs.h"

#include <stdio.h>
#include <string.h>

static const ddio_look looks[DDIO_GLYPH_COUNT] = {
    [DDIO_GLYPH_ROCK] = {"0", ' ', ""},
    [DDIO_GLYPH_WALL] = {"0;90", '#', "wall"},
    [DDIO_GLYPH_CORRIDOR] = {"0", '.', "corridor"},
    [DDIO_GLYPH_ROOM] = {"0;33", ':', "room"},
    [DDIO_GLYPH_HUB_FLOOR] = {"0;35", 'h', "hub floor"},
    [DDIO_GLYPH_SPECIAL] = {"0;35", '$', "special room"},
    [DDIO_GLYPH_ROUTE] = {"0;1;31", '*', "route"},
    [DDIO_GLYPH_DOOR] = {"0;1", '+', "door"},
    [DDIO_GLYPH_UPHILL_NORTH] = {"0;36", '^', "up to north"},
    [DDIO_GLYPH_UPHILL_EAST] = {"0;36", '>', "up to east"},
    [DDIO_GLYPH_UPHILL_SOUTH] = {"0;36", 'v', "up to south"},
    [DDIO_GLYPH_UPHILL_WEST] = {"0;36", '<', "up to west"},
    [DDIO_GLYPH_LIFT] = {"0;1;33", 'L', "lift"},
    [DDIO_GLYPH_WAY_UP] = {"0;1;34", 'U', "to a storey above"},
    [DDIO_GLYPH_WAY_DOWN] = {"0;1;34", 'D', "to a storey below"},
    [DDIO_GLYPH_WAY_UP_AND_DOWN] = {"0;1;34", 'X', "to storeys above and below"},
    [DDIO_GLYPH_HUB] = {"0;1;7;35", 'H', "hub"},
    [DDIO_GLYPH_GOAL] = {"0;1;7;31", 'G', "goal"},
    [DDIO_GLYPH_START] = {"0;1;7;32", 'S', "start"},
};

ddio_look ddio_look_of(ddio_glyph glyph) {
    if (glyph < DDIO_GLYPH_MARKER_A || glyph > DDIO_GLYPH_MARKER_Z) {
        return looks[glyph];
    }
    int letter = 'A' + (int)glyph - DDIO_GLYPH_MARKER_A;
    ddio_look look = {"0;1;32", (char)letter, ""};
    snprintf(look.meaning, sizeof look.meaning, "marker %c", letter);
    /* These capitals are taken. So is H, but a dungeon of units has no hub. */
    if (strchr("SGLUDX", letter)) {
        look.character = (char)(letter - 'A' + 'a');
    }
    return look;
}
