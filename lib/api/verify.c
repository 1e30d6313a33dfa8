/* digdun_verify(): the structure, and then what the settings promised. */
#include "../methods/registry.h"
#include "../verify/promises/promises.h"
#include "../verify/structure/structure.h"

static digdun_status verify_furnishing(const ddn_inspection *inspection) {
    return ddn_method_of(inspection->settings)->has_mission
               ? ddn_verify_furnishing_of_mission(inspection)
               : ddn_verify_furnishing(inspection);
}

digdun_status digdun_verify(const digdun_dungeon *dungeon, digdun_error *error) {
    static const ddn_rules_fn promises[] = {ddn_verify_space_promises, ddn_verify_slope_promises,
                                            ddn_verify_method, verify_furnishing, NULL};
    if (!dungeon)
        return ddn_fail_null(error, "the dungeon");
    return ddn_inspect(
        dungeon, ddn_makes_promises(dungeon) ? promises : (const ddn_rules_fn[]){NULL}, error);
}
