/* Places markers: props, treasure, monsters, items, the user's own, and lights. */
#ifndef DDN_STAGES_DRESSING_DRESSING_H
#define DDN_STAGES_DRESSING_DRESSING_H

#include "../../build/build.h"

digdun_status ddn_check_dressing(ddn_build *build);
digdun_status ddn_dress(ddn_build *build);

#endif
