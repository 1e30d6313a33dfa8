#include "subjects.h"

#include <digdun/io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FITTED                                                                                     \
    "[dungeon]\nkeep_out = 6,6,2,2\n[gates]\ncount = 2\n"                                          \
    "[doors]\npercent = 80\nsecret_percent = 30\n[pools]\ncount = 3\nkinds = water, deep, lava\n"  \
    "[marker.trap]\nper_100 = 5\nmin_spacing = 4\nfrom_percent = 20\n"                             \
    "[marker.boss]\ncount = 1\nwhere = chokepoint\n"

#define FURNISHED "[dungeon]\nattempts = 100\n" FITTED

#define SHAPED                                                                                     \
    "[rooms]\nshapes = box, round, cave\ndrawn_percent = 30\n"                                     \
    "[carve]\ntrim_percent = 50\nwidth = 2\nerode_percent = 20\n"                                  \
    "[unit.vault]\ngroup = room\nmin_uses = 1\nrow = ##+##\nrow = #.~.#\nrow = #.sA#\nrow = "      \
    "#####\n"                                                                                      \
    "[unit.throne]\ngroup = room\nrole = goal\nrow = #####\nrow = #...#\nrow = #####\n"

const char *const subjects[] = {
    "[dig]\ncells = 120\n[loops]\nmin_count = 1\n" FURNISHED,
    "[dungeon]\nmethod = maze\n[maze]\nwidth = 15\ndepth = 15\nbraid_percent = 10\n"
    "[dressing]\ntheme = street\n" FURNISHED,
    "[dungeon]\nmethod = prefab\n[prefab]\nrooms = 8\n[dressing]\ntheme = building\n"
    "[unit.crooked]\ngroup = room\nmirror = on\ndress = on\n"
    "row = ##+####\nrow = #A...1+\nrow = #..####\nrow = +.B#___\nrow = ####___\n"
    "[unit.straight]\ngroup = passage\nrow = #+#\nrow = #.#\nrow = #+#\n"
    "[unit.bend]\ngroup = passage\nrow = #+#\nrow = #.+\nrow = ###\n" FURNISHED,
    "[dungeon]\nmethod = regions\n[regions]\ncount = 8\ngoal = farthest\n"
    "[dressing]\ntheme = building\nprops_percent = 100\n" FURNISHED,
    "[dig]\ncells = 260\nextra_rock = 1\n[route]\nstart_at = -12,3\n" SHAPED FURNISHED,
    "[dungeon]\nmethod = chambers\n[chambers]\nrooms = 9\n" SHAPED FURNISHED,
    /* Each attempt of this method allocates afresh, and each allocation is made to fail. */
    "[dungeon]\nmethod = graph\nattempts = 2\n[graph]\nrooms = 12\npatterns = no_retreat, "
    "secret\n" FITTED,
    "[dungeon]\nmethod = graph\nattempts = 2\n[graph]\nways = a - *1..2 - b [k] c\n b + d > a\n c "
    ">> a\n"
    "[node.d]\nkey = k\n[marker.bones]\ncount = 2\nrooms = b, d\n",
    NULL};

void require(digdun_status status, const char *what, const digdun_error *error) {
    if (status != DIGDUN_OK) {
        fprintf(stderr, "%s: %s\n", what, error->message);
        exit(EXIT_FAILURE);
    }
}

digdun_generator *generator_of_config(const char *config, const digdun_allocator *allocator) {
    digdun_generator *generator = digdun_generator_create(allocator);
    digdun_error error;
    require(digdun_read_config(generator, config, strlen(config), NULL, &error), config, &error);
    return generator;
}

digdun_dungeon *dungeon_of_config(const char *config, const digdun_allocator *allocator) {
    digdun_generator *generator = generator_of_config(config, allocator);
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    require(digdun_generate(generator, 1, &dungeon, &error), config, &error);
    digdun_generator_destroy(generator);
    return dungeon;
}

uint64_t digest_of_leg(const leg *part, const digdun_dungeon *dungeon) {
    visit tour = {.dungeon = dungeon};
    require(part->run(&tour), part->name, &tour.error);
    return tour.digest;
}
