/* Why a zone ran out of moves: the limits that its cells are pressed against. */
#include "moves.h"

/* How many of the zone's cells touch each limit. */
typedef struct contacts {
    int32_t distance, width, depth, height, keep_out;
    int32_t unweighted; /* there is rock to dig, but the weight is 0 */
} contacts;

static void count_contacts(const ddn_build *build, const ddn_digger *digger, int32_t index,
                           contacts *count) {
    const ddn_cell *cell = &build->dungeon->cells.items[index];
    const ddn_bounds *bounds = &build->bounds;
    if (digger->from_hub[index] >= digger->max_distance) {
        count->distance += digger->config->max_distance > 0;
        return;
    }
    count->height += (digger->up > 0 && cell->floor == bounds->highest_floor) ||
                     (digger->down > 0 && cell->floor == bounds->lowest_floor);
    const uint32_t clear =
        ddn_sides_clear_in(ddn_space_window(build->space, ddn_place_of(cell), cell->floor,
                                            cell->floor + build->settings->world.headroom));
    for (int32_t side = 0; side < 4; side++) {
        ddn_box next = ddn_box_at(ddn_offset(ddn_place_of(cell), side, 1, 0));
        if (ddn_side_weight(digger->config, side) == 0)
            count->unweighted += (clear >> side & 1) && ddn_bounds_allow(bounds, next);
        else if (!ddn_box_holds(bounds->plan, next))
            ++*(ddn_side_x(side) != 0 ? &count->width : &count->depth);
        else
            count->keep_out += ddn_keep_out_over(bounds, next) != NULL;
    }
}

/* Appends to a list of limits, of which `*named` have gone before. */
static void name_limit(digdun_error *error, int32_t *named, int32_t touching, const char *option,
                       int32_t value) {
    if (touching > 0)
        ddn_error_append(error, "%s %s %d", (*named)++ == 0 ? " within" : " and", option, value);
}

/* A weight for one excavator alone only takes rock from the others, and a zone that nearly fits
 * does better without. */
static void suggest_weights(const ddn_build *build, const ddn_digger *digger,
                            const contacts *count) {
    if (count->unweighted == 0 || count->width + count->depth + count->keep_out == 0 ||
        digger->remaining <= digger->quota / 12)
        return;
    int32_t named = 0;
    for (int32_t zone = 0; zone < build->settings->dig.excavators; zone++) {
        for (int32_t side = 0; side < 4; side++) {
            if (ddn_side_weight(&build->settings->excavators[zone], side) == 0 && named < 4)
                ddn_error_append(build->error, "%s excavator.%d.%s",
                                 named++ == 0 ? ", or give" : " and", zone, ddn_side_name(side));
        }
    }
    ddn_error_append(build->error, " a weight");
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
    ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, "dungeon.attempts",
             "excavator %d was walled in after %d of its %d cells; weight the excavators away from "
             "each other",
             digger->zone, dug, digger->quota);
    ddn_suggest(build->error, in_turn, "set dig.order to together");
    ddn_suggest(build->error, build->settings->dig.extra_rock > 0, "lower dig.extra_rock");
    ddn_suggest(build->error, true, "raise hub.size");
    return DIGDUN_ERROR_ATTEMPTS;
}

digdun_status ddn_explain_shortfall(const ddn_build *build, const ddn_digger *digger) {
    const digdun_dungeon *dungeon = build->dungeon;
    contacts count = {0};
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++) {
        if (ddn_kind(&dungeon->cells.items[cell]) != DIGDUN_CELL_HUB &&
            ddn_zone(&dungeon->cells.items[cell]) == digger->zone)
            count_contacts(build, digger, cell, &count);
    }
    if (count.distance + count.width + count.depth + count.keep_out == 0)
        return explain_walled_in(build, digger);

    const ddn_settings *settings = build->settings;
    digdun_error *error = build->error;
    int32_t named = 0;
    ddn_fail(error, DIGDUN_ERROR_ATTEMPTS, "dig.cells", "only %d of %d cells fit",
             dungeon->cells.count, settings->dig.cells);
    name_limit(error, &named, count.distance,
               ddn_excavator_option(digger->zone, "max_distance").text, digger->max_distance);
    name_limit(error, &named, count.width, "dungeon.width", settings->bounds.width);
    name_limit(error, &named, count.depth, "dungeon.depth", settings->bounds.depth);
    name_limit(error, &named, settings->world.overpasses ? count.height : 0, "dungeon.height",
               settings->bounds.height);
    if (count.keep_out > 0)
        ddn_error_append(error, " around dungeon.keep_out; make that smaller%s",
                         named > 0 ? ", or raise the rest" : "");
    else
        ddn_error_append(error, "; raise %s", named > 1 ? "them" : "it");
    suggest_weights(build, digger, &count);
    ddn_suggest(error, settings->dig.extra_rock > 0, "lower dig.extra_rock");
    ddn_error_append(error, ", or lower dig.cells. Zone %d got %d of its %d", digger->zone,
                     digger->quota - digger->remaining, digger->quota);
    return DIGDUN_ERROR_ATTEMPTS;
}
