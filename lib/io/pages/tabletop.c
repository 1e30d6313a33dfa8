/* Universal VTT: one storey's picture, with its walls, doors and lights in squares. */
#include "../drawing/png_file.h"
#include "../json/json_stream.h"
#include "../map/walls.h"
#include "view.h"

#include <math.h>

enum {
    /* Pixels along a square: the size of Roll20's, and the least that Foundry takes. */
    USUAL_GRID = 70,
    LEAST_GRID = 20,
    /* Pixels each way. Browsers show a map as one texture, and many have none larger. */
    LARGEST_IMAGE = 8192,
    PILLAR_SIDES = 8
};

typedef struct tabletop {
    ddio_stream stream;
    const ddio_scene *scene;
    ddio_point corner; /* the column at the top left */
    const char *comma; /* before the next item of a list */
    gint base64[2];    /* the encoder's state */
} tabletop;

static json_t *point_json(const tabletop *file, double x, double z) {
    return json_pack("{sfsf}", "x", round((x - file->corner.x) * 1024) / 1024, "y",
                     round((z - file->corner.y) * 1024) / 1024);
}

static void begin_list(tabletop *file, const char *text) {
    ddio_put(&file->stream, text);
    file->comma = "";
}

static void put_item(tabletop *file, json_t *item) {
    ddio_put_value(&file->stream, file->comma, item);
    file->comma = ",";
}

/* Each ring is its corners, and the first of them again. */
static void put_walls(tabletop *file) {
    ddio_outline walls;
    const bool is_traced = ddio_trace_walls(file->scene, false, &walls);
    json_t *ring = NULL;
    for (int32_t at = 0; is_traced && at < walls.edge_count; at++) {
        const ddio_outline_edge *edge = &walls.edges[at];
        ring = edge->before > at ? json_array() : ring;
        if (edge->side != walls.edges[edge->before].side) {
            ring = ddio_with_item(
                ring, point_json(file, ddio_edge_start(edge).x, ddio_edge_start(edge).y));
        }
        if (edge->after < at) {
            put_item(file, ddio_with_item(ring, json_incref(json_array_get(ring, 0))));
        }
    }
    if (!is_traced) {
        put_item(file, NULL);
    }
    ddio_free_outline(&walls);
}

static ddio_point spot_of(const ddio_scene *scene, const digdun_marker *marker) {
    return (ddio_point){(double)marker->position_mm[0] / scene->info.cell_mm,
                        (double)marker->position_mm[2] / scene->info.cell_mm};
}

static void put_pillar(tabletop *file, const digdun_marker *marker) {
    const ddio_point at = spot_of(file->scene, marker);
    const double radius = (double)marker->radius_mm / file->scene->info.cell_mm;
    json_t *ring = json_array();
    for (int32_t i = 0; i <= PILLAR_SIDES; i++) {
        const double angle = DDIO_FULL_TURN * (i % PILLAR_SIDES) / PILLAR_SIDES;
        ring = ddio_with_item(
            ring, point_json(file, at.x + radius * cos(angle), at.y + radius * sin(angle)));
    }
    put_item(file, ring);
}

/* A little way into its cell, since a light right on a wall might shine on either side. */
static void put_light(tabletop *file, const digdun_marker *marker) {
    const digdun_cell cell = ddio_cell(file->scene->dungeon, marker->cell);
    const ddio_point at = spot_of(file->scene, marker);
    put_item(file,
             json_pack("{sosfsfsosb}", "position",
                       point_json(file, fmin(fmax(at.x, cell.x + 0.125), cell.x + 0.875),
                                  fmin(fmax(at.y, cell.z + 0.125), cell.z + 0.875)),
                       "range", round(16.0 * marker->range_mm / file->scene->info.cell_mm) / 16,
                       "intensity", 1.0, "color", json_sprintf("ff%06x", marker->color), "shadows",
                       true));
}

/* A hollow's light is high over rock, where a flat map has no place for it. */
static void put_markers(tabletop *file, int32_t kind,
                        void (*put)(tabletop *, const digdun_marker *)) {
    for (int32_t i = 0; i < digdun_marker_count(file->scene->dungeon); i++) {
        const digdun_marker marker = ddio_marker(file->scene->dungeon, i);
        if (marker.kind == kind && marker.mount != DIGDUN_MOUNT_LANDMARK &&
            ddio_shows_cell(file->scene, marker.cell)) {
            put(file, &marker);
        }
    }
}

static void put_portal(tabletop *file, int32_t from, int32_t side) {
    const digdun_cell cell = ddio_cell(file->scene->dungeon, from);
    const ddio_place middle = ddio_edge(&cell, side);
    const ddio_place a = ddio_corner(&cell, side);
    const ddio_place b = ddio_corner(&cell, side + 1);
    if (ddio_shows_cell(file->scene, from)) {
        put_item(file,
                 json_pack("{sos[oo]sfsbsb}", "position", point_json(file, middle.x, middle.z),
                           "bounds", point_json(file, a.x, a.z), point_json(file, b.x, b.z),
                           "rotation", atan2(b.z - a.z, b.x - a.x), "closed", true, "freestanding",
                           false));
    }
}

