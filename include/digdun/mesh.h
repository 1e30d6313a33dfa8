/** @file
 * A dungeon as triangles, or as pieces for a game's own art kit.
 *
 * Positions are X, Y and Z in metres. Triangles face the air, and wind anticlockwise seen from
 * there. Geometry is made on demand, a chunk at a time or all at once.
 */
#ifndef DIGDUN_MESH_H
#define DIGDUN_MESH_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DIGDUN_ALL_CHUNKS (-2)        /**< In place of a chunk: all of them. Not ::DIGDUN_NONE. */
#define DIGDUN_MAX_CHUNK_SIZE 1000000 /**< In columns or steps. */
#define DIGDUN_MATERIAL_COUNT 22      /**< Values of ::digdun_material in this version. */

/** The shape of one dungeon, and room for one mesh. Belongs to one thread at a time, and any number
 * may share a dungeon.
 */
typedef struct digdun_mesher digdun_mesher;

/** How a dungeon is cut into chunks and pieces. NULL stands for all zero. */
typedef struct digdun_mesh_config {
    uint32_t struct_size;  /**< `sizeof(digdun_mesh_config)` */
    int32_t chunk_columns; /**< Along X and along Z; 0 means 8. */
    int32_t chunk_steps;   /**< Along Y; 0 means 32. Height 0 is in the middle of a box. */
    /** Switch. On measures a single chunk's mesh from that chunk's `origin`, which keeps floats
     * precise in a dungeon that is many kilometres wide.
     */
    int32_t local;
    /** Switch. On has digdun_list_pieces() add the kinds from ::DIGDUN_PIECE_FRAME on. */
    int32_t trim_pieces;
} digdun_mesh_config;

/** What a mesh is for. */
enum digdun_mesh_kind {
    DIGDUN_MESH_VISIBLE = 0,  /**< In the theme's shape, with normals, UVs and materials. */
    DIGDUN_MESH_COLLISION = 1 /**< Plain, closed and welded, with positions only. */
};

/** What a surface is made of. Those up to ::DIGDUN_MATERIAL_ROOF form the shell; the rest are
 * fittings inside it, any of which a game may leave out. Later versions may add fittings, so skip
 * those from ::DIGDUN_MATERIAL_COUNT on.
 */
enum digdun_material {
    DIGDUN_MATERIAL_FLOOR = 0,      /**< Of a corridor or road. */
    DIGDUN_MATERIAL_ROOM_FLOOR = 1, /**< Of a room, a square or the hub. */
    DIGDUN_MATERIAL_WALL = 2,       /**< Of a corridor, below house fronts, and under water. */
    DIGDUN_MATERIAL_ROOM_WALL = 3,  /**< Of a room or the hub. */
    DIGDUN_MATERIAL_CEILING = 4,    /**< Every ceiling. */
    DIGDUN_MATERIAL_HOLLOW = 5,     /**< The floor and walls of a hollow. */
    DIGDUN_MATERIAL_CHASM = 6,      /**< A chasm below its edge, and the bed of lava. */
    DIGDUN_MATERIAL_FACADE = 7,     /**< House fronts. One repeat is a column by two storeys. */
    DIGDUN_MATERIAL_ROOF = 8,       /**< Of those houses. */
    DIGDUN_MATERIAL_STEPS = 9,      /**< Stairs, which stand on the ramp of the shell. */
    DIGDUN_MATERIAL_LADDER = 10,    /**< Rails and rungs, and the beam that a rope hangs from. */
    DIGDUN_MATERIAL_ROPE = 11,      /**< With its knots. */
    DIGDUN_MATERIAL_ELEVATOR = 12,  /**< An elevator's frame. */
    /** An elevator's platform, at rest at the bottom. All are alike: a box of 12 consecutive
     * triangles for each, in the order that digdun_list_pieces() gives their lifts.
     */
    DIGDUN_MATERIAL_PLATFORM = 13,
    DIGDUN_MATERIAL_PROP = 14,     /**< Pillars and fountains. */
    DIGDUN_MATERIAL_WATER = 15,    /**< In fountains. */
    DIGDUN_MATERIAL_SHALLOWS = 16, /**< The surface of water that can be waded. */
    DIGDUN_MATERIAL_DEEP = 17,     /**< The surface of deep water. */
    DIGDUN_MATERIAL_LAVA = 18,     /**< The surface of lava, which should glow. */
    DIGDUN_MATERIAL_BRIDGE = 19,   /**< Its deck and parapets. */
    DIGDUN_MATERIAL_FRAME = 20,    /**< Around a door. */
    /** Only from digdun_build_leaf(). One repeat covers each face of the door. */
    DIGDUN_MATERIAL_DOOR = 21
};

