/* One input's use of a generator, within limits on memory and work. */
#ifndef TESTS_FUZZ_TRIAL_H
#define TESTS_FUZZ_TRIAL_H

#include "support/ledger.h"

/* Small dungeons have the same corners as large ones, and many more fit in a second. */
#define SMALL_SIZES                                                                                \
    "dig.cells=60 maze.width=9 maze.depth=9 prefab.rooms=4 regions.count=5 chambers.rooms=4 "      \
    "graph.rooms=9"

typedef struct trial {
    ledger book;
    digdun_generator *generator; /* gets every call */
    digdun_generator *witness;   /* gets only what was accepted, and must end up the same */
    digdun_error error;          /* to be passed to the calls that check_call() judges */
    bool changed;
} trial;

void begin_trial(trial *run, const char *recipe);

/* Whether a call that changes settings succeeded. If not, it said why. */
bool check_call(trial *run, digdun_status status);

/* Failed calls changed nothing. What was accepted gives a dungeon that verifies, or an error that
 * names its cause. Then all memory comes back. */
void end_trial(trial *run);

#endif
