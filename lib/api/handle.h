/* What a generator handle holds. */
#ifndef DDN_API_HANDLE_H
#define DDN_API_HANDLE_H

#include "../build/build.h"

struct digdun_generator {
    ddn_memory memory;
    ddn_settings settings;
    digdun_progress_fn progress;
    void *progress_user;

    /* Memory that is kept from one dungeon to the next. No content carries over. */
    ddn_scratch scratch;
    ddn_space space;
    ddn_indices shafts;
};

void ddn_free_working_memory(digdun_generator *generator);

/* It has no dungeon yet. */
ddn_build ddn_build_with(digdun_generator *generator, digdun_error *error);

#endif
