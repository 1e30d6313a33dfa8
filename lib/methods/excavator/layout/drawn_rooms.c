#include "drawn_rooms.h"
#include "../../../dungeon/flights.h"
#include "../../../stages/end_demands.h"
#include "corridor.h"
#include "drawn_ends.h"

enum {
    LONGEST_APPROACH = 8,
    PASSES = 8
};

static int32_t cells_for(const ddn_drawn_room *room) {
    return room->most_cells + LONGEST_APPROACH;
}

int64_t ddn_cells_set_aside(const ddn_room_book *book) {
    int64_t cells = 0;
    for (int32_t index = 0; index < book->rooms.count; index++) {
        const ddn_drawn_room *room = &book->rooms.items[index];
        cells += room->unit->role == DIGDUN_ROLE_HUB ? 0 : (int64_t)room->owed * cells_for(room);
    }
    return cells;
}

/* The gateway on that side that is nearest the line through 0, 0, or NULL. */
static const ddn_gateway *hub_gateway(const ddn_build *build, const ddn_stand *stand,
                                      int32_t side) {
    const ddn_gateway *best = NULL;
    int32_t least = INT32_MAX;
    for (const ddn_gateway *way = stand->room->gateways;
         way < stand->room->gateways + stand->room->gateway_count; way++) {
        const ddn_mouth mouth = ddn_mouth_of(stand, way);
        const int32_t off = ddn_abs(side & 1 ? mouth.last.z : mouth.last.x);
        if (mouth.side == side && off < least && ddn_mouth_is_clear(build, stand, way) &&
            ddn_bounds_allow(&build->bounds, ddn_box_at(ddn_offset(mouth.last, side, 1, 0)))) {
            least = off;
            best = way;
        }
    }
    return best;
}

static bool pose_hub(const ddn_build *build, ddn_stand *stand, int32_t number,
                     const ddn_gateway **ways) {
    const digdun_unit *unit = stand->room->unit;
    const ddn_drawn_cell *middle = &stand->room->floor.cells[stand->room->middle];
    stand->pose = (ddn_pose){.turns = unit->turn ? number % 4 : 0,
                             .mirrored = unit->mirror ? number / 4 % 2 : 0};
    const ddn_place off = ddn_posed_place(stand->pose, middle->x, middle->z);
    stand->pose.origin = (ddn_place){-off.x, -off.z};
    stand->floor = -middle->level;
    bool fits = ddn_stand_fits(build, stand);
    for (int32_t zone = 0; fits && zone < build->settings->dig.excavators; zone++) {
        ways[zone] = hub_gateway(build, stand, build->settings->excavators[zone].side);
        const int32_t floor = ways[zone] ? ddn_mouth_of(stand, ways[zone]).floor +
                                               build->settings->excavators[zone].start_rise
                                         : 0;
        fits = ways[zone] && floor >= build->bounds.lowest_floor &&
               floor <= build->bounds.highest_floor;
    }
    return fits;
}

