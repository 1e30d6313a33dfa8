#include "long_values.h"

#include <stdlib.h>
#include <string.h>

static const char *find(ddio_span text, char wanted) {
    return memchr(text.start, wanted, ddio_length(text));
}

/* Text pasted from a web page has no-break spaces. */
static ddio_span without_blanks(ddio_span text) {
    for (text = ddio_trimmed(text); ddio_length(text) >= 2; text = ddio_trimmed(text)) {
        if (memcmp(text.start, "\xC2\xA0", 2) == 0) {
            text.start += 2;
        } else if (memcmp(text.end - 2, "\xC2\xA0", 2) == 0) {
            text.end -= 2;
        } else {
            break;
        }
    }
    return text;
}

/* No name has a ; or a #, so a comment needs no blank before it. */
static ddio_span content_of(ddio_span line) {
    const char *end = line.start;
    while (end < line.end && *end != ';' && *end != '#') {
        end++;
    }
    return without_blanks((ddio_span){line.start, end});
}

const char *ddio_long_key(const ddio_entry *heading, ddio_span line, ddio_span *value) {
    static const struct {
        ddio_section_kind kind;
        const char *section, *key;
    } keys[] = {{DDIO_SECTION_OPTIONS, "graph", "ways"},
                {DDIO_SECTION_OPTIONS, "", "graph.ways"},
                {DDIO_SECTION_NODE, NULL, "key"},
                {DDIO_SECTION_NODE, NULL, "unit"},
                {DDIO_SECTION_MARKER, NULL, "rooms"}};
    const char *sign = line.start;
    while (sign < line.end && *sign != '=' && *sign != ':') {
        sign++;
    }
    const ddio_span typed = without_blanks((ddio_span){line.start, sign});
    char key[sizeof "graph.ways"];
    if (sign == line.end || ddio_length(typed) >= sizeof key) {
        return NULL;
    }
    ddio_copy_lower_case(key, typed);
    *value = (ddio_span){sign + 1, line.end};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        if (keys[i].kind == heading->kind && strcmp(keys[i].key, key) == 0 &&
            (!keys[i].section || strcmp(keys[i].section, heading->section) == 0)) {
            return keys[i].key;
        }
    }
    return NULL;
}

/* A line may begin with a gate, which a room follows. */
static bool is_something_else(ddio_span content) {
    return find(content, '=') || find(content, ':') || find(content, '\0') ||
           (*content.start == '[' &&
            (!find(content, ']') || find(content, ']') == content.end - 1));
}

/* Ways go on until the next key or heading, and a list does so after a comma. */
static ddio_span further_lines(ddio_section_kind kind, ddio_span before, ddio_span rest) {
    ddio_span lines = {rest.start, rest.start};
    while (rest.start < rest.end &&
           (kind == DDIO_SECTION_OPTIONS || ddio_length(before) == 0 || before.end[-1] == ',')) {
        const ddio_span content = content_of(ddio_take_line(&rest));
        if (ddio_length(content) == 0) {
            continue;
        }
        if (is_something_else(content)) {
            break;
        }
        before = content;
        lines.end = rest.start;
    }
    return lines;
}

static char *append(char *end, ddio_span line) {
    const ddio_span piece = ddio_without_quotes(content_of(line));
    ddio_copy_span(end, piece);
    return end + ddio_length(piece);
}

char *ddio_long_value(ddio_section_kind kind, ddio_span first, ddio_span rest,
                      int32_t *more_lines) {
    ddio_span lines = further_lines(kind, content_of(first), rest);
    char *text = malloc(ddio_length(first) + ddio_length(lines) + 2);
    if (!text) {
        return NULL;
    }
    for (char *end = append(text, first); lines.start < lines.end; ++*more_lines) {
        *end++ = '\n';
        end = append(end, ddio_take_line(&lines));
    }
    for (char *at = strstr(text, "\xC2\xA0"); at; at = strstr(at, "\xC2\xA0")) {
        at[0] = at[1] = ' ';
    }
    return text;
}

void ddio_blame_line_of_value(ddio_mistake *mistake) {
    static const char lead[] = "graph.ways: line ";
    char *message = mistake->cause.message;
    if (strncmp(message, lead, strlen(lead)) != 0) {
        return;
    }
    char *after = NULL;
    mistake->line += (int32_t)strtol(message + strlen(lead), &after, 10) - 1;
    after += strspn(after, ", ");
    memmove(message + strlen(lead) - strlen("line "), after, strlen(after) + 1);
}
