/* The mistakes in a unit's drawing that no option could excuse. */
#ifndef DDN_OPTIONS_DRAWING_CHECKS_H
#define DDN_OPTIONS_DRAWING_CHECKS_H

#include "unit_mending.h"

/* Its size and characters. Every row ends in a newline. */
digdun_status ddn_check_rows(const digdun_unit *unit, digdun_error *error);

/* The rest, which is judged on `mended`. Without a mistake, it counts the unit's doors. */
digdun_status ddn_check_drawing(digdun_unit *unit, const ddn_mended_drawing *mended,
                                ddn_scratch *scratch, digdun_error *error);

#endif
