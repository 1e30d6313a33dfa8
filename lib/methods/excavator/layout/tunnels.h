/* Straight tunnels from one cell to another that touch nothing in between. */
#ifndef DDN_EXCAVATOR_TUNNELS_H
#define DDN_EXCAVATOR_TUNNELS_H

#include "../../../options/table.h"
#include "excavator_steps.h"

typedef struct ddn_tunnel {
    int32_t origin, side;
    int32_t target;
    int32_t length;                          /* new cells */
    int32_t floors[DDN_MAX_LOOP_LENGTH + 2]; /* from the origin's to the target's */

} ddn_tunnel;

/* Whether a tunnel to this cell is wanted. */
typedef bool (*ddn_target_fn)(void *context, int32_t origin, int32_t target);

/* One bit for each side on which a tunnel could begin. */
uint32_t ddn_tunnel_sides(const ddn_build *build, int32_t origin);

/* Finds the shortest legal tunnel to a target that `suits` and, asked last since it costs most,
 * `is_worthwhile`. */
bool ddn_survey_tunnel(const ddn_build *build, ddn_tunnel *tunnel, int32_t origin, int32_t side,
                       ddn_target_fn suits, ddn_target_fn is_worthwhile, void *context);

/* False if memory ran out. */
bool ddn_dig_tunnel(ddn_build *build, const ddn_tunnel *tunnel);

#endif
