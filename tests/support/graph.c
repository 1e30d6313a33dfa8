#include "graph.h"

const int32_t step_x[4] = {0, 1, 0, -1};
const int32_t step_z[4] = {-1, 0, 1, 0};
const char *const side_names[4] = {"north", "east", "south", "west"};

int32_t link_count(const digdun_cell *cell) {
    return __builtin_popcount(sides_before(cell, DIGDUN_MAX_CELLS));
}

uint32_t sides_before(const digdun_cell *cell, int32_t limit) {
    uint32_t sides = 0;
    for (int32_t side = 0; side < 4; side++)
        if (cell->links[side] != DIGDUN_NONE && cell->links[side] < limit)
            sides |= 1U << side;
    return sides;
}

int32_t heading_of(const sample *s, int32_t cell) {
    uint32_t sides = sides_before(&s->cells[cell], cell);
    assert_of(s, sides != 0);
    return __builtin_ctz(sides) ^ 2;
}

int32_t parent_of(const sample *s, int32_t cell) {
    return s->cells[cell].links[heading_of(s, cell) ^ 2];
}

bool was_steered(const sample *s, int32_t cell) {
    return s->cells[cell].kind == DIGDUN_CELL_CORRIDOR && !s->cells[cell].loop &&
           s->cells[parent_of(s, cell)].kind != DIGDUN_CELL_HUB;
}

int32_t walking_distance(const sample *s, int32_t from, int32_t to, int32_t limit) {
    int32_t *cells_walked = new_array(s->count, sizeof(int32_t));
    int32_t *queue = new_array(s->count, sizeof(int32_t));
    int32_t queued = 0;
    queue[queued++] = from;
    cells_walked[from] = 1;
    for (int32_t head = 0; head < queued && cells_walked[to] == 0; head++) {
        for (int32_t side = 0; side < 4; side++) {
            int32_t next = s->cells[queue[head]].links[side];
            if (next == DIGDUN_NONE || next >= limit || cells_walked[next] != 0)
                continue;
            cells_walked[next] = cells_walked[queue[head]] + 1;
            queue[queued++] = next;
        }
    }
    int32_t distance = cells_walked[to] - 1;
    free(cells_walked);
    free(queue);
    return distance;
}

int32_t cells_in_zone(const sample *s, int32_t zone) {
    int32_t count = 0;
    for (int32_t cell = 0; cell < s->count; cell++)
        count += s->cells[cell].zone == zone && !s->cells[cell].loop;
    return count;
}

int32_t barrier_between(const sample *s, int32_t a, int32_t b) {
    for (int32_t i = 0; i < s->barrier_count; i++)
        if ((s->barriers[i].from == a && s->barriers[i].to == b) ||
            (s->barriers[i].from == b && s->barriers[i].to == a))
            return i;
    return DIGDUN_NONE;
}

bool is_unsafe(const digdun_cell *cell) {
    return cell->ground == DIGDUN_GROUND_DEEP || cell->ground == DIGDUN_GROUND_LAVA;
}
