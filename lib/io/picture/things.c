/* What a scene draws, and in what order. As cells shrink the commonest things are left out first,
 * so that the layout stays clear. */
#include "../keys.h"
#include "scene.h"

#include <stdlib.h>

/* Pixels along a column, below which a kind is left out. */
static const double least_scales[DDIO_KIND_COUNT] = {[DDIO_BARRIERS] = 4,
                                                     [DDIO_LANDMARKS] = 2.5,
                                                     [DDIO_LIGHTS] = 9,
                                                     [DDIO_COMMON_MARKERS] = 6,
                                                     [DDIO_RARE_MARKERS] = 3};

static bool add(ddio_scene *scene, ddio_kind kind, int32_t cell, int32_t index) {
    if (scene->scale < least_scales[kind] || !ddio_shows_cell(scene, cell)) {
        return false;
    }
    const ddio_placed_cell thing = {ddio_cell(scene->dungeon, cell).floor, index};
    scene->has_failed |= !ddio_append(&scene->things[kind], &thing, sizeof thing);
    return true;
}

static void sort(ddio_list *things) {
    if (things->count > 0) {
        qsort(things->items, (size_t)things->count, sizeof(ddio_placed_cell), ddio_by_floor);
    }
}

static void list_cells(ddio_scene *scene, ddio_shown *shown) {
    for (int32_t i = 0; i < digdun_cell_count(scene->dungeon); i++) {
        add(scene, DDIO_CELLS, i, i);
    }
    sort(&scene->things[DDIO_CELLS]);
    int32_t last_wet = INT32_MIN;
    for (ddio_run run = ddio_things_between(scene, DDIO_CELLS, scene->lowest, scene->highest);
         run.next < run.end; run.next++) {
        const digdun_cell cell = ddio_cell(scene->dungeon, run.next->index);
        shown->cells |= 1U << ddio_shown_kind(&cell, scene->special_rooms);
        shown->grounds |= 1U << cell.ground;
        for (int32_t side = 0; side < 4; side++) {
            shown->vias |= (uint32_t)!ddio_is_secret_way(scene, &cell, side) << cell.via[side];
        }
        if (cell.ground != DIGDUN_GROUND_DRY && cell.floor != last_wet) {
            add(scene, DDIO_POOLS, run.next->index, run.next->index);
            last_wet = cell.floor;
        }
    }
}

static ddio_kind rank_of(int32_t kind) {
    return kind == DIGDUN_MARKER_LIGHT                                      ? DDIO_LIGHTS
           : kind == DIGDUN_MARKER_TREASURE || kind == DIGDUN_MARKER_CUSTOM ? DDIO_RARE_MARKERS
                                                                            : DDIO_COMMON_MARKERS;
}

static bool suits_view(const ddio_scene *scene, const digdun_marker *marker) {
    if (scene->view == DIGDUN_VIEW_PLAYER) {
        return scene->is_tabletop && marker->radius_mm > 0;
    }
    /* Lava is drawn glowing, so its lights would only be spots on it. */
    return marker->mount != DIGDUN_MOUNT_POOL &&
           (marker->kind != DIGDUN_MARKER_LIGHT || scene->view != DIGDUN_VIEW_MAP);
}

static void list_markers(ddio_scene *scene, ddio_shown *shown) {
    for (int32_t i = 0; i < digdun_marker_count(scene->dungeon); i++) {
        const digdun_marker marker = ddio_marker(scene->dungeon, i);
        const bool has_badge = marker.kind == DIGDUN_MARKER_QUEST;
        if (!suits_view(scene, &marker) ||
            !(has_badge ? ddio_shows_cell(scene, marker.cell)
                        : add(scene, rank_of(marker.kind), marker.cell, i))) {
            continue;
        }
        if (marker.kind == DIGDUN_MARKER_CUSTOM && !ddio_marker_letter(&marker)) {
            ddio_note_tag(&shown->rules, marker.tag);
        } else {
            shown->markers |= 1U << marker.kind;
        }
        if (marker.kind == DIGDUN_MARKER_LIGHT &&
            (!shown->light || marker.mount != DIGDUN_MOUNT_LANDMARK)) {
            shown->light = marker.color;
        }
    }
}

