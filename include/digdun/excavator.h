/** @file
 * Config structs of the excavator method. They are used as config.h describes.
 *
 * Two to four excavators set out from the hub at (0, 0), and each digs its own zone. Zones touch
 * only at the hub, so every route from a start to its goal passes it.
 */
#ifndef DIGDUN_EXCAVATOR_H
#define DIGDUN_EXCAVATOR_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DIGDUN_MAX_EXCAVATORS 4 /**< One for each side of the hub. */

/** The order in which excavators dig. */
enum digdun_order {
    DIGDUN_ORDER_TOGETHER = 0, /**< They take turns, a cell or a room each. */
    DIGDUN_ORDER_IN_TURN = 1   /**< Each finishes before the next begins. */
};

/** Where an excavator retreats to, along the way it came. */
enum digdun_branch_rule {
    DIGDUN_BRANCH_RANDOM = 0,  /**< A random cell, at most `max_back` cells back. */
    DIGDUN_BRANCH_FIXED = 1,   /**< The cell `back` cells back. */
    DIGDUN_BRANCH_CORNER = 2,  /**< The first corner. */
    DIGDUN_BRANCH_STRAIGHT = 3 /**< The middle of the first straight stretch. */
};

/** The cells from which loops set out. */
enum digdun_loop_origins {
    DIGDUN_ORIGINS_ANY = 0,       /**< Dead ends first, then every other cell. */
    DIGDUN_ORIGINS_DEAD_ENDS = 1, /**< Corridor cells with one link. */
    DIGDUN_ORIGINS_CORNERS = 2,   /**< Corridor cells with two links at a right angle. */
    DIGDUN_ORIGINS_STRAIGHTS = 3  /**< Corridor cells with two opposite links. */
};

/** Where starts and goals may be. */
enum digdun_ends {
    DIGDUN_ENDS_ANYWHERE = 0, /**< Wherever the method puts them. */
    DIGDUN_ENDS_ROOMS = 1     /**< Each is in a room. */
};

/** The outlines of rooms, one bit each. A shape is used only if `rooms.max_size` is enough for it.
 */
enum digdun_room_shape {
    DIGDUN_SHAPE_BOX = 1,   /**< A rectangle. */
    DIGDUN_SHAPE_ROUND = 2, /**< An ellipse, from a size of 4. */
    DIGDUN_SHAPE_CROSS = 4, /**< A cross, a T or an L, from 5. */
    DIGDUN_SHAPE_RING = 8,  /**< A walk round a core of rock, from 5. */
    DIGDUN_SHAPE_CAVE = 16  /**< Irregular, from 5. */
};

/** The `dig.*` options. */
typedef struct digdun_dig_config {
    uint32_t struct_size; /**< `sizeof(digdun_dig_config)` */
    int32_t cells;        /**< Exactly this many cells of hub, corridor and room; loops add more. */
    int32_t excavators;   /**< How many dig. */
    int32_t order;        /**< One of ::digdun_order. */
    int32_t straightness; /**< The weight of going straight on is multiplied by this plus one. */
    int32_t max_rise;     /**< Steps between one cell and the next; 0 digs flat. */
    int32_t cross_links;  /**< Switch. On lets loops join zones, so routes may miss the hub. */
    int32_t extra_rock;   /**< Columns of rock kept between passages, beyond the one wall. */
} digdun_dig_config;

/** The `hub.*` options. */
typedef struct digdun_hub_config {
    uint32_t struct_size; /**< `sizeof(digdun_hub_config)` */
    int32_t size;         /**< Cells along each side; odd. */
    int32_t extra_height; /**< Steps of extra ceiling. */
} digdun_hub_config;

/** The `excavator.N.*` options: one excavator, and the direction weights that steer it. */
typedef struct digdun_excavator_config {
    uint32_t struct_size; /**< `sizeof(digdun_excavator_config)` */
    int32_t side;         /**< The ::digdun_side of the hub that it leaves by. */
    int32_t start_rise;   /**< Steps above the hub at which it starts; negative is below. */
    int32_t east;         /**< Weight. A corridor is never dug in a direction of weight 0. */
    int32_t west;         /**< Weight. */
    int32_t north;        /**< Weight. */
    int32_t south;        /**< Weight. */
    int32_t up;           /**< Weight. */
    int32_t down;         /**< Weight. */
    int32_t share;        /**< Size of its zone, relative to the others. */
    int32_t max_distance; /**< Cells walked from the hub; 0 chooses a distance that fits. */
} digdun_excavator_config;

/** The `branch.*` options: when an excavator retreats, and how far. */
typedef struct digdun_branch_config {
    uint32_t struct_size; /**< `sizeof(digdun_branch_config)` */
    int32_t rule;         /**< One of ::digdun_branch_rule. */
    int32_t back;         /**< Cells, for the fixed rule. */
    int32_t max_back;     /**< Cells, for the random rule; 0 is no limit. */
    int32_t max_run;      /**< It retreats after digging this many cells; 0 is no limit. */
    int32_t min_back;     /**< Cells to retreat before looking; not for the fixed rule. */
} digdun_branch_config;

