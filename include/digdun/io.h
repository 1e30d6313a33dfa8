/** @file
 * libdigdun-io: config files, text plans, pictures, maps, JSON, CSV, DOT, glTF and Tiled. A
 * library of its own, which digdun.h does not include. The manual's pages of formats and exports
 * describe what is written.
 *
 * Working memory comes from `malloc`. Every function that returns a status can fail with
 * ::DIGDUN_ERROR_ARGUMENT or ::DIGDUN_ERROR_MEMORY, and every writer with ::DIGDUN_ERROR_IO if its
 * callback refuses, by which time it may have written a part. Many threads may write one dungeon.
 * Pictures set their text with Pango, which ends the process if it cannot get the little memory
 * that it needs.
 */
#ifndef DIGDUN_IO_H
#define DIGDUN_IO_H

#include "base.h"
#include "report.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DIGDUN_MAX_SHEET_SEEDS 400 /**< The most seeds on one contact sheet. */

/** Takes the next piece of output.
 *
 * @param user As given to the writer.
 * @param bytes Not terminated, and valid only during the call.
 * @param size Never 0.
 * @return 0 if all of it was taken. After anything else it is not called again.
 */
typedef int32_t (*digdun_write_fn)(void *user, const void *bytes, size_t size);

/** Sets the options and adds the units and marker rules of a config file: all of them, or on
 * failure none. A unit or rule replaces any that has its name.
 *
 * @param generator Keeps the settings that the text does not name.
 * @param text INI in UTF-8; need not be terminated.
 * @param size Bytes in `text`.
 * @param name What to call the text in messages, or NULL.
 * @param[out] error Optional. Its message begins with the name and the line.
 * @return ::DIGDUN_ERROR_OPTION for a bad key, value or drawing, or else ::DIGDUN_ERROR_FORMAT.
 */
DIGDUN_API digdun_status digdun_read_config(digdun_generator *generator, const char *text,
                                            size_t size, const char *name, digdun_error *error);

/** As digdun_read_config(), from a file. Fails with ::DIGDUN_ERROR_IO if it cannot be read. */
DIGDUN_API digdun_status digdun_read_config_file(digdun_generator *generator, const char *path,
                                                 digdun_error *error);

/** Writes every option with its value, range and meaning, and every added unit and marker rule,
 * as a config file that reads back to the same settings.
 */
DIGDUN_API digdun_status digdun_write_config(const digdun_generator *generator,
                                             digdun_write_fn write, void *user,
                                             digdun_error *error);

/** Writes the graph that a dungeon's rooms make, as the `[graph]` and `[node.NAME]` sections of a
 * config file, from which the graph method lays the same graph again. Rooms and keys that lack a
 * name of their own are given one. Fails with ::DIGDUN_ERROR_UNSUPPORTED, having written nothing,
 * for what `graph.ways` cannot say, such as a passage that forks.
 */
DIGDUN_API digdun_status digdun_write_ways(const digdun_dungeon *dungeon, digdun_write_fn write,
                                           void *user, digdun_error *error);

/** Bits of the `flags` of digdun_write_text(). */
enum digdun_text_flag {
    DIGDUN_TEXT_COLOR = 1 /**< Colours the plan with ANSI escape sequences. */
};

/** Writes a plan in ASCII with a legend, one for each storey where passages overlap. The legend
 * names marker rules in their own UTF-8. Fails with ::DIGDUN_ERROR_UNSUPPORTED, having written
 * nothing, if the plans would cover more than 50 million characters.
 */
DIGDUN_API digdun_status digdun_write_text(const digdun_dungeon *dungeon, uint32_t flags,
                                           digdun_write_fn write, void *user, digdun_error *error);

/** Writes the whole dungeon as one line of JSON, a record at a time. */
DIGDUN_API digdun_status digdun_write_json(const digdun_dungeon *dungeon, digdun_write_fn write,
                                           void *user, digdun_error *error);

/** Writes the rooms, the passages between them, and their barriers, gates and keys, as a graph in
 * the DOT language of Graphviz.
 */
DIGDUN_API digdun_status digdun_write_dot(const digdun_dungeon *dungeon, digdun_write_fn write,
                                          void *user, digdun_error *error);

