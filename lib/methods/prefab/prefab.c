/* Designers' units, joined at their doors. */
#include "../method.h"
#include "rules/prefab_rules.h"

const ddn_method ddn_prefab_method = {
    .name = "prefab",
    .build_switch = "DIGDUN_WITH_PREFAB",
    .options = "prefab.",
    .lists = {DDN_LIST(placements), DDN_LIST(doors)},
    .lacks = DIGDUN_WHERE_HUB | DIGDUN_WHERE_SPECIAL,
    .verify = ddn_verify_prefab,
#ifndef DIGDUN_WITHOUT_PREFAB
    .steps = &ddn_prefab_steps,
#endif
};
