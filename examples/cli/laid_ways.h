/* A config file that ends with the graph of a dungeon, in a comment. */
#ifndef CLI_LAID_WAYS_H
#define CLI_LAID_WAYS_H

#include "output.h"

#include <digdun/io.h>

/* `generator` has the settings of the dungeon. */
digdun_status laid_ways_write_config(output *out, const digdun_generator *generator,
                                     const digdun_dungeon *dungeon, digdun_error *error);

#endif
