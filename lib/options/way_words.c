#include "way_words.h"

#include "../base/numbers.h"

#include <digdun/prefab.h>
#include <string.h>

/* What a character counts as, where that is not itself. */
enum {
    LETTER = 'a',
    DOUBLE_ARROW = 'D',
    OTHER_ARROW = '<'
};

static const char sign_characters[] = "-+?><=D";
static const char name_advice[] =
    "give 1 to %d bytes of UTF-8, with no blank, no quote at the start and none of %s";
static const char reserved[] = "-+?<>[]*/=.,:;#\"";

typedef struct character {
    char counts_as;
    size_t length;
} character;

/* Word processors put these in place of what was typed. */
static char counterpart_of(uint32_t code) {
    static const struct {
        uint32_t first, last;
        char counts_as;
    } ranges[] = {{0xA0, 0xA0, ' '},
                  {0xAB, 0xAB, OTHER_ARROW},
                  {0xBB, 0xBB, DOUBLE_ARROW},
                  {0x2000, 0x200A, ' '},
                  {0x2010, 0x2015, '-'},
                  {0x201C, 0x201F, '"'},
                  {0x2026, 0x2026, '.'},
                  {0x202F, 0x202F, ' '},
                  {0x2192, 0x2192, '>'},
                  {0x2190, 0x21FF, OTHER_ARROW},
                  {0x2212, 0x2212, '-'},
                  {0x226B, 0x226B, DOUBLE_ARROW},
                  {0x2794, 0x2794, '>'},
                  {0x27F6, 0x27F6, '>'},
                  {0x2798, 0x27FF, OTHER_ARROW},
                  {0x3000, 0x3000, ' '}};
    for (int32_t index = 0; index < DDN_COUNT(ranges); index++) {
        if (code >= ranges[index].first && code <= ranges[index].last)
            return ranges[index].counts_as;
    }
    return LETTER;
}

static character beyond_ascii(ddn_text text) {
    const unsigned char *bytes = (const unsigned char *)text.start;
    character found = {LETTER, 1};
    if (bytes[0] == 0xC2 && text.length >= 2)
        found = (character){counterpart_of(bytes[1]), 2};
    else if (bytes[0] >> 4 == 0xE && text.length >= 3 && bytes[1] >> 6 == 2 && bytes[2] >> 6 == 2)
        found = (character){
            counterpart_of((bytes[0] & 0xFU) << 12 | (bytes[1] & 0x3FU) << 6 | (bytes[2] & 0x3FU)),
            3};
    return found.counts_as == LETTER ? (character){LETTER, 1} : found;
}

/* The end of the text counts as '\0'. */
static character first_of(ddn_text text) {
    if (text.length == 0)
        return (character){'\0', 0};
    const unsigned char byte = (unsigned char)text.start[0];
    if (byte >= 0x80)
        return beyond_ascii(text);
    if (byte >= 'a' || byte == '\0' || (byte >= '0' && byte <= '9'))
        return (character){LETTER, 1};
    if (byte == '\r' || byte == '\n')
        return (character){'\n', byte == '\r' && text.length > 1 && text.start[1] == '\n' ? 2 : 1};
    if (byte == ' ' || byte == '\t')
        return (character){' ', 1};
    return (character){(char)(strchr(reserved, byte) ? byte : LETTER), 1};
}

static bool is_one_of(character found, const char *kinds) {
    return found.length > 0 && strchr(kinds, found.counts_as);
}

static ddn_text take(ddn_text *rest, size_t length) {
    const ddn_text taken = {rest->start, length};
    *rest = (ddn_text){rest->start + length, rest->length - length};
    return taken;
}

static ddn_text take_while(ddn_text *rest, const char *kinds) {
    const char *start = rest->start;
    for (character next; is_one_of(next = first_of(*rest), kinds);)
        take(rest, next.length);
    return (ddn_text){start, (size_t)(rest->start - start)};
}

