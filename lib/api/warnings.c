/* digdun_list_warnings(): settings that will have no effect. */
#include "../methods/registry.h"
#include "../methods/suitability.h"
#include "handle.h"

int32_t digdun_list_warnings(digdun_generator *generator, digdun_error *warnings,
                             int32_t capacity) {
    if (!generator || capacity < 0 || (!warnings && capacity > 0))
        return DIGDUN_NONE;
    ddn_warnings list = {.items = warnings, .capacity = capacity};
    ddn_warn_of_unsuited(&generator->settings, &list);
    const ddn_steps *steps = ddn_method_of(&generator->settings)->steps;
    ddn_build build = ddn_build_with(generator, NULL);
    const bool is_complete = !steps || !steps->warn || steps->warn(&build, &list);
    ddn_scratch_unwind(build.scratch, 0);
    return is_complete ? list.count : DIGDUN_NONE;
}
