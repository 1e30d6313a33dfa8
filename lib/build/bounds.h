/* Where air may be: the bounds and keep-out areas of the settings. */
#ifndef DDN_BUILD_BOUNDS_H
#define DDN_BUILD_BOUNDS_H

#include "../dungeon/box.h"
#include "../options/settings.h"

typedef struct ddn_bounds {
    ddn_box plan;
    int32_t lowest_floor, highest_floor;
    ddn_rects keep_out;  /* borrowed from the settings */
    bool limit_the_plan; /* false if every column is allowed */
} ddn_bounds;

ddn_bounds ddn_bounds_of(const ddn_settings *settings);

/* Where a range of this size begins, so that it is centred on 0. */
static inline int32_t ddn_centred_start(int32_t size) {
    return -(size / 2);
}

/* The first keep-out area that overlaps the box, or NULL. */
const digdun_rect *ddn_keep_out_over(const ddn_bounds *bounds, ddn_box box);

static inline bool ddn_bounds_allow(const ddn_bounds *bounds, ddn_box box) {
    return !bounds->limit_the_plan ||
           (ddn_box_holds(bounds->plan, box) && !ddn_keep_out_over(bounds, box));
}

/* DIGDUN_ERROR_IMPOSSIBLE, naming the option, unless `what` may stand in the box. */
digdun_status ddn_require_within_bounds(const ddn_bounds *bounds, ddn_box box, const char *what,
                                        digdun_error *error);

/* Adds to a list of remedies each bound on the plan that is set. */
void ddn_suggest_more_space(const ddn_settings *settings, digdun_error *error);

/* Moves a box the least way, by multiples of `pitch`, to where `what` may stand. Otherwise fails as
 * ddn_require_within_bounds() does. */
digdun_status ddn_find_clear_place(const ddn_bounds *bounds, ddn_box *box, int32_t pitch,
                                   const char *what, digdun_error *error);

#endif
