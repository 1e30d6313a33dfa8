/* Excavators set out from a hub and each digs its own zone, steered by direction weights. Zones
 * touch only at the hub, so a start in one and a goal in another force every route through it. */
#include "excavator.h"

#include "../../../stages/terraces.h"
#include "../../method.h"

static digdun_status terrace(ddn_build *build) {
    return ddn_terrace(build, build->settings->dig.max_rise);
}

const ddn_method ddn_excavator_method = {
    .check = ddn_check_excavators,
    .lay_out = ddn_dig,
    .add_loops = ddn_add_loops,
    .reshape = terrace,
    .choose_route = ddn_choose_ends,
    .claims_its_cells = true,
};
