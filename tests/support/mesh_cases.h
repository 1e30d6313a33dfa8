/* The dungeons that every promise of the mesh is tried on. */
#ifndef TESTS_SUPPORT_MESH_CASES_H
#define TESTS_SUPPORT_MESH_CASES_H

#include "sample.h"

/* Checks every preset, some awkward settings, random options, random prefab units and an imported
 * cave in a theme. Each round has new seeds. The environment variable DIGDUN_MESH_ROUNDS replaces
 * `rounds`. */
void for_each_mesh_case(const char *theme, int32_t rounds, void (*check)(const sample *));

/* The same in all three themes, which take the cases in turn. */
void for_each_mesh_case_in_turn(int32_t rounds, void (*check)(const sample *));

/* Only those cases that are full of doors and pools, each in every theme. */
void for_each_furnished_case(int32_t rounds, void (*check)(const sample *));

#endif
