/* The table of placement rules, with the user's own among the built-in ones. */
#include "dressing.h"

#include "../as_drawn.h"
#include "dresser.h"

#include <digdun/seed.h>

enum {
    NOT_FREE = DDN_TAKEN | DDN_AS_DRAWN,
    WIDEST_LIGHT_SPACING = 12
};

digdun_status ddn_check_dressing(ddn_build *build) {
    const ddn_marker_rules *rules = &build->settings->marker_rules;
    for (int32_t index = 0; index < rules->count && build->settings->dressing.enabled; index++) {
        const digdun_marker_rule *rule = &rules->items[index].record;
        if (rule->count > 0 && rule->per_100 > 0)
            return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, rules->items[index].label,
                            "it has both count %d and per_100 %d; set one of them to 0",
                            rule->count, rule->per_100);
        if (rule->from_percent > rule->to_percent)
            return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, rules->items[index].label,
                            "from_percent %d is more than to_percent %d; change either",
                            rule->from_percent, rule->to_percent);
    }
    return DIGDUN_OK;
}

static int32_t at_rate(int32_t cells, int32_t per_100) {
    return (cells * per_100 + 50) / 100;
}

static digdun_status place_quest(ddn_dresser *dresser, const ddn_rule *rule, int32_t *made) {
    const int32_t cell = dresser->survey->quest;
    *made = cell != DIGDUN_NONE;
    return *made ? ddn_add_marker(dresser, ddn_floor_marker(dresser, cell, rule->kind, rule->tag))
                 : DIGDUN_OK;
}

static ddn_rule users_rule(const ddn_marker_rule *own, int32_t index, int32_t cells) {
    const digdun_marker_rule *record = &own->record;
    return (ddn_rule){
        .name = own->label,
        .tally = DDN_FIRST_RULE_TALLY + index,
        .place = ddn_scatter,
        .wanted = record->count + at_rate(cells, record->per_100),
        .kind = DIGDUN_MARKER_CUSTOM,
        .tag = DDN_FIRST_RULE_TAG + index,
        .where = record->where != 0 ? record->where : DDN_ANY_CELL,
        .never = NOT_FREE,
        .min_spacing = record->min_spacing,
        .from_percent = record->from_percent,
        .to_percent = record->to_percent,
        .is_required = record->required,
        .rooms = own->rooms.count > 0 ? &own->rooms : NULL,
    };
}

static digdun_status report(ddn_build *build, const ddn_rule *rule, int32_t made) {
    if (!rule->is_required || made == rule->wanted)
        return rule->tally != DDN_NO_TALLY ? ddn_add_tally(build, rule->tally, rule->wanted, made)
                                           : DIGDUN_OK;
    ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, rule->name,
             "only %d of its %d required markers found a free cell; set its required to off", made,
             rule->wanted);
    ddn_suggest(build->error, made > 0, "ask for fewer");
    ddn_suggest(build->error, made > 0 && rule->min_spacing > 1, "lower its min_spacing");
    ddn_suggest(build->error, rule->where != DDN_ANY_CELL, "add to its where");
    ddn_suggest(build->error, rule->rooms, "add to its rooms");
    ddn_suggest(build->error, rule->from_percent > 0, "lower its from_percent");
    ddn_suggest(build->error, rule->to_percent < 100, "raise its to_percent");
    return DIGDUN_ERROR_ATTEMPTS;
}

/* Each rule's stream comes from its name, so a change to one moves only what must give way. */
static digdun_status apply(ddn_dresser *dresser, const ddn_rule *rule, uint64_t stage_seed) {
    ddn_build *build = dresser->build;
    int32_t made = 0;
    if (rule->wanted == 0)
        return DIGDUN_OK;
    build->random = (ddn_random){ddn_absorb(stage_seed, digdun_seed_from_text(rule->name))};
    DDN_TRY(rule->place(dresser, rule, &made));
    dresser->rules_done++;
    return report(build, rule, made);
}

static digdun_status apply_users_rules(ddn_dresser *dresser, int32_t cells, uint64_t stage_seed,
                                       bool required) {
    const ddn_marker_rules *own = &dresser->build->dungeon->settings.marker_rules;
    for (int32_t index = 0; index < own->count; index++) {
        const ddn_rule rule = users_rule(&own->items[index], index, cells);
        if (rule.is_required == required)
            DDN_TRY(apply(dresser, &rule, stage_seed));
    }
    return DIGDUN_OK;
}

/* Units that stay as drawn want none of the built-in dressing, but a rule of the user's own must
 * not come to nothing unnoticed. */
