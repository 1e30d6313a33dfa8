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

void ddn_suggest_more_space(const ddn_settings *settings, digdun_error *error) {
    const digdun_bounds_config *size = &settings->bounds;
    ddn_suggest(error, size->width > 0, "raise dungeon.width (%d)", size->width);
    ddn_suggest(error, size->depth > 0, "raise dungeon.depth (%d)", size->depth);
    ddn_suggest(error, settings->keep_out.count > 0, "make dungeon.keep_out smaller");
}

/* The shifts along one axis worth trying are none, and just past either edge of a keep-out area. */
static int32_t shift_past(const ddn_bounds *bounds, ddn_box box, int32_t pitch, int32_t choice,
                          bool along_x) {
    if (choice == 0)
        return 0;
    ddn_box solid = ddn_box_of(bounds->keep_out.items[(choice - 1) / 2]);
    int32_t forward = along_x ? solid.east + 1 - box.west : solid.south + 1 - box.north;
    int32_t backward = along_x ? box.east + 1 - solid.west : box.south + 1 - solid.north;
    int32_t steps = (ddn_max(choice % 2 ? forward : backward, 0) + pitch - 1) / pitch;
    return choice % 2 ? steps * pitch : -steps * pitch;
}

digdun_status ddn_find_clear_place(const ddn_bounds *bounds, ddn_box *box, int32_t pitch,
                                   const char *what, digdun_error *error) {
    /* The largest dungeon still has coordinates that the space can hold from this far out. */
    int32_t nearest = DIGDUN_MAX_CELLS / 2;
    const ddn_box wanted = *box;
    for (int32_t across = 0; across <= 2 * bounds->keep_out.count && nearest > 0; across++) {
        for (int32_t down = 0; down <= 2 * bounds->keep_out.count; down++) {
            int32_t dx = shift_past(bounds, wanted, pitch, across, true);
            int32_t dz = shift_past(bounds, wanted, pitch, down, false);
            if (ddn_abs(dx) + ddn_abs(dz) < nearest &&
                ddn_bounds_allow(bounds, ddn_box_moved(wanted, dx, dz))) {
                nearest = ddn_abs(dx) + ddn_abs(dz);
                *box = ddn_box_moved(wanted, dx, dz);
            }
        }
    }
    return ddn_require_within_bounds(bounds, *box, what, error);
}
