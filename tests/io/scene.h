/* A glb file, read back. */
#ifndef TESTS_IO_SCENE_H
#define TESTS_IO_SCENE_H

#include "document.h"

/* One passage, 21 km long. */
#define STRAIGHT                                                                                   \
    "dig.cells=4300\nrooms.ratio_percent=0\nbranch.max_run=0\nloops.count=0\n"                     \
    "[excavator.0]\nnorth=0\nsouth=0\nshare=100\nmax_distance=20000\n"

typedef struct scene {
    digdun_dungeon *dungeon;
    capture file;
    json_t *json;
    const uint8_t *binary;
} scene;

static inline uint32_t word_at(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline scene scene_of(digdun_dungeon *owned, const digdun_glb_config *options) {
    scene made = {.dungeon = owned};
    assert_int_equal(digdun_write_glb(made.dungeon, options, capture_write, &made.file, NULL),
                     DIGDUN_OK);
    const uint8_t *bytes = (const uint8_t *)made.file.text;
    uint32_t json_size = word_at(bytes + 12);
    assert_int_equal(word_at(bytes + 8), made.file.size);
    made.json = json_loadb(made.file.text + 20, json_size, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(made.json);
    made.binary = bytes + 28 + json_size;
    return made;
}

static inline scene scene_from(const char *config, uint64_t seed,
                               const digdun_glb_config *options) {
    return scene_of(dungeon_from(config, seed), options);
}

static inline void free_scene(scene *made) {
    json_decref(made->json);
    free(made->file.text);
    digdun_dungeon_destroy(made->dungeon);
}

static inline const char *text(const json_t *object, const char *key) {
    assert_true(json_is_string(json_object_get(object, key)));
    return json_string_value(json_object_get(object, key));
}

/* 0 if the list is absent, as for a translation. */
static inline double number_in(const json_t *object, const char *key, size_t index) {
    return json_number_value(json_array_get(json_object_get(object, key), index));
}

/* The item of a top-level list that `key` of `object` refers to. */
static inline json_t *follow(const scene *made, const json_t *object, const char *key,
                             const char *list) {
    return json_array_get(json_object_get(made->json, list), (size_t)number_of(object, key));
}

/* NULL if there is none. */
static inline json_t *node_of(const scene *made, const char *kind, int32_t index) {
    const json_t *nodes = json_object_get(made->json, "nodes");
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        const json_t *extras = json_object_get(json_array_get(nodes, i), "extras");
        if (json_object_get(extras, "kind") && number_of(extras, "index") == index &&
            strcmp(text(extras, "kind"), kind) == 0) {
            return json_array_get(nodes, i);
        }
    }
    return NULL;
}

#endif
