/* Which rooms are drawn: those whose nodes say so, and with rooms.drawn_percent, those that the
 * units require and a share more. */
#include "../../../../options/drawing.h"
#include "../../../../options/name_lists.h"
#include "sites.h"

#include <stdio.h>

static bool lies_on_every_route(const ddn_plan *plan, int32_t room) {
    int16_t pending[DIGDUN_MAX_GRAPH_ROOMS] = {(int16_t)plan->graph->start};
    bool is_seen[DIGDUN_MAX_GRAPH_ROOMS] = {false};
    is_seen[room] = is_seen[plan->graph->start] = true;
    for (int32_t count = 1; count > 0;) {
        const int32_t from = pending[--count];
        for (int32_t at = 0; at < plan->sites.items[from].degree; at++) {
            const int32_t next = ddn_arm_leads_to(plan, ddn_arms_of(plan, from)[at]);
            if (!is_seen[next])
                pending[count++] = (int16_t)next;
            is_seen[next] = true;
        }
    }
    return !is_seen[plan->graph->goal];
}

static bool suits_role(const ddn_plan *plan, int32_t room, int32_t role) {
    const bool is_end = room == plan->graph->start || room == plan->graph->goal;
    switch (role) {
    case DIGDUN_ROLE_START:
        return room == plan->graph->start;
    case DIGDUN_ROLE_GOAL:
        return room == plan->graph->goal;
    case DIGDUN_ROLE_HUB:
        return !is_end && lies_on_every_route(plan, room);
    default:
        return role == DIGDUN_ROLE_NONE || !is_end;
    }
}

/* Why the unit cannot be that room, or NULL if it can. */
static const char *obstacle(const ddn_plan *plan, int32_t room, const ddn_drawn_room *drawn) {
    if (drawn->gateway_count < plan->sites.items[room].degree)
        return "it has fewer doors than the room has passages; draw more";
    if (!suits_role(plan, room, drawn->unit->role))
        return "its role does not suit the room's place in the graph; set its role to none";
    return drawn->left == 0 ? "its max_uses or its role allows no more uses; change that" : NULL;
}

static void cast(ddn_plan *plan, int32_t room, ddn_drawn_room *drawn) {
    plan->sites.items[room].stand.room = drawn;
    drawn->owed -= drawn->owed > 0;
    drawn->left--;
}

/* By weight, among those listed, or with no list among all that have no single role. */
static ddn_drawn_room *draw_unit(const ddn_plan *plan, int32_t room, const char *names) {
    ddn_drawn_room *chosen = NULL;
    int32_t total = 0;
    for (int32_t index = 0; index < plan->book.rooms.count; index++) {
        ddn_drawn_room *drawn = &plan->book.rooms.items[index];
        const int32_t weight = ddn_max(drawn->unit->weight, names != NULL);
        if (weight == 0 ||
            (names ? !ddn_lists_name(names, ddn_text_of(drawn->unit->name))
                   : ddn_is_single_role(drawn->unit->role)) ||
            obstacle(plan, room, drawn))
            continue;
        total += weight;
        if (ddn_random_below(&plan->build->random, total) < weight)
            chosen = drawn;
    }
    return chosen;
}

static digdun_status refuse_node(const ddn_plan *plan, int32_t room) {
    const ddn_graph_room *wish = &plan->graph->rooms.items[room];
    char subject[sizeof "node..unit" + sizeof wish->name];
    (void)snprintf(subject, sizeof subject, "node.%s.unit", wish->name);
    for (int32_t index = 0; index < plan->book.rooms.count; index++) {
        const ddn_drawn_room *drawn = &plan->book.rooms.items[index];
        /* Other draws may leave it a use. */
        if (ddn_lists_name(wish->units, ddn_text_of(drawn->unit->name)))
            return ddn_fail(plan->build->error,
                            drawn->left == 0 ? DIGDUN_ERROR_ATTEMPTS : DIGDUN_ERROR_IMPOSSIBLE,
                            subject, "unit %s cannot stand there, since %s", drawn->unit->name,
                            obstacle(plan, room, drawn));
    }
    return ddn_fail(plan->build->error, DIGDUN_ERROR_IMPOSSIBLE, subject,
                    "no unit of the group room is called %s; add one",
                    ddn_quote(ddn_text_of(wish->units)).text);
}

/* The room with the most passages that it can serve, which leaves the easy ones to others. */
static digdun_status cast_owed_use(ddn_plan *plan, ddn_drawn_room *drawn) {
    const ddn_room_site *sites = plan->sites.items;
    const int32_t sign = drawn->unit->role == DIGDUN_ROLE_SIDE ? -1 : 1;
    ddn_tour tour = ddn_random_tour(&plan->build->random, plan->sites.count);
    int32_t best = DIGDUN_NONE;
    for (int32_t left = tour.count; left > 0; left--) {
        const int32_t room = ddn_tour_next(&tour);
        if (!sites[room].stand.room &&
            (best == DIGDUN_NONE || sign * sites[room].degree > sign * sites[best].degree) &&
            !obstacle(plan, room, drawn))
            best = room;
    }
    if (best == DIGDUN_NONE)
        return ddn_fail_in_unit(plan->build->error, DIGDUN_ERROR_ATTEMPTS, drawn->unit, -1, 0,
                                "it is required, and no free room of the graph suits its role and "
                                "its %d doors; draw more doors, add rooms, or lower its min_uses",
                                drawn->gateway_count);
    cast(plan, best, drawn);
    return DIGDUN_OK;
}

static digdun_status cast_by_share(ddn_plan *plan) {
    const int32_t units = plan->book.rooms.count;
    /* Those with a single role have the least choice. */
    for (int32_t at = 0; at < 2 * units; at++) {
        ddn_drawn_room *drawn = &plan->book.rooms.items[at % units];
        while (drawn->owed > 0 && (at >= units || ddn_is_single_role(drawn->unit->role)))
            DDN_TRY(cast_owed_use(plan, drawn));
    }
    int32_t wanted = (plan->sites.count * plan->build->settings->rooms.drawn_percent + 50) / 100;
    for (int32_t room = 0; room < plan->sites.count; room++)
        wanted -= plan->sites.items[room].stand.room != NULL;
    ddn_tour tour = ddn_random_tour(&plan->build->random, plan->sites.count);
    for (int32_t left = tour.count; left > 0 && wanted > 0; left--) {
        const int32_t room = ddn_tour_next(&tour);
        ddn_drawn_room *drawn =
            plan->sites.items[room].stand.room ? NULL : draw_unit(plan, room, NULL);
        if (drawn)
            cast(plan, room, drawn);
        wanted -= drawn != NULL;
    }
    return DIGDUN_OK;
}

digdun_status ddn_cast_units(ddn_plan *plan) {
    bool has_units = plan->build->settings->rooms.drawn_percent > 0;
    for (int32_t room = 0; room < plan->sites.count; room++)
        has_units |= *plan->graph->rooms.items[room].units != '\0';
    if (!has_units)
        return DIGDUN_OK;
    DDN_TRY(ddn_read_room_units(&plan->book, plan->build));
    for (int32_t room = 0; room < plan->sites.count; room++) {
        const char *names = plan->graph->rooms.items[room].units;
        ddn_drawn_room *drawn = *names ? draw_unit(plan, room, names) : NULL;
        if (drawn)
            cast(plan, room, drawn);
        else if (*names)
            return refuse_node(plan, room);
    }
    return plan->build->settings->rooms.drawn_percent > 0 ? cast_by_share(plan) : DIGDUN_OK;
}
