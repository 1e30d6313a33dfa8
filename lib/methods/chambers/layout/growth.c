/* Each room is tried at buds drawn at random. A bud that has refused a few rooms is offered the
 * smallest, and then no more, so the work follows the number of cells. */
#include "../../../stages/end_demands.h"
#include "buds.h"
#include "chambers_steps.h"

enum {
    CHANCES = 4, /* for each bud */
    TRIES_PER_PLAN = 8,
    BUDS_BEFORE_A_DEAD_END = 32,
    TRIES_WHEN_OWED = 300,
    ANY_ZONE = -1
};

static void plan_usual(ddn_growth *growth, ddn_chamber_plan *plan, bool may_be_drawn) {
    ddn_build *build = growth->build;
    ddn_drawn_room *drawn = may_be_drawn && !build->tries_harder && ddn_is_drawn_room_due(build)
                                ? ddn_draw_room(build, &growth->book, INT32_MAX)
                                : NULL;
    ddn_plan_chamber(build, plan, build->settings->rooms.max_size);
    /* Nothing grows from a dead end, so those must stay few, and wait until there is much else. */
    const bool is_affordable = growth->buds.count >= BUDS_BEFORE_A_DEAD_END &&
                               4 * growth->stands.count < build->dungeon->rooms.count;
    plan->stand.room = drawn && (is_affordable || !ddn_is_dead_end(drawn)) ? drawn : NULL;
}

/* Of a few buds, the one farthest from a place, and not in that zone. DIGDUN_NONE if all are. */
static int32_t draw_far_bud(ddn_growth *growth, int32_t among, ddn_place away_from,
                            int32_t not_in_zone) {
    int32_t best = DIGDUN_NONE;
    int32_t most = -1;
    for (; among > 0 && growth->buds.count > 0; among--) {
        const int32_t place = ddn_random_below(&growth->build->random, growth->buds.count);
        const ddn_passage passage = ddn_passage_at(growth, growth->buds.items[place]);
        const int32_t distance =
            ddn_abs(passage.from.x - away_from.x) + ddn_abs(passage.from.z - away_from.z);
        if (distance > most && passage.traits >> DDN_ZONE_SHIFT != not_in_zone) {
            most = distance;
            best = place;
        }
    }
    return best;
}

/* Growing away from a pinned start leaves it at the edge, where a free one would be. */
static int32_t draw_bud(ddn_growth *growth) {
    const ddn_settings *settings = growth->build->settings;
    return settings->route.pins_start && settings->chambers.rooms > 0
               ? draw_far_bud(growth, 3, ddn_pinned_column(settings), ANY_ZONE)
               : ddn_random_below(&growth->build->random, growth->buds.count);
}

static digdun_status try_any_bud(ddn_growth *growth, ddn_chamber_plan *usual,
                                 ddn_chamber_plan *smallest) {
    ddn_build *build = growth->build;
    const int32_t least = ddn_smallest_chamber(build->settings);
    const int32_t place = draw_bud(growth);
    ddn_passage probe = ddn_passage_at(growth, growth->buds.items[place]);
    probe.length = 1 + least;
    const bool is_open = ddn_passage_fits(build, &probe);
    const bool is_last_chance = ++growth->buds.items[place].failures >= CHANCES;
    ddn_chamber_plan *plan = is_last_chance ? smallest : usual;
    bool fits = false;
    if (is_open)
        DDN_TRY(ddn_try_bud(growth, place, plan, &fits));
    if (!fits && (!is_open || is_last_chance))
        ddn_drop_bud(growth, place);
    if (!fits && (!is_open || ++plan->tries < TRIES_PER_PLAN))
        return DIGDUN_OK;
    if (is_last_chance)
        ddn_plan_chamber(build, plan, ddn_min(least + 1, build->settings->rooms.max_size));
    else
        plan_usual(growth, plan, fits || !plan->stand.room);
    return DIGDUN_OK;
}

/* The rooms of the ends keep far from the room before, and round a hub, out of its zone. */
static digdun_status join_on(ddn_growth *growth, ddn_drawn_room *room, int32_t other_end) {
    const digdun_dungeon *dungeon = growth->build->dungeon;
    const ddn_cell other = dungeon->cells.items[other_end];
    const bool is_end = ddn_is_single_role(room->unit->role);
    const int32_t zone = other_end > 0 && ddn_room_with_role(&growth->book, DIGDUN_ROLE_HUB)
                             ? ddn_zone(&other)
                             : ANY_ZONE;
    ddn_chamber_plan plan = {.stand.room = room};
    bool fits = false;
    for (int32_t tries = TRIES_WHEN_OWED; tries > 0 && !fits; tries--) {
        const int32_t place =
            draw_far_bud(growth, is_end ? 1 + tries / 16 : 1, ddn_place_of(&other), zone);
        if (place != DIGDUN_NONE)
            DDN_TRY(ddn_try_bud(growth, place, &plan, &fits));
    }
    return fits ? DIGDUN_OK : ddn_fail_to_place(growth->build, room);
}

