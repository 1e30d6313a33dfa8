/* Pieces of callers' text. Only ASCII has case here, so no locale changes a result. */
#ifndef DDN_BASE_TEXT_H
#define DDN_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Not terminated. */
typedef struct ddn_text {
    const char *start;
    size_t length;
} ddn_text;

typedef struct ddn_quotation {
    char text[92]; /* fits an error's subject */
} ddn_quotation;

/* Without the blanks around it. */
ddn_text ddn_text_of(const char *terminated);
ddn_text ddn_text_trim(ddn_text text);

/* Takes the trimmed piece before the next separator off `rest`; false once none is left. */
bool ddn_text_split(ddn_text *rest, char separator, ddn_text *piece);

/* Both byte for byte. */
bool ddn_text_is(ddn_text text, const char *terminated);
bool ddn_text_same(ddn_text a, ddn_text b);

/* Both ignore letter case. */
bool ddn_text_equal(ddn_text a, ddn_text b);
int32_t ddn_text_distance(ddn_text a, ddn_text b);

/* Digits with an optional sign, and nothing else. Huge values stop growing, far past 32 bits. */
bool ddn_text_to_integer(ddn_text text, int64_t *value);

/* Whether it is well-formed UTF-8 with no control character or no-break space. */
bool ddn_text_is_printable(ddn_text text);

/* Puts a question mark for each byte that keeps it from being so. */
void ddn_make_printable(char *terminated);

/* The bytes of one character. */
ddn_text ddn_first_character(const char *terminated);

/* As many whole characters from the end as fit in `bytes`. */
const char *ddn_text_tail(const char *terminated, size_t bytes);

/* Short enough for a message, and cut between characters. */
ddn_quotation ddn_quote(ddn_text text);

#endif
