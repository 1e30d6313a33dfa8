/** @file
 * Seeds made from text and from other seeds. Pure functions, the same on every platform.
 */
#ifndef DIGDUN_SEED_H
#define DIGDUN_SEED_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The seed for a text, such as the date of a daily challenge. Every byte counts, letter case
 * included; NULL is the empty text.
 */
DIGDUN_API uint64_t digdun_seed_from_text(const char *text);

/** An unrelated seed for each `number`, such as one for each floor of a run. */
DIGDUN_API uint64_t digdun_seed_derive(uint64_t seed, uint64_t number);

#ifdef __cplusplus
}
#endif

#endif