static int64_t uses_owed(const ddn_room_book *book) {
    int64_t owed = 0;
    for (int32_t index = 0; index < book->rooms.count; index++)
        owed += book->rooms.items[index].owed;
    return owed;
}

static digdun_status join_on_owed_rooms(ddn_growth *growth) {
    int32_t other_end = 0;
    for (int32_t role = DIGDUN_ROLE_START; role <= DIGDUN_ROLE_GOAL; role++) {
        ddn_drawn_room *room = ddn_room_with_role(&growth->book, role);
        if (!room)
            continue;
        DDN_TRY(join_on(growth, room, other_end));
        other_end = growth->build->dungeon->cells.count - 1;
    }
    for (int32_t index = 0; index < growth->book.rooms.count; index++) {
        while (growth->book.rooms.items[index].owed > 0)
            DDN_TRY(join_on(growth, &growth->book.rooms.items[index], 0));
    }
    return DIGDUN_OK;
}

/* So that there is something on more than one side of it. */
static digdun_status surround_hub(ddn_growth *growth, ddn_chamber_plan *plan, int32_t wanted) {
    ddn_build *build = growth->build;
    uint32_t sides = 0;
    for (int32_t place = growth->buds.count - 1; place >= 0 && build->dungeon->rooms.count < wanted;
         place--) {
        const uint32_t side = 1U << growth->buds.items[place].side;
        bool fits = sides & side;
        for (int32_t tries = 0; tries < CHANCES && !fits; tries++) {
            plan_usual(growth, plan, false);
            DDN_TRY(ddn_try_bud(growth, place, plan, &fits));
        }
        sides |= fits ? side : 0;
    }
    return DIGDUN_OK;
}

/* Required rooms are joined on before bounds fill up, and late enough to lie far out. */
static bool is_time_for_owed_rooms(const ddn_growth *growth, int32_t wanted) {
    const digdun_dungeon *dungeon = growth->build->dungeon;
    const digdun_bounds_config *bounds = &dungeon->settings.bounds;
    const int64_t area = (int64_t)bounds->width * bounds->depth;
    return growth->buds.count == 0 || dungeon->rooms.count >= wanted - uses_owed(&growth->book) ||
           (area > 0 && dungeon->cells.count >= area / (growth->build->tries_harder ? 16 : 5));
}

static digdun_status grow(ddn_growth *growth) {
    ddn_build *build = growth->build;
    const ddn_settings *settings = build->settings;
    const int32_t wanted = settings->chambers.rooms > 0 ? settings->chambers.rooms : INT32_MAX;
    ddn_chamber_plan usual = {.stand.room = ddn_room_with_role(&growth->book, DIGDUN_ROLE_HUB)};
    const int64_t least =
        uses_owed(&growth->book) + (usual.stand.room
                                        ? !ddn_room_with_role(&growth->book, DIGDUN_ROLE_START) +
                                              !ddn_room_with_role(&growth->book, DIGDUN_ROLE_GOAL)
                                        : growth->book.rooms.count > 0);
    if (least > wanted)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "chambers.rooms",
                        "%d is too few for the units that are required; raise it to at least %lld, "
                        "or lower their min_uses",
                        wanted, (long long)least);
    if (!ddn_space_reset(build->space, build->memory, true))
        return ddn_no_memory(build);
    DDN_TRY(ddn_add_first_chamber(growth, &usual));
    if (usual.stand.room)
        DDN_TRY(surround_hub(growth, &usual, (int32_t)(wanted - uses_owed(&growth->book))));
    ddn_chamber_plan smallest;
    plan_usual(growth, &usual, true);
    ddn_plan_chamber(build, &smallest, ddn_smallest_chamber(settings));
    for (bool owes = uses_owed(&growth->book) > 0;
         owes || (build->dungeon->rooms.count < wanted && growth->buds.count > 0);) {
        if (owes && is_time_for_owed_rooms(growth, wanted)) {
            DDN_TRY(join_on_owed_rooms(growth));
            plan_usual(growth, &usual, true);
            owes = false;
        } else {
            DDN_TRY(try_any_bud(growth, &usual, &smallest));
        }
    }
    if (build->dungeon->rooms.count >= settings->chambers.rooms)
        return DIGDUN_OK;
    ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, "chambers.rooms",
             "only %d of %d rooms found a place; lower it, or set it to 0 for as many as fit",
             build->dungeon->rooms.count, settings->chambers.rooms);
    ddn_suggest(build->error, settings->rooms.max_size > ddn_smallest_chamber(settings),
                "lower rooms.max_size");
    ddn_suggest_more_space(settings, build->error);
    return DIGDUN_ERROR_ATTEMPTS;
}

digdun_status ddn_grow_chambers(ddn_build *build, ddn_indices *walls) {
    ddn_growth growth = {.build = build, .walls = walls};
    digdun_status status = ddn_read_room_book(&growth.book, build);
    if (status == DIGDUN_OK)
        status = grow(&growth);
    ddn_free_room_book(&growth.book, build->memory);
    DDN_FREE(build->memory, growth.buds);
    DDN_FREE(build->memory, growth.stands);
    return status;
}
