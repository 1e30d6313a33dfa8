#include "single_route.h"

#include "../build/walks.h"
#include "end_demands.h"
#include "leveling.h"
#include "route.h"
#include "unit_roles.h"

static int32_t farthest_cell(const int32_t *distances, int32_t count) {
    int32_t farthest = DIGDUN_NONE;
    int32_t most = 0;
    for (int32_t cell = 0; cell < count; cell++) {
        if (distances[cell] > most && distances[cell] != DDN_FAR) {
            most = distances[cell];
            farthest = cell;
        }
    }
    return farthest;
}

digdun_status ddn_mark_route_ends(ddn_build *build) {
    digdun_dungeon *dungeon = build->dungeon;
    const ddn_indices *route = &dungeon->route;
    digdun_start start = {.cell = route->items[0],
                          .facing =
                              ddn_side_to(&dungeon->cells.items[route->items[0]], route->items[1])};
    digdun_goal goal = {.cell = route->items[route->count - 1]};
    return DDN_PUSH(&dungeon->memory, dungeon->starts, start) &&
                   DDN_PUSH(&dungeon->memory, dungeon->goals, goal)
               ? DIGDUN_OK
               : ddn_no_memory(build);
}

/* `distances` are from the start. */
static digdun_status route_to(ddn_build *build, const int32_t *distances, int32_t start,
                              int32_t goal) {
    if (goal == DIGDUN_NONE || distances[goal] == DDN_FAR)
        return ddn_fail_for_no_route(build, start);
    return ddn_extend_route_uphill(build->dungeon, distances, goal) ? ddn_mark_route_ends(build)
                                                                    : ddn_no_memory(build);
}

digdun_status ddn_route_between_cells(ddn_build *build, int32_t start, int32_t goal) {
    const int32_t count = build->dungeon->cells.count;
    int32_t *distances = ddn_scratch_take(build->scratch, count);
    if (!distances)
        return ddn_no_memory(build);
    DDN_TRY(ddn_measure_walk(build, &start, 1, DDN_FROM_THE_SOURCES, distances));
    DDN_TRY(route_to(build, distances, start,
                     goal != DIGDUN_NONE ? goal : farthest_cell(distances, count)));
    ddn_scratch_give_back(build->scratch, distances);
    return DIGDUN_OK;
}

/* Both arrays are by cell. */
typedef struct siting {
    ddn_build *build;
    int32_t *from_start;
    int32_t *unfit; /* bits of unit_roles.h, or NULL if any cell will do */
} siting;

static bool is_fit(const siting *state, int32_t cell, int32_t never) {
    return !state->unfit || !(state->unfit[cell] & never);
}

/* A pinned start is in its column. Otherwise being dry counts most, then plain ground, then having
 * no marker, then being central, or else far from `start`. Without a `start`, the spot is for one.
 */
static int32_t best_spot(const siting *state, int32_t room_index, int32_t start) {
    const digdun_dungeon *dungeon = state->build->dungeon;
    const digdun_room *room = &dungeon->rooms.items[room_index].record;
    const ddn_cell *cells = dungeon->cells.items;
    const bool shares_room = ddn_in_range(start, room->first_cell, room->cell_count);
    const int32_t never = start == DIGDUN_NONE ? DDN_NO_START_HERE : DDN_NO_GOAL_HERE;
    int32_t best = DIGDUN_NONE;
    int32_t least = INT32_MAX;
    for (int32_t cell = room->first_cell; cell < room->first_cell + room->cell_count; cell++) {
        if (cell == start || !is_fit(state, cell, never))
            continue;
        if (start == DIGDUN_NONE && ddn_is_pinned_column(state->build->settings, &cells[cell]))
            return cell;
        int32_t off_centre = ddn_abs(2 * (cells[cell].x - room->area.x) + 1 - room->area.width) +
                             ddn_abs(2 * (cells[cell].z - room->area.z) + 1 - room->area.depth);
        int32_t cost = (shares_room ? -state->from_start[cell] : off_centre) +
                       (ddn_has_letter(dungeon, cell) ? 1 << 20 : 0) +
                       (ddn_is_plain_ground(state->build, cell) ? 0 : 1 << 22) +
                       (ddn_ground(dungeon, cell) == DIGDUN_GROUND_DRY ? 0 : 1 << 24);
        if (cost < least) {
            least = cost;
            best = cell;
        }
    }
    return best;
}

