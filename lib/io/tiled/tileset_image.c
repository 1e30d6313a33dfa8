/* The tileset's picture, in the colours and symbols of the plans. A canvas has no transparency, so
 * the tiles are drawn on black and on white, and the difference is what shows through. */
#include "../fail.h"
#include "../picture/icons.h"
#include "../picture/signs.h"
#include "tileset.h"

#include <stdlib.h>

#define SIZE ((double)DDIO_TILE_SIZE)

enum {
    PIXELS = DDIO_TILESET_WIDTH * DDIO_TILESET_HEIGHT,
    TORCHLIGHT = 0xFFB060
};

static void draw_ground(ddio_canvas *canvas, ddio_point centre, ddio_color color, ddio_color edge) {
    ddio_square(canvas, centre, SIZE, ddio_mix(color, edge, 0.15));
    ddio_square(canvas, centre, SIZE - 2, color);
}

/* Seen from above, the treads narrow towards the top. */
static void draw_stairs(ddio_canvas *canvas, ddio_point centre, int32_t uphill) {
    double right = ddio_side_x(uphill);
    double down = ddio_side_z(uphill);
    for (int32_t tread = 0; tread < 4; tread++) {
        double along = 6 * tread - 9;
        double half = 12 - 3 * tread;
        ddio_point middle = ddio_moved(centre, right * along, down * along);
        ddio_line(canvas, ddio_moved(middle, down * half, right * half),
                  ddio_moved(middle, -down * half, -right * half), 2, 0x50000000 | DDIO_INK);
    }
}

static void draw_floor(ddio_canvas *canvas, ddio_point centre, int32_t kind, int32_t sign) {
    static const char *const exits[] = {"U", "D", "X"}; /* as in text plans */
    draw_ground(canvas, centre, ddio_floor_color(kind, 0.4), DDIO_INK);
    if (sign >= DDIO_SIGN_EXIT) {
        ddio_square(canvas, centre, 22, DDIO_WHITE);
        ddio_draw_letters(canvas, centre, exits[sign - DDIO_SIGN_EXIT], 2, DDIO_INK);
    } else if (sign >= DDIO_SIGN_STAIRS) {
        draw_stairs(canvas, centre, sign - DDIO_SIGN_STAIRS);
    } else if (sign >= DDIO_SIGN_RAMP) {
        ddio_draw_slope_sign(canvas, centre, 22, sign - DDIO_SIGN_RAMP);
    }
}

/* With no edge, so that the tiles of a pool run together. */
static void draw_pool(ddio_canvas *canvas, ddio_point centre, int32_t ground) {
    ddio_square(canvas, centre, SIZE, ddio_ground_color(ground));
    if (ground == DIGDUN_GROUND_BRIDGE) {
        for (int32_t plank = 0; plank < 4; plank++) {
            ddio_rectangle(canvas, ddio_moved(centre, -SIZE / 2, 8 * plank - 13), SIZE, 1,
                           DDIO_LIFT);
        }
    } else {
        ddio_draw_ripple(canvas, ddio_moved(centre, -6, -7), 14, ground);
        ddio_draw_ripple(canvas, ddio_moved(centre, 6, 8), 14, ground);
    }
}

static void draw_marker(ddio_canvas *canvas, ddio_point centre, int32_t kind) {
    if (kind == DIGDUN_MARKER_QUEST) {
        ddio_draw_badge(canvas, centre, 11, DDIO_BADGE_QUEST, 0);
    } else {
        ddio_draw_icon(canvas, centre, 22, &(digdun_marker){.kind = kind, .color = TORCHLIGHT});
    }
}

