/* What a generator handle holds. */
#ifndef DDN_HANDLE_H
#define DDN_HANDLE_H

#include "world/build.h"

struct digdun_generator {
    ddn_memory memory;
    ddn_settings settings;
    ddn_scratch scratch;
    digdun_progress_fn progress;
    void *progress_user;
};

#endif
