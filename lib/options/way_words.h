/* The words of `graph.ways`, as people type and paste them. */
#ifndef DDN_OPTIONS_WAY_WORDS_H
#define DDN_OPTIONS_WAY_WORDS_H

#include "../base/error.h"
#include "../base/text.h"

#include <digdun/graph.h>

#define DDN_WAYS_OPTION "graph.ways"

typedef enum ddn_word_kind {
    DDN_WORD_END,
    DDN_WORD_SLASH,
    DDN_WORD_ROOMS, /* a name, or unnamed rooms */
    DDN_WORD_SIGN   /* or a gate */
} ddn_word_kind;

typedef struct ddn_way_word {
    ddn_word_kind kind;
    ddn_text typed;
    int32_t line, number; /* both from 1; the number is within the line */
    ddn_text name;        /* of a room or a key; empty for unnamed rooms */
    int32_t least, most;  /* rooms */
    int32_t sign;         /* one of digdun_way_kind */
} ddn_way_word;

/* Takes the next word off `rest`. `word` holds the one before, and at first only a `line` of 1. */
digdun_status ddn_next_way_word(ddn_text *rest, ddn_way_word *word, digdun_error *error);

/* Fills `error` with "graph.ways: line 2, word 5: 'WORD' message". */
digdun_status ddn_fail_at_word(digdun_error *error, const ddn_way_word *word, const char *format,
                               ...) DDN_PRINTF(3, 4);

/* Refuses what could not stand in the ways as the name of a room or a key. */
digdun_status ddn_check_graph_name(const char *subject, ddn_text name, digdun_error *error);

/* Empty for a locked way. */
const char *ddn_sign_of_way(int32_t kind);

#endif
