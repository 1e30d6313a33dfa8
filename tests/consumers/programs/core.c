/* Prints the hash of the default dungeon for seed 42. On failure, exits with the status. */
#include <digdun/digdun.h>
#include <inttypes.h>
#include <stdio.h>

int main(void) {
    digdun_error error;
    digdun_dungeon *dungeon = NULL;
    digdun_generator *generator = digdun_generator_create(NULL);
    const digdun_status status = digdun_generate(generator, 42, &dungeon, &error);
    if (status == DIGDUN_OK)
        printf("%016" PRIx64 "\n", digdun_hash(dungeon));
    else
        fprintf(stderr, "%s\n", error.message);
    digdun_dungeon_destroy(dungeon);
    digdun_generator_destroy(generator);
    return status;
}
