/* The layout is a game's own map. It has no build switch, since digdun_import() needs it. */
#include "../method.h"

const ddn_method ddn_drawn_method = {
    .name = "drawn",
    .options = "",
    .lays_a_map = true,
    .lacks = DIGDUN_WHERE_HUB | DIGDUN_WHERE_SPECIAL,
    .steps = &ddn_drawn_steps,
};
