/* Where things land on the canvas, and in what colour. */
#include "scene.h"

#include <math.h>
#include <stdlib.h>

/* Pixels along a column. */
#define LARGEST_SCALE 56.0
#define READABLE_SCALE 12.0

/* Heights are drawn in fixed proportion to columns, so that a picture reads at any scale in mm. */
#define ISO_STEP 0.5

/* Few floors take only the middle of the colours, so that a gentle dungeon does not look steep. */
#define MIN_SHADED_STEPS 6.0

bool ddio_shows_cell(const ddio_scene *scene, int32_t index) {
    const int32_t floor = ddio_cell(scene->dungeon, index).floor;
    return floor >= scene->lowest && floor <= scene->highest &&
           !(scene->hidden && scene->hidden[index]);
}

ddio_point ddio_project(const ddio_scene *scene, ddio_place place) {
    ddio_point point = {place.x, scene->view == DIGDUN_VIEW_SIDE ? 0 : place.z};
    if (scene->view == DIGDUN_VIEW_ISO) {
        /* Turned by 30 degrees, not 45, at which separate passages line up and seem joined. */
        point = (ddio_point){0.866 * place.x - 0.5 * place.z, 0.36 * place.x + 0.62 * place.z};
    }
    return ddio_moved(scene->origin, point.x * scene->scale,
                      point.y * scene->scale - place.y * scene->step_scale);
}

void ddio_fill_places(const ddio_scene *scene, const ddio_place *places, int32_t count,
                      ddio_color color) {
    ddio_point corners[4];
    for (int32_t i = 0; i < count; i++) {
        corners[i] = ddio_project(scene, places[i]);
    }
    ddio_polygon(scene->canvas, corners, count, color);
}

cairo_t *ddio_enter_floor(const ddio_scene *scene, ddio_place origin, int32_t side) {
    const ddio_point at = ddio_project(scene, origin);
    const ddio_point right = ddio_project(scene, ddio_pushed(origin, side + 1, 1));
    const ddio_point back = ddio_project(scene, ddio_pushed(origin, side + 2, 1));
    cairo_t *cr = ddio_enter(scene->canvas, at, 1, 0);
    cairo_transform(
        cr, &(cairo_matrix_t){right.x - at.x, right.y - at.y, back.x - at.x, back.y - at.y, 0, 0});
    return cr;
}

ddio_place ddio_corner(const digdun_cell *cell, int32_t corner) {
    corner &= 3;
    return (ddio_place){cell->x + (corner == 1 || corner == 2), cell->floor + cell->corners[corner],
                        cell->z + (corner >= 2)};
}

static ddio_place halfway(ddio_place a, ddio_place b) {
    return (ddio_place){(a.x + b.x) / 2, (a.y + b.y) / 2, (a.z + b.z) / 2};
}

ddio_place ddio_edge(const digdun_cell *cell, int32_t side) {
    return halfway(ddio_corner(cell, side), ddio_corner(cell, side + 1));
}

int32_t ddio_diagonal(const digdun_cell *cell) {
    return abs(cell->corners[1] - cell->corners[3]) > abs(cell->corners[0] - cell->corners[2]);
}

ddio_place ddio_centre(const digdun_cell *cell) {
    int32_t corner = ddio_diagonal(cell);
    return halfway(ddio_corner(cell, corner), ddio_corner(cell, corner + 2));
}

double ddio_shade(const digdun_info *info, double y) {
    double middle = (info->lowest_floor + info->highest_floor) / 2.0;
    return 0.5 + (y - middle) / fmax(info->highest_floor - info->lowest_floor, MIN_SHADED_STEPS);
}

ddio_color ddio_cell_color(const ddio_scene *scene, const digdun_cell *cell) {
    return ddio_floor_color(ddio_shown_kind(cell, scene->special_rooms),
                            ddio_shade(&scene->info, ddio_centre(cell).y));
}

int32_t ddio_top_floor(const ddio_scene *scene, int32_t x, int32_t z, int32_t most) {
    int32_t top = DIGDUN_NONE;
    digdun_copy_tiles(scene->dungeon, &(digdun_rect){x, z, 1, 1}, most, NULL, &top, NULL);
    return top != DIGDUN_NONE && ddio_shows_cell(scene, top) ? ddio_cell(scene->dungeon, top).floor
                                                             : INT32_MIN;
}

