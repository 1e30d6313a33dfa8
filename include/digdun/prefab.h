/** @file
 * The prefab method: designers' units joined at their doors. Its config struct is used as
 * config.h describes, and its lists as dungeon.h describes.
 */
#ifndef DIGDUN_PREFAB_H
#define DIGDUN_PREFAB_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DIGDUN_MAX_UNITS 1024    /**< The most units a generator holds. */
#define DIGDUN_MAX_UNIT_SIZE 128 /**< The most rows, and the most columns, of a drawing. */
#define DIGDUN_MAX_NAME 40       /**< The most bytes in the name of a unit or a socket. */

/** The two groups of units. */
enum digdun_group {
    DIGDUN_GROUP_PASSAGE = 0, /**< Its cells are corridors. */
    DIGDUN_GROUP_ROOM = 1     /**< It counts towards `prefab.rooms`. */
};

/** What a room unit may claim. Each but ::DIGDUN_ROLE_SIDE implies exactly one use. */
enum digdun_role {
    DIGDUN_ROLE_NONE = 0,  /**< Nothing. */
    DIGDUN_ROLE_START = 1, /**< It is laid first, and holds the start. */
    DIGDUN_ROLE_GOAL = 2,  /**< It holds the goal. */
    DIGDUN_ROLE_HUB = 3,   /**< Every way from a start to a goal passes through it. */
    DIGDUN_ROLE_SIDE = 4   /**< It never holds a start or a goal. */
};

/** The `prefab.*` options. */
typedef struct digdun_prefab_config {
    uint32_t struct_size;      /**< `sizeof(digdun_prefab_config)` */
    int32_t rooms;             /**< Exactly this many room units. */
    int32_t selection_percent; /**< Chance that only passages are tried at a passage's door. */
    int32_t room_door_factor_percent; /**< Scales that chance at a room's door. */
    int32_t join_distance;            /**< Leftover doors this many columns apart may be joined. */
    int32_t prune;                    /**< Switch. On takes out passages that lead to no room. */
    int32_t max_units;                /**< An attempt that lays more fails; 0 chooses a bound. */
} digdun_prefab_config;

/** A unit as its designer draws it. Begin with digdun_init_unit().
 *
 * Once it is added, digdun_set_option() and digdun_get_option() reach its numbers as
 * `unit.NAME.weight` and so on, and its outer doors, numbered in reading order, as
 * `unit.NAME.door.N.selection_percent` (-1 if not stated) and `unit.NAME.door.N.socket`.
 */
typedef struct digdun_unit {
    uint32_t struct_size; /**< `sizeof(digdun_unit)` */
    int32_t group;        /**< One of ::digdun_group. */
    int32_t weight;       /**< How often it is chosen, relative to the others of its group. */
    int32_t min_uses;     /**< It is laid at least this often. */
    int32_t max_uses;     /**< It is laid at most this often; 0 is no limit. */
    int32_t role;         /**< One of ::digdun_role. */
    int32_t height;       /**< Steps from its base to its ceiling; 0 is just enough. */
    int32_t turn;         /**< Switch. On lets it be turned. */
    int32_t mirror;       /**< Switch. On lets it be mirrored. */
    int32_t dress;        /**< Switch. On admits landmarks and dressing. */
    int32_t door_count;   /**< Filled in by digdun_get_unit(), and ignored otherwise. */
    int32_t padding;      /**< Has no meaning, and never will. */
    /** UTF-8 without control characters or any of `[]=.;#`. Letter case counts. */
    const char *name;
    /** Rows from north to south, each ended or separated by a newline: `#` wall, `.` floor, `1` to
     * `9` higher floor, `+` door, `s` secret door, `~` water, `d` deep water, `l` lava, `=` bridge,
     * `A` to `Z` floor with a marker, `_` not part of the unit. A `+` in the outer wall joins
     * another unit, and one inside is a barrier.
     * Empty lines before and after them are ignored.
     */
    const char *drawing;
    /** Where it came from, such as a file and line, for messages. May be NULL. */
    const char *source;
    /** Switch, which acts when the unit is added. On walls in open edges, and opens walls and lays
     * bridges to join the floor. digdun_get_unit() then gives the mended drawing.
     */
    int32_t mend;
    int32_t end_padding; /**< Has no meaning, and never will. */
} digdun_unit;

