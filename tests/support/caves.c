#include "caves.h"

#include "base/random.h"

enum {
    SIZE = 24,
    STROKES = 45
};

static char floor_at(int32_t x, bool has_heights) {
    return "..14"[has_heights ? 4 * x / SIZE : 0];
}

/* A square brush of changing size wanders, and overlaps its last stroke if only by a corner. */
static void paint(char rows[SIZE][SIZE + 1], ddn_random *random, bool has_heights) {
    int32_t x = SIZE / 2;
    int32_t z = SIZE / 2;
    int32_t size = 1;
    for (int32_t stroke = 0; stroke < STROKES; stroke++) {
        const int32_t last = size;
        size = ddn_random_between(random, 2, 5);
        x = ddn_clamp(x + ddn_random_between(random, 1 - size, last - 1), 1, SIZE - 1 - size);
        z = ddn_clamp(z + ddn_random_between(random, 1 - size, last - 1), 1, SIZE - 1 - size);
        for (int32_t at = 0; at < size * size; at++)
            rows[z + at / size][x + at % size] = floor_at(x + at % size, has_heights);
    }
}

sample ragged_cave(const char *recipe, int32_t seed, bool has_heights) {
    char rows[SIZE][SIZE + 1];
    memset(rows, '#', sizeof rows);
    for (int32_t z = 0; z < SIZE; z++)
        rows[z][SIZE] = '\n';
    paint(rows, &(ddn_random){(uint64_t)seed}, has_heights);
    const digdun_map map = {
        .struct_size = sizeof map, .rows_size = sizeof rows, .rows = (const char *)rows};
    digdun_generator *generator = generator_with(recipe);
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    assert_that(digdun_import(generator, &map, (uint64_t)seed, &dungeon, &error) == DIGDUN_OK,
                "cave %d: %s", seed, error.message);
    sample cave = sample_of(dungeon);
    cave.generator = generator;
    cave.seed = seed;
    return cave;
}

void free_cave(const sample *cave) {
    digdun_generator_destroy(cave->generator);
    free_sample(cave);
}
