/* The public view of the table of options. */
#include "../base/sized.h"
#include "../methods/registry.h"
#include "../options/table.h"

int32_t digdun_option_count(void) {
    return ddn_option_count;
}

digdun_status digdun_get_option_info(int32_t index, digdun_option_info *info) {
    if (index < 0 || index >= ddn_option_count)
        return DIGDUN_ERROR_ARGUMENT;
    const ddn_option *option = &ddn_options[index];
    digdun_option_info own = {
        .type = option->type,
        .minimum = option->minimum,
        .maximum = option->maximum,
        .default_value = option->default_value,
        .step = option->step,
        .name = option->name,
        .keywords = option->keywords,
        .help = option->help,
        .methods = ddn_methods_using(option->name),
    };
    return ddn_write_sized(info, &own, sizeof own);
}
