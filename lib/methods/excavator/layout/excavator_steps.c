/* The steps that the pipeline takes. */
#include "excavator_steps.h"

#include "../../../options/table.h"
#include "../../../stages/terraces.h"
#include "../../method.h"

static digdun_status terrace(ddn_build *build) {
    return ddn_terrace(build, build->settings->dig.max_rise);
}

static void advise_on_loops(const digdun_loop_config *loops, digdun_error *error) {
    ddn_suggest(error, loops->min_detour > 4, "lower loops.min_detour");
    ddn_suggest(error, loops->min_length > 1, "lower loops.min_length");
    ddn_suggest(error, loops->max_length < 8, "raise loops.max_length");
    ddn_suggest(error, loops->origins != DIGDUN_ORIGINS_ANY, "set loops.origins to any");
}

static void advise(const ddn_settings *settings, ddn_need need, digdun_error *error) {
    const bool is_bounded = settings->bounds.width > 0 && settings->bounds.depth > 0;
    /* More places for loops are no use while few of them are tried. */
    if (need == DDN_NEED_LOOPS && settings->loops.attempts > 0) {
        ddn_suggest(error, true, "raise loops.attempts");
        return;
    }
    if (need == DDN_NEED_LOOPS)
        advise_on_loops(&settings->loops, error);
    if (need == DDN_NEED_ROOMS) {
        ddn_suggest(error, settings->rooms.min_size > 2, "lower rooms.min_size");
        ddn_suggest(error, settings->rooms.ratio_percent < 90, "raise rooms.ratio_percent");
    }
    if (need == DDN_NEED_LENGTH || need == DDN_NEED_CHOKEPOINTS)
        ddn_suggest(error, settings->loops.count > settings->loops.min_count, "lower loops.count");
    if (need == DDN_NEED_CHOKEPOINTS) {
        ddn_suggest(error, settings->route.starts > 1, "lower route.starts");
        ddn_suggest(error, settings->route.goals > 1, "lower route.goals");
    }
    ddn_suggest(error, true, is_bounded ? "raise dig.cells and the bounds" : "raise dig.cells");
}

static void warn_of(ddn_warnings *warnings, bool applies, const char *option, const char *reason) {
    if (applies)
        ddn_fail(ddn_next_warning(warnings), DIGDUN_ERROR_OPTION, option, "%s", reason);
}

static void warn_of_idle_options(const ddn_settings *settings, ddn_warnings *warnings) {
    bool has_drawn_hub = false;
    for (int32_t index = 0; settings->rooms.drawn_percent > 0 && index < settings->units.count;
         index++)
        has_drawn_hub |= settings->units.items[index].record.role == DIGDUN_ROLE_HUB;
    warn_of(warnings, settings->route.pins_start && settings->route.start_zone > 0,
            "route.start_zone", "route.start_at decides the zone; set that to none");
    warn_of(warnings, has_drawn_hub && settings->hub.size > 1, "hub.size",
            "a unit has the role hub; set this to 1, or that to none");
    warn_of(warnings, settings->branch.min_back > 0 && settings->branch.rule == DIGDUN_BRANCH_FIXED,
            "branch.min_back", "branch.rule is fixed; use branch.back");
    warn_of(warnings,
            settings->rooms.shapes != DIGDUN_SHAPE_BOX && settings->rooms.ratio_percent == 0,
            "rooms.shapes", "no rooms are dug; raise rooms.ratio_percent");
}

static bool warn(ddn_build *build, ddn_warnings *warnings) {
    const ddn_settings *settings = build->settings;
    const size_t each = sizeof *settings->excavators;
    const size_t first = offsetof(ddn_settings, excavators);
    for (const ddn_option *option = ddn_options; option < ddn_options + ddn_option_count;
         option++) {
        if (option->offset >= first + (size_t)settings->dig.excavators * each &&
            option->offset < first + sizeof settings->excavators &&
            ddn_option_value(settings, option) != option->default_value)
            ddn_fail(ddn_next_warning(warnings), DIGDUN_ERROR_OPTION, option->name,
                     "only excavators 0 to %d dig; raise dig.excavators",
                     settings->dig.excavators - 1);
    }
    warn_of_idle_options(settings, warnings);
    return true;
}

const ddn_steps ddn_excavator_steps = {
    .check = ddn_check_excavators,
    .warn = warn,
    .lay_out = ddn_dig,
    .add_loops = ddn_add_loops,
    .reshape = terrace,
    .choose_route = ddn_choose_ends,
    .advise = advise,
    .claims_its_cells = true,
};
