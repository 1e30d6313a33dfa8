#include "planning.h"

#include "../../../../stages/end_demands.h"
#include "digging.h"
#include "fittings.h"
#include "floors.h"
#include "planarity.h"
#include "planners.h"
#include "sites.h"

enum {
    EASY_TRIES = 3, /* at a close plan; after those, its ways have been stretched a good deal */
    ALL_TRIES = 12,
    REWRITINGS = 5,
    SMALL_GRAPH = 64 /* ways */
};

/* What keeps passages from crossing over one another, with the remedy. NULL if nothing does. */
static const char *obstacle_to_crossing(const ddn_settings *settings) {
    if (settings->graph.max_rise == 0)
        return "raise graph.max_rise";
    if (!settings->world.overpasses)
        return "set dungeon.overpasses to on";
    return ddn_in_range(settings->bounds.height, 1, settings->world.headroom + 1)
               ? "raise dungeon.height"
               : NULL;
}

static digdun_status refuse_crossing(ddn_plan *plan, const char *remedy) {
    enum {
        MOST_NAMED = 5
    };
    ddn_build *build = plan->build;
    int32_t *is_spare = ddn_scratch_take_filled(build->scratch, plan->trails.count, false);
    if (!is_spare)
        return ddn_no_memory(build);
    DDN_TRY(ddn_find_crossing_ways(plan, is_spare));
    ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "graph.ways",
             "no flat dungeon has these ways; %s, or remove a way, since some of these would have "
             "to cross:",
             remedy);
    /* The last that were written are the likeliest to be the mistake. */
    for (int32_t way = plan->trails.count - 1, named = 0; way >= 0 && named < MOST_NAMED; way--) {
        if (!is_spare[way])
            ddn_error_append(build->error, "%s %s - %s", named++ > 0 ? "," : "",
                             ddn_room_label(plan, ddn_arm_room(plan, 2 * way)),
                             ddn_room_label(plan, ddn_arm_leads_to(plan, 2 * way)));
    }
    return DIGDUN_ERROR_IMPOSSIBLE;
}

static digdun_status fail_for_space(const ddn_plan *plan) {
    const ddn_build *build = plan->build;
    const ddn_settings *settings = build->settings;
    ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS,
             settings->bounds.width > 0   ? "dungeon.width"
             : settings->bounds.depth > 0 ? "dungeon.depth"
                                          : "dungeon.keep_out",
             "the %d rooms and %d passages found too little space; make the rooms fewer or smaller",
             plan->sites.count, plan->trails.count);
    ddn_suggest_more_space(settings, build->error);
    ddn_suggest(build->error, settings->route.pins_start, "set route.start_at to none");
    return DIGDUN_ERROR_ATTEMPTS;
}

/* Moves a plan that took no heed of them onto the pinned column, or into the bounds. */
static digdun_status move_into_place(ddn_plan *plan) {
    const ddn_build *build = plan->build;
    const ddn_box extent = ddn_extent_of_plan(plan);
    const digdun_rect size = ddn_rect_of(extent);
    ddn_box box = ddn_box_moved(extent, ddn_centred_start(size.width) - size.x,
                                ddn_centred_start(size.depth) - size.z);
    if (build->settings->route.pins_start) {
        const ddn_room_site *site = &plan->sites.items[plan->graph->start];
        const ddn_place middle = ddn_middle_of(site);
        const ddn_place column = ddn_pinned_column(build->settings);
        box = ddn_box_moved(extent, column.x - site->corner.x - middle.x,
                            column.z - site->corner.z - middle.z);
    } else {
        ddn_find_clear_place(&build->bounds, &box, 1, "", NULL);
    }
    if (!ddn_box_holds(build->bounds.plan, box))
        return fail_for_space(plan);
    for (int32_t at = 0; at < plan->sites.count + plan->footsteps.count; at++) {
        ddn_place *place = at < plan->sites.count
                               ? &plan->sites.items[at].corner
                               : &plan->footsteps.items[at - plan->sites.count].place;
        place->x += box.west - extent.west;
        place->z += box.north - extent.north;
        if (!ddn_bounds_allow(&build->bounds, at < plan->sites.count
                                                  ? ddn_site_at(&plan->sites.items[at], *place)
                                                  : ddn_box_at(*place)))
            return fail_for_space(plan);
    }
    return DIGDUN_OK;
}

