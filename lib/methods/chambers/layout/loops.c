/* Opens walls between places that are far apart on foot. */
#include "../../../build/nearby.h"
#include "chambers_steps.h"
#include "passages.h"

typedef struct opening {
    ddn_build *build;
    ddn_nearby nearby;
    int32_t *near_rooms; /* by room: the last that proved too near it, which saves most walks */
} opening;

/* Sets the length, and returns the room cell at the other end, or DIGDUN_NONE. */
static int32_t look_through(const ddn_build *build, ddn_passage *passage, int32_t longest) {
    const ddn_cell *cells = build->dungeon->cells.items;
    const ddn_place from = passage->from;
    for (passage->length = 0; passage->length <= longest; passage->length++) {
        if (ddn_space_is_free(build->space,
                              ddn_box_across(from, passage->side, passage->length + 1), 0, 0))
            continue;
        const ddn_place end = ddn_offset(from, passage->side, passage->length + 1, 0);
        ddn_column_scan scan = ddn_scan_column(build->dungeon, end.x, end.z, INT32_MIN, INT32_MAX);
        const int32_t cell = passage->length > 0 ? ddn_scan_next(&scan) : DIGDUN_NONE;
        return cell != DIGDUN_NONE && ddn_kind(&cells[cell]) == DIGDUN_CELL_ROOM ? cell
                                                                                 : DIGDUN_NONE;
    }
    return DIGDUN_NONE;
}

static bool are_far_apart(opening *state, int32_t from, int32_t to) {
    const digdun_dungeon *dungeon = state->build->dungeon;
    const int32_t room = ddn_room_of(dungeon, from);
    const int32_t other = ddn_room_of(dungeon, to);
    if (room == other || state->near_rooms[room] == other || state->near_rooms[other] == room)
        return false;
    ddn_walk_nearby(&state->nearby, from, dungeon->settings.loops.min_detour - 1);
    if (!ddn_was_reached(&state->nearby, to))
        return true;
    state->near_rooms[room] = other;
    return false;
}

static digdun_status try_wall(opening *state, int32_t wall, int32_t longest) {
    ddn_build *build = state->build;
    digdun_dungeon *dungeon = build->dungeon;
    ddn_passage passage = ddn_passage_from(&dungeon->cells.items[wall / 4], wall % 4);
    const int32_t to = look_through(build, &passage, longest);
    if (to == DIGDUN_NONE || (dungeon->cells.items[to].traits & DDN_ZONE_MASK) != passage.traits)
        return ddn_tick_in_place(build, 2);
    passage.floor = dungeon->cells.items[to].floor;
    const int32_t first = dungeon->cells.count;
    if (first + passage.length > state->nearby.capacity ||
        ddn_abs(passage.floor - passage.from_floor) > ddn_passage_leeway(build, passage.length) ||
        !ddn_passage_fits(build, &passage) || !are_far_apart(state, wall / 4, to))
        return ddn_tick_in_place(build, 4);
    passage.traits |= DDN_LOOP;
    ddn_dig_passage(build, &passage, wall / 4, to);
    dungeon->loops++;
    for (int32_t cell = first; cell < dungeon->cells.count; cell++) {
        if (!ddn_columns_add(dungeon, cell))
            return ddn_no_memory(build);
    }
    return DIGDUN_OK;
}

/* Thin walls go first. */
digdun_status ddn_open_walls(ddn_build *build, ddn_indices *walls) {
    const digdun_loop_config *config = &build->settings->loops;
    digdun_dungeon *dungeon = build->dungeon;
    const int32_t most_cells =
        ddn_min(ddn_min(config->count, walls->count) * config->max_length, dungeon->cells.count);
    opening state = {build, .near_rooms = ddn_scratch_take_filled(
                                build->scratch, dungeon->rooms.count, DIGDUN_NONE)};
    if (!state.near_rooms || !ddn_reserve_cells(build, most_cells) ||
        !ddn_nearby_open(&state.nearby, build))
        return ddn_no_memory(build);
    state.nearby.capacity = ddn_min(dungeon->cells.count + most_cells, DIGDUN_MAX_CELLS);
    for (int32_t longest = 1; walls->count > 0; longest = config->max_length) {
        ddn_tour tour = ddn_random_tour(&build->random, walls->count);
        for (int32_t tried = 0; tried < walls->count && dungeon->loops < config->count; tried++)
            DDN_TRY(try_wall(&state, walls->items[ddn_tour_next(&tour)], longest));
        if (longest == config->max_length)
            break;
    }
    ddn_nearby_close(&state.nearby);
    ddn_scratch_give_back(build->scratch, state.near_rooms);
    return ddn_add_tally(build, DDN_TALLY_LOOPS, config->count, dungeon->loops);
}