/** The `rooms.*` options. */
typedef struct digdun_room_config {
    uint32_t struct_size;  /**< `sizeof(digdun_room_config)` */
    int32_t ratio_percent; /**< At most this share of `dig.cells` is room. */
    int32_t min_size;      /**< Cells along each side. */
    int32_t max_size;      /**< Cells along each side. */
    int32_t extra_height;  /**< Up to this many steps of extra ceiling, where the rock allows. */
    int32_t min_count;     /**< Fewer rooms than this fails the attempt, with any method. */
    int32_t shapes;        /**< A sum of ::digdun_room_shape. 0 is taken as ::DIGDUN_SHAPE_BOX. */
    /** Share of rooms wanted from the added room units. Above 0, their uses and roles hold exactly.
     */
    int32_t drawn_percent;
} digdun_room_config;

/** The `loops.*` options: straight tunnels that join one passage to another. */
typedef struct digdun_loop_config {
    uint32_t struct_size; /**< `sizeof(digdun_loop_config)` */
    int32_t count;        /**< Loops wanted. The report says how many were made. */
    int32_t min_count;    /**< Fewer than this fails the attempt, with any method. */
    int32_t attempts;     /**< Origins to try in all; 0 tries each candidate once. */
    int32_t origins;      /**< One of ::digdun_loop_origins. */
    int32_t min_length;   /**< New cells. */
    int32_t max_length;   /**< New cells. */
    int32_t min_detour;   /**< The two ends were at least this many cells apart on foot. */
} digdun_loop_config;

/** The `route.*` options. Team t starts in zone `start_zone` + t and has its goals in the next. */
typedef struct digdun_route_config {
    uint32_t struct_size; /**< `sizeof(digdun_route_config)` */
    int32_t teams;        /**< At most one for each excavator. */
    int32_t start_zone;   /**< An excavator's number, or -1 to draw one. */
    int32_t starts;       /**< For each team, with any method. */
    int32_t goals;        /**< For each team, with any method. */
    int32_t min_distance; /**< Cells walked from the hub; 0 is half the farthest in the zone. */
    int32_t dead_ends;    /**< Switch. On prefers dead ends among the cells that qualify. */
    int32_t min_length;   /**< Least links from each start to its nearest goal, with any method. */
    int32_t ends;         /**< One of ::digdun_ends, with any method. */
    int32_t party;        /**< Switch. On keeps a team's starts together, with any method. */
    int32_t pins_start;   /**< Switch. On puts the first start in the column below. */
    int32_t start_x;      /**< The x of `route.start_at`. */
    int32_t start_z;      /**< The z of `route.start_at`. */
} digdun_route_config;

/** Reads the digging settings. */
DIGDUN_API digdun_status digdun_get_dig(const digdun_generator *generator,
                                        digdun_dig_config *config);
/** Changes the digging settings. */
DIGDUN_API digdun_status digdun_set_dig(digdun_generator *generator,
                                        const digdun_dig_config *config, digdun_error *error);

/** Reads the hub's settings. */
DIGDUN_API digdun_status digdun_get_hub(const digdun_generator *generator,
                                        digdun_hub_config *config);
/** Changes the hub's settings. */
DIGDUN_API digdun_status digdun_set_hub(digdun_generator *generator,
                                        const digdun_hub_config *config, digdun_error *error);

/** Reads the settings of excavator number `index`, 0 to 3. */
DIGDUN_API digdun_status digdun_get_excavator(const digdun_generator *generator, int32_t index,
                                              digdun_excavator_config *config);
/** Changes the settings of excavator number `index`, 0 to 3. */
DIGDUN_API digdun_status digdun_set_excavator(digdun_generator *generator, int32_t index,
                                              const digdun_excavator_config *config,
                                              digdun_error *error);

/** Reads the branch-back settings. */
DIGDUN_API digdun_status digdun_get_branch(const digdun_generator *generator,
                                           digdun_branch_config *config);
/** Changes the branch-back settings. */
DIGDUN_API digdun_status digdun_set_branch(digdun_generator *generator,
                                           const digdun_branch_config *config, digdun_error *error);

/** Reads the room settings. */
DIGDUN_API digdun_status digdun_get_rooms(const digdun_generator *generator,
                                          digdun_room_config *config);
/** Changes the room settings. */
DIGDUN_API digdun_status digdun_set_rooms(digdun_generator *generator,
                                          const digdun_room_config *config, digdun_error *error);

/** Reads the loop settings. */
DIGDUN_API digdun_status digdun_get_loops(const digdun_generator *generator,
                                          digdun_loop_config *config);
/** Changes the loop settings. */
DIGDUN_API digdun_status digdun_set_loops(digdun_generator *generator,
                                          const digdun_loop_config *config, digdun_error *error);

/** Reads the route settings. */
DIGDUN_API digdun_status digdun_get_route(const digdun_generator *generator,
                                          digdun_route_config *config);
/** Changes the route settings. */
DIGDUN_API digdun_status digdun_set_route(digdun_generator *generator,
                                          const digdun_route_config *config, digdun_error *error);

#ifdef __cplusplus
}
#endif

#endif
