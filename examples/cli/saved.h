/* Reading saves, and the commands convert, edit and verify, which use no generator. */
#ifndef CLI_SAVED_H
#define CLI_SAVED_H

#include "arguments.h"
#include "messages.h"

/* The generator may be NULL. If not, it gets the settings, and a save of those alone will do, which
 * leaves `dungeon` as it was. Says why if it fails. */
exit_status saved_load(const char *path, digdun_generator *generator, digdun_dungeon **dungeon);

uint64_t seed_of(const digdun_dungeon *dungeon);

/* Makes the changes first, if there are any. */
exit_status run_convert(const arguments *given, digdun_generator *generator);
exit_status run_verify(const arguments *given, digdun_generator *generator);

#endif
