/* Rooms that are joined as a designer's graph says, or as a mission that the library writes. */
#include "../../options/name_lists.h"
#include "../../options/ways_option.h"
#include "../method.h"
#include "mission_names.h"
#include "rules/graph_rules.h"

static bool names_room(const ddn_settings *settings, ddn_text name, digdun_error *error) {
    if (settings->ways.count > 0 ? ddn_ways_mention(&settings->ways, name)
                                 : ddn_mission_may_name(name, settings->gates.count))
        return true;
    if (settings->ways.count > 0)
        ddn_suggest_nearest_room(&settings->ways, name, error);
    else
        ddn_error_append(error, "; a mission has " DDN_MISSION_ROOM_NAMES);
    return false;
}

static const char *why_idle(const ddn_settings *settings, const char *option) {
    static const char for_missions[] = "graph.rooms, graph.patterns, gates.count, loops.count";
    if (ddn_text_is(ddn_text_of(option), "landmarks.chasms") && settings->landmarks.chasms > 0)
        return "a chasm needs a fork of passages, and a graph has none; leave it out";
    return settings->ways.count > 0 && ddn_lists_name(for_missions, ddn_text_of(option))
               ? "only a mission uses it, and graph.ways is given; leave out one of the two"
               : NULL;
}

const ddn_method ddn_graph_method = {
    .name = "graph",
    .build_switch = "DIGDUN_WITH_GRAPH",
    .options = "graph. rooms.min_size rooms.max_size rooms.extra_height rooms.shapes "
               "rooms.drawn_percent loops.count",
    .takes_drawn_rooms = true,
    .has_mission = true,
    .lacks = DIGDUN_WHERE_HUB | DIGDUN_WHERE_SPECIAL,
    .names_room = names_room,
    .why_idle = why_idle,
    .verify = ddn_verify_graph,
    .verify_carved = ddn_verify_graph,
#ifndef DIGDUN_WITHOUT_GRAPH
    .steps = &ddn_graph_steps,
#endif
};
