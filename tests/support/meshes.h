/* A sample's meshes and air, in columns and steps. */
#ifndef TESTS_SUPPORT_MESHES_H
#define TESTS_SUPPORT_MESHES_H

#include "base/random.h"
#include "graph.h"
#include "soup_faults.h"

#define assert_in(s, condition, format, ...)                                                       \
    assert_that(condition, "[%s] seed %d: " format, recipe_of((s)->generator), (s)->seed,          \
                __VA_ARGS__)

/* `fault` is the result of a function of soup_faults.h. */
void assert_no_fault(const sample *s, const char *where, short_text fault);

digdun_mesher *mesher_of(const digdun_dungeon *dungeon, const digdun_mesh_config *config);
digdun_mesh built_mesh(digdun_mesher *mesher, int32_t kind, int32_t chunk);

/* Covers every byte of the arrays. It asserts nothing, so any thread may call it. */
uint64_t hash_of_mesh(const digdun_mesh *mesh);

vector vertex_of(const float *triples, uint32_t index);
vector in_grid(const sample *s, vector metres);
vector place_of_marker(const sample *s, const digdun_marker *marker);

/* The triangles of a range of materials. Those of a collision mesh count as material 0. */
soup soup_of_mesh(const sample *s, const digdun_mesh *mesh, int32_t first, int32_t last);

/* The same from the whole dungeon, with a mesher of its own. */
soup whole_soup(const sample *s, int32_t kind, int32_t first, int32_t last);

/* From digdun_ground_height(). */
double ground_at(const sample *s, int32_t cell, vector place);

/* The cell or landmark that has air in a column from a step to the next, or DIGDUN_NONE. */
int32_t cell_holding(const sample *s, int32_t x, int32_t step, int32_t z);
int32_t landmark_holding(const sample *s, int32_t x, int32_t step, int32_t z);

/* The pillar or fountain of a cell, or NULL. */
const digdun_marker *prop_in(const sample *s, int32_t cell);

/* The ceiling, or the step below it where a building may have an arch. */
int32_t top_of_clear_air(const sample *s, const digdun_cell *cell);

/* Anywhere in the clear air of a cell, but clear of its bounds and of its prop. */
vector random_place_in(const sample *s, int32_t cell, ddn_random *random);
vector random_direction(ddn_random *random);

/* Checks of a surface that lines the air. */
void assert_closed(const sample *s, const soup *all);
void assert_air_is_clear(const sample *s, const soup *shell);
/* But in a pool it may lie up to `sunken` steps lower. */
void assert_floor_is_the_ground(const sample *s, const soup *all, double sunken);
void assert_links_are_open(const sample *s, const soup *all);
void assert_ray_is_held(const sample *s, const soup *all, vector from, vector direction,
                        bool has_sky);
void assert_rays_hit_front_faces(const sample *s, const soup *all, bool has_sky);

#endif
