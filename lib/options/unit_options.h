/* The options unit.NAME.KEY and unit.NAME.door.N.KEY. */
#ifndef DDN_OPTIONS_UNIT_OPTIONS_H
#define DDN_OPTIONS_UNIT_OPTIONS_H

#include "units.h"

digdun_status ddn_set_unit_option(ddn_units *units, ddn_text name, ddn_text value,
                                  digdun_error *error);

/* As snprintf, or DIGDUN_NONE. */
int32_t ddn_get_unit_option(const ddn_units *units, ddn_text name, char *buffer, size_t size);

#endif
