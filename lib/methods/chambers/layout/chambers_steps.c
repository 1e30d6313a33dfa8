/* The steps that the pipeline takes. */
#include "chambers_steps.h"

#include "../../../build/walks.h"
#include "../../../stages/drawn_rooms/finishing.h"
#include "../../../stages/room_ends.h"
#include "../../../stages/single_route.h"
#include "../../../stages/unit_roles.h"
#include "../../method.h"
#include "lakes.h"

static digdun_status check(ddn_build *build) {
    const ddn_settings *settings = build->settings;
    const int32_t rooms = settings->chambers.rooms;
    DDN_TRY(ddn_check_shapes(build));
    DDN_TRY(ddn_require_order("loops.min_count", settings->loops.min_count, "loops.count",
                              settings->loops.count, build->error));
    const int64_t area = (int64_t)(settings->bounds.width + 1) * (settings->bounds.depth + 1);
    const bool is_bounded = settings->bounds.width > 0 && settings->bounds.depth > 0;
    const int32_t pitch = settings->rooms.min_size + 1;
    /* Over so many rooms, the mean area is never below half that of the middle size. */
    const int32_t middle = (settings->rooms.min_size + settings->rooms.max_size) / 2;
    if (settings->rooms.drawn_percent == 0 &&
        (int64_t)rooms * middle * middle / 2 > DIGDUN_MAX_CELLS)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "chambers.rooms",
                        "%d rooms would pass the limit of %d cells; lower it, or rooms.max_size",
                        rooms, DIGDUN_MAX_CELLS);
    if (rooms == 0 && !is_bounded)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "chambers.rooms",
                        "0 fills the bounds, and there are none; give a count, or set both "
                        "dungeon.width and dungeon.depth");
    if (is_bounded && settings->rooms.shapes == DIGDUN_SHAPE_BOX && rooms > area / pitch / pitch &&
        rooms > 1)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "chambers.rooms",
                        "dungeon.width %d by dungeon.depth %d cannot hold %d rooms of "
                        "rooms.min_size %d; lower it, or raise those",
                        settings->bounds.width, settings->bounds.depth, rooms,
                        settings->rooms.min_size);
    return rooms == 0 ? DIGDUN_OK
                      : ddn_require_order("rooms.min_count", settings->rooms.min_count,
                                          "chambers.rooms", rooms, build->error);
}

/* The last room that may hold it lies at the edge of what has grown, which gives a long route. A
 * pinned start is in the first. */
static int32_t cell_to_start_from(const digdun_dungeon *dungeon, int32_t goal) {
    const bool has_hub = ddn_placement_with_role(dungeon, DIGDUN_ROLE_HUB) != DIGDUN_NONE;
    const ddn_cell *cells = dungeon->cells.items;
    for (int32_t room = dungeon->rooms.count - 1; room > 0 && !dungeon->settings.route.pins_start;
         room--) {
        const int32_t cell = dungeon->rooms.items[room].record.first_cell;
        if (ddn_placement_of(dungeon, cell) == DIGDUN_NONE &&
            !(has_hub && goal != DIGDUN_NONE &&
              ddn_zone(&cells[cell]) ==
                  ddn_zone(&cells[dungeon->placements.items[goal].record.first_cell])))
            return cell;
    }
    return 0;
}

/* The pipeline adds those that have no room of their own. */
static digdun_status fill_rooms_of_ends(ddn_build *build, int32_t start, int32_t goal) {
    const digdun_dungeon *dungeon = build->dungeon;
    int32_t *by_cell = ddn_scratch_take_filled(build->scratch, dungeon->cells.count, false);
    if (!by_cell)
        return ddn_no_memory(build);
    ddn_flag_doors_and_pools(dungeon, by_cell, true);
    DDN_TRY(ddn_flag_out_of_reach(build, dungeon->starts.items[0].cell, by_cell, true));
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        by_cell[cell] = !by_cell[cell];
    if (start != DIGDUN_NONE)
        DDN_TRY(
            ddn_put_ends_in(build, dungeon->placements.items[start].record.room, true, by_cell));
    if (goal != DIGDUN_NONE)
        DDN_TRY(
            ddn_put_ends_in(build, dungeon->placements.items[goal].record.room, false, by_cell));
    ddn_scratch_give_back(build->scratch, by_cell);
    return DIGDUN_OK;
}

static digdun_status choose_route(ddn_build *build, ddn_indices *notes) {
    (void)notes;
    const digdun_dungeon *dungeon = build->dungeon;
    const int32_t start = ddn_placement_with_role(dungeon, DIGDUN_ROLE_START);
    const int32_t goal = ddn_placement_with_role(dungeon, DIGDUN_ROLE_GOAL);
    DDN_TRY(ddn_route_from_around(
        build,
        start != DIGDUN_NONE ? ddn_entrance_of(dungeon, start) : cell_to_start_from(dungeon, goal),
        goal != DIGDUN_NONE ? dungeon->placements.items[goal].record.room : DIGDUN_NONE));
    return start != DIGDUN_NONE || goal != DIGDUN_NONE ? fill_rooms_of_ends(build, start, goal)
                                                       : DIGDUN_OK;
}

static digdun_status add_loops(ddn_build *build, ddn_indices *walls) {
    DDN_TRY(ddn_open_walls(build, walls));
    return ddn_open_lake_beds(build, walls);
}

static void advise(const ddn_settings *settings, ddn_need need, digdun_error *error) {
    const bool wants_one_way = need == DDN_NEED_LENGTH || need == DDN_NEED_CHOKEPOINTS;
    const bool is_bounded = settings->bounds.width > 0 && settings->bounds.depth > 0;
    ddn_suggest(error, need == DDN_NEED_LOOPS && settings->loops.min_detour > 4,
                "lower loops.min_detour");
    ddn_suggest(error, need == DDN_NEED_LOOPS && settings->loops.max_length < 8,
                "raise loops.max_length");
    ddn_suggest(error, wants_one_way && settings->loops.count > settings->loops.min_count,
                "lower loops.count");
    ddn_suggest(error,
                need == DDN_NEED_ROOMS && settings->rooms.max_size > settings->rooms.min_size,
                "lower rooms.max_size");
    ddn_suggest(error, true,
                settings->chambers.rooms == 0 ? "raise the bounds"
                : is_bounded                  ? "raise chambers.rooms and the bounds"
                                              : "raise chambers.rooms");
}

const ddn_steps ddn_chambers_steps = {
    .check = check,
    .lay_out = ddn_grow_chambers,
    .add_loops = add_loops,
    .choose_route = choose_route,
    .advise = advise,
};
