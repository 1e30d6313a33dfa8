/** @file
 * Config structs that apply to every method.
 *
 * Get a section, change it and set it:
 * @code
 * digdun_bounds_config bounds = {.struct_size = sizeof bounds};
 * digdun_get_bounds(generator, &bounds);
 * bounds.width = 78;
 * digdun_set_bounds(generator, &bounds, &error);
 * @endcode
 *
 * Every getter and setter fails with ::DIGDUN_ERROR_ARGUMENT for NULL or a bad `struct_size`. A
 * setter fails with ::DIGDUN_ERROR_OPTION for a value out of range, and with
 * ::DIGDUN_ERROR_UNSUPPORTED if the struct is from a later version and uses a field that this one
 * lacks. The manual's page of options has each field's range and default.
 */
#ifndef DIGDUN_CONFIG_H
#define DIGDUN_CONFIG_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DIGDUN_MAX_KEEP_OUTS 256 /**< The most keep-out areas a generator holds. */

/** Ways to lay out a dungeon. */
enum digdun_method {
    DIGDUN_METHOD_EXCAVATOR = 0, /**< Excavators dig from a hub. */
    DIGDUN_METHOD_MAZE = 1,      /**< A maze. */
    DIGDUN_METHOD_PREFAB = 2,    /**< Designers' units joined at doors. */
    DIGDUN_METHOD_REGIONS = 3,   /**< Rooms grown on a lattice. */
    DIGDUN_METHOD_DRAWN = 4,     /**< A map of the game's own, from digdun_import(). */
    DIGDUN_METHOD_CHAMBERS = 5,  /**< Rooms grown wall to wall. */
    DIGDUN_METHOD_GRAPH = 6      /**< Rooms that are joined as a graph says. */
};

/** How a link is crossed. */
enum digdun_via {
    DIGDUN_VIA_NONE = 0,    /**< There is no link. */
    DIGDUN_VIA_FLAT = 1,    /**< Both floors are level. */
    DIGDUN_VIA_RAMP = 2,    /**< A slope. */
    DIGDUN_VIA_STAIRS = 3,  /**< A slope. */
    DIGDUN_VIA_LADDER = 4,  /**< A lift, standing in the lower cell. */
    DIGDUN_VIA_ROPE = 5,    /**< A lift. */
    DIGDUN_VIA_ELEVATOR = 6 /**< A lift. */
};

/** The `dungeon.*` options, apart from the bounds. */
typedef struct digdun_world_config {
    uint32_t struct_size; /**< `sizeof(digdun_world_config)` */
    int32_t method;       /**< One of ::digdun_method. */
    int32_t cell_mm;      /**< Width of a column in millimetres. Never changes the layout. */
    int32_t step_mm;      /**< Height of a step in millimetres. Never changes the layout. */
    int32_t headroom;     /**< Height of a passage in steps. */
    int32_t overpasses;   /**< Switch. Off keeps one cell per column. */
    int32_t attempts;     /**< Layouts to try before giving up; 0 is automatic. */
} digdun_world_config;

/** The options `dungeon.width`, `dungeon.depth` and `dungeon.height`. A size of n allows the
 * values from -(n/2) to n-1-(n/2); 0 is unlimited.
 */
typedef struct digdun_bounds_config {
    uint32_t struct_size; /**< `sizeof(digdun_bounds_config)` */
    int32_t width;        /**< Columns along X that may hold air. */
    int32_t depth;        /**< Columns along Z that may hold air. */
    int32_t height;       /**< Steps at which floors may lie; 1 is flat. */
} digdun_bounds_config;

/** The `leveling.*` options: how rises are made passable. */
typedef struct digdun_leveling_config {
    uint32_t struct_size;   /**< `sizeof(digdun_leveling_config)` */
    int32_t max_slope_rise; /**< Steps that a slope may climb; at most `headroom` - 2. */
    int32_t slope;          /**< ::DIGDUN_VIA_RAMP or ::DIGDUN_VIA_STAIRS. */
    int32_t lift;           /**< ::DIGDUN_VIA_LADDER, ::DIGDUN_VIA_ROPE or ::DIGDUN_VIA_ELEVATOR. */
    int32_t terrace;        /**< Switch. On turns lifts into slopes where corridors allow. */
    int32_t straight;       /**< Switch. On keeps slopes to straight flights, and doorways flat. */
} digdun_leveling_config;

/** Reads the world settings. */
DIGDUN_API digdun_status digdun_get_world(const digdun_generator *generator,
                                          digdun_world_config *config);
/** Changes the world settings. */
DIGDUN_API digdun_status digdun_set_world(digdun_generator *generator,
                                          const digdun_world_config *config, digdun_error *error);

/** Reads the bounds. */
DIGDUN_API digdun_status digdun_get_bounds(const digdun_generator *generator,
                                           digdun_bounds_config *config);
/** Changes the bounds. */
DIGDUN_API digdun_status digdun_set_bounds(digdun_generator *generator,
                                           const digdun_bounds_config *config, digdun_error *error);

/** Reads the leveling settings. */
DIGDUN_API digdun_status digdun_get_leveling(const digdun_generator *generator,
                                             digdun_leveling_config *config);
/** Changes the leveling settings. */
DIGDUN_API digdun_status digdun_set_leveling(digdun_generator *generator,
                                             const digdun_leveling_config *config,
                                             digdun_error *error);

/** Adds an area to `dungeon.keep_out`: columns left solid at every height. Setting that option to
 * "none" removes them all. Fails with ::DIGDUN_ERROR_OPTION or ::DIGDUN_ERROR_MEMORY.
 */
DIGDUN_API digdun_status digdun_add_keep_out(digdun_generator *generator, const digdun_rect *area,
                                             digdun_error *error);

#ifdef __cplusplus
}
#endif

#endif
