/** @file
 * What every other header needs: the version, the handles, errors and the allocator.
 *
 * Conventions of the whole API:
 * - +X is east, +Z is south and +Y is up. The plan is counted in columns, height in steps.
 * - A struct that starts with `struct_size` may grow at its end. Set that field to the `sizeof`
 *   of the struct before any call; the library touches no more bytes than that.
 * - Enumerations and switches (0 off, 1 on) are stored as `int32_t`.
 * - Later versions may add values to an enumeration, but give them only for options that this one
 *   lacks.
 * - A call that fails changes nothing, but for setting to NULL the handle that it was to make.
 * - Any call that returns a status can fail with ::DIGDUN_ERROR_ARGUMENT. Other errors are listed
 *   with the function or at the top of its header. A `digdun_error` may always be NULL.
 * - A call that returns a count, an index or a text gives 0, ::DIGDUN_NONE or NULL for a bad
 *   argument.
 * - Arguments are copied unless a function says otherwise, and each handle has its own `destroy`.
 * - Threads may share what a function takes as a `const` handle, while no thread changes it.
 */
#ifndef DIGDUN_BASE_H
#define DIGDUN_BASE_H

#include <stddef.h>
#include <stdint.h>

#define DIGDUN_VERSION_MAJOR 1 /**< Changes when the API or ABI breaks. */
#define DIGDUN_VERSION_MINOR 1 /**< Changes when something is added. */
#define DIGDUN_VERSION_PATCH 0 /**< Changes with fixes. */

/** @def DIGDUN_API
 * Marks the functions that a shared library exports. Programs need define nothing.
 */
#if defined(DIGDUN_EXPORTING) && defined(_WIN32)
#define DIGDUN_API __declspec(dllexport)
#elif defined(DIGDUN_EXPORTING) && defined(__GNUC__)
#define DIGDUN_API __attribute__((visibility("default")))
#else
#define DIGDUN_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define DIGDUN_NONE (-1)         /**< An index that refers to nothing. */
#define DIGDUN_MAX_CELLS 2000000 /**< No dungeon has more cells. */

/** Settings and reusable scratch memory. Belongs to one thread at a time. */
typedef struct digdun_generator digdun_generator;

/** A finished level. Immutable, outlives its generator, and may be read from many threads. */
typedef struct digdun_dungeon digdun_dungeon;

/** The result of a call that can fail: one of ::digdun_status_code. */
typedef int32_t digdun_status;

/** Values of ::digdun_status. */
enum digdun_status_code {
    DIGDUN_OK = 0,                /**< Done. */
    DIGDUN_ERROR_ARGUMENT = 1,    /**< A null pointer, a bad index or a bad `struct_size`. */
    DIGDUN_ERROR_OPTION = 2,      /**< An unknown option or preset, or a value it does not take. */
    DIGDUN_ERROR_IMPOSSIBLE = 3,  /**< No seed would do, or an edit is refused. */
    DIGDUN_ERROR_ATTEMPTS = 4,    /**< Every attempt fell short; another seed may succeed. */
    DIGDUN_ERROR_MEMORY = 5,      /**< The allocator refused, or its cap was reached. */
    DIGDUN_ERROR_CANCELLED = 6,   /**< The progress callback asked to stop. */
    DIGDUN_ERROR_UNSUPPORTED = 7, /**< This build or version lacks what was asked for. */
    DIGDUN_ERROR_RULE = 8,        /**< digdun_verify() found a broken rule. */
    DIGDUN_ERROR_FORMAT = 9,      /**< A file's content is not what it should be. */
    DIGDUN_ERROR_IO = 10          /**< A file could not be read or written (libdigdun-io). */
};

/** Why a call failed. Owned by the caller, written only on failure, and optional: pass NULL to
 * ignore it. Its size never changes.
 */
typedef struct digdun_error {
    digdun_status status; /**< What the call returned. */
    char subject[92];     /**< The option to change or the rule broken; may be empty. */
    char message[416];    /**< One line for a person: the subject, the figures and the remedy. */
} digdun_error;

/** Where memory comes from. Leave both functions NULL for `malloc` and `free`.
 *
 * Every handle that comes from it keeps a copy, so `user` must stay valid until the last generator,
 * dungeon, navigator and mesher is destroyed. The functions are called on whichever thread uses
 * one of those, and must be thread-safe if several do.
 */
typedef struct digdun_allocator {
    uint32_t struct_size; /**< `sizeof(digdun_allocator)`; less is refused. */
    uint32_t padding;     /**< Has no meaning, and never will. */
    /** Returns `size` bytes (never 0) aligned for a `uint64_t` and a pointer, or NULL. */
    void *(*allocate)(void *user, size_t size);
    /** Takes back a block (never NULL), with the size it was allocated with. */
    void (*release)(void *user, void *block, size_t size);
    void *user; /**< Passed to both functions. */
    /** The most a generator may hold at once, with the dungeon it is making; 0 is no cap. Each
     * finished dungeon, with the scratch memory of a call on it, is under a cap of its own. A
     * generator with a cap keeps no scratch memory between dungeons.
     */
    size_t max_bytes;
} digdun_allocator;

/** The sides of a cell, clockwise seen from above. `side ^ 2` is the opposite side. */
enum digdun_side {
    DIGDUN_NORTH = 0, /**< -Z */
    DIGDUN_EAST = 1,  /**< +X */
    DIGDUN_SOUTH = 2, /**< +Z */
    DIGDUN_WEST = 3   /**< -X */
};

/** A rectangle of columns. Its size never changes. */
typedef struct digdun_rect {
    int32_t x;     /**< The westmost column. */
    int32_t z;     /**< The northmost row. */
    int32_t width; /**< Columns along X. */
    int32_t depth; /**< Columns along Z. */
} digdun_rect;

/** The version of the library that is running, such as "1.0.0". The text is static. */
DIGDUN_API const char *digdun_version(void);

#ifdef __cplusplus
}
#endif

#endif
