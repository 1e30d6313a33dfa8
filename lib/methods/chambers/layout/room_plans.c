#include "room_plans.h"
#include "../../../stages/end_demands.h"

int32_t ddn_smallest_chamber(const ddn_settings *settings) {
    return ddn_least_size_of(&settings->rooms, settings->rooms.shapes & -settings->rooms.shapes);
}

void ddn_plan_chamber(ddn_build *build, ddn_chamber_plan *plan, int32_t most) {
    const ddn_room_size outline = ddn_draw_room_size(&build->random, &build->settings->rooms, most);
    ddn_cut_stencil(&plan->stencil, &build->random, outline.shape, outline.width, outline.depth);
    plan->entrance = ddn_draw_entrance(&plan->stencil, &build->random);
    plan->tries = 0;
    plan->stand.room = NULL;
}

static ddn_box box_of(const ddn_stencil *stencil, ddn_pose pose) {
    return ddn_posed_box(pose, (ddn_box){0, 0, stencil->width - 1, stencil->depth - 1});
}

/* Runs of equal rows are asked about at once, so a box is one question. */
static bool stencil_fits(const ddn_build *build, const ddn_stencil *stencil, ddn_pose pose) {
    if (!ddn_bounds_allow(&build->bounds, box_of(stencil, pose)))
        return false;
    for (int32_t z = stencil->depth - 1, last = z; z >= 0; z--) {
        const uint32_t row = stencil->rows[z];
        if (z > 0 && stencil->rows[z - 1] == row)
            continue;
        int32_t east = stencil->width - 1;
        while (!(row >> east & 1))
            east--;
        if (!ddn_space_is_free(
                build->space,
                ddn_posed_box(pose, (ddn_box){ddn_lowest_bit(row) - 1, z - 1, east + 1, last + 1}),
                0, 0))
            return false;
        last = z - 1;
    }
    return true;
}

bool ddn_chamber_fits(ddn_build *build, ddn_chamber_plan *plan, const ddn_passage *passage) {
    const ddn_place end = ddn_offset(passage->from, passage->side, passage->length + 1, 0);
    if (plan->stand.room) {
        plan->way = ddn_aim_stand(build, &plan->stand,
                                  (ddn_mouth){end, ddn_opposite(passage->side), passage->floor});
        return plan->way != NULL;
    }
    plan->stand.pose = ddn_pose_entered(end, passage->side, plan->entrance);
    return stencil_fits(build, &plan->stencil, plan->stand.pose);
}

static digdun_status pose_within_bounds(ddn_build *build, ddn_chamber_plan *plan, ddn_box outline) {
    const digdun_rect size = ddn_rect_of(outline);
    const ddn_box bounds = build->bounds.plan;
    ddn_place corner = {ddn_centred_start(size.width), ddn_centred_start(size.depth)};
    if (build->settings->chambers.rooms == 0 && !plan->stand.room) {
        corner.x = ddn_random_between(&build->random, bounds.west,
                                      ddn_max(bounds.west, bounds.east + 1 - size.width));
        corner.z = ddn_random_between(&build->random, bounds.north,
                                      ddn_max(bounds.north, bounds.south + 1 - size.depth));
    }
    ddn_box box = ddn_box_of((digdun_rect){corner.x, corner.z, size.width, size.depth});
    DDN_TRY(ddn_find_clear_place(&build->bounds, &box, 1, "the first room", build->error));
    plan->stand.pose = (ddn_pose){.origin = {box.west - outline.west, box.north - outline.north}};
    return DIGDUN_OK;
}

/* With a `margin` of 1, the column is not against a wall. */
static bool pose_over_column(ddn_build *build, ddn_chamber_plan *plan, int32_t margin) {
    const ddn_stencil *stencil = &plan->stencil;
    const ddn_place column = ddn_pinned_column(build->settings);
    ddn_tour tour = ddn_random_tour(&build->random, stencil->width * stencil->depth);
    for (int32_t left = tour.count; left > 0; left--) {
        const int32_t at = ddn_tour_next(&tour);
        const ddn_place own = {at % stencil->width, at / stencil->width};
        bool fits = ddn_stencil_has(stencil, own.x, own.z);
        for (int32_t side = 0; side < 4; side++)
            fits = fits && ddn_stencil_has(stencil, own.x + margin * ddn_side_x(side),
                                           own.z + margin * ddn_side_z(side));
        plan->stand.pose = (ddn_pose){.origin = {column.x - own.x, column.z - own.z}};
        if (fits && ddn_bounds_allow(&build->bounds, box_of(stencil, plan->stand.pose)))
            return true;
    }
    return false;
}

