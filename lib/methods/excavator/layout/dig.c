/* The hub, and the excavators' turns until each has dug its share. */
#include "corridor.h"
#include "drawn_rooms.h"
#include "moves.h"
#include "pinned_start.h"

static bool reserve(ddn_build *build, ddn_indices *from_hub) {
    const ddn_settings *settings = build->settings;
    /* Space for the loops now saves moving every cell later, unless far too many are wanted. */
    int32_t loop_cells =
        ddn_min(settings->loops.count * settings->loops.max_length, settings->dig.cells / 8 + 32);
    int32_t capacity = ddn_min(settings->dig.cells + loop_cells, DIGDUN_MAX_CELLS);
    return ddn_reserve_cells(build, capacity) &&
           ddn_scratch_refit(build->scratch, from_hub, capacity);
}

/* Fills `exits` with the cell that each excavator sets out from. */
static void dig_hub(ddn_build *build, int32_t *from_hub, int32_t *exits) {
    ddn_box box = ddn_hub_box(build->settings);
    int32_t height = build->settings->world.headroom + build->settings->hub.extra_height;
    /* Each excavator leaves the hub once, so it never digs on from there. */
    ddn_add_floor(build->dungeon, box, 0, height, DIGDUN_CELL_HUB | DDN_BOXED_IN);
    ddn_space_claim(build->space, box, 0, height);
    build->dungeon->hub = ddn_floor_cell(box, 0, (ddn_place){0, 0});
    for (int32_t cell = 0; cell < build->dungeon->cells.count; cell++)
        from_hub[cell] = 0;
    for (int32_t zone = 0; zone < build->settings->dig.excavators; zone++)
        exits[zone] = ddn_floor_cell(box, 0, ddn_hub_exit(build->settings, zone, 0));
}

/* A room adds to the run only what is walked across it, or every large room would be a dead end. */
static inline void count_dug(ddn_build *build, ddn_digger *digger, int32_t cells, int32_t walked) {
    int32_t max_run = build->settings->branch.max_run;
    digger->remaining -= cells;
    digger->run += walked;
    if (digger->aim > 0 && digger->from_hub[ddn_standing_on(digger)] >= digger->aim)
        digger->aim = 0;
    if ((max_run > 0 && digger->run >= max_run) ||
        digger->from_hub[ddn_standing_on(digger)] >= digger->max_distance)
        ddn_branch_back(build, digger);
}

/* How far from the hub the starts and goals have to be. */
static int32_t distance_required(const ddn_settings *settings) {
    return ddn_max(settings->route.min_distance, (settings->route.min_length + 1) / 2);
}

static int32_t automatic_distance(const ddn_settings *settings) {
    /* Well beyond the least that a start needs, as loops shorten the way. */
    return ddn_clamp(distance_required(settings) * 3 / 2, 2 * ddn_root(settings->dig.cells) + 4,
                     DIGDUN_MAX_CELLS);
}

static digdun_status set_out(ddn_build *build, ddn_digger *digger, int32_t zone, int32_t quota,
                             int32_t exit, int32_t *from_hub) {
    const ddn_settings *settings = build->settings;
    const digdun_excavator_config *config = &settings->excavators[zone];
    *digger = (ddn_digger){
        .config = config,
        .zone = zone,
        .quota = quota,
        .remaining = quota,
        .is_hampered = build->bounds.limit_the_plan || settings->route.pins_start ||
                       settings->leveling.straight || settings->dig.extra_rock > 0,
        .max_distance =
            config->max_distance > 0 ? config->max_distance : automatic_distance(settings),
    };
    if (build->tries_harder)
        digger->aim = ddn_min(distance_required(settings) * 5 / 4, digger->max_distance);
    ddn_weigh_moves(digger, &settings->dig);
    digger->from_hub = from_hub;
    digger->way = ddn_scratch_take_list(build->scratch, ddn_min(digger->max_distance, quota));
    if (!digger->way)
        return ddn_no_memory(build);
    const int32_t floor = build->dungeon->cells.items[exit].floor + config->start_rise;
    ddn_dig_corridor(build, digger, (ddn_move){exit, floor, config->side});
    count_dug(build, digger, 1, 1);
    return DIGDUN_OK;
}

