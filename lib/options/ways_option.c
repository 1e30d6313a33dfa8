#include "ways_option.h"

#include "name_lists.h"
#include "ways.h"

#include <digdun/prefab.h>
#include <stdio.h>
#include <string.h>

/* It notes a lack of memory, which is looked at once. */
typedef struct speller {
    ddn_kept_text text;
    ddn_memory *memory;
    bool failed;
} speller;

static void put(speller *out, const char *before, ddn_text word, const char *after) {
    out->failed = out->failed || !ddn_append_string(&out->text, out->memory, before) ||
                  !ddn_append_text(&out->text, out->memory, word) ||
                  !ddn_append_string(&out->text, out->memory, after);
}

typedef struct spelling {
    char text[DIGDUN_MAX_NAME + 1];
} spelling;

static spelling spelling_of(const ddn_stop *stop) {
    spelling word = {"*"};
    if (stop->name.length > 0)
        (void)snprintf(word.text, sizeof word.text, "%.*s", (int)stop->name.length,
                       stop->name.start);
    else if (stop->least < stop->most)
        (void)snprintf(word.text, sizeof word.text, "*%d..%d", stop->least, stop->most);
    else if (stop->least > 1)
        (void)snprintf(word.text, sizeof word.text, "*%d", stop->least);
    return word;
}

static void put_stop(speller *out, const char *before, const ddn_stop *stop) {
    const spelling word = spelling_of(stop);
    put(out, before, ddn_text_of(word.text), "");
}

static void put_ways(speller *out, const ddn_ways *ways) {
    for (int32_t index = 0; index < ways->joins.count; index++) {
        const ddn_way_join *join = &ways->joins.items[index];
        if (join->begins_way)
            put_stop(out, index > 0 ? " / " : "", &ways->stops.items[join->from]);
        if (join->kind != DIGDUN_WAY_LOCKED)
            put(out, " ", ddn_text_of(ddn_sign_of_way(join->kind)), "");
        for (int32_t key = 0; key < join->key_count; key++)
            put(out, " [", ways->keys[join->first_key + key], "]");
        put_stop(out, " ", &ways->stops.items[join->to]);
    }
}

/* The word may have a comment after it, like any other. */
static bool is_none(ddn_text text) {
    ddn_way_word word = {.line = 1};
    return ddn_next_way_word(&text, &word, NULL) == DIGDUN_OK &&
           ddn_text_equal(word.typed, ddn_text_of("none")) &&
           ddn_next_way_word(&text, &word, NULL) == DIGDUN_OK && word.kind == DDN_WORD_END;
}

digdun_status ddn_set_ways(ddn_kept_text *kept, ddn_memory *memory, ddn_text text,
                           digdun_error *error) {
    ddn_ways ways;
    speller out = {.memory = memory};
    digdun_status status =
        ddn_parse_ways(&ways, memory, is_none(text) ? ddn_text_of("") : text, error);
    if (status == DIGDUN_OK)
        put_ways(&out, &ways);
    if (out.failed)
        status = ddn_out_of_memory(memory, error);
    ddn_free_ways(&ways, memory);
    if (status != DIGDUN_OK) {
        DDN_FREE(memory, out.text);
        return status;
    }
    DDN_FREE(memory, *kept);
    *kept = out.text;
    return DIGDUN_OK;
}

/* One word must not smuggle in others. */
static digdun_status read_stop(ddn_stop *stop, ddn_text text, digdun_error *error) {
    ddn_way_word word = {.line = 1};
    ddn_text rest = text;
    if (ddn_next_way_word(&rest, &word, NULL) != DIGDUN_OK || word.kind != DDN_WORD_ROOMS ||
        word.typed.length < text.length)
        DDN_TRY(ddn_check_graph_name(DDN_WAYS_OPTION, text, error));
    *stop = (ddn_stop){.name = word.name, .least = word.least, .most = word.most};
    return DIGDUN_OK;
}

static digdun_status put_added(speller *out, const ddn_kept_text *kept, ddn_text from, int32_t kind,
                               ddn_text to, ddn_text keys, digdun_error *error) {
    ddn_stop first, second;
    DDN_TRY(read_stop(&first, from, error));
    DDN_TRY(read_stop(&second, to, error));
    put(out, "", ddn_text_of(ddn_kept(kept)), "");
    const char *last_blank = strrchr(ddn_kept(kept), ' ');
    if (!last_blank || strcmp(spelling_of(&first).text, last_blank + 1) != 0)
        put_stop(out, " / ", &first);
    put(out, " ", ddn_text_of(ddn_sign_of_way(kind)), "");
    int32_t gates = 0;
    for (ddn_text key; gates <= DIGDUN_MAX_GATES && ddn_next_name(&keys, &key); gates++) {
        DDN_TRY(ddn_check_graph_name(DDN_WAYS_OPTION, key, error));
        put(out, " [", key, "]");
    }
    if ((kind == DIGDUN_WAY_LOCKED) != (gates > 0))
        return ddn_fail(error, DIGDUN_ERROR_OPTION, DDN_WAYS_OPTION,
                        "give keys with DIGDUN_WAY_LOCKED, and with no other kind");
    put_stop(out, " ", &second);
    return out->failed ? ddn_out_of_memory(out->memory, error) : DIGDUN_OK;
}

digdun_status ddn_add_way(ddn_kept_text *kept, ddn_memory *memory, ddn_text from, int32_t kind,
                          ddn_text to, ddn_text keys, digdun_error *error) {
    if (kind < DIGDUN_WAY_OPEN || kind > DIGDUN_WAY_LOCKED)
        return ddn_fail(error, DIGDUN_ERROR_OPTION, DDN_WAYS_OPTION,
                        "%d is no kind of way; give one of digdun_way_kind", kind);
    speller out = {.memory = memory};
    digdun_status status = put_added(&out, kept, from, kind, to, keys, error);
    if (status == DIGDUN_OK)
        status = ddn_set_ways(kept, memory, ddn_text_of(ddn_kept(&out.text)), error);
    DDN_FREE(memory, out.text);
    return status;
}

static bool next_room(ddn_text *rest, ddn_text *name) {
    while (ddn_text_split(rest, ' ', name)) {
        if (name->length > 0 && !strchr("-+?>[*/", name->start[0]))
            return true;
    }
    return false;
}

bool ddn_ways_mention(const ddn_kept_text *kept, ddn_text room) {
    for (ddn_text rest = ddn_text_of(ddn_kept(kept)), name; next_room(&rest, &name);) {
        if (ddn_text_same(name, room))
            return true;
    }
    return false;
}

void ddn_suggest_nearest_room(const ddn_kept_text *kept, ddn_text typed, digdun_error *error) {
    ddn_text nearest = {"", 0};
    int32_t least = INT32_MAX;
    for (ddn_text rest = ddn_text_of(ddn_kept(kept)), name; next_room(&rest, &name);) {
        const int32_t distance = ddn_text_distance(typed, name);
        nearest = distance < least ? name : nearest;
        least = distance < least ? distance : least;
    }
    if (nearest.length > 0)
        ddn_error_append(error, "; the nearest is %s", ddn_quote(nearest).text);
}
