/* A Tiled map while it is being written. */
#ifndef DDIO_TILED_MAP_H
#define DDIO_TILED_MAP_H

#include "../storeys.h"
#include "tileset.h"

typedef struct ddio_map {
    ddio_stream stream;
    const digdun_dungeon *dungeon;
    digdun_info info;
    digdun_rect frame; /* the columns that every layer covers */
    ddio_storeys storeys;
    bool *special_rooms;
    uint8_t *gids; /* by storey, row and column; zeroed at first */
    int32_t object_count;
    int32_t key_objects[DIGDUN_MAX_GATES]; /* the ids of the keys so far, by their index */
} ddio_map;

/* Opens a layer's object, and leaves it open after the members that every layer has. */
void ddio_begin_layer(ddio_map *map, int32_t index, const char *type, json_t *name);

void ddio_put_tile_layers(ddio_map *map);
void ddio_put_object_layer(ddio_map *map);

#endif
