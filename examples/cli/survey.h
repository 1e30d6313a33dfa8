/* Generates a range of seeds on several threads, and hands over what came of each in order. */
#ifndef CLI_SURVEY_H
#define CLI_SURVEY_H

#include "seeds.h"

#include <digdun/digdun.h>

#define MAX_JOBS 256

typedef struct finding {
    uint64_t seed;
    digdun_status status;
    digdun_stats stats; /* if the status is DIGDUN_OK */
    digdun_error error; /* if it is not */
} finding;

/* Never called by two threads at once, so it may print. Returns whether to go on. */
typedef bool finding_fn(void *user, const finding *found);

/* `jobs` is 0 for a thread on each processor. Returns false, having done nothing, if memory ran
 * out. */
bool survey_seeds(const digdun_generator *generator, seed_range seeds, int jobs, finding_fn *take,
                  void *user);

#endif
