/** @file
 * Gates and their keys. The config struct is used as config.h describes, and the list as
 * dungeon.h describes.
 */
#ifndef DIGDUN_GATES_H
#define DIGDUN_GATES_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DIGDUN_MAX_GATES 32 /**< So that a set of gates is one `uint32_t`. */

/** The `gates.*` options. */
typedef struct digdun_gate_config {
    uint32_t struct_size; /**< `sizeof(digdun_gate_config)` */
    int32_t count;        /**< Exactly this many. Any at all need `route.teams` to be 1. */
} digdun_gate_config;

/** What opens a gate. */
enum digdun_gate_kind {
    DIGDUN_GATE_KEY = 0,     /**< A key that lies somewhere. */
    DIGDUN_GATE_SHORTCUT = 1 /**< A bar that is lifted from its `from` cell, which is its `key`. */
};

/** A locked flat link. Those of `gates.count` are key gates that no loop leads round, listed in
 * the order they open. Graphs and the builder make others too, and name them. */
typedef struct digdun_gate {
    int32_t from;  /**< The cell on the starts' side. */
    int32_t to;    /**< The cell on the goals' side. */
    int32_t side;  /**< The ::digdun_side of `from` that leads to `to`. */
    int32_t key;   /**< The cell that holds its key. Gates with the same cell share one key. */
    int32_t kind;  /**< One of ::digdun_gate_kind. */
    char name[44]; /**< Terminated, and empty if it has none. */
} digdun_gate;

/** Reads the gate settings. */
DIGDUN_API digdun_status digdun_get_gates(const digdun_generator *generator,
                                          digdun_gate_config *config);
/** Changes the gate settings. */
DIGDUN_API digdun_status digdun_set_gates(digdun_generator *generator,
                                          const digdun_gate_config *config, digdun_error *error);

/** How many gates there are. */
DIGDUN_API int32_t digdun_gate_count(const digdun_dungeon *dungeon);
/** Copies gates. */
DIGDUN_API int32_t digdun_copy_gates(const digdun_dungeon *dungeon, int32_t first, int32_t count,
                                     digdun_gate *records, uint32_t record_size);

#ifdef __cplusplus
}
#endif

#endif
