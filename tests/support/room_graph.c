#include "room_graph.h"

#include <stdio.h>

void join_rooms(room_graph *graph, int32_t first, int32_t second) {
    if (first == second || graph->joins[first][second])
        return;
    graph->joins[first][second] = graph->joins[second][first] = true;
    graph->rooms = ddn_max(graph->rooms, ddn_max(first, second) + 1);
    graph->ways++;
}

void make_grid_graph(room_graph *graph, int32_t width, int32_t depth) {
    memset(graph, 0, sizeof *graph);
    for (int32_t room = 1; room < width * depth; room++) {
        join_rooms(graph, room, room % width > 0 ? room - 1 : room);
        join_rooms(graph, room, room >= width ? room - width : room);
    }
}

void make_complete_graph(room_graph *graph, int32_t rooms) {
    memset(graph, 0, sizeof *graph);
    for (int32_t pair = 0; pair < rooms * rooms; pair++)
        join_rooms(graph, pair / rooms, pair % rooms);
}

void make_random_graph(room_graph *graph, ddn_random *random, int32_t rooms, int32_t ways) {
    memset(graph, 0, sizeof *graph);
    for (int32_t room = 1; room < rooms; room++)
        join_rooms(graph, room, ddn_random_below(random, room));
    while (graph->ways < ddn_min(ways, rooms * (rooms - 1) / 2)) {
        const int32_t first = ddn_random_below(random, rooms);
        join_rooms(graph, first, ddn_random_below(random, rooms));
    }
}

typedef struct triangle {
    int32_t corners[3];
} triangle;

static bool has_side(const triangle *face, int32_t from, int32_t to, int32_t *third) {
    for (int32_t at = 0; at < 3; at++) {
        *third = face->corners[(at + 2) % 3];
        if (face->corners[at] == from && face->corners[(at + 1) % 3] == to)
            return true;
    }
    return false;
}

/* Replaces a side of a face by the other diagonal of the two faces there. */
static void flip(room_graph *whole, triangle *faces, int32_t count, int32_t face, int32_t side) {
    const int32_t a = faces[face].corners[side];
    const int32_t b = faces[face].corners[(side + 1) % 3];
    const int32_t c = faces[face].corners[(side + 2) % 3];
    for (int32_t other = 0, d = 0; other < count; other++) {
        if (!has_side(&faces[other], b, a, &d) || c == d || whole->joins[c][d])
            continue;
        whole->joins[a][b] = whole->joins[b][a] = false;
        whole->joins[c][d] = whole->joins[d][c] = true;
        faces[face] = (triangle){{c, a, d}};
        faces[other] = (triangle){{d, b, c}};
        return;
    }
}

static void triangulate(room_graph *whole, ddn_random *random, int32_t rooms) {
    triangle faces[2 * MOST_ROOMS] = {{{0, 1, 2}}, {{2, 1, 0}}};
    int32_t count = 2;
    make_complete_graph(whole, 3);
    for (int32_t room = 3; room < rooms; room++) {
        const int32_t face = ddn_random_below(random, count);
        const triangle old = faces[face];
        for (int32_t at = 0; at < 3; at++) {
            join_rooms(whole, room, old.corners[at]);
            faces[at == 0 ? face : count++] =
                (triangle){{old.corners[at], old.corners[(at + 1) % 3], room}};
        }
    }
    for (int32_t flips = ddn_random_below(random, 4 * rooms); flips > 0; flips--) {
        const int32_t face = ddn_random_below(random, count);
        flip(whole, faces, count, face, ddn_random_below(random, 3));
    }
}

void make_planar_graph(room_graph *graph, ddn_random *random, int32_t rooms, int32_t ways) {
    room_graph *whole = new_array(1, sizeof *whole);
    triangulate(whole, random, rooms);
    memset(graph, 0, sizeof *graph);
    bool is_reached[MOST_ROOMS] = {true};
    while (graph->ways < ddn_min(ways, whole->ways)) {
        const int32_t first = ddn_random_below(random, rooms);
        const int32_t second = ddn_random_below(random, rooms);
        if (whole->joins[first][second] && is_reached[first] &&
            is_reached[second] == (graph->ways >= rooms - 1)) {
            join_rooms(graph, first, second);
            is_reached[second] = true;
        }
    }
    free(whole);
}

