#include "changes.h"

#include "messages.h"

#include <stdlib.h>
#include <string.h>

static bool parse_spot(const char *text, digdun_spot *spot) {
    int32_t *const numbers[] = {&spot->x, &spot->z, &spot->floor};
    spot->floor = DIGDUN_ANY_FLOOR;
    for (int count = 0; count < 3; count++) {
        char *end = NULL;
        const long long number = strtoll(text, &end, 10);
        if (end == text || number <= DIGDUN_ANY_FLOOR || number > INT32_MAX) {
            return false;
        }
        *numbers[count] = (int32_t)number;
        end += strspn(end, " ");
        if (*end != ',') {
            return *end == '\0' && count > 0;
        }
        text = end + 1;
    }
    return false;
}

bool changes_add(changes *list, int32_t action, const char *spot) {
    digdun_change change = {.action = action};
    if (!parse_spot(spot, &change.at)) {
        say("--%s %s: expected X,Z or X,Z,FLOOR in whole numbers, such as 4,-2",
            action == DIGDUN_DIG ? "dig" : "fill", spot);
        return false;
    }
    digdun_change *longer = realloc(list->items, ((size_t)list->count + 1) * sizeof change);
    if (!longer) {
        say("out of memory");
        return false;
    }
    list->items = longer;
    list->items[list->count++] = change;
    return true;
}

void changes_free(changes *list) {
    free(list->items);
    *list = (changes){0};
}