static void list_barriers(ddio_scene *scene, ddio_shown *shown) {
    for (int32_t i = 0; i < digdun_barrier_count(scene->dungeon); i++) {
        const digdun_barrier barrier = ddio_barrier(scene->dungeon, i);
        const bool is_known =
            barrier.kind != DIGDUN_BARRIER_SECRET || scene->view != DIGDUN_VIEW_PLAYER;
        if (is_known && ddio_shows_cell(scene, barrier.to) &&
            add(scene, DDIO_BARRIERS, barrier.from, i)) {
            shown->barriers |= 1U << barrier.kind;
        }
    }
    for (int32_t i = 0; i < digdun_gate_count(scene->dungeon); i++) {
        const digdun_gate gate = ddio_gate(scene->dungeon, i);
        if (ddio_shows_cell(scene, gate.from) ||
            (scene->view != DIGDUN_VIEW_PLAYER && ddio_shows_cell(scene, gate.key))) {
            *(gate.kind == DIGDUN_GATE_SHORTCUT ? &shown->shortcuts : &shown->gates) = true;
        }
    }
}

bool ddio_list_things(ddio_scene *scene, ddio_shown *shown) {
    scene->special_rooms = ddio_find_special_rooms(scene->dungeon);
    list_cells(scene, shown);
    list_markers(scene, shown);
    list_barriers(scene, shown);
    for (int32_t i = 0; i < digdun_route_count(scene->dungeon); i++) {
        add(scene, DDIO_ROUTE_STEPS, ddio_route_cell(scene->dungeon, i), i);
    }
    for (int32_t i = 0; i < digdun_landmark_count(scene->dungeon); i++) {
        const digdun_landmark landmark = ddio_landmark(scene->dungeon, i);
        shown->landmarks |= (uint32_t)add(scene, DDIO_LANDMARKS, landmark.anchor, i)
                            << landmark.kind;
    }
    for (int32_t kind = DDIO_ROUTE_STEPS; kind < DDIO_KIND_COUNT; kind++) {
        sort(&scene->things[kind]);
    }
    const int32_t teams = ddio_team_count(scene->dungeon);
    shown->teams = teams > shown->teams ? teams : shown->teams;
    shown->heights |= scene->info.highest_floor > scene->info.lowest_floor;
    shown->exits |= scene->storeys && scene->storeys->count > 1 && ddio_is_from_above(scene->view);
    return scene->special_rooms && !scene->has_failed;
}

void ddio_free_things(ddio_scene *scene) {
    for (int32_t kind = 0; kind < DDIO_KIND_COUNT; kind++) {
        free(scene->things[kind].items);
    }
    free(scene->special_rooms);
}

static const ddio_placed_cell *first_from(const ddio_list *things, int32_t floor) {
    const ddio_placed_cell *first = things->items;
    for (int32_t count = things->count; count > 0;) {
        const int32_t half = count / 2;
        const bool is_later = first[half].floor < floor;
        first += is_later ? half + 1 : 0;
        count = is_later ? count - half - 1 : half;
    }
    return first;
}

ddio_run ddio_things_between(const ddio_scene *scene, ddio_kind kind, int32_t lowest,
                             int32_t highest) {
    return (ddio_run){first_from(&scene->things[kind], lowest),
                      first_from(&scene->things[kind], highest + 1)};
}

static void draw_between(const ddio_scene *scene, const ddio_layer *layer, int32_t lowest,
                         int32_t highest) {
    for (ddio_run run = ddio_things_between(scene, layer->kind, lowest, highest);
         run.next < run.end; run.next++) {
        if (layer->draw_cell) {
            const digdun_cell cell = ddio_cell(scene->dungeon, run.next->index);
            layer->draw_cell(scene, &cell);
        } else {
            layer->draw(scene, run.next->index);
        }
    }
}

void ddio_draw_together(const ddio_scene *scene, const ddio_layer *layers, int32_t count) {
    enum {
        MOST_LIFT = 4
    };
    for (int32_t level = scene->lowest - MOST_LIFT; level <= scene->highest + MOST_LIFT; level++) {
        for (int32_t i = 0; i < count; i++) {
            const int32_t floor = level - layers[i].lift;
            if (floor >= scene->lowest && floor <= scene->highest) {
                draw_between(scene, &layers[i], floor, floor);
            }
        }
    }
}

void ddio_draw_in_turn(const ddio_scene *scene, const ddio_layer *layers, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        draw_between(scene, &layers[i], scene->lowest, scene->highest);
    }
}