/* By the nearest cell of each that could hold the goal. */
static int32_t farthest_room(const siting *state, int32_t start_room) {
    const digdun_dungeon *dungeon = state->build->dungeon;
    int32_t farthest = start_room;
    int32_t most = 0;
    for (int32_t index = 0; index < dungeon->rooms.count; index++) {
        const digdun_room *room = &dungeon->rooms.items[index].record;
        int32_t nearest = DDN_FAR;
        for (int32_t cell = room->first_cell;
             cell < room->first_cell + room->cell_count && nearest > most; cell++) {
            if (is_fit(state, cell, DDN_NO_GOAL_HERE))
                nearest = ddn_min(nearest, state->from_start[cell]);
        }
        if (nearest > most && nearest != DDN_FAR) {
            most = nearest;
            farthest = index;
        }
    }
    return farthest;
}

/* Takes scratch. */
static digdun_status find_unfit_cells(siting *state, int32_t entrance) {
    ddn_build *build = state->build;
    const digdun_dungeon *dungeon = build->dungeon;
    state->unfit = ddn_scratch_take(build->scratch, dungeon->cells.count);
    if (!state->unfit)
        return ddn_no_memory(build);
    DDN_TRY(ddn_measure_walk(build, &entrance, 1, DDN_FROM_THE_SOURCES, state->from_start));
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        state->unfit[cell] =
            state->from_start[cell] == DDN_FAR || ddn_hazard(dungeon, cell) ? DDN_NO_END_HERE : 0;
    for (int32_t index = 0; index < dungeon->barriers.count; index++)
        state->unfit[dungeon->barriers.items[index].from] = DDN_NO_END_HERE;
    return ddn_flag_by_roles(build, entrance, state->unfit);
}

digdun_status ddn_route_from_around(ddn_build *build, int32_t entrance, int32_t goal_room) {
    const digdun_dungeon *dungeon = build->dungeon;
    const int32_t start_room = ddn_room_of(dungeon, entrance);
    siting state = {build, ddn_scratch_take(build->scratch, dungeon->cells.count), NULL};
    if (!state.from_start)
        return ddn_no_memory(build);
    if (ddn_may_be_hindered(dungeon) || ddn_roles_limit_ends(dungeon))
        DDN_TRY(find_unfit_cells(&state, entrance));
    const int32_t start = best_spot(&state, start_room, DIGDUN_NONE);
    if (start == DIGDUN_NONE)
        return ddn_fail_for_no_route(build, entrance);
    DDN_TRY(ddn_measure_walk(build, &start, 1, DDN_FROM_THE_SOURCES, state.from_start));
    if (goal_room == DIGDUN_NONE)
        goal_room = farthest_room(&state, start_room);
    DDN_TRY(route_to(build, state.from_start, start, best_spot(&state, goal_room, start)));
    if (state.unfit)
        ddn_scratch_give_back(build->scratch, state.unfit);
    ddn_scratch_give_back(build->scratch, state.from_start);
    return DIGDUN_OK;
}

digdun_status ddn_route_between_rooms(ddn_build *build, int32_t start_room, int32_t goal_room) {
    const digdun_room *room = &build->dungeon->rooms.items[start_room].record;
    int32_t entrance = room->first_cell;
    while (ddn_hazard(build->dungeon, entrance) &&
           entrance + 1 < room->first_cell + room->cell_count)
        entrance++;
    return ddn_route_from_around(build, entrance, goal_room);
}
