/* Why a zone ran out of moves: whichever limit most of its cells are pressed against. */
#include "digger.h"

enum {
    DISTANCE,
    WIDTH,
    DEPTH,
    KEEP_OUT,
    LIMITS
};

static void count_contacts(const ddn_build *build, const ddn_digger *digger, int32_t cell,
                           int32_t contacts[LIMITS]) {
    if (digger->config->max_distance > 0 &&
        build->scratch->distances.items[cell] >= digger->max_distance)
        contacts[DISTANCE]++;
    for (int32_t side = 0; side < 4; side++) {
        ddn_box next =
            ddn_box_at(ddn_offset(ddn_place_of(&build->dungeon->cells.items[cell]), side, 1, 0));
        if (ddn_side_weight(digger->config, side) == 0)
            continue;
        if (!ddn_box_holds(build->bounds.plan, next))
            contacts[ddn_side_x(side) != 0 ? WIDTH : DEPTH]++;
        else if (ddn_keep_out_over(&build->bounds, next))
            contacts[KEEP_OUT]++;
    }
}

static digdun_status explain_walled_in(const ddn_build *build, const ddn_digger *digger) {
    const int32_t outward = digger->config->side;
    const int32_t dug = digger->quota - digger->remaining;
    ddn_option_name weight = ddn_excavator_option(digger->zone, ddn_side_name(outward));
    if (ddn_side_weight(digger->config, outward) == 0)
        return ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, weight.text,
                        "with a weight of 0 away from the hub, the excavator was boxed in after %d "
                        "of its %d cells; raise it or change excavator.%d.side",
                        dug, digger->quota, digger->zone);
    bool in_turn = build->settings->dig.order == DIGDUN_ORDER_IN_TURN;
    return ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, "dungeon.attempts",
                    "excavator %d was walled in after %d of its %d cells; raise dungeon.attempts "
                    "or hub.size, %sor weight the excavators away from each other",
                    digger->zone, dug, digger->quota, in_turn ? "set dig.order to together, " : "");
}

digdun_status ddn_explain_shortfall(const ddn_build *build, const ddn_digger *digger) {
    const digdun_dungeon *dungeon = build->dungeon;
    int32_t contacts[LIMITS] = {0};
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++) {
        if (ddn_kind(&dungeon->cells.items[cell]) != DIGDUN_CELL_HUB &&
            ddn_zone(&dungeon->cells.items[cell]) == digger->zone)
            count_contacts(build, digger, cell, contacts);
    }
    int32_t limit = 0;
    for (int32_t other = 1; other < LIMITS; other++)
        limit = contacts[other] > contacts[limit] ? other : limit;
    if (contacts[limit] == 0)
        return explain_walled_in(build, digger);

    const digdun_bounds_config *size = &build->settings->bounds;
    digdun_error *error = build->error;
    ddn_fail(error, DIGDUN_ERROR_ATTEMPTS, "dig.cells", "only %d of %d cells fit ",
             dungeon->cells.count, build->settings->dig.cells);
    if (limit == DISTANCE)
        ddn_error_append(error, "within excavator.%d.max_distance %d; raise it", digger->zone,
                         digger->max_distance);
    else if (limit == KEEP_OUT)
        ddn_error_append(error, "around dungeon.keep_out; make that smaller");
    else if (contacts[WIDTH] > 0 && contacts[DEPTH] > 0)
        ddn_error_append(error, "within dungeon.width %d and dungeon.depth %d; raise them",
                         size->width, size->depth);
    else
        ddn_error_append(error, "within dungeon.%s %d; raise it",
                         limit == WIDTH ? "width" : "depth",
                         limit == WIDTH ? size->width : size->depth);
    if (limit != DISTANCE && size->height > 1)
        ddn_error_append(error, ", raise dungeon.height");
    ddn_error_append(error, " or lower dig.cells. Zone %d got %d of its %d", digger->zone,
                     digger->quota - digger->remaining, digger->quota);
    return DIGDUN_ERROR_ATTEMPTS;
}
