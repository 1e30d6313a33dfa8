/* The parts of the visible mesh. Each adds what belongs to one span to the mesher's faces. */
#ifndef DDN_MESH_VISIBLE_H
#define DDN_MESH_VISIBLE_H

#include "../mesher.h"
#include "../walls.h"

/* Fills the mesher's empty output. False if memory ran out. */
bool ddn_build_visible(digdun_mesher *mesher, ddn_chunk_range range);

/* The same with one barrier's leaf, and sets the output's origin. */
bool ddn_build_leaf(digdun_mesher *mesher, int32_t barrier);

/* Floor, walls and ceiling, in the theme's shape. */
void ddn_add_shell(digdun_mesher *mesher, const ddn_span *span);

/* The floor of a wet span, and the surface of its pool. */
void ddn_add_basin(digdun_mesher *mesher, const ddn_span *span);

/* Of point 0 to DDN_ARCH_PARTS of an arch: columns from the left, and steps above its spring. */
double ddn_arch_run(int32_t number);
double ddn_arch_rise(int32_t number);

void ddn_plan_vaults(digdun_mesher *mesher);
void ddn_add_vault(digdun_mesher *mesher, const ddn_span *span);
/* The step of a wall that lies around the arch of a lower vault, which springs at `spring`. */
void ddn_add_spandrel(ddn_faces *faces, const ddn_span *span, int32_t side, int32_t spring);

#define DDN_STOREY 1.5 /* steps */

/* How many fit under the eaves and leave a plinth. */
int32_t ddn_storeys(double ground, double eaves);

/* Opens spans to the sky and lists the houses around them. False if memory ran out. */
bool ddn_plan_streets(digdun_mesher *mesher);
/* A wall whose head is DDN_SKY. */
void ddn_add_house_front(digdun_mesher *mesher, const ddn_span *span, int32_t side,
                         const ddn_wall *wall);
/* The roofs and other walls of the houses that this span owns. */
void ddn_add_houses(digdun_mesher *mesher, const ddn_span *span);

void ddn_add_stairs(digdun_mesher *mesher, const ddn_span *span);
void ddn_add_lifts(digdun_mesher *mesher, const ddn_span *span);
void ddn_add_prop(digdun_mesher *mesher, const ddn_span *span);
void ddn_add_bridge(digdun_mesher *mesher, const ddn_span *span);
void ddn_add_frames(digdun_mesher *mesher, const ddn_span *span);

#endif
