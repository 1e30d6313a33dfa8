/** @file
 * Settings by name, and presets. The config structs hold the same settings.
 *
 * A value's range is checked when it is set. Checks across options wait for digdun_generate(), so
 * the order of setting never matters.
 */
#ifndef DIGDUN_OPTIONS_H
#define DIGDUN_OPTIONS_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** How an option's value is written. */
enum digdun_option_type {
    DIGDUN_OPTION_INTEGER = 0,    /**< A whole number. */
    DIGDUN_OPTION_PERCENT = 1,    /**< A whole number, with or without `%`. */
    DIGDUN_OPTION_SWITCH = 2,     /**< `on` or `off`; also `true`, `false`, `yes`, `no`, 1, 0. */
    DIGDUN_OPTION_KEYWORD = 3,    /**< One of the option's keywords. */
    DIGDUN_OPTION_RECTANGLES = 4, /**< `none`, or `x,z,width,depth` separated by `/`. */
    DIGDUN_OPTION_SET = 5, /**< Any of its keywords, with commas between. Bit i is keyword i. */
    /** `none`, or `x,z`. A config struct has a switch for it, and then the two numbers. The range
     * and default are those of the switch. */
    DIGDUN_OPTION_COLUMN = 6,
    /** `none`, or text of any length in a language of its own. No config struct has it. The range
     * and default say whether there is any. */
    DIGDUN_OPTION_TEXT = 7
};

/** Describes an option, for help texts and editors. Its texts are static. */
typedef struct digdun_option_info {
    uint32_t struct_size;  /**< `sizeof(digdun_option_info)` */
    int32_t type;          /**< One of ::digdun_option_type. */
    int32_t minimum;       /**< The least value; for a keyword, its number in a config struct. */
    int32_t maximum;       /**< The greatest value; for rectangles, how many there may be. */
    int32_t default_value; /**< As a config struct would hold it. */
    int32_t step;          /**< Legal values lie this far apart, from `minimum` on. */
    const char *name;      /**< Such as "rooms.ratio_percent". */
    const char *keywords;  /**< Separated by `|`, in the order of their values; else empty. */
    const char *help;      /**< One line. */
    uint32_t methods;      /**< Bit m is set if it bears on the ::digdun_method m. */
    uint32_t padding;      /**< Has no meaning, and never will. */
} digdun_option_info;

/** Sets one option from text. Surrounding blanks do not matter, nor does letter case, except in
 * the names of units, sockets, marker rules, rooms and keys.
 * Fails with ::DIGDUN_ERROR_OPTION, saying the nearest name or what the option takes.
 */
DIGDUN_API digdun_status digdun_set_option(digdun_generator *generator, const char *name,
                                           const char *value, digdun_error *error);

/** Writes an option's value as the text that digdun_set_option() takes.
 *
 * @param generator Whose settings to read.
 * @param name The option.
 * @param[out] buffer Gets as much as fits, always terminated. May be NULL if `size` is 0.
 * @param size Bytes in `buffer`. 100 is enough for all but rectangles, text and lists of names.
 * @return The length of the whole text, as `snprintf` does, or ::DIGDUN_NONE for an unknown name.
 */
DIGDUN_API int32_t digdun_get_option(const digdun_generator *generator, const char *name,
                                     char *buffer, uint32_t size);

/** As digdun_get_option(), for the settings that a dungeon was made with. */
DIGDUN_API int32_t digdun_get_dungeon_option(const digdun_dungeon *dungeon, const char *name,
                                             char *buffer, uint32_t size);

/** How many options there are. Those of one section are numbered consecutively. */
DIGDUN_API int32_t digdun_option_count(void);

/** Describes option number `index`. Numbers may change between versions; names never do. */
DIGDUN_API digdun_status digdun_get_option_info(int32_t index, digdun_option_info *info);

/** Lists settings that will have no effect: an option that is not at its default and that the
 * method does not use, a marker rule that can place nothing, or a unit that can never be laid.
 * None of these keeps a dungeon from being made.
 *
 * @param generator Whose settings to look at.
 * @param[out] warnings Gets as many as fit, each with the status ::DIGDUN_ERROR_OPTION, the option
 * as its `subject`, and a message that says what to change. May be NULL if `capacity` is 0.
 * @param capacity How many fit.
 * @return How many there are, or ::DIGDUN_NONE for a bad argument or if memory ran out.
 */
DIGDUN_API int32_t digdun_list_warnings(digdun_generator *generator, digdun_error *warnings,
                                        int32_t capacity);

/** Returns every setting to its default. */
DIGDUN_API void digdun_reset_settings(digdun_generator *generator);

/** Gives `generator` all the settings of `source`. Can fail with ::DIGDUN_ERROR_MEMORY. */
DIGDUN_API digdun_status digdun_copy_settings(digdun_generator *generator,
                                              const digdun_generator *source, digdun_error *error);

/** Sets the few options of a preset and leaves the others as they are, so presets combine. To
 * go from one preset to another, call digdun_reset_settings() first.
 */
DIGDUN_API digdun_status digdun_apply_preset(digdun_generator *generator, const char *name,
                                             digdun_error *error);

/** How many presets there are. */
DIGDUN_API int32_t digdun_preset_count(void);

/** The static name of preset number `index`, or NULL if there is none. */
DIGDUN_API const char *digdun_preset_name(int32_t index);

/** One static line about preset number `index`, or NULL if there is none. */
DIGDUN_API const char *digdun_preset_help(int32_t index);

#ifdef __cplusplus
}
#endif

#endif
