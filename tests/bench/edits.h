/* A run makes one edit of a dungeon that was generated beforehand, and destroys the copy. */
#ifndef BENCH_EDITS_H
#define BENCH_EDITS_H

#include "bench.h"

extern const bench_workload bench_dig, bench_fill;

/* A dig, with a new mesher and the collision meshes of the chunks that changed. */
extern const bench_workload bench_dig_and_mesh;

#endif
