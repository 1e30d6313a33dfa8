/* Joins doors that are still open once the rooms stand, which gives the dungeon its loops. */
#include "../../options/table.h"
#include "../../world/place_table.h"
#include "chains.h"

typedef struct joining {
    ddn_assembly *assembly;
    ddn_hops hops;
    ddn_place_table table; /* of places in the list of open doors, by square */
    /* By placement, the nearest room on its way back. Joining two doors with the same one would
     * only make a ring that comes back to it. */
    int32_t *anchors;
} joining;

/* Doors within the distance are in the same square or in neighbouring ones. */
static ddn_place square_of(const joining *state, const digdun_door *door) {
    const int32_t size = state->assembly->build->settings->prefab.join_distance;
    return (ddn_place){(door->x + DDN_MAX_COORDINATE) / size,
                       (door->z + DDN_MAX_COORDINATE) / size};
}

static void find_anchors(const joining *state) {
    const ddn_assembly *assembly = state->assembly;
    for (int32_t placement = 0; placement < assembly->branches.count; placement++)
        state->anchors[placement] =
            ddn_is_room(ddn_shape_of(assembly, placement))
                ? placement
                : state->anchors[assembly->branches.items[placement].parent];
}

static digdun_status lay_chain(ddn_assembly *assembly, const ddn_chain *chain, int32_t from,
                               int32_t to) {
    digdun_dungeon *dungeon = assembly->build->dungeon;
    int64_t cells = assembly->cells + 2 * dungeon->doors.items[to].width;
    for (int32_t at = 0; at < chain->length; at++) {
        const ddn_shape *shape = &assembly->catalogue.shapes.items[chain->hops[at]->shape];
        cells += shape->cell_count +
                 2 * ddn_doors_of(&assembly->catalogue, shape)[chain->hops[at]->entry].drawn.width;
    }
    if (cells > DIGDUN_MAX_CELLS || dungeon->placements.count + chain->length > assembly->max_units)
        return DIGDUN_OK;
    for (int32_t at = 0; at < chain->length; at++) {
        const ddn_hop *hop = chain->hops[at];
        DDN_TRY(ddn_lay_unit(assembly, &assembly->catalogue.shapes.items[hop->shape],
                             chain->poses[at], hop->entry, from));
        ddn_placement *laid = &dungeon->placements.items[dungeon->placements.count - 1];
        laid->loop = 1;
        from = laid->record.first_door + hop->exit;
    }
    ddn_join_doors(dungeon, from, to);
    ddn_keep_placement(assembly, dungeon->doors.items[from].placement);
    ddn_keep_placement(assembly, dungeon->doors.items[to].placement);
    assembly->cells = (int32_t)cells;
    dungeon->loops++;
    return DIGDUN_OK;
}

static bool may_join(const joining *state, const digdun_door *door, const digdun_door *other) {
    const int32_t distance = ddn_max(ddn_abs(door->x - other->x), ddn_abs(door->z - other->z));
    return other->partner == DIGDUN_NONE &&
           distance <= state->assembly->build->settings->prefab.join_distance &&
           state->anchors[door->placement] != state->anchors[other->placement];
}

/* Tries the doors that are in the table so far. */
static digdun_status join_to_earlier(joining *state, int32_t from) {
    ddn_assembly *assembly = state->assembly;
    const digdun_door *doors = assembly->build->dungeon->doors.items;
    const ddn_place square = square_of(state, &doors[from]);
    for (int32_t near = 0; near < 3 * 3; near++) {
        int32_t listed = *ddn_place_chain(
            &state->table, (ddn_place){square.x + near % 3 - 1, square.z + near / 3 - 1});
        for (; listed != DIGDUN_NONE; listed = state->table.next[listed]) {
            const int32_t to = assembly->open.items[listed];
            ddn_chain chain;
            if (!may_join(state, &doors[from], &doors[to]))
                continue;
            DDN_TRY(ddn_tick(assembly->build, 64, 1, 2));
            if (ddn_find_chain(&state->hops, assembly, from, to, &chain))
                return lay_chain(assembly, &chain, from, to);
        }
    }
    return DIGDUN_OK;
}

static digdun_status join_doors(joining *state) {
    ddn_assembly *assembly = state->assembly;
    ddn_build *build = assembly->build;
    if (!ddn_list_hops(&state->hops, assembly) ||
        !ddn_place_table_open(&state->table, build, assembly->open.count) ||
        !ddn_scratch_resize(build, &build->scratch->queue, assembly->branches.count))
        return ddn_no_memory(build);
    state->anchors = build->scratch->queue.items;
    find_anchors(state);
    for (int32_t listed = 0; listed < assembly->open.count; listed++) {
        const int32_t door = assembly->open.items[listed];
        if (!ddn_door_has_way(assembly, &build->dungeon->doors.items[door]))
            continue;
        DDN_TRY(join_to_earlier(state, door));
        ddn_place_table_add(&state->table, square_of(state, &build->dungeon->doors.items[door]),
                            listed);
    }
    return DIGDUN_OK;
}

digdun_status ddn_join_leftover_doors(ddn_assembly *assembly) {
    if (assembly->build->settings->prefab.join_distance == 0)
        return DIGDUN_OK;
    joining state = {.assembly = assembly};
    digdun_status status = join_doors(&state);
    DDN_FREE(assembly->build->memory, state.hops.list);
    return status;
}
