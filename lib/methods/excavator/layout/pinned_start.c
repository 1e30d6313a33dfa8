#include "pinned_start.h"

#include "../../../stages/end_demands.h"
#include "moves.h"

enum {
    /* A side that is wanted outweighs one that is not by this, so that one is only a way out. */
    EMPHASIS = 64,
    MOST_STRAIGHTNESS = 4,
    LEVEL_STEPS = 2, /* at the end of the way, which keep the start flat */
    TRIES_AT_A_ROOM = 12
};

typedef struct pilot {
    ddn_build *build;
    ddn_digger *digger;
    ddn_room_plan *room;
    const digdun_excavator_config *own_weights;
    digdun_excavator_config weights; /* for the next move */
    ddn_place column;
    int32_t length;       /* wanted, from the hub to the start */
    int32_t least_length; /* a nearer cell in the column is passed by */
    /* Takes no room on the way, and has the start wherever it can. That is for a hard column. */
    bool is_frugal;
} pilot;

static int32_t columns_between(ddn_place a, ddn_place b) {
    return ddn_abs(a.x - b.x) + ddn_abs(a.z - b.z);
}

/* Negative if the column lies behind. */
static int32_t columns_ahead(ddn_place from, int32_t side, ddn_place column) {
    return (column.x - from.x) * ddn_side_x(side) + (column.z - from.z) * ddn_side_z(side);
}

/* Counts the first cell of the zone too. */
static int32_t cells_to_column(const ddn_settings *settings, int32_t zone) {
    return 1 + columns_between(ddn_hub_exit(settings, zone, 1), ddn_pinned_column(settings));
}

/* Of the zones that could reach the column, the nearest. DIGDUN_NONE if there is none. */
static int32_t nearest_zone(const ddn_settings *settings, int32_t preferred) {
    int32_t quotas[DIGDUN_MAX_EXCAVATORS];
    ddn_share_cells(settings, settings->dig.cells - settings->hub.size * settings->hub.size,
                    quotas);
    int32_t nearest = DIGDUN_NONE;
    int32_t least = INT32_MAX;
    for (int32_t turn = 0; turn < settings->dig.excavators; turn++) {
        const int32_t zone = (preferred + turn) % settings->dig.excavators;
        const int32_t cells = cells_to_column(settings, zone);
        const int32_t max_distance = settings->excavators[zone].max_distance;
        if (cells < least && cells <= quotas[zone] &&
            (max_distance == 0 || cells <= max_distance)) {
            least = cells;
            nearest = zone;
        }
    }
    return nearest;
}

static bool has_storeys(const ddn_settings *settings) {
    return settings->world.overpasses && settings->dig.max_rise > 0 &&
           (settings->bounds.height == 0 || settings->bounds.height > settings->world.headroom);
}

/* A corridor may turn at its first cell, and so pass the corner of a hub of one cell. */
static bool is_hub_or_its_wall(const ddn_settings *settings, ddn_place column) {
    for (int32_t zone = 0; zone < settings->dig.excavators; zone++) {
        if (columns_between(ddn_hub_exit(settings, zone, 1), column) == 0)
            return false;
    }
    return settings->hub.size == 1
               ? ddn_abs(column.x) + ddn_abs(column.z) <= 1
               : ddn_box_holds(ddn_box_grown(ddn_hub_box(settings), 1), ddn_box_at(column));
}

digdun_status ddn_check_pinned_start(const ddn_build *build) {
    const ddn_settings *settings = build->settings;
    if (!has_storeys(settings) && is_hub_or_its_wall(settings, ddn_pinned_column(settings)))
        return ddn_refuse_pinned_column(build, DIGDUN_ERROR_IMPOSSIBLE,
                                        "the hub or its wall is there");
    if (nearest_zone(settings, 0) != DIGDUN_NONE)
        return DIGDUN_OK;
    ddn_refuse_pinned_column(build, DIGDUN_ERROR_IMPOSSIBLE, "no excavator digs so far");
    ddn_suggest(build->error, true, "raise dig.cells");
    for (int32_t zone = 0; zone < settings->dig.excavators; zone++)
        ddn_suggest(build->error, settings->excavators[zone].max_distance > 0,
                    "raise excavator.%d.max_distance", zone);
    return DIGDUN_ERROR_IMPOSSIBLE;
}

static bool wants_a_room(const pilot *way) {
    return way->build->settings->route.ends == DIGDUN_ENDS_ROOMS;
}

static ddn_place place_of_digger(const pilot *way) {
    return ddn_place_of(&way->build->dungeon->cells.items[ddn_standing_on(way->digger)]);
}

static int32_t columns_to_go(const pilot *way) {
    return columns_between(place_of_digger(way), way->column);
}

