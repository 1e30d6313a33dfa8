/* Markers where they stand. As cells shrink the commonest go first, so the layout stays clear. */
#include "scene.h"

#include <math.h>

/* Steps. Props are cut low, like the walls. */
#define PILLAR_HEIGHT 1.7
#define ICON_HEIGHT 1.5

/* In the order they are drawn, so that the rarer cover the commoner. */
typedef enum rank {
    RANK_LIGHT,
    RANK_COMMON,
    RANK_RARE,
    RANK_BADGE /* drawn with those */
} rank;

static rank rank_of(const digdun_marker *marker) {
    switch (marker->kind) {
    case DIGDUN_MARKER_LIGHT:
        return RANK_LIGHT;
    case DIGDUN_MARKER_TREASURE:
    case DIGDUN_MARKER_CUSTOM:
        return RANK_RARE;
    case DIGDUN_MARKER_QUEST:
        return RANK_BADGE;
    default:
        return RANK_COMMON;
    }
}

static double size_of(const ddio_scene *scene, const digdun_marker *marker) {
    bool is_rare = rank_of(marker) == RANK_RARE;
    return fmin(fmax(round(scene->scale * 0.7), fmin(scene->scale, is_rare ? 11 : 7)), 22);
}

static ddio_place place_of(const ddio_scene *scene, const digdun_marker *marker) {
    const int64_t *mm = marker->position_mm;
    return (ddio_place){(double)mm[0] / scene->info.cell_mm, (double)mm[1] / scene->info.step_mm,
                        (double)mm[2] / scene->info.cell_mm};
}

/* One under another floor stays hidden with its own, except from the side. */
static void draw_marker(const ddio_scene *scene, const digdun_marker *marker) {
    digdun_cell cell = ddio_cell(scene->dungeon, marker->cell);
    ddio_place place = place_of(scene, marker);
    double size = size_of(scene, marker);
    bool is_light = marker->kind == DIGDUN_MARKER_LIGHT;
    if (scene->view != DIGDUN_VIEW_PLAN && marker->kind == DIGDUN_MARKER_PILLAR) {
        ddio_point foot = ddio_project(scene, place);
        foot.nearness += 0.3;
        ddio_draw_column(scene->canvas, foot,
                         ddio_project(scene, ddio_raised(place, PILLAR_HEIGHT)), size);
        return;
    }
    if (scene->view == DIGDUN_VIEW_ISO && is_light && marker->mount != DIGDUN_MOUNT_LANDMARK) {
        /* At its true height it would float, with the wall or ceiling that holds it cut away. */
        place.y = fmin(place.y,
                       ddio_centre(&cell).y + (marker->mount == DIGDUN_MOUNT_CEILING ? 0.3 : 0.9));
    }
    if (scene->view == DIGDUN_VIEW_PLAN && marker->mount == DIGDUN_MOUNT_WALL) {
        /* The plan draws walls inside their columns. */
        place.x += 0.12 * ddio_side_x(marker->facing);
        place.z += 0.12 * ddio_side_z(marker->facing);
    }
    ddio_point centre = ddio_project(scene, place);
    if (scene->view != DIGDUN_VIEW_PLAN && !is_light) {
        centre.y -= size / 2;
    }
    centre.nearness = scene->view == DIGDUN_VIEW_SIDE ? DDIO_FRONT
                      : scene->view == DIGDUN_VIEW_PLAN
                          ? fmax(cell.ceiling, place.y) - is_light * 0.1
                          : place.y + (is_light ? 0.5 : ICON_HEIGHT);
    ddio_draw_icon(scene->canvas, centre, size, marker);
}

static void note_shown(ddio_shown *shown, const digdun_marker *marker) {
    if (marker->kind == DIGDUN_MARKER_CUSTOM && !ddio_marker_letter(marker)) {
        ddio_note_tag(&shown->rules, marker->tag);
        return;
    }
    shown->markers |= 1U << marker->kind;
    if (marker->kind == DIGDUN_MARKER_LIGHT &&
        (!shown->light || marker->mount != DIGDUN_MOUNT_LANDMARK)) {
        shown->light = marker->color;
    }
}

void ddio_draw_markers(const ddio_scene *scene) {
    /* Pixels along a column, below which a rank is left out. */
    static const double least_scales[] = {9, 6, 3};
    for (rank pass = RANK_LIGHT; pass < RANK_BADGE; pass++) {
        int32_t count = scene->scale < least_scales[pass] ? 0 : digdun_marker_count(scene->dungeon);
        for (int32_t i = 0; i < count; i++) {
            digdun_marker marker = ddio_marker(scene->dungeon, i);
            /* Lava is drawn glowing, so its lights would only be spots on it. */
            if (rank_of(&marker) == pass && marker.mount != DIGDUN_MOUNT_POOL) {
                draw_marker(scene, &marker);
                note_shown(scene->shown, &marker);
            }
        }
    }
}
