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

void ddio_each_cell(const ddio_scene *scene,
                    void (*draw)(const ddio_scene *, const digdun_cell *)) {
    for (int32_t i = 0; i < digdun_cell_count(scene->dungeon); i++) {
        if (!scene->buried || !scene->buried[i]) {
            digdun_cell cell = ddio_cell(scene->dungeon, i);
            draw(scene, &cell);
        }
    }
}

ddio_point ddio_project(const ddio_scene *scene, ddio_place place) {
    /* Looking down, whether straight or at an angle, the higher of two things is the nearer. */
    ddio_point point = {place.x, place.z, place.y};
    if (scene->view == DIGDUN_VIEW_SIDE) {
        point = (ddio_point){place.x, 0, place.z};
    } else if (scene->view == DIGDUN_VIEW_ISO) {
        /* Turned by 30 degrees, not 45, at which separate passages line up and seem joined. */
        point =
            (ddio_point){0.866 * place.x - 0.5 * place.z, 0.36 * place.x + 0.62 * place.z, place.y};
    }
    return (ddio_point){scene->origin.x + point.x * scene->scale,
                        scene->origin.y + point.y * scene->scale - place.y * scene->step_scale,
                        point.nearness};
}

void ddio_fill_places(const ddio_scene *scene, const ddio_place *places, int32_t count,
                      ddio_color color) {
    ddio_point corners[4];
    for (int32_t i = 0; i < count; i++) {
        corners[i] = ddio_project(scene, places[i]);
    }
    ddio_fill(scene->canvas, corners, count, color);
}

double ddio_longer_side(const ddio_scene *scene) {
    return fmax(scene->canvas->width, scene->canvas->height);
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

typedef struct bounds {
    double left, top, width, height;
} bounds;

static void take_in(const ddio_scene *scene, ddio_column column, int32_t floor, int32_t ceiling,
                    ddio_point *least, ddio_point *most) {
    ddio_point top = ddio_project(scene, (ddio_place){column.x + 0.5, ceiling, column.z + 0.5});
    least->x = fmin(least->x, top.x);
    most->x = fmax(most->x, top.x);
    least->y = fmin(least->y, top.y);
    most->y = fmax(most->y, top.y + (ceiling - floor) * scene->step_scale);
}

/* Column by column, since seen from an angle most of a bounding box is empty. */
static bounds measure(const ddio_scene *scene) {
    ddio_point least = {INFINITY, INFINITY, 0};
    ddio_point most = {-INFINITY, -INFINITY, 0};
    for (int32_t i = 0; i < digdun_cell_count(scene->dungeon); i++) {
        digdun_cell cell = ddio_cell(scene->dungeon, i);
        take_in(scene, (ddio_column){cell.x, cell.z}, cell.floor, cell.ceiling, &least, &most);
    }
    for (int32_t i = 0; i < digdun_landmark_count(scene->dungeon); i++) {
        digdun_landmark landmark = ddio_landmark(scene->dungeon, i);
        ddio_columns columns = ddio_columns_of(&landmark);
        for (int32_t n = 0; n < columns.count; n++) {
            take_in(scene, columns.items[n], landmark.floor, landmark.ceiling, &least, &most);
        }
    }
    /* From the cells' centres to beyond their walls. */
    return (bounds){least.x - 1, least.y - 1, most.x - least.x + 2, most.y - least.y + 2};
}

ddio_point ddio_fit_scene(ddio_scene *scene, ddio_frame frame) {
    bool from_side = scene->view == DIGDUN_VIEW_SIDE;
    scene->scale = 1;
    scene->step_scale = from_side ? 1 : scene->view == DIGDUN_VIEW_ISO ? ISO_STEP : 0;
    bounds box = measure(scene);

    /* For badges, and for the figures of the side view's heights. */
    double badge = fmax(8, fmin(20, frame.width / 36.0));
    ddio_point margin = {from_side ? 36 : badge,
                         scene->view == DIGDUN_VIEW_PLAN ? badge : 2.2 * badge, 0};
    double across = (frame.width - 2 * margin.x) / box.width;
    double down = (frame.height - 2 * margin.y) / box.height;
    double scale = fmin(from_side ? across : fmin(across, down), LARGEST_SCALE);
    if (scale < READABLE_SCALE && frame.limit > 0) {
        across = (frame.limit - 2 * margin.x) / box.width;
        double tall = from_side ? across : (frame.limit - 2 * margin.y) / box.height;
        scale = fmin(fmin(across, tall), READABLE_SCALE);
    }
    if (from_side) { /* A tower should look like one, short of becoming a line. */
        scale = fmin(scale, fmax(2.5 * down, frame.width / 6.0 / box.width));
    }
    /* Whole samples to a column keep all walls equally thick. */
    scene->scale = scale >= READABLE_SCALE     ? floor(scale)
                   : scale >= DDIO_SPECK_SCALE ? floor(2 * scale) / 2
                                               : scale;
    /* The side view stretches heights, which would otherwise vanish in a long dungeon. */
    double down_scale =
        from_side ? fmin(down, fmax(0.6 * scene->scale, frame.height / 45.0)) : scene->scale;
    scene->step_scale *= down_scale;
    scene->origin = (ddio_point){round(margin.x - box.left * scene->scale),
                                 round(margin.y - box.top * down_scale), 0};
    return (ddio_point){box.width * scene->scale + 2 * margin.x,
                        box.height * down_scale + 2 * margin.y, 0};
}
