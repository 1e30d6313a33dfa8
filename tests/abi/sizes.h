/* What the tests of older and newer programs share. */
#ifndef TESTS_ABI_SIZES_H
#define TESTS_ABI_SIZES_H

#include "support/recipe.h"
#include "support/units.h"

enum {
    WORD = sizeof(uint32_t),
    GROWTH = 4 * WORD /* of the newest program's structs */
};

typedef struct fixture {
    digdun_generator *generator;
    digdun_dungeon *dungeon;
    digdun_navigator *navigator;
    digdun_mesher *mesher;
} fixture;

static inline fixture fixture_of(const char *recipe) {
    fixture made = {.generator = generator_with(recipe)};
    made.dungeon = verified_dungeon(made.generator, 1);
    assert_ok(digdun_navigator_create(made.dungeon, &made.navigator, NULL));
    assert_ok(digdun_mesher_create(made.dungeon, NULL, &made.mesher, NULL));
    return made;
}

static inline void release(const fixture *in) {
    digdun_mesher_destroy(in->mesher);
    digdun_navigator_destroy(in->navigator);
    digdun_dungeon_destroy(in->dungeon);
    digdun_generator_destroy(in->generator);
}

/* A struct as another version has it: cut, or longer by zeros. Its block has exactly that size, so
 * that the sanitizer sees any access beyond it. */
static inline uint8_t *at_size(const void *whole, uint32_t whole_size, uint32_t size) {
    uint8_t *block = new_array(1, size);
    memcpy(block, whole, size < whole_size ? size : whole_size);
    memcpy(block, &size, WORD);
    return block;
}

/* Sections of the settings: the type, the getter, the setter, and what comes before the struct. */
#define SECTIONS(X)                                                                                \
    X(world, digdun_get_world, digdun_set_world, in->generator)                                    \
    X(bounds, digdun_get_bounds, digdun_set_bounds, in->generator)                                 \
    X(leveling, digdun_get_leveling, digdun_set_leveling, in->generator)                           \
    X(dig, digdun_get_dig, digdun_set_dig, in->generator)                                          \
    X(hub, digdun_get_hub, digdun_set_hub, in->generator)                                          \
    X(excavator, digdun_get_excavator, digdun_set_excavator, in->generator, 1)                     \
    X(branch, digdun_get_branch, digdun_set_branch, in->generator)                                 \
    X(room, digdun_get_rooms, digdun_set_rooms, in->generator)                                     \
    X(loop, digdun_get_loops, digdun_set_loops, in->generator)                                     \
    X(route, digdun_get_route, digdun_set_route, in->generator)                                    \
    X(maze, digdun_get_maze, digdun_set_maze, in->generator)                                       \
    X(prefab, digdun_get_prefab, digdun_set_prefab, in->generator)                                 \
    X(regions, digdun_get_regions, digdun_set_regions, in->generator)                              \
    X(chambers, digdun_get_chambers, digdun_set_chambers, in->generator)                           \
    X(graph, digdun_get_graph, digdun_set_graph, in->generator)                                    \
    X(carve, digdun_get_carve, digdun_set_carve, in->generator)                                    \
    X(landmark, digdun_get_landmarks, digdun_set_landmarks, in->generator)                         \
    X(gate, digdun_get_gates, digdun_set_gates, in->generator)                                     \
    X(door, digdun_get_doors, digdun_set_doors, in->generator)                                     \
    X(pool, digdun_get_pools, digdun_set_pools, in->generator)                                     \
    X(dressing, digdun_get_dressing, digdun_set_dressing, in->generator)

#endif