static void put_portals(tabletop *file) {
    const digdun_dungeon *dungeon = file->scene->dungeon;
    for (int32_t i = 0; i < digdun_barrier_count(dungeon); i++) {
        const digdun_barrier barrier = ddio_barrier(dungeon, i);
        if (barrier.kind != DIGDUN_BARRIER_ONE_WAY) {
            put_portal(file, barrier.from, barrier.side);
        }
    }
    for (int32_t i = 0; i < digdun_gate_count(dungeon); i++) {
        put_portal(file, ddio_gate(dungeon, i).from, ddio_gate(dungeon, i).side);
    }
}

static int32_t put_base64(void *user, const void *bytes, size_t size) {
    enum {
        PIECE = 768
    };
    tabletop *file = user;
    char text[2 * PIECE];
    for (size_t done = 0; done < size; done += PIECE) {
        ddio_put_bytes(&file->stream, text,
                       g_base64_encode_step((const guchar *)bytes + done, MIN(size - done, PIECE),
                                            FALSE, text, &file->base64[0], &file->base64[1]));
    }
    return 0;
}

static void put_image(tabletop *file, const ddio_view *view) {
    ddio_canvas canvas = ddio_open_canvas(ddio_new_image(view->scene.size), ddio_new_layout());
    ddio_lay_paper(&canvas, view->scene.view);
    ddio_draw_panel(view, &canvas, 0);
    g_object_unref(canvas.layout);
    if (ddio_write_canvas(&canvas, put_base64, file, NULL) != DIGDUN_OK) {
        put_item(file, NULL);
    }
    char text[8];
    ddio_put_bytes(&file->stream, text,
                   g_base64_encode_close(FALSE, text, &file->base64[0], &file->base64[1]));
}

static void put_file(tabletop *file, const ddio_view *view) {
    const ddio_scene *scene = file->scene;
    ddio_print(&file->stream,
               "{\"format\":0.3,\"resolution\":{\"map_origin\":{\"x\":0,\"y\":0},"
               "\"map_size\":{\"x\":%ld,\"y\":%ld},\"pixels_per_grid\":%ld}",
               lround(scene->size.x / scene->scale), lround(scene->size.y / scene->scale),
               lround(scene->scale));
    begin_list(file, ",\"line_of_sight\":[");
    put_walls(file);
    begin_list(file, "],\"objects_line_of_sight\":[");
    put_markers(file, DIGDUN_MARKER_PILLAR, put_pillar);
    begin_list(file, "],\"portals\":[");
    put_portals(file);
    begin_list(file, "],\"lights\":[");
    put_markers(file, DIGDUN_MARKER_LIGHT, put_light);
    ddio_put(
        &file->stream,
        "],\"environment\":{\"baked_lighting\":false,\"ambient_light\":\"ffffffff\"},\"image\":\"");
    put_image(file, view);
    ddio_put(&file->stream, "\"}\n");
}

/* Every storey has the frame of the whole dungeon, so that their maps line up. */
static digdun_status fit_to_grid(ddio_view *view, int32_t storey, digdun_error *error) {
    ddio_scene *scene = &view->scene;
    if (storey == DIGDUN_NONE && view->storeys.count > 1) {
        return ddio_fail(error, DIGDUN_ERROR_ARGUMENT,
                         "storey: a tabletop map holds one storey, and this dungeon has %d; choose "
                         "one from 0 to %d",
                         view->storeys.count, view->storeys.count - 1);
    }
    const ddio_box extent = ddio_measure_scene(scene);
    const ddio_point squares = {round(extent.right - extent.left),
                                round(extent.bottom - extent.top)};
    scene->scale = fmin(USUAL_GRID, floor(LARGEST_IMAGE / fmax(squares.x, squares.y)));
    if (scene->scale < LEAST_GRID) {
        return ddio_fail(error, DIGDUN_ERROR_UNSUPPORTED,
                         "the dungeon is %ld x %ld squares, and a tabletop map at most %d each "
                         "way; make it smaller",
                         lround(squares.x), lround(squares.y), LARGEST_IMAGE / LEAST_GRID);
    }
    scene->size = (ddio_point){squares.x * scene->scale, squares.y * scene->scale};
    scene->origin = (ddio_point){-extent.left * scene->scale, -extent.top * scene->scale};
    scene->lowest = view->storeys.items[view->first].lowest_floor;
    scene->highest = view->storeys.items[view->first].highest_floor;
    return ddio_list_things(scene, &(ddio_shown){0}) ? DIGDUN_OK : ddio_fail_memory(error);
}

digdun_status digdun_write_vtt(const digdun_dungeon *dungeon, int32_t storey, digdun_write_fn write,
                               void *user, digdun_error *error) {
    if (!dungeon || !write) {
        return ddio_fail_null(error, __func__);
    }
    if (storey < DIGDUN_NONE) {
        return ddio_fail(error, DIGDUN_ERROR_ARGUMENT, "storey: %d is out of range", storey);
    }
    ddio_view view;
    digdun_status status = ddio_divide_view(
        &view, dungeon,
        (ddio_view_request){.view = DIGDUN_VIEW_PLAYER, .storey = storey, .is_tabletop = true},
        error);
    if (status == DIGDUN_OK) {
        status = fit_to_grid(&view, storey, error);
    }
    if (status == DIGDUN_OK) {
        const ddio_scene *scene = &view.scene;
        tabletop file = {
            .stream = {.write = write, .user = user},
            .scene = scene,
            .corner = {-scene->origin.x / scene->scale, -scene->origin.y / scene->scale}};
        put_file(&file, &view);
        status = ddio_finish(&file.stream, error);
    }
    ddio_free_view(&view);
    return status;
}