static void draw_tile(ddio_canvas *canvas, int32_t tile) {
    int32_t row = tile / DDIO_TILESET_COLUMNS;
    int32_t column = tile % DDIO_TILESET_COLUMNS;
    ddio_point centre = {(column + 0.5) * SIZE, (row + 0.5) * SIZE, 0};
    if (tile < DDIO_TILE_WALL) {
        draw_floor(canvas, centre, row, column);
    } else if (tile == DDIO_TILE_WALL) {
        draw_ground(canvas, centre, DDIO_FAINT_INK, DDIO_INK);
    } else if (tile == DDIO_TILE_CHASM) {
        draw_ground(canvas, centre, DDIO_CHASM, DDIO_CHASM_EDGE);
    } else if (tile < DDIO_TILE_DOOR) {
        draw_pool(canvas, centre, ddio_tile_ground(tile));
    } else if (tile == DDIO_TILE_DOOR) {
        ddio_draw_door_front(canvas, centre, 28);
    } else if (tile < DDIO_TILE_START) {
        ddio_draw_barrier_sign(canvas, centre, 28, ddio_tile_barrier(tile),
                               tile == DDIO_TILE_SECRET ? DIGDUN_NORTH : tile - DDIO_TILE_ONE_WAY);
    } else if (tile < DDIO_TILE_GOAL) {
        ddio_draw_badge(canvas, centre, 11, DDIO_BADGE_START, tile - DDIO_TILE_START);
    } else if (tile < DDIO_TILE_GATE) {
        ddio_draw_badge(canvas, centre, 9, DDIO_BADGE_GOAL, tile - DDIO_TILE_GOAL);
    } else if (tile == DDIO_TILE_GATE) {
        ddio_draw_badge(canvas, ddio_moved(centre, 0, 3), 9, DDIO_BADGE_GATE, DIGDUN_NONE);
    } else if (tile == DDIO_TILE_KEY) {
        ddio_draw_badge(canvas, ddio_moved(centre, -5, 0), 8, DDIO_BADGE_KEY, DIGDUN_NONE);
    } else if (tile == DDIO_TILE_LIFT) {
        ddio_draw_lift_sign(canvas, centre, 20);
    } else if (tile == DDIO_TILE_SHORTCUT) {
        ddio_draw_badge(canvas, centre, 10, DDIO_BADGE_SHORTCUT, 0);
    } else {
        draw_marker(canvas, centre, tile - DDIO_TILE_MARKER);
    }
}

static uint8_t *tiles_on(ddio_color background) {
    ddio_canvas canvas;
    uint8_t *pixels = NULL;
    if (ddio_canvas_init(&canvas, DDIO_TILESET_WIDTH, DDIO_TILESET_HEIGHT, background)) {
        for (int32_t tile = 0; tile < DDIO_TILE_COUNT; tile++) {
            if (ddio_tile_type(tile)) {
                draw_tile(&canvas, tile);
            }
        }
        pixels = ddio_pixels_of(&canvas);
    }
    ddio_canvas_free(&canvas);
    return pixels;
}

static void unblend(const uint8_t on_black[3], const uint8_t on_white[3], uint8_t rgba[4]) {
    int32_t alpha = 255 - (on_white[0] - on_black[0]);
    for (int32_t channel = 0; channel < 3 && alpha > 0; channel++) {
        int32_t value = on_black[channel] * 255 / alpha;
        rgba[channel] = (uint8_t)(value < 255 ? value : 255);
    }
    rgba[3] = (uint8_t)alpha;
}

digdun_status digdun_write_tileset(digdun_write_fn write, void *user, digdun_error *error) {
    if (!write) {
        return ddio_fail_null(error, __func__);
    }
    uint8_t *on_black = tiles_on(0);
    uint8_t *on_white = tiles_on(DDIO_WHITE);
    uint8_t *pixels = on_black && on_white ? calloc(PIXELS, 4) : NULL;
    for (size_t i = 0; pixels && i < PIXELS; i++) {
        unblend(on_black + 3 * i, on_white + 3 * i, pixels + 4 * i);
    }
    digdun_status status =
        ddio_write_pixels(pixels, DDIO_TILESET_WIDTH, DDIO_TILESET_HEIGHT, 4, write, user, error);
    free(pixels);
    free(on_white);
    free(on_black);
    return status;
}