digdun_status ddn_stand_hub(ddn_build *build, ddn_drawn_room *room, int32_t *from_hub,
                            int32_t *exits) {
    digdun_dungeon *dungeon = build->dungeon;
    const ddn_gateway *ways[DIGDUN_MAX_EXCAVATORS] = {0};
    ddn_stand stand = {.room = room};
    const int32_t first = ddn_random_below(&build->random, 8);
    int32_t tried = 0;
    while (tried < 8 && !pose_hub(build, &stand, first + tried, ways))
        tried++;
    if (tried == 8) {
        ddn_fail_in_unit(
            build->error, DIGDUN_ERROR_IMPOSSIBLE, room->unit, -1, 0,
            "as the hub it must fit the bounds round 0, 0, with a door on the side of each of "
            "the %d excavators; draw more doors, or lower dig.excavators",
            build->settings->dig.excavators);
        ddn_suggest_more_space(build->settings, build->error);
        return DIGDUN_ERROR_IMPOSSIBLE;
    }
    if (build->settings->route.pins_start &&
        ddn_box_holds(ddn_area_of_stand(&stand), ddn_box_at(ddn_pinned_column(build->settings))))
        return ddn_refuse_pinned_column(build, DIGDUN_ERROR_ATTEMPTS, "the drawn hub is there");
    int32_t cells = room->floor.count;
    for (int32_t zone = 0; zone < build->settings->dig.excavators; zone++)
        cells += ways[zone] ? ways[zone]->left + ways[zone]->right + ways[zone]->porch + 1 : 0;
    if (cells > build->settings->dig.cells)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "dig.cells",
                        "%d is too few for the hub, unit %s; raise it to more than %d",
                        build->settings->dig.cells, room->unit->name, cells);
    if (!ddn_raise_stand(build, &stand, DIGDUN_CELL_HUB | DDN_BOXED_IN))
        return ddn_no_memory(build);
    dungeon->hub = room->middle;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        from_hub[cell] = 0;
    for (int32_t zone = 0; zone < build->settings->dig.excavators && ways[zone]; zone++) {
        const int32_t door = dungeon->cells.count;
        exits[zone] = ddn_open_gateway(build, &stand, ways[zone], zone, DDN_BOXED_IN);
        if (exits[zone] == DIGDUN_NONE)
            return ddn_no_memory(build);
        for (int32_t cell = door; cell < dungeon->cells.count; cell++)
            from_hub[cell] = 1 + ddn_max(cell - door - ways[zone]->left - ways[zone]->right, 0);
    }
    return DIGDUN_OK;
}

/* Whether a level corridor may run that far from a column, with rock beyond its end. */
static bool can_run(const ddn_build *build, ddn_place from, int32_t side, int32_t length,
                    int32_t floor) {
    return ddn_bounds_allow(&build->bounds, ddn_box_between(ddn_offset(from, side, 1, 0),
                                                            ddn_offset(from, side, length, 0))) &&
           ddn_space_is_free(build->space,
                             ddn_box_between(ddn_offset(from, side, 1, -1),
                                             ddn_offset(from, side, length + 1, 1)),
                             floor, floor + build->settings->world.headroom);
}

/* Stands the room before the cell that the digger stands on. */
static digdun_status enter(ddn_build *build, const ddn_digger *digger, ddn_stand *stand,
                           const ddn_gateway *way) {
    const int32_t from = ddn_standing_on(digger);
    if (!ddn_raise_stand(build, stand, ddn_traits(DIGDUN_CELL_ROOM, digger->zone) | DDN_BOXED_IN))
        return ddn_no_memory(build);
    const int32_t last = ddn_open_gateway(build, stand, way, digger->zone, DDN_BOXED_IN);
    if (last == DIGDUN_NONE)
        return ddn_no_memory(build);
    ddn_join(build, last, ddn_mouth_of(stand, way).side, from);
    return DIGDUN_OK;
}

/* Opens a gateway that the weights allow, if there is one, and sets `move` to the step beyond it.
 */
static digdun_status open_exit(ddn_build *build, const ddn_digger *digger, const ddn_stand *stand,
                               const ddn_gateway *entry, int32_t cells_left, ddn_move *move) {
    const ddn_drawn_room *room = stand->room;
    ddn_tour tour = ddn_random_tour(&build->random, room->gateway_count);
    for (int32_t tried = 0; tried < room->gateway_count && ddn_is_passed_through(room); tried++) {
        const ddn_gateway *way = &room->gateways[ddn_tour_next(&tour)];
        const ddn_mouth mouth = ddn_mouth_of(stand, way);
        if (way == entry || !(digger->sides >> mouth.side & 1) ||
            way->left + way->right + way->porch >= cells_left ||
            !ddn_mouth_is_clear(build, stand, way) ||
            !can_run(build, mouth.last, mouth.side, 1, mouth.floor))
            continue;
        *move = (ddn_move){ddn_open_gateway(build, stand, way, digger->zone, DDN_BOXED_IN),
                           mouth.floor, mouth.side};
        return move->from == DIGDUN_NONE ? ddn_no_memory(build) : DIGDUN_OK;
    }
    return DIGDUN_OK;
}

