/* The fewest openings would be a Steiner tree, which nobody can find quickly. So single columns
 * that join the most pieces are opened first. Then all pieces grow through the rock at one speed,
 * and the way is opened wherever two first meet. */
#include "mending.h"

#include "pieces.h"

#include <string.h>

typedef struct mender {
    char *text;
    ddn_drawing drawing;
    ddn_pieces pieces; /* with the columns that each has grown into */
    int32_t *trails;   /* by column: 4 * how far a piece grew to reach it + the side it came from */
    int32_t *queue;
    bool opens_walls;
} mender;

static bool is_in_a_piece(const mender *work, int32_t column) {
    return work->pieces.parents[column] != DDN_IN_NO_PIECE;
}

static bool may_grow_into(const mender *work, int32_t column) {
    const char character = work->text[column];
    return !is_in_a_piece(work, column) &&
           (ddn_is_drawn_hazard(character) || (work->opens_walls && character == '#'));
}

/* A wall takes the level of `origin`, the floor that it is opened from. */
static void open_column(const mender *work, int32_t column, char origin) {
    if (ddn_is_drawn_hazard(work->text[column]))
        work->text[column] = '=';
    else if (work->text[column] == '#')
        work->text[column] = (char)(ddn_is_raised_floor(origin) ? origin : '.');
}

static void grow_into(mender *work, int32_t column, int32_t from) {
    work->pieces.parents[column] = ddn_piece_of(&work->pieces, from);
}

/* Lists one column beside this one for each piece that it touches. */
static int32_t list_pieces_beside(const mender *work, int32_t column, int32_t *beside) {
    int32_t count = 0;
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = ddn_column_beside(work->drawing, column, side);
        bool is_new = is_in_a_piece(work, next);
        for (int32_t at = 0; is_new && at < count; at++)
            is_new = ddn_piece_of(&work->pieces, beside[at]) != ddn_piece_of(&work->pieces, next);
        if (is_new)
            beside[count++] = next;
    }
    return count;
}

static bool is_door_post(const mender *work, int32_t column) {
    for (int32_t side = 0; side < 4 && work->text[column] == '#'; side++) {
        if (ddn_is_drawn_door(work->text[ddn_column_beside(work->drawing, column, side)]))
            return true;
    }
    return false;
}

/* True if it spared a door's post that would have served. */
static bool open_single_columns(mender *work, int32_t least_pieces, bool spares_posts) {
    bool has_spared = false;
    for (int32_t column = 0;
         column < ddn_drawing_size(work->drawing) && work->pieces.count >= least_pieces; column++) {
        int32_t beside[4];
        const int32_t count =
            may_grow_into(work, column) ? list_pieces_beside(work, column, beside) : 0;
        if (count < least_pieces)
            continue;
        if (spares_posts && is_door_post(work, column)) {
            has_spared = true;
            continue;
        }
        open_column(work, column, work->text[beside[0]]);
        grow_into(work, column, beside[0]);
        for (int32_t at = 1; at < count; at++)
            ddn_merge_pieces(&work->pieces, column, beside[at]);
    }
    return has_spared;
}

static int32_t step_back(const mender *work, int32_t column) {
    return ddn_column_beside(work->drawing, column, work->trails[column] % 4);
}

static void open_trail(const mender *work, int32_t end) {
    int32_t origin = end;
    while (work->trails[origin] > 0)
        origin = step_back(work, origin);
    for (int32_t column = end; column != origin;) {
        const int32_t before = step_back(work, column);
        open_column(work, column, work->text[origin]);
        work->trails[column] = 0;
        column = before;
    }
}

/* Joins the columns of the newest ring to the other pieces that grew at most this far to meet
 * them. */
static void join_where_met(mender *work, int32_t first, int32_t end, int32_t farthest) {
    for (int32_t at = first; at < end; at++) {
        const int32_t column = work->queue[at];
        for (int32_t side = 0; side < 4; side++) {
            const int32_t next = ddn_column_beside(work->drawing, column, side);
            if (!is_in_a_piece(work, next) || work->trails[next] / 4 > farthest ||
                ddn_piece_of(&work->pieces, next) == ddn_piece_of(&work->pieces, column))
                continue;
            open_trail(work, column);
            open_trail(work, next);
            ddn_merge_pieces(&work->pieces, column, next);
        }
    }
}

static void open_longer_ways(mender *work) {
    int32_t tail = 0;
    for (int32_t column = 0; column < ddn_drawing_size(work->drawing); column++) {
        work->trails[column] = 0;
        if (is_in_a_piece(work, column))
            work->queue[tail++] = column;
    }
    for (int32_t head = 0, ring = 1; head < tail && work->pieces.count > 1; ring++) {
        for (const int32_t ring_start = tail; head < ring_start; head++) {
            for (int32_t side = 0; side < 4; side++) {
                const int32_t next = ddn_column_beside(work->drawing, work->queue[head], side);
                if (!may_grow_into(work, next))
                    continue;
                grow_into(work, next, work->queue[head]);
                work->trails[next] = 4 * ring + ddn_opposite(side);
                work->queue[tail++] = next;
            }
        }
        join_where_met(work, head, tail, ring - 1);
        join_where_met(work, head, tail, ring);
    }
}

static void join(mender *work, ddn_joining joining, bool opens_walls) {
    work->opens_walls = opens_walls;
    ddn_find_pieces(&work->pieces, work->drawing, joining);
    for (int32_t least_pieces = 4; least_pieces >= 2; least_pieces--) {
        if (open_single_columns(work, least_pieces, true))
            open_single_columns(work, least_pieces, false);
    }
    if (work->pieces.count > 1)
        open_longer_ways(work);
}

bool ddn_mend(char *text, ddn_drawing drawing, ddn_scratch *scratch) {
    const int32_t size = ddn_drawing_size(drawing);
    mender work = {.drawing = drawing, .pieces.parents = ddn_scratch_take(scratch, size)};
    work.text = text;
    work.trails = ddn_scratch_take(scratch, size);
    work.queue = ddn_scratch_take(scratch, size);
    if (!work.pieces.parents || !work.trails || !work.queue)
        return false;
    const bool has_hazards = memchr(text, 'd', (size_t)size) || memchr(text, 'l', (size_t)size);
    if (has_hazards)
        join(&work, DDN_SAFE_CELLS, false);
    join(&work, DDN_SAFE_CELLS, true);
    if (has_hazards) {
        join(&work, DDN_ALL_CELLS, true);
        /* A wall that was opened from one pool to another is safe ground that nobody can walk to.
         */
        join(&work, DDN_SAFE_CELLS, false);
    }
    ddn_scratch_discard(scratch, work.queue);
    ddn_scratch_discard(scratch, work.trails);
    ddn_scratch_discard(scratch, work.pieces.parents);
    return true;
}