/** A unit as it was laid: the drawing mirrored east to west if `mirrored`, then turned. */
typedef struct digdun_placement {
    const char *name;   /**< The unit's. Lives as long as the dungeon. */
    int32_t group;      /**< One of ::digdun_group. */
    digdun_rect area;   /**< The columns of the result, walls included. */
    int32_t floor;      /**< Its base, in steps. */
    int32_t ceiling;    /**< Steps. */
    int32_t turn;       /**< Degrees clockwise seen from above: 0, 90, 180 or 270. */
    int32_t mirrored;   /**< 1 or 0. */
    int32_t room;       /**< Its room, or ::DIGDUN_NONE for a passage or the excavators' hub. */
    int32_t first_cell; /**< Its cells are consecutive: its floor, then any doors that join other
                           units. */
    int32_t cell_count; /**< How many cells it has. */
    int32_t first_door; /**< Its doors are consecutive, in the drawing's reading order. */
    int32_t door_count; /**< How many doors it has, open or closed. */
} digdun_placement;

/** Where a placement can join another. A closed one is rock. For a door that opens and shuts, see
 * ::digdun_barrier.
 */
typedef struct digdun_door {
    int32_t placement; /**< Whose it is. */
    int32_t x;         /**< Its westmost column. */
    int32_t z;         /**< Its northmost row. */
    int32_t floor;     /**< Steps. */
    int32_t width;     /**< Columns along the wall. */
    int32_t facing;    /**< The ::digdun_side that leads out of the unit. */
    /** The door it is joined to, or ::DIGDUN_NONE if it is closed. One that opens on a dug passage
     * is its own partner. */
    int32_t partner;
} digdun_door;

/** Reads the prefab settings. */
DIGDUN_API digdun_status digdun_get_prefab(const digdun_generator *generator,
                                           digdun_prefab_config *config);
/** Changes the prefab settings. */
DIGDUN_API digdun_status digdun_set_prefab(digdun_generator *generator,
                                           const digdun_prefab_config *config, digdun_error *error);

/** Gives a unit, whose `struct_size` is set, the defaults: a room of weight 1 that may turn. */
DIGDUN_API digdun_status digdun_init_unit(digdun_unit *unit);

/** Copies a unit into the generator, in place of any with the same name. The order of adding makes
 * no difference. A generator with no units uses a built-in set.
 *
 * Fails with ::DIGDUN_ERROR_OPTION, naming the row and column of a mistake in the drawing, or with
 * ::DIGDUN_ERROR_MEMORY. Rules that depend on other options are checked by digdun_generate().
 */
DIGDUN_API digdun_status digdun_add_unit(digdun_generator *generator, const digdun_unit *unit,
                                         digdun_error *error);

/** Removes every unit that was added. */
DIGDUN_API void digdun_remove_units(digdun_generator *generator);

/** How many units have been added. */
DIGDUN_API int32_t digdun_unit_count(const digdun_generator *generator);

/** Describes added unit number `index`, in order of name. Its texts last until the generator's
 * units next change.
 */
DIGDUN_API digdun_status digdun_get_unit(const digdun_generator *generator, int32_t index,
                                         digdun_unit *unit);

/** How many units the built-in set has. */
DIGDUN_API int32_t digdun_builtin_unit_count(void);

/** Describes a built-in unit, to make art for or to add beside your own. Its texts are static. */
DIGDUN_API digdun_status digdun_get_builtin_unit(int32_t index, digdun_unit *unit);

/** How many units were laid: none with any other method. */
DIGDUN_API int32_t digdun_placement_count(const digdun_dungeon *dungeon);
/** Copies placements. */
DIGDUN_API int32_t digdun_copy_placements(const digdun_dungeon *dungeon, int32_t first,
                                          int32_t count, digdun_placement *records,
                                          uint32_t record_size);

/** How many doors the placements have. */
DIGDUN_API int32_t digdun_door_count(const digdun_dungeon *dungeon);
/** Copies doors. */
DIGDUN_API int32_t digdun_copy_doors(const digdun_dungeon *dungeon, int32_t first, int32_t count,
                                     digdun_door *records, uint32_t record_size);

#ifdef __cplusplus
}
#endif

#endif
