/* The softest rock goes first. Its hardness is smooth noise, so it goes in bays and not in crumbs.
 */
#include "carver.h"

enum {
    PITCH = 4, /* columns between the noise's draws */
    NOISE_RANGE = 48,
    HARDER_WITHIN = 7, /* for each cell from the layout */
    GRADES = NOISE_RANGE + HARDER_WITHIN * DDN_DEEPEST_CUT
};

/* Walls wait in a stack for each grade of hardness. An entry is 4 * cell + side, and then the entry
 * below it. */
typedef struct erosion {
    ddn_carver *carver;
    uint64_t seed;
    ddn_indices *entries;
    int32_t tops[GRADES];
    int32_t softest;
} erosion;

static int32_t draw_at(uint64_t seed, uint32_t x, uint32_t z) {
    return (int32_t)(ddn_absorb(seed, (uint64_t)x << 32 | z) >> 56);
}

static int32_t noise_at(uint64_t seed, ddn_place place) {
    const uint32_t x = ((uint32_t)place.x + (1U << 30)) / PITCH;
    const uint32_t z = ((uint32_t)place.z + (1U << 30)) / PITCH;
    const int32_t east = (int32_t)((uint32_t)place.x % PITCH);
    const int32_t south = (int32_t)((uint32_t)place.z % PITCH);
    const int32_t near = draw_at(seed, x, z) * (PITCH - east) + draw_at(seed, x + 1, z) * east;
    const int32_t far =
        draw_at(seed, x, z + 1) * (PITCH - east) + draw_at(seed, x + 1, z + 1) * east;
    return (near * (PITCH - south) + far * south) * NOISE_RANGE / (PITCH * PITCH * 256);
}

static bool offer_walls(erosion *work, int32_t cell) {
    const ddn_carver *carver = work->carver;
    const ddn_cell *own = &carver->dungeon->cells.items[cell];
    const int32_t depth = ddn_cut_depth(carver, cell);
    ddn_indices *entries = work->entries;
    if (depth == DDN_DEEPEST_CUT || (depth == 0 && carver->facts[cell] & DDN_KEEPS_ITS_WALLS))
        return true;
    if (!DDN_RESERVE(carver->build->memory, *entries, entries->count + 8))
        return false;
    for (uint32_t walls = ~ddn_linked_sides(own) & 15; walls != 0; walls &= walls - 1) {
        const int32_t side = ddn_lowest_bit(walls);
        const int32_t grade =
            noise_at(work->seed, ddn_offset(ddn_place_of(own), side, 1, 0)) + HARDER_WITHIN * depth;
        entries->items[entries->count] = 4 * cell + side;
        entries->items[entries->count + 1] = work->tops[grade];
        work->tops[grade] = entries->count;
        work->softest = ddn_min(work->softest, grade);
        entries->count += 2;
    }
    return true;
}

digdun_status ddn_erode(ddn_carver *carver) {
    ddn_build *build = carver->build;
    const digdun_dungeon *dungeon = carver->dungeon;
    const int32_t before = dungeon->cells.count;
    const int32_t layout = ddn_cells_before_carving(dungeon) - (before - carver->layout_cells);
    const int32_t wanted = (layout * build->settings->carve.erode_percent + 50) / 100;
    erosion work = {carver, ddn_random_word(&build->random),
                    ddn_scratch_take_list(build->scratch, 3 * before), .softest = GRADES};
    if (!work.entries)
        return ddn_no_memory(build);
    for (int32_t grade = 0; grade < GRADES; grade++)
        work.tops[grade] = DIGDUN_NONE;
    carver->limit = ddn_min(before + wanted, DIGDUN_MAX_CELLS);
    for (int32_t offered = 0; dungeon->cells.count < carver->limit;) {
        for (; offered < dungeon->cells.count; offered++) {
            if (!offer_walls(&work, offered))
                return ddn_no_memory(build);
        }
        while (work.softest < GRADES && work.tops[work.softest] == DIGDUN_NONE)
            work.softest++;
        if (work.softest == GRADES)
            break;
        const int32_t *entry = &work.entries->items[work.tops[work.softest]];
        work.tops[work.softest] = entry[1];
        DDN_TRY(ddn_carve(carver, entry[0] / 4, entry[0] % 4));
    }
    ddn_scratch_give_back(build->scratch, work.entries->items);
    return ddn_add_tally(build, DDN_TALLY_ERODED, wanted, dungeon->cells.count - before);
}
