/* Wood, rope and iron, which are the same in every theme. */
#include "painters.h"

static ddio_rgb wood(ddio_spot at, uint32_t bits) {
    float figure = ddio_streaks(at, 3, 1, bits);
    float rings = fabsf(ddio_centered(at.u + 0.016f * figure, 96));
    float fibers = ddio_streaks(at, 17, 1, bits + 1);
    ddio_rgb color = ddio_between(0x7c5a3a, 0xa47e52, 0.5f + 0.4f * figure + 0.3f * fibers);
    return ddio_shade(color,
                      ddio_rounded(rings, 0.3f, 0.2f) + 0.06f * fibers + 0.03f * ddio_grain(at));
}

ddio_rgb ddio_paint_wood(ddio_spot at) {
    return wood(at, 1);
}

ddio_rgb ddio_paint_planks(ddio_spot at) {
    ddio_band across = ddio_band_at(at.u, 20, 0, 0);
    ddio_band along = ddio_band_at(at.v + 0.25f * (float)(across.index & 1), 2, 0, 0);
    ddio_stone plank = ddio_block_of(across, along, 0.01f);
    float nail = ddio_length(fabsf(plank.x) - across.half / 2, fabsf(plank.y) - along.half + 0.07f);
    ddio_rgb color = ddio_shade(wood(at, plank.bits), (0.9f + 0.28f * ddio_trait(plank.bits, 0)) *
                                                          ddio_rounded(plank.inside, 0.03f, 0.35f));
    color = ddio_stain(color, 0x383432, ddio_cover(at, 0.013f - nail));
    return ddio_stain(color, 0x281e16, ddio_cover(at, 0.006f - plank.inside));
}

ddio_rgb ddio_paint_rope(ddio_spot at) {
    float strand = 0.5f - fabsf(ddio_centered(at.u + at.v, 56));
    float yarn = fabsf(ddio_centered(at.u * 3 - at.v, 48));
    ddio_rgb hemp = ddio_between(0xa88c5c, 0xc8b080, 0.5f + 0.6f * ddio_cloud(at, 4, 3));
    return ddio_shade(hemp, ddio_rounded(strand, 0.45f, 0.55f) * (0.96f + 0.16f * yarn) +
                                0.06f * ddio_grain(at));
}

/* Riveted plates, small enough that a narrow beam shows some rivets. */
ddio_rgb ddio_paint_iron(ddio_spot at) {
    float dents = ddio_cloud(at, 7, 4);
    float grain = ddio_grain(at);
    float seam = (0.5f - fabsf(ddio_centered(at.v, 5))) * DDIO_REPEAT / 5;
    float rivet = 0.024f - ddio_length(ddio_centered(at.u, 40) * DDIO_REPEAT / 40, seam - 0.07f);
    float rusting = ddio_cloud(at, 2, 5) + 0.4f * dents + 0.4f * ddio_streaks(at, 8, 1, 6) +
                    0.4f * ddio_ease(0.2f, 0, seam);
    ddio_rgb color = ddio_between(0x5e6268, 0x787a7e, 0.5f + 0.5f * dents);
    color = ddio_blend(color, ddio_between(0x644230, 0x946038, 0.5f + 0.5f * dents + 0.3f * grain),
                       0.8f * ddio_ease(0.2f, 0.9f, rusting));
    float relief =
        rivet > 0 ? 0.7f + 0.7f * ddio_ease(0, 0.016f, rivet) : ddio_rounded(-rivet, 0.02f, 0.4f);
    return ddio_shade(color, relief * ddio_rounded(seam, 0.025f, 0.6f) + 0.03f * grain);
}

/* One repeat is the whole door, with its hinges on the left. */
ddio_rgb ddio_paint_door(ddio_spot at) {
    ddio_band across = ddio_band_at(at.u, 11, 0.3f, 2);
    ddio_stone plank = ddio_block_of(across, (ddio_band){.half = DDIO_REPEAT}, 0.01f);
    ddio_rgb color = ddio_shade(wood(at, plank.bits), (0.95f + 0.25f * ddio_trait(plank.bits, 0)) *
                                                          ddio_rounded(plank.inside, 0.04f, 0.5f));
    /* A door is wider than it is high. */
    float x = ddio_fraction(at.u) * DDIO_REPEAT;
    float y = ddio_centered(at.v, 1) * 0.8f * DDIO_REPEAT;
    float off_strap = fabsf(fabsf(y + 0.1f) - 1.2f);
    float ring = 0.03f - fabsf(ddio_length(x - 4.35f, y - 0.6f) - 0.17f);
    float boss = 0.09f - ddio_length(x - 4.35f, y - 0.42f);
    float iron = ddio_most(0.12f - off_strap, ddio_most(ring, boss));
    float stud = 0.045f - ddio_length(across.offset, off_strap);
    color = ddio_shade(color, ddio_rounded(-iron, 0.05f, 0.45f));
    color = ddio_blend(color, ddio_between(0x3c3e44, 0x585450, 0.5f + 0.5f * ddio_cloud(at, 7, 4)),
                       ddio_cover(at, iron));
    return ddio_stain(color, 0x8c8c90, ddio_cover(at, stud));
}