/* The cells that it can dig before it has to head straight for the column. */
static int32_t slack(const pilot *way) {
    const ddn_digger *digger = way->digger;
    return ddn_min(way->length - digger->from_hub[ddn_standing_on(digger)],
                   digger->remaining * 3 / 4) -
           columns_to_go(way);
}

/* While it has slack it follows its own weights, and keeps off the column. The share of moves up
 * and down stays as it was. */
static void steer(pilot *way) {
    const ddn_settings *settings = way->build->settings;
    const digdun_excavator_config *own = way->own_weights;
    const ddn_place place = place_of_digger(way);
    const int32_t to_go = columns_to_go(way);
    const bool wanders = slack(way) > 1 || to_go == 0;
    const bool is_close = to_go <= 2 * LEVEL_STEPS;
    const int64_t total =
        ddn_max(own->north + own->east + own->south + own->west, 1) * (int64_t)EMPHASIS;
    int32_t *const weights[4] = {&way->weights.north, &way->weights.east, &way->weights.south,
                                 &way->weights.west};
    for (int32_t side = 0; side < 4; side++) {
        const int32_t ahead = ddn_max(columns_ahead(place, side, way->column), 0);
        if (!wanders)
            *weights[side] = 1 + (int32_t)(total * ahead / to_go);
        else
            *weights[side] =
                1 + (is_close && ahead > 0 ? 0 : EMPHASIS * ddn_side_weight(own, side));
    }
    const int32_t climbing = wanders || to_go > LEVEL_STEPS ? EMPHASIS : 1;
    way->weights.up = own->up * climbing;
    way->weights.down = own->down * climbing;
    digdun_dig_config config = settings->dig;
    config.straightness = ddn_min(config.straightness, MOST_STRAIGHTNESS);
    ddn_weigh_moves(way->digger, &config);
}

/* Whether a room opened now could lie over the column, or against it. */
static bool is_within_a_room(const pilot *way) {
    const ddn_place place = place_of_digger(way);
    return ddn_max(ddn_abs(place.x - way->column.x), ddn_abs(place.z - way->column.z)) <=
           ddn_max(way->room->length, way->room->breadth) + 2;
}

/* A room of the planned size that keeps within these columns has the pinned one in it, and with a
 * `margin` of 1 not against a wall, if it is large enough. */
static ddn_box columns_for_room(const pilot *way, int32_t side, int32_t margin) {
    const int32_t along = way->room->length - 1 - (way->room->length > 2 ? margin : 0);
    const int32_t across = way->room->breadth - 1 - (way->room->breadth > 2 ? margin : 0);
    const ddn_box box = ddn_box_between(ddn_offset(way->column, side, -along, -across),
                                        ddn_offset(way->column, side, along, across));
    return ddn_box_within(box, way->build->bounds.plan);
}

/* Tries the planned room before it is due, in bounds so narrow that it fits only over the column.
 */
static digdun_status try_room_over_column(pilot *way, int32_t *cells) {
    ddn_build *build = way->build;
    const ddn_bounds bounds = build->bounds;
    ddn_cell *from = &build->dungeon->cells.items[ddn_standing_on(way->digger)];
    /* The move may not be made, so it must leave no trace. A climb could claim space. */
    const uint8_t traits = from->traits;
    const int32_t up = way->digger->up;
    const int32_t down = way->digger->down;
    way->digger->up = way->digger->down = 0;
    ddn_move move;
    const bool has_move = ddn_choose_move(build, way->digger, &move);
    way->digger->up = up;
    way->digger->down = down;
    from->traits = traits;
    if (!has_move || way->room->due_at == INT32_MAX)
        return DIGDUN_OK;
    build->bounds.plan = columns_for_room(way, move.side, !way->is_frugal);
    build->bounds.limit_the_plan = true;
    const digdun_status status = ddn_try_room(build, way->digger, way->room, move, cells);
    build->bounds = bounds;
    way->digger->remaining -= *cells;
    return status;
}

static digdun_status advance(pilot *way, ddn_turn_fn take_turn) {
    const bool is_arriving = slack(way) <= 1 && is_within_a_room(way);
    steer(way);
    int32_t cells = 0;
    for (int32_t tries = 0;
         is_arriving && wants_a_room(way) && tries < TRIES_AT_A_ROOM && cells == 0; tries++)
        DDN_TRY(try_room_over_column(way, &cells));
    if (cells > 0)
        return DIGDUN_OK;
    ddn_room_plan no_room = {.due_at = INT32_MAX};
    /* With a run below 0 it retreats only when it is boxed in, and then a cell at a time. */
    way->digger->run = -DIGDUN_MAX_CELLS;
    return take_turn(way->build, way->digger,
                     way->is_frugal || is_within_a_room(way) ? &no_room : way->room);
}

