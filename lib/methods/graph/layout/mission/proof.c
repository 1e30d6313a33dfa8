#include "proof.h"

#include "../../../../options/way_words.h"
#include "room_labels.h"
#include "stranding.h"

/* As few of the tokens as still keep a player who has all others from getting there. */
static uint32_t narrowed(ddn_explorer *explorer, int32_t from, int32_t to, uint32_t lacking) {
    for (uint32_t left = lacking, unused; left != 0; left &= left - 1) {
        const uint32_t fewer = lacking & ~(1U << ddn_lowest_bit(left));
        if (!ddn_can_reach(explorer, (ddn_player){from, ~fewer, UINT32_MAX}, to, &unused))
            lacking = fewer;
    }
    return lacking;
}

static void append_tokens(const ddn_explorer *explorer, uint32_t tokens, const char *conjunction,
                          digdun_error *error) {
    enum {
        MOST_NAMED = 3
    };
    const ddn_room_graph *graph = explorer->graph;
    for (int32_t named = 0; tokens != 0 && named < MOST_NAMED; tokens &= tokens - 1, named++) {
        const int32_t token = ddn_lowest_bit(tokens);
        ddn_error_append(error, "%s", named > 0 ? conjunction : "");
        if (token < graph->key_count)
            ddn_error_append(error, "key %s", graph->keys[token].name);
        else
            ddn_error_append(error, "the shortcut from %s",
                             ddn_label_of_room(graph, explorer->token_rooms[token]).text);
    }
    if (tokens != 0)
        ddn_error_append(error, "%sothers", conjunction);
}

static digdun_status require_reach(ddn_explorer *explorer, int32_t room, const char *how,
                                   digdun_error *error) {
    const ddn_room_graph *graph = explorer->graph;
    uint32_t lacking = 0;
    if (ddn_can_reach(explorer, (ddn_player){graph->start, 0, UINT32_MAX}, room, &lacking))
        return DIGDUN_OK;
    ddn_fail(error, DIGDUN_ERROR_IMPOSSIBLE, DDN_WAYS_OPTION,
             "%s cannot be reached%s, since one-way passages keep a player from using ",
             ddn_label_of_room(graph, room).text, how);
    append_tokens(explorer, narrowed(explorer, graph->start, room, lacking), " and ", error);
    ddn_error_append(error, " on the way there; add a way back, or move a key");
    return DIGDUN_ERROR_IMPOSSIBLE;
}

static digdun_status require_every_room(ddn_explorer *explorer, digdun_error *error) {
    const ddn_room_graph *graph = explorer->graph;
    ddn_room_set wanted = {{0}};
    for (int32_t room = 0; room < graph->rooms.count; room++)
        ddn_set_add(&wanted, room);
    uint32_t lacking = 0;
    return ddn_explore(explorer, (ddn_player){graph->start, 0, UINT32_MAX}, &wanted, &lacking)
               ? DIGDUN_OK
               : require_reach(explorer, ddn_first_in_both(&wanted, &wanted), "", error);
}

static digdun_status refuse_passage(ddn_explorer *explorer, const ddn_graph_way *passage,
                                    uint32_t lacking, digdun_error *error) {
    const ddn_room_graph *graph = explorer->graph;
    lacking = narrowed(explorer, passage->to, graph->goal, lacking);
    ddn_fail(error, DIGDUN_ERROR_IMPOSSIBLE, DDN_WAYS_OPTION,
             "a player who takes the one-way passage from %s to %s%s",
             ddn_label_of_room(graph, passage->from).text,
             ddn_label_of_room(graph, passage->to).text, lacking != 0 ? " without " : "");
    append_tokens(explorer, lacking, " or ", error);
    ddn_error_append(error, " can no longer reach %s; add a way back%s",
                     ddn_label_of_room(graph, graph->goal).text,
                     lacking != 0 ? ", or a gate before the passage" : "");
    return DIGDUN_ERROR_IMPOSSIBLE;
}

/* Any other step can be walked back, so whoever is stranded became so by a one-way passage. */
static digdun_status require_no_stranding(ddn_explorer *explorer, digdun_error *error) {
    const ddn_room_graph *graph = explorer->graph;
    uint32_t sure[DIGDUN_MAX_GRAPH_ROOMS];
    ddn_find_sure_tokens(explorer, sure);
    for (int32_t index = 0; index < graph->ways.count; index++) {
        const ddn_graph_way *way = &graph->ways.items[index];
        uint32_t lacking = 0, unused = 0;
        if (way->kind != DIGDUN_WAY_ONE_WAY || ddn_leads_freely(explorer, way->to, way->from) ||
            !ddn_can_strand(explorer, way, sure[way->from], &lacking))
            continue;
        /* If all was lost already, an earlier passage is the one to name. */
        if (ddn_can_reach(explorer, (ddn_player){way->from, UINT32_MAX, 0}, graph->goal, &unused))
            return refuse_passage(explorer, way, lacking, error);
    }
    return DIGDUN_OK;
}

static int32_t count_of(const ddn_room_graph *graph, int32_t kind) {
    int32_t count = 0;
    for (int32_t index = 0; index < graph->ways.count; index++)
        count += graph->ways.items[index].kind == kind;
    return count;
}

static digdun_status require_all(ddn_explorer *explorer, digdun_error *error) {
    ddn_chart_graph(explorer, true);
    DDN_TRY(require_every_room(explorer, error));
    DDN_TRY(require_no_stranding(explorer, error));
    if (count_of(explorer->graph, DIGDUN_WAY_SECRET) == 0)
        return DIGDUN_OK;
    ddn_chart_graph(explorer, false);
    return require_reach(explorer, explorer->graph->goal, " without a secret door", error);
}

digdun_status ddn_prove(ddn_build *build, const ddn_room_graph *graph, int64_t work) {
    const int32_t one_ways = count_of(graph, DIGDUN_WAY_ONE_WAY);
    if (one_ways == 0)
        return DIGDUN_OK;
    ddn_explorer *explorer = ddn_create_explorer(build->memory, graph, work);
    if (!explorer)
        return ddn_no_memory(build);
    digdun_status status = require_all(explorer, build->error);
    if (explorer->work_left < 0)
        status = ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, DDN_WAYS_OPTION,
                          "its %d one-way passages leave too many choices among its %d gates to "
                          "prove that %s can always be reached; give some of them a way back",
                          one_ways, graph->gate_count, ddn_label_of_room(graph, graph->goal).text);
    ddn_destroy_explorer(explorer, build->memory);
    return status;
}
