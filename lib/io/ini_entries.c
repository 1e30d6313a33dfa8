/* inih parses the lines. It is fed them one by one, because left to itself it takes an indented key
 * for more of the value before, cuts long lines short, and ignores what follows a heading. */
#include "ini_entries.h"

#include "fail.h"

#include <ini.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_LINE = 197, /* what fits inih's buffer everywhere */
    MAX_VALUE = 16384
};

typedef struct parser {
    const char *next, *end;
    ddio_entry_fn *take;
    void *user;
    digdun_error *error; /* its status stays DIGDUN_OK while all is well */
    int32_t line;
    int32_t entry_line;
    size_t pending; /* bytes of a value whose last line ended with a slash */
    char value[MAX_VALUE];
} parser;

typedef struct span {
    const char *start, *end;
} span;

static size_t length_of(span text) {
    return (size_t)(text.end - text.start);
}

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

static span trimmed(span text) {
    while (text.start < text.end && is_blank(*text.start)) {
        text.start++;
    }
    while (text.start < text.end && is_blank(text.end[-1])) {
        text.end--;
    }
    return text;
}

static span whole(const char *text) {
    return (span){text, text + strlen(text)};
}

static span without_comment(span text) {
    const char *at = text.start;
    while (at < text.end &&
           !((*at == ';' || *at == '#') && (at == text.start || is_blank(at[-1])))) {
        at++;
    }
    return trimmed((span){text.start, at});
}

static span without_quotes(span text) {
    bool quoted = length_of(text) >= 2 && (*text.start == '"' || *text.start == '\'') &&
                  text.end[-1] == *text.start;
    return quoted ? trimmed((span){text.start + 1, text.end - 1}) : text;
}

static void copy_span(char *buffer, span text) {
    memcpy(buffer, text.start, length_of(text));
    buffer[length_of(text)] = '\0';
}

static span take_line(parser *state) {
    span line = {state->next, state->next};
    while (line.end < state->end && *line.end != '\n' && *line.end != '\r') {
        line.end++;
    }
    state->next = line.end;
    state->next += state->next < state->end && *state->next == '\r';
    state->next += state->next < state->end && *state->next == '\n';
    state->line++;
    return trimmed(line);
}

static bool has_text_after_heading(span line) {
    const char *close = memchr(line.start, ']', length_of(line));
    return close && *line.start == '[' && length_of(without_comment((span){close + 1, line.end}));
}

/* Text pasted from a web page has no-break spaces, which nobody could see to remove. */
static void make_spaces_plain(char *text) {
    for (char *at = strstr(text, "\xC2\xA0"); at; at = strstr(at, "\xC2\xA0")) {
        at[0] = at[1] = ' ';
    }
}

static char *refuse_line(parser *state, const char *cause) {
    ddio_fail(state->error, DIGDUN_ERROR_FORMAT, "%s", cause);
    return NULL;
}

static char *feed_line(char *buffer, int size, void *user) {
    parser *state = user;
    if (state->next == state->end || state->error->status != DIGDUN_OK) {
        return NULL;
    }
    span line = take_line(state);
    if (memchr(line.start, '\0', length_of(line))) {
        return refuse_line(state, "this is UTF-16, or not text at all; save the file as UTF-8");
    }
    if (length_of(line) > MAX_LINE || length_of(line) + 2 > (size_t)size) {
        ddio_fail(state->error, DIGDUN_ERROR_FORMAT,
                  "the line is too long, at over %d bytes; a list may be broken after any /",
                  MAX_LINE);
        return NULL;
    }
    char plain[MAX_LINE + 1];
    copy_span(plain, line);
    make_spaces_plain(plain);
    line = trimmed(whole(plain));
    if (has_text_after_heading(line)) {
        return refuse_line(state, "text follows the [section] heading; give it a line of its own");
    }
    /* Indentation is how inih is told that a value goes on. */
    buffer[0] = ' ';
    copy_span(buffer + (state->pending > 0), line);
    return buffer;
}

static int take_pair(void *user, const char *section, const char *key, const char *value) {
    parser *state = user;
    span piece = without_quotes(without_comment(whole(value)));
    if (state->pending == 0) {
        state->entry_line = state->line;
    }
    if (state->pending + length_of(piece) >= MAX_VALUE) {
        ddio_fail(state->error, DIGDUN_ERROR_FORMAT, "the list is too long, at over %d bytes",
                  MAX_VALUE - 1);
        return 1;
    }
    copy_span(state->value + state->pending, piece);
    if (length_of(piece) > 0 && piece.end[-1] == '/') {
        state->pending += length_of(piece);
        return 1;
    }
    state->pending = 0;

    char heading[MAX_LINE + 1];
    copy_span(heading, trimmed(whole(section)));
    ddio_entry entry = {heading, key, state->value, state->entry_line};
    if (state->take(state->user, &entry, state->error) != DIGDUN_OK) {
        state->line = entry.line;
    }
    return 1; /* so that inih's result is only ever its own complaint */
}

digdun_status ddio_read_entries(const char *text, size_t size, ddio_entry_fn *take, void *user,
                                int32_t *line, digdun_error *error) {
    parser *state = calloc(1, sizeof *state);
    if (!state) {
        return ddio_fail_memory(error);
    }
    /* inih would skip the byte-order mark, but the checks above must see past it too. */
    state->next = text + (size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    state->end = text + size;
    state->take = take;
    state->user = user;
    state->error = error;
    error->status = DIGDUN_OK;

    int malformed_line = ini_parse_stream(feed_line, state, take_pair, state);
    *line = state->line;
    if (malformed_line < 0) {
        ddio_fail_memory(error);
    } else if (malformed_line > 0) {
        *line = malformed_line;
        ddio_fail(error, DIGDUN_ERROR_FORMAT,
                  "expected key = value, a [section] heading, or a comment after ; or #");
    } else if (error->status == DIGDUN_OK && state->pending > 0) {
        *line = state->entry_line;
        ddio_fail(error, DIGDUN_ERROR_FORMAT, "the value ends with / and nothing follows");
    }
    free(state);
    return error->status;
}
