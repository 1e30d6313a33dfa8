/* The option `graph.ways`. It is kept in one spelling, with a blank between any two words, so that
 * the way it was typed changes no hash. */
#ifndef DDN_OPTIONS_WAYS_OPTION_H
#define DDN_OPTIONS_WAYS_OPTION_H

#include "kept_text.h"

/* Both change nothing if they fail. */
digdun_status ddn_set_ways(ddn_kept_text *kept, ddn_memory *memory, ddn_text text,
                           digdun_error *error);
/* As digdun_add_way(), with `keys` empty for none. */
digdun_status ddn_add_way(ddn_kept_text *kept, ddn_memory *memory, ddn_text from, int32_t kind,
                          ddn_text to, ddn_text keys, digdun_error *error);

bool ddn_ways_mention(const ddn_kept_text *kept, ddn_text room);

/* Adds "; the nearest is ROOM" to a message. */
void ddn_suggest_nearest_room(const ddn_kept_text *kept, ddn_text typed, digdun_error *error);

#endif
