/** @file
 * Settings and dungeons as bytes, to keep or to send. The bytes are the same on every platform, and
 * every later version loads them. The manual's page on saving gives the format.
 *
 * A function that saves returns the size of the whole, and writes only if all of it fits:
 * @code
 * uint32_t size = digdun_save_dungeon(dungeon, NULL, 0);
 * void *bytes = malloc(size);
 * digdun_save_dungeon(dungeon, bytes, size);
 * @endcode
 *
 * A function that loads trusts nothing and keeps no pointer to the bytes, which need no alignment.
 * It fails with ::DIGDUN_ERROR_FORMAT for data that is cut, altered or of another kind, with
 * ::DIGDUN_ERROR_UNSUPPORTED for data that needs a later version, or with ::DIGDUN_ERROR_MEMORY or
 * ::DIGDUN_ERROR_ARGUMENT.
 */
#ifndef DIGDUN_SAVE_H
#define DIGDUN_SAVE_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DIGDUN_SAVE_HEADER_SIZE 16 /**< The bytes that digdun_saved_size() needs. */

/** How long a save says it is, for reading one from a stream or from within a game's own file.
 * Returns 0 unless `bytes` begins with the whole header of saved settings or of a saved dungeon.
 * Any other result is more than ::DIGDUN_SAVE_HEADER_SIZE. It is only a claim, of up to 4 GB, so
 * set a limit before allocating that much.
 */
DIGDUN_API uint32_t digdun_saved_size(const void *bytes, uint32_t size);

/** Saves every option, keep-out area, unit, marker rule and node, but not a unit's `source`.
 *
 * @param generator Whose settings to save.
 * @param[out] buffer Untouched if it is too small. May be NULL.
 * @param capacity Bytes in `buffer`.
 * @return The size in bytes, which may be more than `capacity`; 0 for a NULL generator.
 */
DIGDUN_API uint32_t digdun_save_settings(const digdun_generator *generator, void *buffer,
                                         uint32_t capacity);

/** Replaces all of a generator's settings by those that digdun_save_settings() wrote. */
DIGDUN_API digdun_status digdun_load_settings(digdun_generator *generator, const void *bytes,
                                              uint32_t size, digdun_error *error);

/** A hash of what digdun_save_settings() saves, equal for the same values on every platform and in
 * later versions. Peers that agree on it need send only seeds. It is no defence against cheating. 0
 * for NULL.
 */
DIGDUN_API uint64_t digdun_settings_hash(const digdun_generator *generator);

/** Saves a dungeon's content with its seed, settings and report. Allocates nothing, and may be
 * called from many threads.
 *
 * @param dungeon The dungeon.
 * @param[out] buffer Untouched if it is too small. May be NULL.
 * @param capacity Bytes in `buffer`.
 * @return The size in bytes, which may be more than `capacity`; 0 for a NULL dungeon, or one that
 * would take 4 GB.
 */
DIGDUN_API uint32_t digdun_save_dungeon(const digdun_dungeon *dungeon, void *buffer,
                                        uint32_t capacity);

/** Makes the dungeon that digdun_save_dungeon() wrote, in time and memory that follow `size`. It
 * generates nothing, so the dungeon's method need not be in this build. What loads has a sound
 * structure, so it is safe for every query, mesh and export; anything else fails with
 * ::DIGDUN_ERROR_RULE or ::DIGDUN_ERROR_FORMAT. digdun_verify() also tells whether it is what its
 * settings asked for.
 *
 * @param bytes, size Exactly what was saved.
 * @param allocator Copied. NULL uses `malloc` and `free` with no cap.
 * @param[out] dungeon The result, to be freed with digdun_dungeon_destroy(); NULL on failure.
 * @param[out] error Optional.
 * @return ::DIGDUN_OK, or why not.
 */
DIGDUN_API digdun_status digdun_load_dungeon(const void *bytes, uint32_t size,
                                             const digdun_allocator *allocator,
                                             digdun_dungeon **dungeon, digdun_error *error);

/** Gives `generator` all the settings that a dungeon was made with, such as for the next floor of a
 * loaded game. Can fail with ::DIGDUN_ERROR_MEMORY.
 */
DIGDUN_API digdun_status digdun_copy_dungeon_settings(digdun_generator *generator,
                                                      const digdun_dungeon *dungeon,
                                                      digdun_error *error);

#ifdef __cplusplus
}
#endif

#endif
