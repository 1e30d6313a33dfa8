/* The ordinary rule: cells of the right kinds in random order, kept apart where that can be done.
 */
#include "../../build/sweep.h"
#include "../../options/name_lists.h"
#include "dresser.h"

/* Stamps the cells that are too near this one for another of its rule. */
static void crowd(ddn_dresser *dresser, int32_t cell, int32_t spacing) {
    if (spacing <= 1)
        return;
    for (int32_t count = ddn_walk_nearby(&dresser->nearby, cell, spacing - 1); count > 0;)
        ddn_stamp(dresser, dresser->nearby.reached[--count]);
}

static bool is_in_stretch(const ddn_dresser *dresser, const ddn_rule *rule, int32_t cell) {
    if (rule->from_percent == 0 && rule->to_percent == 100)
        return true;
    const int32_t length = dresser->build->dungeon->route.count - 1;
    const int32_t progress = 100 * dresser->survey->way.places[cell];
    return progress >= rule->from_percent * length && progress <= rule->to_percent * length;
}

/* Stamps every cell outside the rule's rooms. */
static void rule_out_other_rooms(const ddn_dresser *dresser, const ddn_rule *rule) {
    const digdun_dungeon *dungeon = dresser->build->dungeon;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        ddn_stamp(dresser, cell);
    for (int32_t index = 0; index < dungeon->room_names.count; index++) {
        const ddn_room_name *named = &dungeon->room_names.items[index];
        const digdun_room *room = &dungeon->rooms.items[named->room].record;
        if (!ddn_lists_name(ddn_kept(rule->rooms), ddn_text_of(named->name)))
            continue;
        for (int32_t at = 0; at < room->cell_count; at++)
            dresser->facts[room->first_cell + at] &= (1 << DDN_STAMP_SHIFT) - 1;
    }
}

static digdun_status scatter_at(ddn_dresser *dresser, const ddn_rule *rule, int32_t spacing,
                                int32_t *made) {
    ddn_build *build = dresser->build;
    const digdun_dungeon *dungeon = build->dungeon;
    dresser->stamp++;
    if (rule->rooms)
        rule_out_other_rooms(dresser, rule);
    for (int32_t index = dungeon->markers.count - *made; index < dungeon->markers.count; index++)
        crowd(dresser, dungeon->markers.items[index].cell, spacing);
    ddn_sweep sweep;
    ddn_sweep_begin(&sweep, build, dungeon->cells.count, *made, rule->wanted);
    ddn_sweep_will_read(&sweep, dresser->nearby.marks, dresser->facts);
    for (int32_t cell; (cell = ddn_sweep_next(&sweep, *made)) != DIGDUN_NONE;) {
        const int32_t facts = dresser->facts[cell];
        const int32_t faults =
            ((facts & rule->where) == 0) | (facts & rule->never) | ddn_is_stamped(dresser, cell);
        if (faults != 0 || !is_in_stretch(dresser, rule, cell))
            continue;
        ddn_marker marker = ddn_floor_marker(dresser, cell, rule->kind, rule->tag);
        if (rule->kind == DIGDUN_MARKER_LIGHT && !ddn_mount_light(dresser, &marker))
            continue;
        DDN_TRY(ddn_add_marker(dresser, marker));
        crowd(dresser, cell, spacing);
        DDN_TRY(ddn_tick(build, 4, dresser->rules_done, dresser->rule_count));
        ++*made;
    }
    return DIGDUN_OK;
}

digdun_status ddn_scatter(ddn_dresser *dresser, const ddn_rule *rule, int32_t *made) {
    const int32_t least = ddn_max(rule->min_spacing, 1);
    for (int32_t spacing = ddn_max(rule->spacing, least);;
         spacing = ddn_max(spacing * 2 / 3, least)) {
        DDN_TRY(scatter_at(dresser, rule, spacing, made));
        if (*made == rule->wanted || spacing == least)
            return DIGDUN_OK;
    }
}

/* An unlit hollow would not be seen, so each gets one of the lights first. */
digdun_status ddn_place_lights(ddn_dresser *dresser, const ddn_rule *rule, int32_t *made) {
    const digdun_dungeon *dungeon = dresser->build->dungeon;
    for (int32_t index = 0; index < dungeon->landmarks.count && *made < rule->wanted; index++) {
        const digdun_landmark *landmark = &dungeon->landmarks.items[index].record;
        if (landmark->kind == DIGDUN_LANDMARK_HOLLOW) {
            DDN_TRY(ddn_add_marker(dresser, ddn_hollow_light(dresser, landmark)));
            ++*made;
        }
    }
    return ddn_scatter(dresser, rule, made);
}

digdun_status ddn_light_lava(ddn_dresser *dresser, const ddn_rule *rule, int32_t *made) {
    const digdun_dungeon *dungeon = dresser->build->dungeon;
    dresser->stamp++;
    for (int32_t cell = 0; cell < dungeon->grounds.count; cell++) {
        if (ddn_ground(dungeon, cell) != DIGDUN_GROUND_LAVA || ddn_is_stamped(dresser, cell) ||
            (dresser->facts[cell] & DDN_AS_DRAWN))
            continue;
        ddn_marker light = ddn_floor_marker(dresser, cell, DIGDUN_MARKER_LIGHT, DDN_NO_TAG);
        light.mount = DIGDUN_MOUNT_POOL;
        light.glow = DDN_LAVA_GLOW;
        light.offset[1] = DDN_MARKER_PARTS / 2;
        DDN_TRY(ddn_add_marker(dresser, light));
        crowd(dresser, cell, rule->spacing);
        ++*made;
    }
    return DIGDUN_OK;
}
