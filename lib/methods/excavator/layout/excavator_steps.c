/* The steps that the pipeline takes. */
#include "excavator_steps.h"

#include "../../../stages/terraces.h"
#include "../../method.h"

static digdun_status terrace(ddn_build *build) {
    return ddn_terrace(build, build->settings->dig.max_rise);
}

const ddn_steps ddn_excavator_steps = {
    .check = ddn_check_excavators,
    .lay_out = ddn_dig,
    .add_loops = ddn_add_loops,
    .reshape = terrace,
    .choose_route = ddn_choose_ends,
    .claims_its_cells = true,
};