/** How many stats have a name: the CSV's columns after `seed`. */
DIGDUN_API int32_t digdun_stat_count(void);

/** The static name of stat number `index`, such as "route_length", or NULL if there is none. */
DIGDUN_API const char *digdun_stat_name(int32_t index);

/** Stat number `index` of what digdun_get_stats() filled, or ::DIGDUN_NONE if there is none. */
DIGDUN_API int32_t digdun_stat_value(const digdun_stats *stats, int32_t index);

/** Writes the CSV's line of column names. */
DIGDUN_API digdun_status digdun_write_stats_header(digdun_write_fn write, void *user,
                                                   digdun_error *error);

/** Writes a dungeon's seed and stats as one line of CSV. */
DIGDUN_API digdun_status digdun_write_stats(const digdun_dungeon *dungeon, digdun_write_fn write,
                                            void *user, digdun_error *error);

/** What a picture shows. */
enum digdun_view {
    DIGDUN_VIEW_PLAN = 0,  /**< From above, with north at the top. */
    DIGDUN_VIEW_SIDE = 1,  /**< From the south. */
    DIGDUN_VIEW_ISO = 2,   /**< From above the south-east, with the ceilings cut away. */
    DIGDUN_VIEW_MAP = 3,   /**< A game master's map in black on white, with a key to its rooms. */
    DIGDUN_VIEW_PLAYER = 4 /**< That map without numbers, markers, keys and what is secret. */
};

/** The kind of file that a picture is. */
enum digdun_picture_format {
    DIGDUN_PICTURE_PNG = 0, /**< At most 2,800 pixels each way. */
    DIGDUN_PICTURE_SVG = 1, /**< The same picture, as shapes and text. */
    DIGDUN_PICTURE_PDF = 2  /**< A page for each storey, and then the key. */
};

/** The size of a PDF's pages. */
enum digdun_paper {
    DIGDUN_PAPER_A4 = 0,    /**< 210 x 297 mm. */
    DIGDUN_PAPER_LETTER = 1 /**< 8.5 x 11 inches. */
};

/** What to draw. NULL stands for all zero: a PNG of the whole plan. */
typedef struct digdun_picture_config {
    uint32_t struct_size; /**< `sizeof(digdun_picture_config)` */
    int32_t format;       /**< One of ::digdun_picture_format. */
    int32_t view;         /**< One of ::digdun_view. */
    int32_t one_storey;   /**< Switch. On draws only `storey`. */
    int32_t storey;       /**< From 0, the lowest. */
    int32_t paper;        /**< One of ::digdun_paper. */
} digdun_picture_config;

/** Writes a picture with a caption and a legend. Fails with ::DIGDUN_ERROR_UNSUPPORTED, having
 * written nothing, if `config` sets a field that this version lacks.
 */
DIGDUN_API digdun_status digdun_write_picture(const digdun_dungeon *dungeon,
                                              const digdun_picture_config *config,
                                              digdun_write_fn write, void *user,
                                              digdun_error *error);

/** As digdun_write_picture(), for a PNG of one ::digdun_view of the whole dungeon. */
DIGDUN_API digdun_status digdun_write_png(const digdun_dungeon *dungeon, int32_t view,
                                          digdun_write_fn write, void *user, digdun_error *error);

/** How many storeys a dungeon is cut into for plans and maps; 0 for NULL or if memory ran out. */
DIGDUN_API int32_t digdun_storey_count(const digdun_dungeon *dungeon);

/** Writes one storey as a Universal VTT file: a picture with its walls, doors and lights. `storey`
 * counts from 0, and may be ::DIGDUN_NONE if there is only one. Fails with
 * ::DIGDUN_ERROR_UNSUPPORTED, having written nothing, beyond 409 squares either way.
 */
DIGDUN_API digdun_status digdun_write_vtt(const digdun_dungeon *dungeon, int32_t storey,
                                          digdun_write_fn write, void *user, digdun_error *error);

/** A contact sheet: small, labelled pictures of many seeds. Belongs to one thread at a time. */
typedef struct digdun_sheet digdun_sheet;

