/** @file
 * Making a generator, and making dungeons with it.
 */
#ifndef DIGDUN_GENERATOR_H
#define DIGDUN_GENERATOR_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The stages of generation. Later versions may add more. */
enum digdun_stage {
    DIGDUN_STAGE_LAYOUT = 0,    /**< Digging cells. */
    DIGDUN_STAGE_LOOPS = 1,     /**< Joining passages. */
    DIGDUN_STAGE_LEVELING = 2,  /**< Making rises passable. */
    DIGDUN_STAGE_ROUTE = 3,     /**< Choosing starts and goals. */
    DIGDUN_STAGE_LANDMARKS = 4, /**< Opening hollows and chasms. */
    DIGDUN_STAGE_GATES = 5,     /**< Placing gates and keys. */
    DIGDUN_STAGE_DRESSING = 6,  /**< Placing markers. It is always the last. */
    DIGDUN_STAGE_POOLS = 7,     /**< Flooding cells, after the gates. Only if pools are wanted. */
    DIGDUN_STAGE_DOORS = 8,     /**< Hanging doors, after that. Only if doors are wanted. */
    /** Only if asked for. Trimming follows the route. Widening and eroding follow the gates and
     * doors, which then come before the landmarks and pools. */
    DIGDUN_STAGE_CARVING = 9
};

/** Told of progress as each stage begins and every few thousand cells, on the generating thread.
 * A further attempt begins again at the first stage. It must not use the generator.
 *
 * @param user As given to digdun_set_progress().
 * @param stage One of ::digdun_stage.
 * @param fraction How much of that stage is done, 0 to 1.
 * @return 0 to go on; anything else cancels.
 */
typedef int32_t (*digdun_progress_fn)(void *user, int32_t stage, float fraction);

/** Makes a generator with the default settings.
 *
 * @param allocator Copied. NULL uses `malloc` and `free` with no cap.
 * @return NULL if memory ran out, or if the allocator has a bad `struct_size` or only one of its
 * two functions.
 */
DIGDUN_API digdun_generator *digdun_generator_create(const digdun_allocator *allocator);

/** Makes a generator with the allocator and settings of another, such as one for each thread.
 * The progress callback is not copied. Returns NULL if memory ran out.
 */
DIGDUN_API digdun_generator *digdun_generator_clone(const digdun_generator *generator);

/** Frees a generator and its scratch memory. Its dungeons stay valid. Accepts NULL. */
DIGDUN_API void digdun_generator_destroy(digdun_generator *generator);

/** Sets the progress callback, or removes it with NULL. It never changes the result. */
DIGDUN_API void digdun_set_progress(digdun_generator *generator, digdun_progress_fn callback,
                                    void *user);

/** Makes the dungeon that belongs to the generator's settings and this seed: the same one on
 * every platform, whatever the generator made before.
 *
 * @param generator Stays usable whatever the result.
 * @param seed Any value, 0 included.
 * @param[out] dungeon The result, to be freed with digdun_dungeon_destroy(); NULL on failure.
 * @param[out] error Optional. Names the option to change.
 * @return ::DIGDUN_OK, ::DIGDUN_ERROR_IMPOSSIBLE, ::DIGDUN_ERROR_ATTEMPTS, ::DIGDUN_ERROR_MEMORY,
 * ::DIGDUN_ERROR_CANCELLED, ::DIGDUN_ERROR_UNSUPPORTED or ::DIGDUN_ERROR_ARGUMENT.
 */
DIGDUN_API digdun_status digdun_generate(digdun_generator *generator, uint64_t seed,
                                         digdun_dungeon **dungeon, digdun_error *error);

#ifdef __cplusplus
}
#endif

#endif
