/* Reading text plans back. */
#ifndef TESTS_IO_PLANS_H
#define TESTS_IO_PLANS_H

#include "capture.h"

static inline char *text_of(const digdun_dungeon *dungeon, uint32_t flags) {
    capture output = {0};
    assert_int_equal(digdun_write_text(dungeon, flags, capture_write, &output, NULL), DIGDUN_OK);
    return output.text;
}

typedef struct plan {
    long lowest, highest, x, z;
    const char *rows;
} plan;

static inline long number_after(const char **text, const char *words) {
    char *rest = NULL;
    assert_memory_equal(*text, words, strlen(words));
    long number = strtol(*text + strlen(words), &rest, 10);
    *text = rest;
    return number;
}

/* Moves past the heading of the next plan, if there is one. */
static inline bool next_plan(const char **text, plan *found) {
    *text = strstr(*text, "Floors ");
    if (!*text) {
        return false;
    }
    found->lowest = number_after(text, "Floors ");
    found->highest = number_after(text, " to ");
    found->x = number_after(text, "; top left is x ");
    found->z = number_after(text, ", z ");
    found->rows = *text + 1;
    return true;
}

static inline char character_at(const plan *shown, int32_t x, int32_t z) {
    const char *row = shown->rows;
    for (long i = shown->z; i < z; i++) {
        row = strchr(row, '\n') + 1;
    }
    assert_in_range(x - shown->x, 0, strcspn(row, "\n") - 1);
    return row[x - shown->x];
}

static inline bool holds(const plan *shown, int32_t floor) {
    return floor >= shown->lowest && floor <= shown->highest;
}

#endif
