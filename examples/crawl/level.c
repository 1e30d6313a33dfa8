#include "level.h"

#include <stdlib.h>

static monster monster_for(uint32_t variant) {
    static const species kinds[] = {{"rat", 'r', .health = 1, .damage = 1},
                                    {"goblin", 'g', .health = 2, .damage = 1},
                                    {"troll", 'T', .health = 3, .damage = 2}};
    /* Trolls are half as common as the others. */
    const species *kind = &kinds[variant % 5 / 2];
    return (monster){.species = kind, .health = kind->health};
}

/* A cell has at most one floor marker or key, so nothing is overwritten. */
static void place_markers(level *lvl) {
    static const thing things[] = {
        [DIGDUN_MARKER_CUSTOM] = THING_SIGN,       [DIGDUN_MARKER_PILLAR] = THING_PILLAR,
        [DIGDUN_MARKER_FOUNTAIN] = THING_FOUNTAIN, [DIGDUN_MARKER_ITEM] = THING_DRAUGHT,
        [DIGDUN_MARKER_TREASURE] = THING_TREASURE, [DIGDUN_MARKER_QUEST] = THING_IDOL};
    digdun_marker marker;
    for (int32_t i = 0; digdun_copy_markers(lvl->dungeon, i, 1, &marker, sizeof marker); i++) {
        place *at = &lvl->places[marker.cell];
        if (marker.kind == DIGDUN_MARKER_MONSTER) {
            at->monster = monster_for(marker.variant);
        } else if (marker.kind < COUNT(things) && things[marker.kind] != THING_NONE) {
            at->thing = things[marker.kind];
            at->number = i;
            lvl->has_idol |= at->thing == THING_IDOL;
        }
    }
}

static void place_keys(level *lvl) {
    lvl->gate_count =
        digdun_copy_gates(lvl->dungeon, 0, COUNT(lvl->gates), lvl->gates, sizeof(digdun_gate));
    for (int32_t gate = 0; gate < lvl->gate_count; gate++) {
        if (level_key_of(lvl, gate) == gate) {
            place *at = &lvl->places[lvl->gates[gate].key];
            at->thing = THING_KEY;
            at->number = gate;
        }
    }
}

static void place_barriers(level *lvl) {
    for (int32_t i = 0; i < 4 * digdun_cell_count(lvl->dungeon); i++) {
        lvl->places[i / 4].barriers[i % 4] = DIGDUN_NONE;
    }
    for (int32_t i = 0; i < digdun_barrier_count(lvl->dungeon); i++) {
        const digdun_barrier barrier = level_barrier(lvl, i);
        lvl->places[barrier.from].barriers[barrier.side] = i;
        lvl->places[barrier.to].barriers[(barrier.side + 2) % 4] = i;
    }
}

static void place_start_and_goals(level *lvl) {
    digdun_start start = {0};
    digdun_copy_starts(lvl->dungeon, 0, 1, &start, sizeof start);
    lvl->start = start.cell;
    digdun_goal goal;
    for (int32_t i = 0; digdun_copy_goals(lvl->dungeon, i, 1, &goal, sizeof goal); i++) {
        lvl->places[goal.cell].is_goal |= goal.team == start.team;
    }
}

static level *out_of_memory(level *lvl, digdun_error *error) {
    *error = (digdun_error){.status = DIGDUN_ERROR_MEMORY, .message = "out of memory"};
    level_free(lvl);
    return NULL;
}

