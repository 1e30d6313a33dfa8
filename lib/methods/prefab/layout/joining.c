/* Joins doors that are still open once the rooms stand, which gives the dungeon its loops. */
#include "../../../build/place_table.h"
#include "../../../options/table.h"
#include "chains.h"

typedef struct joining {
    ddn_assembly *assembly;
    ddn_hops hops;
    ddn_place_table table; /* of places in the list of open doors, by square */
} joining;

/* Squares are twice the distance across, so the doors in reach lie in two by two of them. */
static ddn_place square_of(const joining *state, int32_t x, int32_t z) {
    const int32_t distance = state->assembly->build->settings->prefab.join_distance;
    return (ddn_place){(x + distance + DDN_MAX_COORDINATE) / (2 * distance),
                       (z + distance + DDN_MAX_COORDINATE) / (2 * distance)};
}

static bool is_within_limits(const ddn_assembly *assembly, const ddn_chain *chain,
                             const ddn_open_door *from) {
    int64_t cells = assembly->cells + 2 * ddn_design_of(assembly, from)->drawn.width;
    for (int32_t at = 0; at < chain->length; at++) {
        const ddn_hop *hop = chain->hops[at];
        const ddn_shape *shape = assembly->variants.list.items[hop->way->variant].shape;
        cells += shape->cell_count +
                 2 * ddn_doors_of(&assembly->catalogue, shape)[hop->exit].drawn.width;
    }
    return cells <= DIGDUN_MAX_CELLS &&
           assembly->pieces.count + chain->length <= assembly->max_units;
}

/* Marks both doors as used, by taking away their pieces. */
static digdun_status lay_chain(ddn_assembly *assembly, const ddn_chain *chain, ddn_open_door *from,
                               ddn_open_door *to) {
    if (!is_within_limits(assembly, chain, from))
        return DIGDUN_OK;
    ddn_open_door open = *from;
    for (int32_t at = 0; at < chain->length; at++) {
        const ddn_hop *hop = chain->hops[at];
        if (!ddn_attach_unit(assembly, hop->way, &open))
            return ddn_no_memory(assembly->build);
        open = ddn_door_at(assembly, ddn_site_at_door(hop->way, &open), hop->exit);
        open.piece = assembly->pieces.count - 1;
        assembly->pieces.items[open.piece].in_loop = true;
    }
    assembly->pieces.items[open.piece].exit =
        ddn_joint_with(assembly, ddn_design_of(assembly, &open)->number, to);
    ddn_keep_piece(assembly, open.piece);
    ddn_keep_piece(assembly, to->piece);
    assembly->cells += 2 * ddn_design_of(assembly, to)->drawn.width;
    assembly->build->dungeon->loops++;
    from->piece = DIGDUN_NONE;
    to->piece = DIGDUN_NONE;
    return DIGDUN_OK;
}

/* Joining two doors with the same anchor would only make a ring that comes back to it. No loop may
 * lead round the hub. */
static bool may_join(const ddn_open_door *door, const ddn_open_door *other, int32_t distance) {
    return (ddn_max(ddn_abs(door->x - other->x), ddn_abs(door->z - other->z)) <= distance) &
           (other->piece != DIGDUN_NONE) & (door->anchor != other->anchor) &
           !((door->passed ^ other->passed) & DDN_PAST_THE_HUB);
}

/* Tries the doors that are in the table so far. */
static digdun_status join_to_earlier(joining *state, ddn_open_door *from) {
    ddn_assembly *assembly = state->assembly;
    const int32_t distance = assembly->build->settings->prefab.join_distance;
    const ddn_place square = square_of(state, from->x - distance, from->z - distance);
    for (int32_t near = 0; near < 2 * 2; near++) {
        int32_t listed =
            *ddn_place_chain(&state->table, (ddn_place){square.x + near % 2, square.z + near / 2});
        for (; listed != DIGDUN_NONE; listed = state->table.next[listed]) {
            ddn_open_door *to = &assembly->open.items[listed];
            ddn_chain chain;
            if (!may_join(from, to, distance))
                continue;
            DDN_TRY(ddn_tick(assembly->build, 64, 1, 2));
            if (ddn_find_chain(&state->hops, assembly, from, to, &chain))
                return lay_chain(assembly, &chain, from, to);
        }
    }
    return DIGDUN_OK;
}

/* A pass of its own, in which the waits for memory overlap. */
static void drop_blocked_doors(ddn_assembly *assembly) {
    ddn_open_door *doors = assembly->open.items;
    int32_t count = 0;
    for (int32_t at = 0; at < assembly->open.count; at++) {
        const bool has_way =
            ddn_door_has_way(assembly, &doors[at], ddn_look_out(assembly, &doors[at]));
        doors[count] = doors[at];
        count += has_way;
    }
    assembly->open.count = count;
}

static digdun_status join_doors(joining *state) {
    ddn_assembly *assembly = state->assembly;
    ddn_build *build = assembly->build;
    drop_blocked_doors(assembly);
    if (!ddn_list_hops(&state->hops, assembly) ||
        !ddn_place_table_open(&state->table, build, assembly->open.count))
        return ddn_no_memory(build);
    for (int32_t listed = 0; listed < assembly->open.count; listed++) {
        ddn_open_door *door = &assembly->open.items[listed];
        DDN_TRY(join_to_earlier(state, door));
        ddn_place_table_add(&state->table, square_of(state, door->x, door->z), listed);
    }
    ddn_scratch_give_back(build->scratch, state->table.heads);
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
