#include "random.h"

#include <digdun/seed.h>

uint64_t digdun_seed_from_text(const char *text) {
    uint64_t hash = ddn_absorb(0, 0);
    for (; text && *text != '\0'; text++)
        hash = ddn_absorb(hash, (unsigned char)*text);
    return hash;
}

uint64_t digdun_seed_derive(uint64_t seed, uint64_t number) {
    /* The seed is scrambled first, or floor 2 of one run would be floor 1 of a nearby run. */
    return ddn_absorb(ddn_absorb(0, seed), number);
}
