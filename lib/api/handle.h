/* What a generator handle holds. */
#ifndef DDN_API_HANDLE_H
#define DDN_API_HANDLE_H

#include "../build/build.h"

struct digdun_generator {
    ddn_memory memory;
    ddn_settings settings;
    ddn_scratch scratch;
    digdun_progress_fn progress;
    void *progress_user;
};

#endif