static digdun_status tally_rules_unmet(ddn_build *build) {
    const ddn_marker_rules *own = &build->dungeon->settings.marker_rules;
    for (int32_t index = 0; index < own->count; index++) {
        const ddn_rule rule = users_rule(&own->items[index], index, build->dungeon->cells.count);
        if (rule.wanted > 0)
            DDN_TRY(report(build, &rule, 0));
    }
    return DIGDUN_OK;
}

static digdun_status apply_all(ddn_dresser *dresser, int32_t cells) {
    ddn_build *build = dresser->build;
    const digdun_dressing_config *config = &build->settings->dressing;
    digdun_dungeon *dungeon = build->dungeon;
    const ddn_rule quest = {.name = "quest",
                            .place = place_quest,
                            .wanted = config->quest,
                            .kind = DIGDUN_MARKER_QUEST};
    const ddn_rule built_in[] = {
        {.name = "props", .place = ddn_place_props, .wanted = config->props_percent},
        {.name = "treasures",
         .tally = DDN_TALLY_TREASURES,
         .place = ddn_place_treasure,
         .wanted = config->treasures,
         .kind = DIGDUN_MARKER_TREASURE,
         .never = NOT_FREE},
        {.name = "monsters",
         .tally = DDN_TALLY_MONSTERS,
         .place = ddn_scatter,
         .wanted = at_rate(cells, config->monsters_per_100),
         .kind = DIGDUN_MARKER_MONSTER,
         .where = DIGDUN_WHERE_CORNER | DIGDUN_WHERE_DEAD_END,
         .never = NOT_FREE | DDN_UNEVEN | DDN_NEAR_START,
         .spacing = 3,
         .to_percent = 100},
        {.name = "items",
         .tally = DDN_TALLY_ITEMS,
         .place = ddn_scatter,
         .wanted = at_rate(cells, config->items_per_100),
         .kind = DIGDUN_MARKER_ITEM,
         .where = DIGDUN_WHERE_DEAD_END | DIGDUN_WHERE_ROOM,
         .never = NOT_FREE,
         .spacing = 3,
         .to_percent = 100},
    };
    const ddn_rule lava = {
        .name = "lava", .place = ddn_light_lava, .wanted = dungeon->grounds.count, .spacing = 4};
    const ddn_rule lights = {
        .name = "lights",
        .tally = DDN_TALLY_LIGHTS,
        .place = ddn_place_lights,
        .wanted = at_rate(cells, config->lights_per_100),
        .kind = DIGDUN_MARKER_LIGHT,
        .where = DDN_ANY_CELL,
        .never = DDN_AS_DRAWN | DDN_WITH_LIGHT,
        .spacing = ddn_min(50 / ddn_max(config->lights_per_100, 1), WIDEST_LIGHT_SPACING),
        .to_percent = 100};

    const uint64_t stage_seed = build->random.state;
    const int32_t likely =
        at_rate(cells, config->lights_per_100 + config->monsters_per_100 + config->items_per_100) +
        dungeon->rooms.count + 4;
    if (!DDN_RESERVE(&dungeon->memory, dungeon->markers, dungeon->markers.count + likely))
        return ddn_no_memory(build);
    dresser->rule_count =
        DDN_COUNT(built_in) + dungeon->settings.marker_rules.count + 2 + (lava.wanted > 0);
    DDN_TRY(apply(dresser, &quest, stage_seed));
    DDN_TRY(apply_users_rules(dresser, cells, stage_seed, true));
    for (int32_t index = 0; index < DDN_COUNT(built_in); index++)
        DDN_TRY(apply(dresser, &built_in[index], stage_seed));
    DDN_TRY(apply_users_rules(dresser, cells, stage_seed, false));
    DDN_TRY(apply(dresser, &lava, stage_seed));
    return apply(dresser, &lights, stage_seed);
}

digdun_status ddn_dress(ddn_build *build, const ddn_route_survey *survey) {
    if (!build->settings->dressing.enabled)
        return DIGDUN_OK;
    const int32_t cells = ddn_cells_to_dress(build->dungeon);
    if (cells == 0)
        return tally_rules_unmet(build);
    /* Nothing more is dug, so the space and the dresser can take turns at the same memory. */
    ddn_space_free(build->space, build->memory);
    ddn_dresser dresser;
    DDN_TRY(ddn_dresser_open(&dresser, build, survey));
    DDN_TRY(apply_all(&dresser, cells));
    ddn_dresser_close(&dresser);
    DDN_TRIM(&build->dungeon->memory, build->dungeon->markers);
    return DIGDUN_OK;
}
