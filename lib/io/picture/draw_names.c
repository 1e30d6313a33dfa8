/* The names of rooms, each where it fits within its room and covers as little as it can. */
#include "scene.h"

#include <math.h>
#include <stdlib.h>

#define LEAST_SIZE 8.0
#define LARGEST_SIZE 17.0

static void note_busy(const ddio_scene *scene, ddio_place place, double columns, ddio_list *busy) {
    const ddio_point at = ddio_project(scene, place);
    const double reach = columns * scene->scale;
    const ddio_box box = {at.x - reach, at.y - reach, at.x + reach, at.y + reach};
    scene->canvas->has_failed |= !ddio_append(busy, &box, sizeof box);
}

/* The walls, the route and the markers on the room's floor. */
static ddio_list find_busy(const ddio_scene *scene, int32_t room, int32_t floor) {
    ddio_list busy = {0};
    static const ddio_kind kinds[] = {DDIO_CELLS, DDIO_ROUTE_STEPS, DDIO_COMMON_MARKERS,
                                      DDIO_RARE_MARKERS};
    for (int32_t i = 0; i < DDIO_COUNT(kinds); i++) {
        for (ddio_run run = ddio_things_between(scene, kinds[i], floor, floor); run.next < run.end;
             run.next++) {
            const int32_t index = run.next->index;
            const digdun_cell cell =
                ddio_cell(scene->dungeon, kinds[i] == DDIO_CELLS ? index
                                          : kinds[i] == DDIO_ROUTE_STEPS
                                              ? ddio_route_cell(scene->dungeon, index)
                                              : ddio_marker(scene->dungeon, index).cell);
            if (cell.room == room && kinds[i] != DDIO_CELLS) {
                note_busy(scene, ddio_centre(&cell), 0.3, &busy);
            }
            for (int32_t side = 0; cell.room == room && kinds[i] == DDIO_CELLS && side < 4;
                 side++) {
                if (cell.links[side] == DIGDUN_NONE) {
                    note_busy(scene, ddio_edge(&cell, side), 0.22, &busy);
                }
            }
        }
    }
    return busy;
}

static void draw_name(const ddio_scene *scene, int32_t index, const char *name,
                      const ddio_list *taken) {
    const digdun_room room = ddio_room(scene->dungeon, index);
    ddio_type type = {LARGEST_SIZE, DDIO_INK, 0.5, false};
    const double length = ddio_text_width(scene->canvas, name, type) / type.size + 0.5;
    type.size = floor(
        fmin(fmin(type.size, scene->scale * 0.8), (room.area.width - 0.5) * scene->scale / length));
    if (type.size < LEAST_SIZE) {
        return;
    }
    const ddio_point half = {length * type.size / 2, 0.62 * type.size};
    const double play = (room.area.width - 0.5) / 2 - half.x / scene->scale;
    ddio_list busy = find_busy(scene, index, room.floor);
    ddio_point best = {0};
    double least = INFINITY;
    /* Every half row, at the middle and at either end. */
    for (int32_t tried = 0; tried < 3 * (2 * room.area.depth - 1); tried++) {
        const int32_t row = tried / 3 + 1 - room.area.depth;
        const ddio_place place = {room.area.x + room.area.width / 2.0 + play * (tried % 3 - 1),
                                  room.floor, room.area.z + (room.area.depth + row) / 2.0};
        const digdun_cell under = {
            .x = (int32_t)floor(place.x), .z = (int32_t)floor(place.z), .floor = room.floor};
        const ddio_point at = ddio_project(scene, place);
        const ddio_box box = {at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y};
        const double cost = 100 * ddio_overlaps(&busy, box) + abs(row) + 2 * abs(tried % 3 - 1);
        if (cost < least && ddio_overlaps(taken, box) == 0 && !ddio_is_covered(scene, &under)) {
            best = at;
            least = cost;
        }
    }
    if (isfinite(least)) {
        ddio_rectangle(scene->canvas, ddio_moved(best, -half.x, -half.y), 2 * half.x, 2 * half.y,
                       DDIO_PAPER);
        ddio_text(scene->canvas, best, name, type);
    }
    free(busy.items);
}

void ddio_draw_names(const ddio_scene *scene, const ddio_list *taken) {
    for (int32_t i = 0; i < digdun_room_count(scene->dungeon); i++) {
        const char *name = digdun_room_name(scene->dungeon, i);
        if (*name && ddio_shows_cell(scene, ddio_room(scene->dungeon, i).first_cell)) {
            draw_name(scene, i, name, taken);
        }
    }
}
