/* inih parses the lines. It is fed them one by one, because left to itself it takes an indented key
 * for more of the value before, cuts long lines and headings short, ignores what follows a heading,
 * and says nothing of a section that is empty or given again. It is shown no comment line, and
 * its values are not used, since Debian's inih lets a host program change the rules for both. */
#include "ini_entries.h"

#include "../fail.h"
#include "long_values.h"
#include "spans.h"

#include <digdun/prefab.h>
#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_VALUE = 16384
};

static const char malformed[] =
    "expected key = value, a [section] heading, or a comment after ; or #";

typedef struct parser {
    const char *next, *end;
    ddio_entry_fn *take;
    void *user;
    ddio_mistake *mistake; /* its status stays DIGDUN_OK while all is well */
    int32_t line;
    int32_t entry_line;
    int32_t last_line_taken;      /* by a long value */
    size_t row_length;            /* of the entry before, if that was a row */
    size_t pending;               /* bytes of a value whose last line ended with a slash */
    bool awaits_key;              /* inih has yet to find one in this line */
    char text[DDIO_MAX_LINE + 1]; /* of this line */
    char key[DDIO_MAX_LINE + 1];
    char section[DDIO_MAX_LINE + 1];
    ddio_section_kind kind;
    char name[DIGDUN_MAX_NAME + 1];
    char value[MAX_VALUE];
} parser;

const char *ddio_section_word(ddio_section_kind kind) {
    return kind == DDIO_SECTION_UNIT ? "unit" : kind == DDIO_SECTION_NODE ? "node" : "marker";
}

bool ddio_is_row(const ddio_entry *entry) {
    return strcmp(entry->key, "row") == 0;
}

digdun_status ddio_fail_twice(ddio_mistake *mistake, const char *prefix, const char *name,
                              int32_t first_line) {
    return ddio_fail(&mistake->cause, DIGDUN_ERROR_FORMAT,
                     "%s%s: given twice, first on line %d; remove one", prefix, name, first_line);
}

static bool has_failed(const parser *state) {
    return state->mistake->cause.status != DIGDUN_OK;
}

static void refuse(parser *state, const char *cause) {
    ddio_fail(&state->mistake->cause, DIGDUN_ERROR_FORMAT, "%s", cause);
}

static void refuse_length(parser *state, const char *what, int most, const char *remedy) {
    ddio_fail(&state->mistake->cause, DIGDUN_ERROR_FORMAT, "%s is too long, at over %d bytes%s",
              what, most, remedy);
}

static ddio_span take_line(parser *state) {
    ddio_span rest = {state->next, state->end};
    const ddio_span line = ddio_take_line(&rest);
    state->next = rest.start;
    state->mistake->line = ++state->line;
    return line;
}

static ddio_entry entry_at(const parser *state, const char *key, int32_t line) {
    return (ddio_entry){state->section,
                        state->kind,
                        state->kind == DDIO_SECTION_OPTIONS ? NULL : state->name,
                        key,
                        key ? state->value : "",
                        line};
}

static bool is_of_kind(const char *section, ddio_section_kind kind) {
    const char *word = ddio_section_word(kind);
    size_t length = strlen(word);
    return strncmp(section, word, length) == 0 && (section[length] == '.' || !section[length]);
}

static void begin_section(parser *state, ddio_span heading) {
    ddio_copy_lower_case(state->section, heading);
    state->row_length = 0;
    const char *dot = memchr(heading.start, '.', ddio_length(heading));
    state->kind = is_of_kind(state->section, DDIO_SECTION_UNIT)     ? DDIO_SECTION_UNIT
                  : is_of_kind(state->section, DDIO_SECTION_NODE)   ? DDIO_SECTION_NODE
                  : is_of_kind(state->section, DDIO_SECTION_MARKER) ? DDIO_SECTION_MARKER
                                                                    : DDIO_SECTION_OPTIONS;
    ddio_span name = heading;
    if (state->kind != DDIO_SECTION_OPTIONS) {
        name = ddio_trimmed((ddio_span){dot ? dot + 1 : heading.end, heading.end});
    }
    if (ddio_length(name) == 0) {
        refuse(state, "the section needs a name, as in [rooms], [unit.crypt] or [marker.trap]");
    } else if (ddio_length(name) > DIGDUN_MAX_NAME) {
        refuse_length(state, "the section's name", DIGDUN_MAX_NAME, "; shorten it");
    } else {
        ddio_copy_span(state->name, name);
        ddio_entry entry = entry_at(state, NULL, state->line);
        state->take(state->user, &entry, state->mistake);
    }
}

