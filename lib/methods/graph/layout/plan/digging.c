#include "digging.h"

#include "floors.h"

static digdun_status refuse_height(const ddn_plan *plan, int32_t room) {
    const ddn_graph_room *wish = &plan->graph->rooms.items[room];
    return ddn_fail(plan->build->error,
                    wish->has_floor ? DIGDUN_ERROR_IMPOSSIBLE : DIGDUN_ERROR_ATTEMPTS,
                    "dungeon.height", "%d does not reach the floor of room %s, at %d; raise it",
                    plan->build->settings->bounds.height, ddn_room_label(plan, room),
                    plan->sites.items[room].floor);
}

static bool add_shaped_room(ddn_build *build, const ddn_room_site *site) {
    const ddn_box box = ddn_site_at(site, site->corner);
    const int32_t first = build->dungeon->cells.count;
    const int32_t height =
        build->settings->world.headroom +
        ddn_random_between(&build->random, 0, build->settings->rooms.extra_height);
    if (site->shape != DIGDUN_SHAPE_BOX)
        return ddn_add_stencil_room(build, &site->stencil, (ddn_pose){.origin = site->corner},
                                    ddn_lowest_bit(site->stencil.rows[0]),
                                    (ddn_cell){.floor = site->floor,
                                               .height = (uint8_t)height,
                                               .traits = DIGDUN_CELL_ROOM}) != DIGDUN_NONE;
    ddn_add_floor(build->dungeon, box, site->floor, height, DIGDUN_CELL_ROOM);
    ddn_space_claim(build->space, box, site->floor, site->floor + height);
    return ddn_record_room(build, box, site->floor, site->floor + height, first);
}

static digdun_status add_room(ddn_plan *plan, int32_t room) {
    ddn_build *build = plan->build;
    ddn_room_site *site = &plan->sites.items[room];
    const ddn_drawn_room *drawn = site->stand.room;
    if (site->floor + (drawn ? drawn->floor.lowest_level : 0) < build->bounds.lowest_floor ||
        site->floor + (drawn ? drawn->floor.highest_level : 0) > build->bounds.highest_floor)
        return refuse_height(plan, room);
    site->stand.floor = site->floor;
    site->stand.pose.origin.x += site->corner.x;
    site->stand.pose.origin.z += site->corner.z;
    if (!(drawn ? ddn_raise_stand(build, &site->stand, DIGDUN_CELL_ROOM)
                : add_shaped_room(build, site)) ||
        !ddn_name_room(build->dungeon, room, plan->graph->rooms.items[room].name))
        return ddn_no_memory(build);
    return ddn_tick(build, site->width * site->depth, room, plan->sites.count);
}

static int32_t cell_of_shaped_room(const ddn_plan *plan, int32_t room, ddn_place place) {
    const ddn_room_site *site = &plan->sites.items[room];
    int32_t cell = plan->build->dungeon->rooms.items[room].record.first_cell;
    if (site->shape == DIGDUN_SHAPE_BOX)
        return cell + place.z * site->width + place.x;
    for (int32_t z = 0; z < place.z; z++)
        cell += ddn_count_bits(site->stencil.rows[z]);
    return cell + ddn_count_bits(site->stencil.rows[place.z] & ((1U << place.x) - 1));
}

/* One end of a passage. */
typedef struct junction {
    int32_t cell;   /* that the passage is linked to */
    int32_t inward; /* the side by which it is */
    int32_t door;   /* of a drawn room, if that is narrow and level; else DIGDUN_NONE */
    bool is_drawn;
} junction;

/* A slope beside the floor behind a door would tilt its sill. */
static bool can_hold_a_fitting(const ddn_drawn_floor *floor, const ddn_gateway *way) {
    const ddn_drawn_cell *behind = &floor->cells[way->behind];
    for (int32_t turn = 1; turn < 4; turn += 2) {
        const int32_t next = behind->links[(way->facing + turn) & 3];
        if (next >= 0 && floor->cells[next].level > behind->level)
            return false;
    }
    return way->left + way->right == 0;
}

/* Its cell is DIGDUN_NONE if memory ran out. */
static junction open_junction(ddn_plan *plan, int32_t arm) {
    const int32_t room = ddn_arm_room(plan, arm);
    const ddn_room_site *site = &plan->sites.items[room];
    const ddn_opening *opening =
        &plan->openings.items[plan->trails.items[arm / 2].openings[arm % 2]];
    junction end = {0, ddn_opposite(opening->side), DIGDUN_NONE, site->stand.room != NULL};
    if (!end.is_drawn) {
        end.cell = cell_of_shaped_room(plan, room, ddn_offset(opening->place, end.inward, 1, 0));
        return end;
    }
    const ddn_gateway *way = &site->stand.room->gateways[opening->gateway];
    end.door = can_hold_a_fitting(&site->stand.room->floor, way) ? plan->build->dungeon->cells.count
                                                                 : DIGDUN_NONE;
    end.cell = ddn_open_gateway(plan->build, &site->stand, way, 0, 0);
    return end;
}

/* The lowest floor from `floor` up that has nothing round it or above. */
static int32_t floor_above_all(const ddn_build *build, ddn_place place, int32_t floor) {
    int32_t lowest = ddn_max(build->dungeon->extent.highest_ceiling + 1, floor);
    while (lowest > floor && ddn_space_is_free(build->space, ddn_box_grown(ddn_box_at(place), 1),
                                               lowest - 1, lowest - 1))
        lowest--;
    return lowest;
}

