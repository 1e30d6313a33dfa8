/* Every kind of call that a game makes on a dungeon, in legs that can be run under any fault. They
 * assert nothing and share nothing, so any thread may run them. */
#ifndef TESTS_FAULTS_TOUR_H
#define TESTS_FAULTS_TOUR_H

#include "base/error.h"
#include "base/numbers.h"

#include <digdun/digdun.h>

typedef struct visit {
    const digdun_dungeon *dungeon;
    const digdun_allocator *allocator; /* for whatever a leg generates or loads */
    uint64_t digest;                   /* of every answer so far */
    digdun_error error;
} visit;

typedef struct leg {
    const char *name; /* NULL ends a list */
    digdun_status (*run)(visit *tour);
} leg;

extern const leg core_legs[], io_legs[];

/* It needs mending, and has some of every list that a change can add to. */
extern const digdun_map tour_map;

digdun_status tour_the_builder(visit *tour);
digdun_status tour_a_design(visit *tour);

/* For the calls that have no status of their own. */
digdun_status ran_out_of_memory(visit *tour);

void note(visit *tour, int64_t answer);
void note_bytes(visit *tour, const void *bytes, size_t size);

/* Zeroed memory for free(). Aborts if there is none. */
void *room_for(int32_t count, size_t item_size);

/* Runs `use` on a generator of its own that has the dungeon's settings. */
digdun_status with_generator(visit *tour, digdun_status (*use)(visit *, digdun_generator *));

#endif
