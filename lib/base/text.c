#include "text.h"

#include "numbers.h"

#include <stdio.h>
#include <string.h>

static bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static int32_t lower_case(char c) {
    int32_t code = (unsigned char)c;
    return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
}

ddn_text ddn_text_of(const char *terminated) {
    return ddn_text_trim((ddn_text){terminated, strlen(terminated)});
}

ddn_text ddn_text_trim(ddn_text text) {
    while (text.length > 0 && is_blank(text.start[0])) {
        text.start++;
        text.length--;
    }
    while (text.length > 0 && is_blank(text.start[text.length - 1]))
        text.length--;
    return text;
}

bool ddn_text_split(ddn_text *rest, char separator, ddn_text *piece) {
    if (!rest->start)
        return false;
    const char *end = memchr(rest->start, separator, rest->length);
    size_t length = end ? (size_t)(end - rest->start) : rest->length;
    *piece = ddn_text_trim((ddn_text){rest->start, length});
    *rest = end ? (ddn_text){end + 1, rest->length - length - 1} : (ddn_text){NULL, 0};
    return true;
}

bool ddn_text_is(ddn_text text, const char *terminated) {
    return strlen(terminated) == text.length && memcmp(terminated, text.start, text.length) == 0;
}

bool ddn_text_same(ddn_text a, ddn_text b) {
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

bool ddn_text_equal(ddn_text a, ddn_text b) {
    if (a.length != b.length)
        return false;
    for (size_t at = 0; at < a.length; at++) {
        if (lower_case(a.start[at]) != lower_case(b.start[at]))
            return false;
    }
    return true;
}

/* Levenshtein's distance between the first letters of each. */
int32_t ddn_text_distance(ddn_text a, ddn_text b) {
    enum {
        LETTERS = 64
    };
    int32_t rows = a.length < LETTERS ? (int32_t)a.length : LETTERS;
    int32_t columns = b.length < LETTERS ? (int32_t)b.length : LETTERS;
    int32_t cost[LETTERS + 1];
    for (int32_t column = 0; column <= LETTERS; column++)
        cost[column] = column;
    for (int32_t row = 1; row <= rows; row++) {
        int32_t diagonal = cost[0];
        cost[0] = row;
        for (int32_t column = 1; column <= columns; column++) {
            int32_t replace =
                diagonal + (lower_case(a.start[row - 1]) != lower_case(b.start[column - 1]));
            diagonal = cost[column];
            cost[column] = ddn_min(replace, 1 + ddn_min(cost[column], cost[column - 1]));
        }
    }
    return cost[columns];
}

bool ddn_text_to_integer(ddn_text text, int64_t *value) {
    bool negative = text.length > 0 && text.start[0] == '-';
    size_t at = negative || (text.length > 0 && text.start[0] == '+');
    if (at == text.length)
        return false;
    int64_t magnitude = 0;
    for (; at < text.length; at++) {
        if (text.start[at] < '0' || text.start[at] > '9')
            return false;
        if (magnitude < INT64_MAX / 100)
            magnitude = 10 * magnitude + (text.start[at] - '0');
    }
    *value = negative ? -magnitude : magnitude;
    return true;
}

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* The bytes of the first character, or 0 if it is not printable. `text` is not empty. */
static size_t printable_length(ddn_text text) {
    static const uint32_t least_by_length[] = {' ', 0xA1, 0x800, 0x10000};
    uint32_t code = (unsigned char)text.start[0];
    if (continues_character(text.start[0]) || code >= 0xF8)
        return 0;
    const uint32_t more = (uint32_t)((code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0));
    code &= 0x7FU >> more;
    for (size_t at = 1; at <= more; at++) {
        if (at == text.length || !continues_character(text.start[at]))
            return 0;
        code = code << 6 | ((unsigned char)text.start[at] & 0x3FU);
    }
    if (code < least_by_length[more] || code == 0x7F || code > 0x10FFFF ||
        (code >= 0xD800 && code <= 0xDFFF))
        return 0;
    return 1 + (size_t)more;
}

/* Where the first byte from `at` on is that belongs to no printable character, or the length. */
static size_t next_unprintable(ddn_text text, size_t at) {
    for (size_t length = 1; length > 0 && at < text.length; at += length)
        length = printable_length((ddn_text){text.start + at, text.length - at});
    return at;
}

bool ddn_text_is_printable(ddn_text text) {
    return next_unprintable(text, 0) == text.length;
}

void ddn_make_printable(char *terminated) {
    const ddn_text text = {terminated, strlen(terminated)};
    for (size_t at = next_unprintable(text, 0); at < text.length; at = next_unprintable(text, at))
        terminated[at] = '?';
}

ddn_text ddn_first_character(const char *terminated) {
    size_t length = 1;
    while (continues_character(terminated[length]))
        length++;
    return (ddn_text){terminated, length};
}

const char *ddn_text_tail(const char *terminated, size_t bytes) {
    size_t length = strlen(terminated);
    const char *tail = terminated + (length > bytes ? length - bytes : 0);
    while (tail > terminated && continues_character(*tail))
        tail++;
    return tail;
}

/* The first character, if it shows as a space or as nothing and is not ASCII. Otherwise 0. */
static uint32_t unseen_character(ddn_text text) {
    const size_t length = printable_length(text);
    const unsigned char *bytes = (const unsigned char *)text.start;
    if (text.length >= 2 && bytes[0] == 0xC2 && (bytes[1] == 0xA0 || bytes[1] == 0xAD))
        return bytes[1];
    const uint32_t code =
        length == 3 ? (bytes[0] & 0xFU) << 12 | (bytes[1] & 0x3FU) << 6 | (bytes[2] & 0x3FU) : 0;
    const bool is_unseen = (code >= 0x2000 && code <= 0x200F) ||
                           (code >= 0x2028 && code <= 0x202F) ||
                           (code >= 0x205F && code <= 0x206F) || code == 0x3000 || code == 0xFEFF;
    return is_unseen ? code : 0;
}

ddn_quotation ddn_quote(ddn_text text) {
    static const char ellipsis[] = "...";
    ddn_quotation quotation = {{0}};
    size_t used = 0;
    while (text.length > 0) {
        char spelt[sizeof "<U+FFFFFFFF>"];
        const uint32_t unseen = unseen_character(text);
        const size_t length = unseen ? 2 + (unseen > 0xFF) : printable_length(text);
        ddn_text piece = {text.start, length > 0 ? length : 1};
        text = (ddn_text){text.start + piece.length, text.length - piece.length};
        if (unseen)
            piece = (ddn_text){spelt,
                               (size_t)snprintf(spelt, sizeof spelt, "<U+%04X>", (unsigned)unseen)};
        if (used + piece.length > sizeof quotation.text - sizeof ellipsis) {
            memcpy(quotation.text + used, ellipsis, sizeof ellipsis);
            break;
        }
        memcpy(quotation.text + used, piece.start, piece.length);
        used += piece.length;
    }
    return quotation;
}
