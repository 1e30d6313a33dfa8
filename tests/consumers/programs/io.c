/* Reads dungeon.ini, writes dungeon.json and dungeon.png for seed 42, and prints the hash. Each
 * file takes another of the libraries that libdigdun-io is built on.
 */
#include <digdun/digdun.h>
#include <digdun/io.h>
#include <inttypes.h>
#include <stdio.h>

static int32_t append(void *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "ab");
    if (!file)
        return 1;
    const size_t written = fwrite(bytes, 1, size, file);
    return fclose(file) != 0 || written != size;
}

int main(void) {
    char json[] = "dungeon.json";
    char png[] = "dungeon.png";
    digdun_error error;
    digdun_dungeon *dungeon = NULL;
    digdun_generator *generator = digdun_generator_create(NULL);
    const int failed = digdun_read_config_file(generator, "dungeon.ini", &error) ||
                       digdun_generate(generator, 42, &dungeon, &error) ||
                       digdun_write_json(dungeon, append, json, &error) ||
                       digdun_write_png(dungeon, DIGDUN_VIEW_PLAN, append, png, &error);
    if (failed)
        fprintf(stderr, "%s\n", error.message);
    else
        printf("%016" PRIx64 "\n", digdun_hash(dungeon));
    digdun_dungeon_destroy(dungeon);
    digdun_generator_destroy(generator);
    return failed;
}
