/* Hollows are pale and chasms dark, and neither may hide a floor that lies above or beside it. */
#include "scene.h"

#include <math.h>

/* Steps between the bands in which a chasm's shaft fades. */
#define BAND 0.5

static ddio_place corner_of(ddio_column column, int32_t corner, double y) {
    digdun_cell cell = {.x = column.x, .z = column.z};
    return ddio_raised(ddio_corner(&cell, corner), y);
}

static bool is_rim(const digdun_landmark *landmark, ddio_column column, int32_t side) {
    return !ddio_covers(landmark, column.x + ddio_side_x(side), column.z + ddio_side_z(side));
}

static void fill_level(const ddio_scene *scene, ddio_column column, double y, ddio_color color) {
    ddio_place corners[4];
    for (int32_t i = 0; i < 4; i++) {
        corners[i] = corner_of(column, i, y);
    }
    ddio_fill_places(scene, corners, 4, color);
}

static void fill_side(const ddio_scene *scene, ddio_column column, int32_t side, double bottom,
                      double top, ddio_color color) {
    ddio_place corners[] = {corner_of(column, side, bottom), corner_of(column, side + 1, bottom),
                            corner_of(column, side + 1, top), corner_of(column, side, top)};
    ddio_fill_places(scene, corners, 4, color);
}

/* Along one side of a column, leaving out `gap` of its length at each end. */
static void draw_rim(const ddio_scene *scene, ddio_column column, int32_t side, double y,
                     double gap, ddio_color color) {
    ddio_point a = ddio_project(scene, corner_of(column, side, y));
    ddio_point b = ddio_project(scene, corner_of(column, side + 1, y));
    ddio_line(scene->canvas, ddio_between(a, b, gap), ddio_between(b, a, gap),
              fmax(0.6, fmin(scene->scale * 0.07, 2)), color);
}

static void draw_rock_under(const ddio_scene *scene, const digdun_landmark *hollow,
                            ddio_column column) {
    fill_level(scene, column, hollow->floor, DDIO_HOLLOW);
}

/* Dashed, as architects show what is overhead. */
static void draw_hollow_from_above(const ddio_scene *scene, const digdun_landmark *hollow,
                                   ddio_column column) {
    for (int32_t side = 0; side < 4; side++) {
        if (is_rim(hollow, column, side)) {
            draw_rim(scene, column, side, hollow->floor, 0.2, DDIO_HOLLOW_EDGE);
        }
    }
}

/* A box of glass. */
static void draw_hollow_at_an_angle(const ddio_scene *scene, const digdun_landmark *hollow,
                                    ddio_column column) {
    fill_level(scene, column, hollow->ceiling, 0x80000000 | DDIO_HOLLOW);
    for (int32_t side = 0; side < 4; side++) {
        if (!is_rim(hollow, column, side)) {
            continue;
        }
        draw_rim(scene, column, side, hollow->ceiling, 0, 0x60000000 | DDIO_HOLLOW_EDGE);
        if (side == DIGDUN_EAST || side == DIGDUN_SOUTH) {
            ddio_color clearness = side == DIGDUN_EAST ? 0xB0000000 : 0xD4000000;
            fill_side(scene, column, side, hollow->floor, hollow->ceiling,
                      clearness | DDIO_HOLLOW_EDGE);
            draw_rim(scene, column, side, hollow->floor, 0.2, 0x60000000 | DDIO_HOLLOW_EDGE);
        }
    }
}

/* Its mouth, level with the floor beside it, and at an angle its shaft fading downwards. */
static void draw_chasm(const ddio_scene *scene, const digdun_landmark *chasm, ddio_column column) {
    double brink = ddio_cell(scene->dungeon, chasm->anchor).floor;
    fill_level(scene, column, brink, DDIO_CHASM);
    for (int32_t side = 0; side < 4; side++) {
        if (!is_rim(chasm, column, side)) {
            continue;
        }
        /* A ledge inside the rim, which makes a hole of a dark patch. */
        ddio_place a = corner_of(column, side, brink);
        ddio_place b = corner_of(column, side + 1, brink);
        ddio_place ledge[] = {a, b, ddio_pushed(b, side, -0.18), ddio_pushed(a, side, -0.18)};
        ddio_fill_places(scene, ledge, 4, DDIO_CHASM_EDGE);

        bool is_seen =
            scene->view == DIGDUN_VIEW_ISO && (side == DIGDUN_EAST || side == DIGDUN_SOUTH);
        int32_t bands = is_seen ? (int32_t)((brink - chasm->floor) / BAND) : 0;
        for (int32_t i = 0; i < bands; i++) {
            ddio_color color = side == DIGDUN_EAST ? DDIO_CHASM : DDIO_CHASM_EDGE;
            ddio_color clearness = (ddio_color)(70 + 170 * i / bands) << 24;
            fill_side(scene, column, side, brink - (i + 1) * BAND, brink - i * BAND,
                      clearness | color);
        }
    }
}

static void draw_kind(const ddio_scene *scene, int32_t index, int32_t kind,
                      void (*draw)(const ddio_scene *, const digdun_landmark *, ddio_column)) {
    const digdun_landmark landmark = ddio_landmark(scene->dungeon, index);
    const ddio_columns columns = ddio_columns_of(&landmark);
    for (int32_t n = 0; landmark.kind == kind && n < columns.count; n++) {
        draw(scene, &landmark, columns.items[n]);
    }
}

void ddio_draw_chasm(const ddio_scene *scene, int32_t index) {
    draw_kind(scene, index, DIGDUN_LANDMARK_CHASM, draw_chasm);
}

void ddio_draw_rock_under_hollow(const ddio_scene *scene, int32_t index) {
    draw_kind(scene, index, DIGDUN_LANDMARK_HOLLOW, draw_rock_under);
}

void ddio_draw_hollow(const ddio_scene *scene, int32_t index) {
    draw_kind(scene, index, DIGDUN_LANDMARK_HOLLOW,
              scene->view == DIGDUN_VIEW_PLAN ? draw_hollow_from_above : draw_hollow_at_an_angle);
}

void ddio_draw_landmark_from_the_side(const ddio_scene *scene, int32_t index) {
    const digdun_landmark landmark = ddio_landmark(scene->dungeon, index);
    const ddio_columns columns = ddio_columns_of(&landmark);
    const bool is_chasm = landmark.kind == DIGDUN_LANDMARK_CHASM;
    const ddio_color colors[] = {is_chasm ? DDIO_CHASM : DDIO_HOLLOW,
                                 is_chasm ? DDIO_CHASM_EDGE : DDIO_HOLLOW_EDGE};
    for (int32_t edge = 1; edge >= 0; edge--) {
        for (int32_t n = 0; n < columns.count; n++) {
            const ddio_point corner =
                ddio_project(scene, (ddio_place){columns.items[n].x, landmark.ceiling, 0});
            ddio_rectangle(scene->canvas, ddio_moved(corner, -edge, -edge), scene->scale + 2 * edge,
                           (landmark.ceiling - landmark.floor) * scene->step_scale + 2 * edge,
                           colors[edge]);
        }
    }
}
