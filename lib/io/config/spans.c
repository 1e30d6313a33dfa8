#include "spans.h"

#include <stdbool.h>
#include <string.h>

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

ddio_span ddio_whole(const char *text) {
    return (ddio_span){text, text + strlen(text)};
}

ddio_span ddio_trimmed(ddio_span text) {
    while (text.start < text.end && is_blank(*text.start)) {
        text.start++;
    }
    while (text.start < text.end && is_blank(text.end[-1])) {
        text.end--;
    }
    return text;
}

ddio_span ddio_without_quotes(ddio_span text) {
    bool quoted = ddio_length(text) >= 2 && (*text.start == '"' || *text.start == '\'') &&
                  text.end[-1] == *text.start;
    return quoted ? ddio_trimmed((ddio_span){text.start + 1, text.end - 1}) : text;
}

ddio_span ddio_take_line(ddio_span *rest) {
    ddio_span line = {rest->start, rest->start};
    while (line.end < rest->end && *line.end != '\n' && *line.end != '\r') {
        line.end++;
    }
    rest->start = line.end;
    rest->start += rest->start < rest->end && *rest->start == '\r';
    rest->start += rest->start < rest->end && *rest->start == '\n';
    return ddio_trimmed(line);
}

ddio_span ddio_without_comment(ddio_span text, size_t kept) {
    const char *at = text.start + kept;
    while (at < text.end &&
           !((*at == ';' || *at == '#') && (at == text.start || is_blank(at[-1])))) {
        at++;
    }
    return ddio_trimmed((ddio_span){text.start, at});
}

unsigned ddio_unseen_character(ddio_span text) {
    static const unsigned ranges[][2] = {
        {0x2000, 0x200F}, {0x2028, 0x202F}, {0x205F, 0x206F}, {0x3000, 0x3000}, {0xFEFF, 0xFEFF}};
    for (; ddio_length(text) >= 3; text.start++) {
        const unsigned char *at = (const unsigned char *)text.start;
        const unsigned code = (at[0] & 0xFU) << 12 | (at[1] & 0x3FU) << 6 | (at[2] & 0x3FU);
        for (size_t i = 0; at[0] >> 4 == 0xE && i < sizeof ranges / sizeof *ranges; i++) {
            if (code >= ranges[i][0] && code <= ranges[i][1]) {
                return code;
            }
        }
    }
    return 0;
}

void ddio_copy_span(char *buffer, ddio_span text) {
    memcpy(buffer, text.start, ddio_length(text));
    buffer[ddio_length(text)] = '\0';
}

/* Not tolower(), which follows the locale. */
void ddio_copy_lower_case(char *buffer, ddio_span text) {
    ddio_copy_span(buffer, text);
    for (; *buffer; buffer++) {
        if (*buffer >= 'A' && *buffer <= 'Z') {
            *buffer = (char)(*buffer - 'A' + 'a');
        }
    }
}
