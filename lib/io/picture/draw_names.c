/* The names of rooms, each where it fits within its room and covers nothing that matters more. */
#include "scene.h"

#include <math.h>

#define LARGEST_SIZE 2.0

/* Steps above a floor that its details stay within, and markers do not. */
#define FLOOR_CLEARANCE 0.9

typedef struct plate {
    char text[DIGDUN_MAX_NAME + 1];
    double size, width, height;
} plate;

/* Whether nothing nearer than `nearness` has been drawn there. */
static bool is_clear(const ddio_canvas *canvas, const plate *name, ddio_point top_left,
                     double nearness) {
    if (top_left.x < 0 || top_left.x + name->width >= canvas->width || top_left.y < 0 ||
        top_left.y + name->height >= canvas->height) {
        return false;
    }
    for (int32_t y = 0; y <= name->height; y++) {
        for (int32_t x = 0; x <= name->width; x++) {
            if (ddio_nearness_at(canvas, ddio_moved(top_left, x, y)) > nearness) {
                return false;
            }
        }
    }
    return true;
}

/* From the middle outwards, to either side by turns. */
static int32_t swing(int32_t turn) {
    return turn % 2 ? -(turn + 1) / 2 : turn / 2;
}

static bool draw_where_clear(const ddio_scene *scene, const digdun_room *room, const plate *name,
                             double nearness) {
    enum {
        ROWS_PER_COLUMN = 4,
        SHIFTS = 2 /* each way */
    };
    const digdun_rect area = room->area;
    const int32_t rows = ROWS_PER_COLUMN * (area.depth - 1) + 1;
    const double shift = 0.4 * (area.width - name->width / scene->scale) / SHIFTS;
    for (int32_t tried = 0; tried < rows * (2 * SHIFTS + 1); tried++) {
        const ddio_place place = {
            area.x + area.width / 2.0 + shift * swing(tried / rows), room->floor,
            area.z + area.depth / 2.0 + (double)swing(tried % rows) / ROWS_PER_COLUMN};
        ddio_point centre = ddio_project(scene, place);
        centre.nearness = DDIO_FRONT;
        const ddio_point top_left = ddio_moved(centre, -name->width / 2, -name->height / 2);
        if (is_clear(scene->canvas, name, top_left, nearness)) {
            ddio_rectangle(scene->canvas, top_left, name->width, name->height, DDIO_PAPER);
            ddio_draw_letters(scene->canvas, centre, name->text, name->size, DDIO_INK);
            return true;
        }
    }
    return false;
}

/* It covers the room's markers only if there is no bare floor for it at any size. */
static void draw_name(const ddio_scene *scene, int32_t index) {
    const digdun_room room = ddio_room(scene->dungeon, index);
    const double limits[] = {room.floor + FLOOR_CLEARANCE,
                             ddio_cell(scene->dungeon, room.first_cell).ceiling};
    const double space = room.area.width * scene->scale;
    plate name;
    ddio_make_printable(name.text, digdun_room_name(scene->dungeon, index));
    const double largest =
        ddio_fitting_size(name.text, fmin(LARGEST_SIZE, floor(scene->scale / 6) / 2), 0.85 * space);
    for (int32_t limit = 0; limit < DDIO_COUNT(limits); limit++) {
        for (int32_t halves = (int32_t)(2 * largest); halves >= 2; halves--) {
            name.size = halves / 2.0;
            name.width = ddio_text_width(name.text, name.size) + 2 * name.size;
            name.height = (DDIO_LETTER_HEIGHT + 4) * name.size;
            if (name.width <= space && draw_where_clear(scene, &room, &name, limits[limit])) {
                return;
            }
        }
    }
}

void ddio_draw_names(const ddio_scene *scene) {
    for (int32_t i = 0; scene->view != DIGDUN_VIEW_SIDE && i < digdun_room_count(scene->dungeon);
         i++) {
        if (*digdun_room_name(scene->dungeon, i)) {
            draw_name(scene, i);
        }
    }
}
