/* What the tests of libdigdun-io share: dungeons from config text, and output kept in memory. */
#ifndef TESTS_IO_CAPTURE_H
#define TESTS_IO_CAPTURE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <digdun/io.h>
#include <io/records.h>
#include <stdlib.h>
#include <string.h>

/* As the preset `bare`. It goes first, before any heading. */
#define BARE "landmarks.hollows=0\nlandmarks.chasms=0\ndressing.enabled=off\n"

/* Has some of everything, and no passage over another, so that all of it can be seen. */
#define FURNISHED                                                                                  \
    "dungeon.overpasses=off\ndig.cells=400\nrooms.ratio_percent=50\ngates.count=3\n"               \
    "dressing.theme=building\ndressing.props_percent=100\n"                                        \
    "[marker.Boss]\ncount=1\nwhere=room\n[marker.trap]\ncount=4\nwhere=room\n"

#define CROWDED "[dungeon]\nwidth=20\ndepth=20\n[dig]\ncells=400\n" TANGLED(0) TANGLED(1)
#define TANGLED(n) "[excavator." #n "]\neast=3\nwest=3\nup=3\ndown=3\n"

/* One thin passage from north-west to south-east, in a bounding box of 100 million columns. */
#define DIAGONAL                                                                                   \
    "[dig]\ncells=24000\n[rooms]\nratio_percent=0\n[branch]\nmax_run=0\n[loops]\ncount=0\n"        \
    "[excavator.0]\nwest=3\nsouth=0\nmax_distance=20000\n"                                         \
    "[excavator.1]\neast=3\nnorth=0\nmax_distance=20000\n"

/* Two rooms that can be joined in one way only, and then stand like this:
 *
 *     ##########
 *     #A..++..G#
 *     #...##...#
 *     #...##..Z#
 *     ##########
 */
#define TWO_ROOMS                                                                                  \
    BARE "[dungeon]\nmethod=prefab\n[prefab]\nrooms=2\n"                                           \
         "[unit.West \"\xC3\xA9\" %s\\]\ngroup=room\nrole=start\nturn=off\n"                       \
         "row=##+##\nrow=#A..+\nrow=#...#\nrow=#...#\nrow=#####\n"                                 \
         "[unit.east]\ngroup=room\nrole=goal\nturn=off\n"                                          \
         "row=#####\nrow=+..G#\nrow=#...#\nrow=#..Z#\nrow=#####\n"

#define SHOPS BARE "[dungeon]\nmethod=regions\n[regions]\nspecial_percent=100\nloop_percent=100\n"

typedef struct capture {
    char *text; /* terminated */
    size_t size;
} capture;

static inline int32_t capture_write(void *user, const void *bytes, size_t size) {
    capture *output = user;
    char *text = realloc(output->text, output->size + size + 1);
    if (!text) {
        return 1;
    }
    memcpy(text + output->size, bytes, size);
    output->size += size;
    text[output->size] = '\0';
    output->text = text;
    return 0;
}

static inline digdun_generator *generator_from(const char *config) {
    digdun_generator *generator = digdun_generator_create(NULL);
    digdun_error error;
    if (digdun_read_config(generator, config, strlen(config), NULL, &error) != DIGDUN_OK) {
        fail_msg("%s", error.message);
    }
    return generator;
}

static inline digdun_dungeon *dungeon_of_preset(const char *preset, const char *config,
                                                uint64_t seed) {
    digdun_generator *generator = digdun_generator_create(NULL);
    assert_true(!preset || digdun_apply_preset(generator, preset, NULL) == DIGDUN_OK);
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    if (digdun_read_config(generator, config, strlen(config), NULL, &error) != DIGDUN_OK ||
        digdun_generate(generator, seed, &dungeon, &error) != DIGDUN_OK) {
        fail_msg("%s", error.message);
    }
    digdun_generator_destroy(generator);
    return dungeon;
}

static inline digdun_dungeon *dungeon_from(const char *config, uint64_t seed) {
    return dungeon_of_preset(NULL, config, seed);
}

static inline void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("'%s' is not in: %s", part, text);
    }
}

#endif