static digdun_status measure(ddn_build *build, const ddn_digger *digger, const ddn_stand *stand) {
    DDN_TRY(ddn_measure_new_cells(build, digger, ddn_standing_on(digger), stand->first_cell));
    for (int32_t cell = stand->first_cell;
         digger->config->max_distance > 0 && cell < build->dungeon->cells.count; cell++) {
        if (digger->from_hub[cell] >= digger->max_distance)
            return ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS,
                            ddn_excavator_option(digger->zone, "max_distance").text,
                            "unit %s would reach beyond %d; raise it", stand->room->unit->name,
                            digger->max_distance);
    }
    return DIGDUN_OK;
}

static bool is_in_reach(const ddn_digger *digger, int32_t from, const ddn_drawn_room *room) {
    return digger->from_hub[from] +
               (digger->config->max_distance > 0 ? room->width + room->depth : 1) <
           digger->max_distance;
}

static ddn_mouth mouth_after(const ddn_build *build, ddn_move move, int32_t length) {
    return (ddn_mouth){
        ddn_offset(ddn_place_of(&build->dungeon->cells.items[move.from]), move.side, length + 1, 0),
        ddn_opposite(move.side), move.floor};
}

static digdun_status dig_step(ddn_build *build, ddn_digger *digger, ddn_move move) {
    if (!DDN_RESERVE(build->memory, *digger->way, digger->way->count + 1))
        return ddn_no_memory(build);
    ddn_dig_corridor(build, digger, move);
    return DIGDUN_OK;
}

/* A dead end must leave behind it enough fresh way to branch from. */
static bool would_seal_zone(const ddn_build *build, const ddn_digger *digger,
                            const ddn_drawn_room *room) {
    const int32_t max_run = build->settings->branch.max_run;
    const int32_t least = LONGEST_APPROACH + 2 * build->settings->dig.extra_rock;
    return ddn_is_dead_end(room) &&
           digger->run < (max_run > 0 ? ddn_min(least, max_run - 1) : least);
}

digdun_status ddn_try_drawn_room(ddn_build *build, ddn_digger *digger, ddn_drawn_room *room,
                                 ddn_move move, int32_t *cells) {
    const int32_t first = build->dungeon->cells.count;
    const int32_t handed_over = room->owed > 0 ? cells_for(room) : 0;
    if (would_seal_zone(build, digger, room))
        return DIGDUN_OK;
    ddn_stand stand = {.room = room};
    const ddn_gateway *way =
        room->most_cells < digger->remaining + handed_over && is_in_reach(digger, move.from, room)
            ? ddn_aim_stand(build, &stand, mouth_after(build, move, 1))
            : NULL;
    if (!way)
        return DIGDUN_OK;
    digger->quota += handed_over;
    digger->remaining += handed_over;
    DDN_TRY(dig_step(build, digger, move));
    DDN_TRY(enter(build, digger, &stand, way));
    ddn_move exit = {.from = DIGDUN_NONE};
    DDN_TRY(open_exit(build, digger, &stand, way,
                      digger->remaining - (build->dungeon->cells.count - first), &exit));
    DDN_TRY(measure(build, digger, &stand));
    if (exit.from != DIGDUN_NONE) {
        DDN_TRY(ddn_walk_on_to(build, digger, exit.from));
        DDN_TRY(dig_step(build, digger, exit));
    }
    *cells = build->dungeon->cells.count - first;
    return DIGDUN_OK;
}