/* Retreats until there is a move. False if the zone has none left. */
static bool find_move(ddn_build *build, ddn_digger *digger, ddn_move *move) {
    for (;;) {
        if (digger->way->count == 0 && !ddn_resume(build, digger))
            return false;
        ddn_cell *cell = &build->dungeon->cells.items[ddn_standing_on(digger)];
        if (!(cell->traits & DDN_BOXED_IN) && ddn_choose_move(build, digger, move))
            return true;
        cell->traits |= DDN_BOXED_IN; /* for good, since rock only ever gets less */
        if (digger->run > 0)
            ddn_branch_back(build, digger);
        else
            digger->way->count--;
    }
}

static digdun_status take_turn(ddn_build *build, ddn_digger *digger, ddn_room_plan *room) {
    ddn_move move;
    if (!find_move(build, digger, &move))
        return ddn_explain_shortfall(build, digger);
    const int32_t way_before = digger->way->count;
    int32_t cells = 0;
    if (build->dungeon->cells.count >= room->due_at)
        DDN_TRY(ddn_try_room(build, digger, room, move, &cells));
    if (cells == 0) {
        if (!DDN_RESERVE(build->memory, *digger->way, digger->way->count + 1))
            return ddn_no_memory(build);
        ddn_dig_corridor(build, digger, move);
        cells = 1;
    }
    count_dug(build, digger, cells, digger->way->count - way_before);
    return ddn_tick(build, cells, build->dungeon->cells.count, build->settings->dig.cells);
}

static digdun_status take_turns(ddn_build *build, ddn_digger *diggers, ddn_room_plan *room) {
    const digdun_dig_config *config = &build->settings->dig;
    ddn_digger *digger = diggers;
    const ddn_digger *last = &diggers[config->excavators - 1];
    for (int32_t idle = 0; idle < config->excavators;) {
        idle = digger->remaining > 0 ? 0 : idle + 1;
        if (digger->remaining > 0)
            DDN_TRY(take_turn(build, digger, room));
        if (config->order == DIGDUN_ORDER_TOGETHER || digger->remaining == 0)
            digger = digger == last ? diggers : digger + 1;
    }
    return DIGDUN_OK;
}

static digdun_status dig(ddn_build *build, const ddn_room_book *book, ddn_indices *from_hub) {
    const digdun_dig_config *config = &build->settings->dig;
    const int32_t zones = config->excavators;
    if (!reserve(build, from_hub))
        return ddn_no_memory(build);
    int32_t exits[DIGDUN_MAX_EXCAVATORS] = {0};
    ddn_drawn_room *hub = ddn_room_with_role(book, DIGDUN_ROLE_HUB);
    if (hub)
        DDN_TRY(ddn_stand_hub(build, hub, from_hub->items, exits));
    else
        dig_hub(build, from_hub->items, exits);
    const int64_t set_aside = ddn_cells_set_aside(book);
    const int64_t shared = config->cells - build->dungeon->cells.count - set_aside;
    if (shared < zones)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "dig.cells",
                        "%d is too few for the units that are required; raise it to well over "
                        "%lld, or lower their min_uses",
                        config->cells, (long long)config->cells - shared + zones);
    int32_t quotas[DIGDUN_MAX_EXCAVATORS];
    ddn_share_cells(build->settings, (int32_t)shared, quotas);
    ddn_digger diggers[DIGDUN_MAX_EXCAVATORS] = {0};
    const int32_t taken = build->scratch->taken;
    for (int32_t zone = 0; zone < zones; zone++)
        DDN_TRY(set_out(build, &diggers[zone], zone, quotas[zone], exits[zone], from_hub->items));

    ddn_room_plan room = {.book = book, .set_aside = (int32_t)set_aside};
    ddn_plan_room(build, &room);
    if (build->settings->route.pins_start)
        DDN_TRY(ddn_dig_to_pinned_start(build, diggers, &room, take_turn));
    for (int32_t round = 0; build->dungeon->cells.count < config->cells; round++) {
        if (round > 0) {
            DDN_TRY(ddn_join_on_owed_rooms(build, diggers, book));
            room.due_at = INT32_MAX;
        }
        DDN_TRY(take_turns(build, diggers, &room));
    }
    from_hub->count = config->cells;
    for (int32_t zone = 0; zone < zones; zone++)
        build->dungeon->max_distance[zone] = diggers[zone].max_distance;
    ddn_scratch_unwind(build->scratch, taken); /* the diggers' ways */
    return DIGDUN_OK;
}

digdun_status ddn_dig(ddn_build *build, ddn_indices *from_hub) {
    ddn_room_book book = {0};
    digdun_status status = ddn_read_room_book(&book, build);
    if (status == DIGDUN_OK)
        status = dig(build, &book, from_hub);
    ddn_free_room_book(&book, build->memory);
    return status;
}
