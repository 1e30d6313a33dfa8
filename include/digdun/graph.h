/** @file
 * The graph method: the designer says which rooms there are and how they join. Its config struct
 * is used as config.h describes. It also uses ::digdun_room_config.
 *
 * The ways are the text of the option `graph.ways`, or are added one by one. With none, the library
 * writes a mission, by ::digdun_graph_config, `gates.count` and `loops.count`.
 *
 * Give the start's and the goal's nodes their `role`. Otherwise they are the two ends of the first
 * way, which depends on the order of the calls.
 */
#ifndef DIGDUN_GRAPH_H
#define DIGDUN_GRAPH_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DIGDUN_MAX_GRAPH_ROOMS 256 /**< The most rooms in a graph, and the most nodes. */
#define DIGDUN_MAX_GRAPH_WAYS 768  /**< The most pairs of rooms that a graph joins. */

/** Bits for what a mission may be made of. */
enum digdun_pattern {
    DIGDUN_PATTERN_ALTERNATIVES = 1, /**< Two ways to the same place. */
    DIGDUN_PATTERN_LOCK_AND_KEY = 2, /**< A key on a cycle that begins and ends at its gate. */
    DIGDUN_PATTERN_TWO_KEYS = 4,     /**< Two branches, each with a key for one passage. */
    DIGDUN_PATTERN_SHORTCUT = 8,     /**< A long way out, and a bar lifted to come home. */
    DIGDUN_PATTERN_NO_RETREAT = 16,  /**< A one-way passage, and another way back. */
    DIGDUN_PATTERN_SECRET = 32       /**< A hidden short cut, or a hidden room with treasure. */
};

/** The `graph.*` options, apart from the ways. */
typedef struct digdun_graph_config {
    uint32_t struct_size; /**< `sizeof(digdun_graph_config)` */
    int32_t max_rise;     /**< Most steps that the library puts between joined rooms; 0 is flat. */
    int32_t rooms;        /**< A mission has exactly this many. */
    int32_t patterns;     /**< Bits of ::digdun_pattern. */
} digdun_graph_config;

/** What joins two rooms, with its sign in `graph.ways`. */
enum digdun_way_kind {
    DIGDUN_WAY_OPEN = 0,     /**< `-`: an open passage. */
    DIGDUN_WAY_DOOR = 1,     /**< `+`: one with a door. */
    DIGDUN_WAY_SECRET = 2,   /**< `?`: one with a secret door. */
    DIGDUN_WAY_ONE_WAY = 3,  /**< `>`: passed only from the first room. */
    DIGDUN_WAY_SHORTCUT = 4, /**< `>>`: barred until it is opened from the first room's side. */
    DIGDUN_WAY_LOCKED = 5    /**< `[KEY]`: a gate for each of its keys. */
};

/** What is asked of one named room. A field that is 0 or NULL asks for nothing.
 *
 * digdun_set_option() and digdun_get_option() reach its fields as `node.NAME.role` and so on, with
 * "auto" for a size, shapes or floor that is not given. Setting one adds the node if it is new.
 */
typedef struct digdun_node {
    uint32_t struct_size; /**< `sizeof(digdun_node)` */
    int32_t role;         /**< ::DIGDUN_ROLE_NONE, ::DIGDUN_ROLE_START or ::DIGDUN_ROLE_GOAL. */
    int32_t min_size;     /**< In place of `rooms.min_size`; from 2 to 32. */
    int32_t max_size;     /**< In place of `rooms.max_size`; from 2 to 32. */
    int32_t shapes;       /**< In place of `rooms.shapes`. */
    int32_t has_floor;    /**< Switch. Off leaves the height to the library. */
    int32_t floor;        /**< In steps, from -100 to 100; 0 without `has_floor`. */
    int32_t padding;      /**< Has no meaning, and never will. */
    const char *name;     /**< As in `graph.ways`. */
    const char *key;      /**< The keys that lie here, with commas between. */
    const char *unit;     /**< The room units to choose from, with commas between. */
} digdun_node;

/** Reads the graph settings. */
DIGDUN_API digdun_status digdun_get_graph(const digdun_generator *generator,
                                          digdun_graph_config *config);
/** Changes the graph settings. */
DIGDUN_API digdun_status digdun_set_graph(digdun_generator *generator,
                                          const digdun_graph_config *config, digdun_error *error);

/** Joins two rooms, by adding to `graph.ways`. Setting that option to "none" removes all ways.
 * Fails with ::DIGDUN_ERROR_OPTION or ::DIGDUN_ERROR_MEMORY.
 *
 * @param generator Whose graph to add to.
 * @param from A room's name, or unnamed rooms such as "*2..4". If the last way ends with the same
 * word, it goes on from there.
 * @param kind One of ::digdun_way_kind.
 * @param to As `from`.
 * @param keys For ::DIGDUN_WAY_LOCKED, their names with commas between. Otherwise NULL.
 * @param[out] error Why it failed.
 */
DIGDUN_API digdun_status digdun_add_way(digdun_generator *generator, const char *from, int32_t kind,
                                        const char *to, const char *keys, digdun_error *error);

/** Copies a node into the generator, in place of any with the same name. Only a room that
 * something is asked of needs one. Fails with ::DIGDUN_ERROR_OPTION or ::DIGDUN_ERROR_MEMORY.
 */
DIGDUN_API digdun_status digdun_add_node(digdun_generator *generator, const digdun_node *node,
                                         digdun_error *error);

/** Removes every node that was added. */
DIGDUN_API void digdun_remove_nodes(digdun_generator *generator);

/** How many nodes have been added. */
DIGDUN_API int32_t digdun_node_count(const digdun_generator *generator);

/** Describes node number `index`, in order of name. Its texts are never NULL, and last until the
 * nodes next change.
 */
DIGDUN_API digdun_status digdun_get_node(const digdun_generator *generator, int32_t index,
                                         digdun_node *node);

#ifdef __cplusplus
}
#endif

#endif
