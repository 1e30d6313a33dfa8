/* The tileset's picture, in the colours and symbols of the plans. */
#include "../drawing/png_file.h"
#include "../fail.h"
#include "../picture/icons.h"
#include "../picture/signs.h"
#include "tileset.h"

#define SIZE ((double)DDIO_TILE_SIZE)

enum {

    TORCHLIGHT = 0xFFB060
};

static void draw_ground(ddio_canvas *canvas, ddio_point centre, ddio_color color, ddio_color edge) {
    ddio_square(canvas, centre, SIZE, ddio_mix(color, edge, 0.15));
    ddio_square(canvas, centre, SIZE - 2, color);
}

/* Seen from above, the treads narrow towards the top. */
static void draw_stairs(ddio_canvas *canvas, ddio_point centre, int32_t uphill) {
    ddio_enter(canvas, centre, 1, uphill);
    for (int32_t tread = 0; tread < 4; tread++) {
        ddio_rectangle(canvas, (ddio_point){3 * tread - 12, 8 - 6 * tread}, 24 - 6 * tread, 2,
                       0x50000000 | DDIO_INK);
    }
    ddio_leave(canvas);
}

/* From the front, since it has to suit any side. */
static void draw_door(ddio_canvas *canvas, ddio_point centre) {
    ddio_rectangle(canvas, ddio_moved(centre, -12, -14), 24, 28, DDIO_INK);
    ddio_rectangle(canvas, ddio_moved(centre, -10, -12), 20, 24, DDIO_LEAF);
    ddio_circle(ddio_cairo(canvas), centre.x + 6, centre.y, 2);
    ddio_fill(canvas, DDIO_WHITE);
}

static void draw_floor(ddio_canvas *canvas, ddio_point centre, int32_t kind, int32_t sign) {
    static const char *const exits[] = {"U", "D", "X"}; /* as in text plans */
    draw_ground(canvas, centre, ddio_floor_color(kind, 0.4), DDIO_INK);
    if (sign >= DDIO_SIGN_EXIT) {
        ddio_square(canvas, centre, 22, DDIO_WHITE);
        ddio_letters(canvas, centre, exits[sign - DDIO_SIGN_EXIT], 18, DDIO_INK);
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
    ddio_point centre = {(column + 0.5) * SIZE, (row + 0.5) * SIZE};
    if (tile < DDIO_TILE_WALL) {
        draw_floor(canvas, centre, row, column);
    } else if (tile == DDIO_TILE_WALL) {
        draw_ground(canvas, centre, DDIO_FAINT_INK, DDIO_INK);
    } else if (tile == DDIO_TILE_CHASM) {
        draw_ground(canvas, centre, DDIO_CHASM, DDIO_CHASM_EDGE);
    } else if (tile < DDIO_TILE_DOOR) {
        draw_pool(canvas, centre, ddio_tile_ground(tile));
    } else if (tile == DDIO_TILE_DOOR) {
        draw_door(canvas, centre);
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

digdun_status digdun_write_tileset(digdun_write_fn write, void *user, digdun_error *error) {
    if (!write) {
        return ddio_fail_null(error, __func__);
    }
    ddio_canvas canvas = ddio_open_canvas(
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, DDIO_TILESET_WIDTH, DDIO_TILESET_HEIGHT),
        ddio_new_layout());
    for (int32_t tile = 0; tile < DDIO_TILE_COUNT; tile++) {
        if (ddio_tile_type(tile)) {
            draw_tile(&canvas, tile);
        }
    }
    g_object_unref(canvas.layout);
    return ddio_write_canvas(&canvas, write, user, error);
}
