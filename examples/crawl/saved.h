/* Reading a saved dungeon from a file. */
#ifndef CRAWL_SAVED_H
#define CRAWL_SAVED_H

#include <digdun/digdun.h>

/* NULL on failure, with `error` filled. Its message begins with the path. */
digdun_dungeon *saved_read(const char *path, digdun_error *error);

#endif
