/* Drawings for tests, written with a slash between their rows. */
#ifndef TESTS_DRAWING_ROWS_H
#define TESTS_DRAWING_ROWS_H

#include "base/scratch.h"
#include "drawing/legend.h"
#include "support/testing.h"

typedef struct sheet {
    char *text;
    ddn_drawing drawing;
    ddn_memory memory;
    ddn_scratch scratch;
} sheet;

/* All rock. */
static inline sheet *blank_sheet(int32_t width, int32_t depth) {
    sheet *made = new_array(1, sizeof *made);
    made->text = new_array((width + 1) * depth + 1, 1);
    made->drawing = (ddn_drawing){made->text, width, depth};
    for (int32_t column = 0; column < ddn_drawing_size(made->drawing); column++)
        made->text[column] = column % (width + 1) == width ? '\n' : '#';
    assert_true(ddn_memory_open(&made->memory, NULL));
    made->scratch.memory = &made->memory;
    return made;
}

static inline sheet *sheet_of(const char *rows) {
    const int32_t width = (int32_t)strcspn(rows, "/");
    sheet *made = blank_sheet(width, ((int32_t)strlen(rows) + 1) / (width + 1));
    for (int32_t column = 0; rows[column] != '\0'; column++) {
        if (rows[column] != '/')
            made->text[column] = rows[column];
    }
    return made;
}

static inline void free_sheet(sheet *made) {
    assert_int_equal(made->scratch.taken, 0);
    ddn_scratch_free(&made->scratch);
    free(made->text);
    free(made);
}

/* Rows that each end in a newline, in the form that tests write. */
static inline short_text slashed(const char *text) {
    short_text rows = formatted("%.*s", (int)strlen(text) - 1, text);
    for (char *end = strchr(rows.text, '\n'); end; end = strchr(end, '\n'))
        *end = '/';
    return rows;
}

#endif
