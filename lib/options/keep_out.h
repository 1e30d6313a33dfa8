/* The option dungeon.keep_out, which is a list and not a single value. */
#ifndef DDN_OPTIONS_KEEP_OUT_H
#define DDN_OPTIONS_KEEP_OUT_H

#include "table.h"

digdun_status ddn_add_keep_out(ddn_rects *areas, ddn_memory *memory, const digdun_rect *area,
                               digdun_error *error);

/* Replaces the whole list. */
digdun_status ddn_parse_keep_out(ddn_rects *areas, ddn_memory *memory, ddn_text text,
                                 digdun_error *error);

/* As snprintf. */
int32_t ddn_format_keep_out(const ddn_rects *areas, char *buffer, size_t size);

#endif