/* A row that has lost its key would pass for a comment, and the unit would quietly shrink. One
 * without plain floor might be an ornament, unless it is as long as the row before. */
static bool is_bare_row(const parser *state, ddio_span line) {
    size_t length = strspn(line.start, "#.+_s~dl=123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    unsigned char after = length < ddio_length(line) ? (unsigned char)line.start[length] : ' ';
    return *line.start == '#' && (after <= ' ' || after == ';' || after >= 0x80) &&
           strchr("#+_", line.start[length - 1]) &&
           (memchr(line.start, '.', length) ||
            (length == state->row_length && strspn(line.start, "#=") < length));
}

/* What inih would pass over in silence. */
static void inspect_line(parser *state, ddio_span line) {
    const char *close = memchr(line.start, ']', ddio_length(line));
    if (state->kind == DDIO_SECTION_UNIT && is_bare_row(state, line)) {
        refuse(state, "this comment looks like a row; begin it with row = or with ;");
    } else if (close && *line.start == '[' && state->pending == 0) {
        if (ddio_length(ddio_without_comment((ddio_span){close + 1, line.end}, 0)) > 0) {
            refuse(state, "text follows the [section] heading; give it a line of its own");
        } else {
            begin_section(state, ddio_trimmed((ddio_span){line.start + 1, close}));
        }
    }
}

/* Text pasted from a web page has no-break spaces, which nobody could see to remove. */
static void make_spaces_plain(char *text) {
    for (char *at = strstr(text, "\xC2\xA0"); at; at = strstr(at, "\xC2\xA0")) {
        at[0] = at[1] = ' ';
    }
}

/* A # that begins a value may be a row's first wall. */
static bool has_comment(ddio_span line) {
    const char *value = line.start + strcspn(line.start, "=:;#");
    if (*value == '=' || *value == ':') {
        value += 1 + strspn(value + 1, " \t");
        value += *value == '#';
    }
    return ddio_without_comment(line, (size_t)(value - line.start)).end < line.end;
}

/* Hands over a value that inih could not hold, if the line begins one. */
static void take_long_value(parser *state, ddio_span line) {
    ddio_entry entry = entry_at(state, NULL, state->line);
    ddio_span value;
    entry.key = ddio_long_key(&entry, line, &value);
    if (!entry.key) {
        return;
    }
    int32_t more_lines = 0;
    char *text =
        ddio_long_value(entry.kind, value, (ddio_span){state->next, state->end}, &more_lines);
    if (!text) {
        ddio_fail_memory(&state->mistake->cause);
        return;
    }
    entry.value = text;
    state->last_line_taken = state->line + more_lines;
    state->take(state->user, &entry, state->mistake);
    free(text);
}

static void take_value(parser *state, ddio_span value) {
    ddio_entry entry = entry_at(state, state->key, state->entry_line);
    const bool begins_with_wall = ddio_is_row(&entry) && *value.start == '#';
    const ddio_span given = ddio_without_comment(value, begins_with_wall);
    const ddio_span piece = ddio_without_quotes(given);
    if (*value.start == '"' && piece.start == given.start) {
        refuse(state, "the quote is not closed; a ; or # after a space begins a comment");
        return;
    }
    if (state->pending + ddio_length(piece) >= MAX_VALUE) {
        refuse_length(state, "the list", MAX_VALUE - 1, "");
        return;
    }
    ddio_copy_span(state->value + state->pending, piece);
    state->row_length = ddio_is_row(&entry) ? ddio_length(piece) : 0;
    /* Only options have such lists, and a socket's name may end as it likes. */
    if (!entry.name && ddio_length(piece) > 0 && piece.end[-1] == '/') {
        state->pending += ddio_length(piece);
        return;
    }
    state->pending = 0;
    state->mistake->line = entry.line;
    state->take(state->user, &entry, state->mistake);
}

/* Returns what inih is to parse of the line, which may be nothing. */
static ddio_span read_line(parser *state, ddio_span line) {
    const ddio_span nothing = ddio_whole("");
    const bool is_text = !memchr(line.start, '\0', ddio_length(line));
    if (is_text && state->pending == 0 && state->line > state->last_line_taken) {
        take_long_value(state, line);
    }
    if (state->line <= state->last_line_taken || has_failed(state)) {
        return nothing;
    }
    const bool is_cut = ddio_length(line) > DDIO_MAX_LINE;
    ddio_copy_span(state->text,
                   is_cut ? (ddio_span){line.start, line.start + DDIO_MAX_LINE} : line);
    make_spaces_plain(state->text);
    line = ddio_trimmed(ddio_whole(state->text));
    if (!is_text) {
        refuse(state, "this is UTF-16, or not text at all; save the file as UTF-8");
    } else if (is_cut && !has_comment(line)) {
        refuse_length(state, "the line", DDIO_MAX_LINE, "; a list may be broken after any /");
    } else {
        inspect_line(state, line);
    }
    if (has_failed(state) || ddio_length(ddio_without_comment(line, 0)) == 0) {
        return nothing;
    }
    if (state->pending > 0) {
        take_value(state, line);
        return nothing;
    }
    state->awaits_key = *line.start != '[';
    return line;
}

static char *feed_line(char *buffer, int size, void *user) {
    parser *state = user;
    if (state->awaits_key) {
        refuse(state, malformed);
    }
    if (state->next == state->end || has_failed(state)) {
        return NULL;
    }
    const ddio_span line = read_line(state, take_line(state));
    snprintf(buffer, (size_t)size - 1, "%.*s", (int)ddio_length(line), line.start);
    return has_failed(state) ? NULL : buffer;
}

/* Always returns 1, so that inih's result is only ever its own complaint. */
static int take_pair(void *user, const char *section, const char *key, const char *value) {
    (void)section;
    parser *state = user;
    if (value) { /* A host program may have told inih to allow a key without. */
        state->awaits_key = false;
        state->entry_line = state->line;
        ddio_copy_lower_case(state->key, ddio_whole(key));
        take_value(state, ddio_trimmed(ddio_whole(state->text + strcspn(state->text, "=:") + 1)));
    }
    return 1;
}

/* The line looks right to whoever typed it, so the message has to say what is there. */
static void point_out_unseen(parser *state, const char *text) {
    digdun_error *cause = &state->mistake->cause;
    const int32_t wanted = state->mistake->line;
    ddio_span line = {text, text};
    for (state->next = text, state->line = 0; state->line < wanted;) {
        line = take_line(state);
    }
    const char *comment = memchr(line.start, ';', ddio_length(line));
    const unsigned code =
        ddio_unseen_character((ddio_span){line.start, comment ? comment : line.end});
    const size_t used = strlen(cause->message);
    if (code != 0 && !strstr(cause->message, "<U+")) {
        snprintf(cause->message + used, sizeof cause->message - used,
                 "; the line holds the unseen character <U+%04X>", code);
    }
}

digdun_status ddio_read_entries(const char *text, size_t size, ddio_entry_fn *take, void *user,
                                ddio_mistake *mistake) {
    *mistake = (ddio_mistake){0};
    parser *state = calloc(1, sizeof *state);
    if (!state) {
        return ddio_fail_memory(&mistake->cause);
    }
    /* inih would skip the byte-order mark, but the checks above must see past it too. */
    state->next = text + (size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    const char *first_line = state->next;
    state->end = text + size;
    state->take = take;
    state->user = user;
    state->mistake = mistake;

    int malformed_line = ini_parse_stream(feed_line, state, take_pair, state);
    if (malformed_line < 0) {
        ddio_fail_memory(&mistake->cause);
    } else if (malformed_line > 0) {
        mistake->line = malformed_line;
        refuse(state, malformed);
    } else if (!has_failed(state) && state->pending > 0) {
        mistake->line = state->entry_line;
        refuse(state, "the value ends with / and nothing follows");
    }
    if (has_failed(state)) {
        point_out_unseen(state, first_line);
    }
    free(state);
    return mistake->cause.status;
}
