/* probe generate SAVES <CASES    prints each case's hash, and saves them all to one file
 * probe open SAVES               loads each, saves it again and generates it again
 * probe measure <CASES           prints the results of queries, and figures of the meshes */
#include "probe.h"

void give_up(const char *reason) {
    fprintf(stderr, "probe: %s\n", reason);
    exit(1);
}

void *allocate(size_t count, size_t size) {
    void *block = calloc(count + 1, size);
    if (!block)
        give_up("out of memory");
    return block;
}

static uint8_t *save(const digdun_dungeon *dungeon, uint32_t *size) {
    *size = digdun_save_dungeon(dungeon, NULL, 0);
    uint8_t *bytes = allocate(*size, 1);
    digdun_save_dungeon(dungeon, bytes, *size);
    return bytes;
}

static void generate_all(FILE *saves) {
    for (probe_case next; next_case(&next); digdun_dungeon_destroy(next.dungeon)) {
        MUST(digdun_verify(next.dungeon, &error));
        printf("%s %" PRIu64 " %016" PRIx64 "\n", next.name, next.seed, digdun_hash(next.dungeon));
        uint32_t size;
        uint8_t *bytes = save(next.dungeon, &size);
        fwrite(bytes, 1, size, saves);
        free(bytes);
    }
}

static void print_generated_again(const digdun_dungeon *dungeon) {
    digdun_info info = {.struct_size = sizeof info};
    digdun_generator *generator = digdun_generator_create(NULL);
    digdun_dungeon *again = NULL;
    MUST(digdun_get_info(dungeon, &info));
    MUST(digdun_copy_dungeon_settings(generator, dungeon, &error));
    printf("settings %016" PRIx64, digdun_settings_hash(generator));
    /* An old save may have a requirement that its method ignored, and now refuses. */
    digdun_error refusal;
    if (digdun_generate(generator, info.seed, &again, &refusal) == DIGDUN_OK)
        printf(" give %016" PRIx64 "\n", digdun_hash(again));
    else
        printf(" fail for %s\n", refusal.subject);
    digdun_dungeon_destroy(again);
    digdun_generator_destroy(generator);
}

static void open_one(const uint8_t *bytes, uint32_t size) {
    digdun_dungeon *dungeon;
    MUST(digdun_load_dungeon(bytes, size, NULL, &dungeon, &error));
    uint32_t size_again;
    uint8_t *again = save(dungeon, &size_again);
    if (size_again != size || memcmp(again, bytes, size) != 0)
        give_up("a loaded dungeon saves as other bytes");
    free(again);
    printf("opened %016" PRIx64 " ", digdun_hash(dungeon));
    print_generated_again(dungeon);
    digdun_dungeon_destroy(dungeon);
}

static void open_all(FILE *saves) {
    uint8_t header[DIGDUN_SAVE_HEADER_SIZE];
    while (fread(header, sizeof header, 1, saves) == 1) {
        const uint32_t size = digdun_saved_size(header, sizeof header);
        if (size <= sizeof header)
            give_up("this is not a save");
        /* At an odd address, since a save needs no alignment. */
        uint8_t *block = allocate((size_t)size + 1, 1);
        memcpy(block + 1, header, sizeof header);
        if (fread(block + 1 + sizeof header, size - sizeof header, 1, saves) != 1)
            give_up("a save is cut short");
        open_one(block + 1, size);
        free(block);
    }
}

static void measure_all(void) {
    for (probe_case next; next_case(&next); digdun_dungeon_destroy(next.dungeon)) {
        printf("%s\n", next.name);
        print_queries(next.dungeon);
        print_meshes(next.dungeon);
    }
}

static void with_file(const char *path, const char *mode, void (*action)(FILE *)) {
    FILE *file = fopen(path, mode);
    if (!file)
        give_up("cannot open the file of saves");
    action(file);
    if (ferror(file) || fclose(file) != 0)
        give_up("cannot read or write the file of saves");
}

int main(int argc, char **argv) {
    if (argc == 3 && strcmp(argv[1], "generate") == 0)
        with_file(argv[2], "wb", generate_all);
    else if (argc == 3 && strcmp(argv[1], "open") == 0)
        with_file(argv[2], "rb", open_all);
    else if (argc == 2 && strcmp(argv[1], "measure") == 0)
        measure_all();
    else
        give_up("use generate SAVES, open SAVES or measure");
    return 0;
}
