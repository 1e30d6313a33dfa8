#include "options.h"

#include "laid_ways.h"
#include "saved.h"

#include <inttypes.h>

/* So that a designer can change the built-in units, or add to them, in the file. */
static digdun_status spell_out_builtin_units(digdun_generator *generator, digdun_error *error) {
    digdun_world_config world = {.struct_size = sizeof world};
    digdun_status status = digdun_get_world(generator, &world);
    if (world.method != DIGDUN_METHOD_PREFAB || digdun_unit_count(generator) > 0) {
        return status;
    }
    for (int32_t i = 0; status == DIGDUN_OK && i < digdun_builtin_unit_count(); i++) {
        digdun_unit unit = {.struct_size = sizeof unit};
        digdun_get_builtin_unit(i, &unit);
        status = digdun_add_unit(generator, &unit, error);
    }
    return status;
}

static bool is_from_a_graph(const digdun_dungeon *dungeon) {
    digdun_info info = {.struct_size = sizeof info};
    return digdun_get_info(dungeon, &info) == DIGDUN_OK && info.method == DIGDUN_METHOD_GRAPH;
}

/* The dungeon may be NULL. */
static exit_status print_config(const digdun_dungeon *dungeon, digdun_generator *generator) {
    output out;
    if (!output_open(&out, NULL)) {
        return EXIT_BAD_INPUT;
    }
    if (dungeon) {
        char heading[80];
        snprintf(heading, sizeof heading, "; The saved dungeon has --seed %" PRIu64 "\n\n",
                 seed_of(dungeon));
        output_text(&out, heading);
    }
    digdun_error error;
    digdun_status status = spell_out_builtin_units(generator, &error);
    if (status == DIGDUN_OK) {
        status = is_from_a_graph(dungeon)
                     ? laid_ways_write_config(&out, generator, dungeon, &error)
                     : digdun_write_config(generator, output_write, &out, &error);
    }
    if (status == DIGDUN_ERROR_MEMORY) {
        say("%s", error.message);
    }
    bool written = status == DIGDUN_OK;
    return output_close(&out, written) && written ? EXIT_DONE : EXIT_BAD_INPUT;
}

exit_status run_options(const arguments *given, digdun_generator *generator) {
    digdun_dungeon *dungeon = NULL;
    exit_status status = given->input ? saved_load(given->input, generator, &dungeon) : EXIT_DONE;
    if (status == EXIT_DONE) {
        status = print_config(dungeon, generator);
    }
    digdun_dungeon_destroy(dungeon);
    return status;
}