static bool is_name(ddn_text name) {
    bool is_ascii = true;
    for (ddn_text rest = name; rest.length > 0; take(&rest, 1)) {
        if (first_of(rest).counts_as != LETTER)
            return false;
        is_ascii &= (unsigned char)rest.start[0] < 0x80;
    }
    /* A quote would be lost in a config file, and an unseen character would make a second room that
     * looks like the first. */
    return name.length > 0 && name.length <= DIGDUN_MAX_NAME && name.start[0] != '\'' &&
           ddn_text_is_printable(name) && (is_ascii || ddn_text_is(name, ddn_quote(name).text));
}

digdun_status ddn_check_graph_name(const char *subject, ddn_text name, digdun_error *error) {
    if (is_name(name))
        return DIGDUN_OK;
    ddn_fail(error, DIGDUN_ERROR_OPTION, subject, "'%s' cannot be a name; ", ddn_quote(name).text);
    ddn_error_append(error, name_advice, DIGDUN_MAX_NAME, reserved);
    return DIGDUN_ERROR_OPTION;
}

digdun_status ddn_fail_at_word(digdun_error *error, const ddn_way_word *word, const char *format,
                               ...) {
    ddn_fail(error, DIGDUN_ERROR_OPTION, DDN_WAYS_OPTION, "line %d, word %d: '%s' ", word->line,
             word->number, ddn_quote(word->typed).text);
    va_list arguments;
    va_start(arguments, format);
    ddn_error_append_list(error, format, arguments);
    va_end(arguments);
    return DIGDUN_ERROR_OPTION;
}

const char *ddn_sign_of_way(int32_t kind) {
    static const char *const signs[] = {"-", "+", "?", ">", ">>", ""};
    return signs[kind];
}

static void end_word(ddn_way_word *word, const ddn_text *rest) {
    word->typed.length = (size_t)(rest->start - word->typed.start);
}

static digdun_status read_sign(ddn_text *rest, ddn_way_word *word, digdun_error *error) {
    ddn_text sign = word->typed = take_while(rest, sign_characters);
    /* Any number of dashes is a passage, or the shaft of an arrow. */
    take_while(&sign, "-");
    const bool has_shaft = sign.length < word->typed.length;
    const character head = first_of(sign);
    take(&sign, head.length);
    const bool is_doubled = head.counts_as == '>' && ddn_text_is(sign, ">");
    word->kind = DDN_WORD_SIGN;
    word->sign = head.length == 0                      ? DIGDUN_WAY_OPEN
                 : is_doubled                          ? DIGDUN_WAY_SHORTCUT
                 : sign.length > 0                     ? DIGDUN_NONE
                 : head.counts_as == '>'               ? DIGDUN_WAY_ONE_WAY
                 : head.counts_as == DOUBLE_ARROW      ? DIGDUN_WAY_SHORTCUT
                 : head.counts_as == '+' && !has_shaft ? DIGDUN_WAY_DOOR
                 : head.counts_as == '?' && !has_shaft ? DIGDUN_WAY_SECRET
                                                       : DIGDUN_NONE;
    if (word->sign != DIGDUN_NONE)
        return DIGDUN_OK;
    return ddn_fail_at_word(error, word,
                            "is not a sign; write - for a passage both ways, + for a door, ? for a "
                            "secret door, > for one way from left to right, >> for a shortcut or "
                            "[KEY] for a gate");
}

static digdun_status check_name_in(const ddn_way_word *word, const char *of, digdun_error *error) {
    if (is_name(word->name))
        return DIGDUN_OK;
    ddn_fail_at_word(error, word, "cannot name %s; ", of);
    ddn_error_append(error, name_advice, DIGDUN_MAX_NAME, reserved);
    return DIGDUN_ERROR_OPTION;
}

