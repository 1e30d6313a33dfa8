#include "level.h"

#include "../memory.h"

static void list_lifts(level *lvl) {
    /* A chunk at a time, as the pieces of a whole dungeon are many. */
    for (int32_t chunk = 0; chunk < digdun_chunk_count(lvl->mesher); chunk++) {
        const int32_t count = digdun_list_pieces(lvl->mesher, chunk, NULL, 0, 0);
        lvl->lifts =
            present(realloc(lvl->lifts, (size_t)(lvl->lift_count + count) * sizeof *lvl->lifts));
        digdun_piece *pieces = lvl->lifts + lvl->lift_count;
        digdun_list_pieces(lvl->mesher, chunk, pieces, count, sizeof *pieces);
        for (int32_t i = 0; i < count; i++) {
            if (pieces[i].kind == DIGDUN_PIECE_LIFT) {
                lvl->lifts[lvl->lift_count++] = pieces[i];
            }
        }
    }
}

static void copy_lists(level *lvl) {
    const digdun_dungeon *dungeon = lvl->dungeon;
    lvl->info.struct_size = sizeof lvl->info;
    digdun_get_info(dungeon, &lvl->info);
    lvl->column = (float)lvl->info.cell_mm / 1000;
    lvl->step = (float)lvl->info.step_mm / 1000;
    lvl->size = fminf(lvl->step / 1.75F, lvl->column / 2);

    digdun_copy_starts(dungeon, 0, 1, &lvl->start, sizeof lvl->start);
    lvl->gate_count =
        digdun_copy_gates(dungeon, 0, DIGDUN_MAX_GATES, lvl->gates, sizeof *lvl->gates);
    lvl->route_count = digdun_route_count(dungeon);
    lvl->route = new_array(lvl->route_count, sizeof *lvl->route);
    digdun_copy_route(dungeon, 0, lvl->route_count, lvl->route);
    lvl->marker_count = digdun_marker_count(dungeon);
    lvl->markers = new_array(lvl->marker_count, sizeof *lvl->markers);
    digdun_copy_markers(dungeon, 0, lvl->marker_count, lvl->markers, sizeof *lvl->markers);
    lvl->landmark_count = digdun_landmark_count(dungeon);
    lvl->landmarks = new_array(lvl->landmark_count, sizeof *lvl->landmarks);
    digdun_copy_landmarks(dungeon, 0, lvl->landmark_count, lvl->landmarks, sizeof *lvl->landmarks);
    lvl->barrier_count = digdun_barrier_count(dungeon);
    lvl->barriers = new_array(lvl->barrier_count, sizeof *lvl->barriers);
    digdun_copy_barriers(dungeon, 0, lvl->barrier_count, lvl->barriers, sizeof *lvl->barriers);
    list_lifts(lvl);
}

/* A field never crosses a one-way barrier backwards, yet what lies beyond one must be drawn. */
static digdun_status take_barriers_away(level *lvl, digdun_error *error) {
    digdun_change *changes = new_array(lvl->barrier_count, sizeof *changes);
    bool has_one_way = false;
    for (int32_t i = 0; i < lvl->barrier_count; i++) {
        const digdun_cell from = level_cell(lvl, lvl->barriers[i].from);
        changes[i] = (digdun_change){.action = DIGDUN_SET_BARRIER,
                                     .at = {from.x, from.z, from.floor},
                                     .side = lvl->barriers[i].side,
                                     .value = DIGDUN_NONE};
        has_one_way |= lvl->barriers[i].kind == DIGDUN_BARRIER_ONE_WAY;
    }
    const digdun_status status = has_one_way
                                     ? digdun_edit(lvl->dungeon, changes, lvl->barrier_count,
                                                   sizeof *changes, &lvl->unbarred, NULL, error)
                                     : DIGDUN_OK;
    free(changes);
    return status;
}

