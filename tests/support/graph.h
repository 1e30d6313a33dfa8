/* Plain and slow answers about a sample's cells, from the public records alone. */
#ifndef TESTS_SUPPORT_GRAPH_H
#define TESTS_SUPPORT_GRAPH_H

#include "sample.h"

/* By side. */
extern const int32_t step_x[4], step_z[4];
extern const char *const side_names[4];

int32_t link_count(const digdun_cell *cell);

/* One bit for each side that links to a cell numbered below `limit`. */
uint32_t sides_before(const digdun_cell *cell, int32_t limit);

/* The side towards which a corridor cell was dug, and the cell it was dug from. */
int32_t heading_of(const sample *s, int32_t cell);
int32_t parent_of(const sample *s, int32_t cell);

/* Whether the weights chose the cell: a corridor, neither in a loop nor beside the hub. */
bool was_steered(const sample *s, int32_t cell);

/* Links walked through the cells numbered below `limit`, or DIGDUN_NONE if there is no way. */
int32_t walking_distance(const sample *s, int32_t from, int32_t to, int32_t limit);

/* The barrier on a link, or DIGDUN_NONE. */
int32_t barrier_between(const sample *s, int32_t a, int32_t b);

bool is_unsafe(const digdun_cell *cell);

int32_t cells_in_zone(const sample *s, int32_t zone);

#endif