/* Among the cells from `first` on. */
static int32_t cell_for_start(const pilot *way, int32_t first) {
    const digdun_dungeon *dungeon = way->build->dungeon;
    for (int32_t index = first; index < dungeon->cells.count; index++) {
        const ddn_cell *cell = &dungeon->cells.items[index];
        if (ddn_is_pinned_column(way->build->settings, cell) &&
            ddn_suits_route_ends(way->build->settings, cell) && ddn_kind(cell) != DIGDUN_CELL_HUB &&
            ddn_zone(cell) == way->digger->zone &&
            way->digger->from_hub[index] >= way->least_length)
            return index;
    }
    return DIGDUN_NONE;
}

/* About as far out as a free start would be. The automatic limit makes way for a distant column. */
static void plan_length(pilot *way) {
    ddn_build *build = way->build;
    const digdun_route_config *route = &build->settings->route;
    ddn_digger *digger = way->digger;
    const int32_t required = ddn_max(route->min_distance, (route->min_length + 1) / 2);
    const int32_t usual =
        ddn_random_between(&build->random, digger->max_distance / 2, digger->max_distance * 7 / 8);
    const int32_t detour = way->is_frugal ? ddn_random_below(&build->random, usual + 1) : usual;
    way->length = ddn_max(detour, required + required / 4);
    way->least_length =
        ddn_max(route->min_distance, way->is_frugal ? 0 : ddn_min(usual, digger->quota) / 2);
    const int32_t needed = ddn_max(way->length, cells_to_column(build->settings, digger->zone));
    if (digger->config->max_distance == 0)
        digger->max_distance = ddn_clamp(needed + needed / 4 + 2 * build->settings->rooms.max_size,
                                         digger->max_distance, DIGDUN_MAX_CELLS);
    way->length = ddn_min(way->length, digger->max_distance);
}

static digdun_status explain_miss(const pilot *way) {
    const ddn_build *build = way->build;
    const digdun_route_config *route = &build->settings->route;
    ddn_refuse_pinned_column(build, DIGDUN_ERROR_ATTEMPTS,
                             wants_a_room(way) ? "no room could be dug there"
                                               : "no way from the hub could be dug to it");
    ddn_suggest(build->error, wants_a_room(way), "set route.ends to anywhere");
    ddn_suggest(build->error, route->min_distance > 0, "lower route.min_distance");
    ddn_suggest(build->error, way->own_weights->max_distance > 0, "raise excavator.%d.max_distance",
                way->digger->zone);
    ddn_suggest(build->error, true, "raise dig.cells");
    return DIGDUN_ERROR_ATTEMPTS;
}

static digdun_status dig_way(pilot *way, ddn_turn_fn take_turn, int32_t *start) {
    ddn_build *build = way->build;
    ddn_digger *digger = way->digger;
    *start = cell_for_start(way, 0);
    for (int32_t turns = 2 * digger->max_distance; *start == DIGDUN_NONE; turns--) {
        const int32_t first = build->dungeon->cells.count;
        if (turns == 0 || digger->remaining == 0 ||
            (digger->way->count == 0 && !ddn_resume(build, digger)))
            return explain_miss(way);
        const digdun_status status = advance(way, take_turn);
        if (status != DIGDUN_OK)
            return status == DIGDUN_ERROR_ATTEMPTS ? explain_miss(way) : status;
        *start = cell_for_start(way, first);
    }
    return DIGDUN_OK;
}

digdun_status ddn_dig_to_pinned_start(ddn_build *build, ddn_digger *diggers, ddn_room_plan *room,
                                      ddn_turn_fn take_turn) {
    digdun_dungeon *dungeon = build->dungeon;
    const ddn_settings *settings = build->settings;
    ddn_digger *digger = &diggers[nearest_zone(
        settings, ddn_random_below(&build->random, settings->dig.excavators))];
    pilot way = {.build = build,
                 .digger = digger,
                 .room = room,
                 .own_weights = digger->config,
                 .weights = *digger->config,
                 .column = ddn_pinned_column(settings),
                 .is_frugal = dungeon->attempts > 4 && dungeon->attempts % 4 < 2};
    plan_length(&way);
    digger->config = &way.weights;
    int32_t start = DIGDUN_NONE;
    const digdun_status status = dig_way(&way, take_turn, &start);
    digger->config = way.own_weights;
    DDN_TRY(status);

    ddn_weigh_moves(digger, &settings->dig);
    digger->aim = 0;
    /* A way on from there would spoil a dead end, and might bring a slope. */
    dungeon->cells.items[start].traits |= DDN_BOXED_IN;
    digger->run = 0;
    if (digger->way->count > 0)
        ddn_branch_back(build, digger);
    return DDN_PUSH(&dungeon->memory, dungeon->starts, (digdun_start){.cell = start})
               ? DIGDUN_OK
               : ddn_no_memory(build);
}
