/* The public functions that read and change a generator's prefab units. */
#include "../base/sized.h"
#include "handle.h"

static digdun_status describe(ddn_unit_set units, int32_t index, digdun_unit *unit) {
    if (index < 0 || index >= units.count)
        return DIGDUN_ERROR_ARGUMENT;
    return ddn_write_sized(unit, &units.items[index].record, sizeof *unit);
}

digdun_status digdun_init_unit(digdun_unit *unit) {
    digdun_unit defaults = ddn_default_unit();
    return ddn_write_sized(unit, &defaults, sizeof defaults);
}

digdun_status digdun_add_unit(digdun_generator *generator, const digdun_unit *unit,
                              digdun_error *error) {
    if (!generator)
        return ddn_fail_null(error, "the generator");
    digdun_unit own = ddn_default_unit();
    DDN_TRY(ddn_read_sized(&own, sizeof own, unit, error));
    return ddn_add_unit(&generator->settings.units, &generator->memory, &own, error);
}

void digdun_remove_units(digdun_generator *generator) {
    if (generator)
        ddn_units_free(&generator->settings.units, &generator->memory);
}

int32_t digdun_unit_count(const digdun_generator *generator) {
    return generator ? generator->settings.units.count : 0;
}

digdun_status digdun_get_unit(const digdun_generator *generator, int32_t index, digdun_unit *unit) {
    if (!generator)
        return DIGDUN_ERROR_ARGUMENT;
    return describe(
        (ddn_unit_set){generator->settings.units.items, generator->settings.units.count}, index,
        unit);
}

int32_t digdun_builtin_unit_count(void) {
    return ddn_builtin_units().count;
}

digdun_status digdun_get_builtin_unit(int32_t index, digdun_unit *unit) {
    return describe(ddn_builtin_units(), index, unit);
}
