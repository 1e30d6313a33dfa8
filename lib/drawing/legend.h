/* The characters of a drawing, whether it is a unit or a whole map. */
#ifndef DDN_DRAWING_LEGEND_H
#define DDN_DRAWING_LEGEND_H

#include "../base/sides.h"

#include <digdun/ground.h>

/* Rows of one length, each ended by a newline. A column's index is its place in the text. */
typedef struct ddn_drawing {
    const char *text;
    int32_t width, depth;
} ddn_drawing;

static inline int32_t ddn_drawing_size(ddn_drawing drawing) {
    return (drawing.width + 1) * drawing.depth;
}

static inline char ddn_drawn_character(ddn_drawing drawing, int32_t x, int32_t z) {
    if (x < 0 || z < 0 || x >= drawing.width || z >= drawing.depth)
        return '_';
    return drawing.text[z * (drawing.width + 1) + x];
}

/* Beyond the edge it is the index of a newline, which is nothing in the legend. */
static inline int32_t ddn_column_beside(ddn_drawing drawing, int32_t column, int32_t side) {
    const int32_t next = column + ddn_side_x(side) + ddn_side_z(side) * (drawing.width + 1);
    return ddn_in_range(next, 0, ddn_drawing_size(drawing)) ? next : drawing.width;
}

static inline bool ddn_is_letter(char character) {
    return character >= 'A' && character <= 'Z';
}

static inline bool ddn_is_raised_floor(char character) {
    return character >= '1' && character <= '9';
}

static inline bool ddn_is_drawn_door(char character) {
    return character == '+' || character == 's';
}

static inline int32_t ddn_drawn_ground(char character) {
    return character == '~'   ? DIGDUN_GROUND_WATER
           : character == 'd' ? DIGDUN_GROUND_DEEP
           : character == 'l' ? DIGDUN_GROUND_LAVA
           : character == '=' ? DIGDUN_GROUND_BRIDGE
                              : DIGDUN_GROUND_DRY;
}

static inline bool ddn_is_drawn_hazard(char character) {
    return character == 'd' || character == 'l';
}

static inline bool ddn_is_drawn_cell(char character) {
    return character == '.' || ddn_is_raised_floor(character) || ddn_is_letter(character) ||
           ddn_is_drawn_door(character) || ddn_drawn_ground(character) != DIGDUN_GROUND_DRY;
}

#endif
