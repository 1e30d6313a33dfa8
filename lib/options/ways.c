#include "ways.h"

#include "../base/numbers.h"

typedef struct parser {
    ddn_ways *ways;
    ddn_memory *memory;
    digdun_error *error;
    ddn_way_word word, before;
    ddn_way_join join; /* being read; it has no `from` between two ways */
    int32_t rooms, passages, gates;
} parser;

static int32_t slot_of(const ddn_ways *ways, ddn_text name) {
    uint32_t hash = 0;
    for (size_t at = 0; at < name.length; at++)
        hash = (hash + (unsigned char)name.start[at]) * 0x9E3779B1U;
    for (int32_t slot = (int32_t)(hash >> 16);; slot++) {
        slot %= DDN_COUNT(ways->stops_by_hash);
        const int32_t stop = ways->stops_by_hash[slot] - 1;
        if (stop == DIGDUN_NONE || ddn_text_same(ways->stops.items[stop].name, name))
            return slot;
    }
}

int32_t ddn_stop_named(const ddn_ways *ways, ddn_text name) {
    return ways->stops_by_hash[slot_of(ways, name)] - 1;
}

static digdun_status count_up(const parser *state, int32_t *count, int32_t more, int32_t most,
                              const char *what) {
    *count += more;
    return *count <= most ? DIGDUN_OK
                          : ddn_fail_at_word(state->error, &state->word,
                                             "makes more than %d %s; remove some", most, what);
}

static digdun_status find_stop(parser *state, int32_t *stop) {
    ddn_ways *ways = state->ways;
    const ddn_way_word *word = &state->word;
    const int32_t slot = slot_of(ways, word->name);
    *stop = ways->stops_by_hash[slot] - 1;
    if (*stop != DIGDUN_NONE)
        return DIGDUN_OK;
    DDN_TRY(count_up(state, &state->rooms, word->most, DIGDUN_MAX_GRAPH_ROOMS, "rooms"));
    DDN_TRY(count_up(state, &state->passages, word->most - 1, DIGDUN_MAX_GRAPH_WAYS, "passages"));
    *stop = ways->stops.count;
    const ddn_stop added = {.name = word->name, .least = word->least, .most = word->most};
    if (!DDN_PUSH(state->memory, ways->stops, added))
        return ddn_out_of_memory(state->memory, state->error);
    if (word->name.length > 0)
        ways->stops_by_hash[slot] = (int16_t)(*stop + 1);
    return DIGDUN_OK;
}

static digdun_status add_join(parser *state) {
    const ddn_way_join join = state->join;
    ddn_stop *from = &state->ways->stops.items[join.from];
    ddn_stop *to = &state->ways->stops.items[join.to];
    if (from == to)
        return ddn_fail_at_word(state->error, &state->word,
                                "is joined to itself; put *2 between for a loop");
    /* A row of two or more has two ends, which one room may join. */
    if ((from->joined[join.to / 32] >> join.to % 32 & 1) && from->least == 1)
        return ddn_fail_at_word(state->error, &state->word,
                                "is joined to %s twice; remove one passage, or put a room in it",
                                from->name.length > 0 ? ddn_quote(from->name).text
                                                      : "an unnamed room");
    from->joined[join.to / 32] |= 1U << join.to % 32;
    to->joined[join.from / 32] |= 1U << join.from % 32;
    DDN_TRY(count_up(state, &state->passages, 1, DIGDUN_MAX_GRAPH_WAYS, "passages"));
    return DDN_PUSH(state->memory, state->ways->joins, join)
               ? DIGDUN_OK
               : ddn_out_of_memory(state->memory, state->error);
}

static digdun_status end_way(parser *state) {
    if (state->before.kind == DDN_WORD_SIGN)
        return ddn_fail_at_word(state->error, &state->before,
                                "leads to no room; name one after it");
    if (state->join.from != DIGDUN_NONE && state->join.begins_way)
        return ddn_fail_at_word(state->error, &state->before,
                                "is joined to nothing; a way has two rooms or more, as in a - b");
    state->join.from = DIGDUN_NONE;
    return DIGDUN_OK;
}

static digdun_status take_rooms(parser *state) {
    if (state->before.kind == DDN_WORD_ROOMS) {
        if (state->word.number > 1)
            return ddn_fail_at_word(
                state->error, &state->word,
                "follows '%s' with no sign between; add one such as -, or write "
                "_ for a blank in a name",
                ddn_quote(state->before.typed).text);
        DDN_TRY(end_way(state));
    }
    const bool begins_way = state->join.from == DIGDUN_NONE;
    DDN_TRY(find_stop(state, &state->join.to));
    if (!begins_way)
        DDN_TRY(add_join(state));
    state->join = (ddn_way_join){
        .from = state->join.to, .first_key = state->ways->key_count, .begins_way = begins_way};
    return DIGDUN_OK;
}

static digdun_status take_sign(parser *state) {
    ddn_ways *ways = state->ways;
    const ddn_way_word *word = &state->word;
    const bool is_gate = word->sign == DIGDUN_WAY_LOCKED;
    if (state->join.from == DIGDUN_NONE)
        return ddn_fail_at_word(state->error, word, "comes from no room; name one before it");
    if (state->before.kind == DDN_WORD_SIGN && !(is_gate && state->join.key_count > 0))
        return ddn_fail_at_word(state->error, word,
                                "follows '%s' with no room between; keep one of the two, or put * "
                                "between",
                                ddn_quote(state->before.typed).text);
    state->join.kind = word->sign;
    DDN_TRY(count_up(state, &state->gates, is_gate || word->sign == DIGDUN_WAY_SHORTCUT,
                     DIGDUN_MAX_GATES, "gates and shortcuts"));
    if (!is_gate)
        return DIGDUN_OK;
    for (int32_t key = state->join.first_key; key < ways->key_count; key++) {
        if (ddn_text_same(ways->keys[key], word->name))
            return ddn_fail_at_word(state->error, word, "stands twice in one passage; remove one");
    }
    ways->keys[ways->key_count++] = word->name;
    state->join.key_count++;
    return DIGDUN_OK;
}

digdun_status ddn_parse_ways(ddn_ways *ways, ddn_memory *memory, ddn_text text,
                             digdun_error *error) {
    *ways = (ddn_ways){0};
    parser state = {ways, memory, error, .word.line = 1, .join.from = DIGDUN_NONE};
    do {
        state.before = state.word;
        DDN_TRY(ddn_next_way_word(&text, &state.word, error));
        DDN_TRY(state.word.kind == DDN_WORD_ROOMS  ? take_rooms(&state)
                : state.word.kind == DDN_WORD_SIGN ? take_sign(&state)
                                                   : end_way(&state));
    } while (state.word.kind != DDN_WORD_END);
    return DIGDUN_OK;
}

void ddn_free_ways(ddn_ways *ways, ddn_memory *memory) {
    DDN_FREE(memory, ways->stops);
    DDN_FREE(memory, ways->joins);
}