/* Tries one way out of a cell. */
static digdun_status try_joining_on(ddn_build *build, ddn_digger *digger, ddn_drawn_room *room,
                                    int32_t from) {
    const digdun_dungeon *dungeon = build->dungeon;
    const ddn_cell *cell = &dungeon->cells.items[from];
    const uint32_t sides =
        digger->sides & ~ddn_linked_sides(cell) &
        (build->settings->leveling.straight ? ddn_sides_along_flights(dungeon, from) : 15);
    const int32_t first = dungeon->cells.count;
    if (sides == 0 || ddn_kind(cell) == DIGDUN_CELL_HUB || ddn_zone(cell) != digger->zone ||
        (digger->config->max_distance > 0 && !is_in_reach(digger, from, room)))
        return DIGDUN_OK;
    ddn_move move = {from, cell->floor,
                     ddn_next_side_among(sides, ddn_random_below(&build->random, 4))};
    int32_t length = ddn_random_between(&build->random, 1, LONGEST_APPROACH);
    ddn_stand stand = {.room = room};
    const ddn_gateway *way = can_run(build, ddn_place_of(cell), move.side, length, move.floor)
                                 ? ddn_aim_stand(build, &stand, mouth_after(build, move, length))
                                 : NULL;
    if (!way)
        return ddn_tick_in_place(build, 2);
    for (; length > 0; length--, move.from = ddn_standing_on(digger))
        DDN_TRY(dig_step(build, digger, move));
    DDN_TRY(enter(build, digger, &stand, way));
    DDN_TRY(measure(build, digger, &stand));
    digger->quota += cells_for(room);
    digger->remaining += cells_for(room) - (dungeon->cells.count - first);
    digger->way->count = 0;
    return DIGDUN_OK;
}

/* The room of a start or a goal is as far out as it can be. */
static digdun_status join_on(ddn_build *build, ddn_digger *digger, ddn_drawn_room *room) {
    const digdun_dungeon *dungeon = build->dungeon;
    const int32_t owed = room->owed;
    int32_t farthest = 0;
    for (int32_t cell = 0; ddn_is_single_role(room->unit->role) && cell < dungeon->cells.count;
         cell++) {
        if (ddn_zone(&dungeon->cells.items[cell]) == digger->zone &&
            ddn_kind(&dungeon->cells.items[cell]) == DIGDUN_CELL_CORRIDOR)
            farthest = ddn_max(farthest, digger->from_hub[cell]);
    }
    for (int32_t pass = 1; pass <= PASSES && room->owed == owed; pass++) {
        ddn_tour tour = ddn_random_tour(&build->random, dungeon->cells.count);
        for (int32_t left = tour.count; left > 0 && room->owed == owed; left--) {
            const int32_t cell = ddn_tour_next(&tour);
            if (digger->from_hub[cell] >= farthest - farthest * pass * pass / (PASSES * PASSES))
                DDN_TRY(try_joining_on(build, digger, room, cell));
        }
    }
    return DIGDUN_OK;
}

digdun_status ddn_join_on_owed_rooms(ddn_build *build, ddn_digger *diggers,
                                     const ddn_room_book *book) {
    const int32_t zones = build->settings->dig.excavators;
    const int32_t start_zone = ddn_zone_of_first_team(build);
    for (int32_t at = 0; at < 2 * book->rooms.count; at++) {
        ddn_drawn_room *room = &book->rooms.items[at % book->rooms.count];
        const int32_t role = room->unit->role;
        /* The rooms of the ends choose first. */
        for (int32_t failures = 0;
             room->owed > 0 && (ddn_is_single_role(role) || at >= book->rooms.count);) {
            const int32_t owed = room->owed;
            const int32_t zone = ddn_is_single_role(role) ? start_zone + (role == DIGDUN_ROLE_GOAL)
                                                          : ddn_random_below(&build->random, zones);
            DDN_TRY(join_on(build, &diggers[zone % zones], room));
            if (room->owed == owed && (ddn_is_single_role(role) || ++failures == 2 * zones))
                return ddn_fail_to_place(build, room);
        }
    }
    return DIGDUN_OK;
}
