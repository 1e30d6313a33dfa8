/* The two ways of reaching settings: by name, and by config struct. */
#ifndef DDN_OPTIONS_ACCESS_H
#define DDN_OPTIONS_ACCESS_H

#include "table.h"

/* The value comes untrimmed, since a message may count its lines. */
digdun_status ddn_set_by_name(ddn_settings *settings, ddn_memory *memory, ddn_text name,
                              ddn_text typed, digdun_error *error);

/* As digdun_get_option(). */
int32_t ddn_get_by_name(const ddn_settings *settings, const char *name, char *buffer,
                        uint32_t size);

/* Sets the config struct that lies at `offset` in the settings. */
digdun_status ddn_set_section(ddn_settings *settings, size_t offset, size_t size,
                              const void *config, digdun_error *error);

#endif
