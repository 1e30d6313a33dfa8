/* For the tests of digdun_verify(), which change a sound dungeon behind the API's back. */
#ifndef TESTS_SUPPORT_DAMAGE_H
#define TESTS_SUPPORT_DAMAGE_H

#include "build/builder.h"
#include "recipe.h"

/* Verification must fail with this rule and these words. Destroys the dungeon. */
void assert_breaks(digdun_dungeon *dungeon, const char *rule, const char *words);

/* As assert_breaks(), where the message must name a certain cell. */
void assert_breaks_at(digdun_dungeon *dungeon, const char *rule, int32_t cell, const char *words);

/* A sound dungeon that claims to have been made with other options. */
typedef struct false_claim {
    const char *made_with;
    const char *claimed; /* on top of `made_with` */
    const char *rule;
    const char *words;
} false_claim;

void assert_all_found_out(const false_claim *claims, int32_t count);

/* Appends an unlinked corridor cell as high as `headroom`. */
int32_t add_stray_cell(digdun_dungeon *dungeon, int32_t x, int32_t z, int32_t floor);

/* Links two cells both ways, and changes nothing else. */
void link_cells(digdun_dungeon *dungeon, int32_t from, int32_t side, int32_t to);

/* The cell that lies farthest in the direction (dx, dz), so that only rock is beyond it. */
int32_t outermost_cell(const digdun_dungeon *dungeon, int32_t dx, int32_t dz);

#endif
