/* A dungeon of one storey with every ground and every kind of barrier. */
#ifndef TESTS_IO_WORLD_H
#define TESTS_IO_WORLD_H

#include "capture.h"

#include <dungeon/dungeon.h>
#include <io/contents.h>

#define WORLD                                                                                      \
    "dungeon.overpasses=off\ndig.cells=700\nrooms.ratio_percent=70\nrooms.min_size=6\n"            \
    "rooms.max_size=11\ndoors.percent=90\ndoors.secret_percent=40\n"                               \
    "pools.count=8\npools.kinds=water, deep, lava\n"

/* No option makes one-way barriers, though a save may hold them, so every third is changed. */
static inline uint32_t add_one_way_barriers(digdun_dungeon *made) {
    uint32_t kinds = 0;
    for (int32_t i = 0; i < digdun_barrier_count(made); i++) {
        digdun_barrier *barrier = &made->barriers.items[i];
        barrier->kind = i % 3 == 2 ? DIGDUN_BARRIER_ONE_WAY : barrier->kind;
        kinds |= 1U << barrier->kind;
    }
    return kinds;
}

enum {
    ALL_POOL_GROUNDS = 1 << DIGDUN_GROUND_WATER | 1 << DIGDUN_GROUND_DEEP |
                       1 << DIGDUN_GROUND_LAVA | 1 << DIGDUN_GROUND_BRIDGE,
    ALL_BARRIER_KINDS =
        1 << DIGDUN_BARRIER_DOOR | 1 << DIGDUN_BARRIER_SECRET | 1 << DIGDUN_BARRIER_ONE_WAY
};

static inline uint32_t pool_grounds(const digdun_dungeon *made) {
    uint32_t grounds = 0;
    for (int32_t i = 0; i < digdun_cell_count(made); i++) {
        grounds |= 1U << ddio_cell(made, i).ground;
    }
    return grounds & ALL_POOL_GROUNDS;
}

/* The first seed that has it all. */
static inline digdun_dungeon *world_dungeon(void) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        digdun_dungeon *made = dungeon_from(WORLD, seed);
        if (add_one_way_barriers(made) == ALL_BARRIER_KINDS &&
            pool_grounds(made) == ALL_POOL_GROUNDS) {
            return made;
        }
        digdun_dungeon_destroy(made);
    }
    fail_msg("no seed has every ground and barrier");
    return NULL;
}

#endif
