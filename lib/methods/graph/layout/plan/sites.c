#include "sites.h"

static bool has_floor(const ddn_room_site *site, ddn_place place) {
    return site->shape == DIGDUN_SHAPE_BOX
               ? ddn_in_range(place.x, 0, site->width) && ddn_in_range(place.z, 0, site->depth)
               : ddn_stencil_has(&site->stencil, place.x, place.z);
}

bool ddn_may_start_at(const ddn_room_site *site, ddn_place place) {
    if (!site->stand.room)
        return has_floor(site, place);
    const ddn_drawn_cell *cell = &site->stand.room->floor.cells[site->stand.room->middle];
    const ddn_place middle = ddn_posed_place(site->stand.pose, cell->x, cell->z);
    return middle.x == place.x && middle.z == place.z;
}

ddn_place ddn_middle_of(const ddn_room_site *site) {
    ddn_place best = {0, 0};
    int32_t least = INT32_MAX;
    for (int32_t at = 0; at < site->width * site->depth; at++) {
        const ddn_place place = {at % site->width, at / site->width};
        const int32_t off =
            ddn_abs(2 * place.x + 1 - site->width) + ddn_abs(2 * place.z + 1 - site->depth);
        if (off < least && ddn_may_start_at(site, place)) {
            least = off;
            best = place;
        }
    }
    return best;
}

/* Appends them, and returns how many are spaced, or DIGDUN_NONE if memory ran out. */
static int32_t list_walls(ddn_plan *plan, ddn_room_site *site) {
    const ddn_place firsts[4] = {
        {site->width - 1, 0}, {site->width - 1, site->depth - 1}, {0, site->depth - 1}, {0, 0}};
    int32_t spaced = 0;
    plan->openings.count = site->first_opening;
    if (!DDN_RESERVE(plan->build->memory, plan->openings,
                     site->first_opening + 2 * (site->width + site->depth)))
        return DIGDUN_NONE;
    for (int32_t turn = 0; turn < 4; turn++) {
        const int32_t side = (4 - turn) & 3;
        const int32_t length = side & 1 ? site->depth : site->width;
        bool follows_one = false;
        for (int32_t along = 0; along < length; along++) {
            const ddn_place inside = ddn_offset(firsts[side], side, 0, -along);
            follows_one = !follows_one && along + 1 < length && has_floor(site, inside);
            spaced += follows_one;
            if (has_floor(site, inside))
                plan->openings.items[plan->openings.count++] =
                    (ddn_opening){ddn_offset(inside, side, 1, 0), side, DIGDUN_NONE, follows_one,
                                  !has_floor(site, ddn_offset(inside, side, 0, 1)) ||
                                      !has_floor(site, ddn_offset(inside, side, 0, -1))};
        }
    }
    site->opening_count = plan->openings.count - site->first_opening;
    return spaced;
}

static bool comes_before(const ddn_opening *a, const ddn_opening *b) {
    if (a->side != b->side)
        return (4 - a->side) % 4 < (4 - b->side) % 4;
    const ddn_place left = ddn_offset((ddn_place){0, 0}, a->side, 0, -1);
    return (b->place.x - a->place.x) * left.x + (b->place.z - a->place.z) * left.z > 0;
}

void ddn_turn_site(ddn_plan *plan, ddn_room_site *site, int32_t turns) {
    const ddn_drawn_room *room = site->stand.room;
    ddn_pose *pose = &site->stand.pose;
    *pose = (ddn_pose){.turns = turns, .mirrored = pose->mirrored};
    const digdun_rect area =
        ddn_rect_of(ddn_posed_box(*pose, (ddn_box){0, 0, room->width - 1, room->depth - 1}));
    pose->origin = (ddn_place){-area.x, -area.z};
    site->width = area.width;
    site->depth = area.depth;
    ddn_opening *openings = plan->openings.items + site->first_opening;
    for (int32_t gateway = 0; gateway < room->gateway_count; gateway++) {
        const ddn_mouth mouth = ddn_mouth_of(&site->stand, &room->gateways[gateway]);
        const ddn_opening opening = {ddn_offset(mouth.last, mouth.side, 1, 0), mouth.side, gateway,
                                     true, false};
        int32_t at = gateway;
        for (; at > 0 && comes_before(&opening, &openings[at - 1]); at--)
            openings[at] = openings[at - 1];
        openings[at] = opening;
    }
}

