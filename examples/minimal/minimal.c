#include <digdun/digdun.h>
#include <stdio.h>

enum {
    WIDTH = 72,
    DEPTH = 23
};

int main(void) {
    digdun_error error;
    digdun_dungeon *dungeon = NULL;
    digdun_generator *generator = digdun_generator_create(NULL);
    if (digdun_apply_preset(generator, "flat", &error) != DIGDUN_OK ||
        digdun_set_option(generator, "dungeon.width", "70", &error) != DIGDUN_OK ||
        digdun_set_option(generator, "dungeon.depth", "21", &error) != DIGDUN_OK ||
        digdun_generate(generator, 42, &dungeon, &error) != DIGDUN_OK)
        fprintf(stderr, "%s\n", error.message);
    digdun_generator_destroy(generator);
    if (!dungeon)
        return 1;

    uint8_t tiles[DEPTH * WIDTH];
    const digdun_rect screen = {-WIDTH / 2, -DEPTH / 2, WIDTH, DEPTH};
    digdun_copy_tiles(dungeon, &screen, DIGDUN_TOP, tiles, NULL, NULL);
    for (int z = 0; z < DEPTH; z++) {
        for (int x = 0; x < WIDTH; x++)
            putchar(" #..+H~"[tiles[z * WIDTH + x]]); /* by digdun_tile */
        putchar('\n');
    }
    digdun_dungeon_destroy(dungeon);
    return 0;
}