level *level_of(digdun_dungeon *dungeon, digdun_error *error) {
    level *lvl = calloc(1, sizeof *lvl);
    if (!lvl) {
        digdun_dungeon_destroy(dungeon);
        return out_of_memory(lvl, error);
    }
    lvl->dungeon = dungeon;
    if (digdun_navigator_create(dungeon, &lvl->navigator, error) != DIGDUN_OK) {
        level_free(lvl);
        return NULL;
    }
    const size_t cells = (size_t)digdun_cell_count(lvl->dungeon);
    lvl->places = calloc(cells, sizeof *lvl->places);
    lvl->known = calloc(cells, sizeof *lvl->known);
    if (!lvl->places || !lvl->known) {
        return out_of_memory(lvl, error);
    }
    lvl->info.struct_size = sizeof lvl->info;
    digdun_get_info(lvl->dungeon, &lvl->info);
    place_markers(lvl);
    place_keys(lvl);
    place_barriers(lvl);
    place_start_and_goals(lvl);
    return lvl;
}

void level_free(level *lvl) {
    if (lvl) {
        free(lvl->known);
        free(lvl->places);
        digdun_navigator_destroy(lvl->navigator);
        digdun_dungeon_destroy(lvl->dungeon);
        free(lvl);
    }
}

digdun_cell level_cell(const level *lvl, int32_t cell) {
    digdun_cell record = {0};
    digdun_copy_cells(lvl->dungeon, cell, 1, &record, sizeof record);
    return record;
}

int32_t level_shut_gate(const level *lvl, int32_t cell, int32_t side) {
    for (int32_t gate = 0; gate < lvl->gate_count; gate++) {
        const digdun_gate *record = &lvl->gates[gate];
        const bool is_there = (record->from == cell && record->side == side) ||
                              (record->to == cell && record->side == (side + 2) % 4);
        if (is_there && !(lvl->open_gates >> gate & 1)) {
            return gate;
        }
    }
    return DIGDUN_NONE;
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

digdun_barrier level_barrier(const level *lvl, int32_t barrier) {
    digdun_barrier record = {0};
    digdun_copy_barriers(lvl->dungeon, barrier, 1, &record, sizeof record);
    return record;
}

int32_t level_shut_barrier(const level *lvl, int32_t cell, int32_t side, int32_t kind) {
    const int32_t barrier = lvl->places[cell].barriers[side];
    const bool is_shut = barrier != DIGDUN_NONE && level_barrier(lvl, barrier).kind == kind &&
                         !digdun_barrier_is_open(lvl->navigator, barrier);
    return is_shut ? barrier : DIGDUN_NONE;
}

bool level_is_one_way(const level *lvl, int32_t cell, int32_t side) {
    const int32_t barrier = level_shut_barrier(lvl, cell, side, DIGDUN_BARRIER_ONE_WAY);
    return barrier != DIGDUN_NONE && level_barrier(lvl, barrier).from == cell;
}

int32_t level_door_in(const level *lvl, int32_t cell) {
    int32_t open = DIGDUN_NONE;
    for (int32_t side = 0; side < 4; side++) {
        const int32_t barrier = lvl->places[cell].barriers[side];
        if (barrier == DIGDUN_NONE || level_barrier(lvl, barrier).from != cell) {
            continue;
        }
        if (level_shut_barrier(lvl, cell, side, DIGDUN_BARRIER_DOOR) != DIGDUN_NONE) {
            return barrier;
        }
        open = digdun_barrier_is_open(lvl->navigator, barrier) ? barrier : open;
    }
    return open;
}

int32_t level_way(const level *lvl, int32_t cell, int32_t side) {
    const bool is_hidden =
        level_shut_barrier(lvl, cell, side, DIGDUN_BARRIER_SECRET) != DIGDUN_NONE;
    return is_hidden ? DIGDUN_NONE : level_cell(lvl, cell).links[side];
}

int32_t level_lift_side(const level *lvl, int32_t cell, int direction) {
    const digdun_cell here = level_cell(lvl, cell);
    for (int32_t side = 0; side < 4; side++) {
        if (here.links[side] != DIGDUN_NONE && is_lift(here.via[side]) &&
            (level_cell(lvl, here.links[side]).floor - here.floor) * direction > 0) {
            return side;
        }
    }
    return DIGDUN_NONE;
}
