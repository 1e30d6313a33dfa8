/* Excavators set out from a hub and each digs its own zone, steered by direction weights. Zones
 * touch only at the hub, so a start in one and a goal in another force every route through it. */
#include "../method.h"
#include "rules/excavator_rules.h"

const ddn_method ddn_excavator_method = {
    .name = "excavator",
    .build_switch = "DIGDUN_WITH_EXCAVATOR",
    .options = "dig. hub. excavator. branch. rooms. loops. route. leveling.terrace",
    .has_zones = true,
    .gate_remedy = "lower loops.count, route.starts or route.goals, or raise dig.cells",
    .verify = ddn_verify_excavator,
#ifndef DIGDUN_WITHOUT_EXCAVATOR
    .steps = &ddn_excavator_steps,
#endif
};