static digdun_status shape_drawn_site(ddn_plan *plan, ddn_room_site *site) {
    ddn_build *build = plan->build;
    const digdun_unit *unit = site->stand.room->unit;
    site->opening_count = site->stand.room->gateway_count;
    if (!DDN_RESERVE(build->memory, plan->openings, site->first_opening + site->opening_count))
        return ddn_no_memory(build);
    plan->openings.count += site->opening_count;
    site->stand.pose.mirrored = unit->mirror ? ddn_random_below(&build->random, 2) : 0;
    ddn_turn_site(plan, site, unit->turn ? ddn_random_below(&build->random, 4) : 0);
    return DIGDUN_OK;
}

/* For its keys, starts and goals, and one to spare. */
static int32_t cells_needed(const ddn_plan *plan, int32_t room) {
    const ddn_room_graph *graph = plan->graph;
    const digdun_route_config *route = &plan->build->settings->route;
    int32_t cells =
        1 + (room == graph->start ? route->starts : 0) + (room == graph->goal ? route->goals : 0);
    for (int32_t key = 0; key < graph->key_count; key++)
        cells += graph->keys[key].room == room;
    return cells;
}

/* Within its sizes a room grows until it has wall to spare, and beyond them only if it must. */
static digdun_status grow_to_need(ddn_plan *plan, int32_t room, int32_t max_size) {
    ddn_room_site *site = &plan->sites.items[room];
    const int32_t comfortable = site->degree > 4 ? site->degree * 3 / 2 : site->degree;
    for (;;) {
        if (ddn_max(site->width, site->depth) > DDN_MAX_STENCIL)
            site->shape = DIGDUN_SHAPE_BOX;
        if (site->shape != DIGDUN_SHAPE_BOX)
            ddn_cut_stencil(&site->stencil, &plan->build->random, site->shape, site->width,
                            site->depth);
        const int32_t cells =
            site->shape == DIGDUN_SHAPE_BOX ? site->width * site->depth : site->stencil.cells;
        const int32_t spaced = list_walls(plan, site);
        if (spaced == DIGDUN_NONE)
            return ddn_no_memory(plan->build);
        int32_t *shorter = site->width < site->depth ? &site->width : &site->depth;
        const bool is_at_limit = *shorter == max_size || *shorter == DIGDUN_MAX_UNIT_SIZE;
        if (cells >= cells_needed(plan, room) &&
            spaced >= (is_at_limit ? site->degree : comfortable))
            return DIGDUN_OK;
        ++*shorter;
    }
}

static digdun_status shape_site(ddn_plan *plan, int32_t room) {
    ddn_build *build = plan->build;
    const ddn_graph_room *wish = &plan->graph->rooms.items[room];
    const digdun_room_config config = {
        .min_size = wish->min_size, .max_size = wish->max_size, .shapes = wish->shapes};
    ddn_room_site *site = &plan->sites.items[room];
    site->first_opening = plan->openings.count;
    if (site->stand.room)
        return shape_drawn_site(plan, site);
    const ddn_room_size outline = ddn_draw_room_size(&build->random, &config, wish->max_size);
    site->shape = outline.shape;
    site->width = outline.width;
    site->depth = outline.depth;
    return grow_to_need(plan, room, wish->max_size);
}

digdun_status ddn_shape_sites(ddn_plan *plan) {
    for (int32_t room = 0; room < plan->sites.count; room++)
        DDN_TRY(shape_site(plan, room));
    return DIGDUN_OK;
}
