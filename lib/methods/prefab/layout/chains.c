#include "chains.h"

/* The search is cubic in the hops of a facing, so a huge set offers only some. */
enum {
    MOST_HOPS_PER_TURN = 32
};

/* Linear in the offset, so the code of two hops is the sum of theirs. */
static uint32_t offset_code(int32_t dx, int32_t dz, int32_t rise) {
    return (uint32_t)dx * 0x9E3779B1U + (uint32_t)dz * 0x85EBCA6BU + (uint32_t)rise * 0xC2B2AE35U;
}

static bool is_listed(const ddn_hops *hops, int32_t first, const ddn_hop *hop) {
    for (int32_t index = first; index < hops->list.count; index++) {
        const ddn_hop *other = &hops->list.items[index];
        if (other->dx == hop->dx && other->dz == hop->dz && other->rise == hop->rise &&
            other->kind == hop->kind && other->way->kind == hop->way->kind)
            return true;
    }
    return false;
}

/* Adds the ways through a shape that turn `facing` into `onward`. There is capacity for them. */
static void list_ways(ddn_hops *hops, const ddn_assembly *assembly, int32_t shape, int32_t facing,
                      int32_t onward) {
    const ddn_approach *approach = ddn_approach_of(&assembly->variants, shape, facing);
    const ddn_way *ways = &assembly->variants.ways.items[approach->first_way];
    const int32_t doors = assembly->catalogue.shapes.items[shape].door_count;
    const int32_t first = hops->list.count;
    const int32_t limit = hops->first[4 * facing + onward] + MOST_HOPS_PER_TURN;
    const int32_t reach = 2 * assembly->build->settings->prefab.join_distance + 4;
    for (const ddn_way *way = ways; way < ways + approach->way_count; way++) {
        const ddn_unit_site site = {way->variant, way->dx, way->dz, way->rise};
        for (int32_t exit = 0; exit < doors && hops->list.count < limit; exit++) {
            const ddn_open_door end = ddn_door_at(assembly, site, exit);
            if (exit == way->entry || end.facing != onward)
                continue;
            const ddn_hop hop = {offset_code(end.x, end.z, end.floor),
                                 end.x,
                                 end.z,
                                 end.floor,
                                 onward,
                                 end.kind,
                                 exit,
                                 way};
            const int32_t length = ddn_max(ddn_abs(hop.dx), ddn_abs(hop.dz));
            if (length <= reach && !is_listed(hops, first, &hop))
                hops->list.items[hops->list.count++] = hop;
        }
    }
}

static uint32_t pair_bit(uint32_t code, int32_t facing, int32_t onward) {
    return (code + (uint32_t)(4 * facing + onward) * 0x27D4EB2FU) >> 17;
}

static const ddn_hop *hops_from(const ddn_hops *hops, int32_t facing) {
    return hops->list.items + hops->first[(ptrdiff_t)4 * facing];
}

static void note_pair_sums(ddn_hops *hops) {
    for (int32_t facing = 0; facing < 4; facing++) {
        for (const ddn_hop *a = hops_from(hops, facing); a < hops_from(hops, facing + 1); a++) {
            const ddn_hop *const end = hops_from(hops, a->facing + 1);
            for (const ddn_hop *b = hops_from(hops, a->facing); b < end; b++) {
                uint32_t bit = pair_bit(a->code + b->code, facing, b->facing);
                hops->pair_sums[bit / 64] |= (uint64_t)1 << bit % 64;
            }
        }
    }
}

bool ddn_list_hops(ddn_hops *hops, const ddn_assembly *assembly) {
    for (int32_t turn = 0; turn < 4 * 4; turn++) {
        if (!DDN_RESERVE(assembly->build->memory, hops->list,
                         hops->list.count + MOST_HOPS_PER_TURN))
            return false;
        for (int32_t index = 0; index < assembly->catalogue.shapes.count; index++) {
            if (!ddn_is_room(&assembly->catalogue.shapes.items[index]))
                list_ways(hops, assembly, index, turn / 4, turn % 4);
        }
        hops->first[turn + 1] = hops->list.count;
    }
    note_pair_sums(hops);
    return true;
}

/* An open door, real or at the end of a chain so far. */
typedef struct end {
    int32_t x, z, floor, facing, kind;
} end;