static bool make_navigators(level *lvl, digdun_error *error) {
    if (take_barriers_away(lvl, error) != DIGDUN_OK ||
        digdun_navigator_create(lvl->dungeon, &lvl->chase, error) != DIGDUN_OK ||
        digdun_navigator_create(lvl->dungeon, &lvl->planner, error) != DIGDUN_OK ||
        digdun_navigator_create(lvl->unbarred ? lvl->unbarred : lvl->dungeon, &lvl->near, error) !=
            DIGDUN_OK) {
        return false;
    }
    for (int32_t i = 0; i < lvl->barrier_count; i++) {
        if (lvl->barriers[i].kind != DIGDUN_BARRIER_SECRET) {
            continue;
        }
        digdun_open_barrier(lvl->planner, i, 1, NULL);
        if (!lvl->unbarred) {
            digdun_open_barrier(lvl->near, i, 1, NULL);
        }
    }
    return true;
}

level *level_of(digdun_dungeon *dungeon, digdun_error *error) {
    /* Small chunks: few lights reach each, and little is drawn that cannot be seen. */
    const digdun_mesh_config chunks = {sizeof chunks, .chunk_columns = 3, .chunk_steps = 8};
    level *lvl = new_array(1, sizeof *lvl);
    lvl->dungeon = dungeon;
    if (digdun_mesher_create(dungeon, &chunks, &lvl->mesher, error) == DIGDUN_OK) {
        copy_lists(lvl);
        if (make_navigators(lvl, error)) {
            return lvl;
        }
    }
    level_free(lvl);
    return NULL;
}

level *level_generate(digdun_generator *generator, uint64_t seed, digdun_error *error) {
    digdun_dungeon *dungeon = NULL;
    digdun_generate(generator, seed, &dungeon, error);
    return dungeon ? level_of(dungeon, error) : NULL;
}

void level_free(level *lvl) {
    if (!lvl) {
        return;
    }
    digdun_mesher_destroy(lvl->mesher);
    digdun_navigator_destroy(lvl->near);
    digdun_navigator_destroy(lvl->chase);
    digdun_navigator_destroy(lvl->planner);
    digdun_dungeon_destroy(lvl->unbarred);
    digdun_dungeon_destroy(lvl->dungeon);
    free(lvl->route);
    free(lvl->markers);
    free(lvl->landmarks);
    free(lvl->lifts);
    free(lvl->barriers);
    free(lvl);
}

digdun_cell level_cell(const level *lvl, int32_t cell) {
    digdun_cell record = {0};
    digdun_copy_cells(lvl->dungeon, cell, 1, &record, sizeof record);
    return record;
}

int32_t level_key_of(const level *lvl, int32_t gate) {
    for (int32_t first = 0; first <= gate && lvl->gates[gate].kind == DIGDUN_GATE_KEY; first++) {
        if (lvl->gates[first].kind == DIGDUN_GATE_KEY &&
            lvl->gates[first].key == lvl->gates[gate].key) {
            return first;
        }
    }
    return DIGDUN_NONE;
}

vec3s level_middle(const level *lvl, int32_t cell) {
    double position[3] = {0};
    digdun_cell_middle(lvl->dungeon, cell, position);
    return point_of(position);
}

vec3s level_edge(const level *lvl, int32_t cell, int32_t side) {
    vec3s edge = towards(level_middle(lvl, cell), heading_of_side(side), lvl->column / 2);
    double height = 0;
    digdun_ground_height(lvl->dungeon, cell, edge.x, edge.z, &height);
    edge.y = (float)height;
    return edge;
}

float level_wading_depth(const level *lvl, int32_t cell) {
    return level_cell(lvl, cell).ground == DIGDUN_GROUND_WATER ? 0.24F * lvl->step : 0;
}

vec3s landmark_point(const level *lvl, const digdun_landmark *landmark, float step) {
    const digdun_rect area = landmark->area;
    return (vec3s){{((float)area.x + (float)area.width / 2) * lvl->column, step * lvl->step,
                    ((float)area.z + (float)area.depth / 2) * lvl->column}};
}

vec3s flame_point(const level *lvl, const digdun_marker *light) {
    const vec3s mount = marker_point(light);
    if (light->mount == DIGDUN_MOUNT_WALL || light->mount == DIGDUN_MOUNT_PILLAR) {
        return towards(above(mount, 0.3F * lvl->size), heading_of_side(light->facing),
                       0.3F * lvl->size);
    }
    if (light->mount == DIGDUN_MOUNT_FLOOR) {
        return above(mount, 1.3F * lvl->size - level_wading_depth(lvl, light->cell));
    }
    return above(mount, (light->mount == DIGDUN_MOUNT_POOL ? 0.5F : -0.4F) * lvl->size);
}
