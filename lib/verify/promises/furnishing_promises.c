#include "promises.h"
#include "survey.h"

static digdun_status verify_furnishing(const ddn_inspection *inspection, bool has_mission) {
    static digdun_status (*const promises[])(const ddn_survey *) = {ddn_verify_landmark_promises,
                                                                    ddn_verify_drawings_untouched,
                                                                    ddn_verify_gate_promises,
                                                                    ddn_verify_ground_promises,
                                                                    ddn_verify_dressing,
                                                                    ddn_verify_custom_markers,
                                                                    ddn_verify_tallies};
    ddn_survey survey = {.has_mission = has_mission};
    DDN_TRY(ddn_survey_cells(&survey, inspection));
    const int32_t taken = inspection->scratch->taken;
    for (int32_t index = 0; index < DDN_COUNT(promises); index++) {
        DDN_TRY(promises[index](&survey));
        ddn_scratch_unwind(inspection->scratch, taken);
    }
    return DIGDUN_OK;
}

digdun_status ddn_verify_furnishing(const ddn_inspection *inspection) {
    return verify_furnishing(inspection, false);
}

digdun_status ddn_verify_furnishing_of_mission(const ddn_inspection *inspection) {
    return verify_furnishing(inspection, true);
}