typedef struct search {
    const ddn_hops *hops;
    const ddn_assembly *assembly;
    const ddn_open_door *from;
    end goal; /* where the last passage must have its door */
    ddn_chain *chain;
} search;

static end after(end at, const ddn_hop *hop) {
    return (end){at.x + hop->dx, at.z + hop->dz, at.floor + hop->rise, hop->facing, hop->kind};
}

static bool may_be_two_away(const search *state, end at) {
    const end goal = state->goal;
    uint32_t bit = pair_bit(offset_code(goal.x - at.x, goal.z - at.z, goal.floor - at.floor),
                            at.facing, goal.facing);
    return state->hops->pair_sums[bit / 64] >> bit % 64 & 1;
}

/* Whether the chain's first `length` passages fit the world and each other. */
static bool chain_fits(const search *state, int32_t length) {
    const ddn_assembly *assembly = state->assembly;
    ddn_chain *chain = state->chain;
    ddn_open_door open = *state->from;
    ddn_box outlines[DDN_LONGEST_CHAIN];
    const ddn_shape *shapes[DDN_LONGEST_CHAIN];
    for (int32_t at = 0; at < length; at++) {
        const ddn_hop *hop = chain->hops[at];
        const ddn_unit_site site = ddn_site_at_door(hop->way, &open);
        const ddn_variant *variant = ddn_variant_at(assembly, site);
        outlines[at] = ddn_box_moved(variant->outline, site.x, site.z);
        shapes[at] = variant->shape;
        int32_t uses = shapes[at]->laid + 1;
        for (int32_t earlier = 0; earlier < at; earlier++) {
            uses += shapes[earlier] == shapes[at];
            if (ddn_boxes_overlap(outlines[at], outlines[earlier]))
                return false;
        }
        const uint64_t view = ddn_look_out(assembly, &open);
        if (uses > shapes[at]->max_uses || !ddn_way_looks_clear(hop->way, &open, view) ||
            !ddn_door_has_way(assembly, &open, view) || !ddn_way_fits(assembly, hop->way, &open))
            return false;
        open = ddn_door_at(assembly, site, hop->exit);
    }
    chain->length = length;
    return true;
}

/* Tries each last passage, after `before` others. */
static inline bool finish_from(const search *state, end at, int32_t before) {
    const end goal = state->goal;
    const int32_t turn = 4 * at.facing + goal.facing;
    for (int32_t index = state->hops->first[turn]; index < state->hops->first[turn + 1]; index++) {
        const ddn_hop *hop = &state->hops->list.items[index];
        if (((at.x + hop->dx - goal.x) | (at.z + hop->dz - goal.z) |
             (at.floor + hop->rise - goal.floor)) != 0 ||
            hop->way->kind != at.kind || hop->kind != goal.kind)
            continue;
        state->chain->hops[before] = hop;
        if (chain_fits(state, before + 1))
            return true;
    }
    return false;
}

/* Tries each two last passages. */
static bool finish_in_two(const search *state, end at, int32_t before) {
    for (const ddn_hop *hop = hops_from(state->hops, at.facing);
         hop < hops_from(state->hops, at.facing + 1); hop++) {
        state->chain->hops[before] = hop;
        if (hop->way->kind == at.kind && finish_from(state, after(at, hop), before + 1))
            return true;
    }
    return false;
}

static end end_at(const ddn_open_door *door) {
    return (end){door->x, door->z, door->floor, door->facing, door->kind};
}

bool ddn_find_chain(const ddn_hops *hops, const ddn_assembly *assembly, const ddn_open_door *from,
                    const ddn_open_door *to, ddn_chain *chain) {
    const end start = end_at(from);
    search state = {hops, assembly, from, end_at(to), chain};
    state.goal.x += ddn_side_x(state.goal.facing);
    state.goal.z += ddn_side_z(state.goal.facing);
    state.goal.facing = ddn_opposite(state.goal.facing);
    if (finish_from(&state, start, 0) ||
        (may_be_two_away(&state, start) && finish_in_two(&state, start, 0)))
        return true;
    for (const ddn_hop *hop = hops_from(hops, start.facing);
         hop < hops_from(hops, start.facing + 1); hop++) {
        chain->hops[0] = hop;
        if (may_be_two_away(&state, after(start, hop)) && chain_fits(&state, 1) &&
            finish_in_two(&state, after(start, hop), 1))
            return true;
    }
    return false;
}