/** The cells of one box of the grid, with all that belongs to them. No chunk is empty. */
typedef struct digdun_chunk {
    double origin[3];  /**< The corner of that box with the least X, Y and Z. */
    double lowest[3];  /**< No vertex of either kind of mesh has a smaller X, Y or Z. */
    double highest[3]; /**< And none a greater. */
} digdun_chunk;

/** A run of triangles with one material. Its size never changes. */
typedef struct digdun_surface {
    int32_t material;     /**< One of ::digdun_material. */
    int32_t first_index;  /**< Where the run begins in `indices`. */
    int32_t index_count;  /**< Three for each triangle. */
    int32_t first_vertex; /**< The least vertex that it uses. */
    int32_t vertex_count; /**< Its vertices are consecutive, and no other surface uses them. */
} digdun_surface;

/** Indexed triangles. The arrays belong to the mesher, and last until it next builds a mesh. */
typedef struct digdun_mesh {
    uint32_t struct_size;   /**< `sizeof(digdun_mesh)` */
    int32_t vertex_count;   /**< May be 0: a chunk that holds only a chasm has no collision. */
    int32_t index_count;    /**< Three for each triangle. */
    int32_t surface_count;  /**< 0 for collision. */
    const float *positions; /**< Three for each vertex. */
    const float *normals;   /**< Three for each vertex, of length 1. NULL for collision. */
    /** Two for each vertex; NULL for collision. A texture repeats once in the width of a column,
     * and V grows down a wall, as in glTF.
     */
    const float *uvs;
    const uint32_t *indices;        /**< Counted from the mesh's first vertex. */
    const digdun_surface *surfaces; /**< In order of material. NULL for collision. */
} digdun_mesh;

/** What a piece of an art kit is. Each floor piece covers one column. */
enum digdun_piece_kind {
    DIGDUN_PIECE_FLOOR = 0,  /**< Level. */
    DIGDUN_PIECE_RAMP = 1,   /**< Both front corners are raised. */
    DIGDUN_PIECE_SIDE = 2,   /**< The front left corner is raised. */
    DIGDUN_PIECE_INNER = 3,  /**< Every corner but the back right is raised. */
    DIGDUN_PIECE_SADDLE = 4, /**< The front left and back right corners are raised. */
    /** Corners at three or more heights, which needs a `leveling.max_slope_rise` above 1. It faces
     * north, and its cell's `corners` give its shape.
     */
    DIGDUN_PIECE_UNEVEN = 5,
    DIGDUN_PIECE_WALL = 6,    /**< One column wide. It faces the air. */
    DIGDUN_PIECE_CEILING = 7, /**< Level. A street has none where it is open to the sky. */
    DIGDUN_PIECE_LIFT = 8,    /**< Against the wall that it climbs, facing the air. */
    /** Fills the opening around a door, and faces its barrier's `side`. This kind and those after
     * it are listed only with `trim_pieces`.
     */
    DIGDUN_PIECE_FRAME = 9,
    DIGDUN_PIECE_INNER_CORNER = 10, /**< A nook between two walls. It opens to the front right. */
    DIGDUN_PIECE_OUTER_CORNER = 11, /**< An edge of rock that points to the front right. */
    DIGDUN_PIECE_POOL = 12,         /**< One column of a pool's surface, under a bridge too. */
    DIGDUN_PIECE_BANK = 13          /**< One column wide, where a pool ends. It faces the pool. */
};

/** Where one model of an art kit goes. */
typedef struct digdun_piece {
    /** The middle of a floor at its lowest corner's height, the middle of a ceiling or pool, the
     * middle of the foot of a wall, lift or frame, the foot of a corner, or the middle of the top
     * of a bank. Never local to a chunk.
     */
    double position[3];
    /** Metres that it rises from there. Whole steps, but for a lift that begins or ends on a slope.
     */
    double height;
    int32_t kind;     /**< One of ::digdun_piece_kind. */
    int32_t facing;   /**< The ::digdun_side that is its front. */
    int32_t material; /**< The ::digdun_material seen there, such as stairs or lava. */
    int32_t cell;     /**< The cell it belongs to; ::DIGDUN_NONE in a column of a landmark. */
} digdun_piece;

/** Makes a mesher, in time and memory that follow the number of cells.
 *
 * @param dungeon Must outlive all use of the mesher, which takes its allocator. Each mesher may use
 * what the dungeon leaves of `max_bytes`.
 * @param config Optional.
 * @param[out] mesher To be freed with digdun_mesher_destroy(); NULL on failure.
 * @param[out] error Optional.
 * @return ::DIGDUN_OK, ::DIGDUN_ERROR_ARGUMENT or ::DIGDUN_ERROR_MEMORY.
 */
