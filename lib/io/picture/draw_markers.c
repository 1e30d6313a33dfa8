/* Markers where they stand. */
#include "scene.h"

#include <math.h>

/* Steps. Props are cut low, like the walls. */
#define PILLAR_HEIGHT 1.7

static double size_of(const ddio_scene *scene, const digdun_marker *marker) {
    const bool is_rare =
        marker->kind == DIGDUN_MARKER_TREASURE || marker->kind == DIGDUN_MARKER_CUSTOM;
    const double size =
        fmax(round(scene->scale * (ddio_is_map(scene->view) && !is_rare ? 0.62 : 0.7)),
             fmin(scene->scale, is_rare ? 11 : 7));
    return ddio_is_map(scene->view) ? size : fmin(size, 22);
}

/* A map may round off the corners of a cell. */
static ddio_place clear_of_walls(const digdun_cell *cell) {
    ddio_place place = ddio_centre(cell);
    for (int32_t side = 0; side < 4; side++) {
        place = ddio_pushed(place, side, cell->links[side] == DIGDUN_NONE ? -0.13 : 0);
    }
    return place;
}

void ddio_draw_marker(const ddio_scene *scene, int32_t index) {
    const digdun_marker marker = ddio_marker(scene->dungeon, index);
    const digdun_cell cell = ddio_cell(scene->dungeon, marker.cell);
    const int64_t *mm = marker.position_mm;
    ddio_place place = {(double)mm[0] / scene->info.cell_mm, (double)mm[1] / scene->info.step_mm,
                        (double)mm[2] / scene->info.cell_mm};
    const double size = size_of(scene, &marker);
    const bool is_light = marker.kind == DIGDUN_MARKER_LIGHT;
    const bool from_above = ddio_is_from_above(scene->view);
    if (!from_above && marker.kind == DIGDUN_MARKER_PILLAR) {
        ddio_draw_column(scene->canvas, ddio_project(scene, place),
                         ddio_project(scene, ddio_raised(place, PILLAR_HEIGHT)), size);
        return;
    }
    if (scene->view == DIGDUN_VIEW_ISO && is_light && marker.mount != DIGDUN_MOUNT_LANDMARK) {
        /* At its true height it would float, with the wall or ceiling that holds it cut away. */
        place.y = fmin(place.y,
                       ddio_centre(&cell).y + (marker.mount == DIGDUN_MOUNT_CEILING ? 0.3 : 0.9));
    }
    if (ddio_is_map(scene->view) && !scene->is_tabletop) {
        place = clear_of_walls(&cell);
    } else if (from_above &&
               marker.mount == DIGDUN_MOUNT_WALL) { /* The plan draws walls inside their columns. */
        place = ddio_pushed(place, marker.facing, 0.12);
    }
    ddio_draw_icon(
        scene->canvas,
        ddio_moved(ddio_project(scene, place), 0, from_above || is_light ? 0 : -size / 2), size,
        &marker);
}
