#include "single_route.h"

#include "../build/distances.h"
#include "leveling.h"
#include "route.h"

static int32_t farthest_cell(const int32_t *distances, int32_t count) {
    int32_t farthest = 0;
    for (int32_t cell = 1; cell < count; cell++) {
        if (distances[cell] > distances[farthest])
            farthest = cell;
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
static digdun_status route_to(ddn_build *build, const int32_t *distances, int32_t goal) {
    return ddn_extend_route_uphill(build->dungeon, distances, goal) ? ddn_mark_route_ends(build)
                                                                    : ddn_no_memory(build);
}

digdun_status ddn_route_between_cells(ddn_build *build, int32_t start, int32_t goal) {
    const int32_t count = build->dungeon->cells.count;
    int32_t *distances = ddn_scratch_take(build->scratch, count);
    if (!distances)
        return ddn_no_memory(build);
    DDN_TRY(ddn_measure_from(build, &start, 1, distances, NULL));
    DDN_TRY(
        route_to(build, distances, goal != DIGDUN_NONE ? goal : farthest_cell(distances, count)));
    ddn_scratch_give_back(build->scratch, distances);
    return DIGDUN_OK;
}

/* Plain ground counts most, then having no marker, then being central, or else far from `start`. */
static int32_t best_spot(const ddn_build *build, const digdun_room *room, int32_t start,
                         const int32_t *from_start) {
    const ddn_cell *cells = build->dungeon->cells.items;
    const bool shares_room =
        start >= room->first_cell && start < room->first_cell + room->cell_count;
    int32_t best = DIGDUN_NONE;
    int32_t least = INT32_MAX;
    for (int32_t cell = room->first_cell; cell < room->first_cell + room->cell_count; cell++) {
        int32_t off_centre = ddn_abs(2 * (cells[cell].x - room->area.x) + 1 - room->area.width) +
                             ddn_abs(2 * (cells[cell].z - room->area.z) + 1 - room->area.depth);
        int32_t cost = (shares_room ? -from_start[cell] : off_centre) +
                       (ddn_has_letter(build->dungeon, cell) ? 1 << 20 : 0) +
                       (ddn_is_plain_ground(build, cell) ? 0 : 1 << 22);
        if (cell != start && cost < least) {
            least = cost;
            best = cell;
        }
    }
    return best;
}

/* By the nearest cell of each. */
static int32_t farthest_room(const ddn_build *build, const int32_t *distances) {
    int32_t farthest = 0;
    int32_t most = 0;
    for (int32_t index = 0; index < build->dungeon->rooms.count; index++) {
        const digdun_room *room = &build->dungeon->rooms.items[index].record;
        int32_t nearest = DDN_FAR;
        for (int32_t cell = room->first_cell;
             cell < room->first_cell + room->cell_count && nearest > most; cell++)
            nearest = ddn_min(nearest, distances[cell]);
        if (nearest > most) {
            most = nearest;
            farthest = index;
        }
    }
    return farthest;
}

digdun_status ddn_route_between_rooms(ddn_build *build, int32_t start_room, int32_t goal_room) {
    const ddn_room *rooms = build->dungeon->rooms.items;
    int32_t *distances = ddn_scratch_take(build->scratch, build->dungeon->cells.count);
    if (!distances)
        return ddn_no_memory(build);
    const int32_t start = best_spot(build, &rooms[start_room].record, DIGDUN_NONE, distances);
    DDN_TRY(ddn_measure_from(build, &start, 1, distances, NULL));
    if (goal_room == DIGDUN_NONE)
        goal_room = farthest_room(build, distances);
    DDN_TRY(
        route_to(build, distances, best_spot(build, &rooms[goal_room].record, start, distances)));
    ddn_scratch_give_back(build->scratch, distances);
    return DIGDUN_OK;
}