/* Refuses at once what no planning could fit in. Two rooms have two walls between them. */
static digdun_status check_space(const ddn_plan *plan) {
    const digdun_bounds_config *bounds = &plan->build->settings->bounds;
    int64_t area = 0;
    for (int32_t room = 0; room < plan->sites.count; room++) {
        const ddn_room_site *site = &plan->sites.items[room];
        const int32_t shorter = ddn_min(site->width, site->depth);
        const bool is_too_wide = ddn_in_range(bounds->width, 1, shorter - 1);
        if (is_too_wide || ddn_in_range(bounds->depth, 1, shorter - 1))
            return ddn_fail(
                plan->build->error, DIGDUN_ERROR_ATTEMPTS,
                is_too_wide ? "dungeon.width" : "dungeon.depth",
                "room %s is %d x %d, and does not fit; raise it, or make the room smaller",
                ddn_room_label(plan, room), site->width, site->depth);
        area += (int64_t)(site->width + 2) * (site->depth + 2);
    }
    return bounds->width > 0 && bounds->depth > 0 &&
                   area > (int64_t)(bounds->width + 2) * (bounds->depth + 2)
               ? fail_for_space(plan)
               : DIGDUN_OK;
}

/* A large tree is slow to plan and seldom fits, so within bounds it gets only a few attempts. */
static bool is_tree_hopeless(const ddn_plan *plan) {
    const ddn_build *build = plan->build;
    return build->bounds.limit_the_plan && build->dungeon->attempts > 2 &&
           plan->trails.count > SMALL_GRAPH;
}

/* It is quicker to write another mission than to force one that lies badly. */
static bool may_be_rewritten(const ddn_build *build) {
    return build->settings->ways.count == 0 && build->settings->world.attempts == 0 &&
           build->dungeon->attempts <= REWRITINGS;
}

static digdun_status find_places(ddn_plan *plan, bool is_planar, bool may_cross) {
    const ddn_build *build = plan->build;
    int32_t tries = may_be_rewritten(build) ? EASY_TRIES : ALL_TRIES;
    bool is_planned = false;
    DDN_TRY(ddn_plan_closely(plan, may_cross, &tries, &is_planned));
    if (is_planned)
        return tries > EASY_TRIES ? ddn_tighten(plan, may_cross, true) : DIGDUN_OK;
    if (may_be_rewritten(build) || is_tree_hopeless(plan))
        return fail_for_space(plan);
    DDN_TRY(ddn_plan_as_tree(plan));
    /* Without the deck, crossings may pile up too high, and then the next attempt keeps it. */
    if (is_planar || build->dungeon->attempts % 2 == 1)
        DDN_TRY(ddn_tighten(plan, !is_planar, false));
    return move_into_place(plan);
}

static digdun_status make_plan(ddn_plan *plan) {
    const char *obstacle = obstacle_to_crossing(plan->build->settings);
    bool is_planar = false;
    DDN_TRY(ddn_embed(plan, &is_planar));
    if (!is_planar && obstacle)
        return refuse_crossing(plan, obstacle);
    DDN_TRY(ddn_cast_units(plan));
    DDN_TRY(ddn_shape_sites(plan));
    DDN_TRY(check_space(plan));
    /* A planar graph crosses itself only if the bounds have defeated several attempts. */
    DDN_TRY(find_places(plan, is_planar, !is_planar || (!obstacle && plan->build->tries_harder)));
    return ddn_choose_floors(plan);
}

static digdun_status lay(ddn_plan *plan, ddn_indices *notes) {
    ddn_build *build = plan->build;
    if (!ddn_open_plan(plan))
        return ddn_no_memory(build);
    DDN_TRY(make_plan(plan));
    int32_t *doorways = ddn_scratch_take(build->scratch, plan->arms.count + plan->trails.count);
    if (!doorways)
        return ddn_no_memory(build);
    DDN_TRY(ddn_dig_plan(plan, doorways, doorways + plan->arms.count));
    DDN_TRY(ddn_fit_ways(plan, doorways, doorways + plan->arms.count, notes));
    ddn_scratch_give_back(build->scratch, doorways);
    return DIGDUN_OK;
}

digdun_status ddn_lay_graph(ddn_build *build, const ddn_room_graph *graph, ddn_indices *notes) {
    ddn_plan plan = {.build = build, .graph = graph};
    const digdun_status status = lay(&plan, notes);
    ddn_free_plan(&plan);
    return status;
}
