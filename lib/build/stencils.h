/* The outlines of rooms, as rows of bits. */
#ifndef DDN_BUILD_STENCILS_H
#define DDN_BUILD_STENCILS_H

#include "builder.h"
#include "poses.h"

enum {
    DDN_MAX_STENCIL = 32
};

/* Its floor reaches all four edges, is one piece, has no part that is only one wide, and nowhere
 * touches itself at a mere corner. */
typedef struct ddn_stencil {
    int32_t width, depth;
    int32_t cells;
    uint32_t rows[DDN_MAX_STENCIL]; /* bit x of row z */
} ddn_stencil;

/* Refuses sizes that suit none of rooms.shapes. */
digdun_status ddn_check_shapes(const ddn_build *build);

/* The least length of a side of that digdun_room_shape. */
int32_t ddn_least_size_of(const digdun_room_config *rooms, int32_t shape);

/* One of rooms.shapes that fits a square of this size, or 0. A lone shape takes no draw. */
int32_t ddn_draw_shape(ddn_random *random, const digdun_room_config *rooms, int32_t size);

typedef struct ddn_room_size {
    int32_t shape, width, depth;
} ddn_room_size;

/* A shape and a size for it. One of the shapes must fit `most`. */
ddn_room_size ddn_draw_room_size(ddn_random *random, const digdun_room_config *rooms, int32_t most);

void ddn_cut_stencil(ddn_stencil *stencil, ddn_random *random, int32_t shape, int32_t width,
                     int32_t depth);

static inline bool ddn_stencil_has(const ddn_stencil *stencil, int32_t x, int32_t z) {
    return ddn_in_range(x, 0, stencil->width) && ddn_in_range(z, 0, stencil->depth) &&
           (stencil->rows[z] >> x & 1);
}

/* A column of row 0 for a door, away from corners if there is the choice. */
int32_t ddn_draw_entrance(const ddn_stencil *stencil, ddn_random *random);

/* The longest walk within it from that column. */
int32_t ddn_stencil_reach(const ddn_stencil *stencil, int32_t entrance);

/* The pose in which someone who walks towards `side` comes in at that column, at `place`. */
static inline ddn_pose ddn_pose_entered(ddn_place place, int32_t side, int32_t entrance) {
    return (ddn_pose){ddn_offset(place, side, 0, entrance), ddn_opposite(side), 0};
}

/* Appends and claims its cells row by row, and lists them as a room. There must be capacity.
 * Returns the entrance's cell, or DIGDUN_NONE if memory ran out. */
int32_t ddn_add_stencil_room(ddn_build *build, const ddn_stencil *stencil, ddn_pose pose,
                             int32_t entrance, ddn_cell model);

#endif
