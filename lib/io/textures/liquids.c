/* Water and lava, which are the same in every theme. */
#include "painters.h"

static ddio_spot rippled(ddio_spot at) {
    ddio_spot moved = at;
    moved.u += 0.011f * sinf(DDIO_TURN * (7 * at.v + 2 * at.u));
    moved.v += 0.011f * sinf(DDIO_TURN * (6 * at.u - 3 * at.v));
    return moved;
}

/* With the net of light that ripples throw. */
ddio_rgb ddio_paint_water(ddio_spot at) {
    at = rippled(at);
    float net = ddio_shard_at(at, 13, 13, 0.12f).inside;
    float depth = ddio_cloud(at, 1, 7);
    ddio_rgb color = ddio_between(0x2c6480, 0x48909c, 0.5f + 0.5f * depth);
    float light = 0.4f * ddio_ease(0.12f, -0.04f, net) + 0.4f * ddio_ease(0.018f, -0.015f, net);
    return ddio_stain(color, 0xc0e8e8, light * (0.7f + 0.4f * ddio_cloud(at, 2, 8)));
}

/* Pebbles show through, which tells a player that it can be waded. */
ddio_rgb ddio_paint_shallows(ddio_spot at) {
    ddio_stone pebble = ddio_pebble_at(rippled(at), 14, 0.7f);
    ddio_rgb bed =
        ddio_blend(ddio_hex(0x587c70), ddio_between(0x70907c, 0xa0b098, ddio_trait(pebble.bits, 0)),
                   ddio_ease(-0.02f, 0.04f, pebble.inside));
    return ddio_blend(bed, ddio_paint_water(at), 0.55f);
}

ddio_rgb ddio_paint_deep(ddio_spot at) {
    float swell = ddio_streaks(rippled(at), 1, 2, 3);
    ddio_rgb color = ddio_between(0x183c60, 0x28587c, 0.5f + 0.5f * swell);
    return ddio_stain(color, 0x5c94b0, 0.4f * ddio_ease(0.16f, 0, fabsf(swell - 0.25f)));
}

/* Plates of crust, which melt away where it is hottest. */
ddio_rgb ddio_paint_lava(ddio_spot at) {
    float heat = ddio_cloud(at, 1, 5);
    float crust = ddio_shard_at(ddio_warp(at, 2, 0.09f, 3), 7, 7, 0.15f).inside - 0.09f * heat;
    ddio_rgb melt = ddio_between(0xffd050, 0xf05810, ddio_ease(-0.07f, 0.07f, crust));
    ddio_rgb rock = ddio_between(0x983010, 0x48201c,
                                 ddio_ease(0.08f, 0.22f, crust + 0.06f * ddio_cloud(at, 6, 6)));
    return ddio_blend(melt, rock, ddio_ease(0.05f, 0.13f, crust));
}