void set_ways(digdun_generator *generator, const room_graph *graph) {
    char *text = new_array(MOST_WAYS, sizeof "r255-r255/");
    char *end = text;
    for (int32_t pair = 0; pair < graph->rooms * graph->rooms; pair++) {
        if (pair / graph->rooms < pair % graph->rooms &&
            graph->joins[pair / graph->rooms][pair % graph->rooms])
            end += sprintf(end, "%sr%d-r%d", end == text ? "" : "/", pair / graph->rooms,
                           pair % graph->rooms);
    }
    digdun_error error;
    assert_that(digdun_set_option(generator, "graph.ways", text, &error) == DIGDUN_OK, "%s",
                error.message);
    free(text);
}

static int32_t number_of(const digdun_dungeon *dungeon, int32_t room) {
    return (int32_t)strtol(digdun_room_name(dungeon, room) + 1, NULL, 10);
}

/* Turns the cells of one passage into kind `hub`, and returns how many there were. */
static int32_t flood_passage(digdun_cell *cells, int32_t *queue, int32_t first, int32_t ends[2]) {
    int32_t count = 1;
    queue[0] = first;
    cells[first].kind = DIGDUN_CELL_HUB;
    for (int32_t at = 0; at < 4 * count; at++) {
        const int32_t next = cells[queue[at / 4]].links[at % 4];
        if (next == DIGDUN_NONE || cells[next].kind == DIGDUN_CELL_HUB)
            continue;
        if (cells[next].kind != DIGDUN_CELL_ROOM) {
            cells[queue[count++] = next].kind = DIGDUN_CELL_HUB;
        } else if (cells[next].room != ends[0] && cells[next].room != ends[1]) {
            assert_int_equal(ends[1], DIGDUN_NONE);
            ends[ends[0] != DIGDUN_NONE] = cells[next].room;
        }
    }
    assert_int_not_equal(ends[1], DIGDUN_NONE);
    return count;
}

void assert_has_graph(const digdun_dungeon *dungeon, const room_graph *graph,
                      passage_counts *counts) {
    const int32_t count = digdun_cell_count(dungeon);
    digdun_cell *cells = new_array(count, sizeof *cells);
    int32_t *queue = new_array(count, sizeof *queue);
    room_graph *found = new_array(1, sizeof *found);
    digdun_copy_cells(dungeon, 0, count, cells, sizeof *cells);
    assert_int_equal(digdun_room_count(dungeon), graph->rooms);
    for (int32_t cell = 0; cell < count; cell++) {
        for (int32_t side = 0; side < 4 && cells[cell].kind == DIGDUN_CELL_ROOM; side++) {
            const digdun_cell *next =
                &cells[cells[cell].links[side] < 0 ? cell : cells[cell].links[side]];
            assert_true(next->kind != DIGDUN_CELL_ROOM || next->room == cells[cell].room);
        }
        if (cells[cell].kind == DIGDUN_CELL_ROOM || cells[cell].kind == DIGDUN_CELL_HUB)
            continue;
        int32_t ends[2] = {DIGDUN_NONE, DIGDUN_NONE};
        const int32_t length = flood_passage(cells, queue, cell, ends);
        counts->by_length[ddn_min(length, LONGEST_COUNTED)]++;
        assert_false(found->joins[number_of(dungeon, ends[0])][number_of(dungeon, ends[1])]);
        join_rooms(found, number_of(dungeon, ends[0]), number_of(dungeon, ends[1]));
    }
    assert_true(memcmp(found->joins, graph->joins, sizeof graph->joins) == 0);
    digdun_stats stats = {.struct_size = sizeof stats};
    assert_ok(digdun_get_stats(dungeon, &stats));
    counts->dungeons++;
    counts->with_overpasses += stats.overpasses > 0;
    counts->with_lifts += stats.lifts > 0;
    free(found);
    free(queue);
    free(cells);
}

int32_t length_at_percentile(const passage_counts *counts, int32_t percent) {
    int64_t left = 0;
    for (int32_t length = 0; length <= LONGEST_COUNTED; length++)
        left += (int64_t)counts->by_length[length] * percent;
    int32_t length = 0;
    while ((left -= 100 * (int64_t)counts->by_length[length]) > 0)
        length++;
    return length;
}
