/* Usage: named_map NAME
 * Writes the save of a small dungeon in which a room and a gate have that name. */
#include <digdun/digdun.h>
#include <stdio.h>

int main(int count, char **words) {
    static const char rows[] = "...##...\n"
                               ".S....G.\n"
                               "...##...\n";
    const char *name = words[count - 1];
    const digdun_change changes[] = {
        {DIGDUN_NAME_ROOM, {0, 0, 0}, .name = name},
        {DIGDUN_SET_GATE, {3, 1, 0}, DIGDUN_EAST, DIGDUN_GATE_KEY, {0, 0, 0}, .name = name}};
    const digdun_map map = {.struct_size = sizeof map,
                            .rows = rows,
                            .rows_size = sizeof rows - 1,
                            .changes = changes,
                            .change_count = sizeof changes / sizeof *changes,
                            .change_size = sizeof *changes};
    digdun_generator *generator = digdun_generator_create(NULL);
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    if (digdun_import(generator, &map, 1, &dungeon, &error) != DIGDUN_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    char save[1 << 14];
    const uint32_t size = digdun_save_dungeon(dungeon, save, sizeof save);
    digdun_dungeon_destroy(dungeon);
    digdun_generator_destroy(generator);
    return size > sizeof save || fwrite(save, 1, size, stdout) != size;
}