DIGDUN_API digdun_status digdun_mesher_create(const digdun_dungeon *dungeon,
                                              const digdun_mesh_config *config,
                                              digdun_mesher **mesher, digdun_error *error);

/** Frees a mesher and its mesh, also after its dungeon, as a garbage collector may. Accepts NULL.
 */
DIGDUN_API void digdun_mesher_destroy(digdun_mesher *mesher);

/** How many chunks there are. */
DIGDUN_API int32_t digdun_chunk_count(const digdun_mesher *mesher);
/** Copies chunks, as dungeon.h describes. */
DIGDUN_API int32_t digdun_copy_chunks(const digdun_mesher *mesher, int32_t first, int32_t count,
                                      digdun_chunk *records, uint32_t record_size);

/** The chunk that holds a cell, or ::DIGDUN_NONE if there is no such cell. */
DIGDUN_API int32_t digdun_chunk_of_cell(const digdun_mesher *mesher, int32_t cell);

/** The chunk whose box holds a column at a step, or ::DIGDUN_NONE if nothing has its floor in that
 * box. A landmark is in the chunks of its columns at its `floor`, but for columns that it shares
 * with a cell, which go with the cell.
 */
DIGDUN_API int32_t digdun_chunk_at(const digdun_mesher *mesher, int32_t x, int32_t z, int32_t step);

/** Finds the chunks that an edit left alone, so that only the others need be built again.
 *
 * A kept chunk has the same meshes, and the same pieces but for their cells' numbers. Leaves are
 * in no chunk, so build those again. Allocates nothing.
 *
 * @param before The mesher of a dungeon.
 * @param after That of an edit of it, or of several in a row, with the same config.
 * @param[out] kept Gets, for each chunk of `after`, the chunk of `before` that is the same, or
 * ::DIGDUN_NONE. A chunk of `before` that is not named is gone.
 * @return How many chunks of `after` must be built, or ::DIGDUN_NONE for NULL.
 */
DIGDUN_API int32_t digdun_match_chunks(const digdun_mesher *before, const digdun_mesher *after,
                                       int32_t *kept);

/** Builds a mesh in place of the last one. If memory runs out, that is lost too and `mesh` is
 * empty.
 *
 * @param mesher The mesher.
 * @param kind One of ::digdun_mesh_kind.
 * @param chunk A chunk, or ::DIGDUN_ALL_CHUNKS. Chunks meet in exactly equal positions.
 * @param[out] mesh Set its `struct_size` first.
 * @param[out] error Optional.
 * @return ::DIGDUN_OK, ::DIGDUN_ERROR_ARGUMENT or ::DIGDUN_ERROR_MEMORY.
 */
DIGDUN_API digdun_status digdun_build_mesh(digdun_mesher *mesher, int32_t kind, int32_t chunk,
                                           digdun_mesh *mesh, digdun_error *error);

/** Builds the leaf of a barrier, shut, in place of the last mesh. Leaves move, so no chunk has
 * them.
 *
 * It is a visible mesh that faces north: turn it clockwise, seen from above, by the barrier's
 * `side` in quarter turns, and put it at `origin`. A secret has the materials of the walls beside
 * it. A one-way barrier has no triangles.
 *
 * @param mesher The mesher.
 * @param barrier The index of a ::digdun_barrier.
 * @param[out] mesh Set its `struct_size` first.
 * @param[out] origin Optional. X, Y and Z of the foot of a door's hinge, from which it reaches
 * along +X, or else of the middle of the sill.
 * @param[out] error Optional.
 * @return ::DIGDUN_OK, ::DIGDUN_ERROR_ARGUMENT or ::DIGDUN_ERROR_MEMORY.
 */
DIGDUN_API digdun_status digdun_build_leaf(digdun_mesher *mesher, int32_t barrier,
                                           digdun_mesh *mesh, double *origin, digdun_error *error);

/** Lists the pieces of a chunk. Allocates nothing, and leaves the mesh alone.
 *
 * @param mesher The mesher.
 * @param chunk A chunk, or ::DIGDUN_ALL_CHUNKS.
 * @param[out] records Gets the first `capacity` pieces, `record_size` bytes apart.
 * @param capacity Pieces that fit in `records`, which may be NULL if this is 0.
 * @param record_size `sizeof(digdun_piece)`
 * @return How many pieces there are, which may be more than `capacity`; 0 for a bad argument.
 */
DIGDUN_API int32_t digdun_list_pieces(const digdun_mesher *mesher, int32_t chunk,
                                      digdun_piece *records, int32_t capacity,
                                      uint32_t record_size);

/** The static name of a ::digdun_material, such as "room_floor", or NULL if there is none. */
DIGDUN_API const char *digdun_material_name(int32_t material);

#ifdef __cplusplus
}
#endif

#endif
