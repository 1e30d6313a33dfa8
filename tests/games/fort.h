/* A small imported dungeon with one of each thing that only the builder makes.
 *
 *       0 1 2 3 4 5 6 7
 *     0     m               m  a monster behind a secret door
 *     1   S $ k .|. .+v     k  the key to "outer" and "inner"; | gates; + a door; v, < one-way
 *     2   .           .
 *     3   b . . & . . .     b  the bar of the shortcut "back", which leads north
 *     4               _     _  the gate "inner"
 *     5   G .|. k < . .     k  the key to the last gate, which has no name and is listed first
 */
#ifndef TESTS_GAMES_FORT_H
#define TESTS_GAMES_FORT_H

#include <digdun/digdun.h>

enum {
    FORT_LAST,
    FORT_BACK,
    FORT_INNER,
    FORT_OUTER
};

/* NULL if it cannot be made. */
static inline digdun_dungeon *fort_import(void) {
    static const char rows[] = "##.#####\n"
                               "#S......\n"
                               "#.#####.\n"
                               "#.......\n"
                               "#######.\n"
                               "#G......\n";
    static const digdun_change changes[] = {
        {DIGDUN_SET_GATE, {3, 5, 0}, DIGDUN_WEST, DIGDUN_GATE_KEY, .key = {4, 5, 0}},
        {DIGDUN_SET_GATE, {1, 3, 0}, DIGDUN_NORTH, DIGDUN_GATE_SHORTCUT, .name = "back"},
        {DIGDUN_SET_GATE, {7, 4, 0}, DIGDUN_SOUTH, DIGDUN_GATE_KEY, {3, 1, 0}, .name = "inner"},
        {DIGDUN_SET_GATE, {4, 1, 0}, DIGDUN_EAST, DIGDUN_GATE_KEY, {3, 1, 0}, .name = "outer"},
        {DIGDUN_SET_BARRIER, {2, 0, 0}, DIGDUN_SOUTH, .value = DIGDUN_BARRIER_SECRET},
        {DIGDUN_SET_BARRIER, {6, 1, 0}, DIGDUN_EAST, .value = DIGDUN_BARRIER_DOOR},
        {DIGDUN_SET_BARRIER, {7, 1, 0}, DIGDUN_SOUTH, .value = DIGDUN_BARRIER_ONE_WAY},
        {DIGDUN_SET_BARRIER, {5, 5, 0}, DIGDUN_WEST, .value = DIGDUN_BARRIER_ONE_WAY},
        {DIGDUN_SET_MARKER, {2, 0, 0}, .value = DIGDUN_MARKER_MONSTER},
        {DIGDUN_SET_MARKER, {2, 1, 0}, .value = DIGDUN_MARKER_TREASURE},
        {DIGDUN_SET_MARKER, {4, 3, 0}, .value = DIGDUN_MARKER_QUEST}};
    const digdun_map map = {.struct_size = sizeof map,
                            .rows = rows,
                            .rows_size = sizeof rows - 1,
                            .changes = changes,
                            .change_count = sizeof changes / sizeof *changes,
                            .change_size = sizeof *changes};
    digdun_generator *generator = digdun_generator_create(NULL);
    digdun_dungeon *dungeon = NULL;
    digdun_apply_preset(generator, "bare", NULL);
    digdun_import(generator, &map, 1, &dungeon, NULL);
    digdun_generator_destroy(generator);
    return dungeon;
}

#endif
