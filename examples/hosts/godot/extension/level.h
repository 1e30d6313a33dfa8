/* The class DigdunLevel: settings, and the last dungeon that they gave. The node Dungeon3D builds
 * its scene from what these methods return. */
#ifndef LEVEL_H
#define LEVEL_H

#include "variants.h"

#include <digdun/digdun.h>

typedef struct level {
    digdun_generator *generator;
    digdun_dungeon *dungeon; /* NULL until one has been made */
    digdun_mesher *mesher;
    digdun_info info;
} level;

/* The types of the arguments have been checked. */
typedef variant method_fn(level *self, variant *const *arguments);

/* settings.c. Those that can fail return the message, or "". */
method_fn list_options, list_presets, reset_settings, load_design, apply_preset, set_option,
    get_option, generate;
void forget_dungeon(level *self);

/* records.c */
method_fn describe, locate;
digdun_cell cell_of(const level *self, int32_t index);

/* The ground of a cell, at so many columns east and south of its corner. */
void ground_of(const level *self, int32_t cell, double east, double south, double position[3]);

/* meshes.c */
method_fn build_surfaces, build_faces, build_leaf, paint_texture;

/* navigation.c */
method_fn build_navigation;

#endif