bool ddio_is_covered(const ddio_scene *scene, const digdun_cell *cell) {
    if (scene->view != DIGDUN_VIEW_ISO) {
        return ddio_top_floor(scene, cell->x, cell->z, scene->highest) > cell->floor;
    }
    /* Along the line to the viewer, a step at a time. */
    for (int32_t y = cell->floor + 2; y <= scene->highest; y++) {
        const double columns = ISO_STEP * (y - cell->floor);
        if (ddio_top_floor(scene, cell->x + (int32_t)(0.5 + 0.7 * columns),
                           cell->z + (int32_t)(0.5 + 1.21 * columns), y) == y) {
            return true;
        }
    }
    return false;
}

static void take_in(const ddio_scene *scene, ddio_column column, int32_t floor, int32_t ceiling,
                    ddio_box *box) {
    /* From the column's centre to beyond its walls, and on a map their hatching. */
    const double reach = ddio_is_map(scene->view) ? 1.5 : 1;
    const ddio_point top =
        ddio_project(scene, (ddio_place){column.x + 0.5, ceiling, column.z + 0.5});
    *box = (ddio_box){fmin(box->left, top.x - reach), fmin(box->top, top.y - reach),
                      fmax(box->right, top.x + reach),
                      fmax(box->bottom, top.y + (ceiling - floor) * scene->step_scale + reach)};
}

/* Column by column, since seen from an angle most of a bounding box is empty. */
ddio_box ddio_measure_scene(ddio_scene *scene) {
    scene->scale = 1;
    scene->step_scale = scene->view == DIGDUN_VIEW_SIDE  ? 1
                        : scene->view == DIGDUN_VIEW_ISO ? ISO_STEP
                                                         : 0;
    ddio_box box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int32_t i = 0; i < digdun_cell_count(scene->dungeon); i++) {
        const digdun_cell cell = ddio_cell(scene->dungeon, i);
        if (ddio_shows_cell(scene, i)) {
            take_in(scene, (ddio_column){cell.x, cell.z}, cell.floor, cell.ceiling, &box);
        }
    }
    for (int32_t i = 0; i < digdun_landmark_count(scene->dungeon); i++) {
        const digdun_landmark landmark = ddio_landmark(scene->dungeon, i);
        const ddio_columns columns = ddio_columns_of(&landmark);
        const bool is_shown = ddio_shows_cell(scene, landmark.anchor) &&
                              (landmark.kind == DIGDUN_LANDMARK_CHASM || !ddio_is_map(scene->view));
        for (int32_t n = 0; is_shown && n < columns.count; n++) {
            take_in(scene, columns.items[n], landmark.floor, landmark.ceiling, &box);
        }
    }
    return box;
}

void ddio_fit_scene(ddio_scene *scene, ddio_box extent, ddio_frame frame, double heading) {
    const bool from_side = scene->view == DIGDUN_VIEW_SIDE;
    const double width = extent.right - extent.left;
    const double height = extent.bottom - extent.top;

    /* For badges, and for the figures of the side view's heights. */
    const double badge =
        fmax(fmin(8, fmin(frame.usual.x, frame.usual.y) / 8), fmin(20, frame.usual.x / 36));
    const ddio_point margin = {from_side ? 36 : badge,
                               ddio_is_from_above(scene->view) ? badge : 2.2 * badge};
    const ddio_point spare = {2 * margin.x, 2 * margin.y + heading};
    const double across = (frame.usual.x - spare.x) / width;
    const double down = (frame.usual.y - spare.y) / height;
    double scale = fmin(from_side ? across : fmin(across, down), LARGEST_SCALE);
    if (scale < READABLE_SCALE) {
        const double tall = from_side ? READABLE_SCALE : (frame.most.y - spare.y) / height;
        scale = fmin(fmin((frame.most.x - spare.x) / width, tall), READABLE_SCALE);
    }
    if (from_side) { /* A tower should look like one, short of becoming a line. */
        scale = fmin(scale, fmax(2.5 * down, frame.usual.x / 6 / width));
    }
    /* Whole pixels to a column keep all walls sharp and equally thick. */
    scene->scale = scale >= DDIO_SPECK_SCALE ? floor(scale) : scale;
    /* The side view stretches heights, which would otherwise vanish in a long dungeon. */
    const double down_scale =
        from_side ? fmin(down, fmax(0.6 * scene->scale, frame.usual.y / 45)) : scene->scale;
    scene->step_scale = from_side                        ? down_scale
                        : scene->view == DIGDUN_VIEW_ISO ? ISO_STEP * scene->scale
                                                         : 0;
    scene->origin = (ddio_point){round(margin.x - extent.left * scene->scale),
                                 round(margin.y + heading - extent.top * down_scale)};
    scene->size =
        (ddio_point){floor(width * scene->scale + spare.x), floor(height * down_scale + spare.y)};
}
