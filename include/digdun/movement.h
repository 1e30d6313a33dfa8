/** @file
 * Positions and walking, for games with no physics engine. Positions are X, Y and Z in metres.
 */
#ifndef DIGDUN_MOVEMENT_H
#define DIGDUN_MOVEMENT_H

#include "navigation.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DIGDUN_MAX_BODY_PERCENT 45 /**< A body's greatest radius, of the width of a column. */
#define DIGDUN_MAX_MOVE 256        /**< Columns along either axis; a longer move is cut short. */

/** An upright cylinder that stands on the ground and fits under every ceiling. */
typedef struct digdun_body {
    uint32_t struct_size; /**< `sizeof(digdun_body)` */
    /** The cell it stands in. After changing `position` yourself, set this to ::DIGDUN_NONE. */
    int32_t cell;
    double position[3]; /**< The middle of its base. */
    double radius;      /**< Metres, from 0 to ::DIGDUN_MAX_BODY_PERCENT of a column. */
    /** The ::digdun_side of `cell` with a lift that stopped the last move, or ::DIGDUN_NONE. */
    int32_t lift;
    int32_t gate;    /**< The closed gate that stopped the last move, or ::DIGDUN_NONE. */
    int32_t barrier; /**< The barrier that stopped the last move, or ::DIGDUN_NONE. */
    int32_t liquids; /**< Bits of ::digdun_liquid: the unsafe ground that it may enter. */
} digdun_body;

/** The cell that holds a position, or ::DIGDUN_NONE. A cell reaches from its ceiling to half a step
 * below its floor, so feet that have sunk a little still count.
 */
DIGDUN_API int32_t digdun_cell_at(const digdun_dungeon *dungeon, double x, double y, double z);

/** Gives the height of a cell's ground at the point of its column that is nearest to `x`, `z`.
 * Stairs count as a ramp. Fails with ::DIGDUN_ERROR_ARGUMENT for NULL, a bad cell or NaN.
 */
DIGDUN_API digdun_status digdun_ground_height(const digdun_dungeon *dungeon, int32_t cell, double x,
                                              double z, double *height);

/** Gives the three coordinates of the ground in the middle of a cell. Fails with
 * ::DIGDUN_ERROR_ARGUMENT for NULL or a bad cell.
 */
DIGDUN_API digdun_status digdun_cell_middle(const digdun_dungeon *dungeon, int32_t cell,
                                            double *position);

/** Moves a body over the ground. It slides along walls, the edges of chasms and unsafe ground,
 * closed gates, barriers and both ends of lifts, and round solid props, at any speed. One that
 * overlaps any of them is first pushed clear.
 *
 * @param navigator The navigator.
 * @param[in,out] body If `cell` is ::DIGDUN_NONE, digdun_cell_at() finds it.
 * @param east, south Metres.
 * @param open_gates Bit i is set if gate i is open.
 * @param[out] error Optional.
 * @return ::DIGDUN_OK, or ::DIGDUN_ERROR_ARGUMENT, also for a body outside its cell's column and
 * for a move that is not finite.
 */
DIGDUN_API digdun_status digdun_move_body(const digdun_navigator *navigator, digdun_body *body,
                                          double east, double south, uint32_t open_gates,
                                          digdun_error *error);

/** Takes a body up or down the lift on a ::digdun_side of its cell, and stands it just beyond the
 * edge, at once: the game shows the climb. Fails as digdun_move_body() does, or if there is none.
 */
DIGDUN_API digdun_status digdun_take_lift(const digdun_navigator *navigator, digdun_body *body,
                                          int32_t side, uint32_t open_gates, digdun_error *error);

#ifdef __cplusplus
}
#endif

#endif
