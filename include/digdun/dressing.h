/** @file
 * What the dressing stage places: its config struct, used as config.h describes, and the game's
 * own placement rules. The results are the markers of markers.h.
 */
#ifndef DIGDUN_DRESSING_H
#define DIGDUN_DRESSING_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DIGDUN_MAX_MARKER_RULES 256 /**< The most rules a generator holds. */

/** Decides props and the colour of light. */
enum digdun_theme {
    DIGDUN_THEME_CAVE = 0,     /**< Rock. */
    DIGDUN_THEME_BUILDING = 1, /**< Masonry. */
    DIGDUN_THEME_STREET = 2    /**< Roads and squares: nothing hangs from a ceiling. */
};

/** The `dressing.*` options. Counts are wanted, and rates are for each 100 cells. */
typedef struct digdun_dressing_config {
    uint32_t struct_size;     /**< `sizeof(digdun_dressing_config)` */
    int32_t enabled;          /**< Switch. Off leaves only the letters of prefab units. */
    int32_t theme;            /**< One of ::digdun_theme. */
    int32_t props_percent;    /**< Share of the rooms with space that get pillars or a fountain. */
    int32_t lights_per_100;   /**< Rate. */
    int32_t monsters_per_100; /**< Rate. */
    int32_t safe_distance;    /**< No monster is within this many cells of a start, on foot. */
    int32_t items_per_100;    /**< Rate. */
    int32_t treasures;        /**< Count. */
    int32_t quest;            /**< Switch. On marks the hub, or a cell that every route passes. */
} digdun_dressing_config;

/** Bits for the kinds of cell that a rule may use. */
enum digdun_where {
    DIGDUN_WHERE_DEAD_END = 1,     /**< A cell with one link. */
    DIGDUN_WHERE_CORNER = 2,       /**< A cell with two links at a right angle, in a room too. */
    DIGDUN_WHERE_JUNCTION = 4,     /**< A corridor cell with three or four links. */
    DIGDUN_WHERE_CORRIDOR = 8,     /**< Any corridor cell. */
    DIGDUN_WHERE_ROOM = 16,        /**< Any room cell. */
    DIGDUN_WHERE_HUB = 32,         /**< Any cell of the hub. */
    DIGDUN_WHERE_SPECIAL = 64,     /**< Any cell of a special region's room. */
    DIGDUN_WHERE_CHOKEPOINT = 128, /**< A cell that every way between the route's ends passes. */
    DIGDUN_WHERE_ROUTE = 256,      /**< A cell of the route, from the first start to its goal. */
    DIGDUN_WHERE_SIDE_ROOM = 512   /**< Any cell of a room that the route does not enter. */
};

/** A game's own rule, which places floor markers of kind custom, tagged with its name. Begin with
 * digdun_init_marker_rule().
 *
 * digdun_set_option() and digdun_get_option() reach its fields as `marker.NAME.count` and so on,
 * with `where` as words such as "dead_end, room", or "any". Setting one adds the rule if it is new.
 */
typedef struct digdun_marker_rule {
    uint32_t struct_size; /**< `sizeof(digdun_marker_rule)` */
    int32_t count;        /**< Markers wanted. Give this or `per_100`. */
    int32_t per_100;      /**< Markers wanted for each 100 cells. */
    int32_t where;        /**< Bits of ::digdun_where, any of which will do; 0 is any cell. */
    int32_t min_spacing;  /**< Its markers are at least this many cells apart on foot. */
    /** A cell's place on the way from start to goal is where its branch first leaves the route. */
    int32_t from_percent;
    int32_t to_percent;  /**< Included; from 1. */
    int32_t padding;     /**< Has no meaning, and never will. */
    const char *name;    /**< As the name of a ::digdun_unit. */
    int32_t required;    /**< Switch. On, a layout without space for them all fails its attempt. */
    int32_t end_padding; /**< Has no meaning, and never will. */
    /** Names of rooms, with commas between, to which it keeps. NULL or empty is anywhere. */
    const char *rooms;
} digdun_marker_rule;

/** Reads the dressing settings. */
DIGDUN_API digdun_status digdun_get_dressing(const digdun_generator *generator,
                                             digdun_dressing_config *config);
/** Changes the dressing settings. */
DIGDUN_API digdun_status digdun_set_dressing(digdun_generator *generator,
                                             const digdun_dressing_config *config,
                                             digdun_error *error);

/** Gives a rule, whose `struct_size` is set, the defaults: no markers, anywhere. */
DIGDUN_API digdun_status digdun_init_marker_rule(digdun_marker_rule *rule);

/** Copies a rule into the generator, in place of any with the same name. Rules run in order of
 * name. Fails with ::DIGDUN_ERROR_OPTION or ::DIGDUN_ERROR_MEMORY.
 */
DIGDUN_API digdun_status digdun_add_marker_rule(digdun_generator *generator,
                                                const digdun_marker_rule *rule,
                                                digdun_error *error);

/** Removes every rule that was added. */
DIGDUN_API void digdun_remove_marker_rules(digdun_generator *generator);

/** How many rules have been added. */
DIGDUN_API int32_t digdun_marker_rule_count(const digdun_generator *generator);

/** Describes rule number `index`, in order of name. Its texts last until the rules next change. */
DIGDUN_API digdun_status digdun_get_marker_rule(const digdun_generator *generator, int32_t index,
                                                digdun_marker_rule *rule);

#ifdef __cplusplus
}
#endif

#endif
