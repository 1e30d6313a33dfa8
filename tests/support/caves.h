/* Imported maps with ragged walls, which step diagonally and leave necks of every width. */
#ifndef TESTS_SUPPORT_CAVES_H
#define TESTS_SUPPORT_CAVES_H

#include "sample.h"

/* For free_cave(). With `has_heights` the floor rises to the east, by slopes and ledges. */
sample ragged_cave(const char *recipe, int32_t seed, bool has_heights);

void free_cave(const sample *cave);

#endif
