/* Places markers: props, treasure, monsters, items, the user's own, and lights. */
#ifndef DDN_DRESSING_DRESSING_H
#define DDN_DRESSING_DRESSING_H

#include "../../world/build.h"

digdun_status ddn_check_dressing(ddn_build *build);
digdun_status ddn_dress(ddn_build *build);

#endif
