#include "finishing_rules.h"

#include "../rules.h"

static digdun_status verify_surveyed(const ddn_survey *survey) {
    DDN_TRY(ddn_verify_landmarks(survey));
    DDN_TRY(ddn_verify_landmarks_apart(survey->inspection));
    DDN_TRY(ddn_verify_gates(survey));
    DDN_TRY(ddn_verify_markers(survey));
    DDN_TRY(ddn_verify_dressing(survey));
    DDN_TRY(ddn_verify_custom_markers(survey));
    return ddn_verify_tallies(survey);
}

digdun_status ddn_verify_finishing(const ddn_inspection *inspection) {
    size_t size = 3 * sizeof(int32_t) * (size_t)inspection->count;
    ddn_survey survey = {.inspection = inspection, .notes = ddn_allocate(inspection->memory, size)};
    if (!survey.notes)
        return ddn_out_of_memory(inspection->memory, inspection->error);
    survey.branch = survey.notes + inspection->count;
    survey.spare = survey.branch + inspection->count;
    ddn_survey_cells(&survey);
    digdun_status status = verify_surveyed(&survey);
    ddn_release(inspection->memory, survey.notes, size);
    return status;
}