static digdun_status read_gate(ddn_text *rest, ddn_way_word *word, digdun_error *error) {
    take(rest, 1);
    take_while(rest, " ");
    word->name = take_while(rest, "a-+?<>D*=.,:\"");
    take_while(rest, " ");
    const bool has_more = take_while(rest, "a-+?<>D*=.,:\" ").length > 0;
    const bool is_closed = first_of(*rest).counts_as == ']';
    take(rest, is_closed);
    end_word(word, rest);
    word->kind = DDN_WORD_SIGN;
    word->sign = DIGDUN_WAY_LOCKED;
    if (!is_closed)
        return ddn_fail_at_word(error, word, "lacks its ]; write a gate as [iron]");
    if (has_more || memchr(word->name.start, ',', word->name.length))
        return ddn_fail_at_word(error, word,
                                "is not one key; give each a gate, as in [iron] [gold], and "
                                "write _ for a blank in a name");
    return check_name_in(word, "a key", error);
}

static bool read_count(ddn_text digits, int32_t *count) {
    int64_t number = 0;
    const bool is_count =
        ddn_text_to_integer(digits, &number) && number >= 1 && number <= DIGDUN_MAX_GRAPH_ROOMS;
    *count = is_count ? (int32_t)number : 0;
    return is_count;
}

/* Whoever types *2-4 means a range more likely than a room called 4. */
static bool take_dashed_range(ddn_text *rest) {
    ddn_text after = *rest;
    int32_t count;
    if (take_while(&after, "-").length == 0 || !read_count(take_while(&after, "a"), &count))
        return false;
    *rest = after;
    return true;
}

static digdun_status read_unnamed(ddn_text *rest, ddn_way_word *word, digdun_error *error) {
    take(rest, 1);
    const ddn_text least = take_while(rest, "a");
    const ddn_text dots = take_while(rest, ".");
    const ddn_text most = dots.length > 0 ? take_while(rest, "a") : least;
    const bool is_dashed = least.length > 0 && dots.length == 0 && take_dashed_range(rest);
    end_word(word, rest);
    if (word->typed.length == 1 ||
        (!is_dashed && dots.length != 1 && read_count(least, &word->least) &&
         read_count(most, &word->most) && word->least <= word->most))
        return DIGDUN_OK;
    return ddn_fail_at_word(error, word,
                            "is not a number of rooms; write *, *3 or *2..4, from 1 to %d and the "
                            "lesser first",
                            DIGDUN_MAX_GRAPH_ROOMS);
}

/* Passes over blanks, comments and the ends of lines. */
static void find_word(ddn_text *rest, ddn_way_word *word) {
    bool is_comment = false;
    for (character next; (next = first_of(*rest)).length > 0; take(rest, next.length)) {
        if (next.counts_as == '\n') {
            word->line++;
            word->number = 0;
            is_comment = false;
        } else if (next.counts_as == ';' || next.counts_as == '#') {
            is_comment = true;
        } else if (next.counts_as != ' ' && !is_comment) {
            return;
        }
    }
}

digdun_status ddn_next_way_word(ddn_text *rest, ddn_way_word *word, digdun_error *error) {
    find_word(rest, word);
    const character first = first_of(*rest);
    *word = (ddn_way_word){.kind = DDN_WORD_ROOMS,
                           .typed = {rest->start, first.length},
                           .line = word->line,
                           .number = word->number + 1,
                           .name = {"", 0},
                           .least = 1,
                           .most = 1};
    if (first.length == 0 || first.counts_as == '/') {
        word->kind = first.length == 0 ? DDN_WORD_END : DDN_WORD_SLASH;
        take(rest, first.length);
        return DIGDUN_OK;
    }
    if (first.counts_as == '[')
        return read_gate(rest, word, error);
    if (first.counts_as == '*')
        return read_unnamed(rest, word, error);
    if (first.counts_as != LETTER && is_one_of(first, sign_characters))
        return read_sign(rest, word, error);
    word->name = word->typed = take_while(rest, "a.,:\"]");
    if (memchr(word->name.start, ',', word->name.length))
        return ddn_fail_at_word(error, word, "has a comma; part one way from the next with /");
    return check_name_in(word, "a room", error);
}
