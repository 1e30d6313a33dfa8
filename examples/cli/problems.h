/* What the commands that generate say when the result is not what was asked for. */
#ifndef CLI_PROBLEMS_H
#define CLI_PROBLEMS_H

#include "messages.h"
#include "settings.h"

#include <stdbool.h>

typedef struct failure {
    exit_status status;
    bool is_final; /* the options are at fault, and every other seed would say the same */
} failure;

/* Says why a seed gave no dungeon. */
failure report_failure(uint64_t seed, const digdun_error *error);

void warn_of_shortfalls(const digdun_dungeon *dungeon, uint64_t seed);

/* Says which of the settings that the user gave will have no effect. */
void warn_of_settings(digdun_generator *generator, const settings *given);

#endif