static digdun_status pose_for_pinned_start(ddn_build *build, ddn_chamber_plan *plan) {
    for (int32_t margin = 1; margin >= 0; margin--) {
        for (int32_t most = build->settings->rooms.max_size;
             most >= ddn_smallest_chamber(build->settings); most--) {
            ddn_plan_chamber(build, plan, most);
            if (pose_over_column(build, plan, margin))
                return DIGDUN_OK;
        }
    }
    ddn_refuse_pinned_column(build, DIGDUN_ERROR_ATTEMPTS, "no room fits over it");
    ddn_suggest_more_space(build->settings, build->error);
    return DIGDUN_ERROR_ATTEMPTS;
}

digdun_status ddn_pose_first_chamber(ddn_build *build, ddn_chamber_plan *plan) {
    const ddn_drawn_room *drawn = plan->stand.room;
    plan->way = NULL;
    if (drawn && build->settings->route.pins_start)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "route.start_at",
                        "chambers grow from a pinned start or from the hub, unit %s; set this or "
                        "its role to none",
                        drawn->unit->name);
    if (build->settings->route.pins_start)
        return pose_for_pinned_start(build, plan);
    if (drawn) {
        DDN_TRY(pose_within_bounds(build, plan, drawn->floor.box));
        plan->stand.floor = -(drawn->floor.lowest_level + drawn->floor.highest_level + 1) / 2;
        return ddn_stand_fits(build, &plan->stand) ? DIGDUN_OK : ddn_fail_to_place(build, drawn);
    }
    digdun_status status = DIGDUN_ERROR_IMPOSSIBLE;
    for (int32_t most = build->settings->rooms.max_size;
         status != DIGDUN_OK && most >= ddn_smallest_chamber(build->settings); most--) {
        ddn_plan_chamber(build, plan, most);
        status = pose_within_bounds(build, plan, box_of(&plan->stencil, (ddn_pose){0}));
    }
    return status;
}

digdun_status ddn_add_chamber(ddn_build *build, ddn_chamber_plan *plan, int32_t floor, int32_t zone,
                              int32_t *entrance) {
    enum {
        MOST_ON_THE_WAY =
            4 * DIGDUN_MAX_UNIT_SIZE + DDN_MAX_LOOP_LENGTH /* cells of two gateways and a passage */
    };
    const ddn_settings *settings = build->settings;
    const int32_t cells = plan->stand.room ? plan->stand.room->floor.count : plan->stencil.cells;
    const uint8_t traits = ddn_traits(DIGDUN_CELL_ROOM, zone);
    if (build->dungeon->cells.count + cells + MOST_ON_THE_WAY > DIGDUN_MAX_CELLS)
        return ddn_fail(
            build->error, DIGDUN_ERROR_IMPOSSIBLE, "chambers.rooms",
            "%d rooms reach the limit of %d cells; ask for no more, or lower rooms.max_size",
            build->dungeon->rooms.count, DIGDUN_MAX_CELLS);
    *entrance = DIGDUN_NONE;
    if (plan->stand.room) {
        if (ddn_raise_stand(build, &plan->stand, traits))
            *entrance = plan->way ? ddn_open_gateway(build, &plan->stand, plan->way, zone, 0)
                                  : plan->stand.first_cell;
    } else if (ddn_reserve_cells(build, cells)) {
        const int32_t height = settings->world.headroom +
                               ddn_random_between(&build->random, 0, settings->rooms.extra_height);
        *entrance = ddn_add_stencil_room(
            build, &plan->stencil, plan->stand.pose, plan->entrance,
            (ddn_cell){.floor = floor, .height = (uint8_t)height, .traits = traits});
    }
    return *entrance == DIGDUN_NONE ? ddn_no_memory(build) : ddn_tick_in_place(build, cells);
}
