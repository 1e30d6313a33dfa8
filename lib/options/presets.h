#ifndef DDN_OPTIONS_PRESETS_H
#define DDN_OPTIONS_PRESETS_H

#include "table.h"

digdun_status ddn_apply_preset(ddn_settings *settings, ddn_memory *memory, ddn_text name,
                               digdun_error *error);

#endif
