/* Prints the hash of the dungeon for seed 42, with the defaults or with the method that is named.
 * On failure, exits with the status. */
#include <digdun/digdun.h>
#include <inttypes.h>
#include <stdio.h>

int main(int argc, char **argv) {
    digdun_error error;
    digdun_dungeon *dungeon = NULL;
    digdun_generator *generator = digdun_generator_create(NULL);
    digdun_status status = DIGDUN_OK;
    if (argc > 1)
        status = digdun_set_option(generator, "dungeon.method", argv[1], &error);
    if (status == DIGDUN_OK)
        status = digdun_generate(generator, 42, &dungeon, &error);
    if (status == DIGDUN_OK)
        printf("%016" PRIx64 "\n", digdun_hash(dungeon));
    else
        fprintf(stderr, "%s\n", error.message);
    digdun_dungeon_destroy(dungeon);
    digdun_generator_destroy(generator);
    return status;
}
