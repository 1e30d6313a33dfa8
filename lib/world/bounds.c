#include "bounds.h"

#include "../base/error.h"

/* Beyond any dungeon, and safe to add to. */
enum {
    UNLIMITED = 1 << 29
};

static int32_t first_allowed(int32_t size) {
    return size == 0 ? -UNLIMITED : ddn_centred_start(size);
}

static int32_t last_allowed(int32_t size) {
    return size == 0 ? UNLIMITED : ddn_centred_start(size) + size - 1;
}

/* The least size whose range holds first to last. */
static int32_t size_to_hold(int32_t first, int32_t last) {
    return ddn_max(-2 * first, 2 * last + 1);
}

ddn_bounds ddn_bounds_of(const ddn_settings *settings) {
    const digdun_bounds_config *size = &settings->bounds;
    return (ddn_bounds){
        .plan = {first_allowed(size->width), first_allowed(size->depth), last_allowed(size->width),
                 last_allowed(size->depth)},
        .lowest_floor = first_allowed(size->height),
        .highest_floor = last_allowed(size->height),
        .keep_out = settings->keep_out,
        .limit_the_plan = size->width > 0 || size->depth > 0 || settings->keep_out.count > 0,
    };
}

const digdun_rect *ddn_keep_out_over(const ddn_bounds *bounds, ddn_box box) {
    for (int32_t index = 0; index < bounds->keep_out.count; index++) {
        if (ddn_boxes_overlap(box, ddn_box_of(bounds->keep_out.items[index])))
            return &bounds->keep_out.items[index];
    }
    return NULL;
}

digdun_status ddn_require_within_bounds(const ddn_bounds *bounds, ddn_box box, const char *what,
                                        digdun_error *error) {
    static const char too_small[] = "%d columns leave no space for %s; raise it to at least %d";
    digdun_rect plan = ddn_rect_of(bounds->plan);
    if (box.west < bounds->plan.west || box.east > bounds->plan.east)
        return ddn_fail(error, DIGDUN_ERROR_IMPOSSIBLE, "dungeon.width", too_small, plan.width,
                        what, size_to_hold(box.west, box.east));
    if (box.north < bounds->plan.north || box.south > bounds->plan.south)
        return ddn_fail(error, DIGDUN_ERROR_IMPOSSIBLE, "dungeon.depth", too_small, plan.depth,
                        what, size_to_hold(box.north, box.south));
    const digdun_rect *area = ddn_keep_out_over(bounds, box);
    if (area)
        return ddn_fail(error, DIGDUN_ERROR_IMPOSSIBLE, "dungeon.keep_out",
                        "the area %d,%d,%d,%d covers %s, at x %d to %d and z %d to %d; move it or "
                        "make it smaller",
                        area->x, area->z, area->width, area->depth, what, box.west, box.east,
                        box.north, box.south);
    return DIGDUN_OK;
}
