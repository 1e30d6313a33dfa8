#include "reading.h"

#include <string.h>

enum {
    UNKNOWN = UINT8_MAX,
    LISTED = UINT8_MAX - 1
};

static void level_group(ddn_drawing drawing, int32_t first, int32_t *members, uint8_t *levels) {
    int32_t lowest = LISTED;
    int32_t count = 0;
    members[count++] = first;
    levels[first] = LISTED;
    for (int32_t at = 0; at < count; at++) {
        for (int32_t side = 0; side < 4; side++) {
            const int32_t next = ddn_column_beside(drawing, members[at], side);
            if (levels[next] == UNKNOWN) {
                levels[next] = LISTED;
                members[count++] = next;
            } else if (ddn_is_drawn_cell(drawing.text[next])) {
                lowest = ddn_min(lowest, levels[next]);
            }
        }
    }
    while (count > 0)
        levels[members[--count]] = (uint8_t)(lowest == LISTED ? 0 : lowest);
}

bool ddn_read_levels(ddn_drawing drawing, bool letters_follow, ddn_scratch *scratch,
                     uint8_t *levels) {
    int32_t unknown = 0;
    for (int32_t column = 0; column < ddn_drawing_size(drawing); column++) {
        const char character = drawing.text[column];
        const bool follows = ddn_is_letter(character)
                                 ? letters_follow
                                 : character != '.' && ddn_is_drawn_cell(character);
        levels[column] =
            (uint8_t)(ddn_is_raised_floor(character) ? character - '0' : follows * UNKNOWN);
        unknown += levels[column] == UNKNOWN;
    }
    int32_t *members = ddn_scratch_take(scratch, unknown);
    if (!members)
        return false;
    for (int32_t column = 0; column < ddn_drawing_size(drawing); column++) {
        if (levels[column] == UNKNOWN)
            level_group(drawing, column, members, levels);
    }
    ddn_scratch_give_back(scratch, members);
    return true;
}

/* Numbers the cells as an explorer finds them, who looks for secrets and swims only when nothing
 * else is left. What waits for that is stacked at the far end of the queue. */
static void explore(ddn_drawing drawing, int32_t entrance, int32_t *queue, int32_t *ranks) {
    const int32_t size = ddn_drawing_size(drawing);
    int32_t waiting = size;
    queue[--waiting] = entrance;
    for (int32_t head = 0, tail = 0; head < tail || waiting < size; head++) {
        if (head == tail)
            queue[tail++] = queue[waiting++];
        ranks[queue[head]] = head;
        for (int32_t side = 0; side < 4; side++) {
            const int32_t next = ddn_column_beside(drawing, queue[head], side);
            const char character = drawing.text[next];
            if (ranks[next] != INT32_MAX || !ddn_is_drawn_cell(character))
                continue;
            ranks[next]--;
            queue[character == 's' || ddn_is_drawn_hazard(character) ? --waiting : tail++] = next;
        }
    }
}

typedef struct hanging {
    ddn_drawing drawing;
    const uint8_t *levels, *sides;
    const int32_t *ranks;
} hanging;

static char beside(const hanging *state, int32_t column, int32_t side) {
    return state->drawing.text[ddn_column_beside(state->drawing, column, side)];
}

/* Having no slope under it counts most, then standing across the way, then being in line with the
 * other half of a double door, then facing the explorer. 0 if it cannot be on that side. */
static int32_t merit(const hanging *state, int32_t column, int32_t side) {
    const int32_t ahead = ddn_column_beside(state->drawing, column, side);
    const int32_t behind = ddn_column_beside(state->drawing, column, ddn_opposite(side));
    const char *text = state->drawing.text;
    if (!ddn_is_drawn_cell(text[ahead]) || ddn_is_drawn_hazard(text[ahead]) ||
        state->levels[ahead] != state->levels[column] || state->sides[ahead] == ddn_opposite(side))
        return 0;
    int32_t posts = 0;
    bool is_in_line = false;
    bool is_tilted = false;
    for (int32_t turn = 1; turn < 4; turn += 2) {
        const char flank = beside(state, column, (side + turn) & 3);
        posts += ddn_is_drawn_door(flank) ? 1 : 2 * !ddn_is_drawn_cell(flank);
        const int32_t corner = ddn_column_beside(state->drawing, ahead, (side + turn) & 3);
        is_tilted |=
            ddn_is_drawn_cell(text[corner]) && state->levels[corner] > state->levels[column];
        is_in_line |=
            state->sides[ddn_column_beside(state->drawing, column, (side + turn) & 3)] == side;
    }
    return 1 + 64 * !is_tilted + 32 * ddn_is_drawn_cell(text[behind]) + 4 * posts + 2 * is_in_line +
           (state->ranks[ahead] < state->ranks[behind]);
}

bool ddn_read_door_sides(ddn_drawing drawing, const uint8_t *levels, int32_t entrance,
                         ddn_scratch *scratch, uint8_t *sides) {
    const int32_t size = ddn_drawing_size(drawing);
    int32_t *ranks = ddn_scratch_take_filled(scratch, size, INT32_MAX);
    int32_t *queue = ddn_scratch_take(scratch, size);
    if (!ranks || !queue)
        return false;
    explore(drawing, entrance, queue, ranks);
    memset(sides, DDN_NO_DOOR_SIDE, (size_t)size);
    const hanging state = {drawing, levels, sides, ranks};
    for (int32_t column = 0; column < size; column++) {
        int32_t most = 0;
        for (uint8_t side = 0; side < 4 && ddn_is_drawn_door(drawing.text[column]); side++) {
            const int32_t own = merit(&state, column, side);
            sides[column] = own > most ? side : sides[column];
            most = ddn_max(most, own);
        }
    }
    ddn_scratch_discard(scratch, queue);
    ddn_scratch_discard(scratch, ranks);
    return true;
}