/** Makes an empty contact sheet.
 *
 * @param view One of ::digdun_view.
 * @param capacity How many seeds it is for, 1 to ::DIGDUN_MAX_SHEET_SEEDS. Fewer are drawn larger.
 * @param[out] sheet To be freed with digdun_sheet_destroy(); NULL on failure.
 * @param[out] error Optional.
 * @return ::DIGDUN_OK, ::DIGDUN_ERROR_ARGUMENT or ::DIGDUN_ERROR_MEMORY.
 */
DIGDUN_API digdun_status digdun_sheet_create(int32_t view, int32_t capacity, digdun_sheet **sheet,
                                             digdun_error *error);

/** Draws a dungeon in the next place, labelled with `seed`, and does not keep it. A NULL dungeon
 * marks a seed that failed.
 */
DIGDUN_API digdun_status digdun_sheet_add(digdun_sheet *sheet, uint64_t seed,
                                          const digdun_dungeon *dungeon, digdun_error *error);

/** Writes a PNG of the seeds added so far, of which there must be at least one. */
DIGDUN_API digdun_status digdun_write_sheet(const digdun_sheet *sheet, digdun_write_fn write,
                                            void *user, digdun_error *error);

/** Frees a contact sheet. Accepts NULL. */
DIGDUN_API void digdun_sheet_destroy(digdun_sheet *sheet);

/** Paints a square texture that tiles, for the UVs of the visible mesh.
 *
 * @param theme One of ::digdun_theme.
 * @param material One of ::digdun_material.
 * @param size Pixels along each side: a power of two from 16 to 2048.
 * @param[out] pixels Gets red, green, blue and alpha bytes in sRGB, row by row from the top.
 * @param capacity Bytes in `pixels`: at least 4 x `size` x `size`, or nothing is painted.
 * @param[out] error Optional.
 * @return ::DIGDUN_OK or ::DIGDUN_ERROR_ARGUMENT.
 */
DIGDUN_API digdun_status digdun_paint_texture(int32_t theme, int32_t material, int32_t size,
                                              uint8_t *pixels, size_t capacity,
                                              digdun_error *error);

/** What goes into a glb file. NULL stands for all zero. */
typedef struct digdun_glb_config {
    uint32_t struct_size; /**< `sizeof(digdun_glb_config)` */
    int32_t no_collision; /**< Switch. On leaves out the collision mesh. */
    int32_t no_textures;  /**< Switch. On leaves materials white, with their names and UVs. */
    /** Pixels along each side of every texture: a power of two from 16 to 2048. 0 means 512 for
     * floors, walls and house fronts, and 256 for the rest.
     */
    int32_t texture_size;
    int32_t chunk_columns; /**< As in ::digdun_mesh_config. */
    int32_t chunk_steps;   /**< As in ::digdun_mesh_config. */
    int32_t no_lights;     /**< Switch. On leaves the lights' nodes empty. */
    int32_t no_glow;       /**< Switch. On, only lava gives light of its own. */
} digdun_glb_config;

/** Writes a binary glTF 2.0 scene: both meshes, textures, lights, and a node for each start, goal,
 * gate, lift and marker. Fails with ::DIGDUN_ERROR_UNSUPPORTED, having written nothing, if it would
 * pass the format's limit of 4 GB, or if `config` sets a field that this version lacks.
 */
DIGDUN_API digdun_status digdun_write_glb(const digdun_dungeon *dungeon,
                                          const digdun_glb_config *config, digdun_write_fn write,
                                          void *user, digdun_error *error);

/** Writes a Tiled map in JSON. `tileset_path` is where the map will find the image that
 * digdun_write_tileset() writes: UTF-8, and relative to the map.
 */
DIGDUN_API digdun_status digdun_write_tiled(const digdun_dungeon *dungeon, const char *tileset_path,
                                            digdun_write_fn write, void *user, digdun_error *error);

/** Writes the PNG of the tiles, which is the same for every map. */
DIGDUN_API digdun_status digdun_write_tileset(digdun_write_fn write, void *user,
                                              digdun_error *error);

#ifdef __cplusplus
}
#endif

#endif
