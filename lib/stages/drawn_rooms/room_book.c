#include "room_book.h"

#include "gateways.h"

static digdun_status read_room(ddn_room_book *book, ddn_build *build, int32_t index) {
    const digdun_unit *unit = &build->settings->units.items[index].record;
    const ddn_drawing drawing = ddn_drawing_of(unit->drawing);
    const bool is_single = ddn_is_single_role(unit->role);
    ddn_drawn_room room = {unit,
                           index,
                           drawing.width,
                           drawing.depth,
                           .owed = is_single ? 1 : unit->min_uses,
                           .left = is_single            ? 1
                                   : unit->max_uses > 0 ? unit->max_uses
                                                        : INT32_MAX};
    int32_t *numbers = ddn_scratch_take(build->scratch, ddn_drawing_size(drawing));
    ddn_unit_plan plan;
    if (!numbers || !ddn_open_unit_plan(&plan, drawing, build->scratch) ||
        !DDN_RESERVE(build->memory, book->cells, book->cells.count + drawing.width * drawing.depth))
        return ddn_no_memory(build);
    room.floor = ddn_read_drawn_floor(build->settings, unit, &plan,
                                      book->cells.items + book->cells.count, numbers);
    book->cells.count += room.floor.count;
    DDN_TRY(ddn_check_drawn_floor(build, unit, &room.floor));
    DDN_TRY(ddn_find_gateways(book, build, &room, &plan));
    const int32_t floors = room.floor.highest_level - room.floor.lowest_level + 1;
    if (build->settings->bounds.height > 0 && floors > build->settings->bounds.height)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "dungeon.height",
                        "%d is too few for the floors of unit %s; raise it to at least %d, or draw "
                        "the unit flat",
                        build->settings->bounds.height, unit->name, floors);
    ddn_close_unit_plan(&plan, build->scratch);
    ddn_scratch_give_back(build->scratch, numbers);
    return DDN_PUSH(build->memory, book->rooms, room)
               ? ddn_tick_in_place(build, drawing.width * drawing.depth)
               : ddn_no_memory(build);
}

static digdun_status check_roles(const ddn_room_book *book, const ddn_build *build) {
    const digdun_route_config *route = &build->settings->route;
    const ddn_drawn_room *start = ddn_room_with_role(book, DIGDUN_ROLE_START);
    const ddn_drawn_room *end = start ? start : ddn_room_with_role(book, DIGDUN_ROLE_GOAL);
    if (start && route->pins_start)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "route.start_at",
                        "the start is in unit %s, which cannot be put on a column; set this or its "
                        "role to none",
                        start->unit->name);
    if (end && route->teams > 1)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "route.teams",
                        "%d teams cannot share unit %s; set this to 1, or its role to none",
                        route->teams, end->unit->name);
    return DIGDUN_OK;
}

digdun_status ddn_read_room_units(ddn_room_book *book, ddn_build *build) {
    const ddn_units *units = &build->settings->units;
    const digdun_unit *holders[DIGDUN_ROLE_SIDE] = {0};
    for (int32_t index = 0; index < units->count; index++) {
        DDN_TRY(ddn_check_uses(build, &units->items[index].record, holders));
        if (units->items[index].record.group == DIGDUN_GROUP_ROOM)
            DDN_TRY(read_room(book, build, index));
    }
    if (book->rooms.count == 0 && build->settings->rooms.drawn_percent > 0)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "rooms.drawn_percent",
                        "no unit of the group room has been added; add one, or set it to 0");
    /* The lists may have moved while they grew. */
    const ddn_drawn_cell *cells = book->cells.items;
    const ddn_gateway *gateways = book->gateways.items;
    for (ddn_drawn_room *room = book->rooms.items; room < book->rooms.items + book->rooms.count;
         room++) {
        room->floor.cells = cells;
        room->gateways = gateways;
        cells += room->floor.count;
        gateways += room->gateway_count;
    }
    return DIGDUN_OK;
}

digdun_status ddn_read_room_book(ddn_room_book *book, ddn_build *build) {
    if (build->settings->rooms.drawn_percent == 0)
        return DIGDUN_OK;
    DDN_TRY(ddn_read_room_units(book, build));
    return check_roles(book, build);
}

void ddn_free_room_book(ddn_room_book *book, ddn_memory *memory) {
    DDN_FREE(memory, book->rooms);
    DDN_FREE(memory, book->cells);
    DDN_FREE(memory, book->gateways);
}

ddn_drawn_room *ddn_room_with_role(const ddn_room_book *book, int32_t role) {
    for (int32_t index = 0; index < book->rooms.count; index++) {
        if (book->rooms.items[index].unit->role == role)
            return &book->rooms.items[index];
    }
    return NULL;
}

bool ddn_is_drawn_room_due(const ddn_build *build) {
    const digdun_dungeon *dungeon = build->dungeon;
    return 100 * dungeon->placements.count + 50 <=
           build->settings->rooms.drawn_percent * (dungeon->rooms.count + 1);
}

ddn_drawn_room *ddn_draw_room(ddn_build *build, const ddn_room_book *book, int32_t most_cells) {
    ddn_drawn_room *chosen = NULL;
    int32_t total = 0;
    for (int32_t index = 0; index < book->rooms.count; index++) {
        ddn_drawn_room *room = &book->rooms.items[index];
        const int32_t weight = room->unit->weight;
        if (ddn_is_single_role(room->unit->role) || room->left == 0 ||
            room->most_cells > most_cells || (chosen && chosen->owed > 0 && room->owed == 0))
            continue;
        total = chosen && chosen->owed == 0 && room->owed > 0 ? weight : total + weight;
        if (ddn_random_below(&build->random, total) < weight)
            chosen = room;
    }
    build->work_since_report += book->rooms.count / 4;
    return chosen;
}

digdun_status ddn_fail_to_place(const ddn_build *build, const ddn_drawn_room *room) {
    ddn_fail_in_unit(build->error, DIGDUN_ERROR_ATTEMPTS, room->unit, -1, 0,
                     "it is required, and found no place for its %d x %d columns; draw it smaller",
                     room->width, room->depth);
    ddn_suggest(build->error, !room->unit->turn, "set its turn to on");
    ddn_suggest_more_space(build->settings, build->error);
    return DIGDUN_ERROR_ATTEMPTS;
}
