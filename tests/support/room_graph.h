/* Graphs of rooms for the graph method to lay, and the graph that a finished dungeon has. Nothing
 * here shares code with the method. */
#ifndef TESTS_SUPPORT_ROOM_GRAPH_H
#define TESTS_SUPPORT_ROOM_GRAPH_H

#include "base/random.h"
#include "recipe.h"

enum {
    MOST_ROOMS = 256,
    MOST_WAYS = 768,
    LONGEST_COUNTED = 64
};

/* Its rooms are named r0, r1 and so on. */
typedef struct room_graph {
    int32_t rooms, ways;
    bool joins[MOST_ROOMS][MOST_ROOMS];
} room_graph;

void join_rooms(room_graph *graph, int32_t first, int32_t second);

/* Each fills a graph afresh. */
void make_grid_graph(room_graph *graph, int32_t width, int32_t depth);
void make_complete_graph(room_graph *graph, int32_t rooms);
void make_random_graph(room_graph *graph, ddn_random *random, int32_t rooms, int32_t ways);

/* A random triangulation, of which a spanning tree and then as many other ways are kept as make up
 * `ways`. */
void make_planar_graph(room_graph *graph, ddn_random *random, int32_t rooms, int32_t ways);

void set_ways(digdun_generator *generator, const room_graph *graph);

/* Sums over dungeons. */
typedef struct passage_counts {
    int32_t by_length[LONGEST_COUNTED + 1]; /* the last has all longer ones too */
    int32_t dungeons, with_overpasses, with_lifts;
} passage_counts;

/* Each piece of floor outside the rooms joins two of them, and they are the graph's pairs, once
 * each. */
void assert_has_graph(const digdun_dungeon *dungeon, const room_graph *graph,
                      passage_counts *counts);

/* The length that so many percent of the passages stay within. */
int32_t length_at_percentile(const passage_counts *counts, int32_t percent);

#endif
