/* Changes that generation would never make, and that often keep a dungeon's structure. */
#ifndef TESTS_SUPPORT_TAMPERING_H
#define TESTS_SUPPORT_TAMPERING_H

#include "base/random.h"

#include <digdun/digdun.h>

/* Makes one such change to a dungeon that loads. Afterwards it is fit only to be saved. */
void tamper_with(digdun_dungeon *dungeon, ddn_random *random);

#endif
