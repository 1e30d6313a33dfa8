#include "tour.h"

#include <digdun/io.h>
#include <stdlib.h>
#include <string.h>

static int32_t take(void *tour, const void *bytes, size_t size) {
    note_bytes(tour, bytes, size);
    return 0;
}

typedef struct text {
    char *bytes;
    size_t size;
} text;

/* Only measures while there is nowhere to keep it. */
static int32_t keep(void *user, const void *bytes, size_t size) {
    text *kept = user;
    if (kept->bytes)
        memcpy(kept->bytes + kept->size, bytes, size);
    kept->size += size;
    return 0;
}

static digdun_status read_back(visit *tour, digdun_generator *generator) {
    text file = {0};
    DDN_TRY(digdun_write_config(generator, keep, &file, &tour->error));
    file = (text){.bytes = room_for(1, file.size)};
    digdun_status status = digdun_write_config(generator, keep, &file, &tour->error);
    if (status == DIGDUN_OK)
        status = digdun_read_config(generator, file.bytes, file.size, NULL, &tour->error);
    free(file.bytes);
    note(tour, (int64_t)digdun_settings_hash(generator));
    return status;
}

static digdun_status config(visit *tour) {
    return with_generator(tour, read_back);
}

static digdun_status plan(visit *tour) {
    return digdun_write_text(tour->dungeon, DIGDUN_TEXT_COLOR, take, tour, &tour->error);
}

static digdun_status json(visit *tour) {
    return digdun_write_json(tour->dungeon, take, tour, &tour->error);
}

static digdun_status dot(visit *tour) {
    return digdun_write_dot(tour->dungeon, take, tour, &tour->error);
}

static digdun_status ways(visit *tour) {
    const digdun_status status = digdun_write_ways(tour->dungeon, take, tour, &tour->error);
    return status == DIGDUN_ERROR_UNSUPPORTED ? DIGDUN_OK : status;
}

static digdun_status csv(visit *tour) {
    DDN_TRY(digdun_write_stats_header(take, tour, &tour->error));
    return digdun_write_stats(tour->dungeon, take, tour, &tour->error);
}

static digdun_status pictures(visit *tour) {
    for (int32_t view = DIGDUN_VIEW_PLAN; view <= DIGDUN_VIEW_ISO; view++)
        DDN_TRY(digdun_write_png(tour->dungeon, view, take, tour, &tour->error));
    return DIGDUN_OK;
}

static digdun_status maps(visit *tour) {
    for (int32_t format = DIGDUN_PICTURE_PNG; format <= DIGDUN_PICTURE_PDF; format++) {
        const digdun_picture_config map = {.struct_size = sizeof map,
                                           .format = format,
                                           .view = format == DIGDUN_PICTURE_PNG ? DIGDUN_VIEW_PLAYER
                                                                                : DIGDUN_VIEW_MAP};
        DDN_TRY(digdun_write_picture(tour->dungeon, &map, take, tour, &tour->error));
    }
    return digdun_write_vtt(tour->dungeon, 0, take, tour, &tour->error);
}

static digdun_status contact_sheet(visit *tour) {
    digdun_sheet *sheet = NULL;
    DDN_TRY(digdun_sheet_create(DIGDUN_VIEW_PLAN, 1, &sheet, &tour->error));
    digdun_status status = digdun_sheet_add(sheet, 1, tour->dungeon, &tour->error);
    if (status == DIGDUN_OK)
        status = digdun_write_sheet(sheet, take, tour, &tour->error);
    digdun_sheet_destroy(sheet);
    return status;
}

static digdun_status textures(visit *tour) {
    uint8_t pixels[16 * 16 * 4];
    digdun_info info = {.struct_size = sizeof info};
    DDN_TRY(digdun_get_info(tour->dungeon, &info));
    for (int32_t material = 0; material < DIGDUN_MATERIAL_COUNT; material++) {
        DDN_TRY(
            digdun_paint_texture(info.theme, material, 16, pixels, sizeof pixels, &tour->error));
        note_bytes(tour, pixels, sizeof pixels);
    }
    return DIGDUN_OK;
}

static digdun_status gltf(visit *tour) {
    const digdun_glb_config quick = {.struct_size = sizeof quick, .texture_size = 16};
    return digdun_write_glb(tour->dungeon, &quick, take, tour, &tour->error);
}

static digdun_status tiled(visit *tour) {
    DDN_TRY(digdun_write_tileset(take, tour, &tour->error));
    return digdun_write_tiled(tour->dungeon, "tiles.png", take, tour, &tour->error);
}

const leg io_legs[] = {{"config files", config},
                       {"text", plan},
                       {"JSON", json},
                       {"CSV", csv},
                       {"pictures", pictures},
                       {"contact sheets", contact_sheet},
                       {"textures", textures},
                       {"glTF", gltf},
                       {"Tiled", tiled},
                       {"DOT", dot},
                       {"ways", ways},
                       {"maps", maps},
                       {NULL, NULL}};
