/* What the commands that generate say when the result is not what was asked for. */
#ifndef CLI_PROBLEMS_H
#define CLI_PROBLEMS_H

#include "messages.h"

#include <stdbool.h>

typedef struct failure {
    exit_status status;
    bool is_final; /* the options are at fault, and every other seed would say the same */
} failure;

/* Says why a seed gave no dungeon. */
failure report_failure(uint64_t seed, const digdun_error *error);

void warn_of_shortfalls(const digdun_dungeon *dungeon, uint64_t seed);

/* A file of units is easily given without the method that lays them. */
void warn_of_unused_units(const digdun_generator *generator);

#endif