static ddn_profile profile_of(const ddn_plan *plan, const ddn_trail *trail, const junction ends[2],
                              int32_t deck) {
    const ddn_cell *cells = plan->build->dungeon->cells.items;
    const ddn_footstep *steps = plan->footsteps.items + trail->first;
    ddn_profile profile = {{cells[ends[0].cell].floor, cells[ends[1].cell].floor},
                           .first_high = trail->length - trail->level_end};
    profile.peak = ddn_max(profile.ends[0], profile.ends[1]);
    for (int32_t at = 0; at < trail->length; at++) {
        if (!steps[at].is_over)
            continue;
        profile.peak =
            plan->has_deck ? deck : floor_above_all(plan->build, steps[at].place, profile.peak);
        profile.first_high = ddn_min(profile.first_high, at);
        profile.last_high = at;
    }
    return profile;
}

static digdun_status check_peak(const ddn_build *build, ddn_profile profile) {
    if (profile.peak <= build->bounds.highest_floor &&
        profile.peak - ddn_min(profile.ends[0], profile.ends[1]) +
                build->settings->world.headroom <=
            UINT8_MAX)
        return DIGDUN_OK;
    return ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, "dungeon.height",
                    "%d leaves too little height for passages to cross; raise it",
                    build->settings->bounds.height);
}

static void add_passage(ddn_plan *plan, const ddn_trail *trail, const junction ends[2],
                        const int32_t *floors) {
    ddn_build *build = plan->build;
    digdun_dungeon *dungeon = build->dungeon;
    const ddn_footstep *steps = plan->footsteps.items + trail->first;
    int32_t previous = ends[0].cell;
    for (int32_t at = 0; at < trail->length; at++) {
        const ddn_place place = steps[at].place;
        const ddn_cell *from = &dungeon->cells.items[previous];
        const int32_t side = place.x != from->x ? (place.x > from->x ? DIGDUN_EAST : DIGDUN_WEST)
                                                : (place.z > from->z ? DIGDUN_SOUTH : DIGDUN_NORTH);
        const int32_t cell = ddn_add_cell(dungeon, place.x, place.z, floors[at],
                                          build->settings->world.headroom, DIGDUN_CELL_CORRIDOR);
        ddn_space_claim_cell(build->space, &dungeon->cells.items[cell]);
        ddn_join(build, previous, side, cell);
        previous = cell;
    }
    ddn_join(build, previous, ends[1].inward, ends[1].cell);
}

static digdun_status dig_way(ddn_plan *plan, int32_t way, int32_t deck, int32_t doorways[2]) {
    ddn_build *build = plan->build;
    const ddn_trail *trail = &plan->trails.items[way];
    junction ends[2];
    for (int32_t end = 0; end < 2; end++)
        ends[end] = open_junction(plan, 2 * way + end);
    int32_t *floors = ddn_scratch_take(build->scratch, trail->length);
    if (!floors || ends[0].cell == DIGDUN_NONE || ends[1].cell == DIGDUN_NONE ||
        !ddn_reserve_cells(build, trail->length))
        return ddn_no_memory(build);
    const ddn_profile profile = profile_of(plan, trail, ends, deck);
    DDN_TRY(check_peak(build, profile));
    ddn_grade_trail(plan, trail, profile, floors);
    const int32_t first = build->dungeon->cells.count;
    add_passage(plan, trail, ends, floors);
    for (int32_t end = 0; end < 2; end++)
        doorways[end] = 4 * (ends[end].door != DIGDUN_NONE ? ends[end].door
                                                           : first + end * (trail->length - 1)) +
                        ends[end].inward;
    ddn_scratch_give_back(build->scratch, floors);
    return ddn_tick_in_place(build, trail->length);
}

/* A little more than there will be. */
static int64_t count_cells(const ddn_plan *plan) {
    int64_t cells = plan->footsteps.count;
    for (const ddn_room_site *site = plan->sites.items;
         site < plan->sites.items + plan->sites.count; site++)
        cells += (int64_t)site->width * site->depth;
    return cells;
}

digdun_status ddn_dig_plan(ddn_plan *plan, int32_t *doorways, int32_t *last_cells) {
    ddn_build *build = plan->build;
    const int64_t cells = count_cells(plan);
    if (cells > DIGDUN_MAX_CELLS)
        return ddn_refuse_size_of_plan(plan);
    if (!ddn_reserve_cells(build, (int32_t)cells))
        return ddn_no_memory(build);
    for (int32_t room = 0; room < plan->sites.count; room++)
        DDN_TRY(add_room(plan, room));
    const int32_t deck = build->dungeon->extent.highest_floor + build->settings->world.headroom + 1;
    for (int32_t place = 0; place < plan->order.count; place++) {
        const int32_t way = plan->order.items[place];
        DDN_TRY(dig_way(plan, way, deck, doorways + 2 * (size_t)way));
        last_cells[way] = build->dungeon->cells.count - 1;
    }
    build->dungeon->loops = plan->trails.count - plan->sites.count + 1;
    return DIGDUN_OK;
}
