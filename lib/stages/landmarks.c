#include "landmarks.h"

#include "../build/sweep.h"
#include "as_drawn.h"
#include "landmark_sites.h"

typedef bool (*anchor_fn)(const ddn_cell *cells, int32_t cell);

static bool is_t_junction(const ddn_cell *cell) {
    return ddn_link_count(cell) == 3 && ddn_kind(cell) == DIGDUN_CELL_CORRIDOR;
}

static bool is_dead_end(const ddn_cell *cells, int32_t cell) {
    return ddn_link_count(&cells[cell]) == 1;
}

static bool is_junction_or_room_corner(const ddn_cell *cells, int32_t cell) {
    return is_t_junction(&cells[cell]) || (ddn_kind(&cells[cell]) == DIGDUN_CELL_ROOM &&
                                           (DDN_CORNERS >> ddn_linked_sides(&cells[cell]) & 1));
}

static bool is_beside_junction(const ddn_cell *cells, int32_t cell) {
    for (int32_t side = 0; side < 4; side++) {
        if (cells[cell].links[side] != DIGDUN_NONE &&
            is_t_junction(&cells[cells[cell].links[side]]))
            return true;
    }
    return false;
}

/* Adds landmarks of one kind at such anchors, in random order, until `*made` is `wanted`. */
static inline digdun_status add_at(ddn_siting *siting, int32_t kind, anchor_fn is_anchor,
                                   int32_t wanted, int32_t *made) {
    ddn_build *build = siting->nearby.build;
    digdun_dungeon *dungeon = build->dungeon;
    const digdun_landmark_config *config = &build->settings->landmarks;
    ddn_sweep sweep;
    ddn_sweep_begin(&sweep, build, dungeon->cells.count, *made, wanted);
    ddn_sweep_will_read(&sweep, siting->nearby.marks, NULL);
    for (int32_t cell; (cell = ddn_sweep_next(&sweep, *made)) != DIGDUN_NONE;) {
        digdun_landmark landmark;
        if (!is_anchor(dungeon->cells.items, cell))
            continue;
        DDN_TRY(ddn_tick(build, 8 * ddn_max(config->hollow_size, config->chasm_size),
                         dungeon->landmarks.count, config->hollows + config->chasms));
        if (!ddn_site_landmark(siting, kind, cell, &landmark))
            continue;
        if (!ddn_landmarks_add(dungeon, &landmark))
            return ddn_no_memory(build);
        ++*made;
    }
    return DIGDUN_OK;
}

static bool reserve_units(ddn_build *build) {
    const digdun_dungeon *dungeon = build->dungeon;
    if (!ddn_space_reset(build->space, build->memory, false))
        return false;
    for (int32_t index = 0; index < dungeon->placements.count; index++) {
        const digdun_placement *placement = &dungeon->placements.items[index].record;
        if (ddn_stays_as_drawn(dungeon, index))
            ddn_space_claim(build->space, ddn_box_of(placement->area), placement->floor,
                            placement->ceiling);
    }
    return true;
}

/* Claiming the cells is quicker than looking up the columns around each site, unless sites are few.
 * False if memory ran out. */
static bool prepare_space(ddn_siting *siting, bool cells_are_claimed, int32_t wanted) {
    enum {
        CELLS_WORTH_A_SITE = 128
    };
    ddn_build *build = siting->nearby.build;
    const digdun_dungeon *dungeon = build->dungeon;
    if (dungeon->placements.count > 0) {
        siting->space = DDN_SPACE_HAS_WHAT_STAYS_AS_DRAWN;
        return reserve_units(build);
    }
    siting->space = DDN_SPACE_HAS_THE_CELLS;
    if (cells_are_claimed && !build->space->single_layer)
        return true;
    if (wanted < dungeon->cells.count / CELLS_WORTH_A_SITE) {
        siting->space = DDN_SPACE_IS_UNUSED;
        return true;
    }
    if (!ddn_space_reset(build->space, build->memory, false))
        return false;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        ddn_space_claim_cell(build->space, &dungeon->cells.items[cell]);
    return true;
}

digdun_status ddn_add_landmarks(ddn_build *build, bool cells_are_claimed) {
    const digdun_landmark_config *config = &build->settings->landmarks;
    digdun_dungeon *dungeon = build->dungeon;
    /* A mission's passages never fork. */
    const int32_t wanted = build->has_mission ? 0 : config->chasms;
    if (config->hollows + wanted == 0 || ddn_cells_to_dress(dungeon) == 0)
        return DIGDUN_OK;
    ddn_siting siting;
    const int32_t likely = ddn_min(config->hollows + config->chasms, dungeon->cells.count / 32 + 1);
    if (!ddn_nearby_open(&siting.nearby, build) ||
        !prepare_space(&siting, cells_are_claimed, likely) || !ddn_landmarks_open(dungeon, likely))
        return ddn_no_memory(build);
    int32_t chasms = 0;
    int32_t hollows = 0;
    /* Chasms have fewer places to choose from, so they choose first. */
    DDN_TRY(add_at(&siting, DIGDUN_LANDMARK_CHASM, is_beside_junction, wanted, &chasms));
    DDN_TRY(add_at(&siting, DIGDUN_LANDMARK_HOLLOW, is_dead_end, config->hollows, &hollows));
    DDN_TRY(add_at(&siting, DIGDUN_LANDMARK_HOLLOW, is_junction_or_room_corner, config->hollows,
                   &hollows));
    ddn_nearby_close(&siting.nearby);
    DDN_TRY(ddn_add_tally(build, DDN_TALLY_HOLLOWS, config->hollows, hollows));
    return ddn_add_tally(build, DDN_TALLY_CHASMS, wanted, chasms);
}
