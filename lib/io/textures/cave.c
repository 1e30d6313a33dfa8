/* Natural rock and earth. */
#include "painters.h"

#include <stdbool.h>

/* Widths, in metres. */
#define SLAB_CRACK 0.016f
#define CHIP_CRACK 0.006f
#define BED_CRACK 0.008f

typedef struct rock {
    uint32_t first, second; /* its beds vary between these */
    uint32_t stain;
    int32_t columns, rows; /* of the largest slabs */
    float bedding;         /* from 0 to 1: how plainly it is layered */
} rock;

/* A fracture leaves a plane that leans its own way. */
static float facet(ddio_stone shard, float steepness) {
    return 0.35f * (ddio_trait(shard.bits, 1) - 0.5f) +
           steepness * ((ddio_trait(shard.bits, 2) - 0.5f) * shard.x +
                        (ddio_trait(shard.bits, 3) - 0.5f) * shard.y);
}

/* Most pixels are too far from a crack to be shaded by it. */
static bool is_by_crack(float inside, float width) {
    return inside < width * 7;
}

/* A crack that is wide where `open` is 1 and has closed where it is 0. */
static float crack(ddio_spot at, float inside, float open, float width) {
    float core = ddio_cover(at, width * open - inside) * ddio_unit_range(open * 3);
    return (1 - 0.5f * core) * ddio_rounded(inside, width * 7, 0.3f * open);
}

static ddio_rgb paint_rock(ddio_spot at, const rock *kind) {
    float broad = ddio_cloud(at, 1, kind->first);
    float medium = ddio_cloud(at, 3, kind->second);
    float fine = ddio_cloud(at, 8, 3);
    ddio_spot bent = at;
    bent.u += 0.012f * medium + 0.002f * fine;
    bent.v += 0.022f * broad + 0.003f * medium;
    ddio_stone slab = ddio_shard_at(bent, kind->columns, kind->rows, 0.03f);
    /* Beds and chips jump at each fracture, as at a small fault. */
    bent.v += 0.012f * ddio_trait(slab.bits, 2);
    ddio_stone chip = ddio_shard_at(bent, kind->columns * 3, kind->rows * 4, 0.01f);
    ddio_band bed = ddio_band_at(bent.v, 13, 0.9f, kind->first);
    uint32_t bed_bits = ddio_scramble(bed.index, 0, kind->first);
    float laminae = ddio_streaks(bent, 1, 9, 4);

    float hue = 0.5f + 0.5f * broad + 0.5f * (ddio_trait(slab.bits, 0) - 0.5f) +
                kind->bedding * (ddio_trait(bed_bits, 0) - 0.5f + 0.3f * laminae);
    ddio_rgb color = ddio_between(kind->first, kind->second, hue);
    float weather = ddio_cloud(at, 2, slab.bits);
    color = ddio_stain(color, kind->stain, 0.5f * ddio_ease(0.1f, 0.9f, weather + 0.4f * fine));

    float tone = 1.04f + 0.35f * facet(slab, 0.25f * (float)kind->columns) +
                 0.4f * facet(chip, (float)kind->columns) + 0.07f * medium + 0.13f * fine +
                 0.06f * ddio_grain(at);
    tone += kind->bedding * (0.09f * laminae - 0.07f * bed.offset / bed.half);
    if (is_by_crack(slab.inside, SLAB_CRACK)) {
        tone *= crack(at, slab.inside, ddio_ease(-0.5f, 0.7f, ddio_cloud(at, 1, 5)), SLAB_CRACK);
    }
    if (weather < 0 && is_by_crack(chip.inside, CHIP_CRACK)) {
        tone *= crack(at, chip.inside, 0.7f * ddio_ease(0, 0.7f, -weather), CHIP_CRACK);
    }
    float in_bed = bed.half - fabsf(bed.offset);
    if (kind->bedding > 0 && is_by_crack(in_bed, BED_CRACK)) {
        float open = kind->bedding * ddio_ease(-0.4f, 0.6f, ddio_cloud(at, 1, bed_bits));
        tone *= crack(at, in_bed, open, BED_CRACK);
    }
    return ddio_shade(color, tone);
}

ddio_rgb ddio_paint_strata(ddio_spot at) {
    static const rock strata = {0x77736e, 0x9d8c76, 0x686c58, 3, 6, 1};
    return paint_rock(at, &strata);
}

ddio_rgb ddio_paint_sandstone(ddio_spot at) {
    static const rock sandstone = {0x877362, 0xa6947a, 0x7c7872, 3, 4, 1};
    return paint_rock(at, &sandstone);
}

ddio_rgb ddio_paint_crags(ddio_spot at) {
    static const rock crags = {0x6f6b68, 0x8c8070, 0x9d9484, 4, 4, 0};
    return paint_rock(at, &crags);
}

static ddio_rgb strew(ddio_spot at, ddio_rgb ground, int32_t count, float share, float rough) {
    ddio_stone pebble = ddio_pebble_at(at, count, share);
    float square = DDIO_REPEAT / (float)count;
    if (pebble.inside < -0.09f * square) {
        return ground;
    }
    ground = ddio_shade(ground, 1 - 0.35f * ddio_ease(-0.09f * square, 0, pebble.inside));
    float ridge = fabsf(pebble.x + (ddio_trait(pebble.bits, 2) - 0.5f) * 3 * pebble.y) / square;
    float tone = (0.95f + 0.25f * ddio_trait(pebble.bits, 1) + 0.12f * rough - 0.7f * ridge) *
                 ddio_rounded(pebble.inside, 0.06f * square, 0.22f);
    ddio_rgb stone = ddio_between(0x8a847a, 0x9c886c, ddio_trait(pebble.bits, 0));
    return ddio_blend(ground, ddio_shade(stone, tone), ddio_cover(at, pebble.inside));
}

ddio_rgb ddio_paint_earth(ddio_spot at) {
    float broad = ddio_cloud(at, 1, 21);
    float fine = ddio_cloud(at, 9, 23);
    float grain = ddio_grain(at);
    float clods = ddio_cloud(at, 4, 22);
    ddio_rgb color = ddio_between(0x786856, 0x96846c, 0.5f + 0.55f * broad + 0.15f * clods);
    color = ddio_shade(color, 1 + 0.05f * clods + 0.12f * fine + 0.1f * grain);
    ddio_spot bent = ddio_warp(at, 3, 0.03f, 24);
    float dried = ddio_ease(0.05f, 0.6f, broad);
    if (dried > 0) {
        float inside = ddio_shard_at(bent, 15, 15, 0.02f).inside;
        color = ddio_shade(color, crack(at, inside, 0.5f * dried, 0.006f));
    }
    color = strew(bent, color, 53, 0.35f, grain);
    color = strew(bent, color, 29, 0.4f, grain);
    color = strew(bent, color, 17, 0.35f, fine + grain);
    return strew(bent, color, 9, 0.25f, fine + grain);
}

/* Worn slabs, with earth drifted between and over them. */
ddio_rgb ddio_paint_bedrock(ddio_spot at) {
    static const ddio_masonry worn = {0x88827a, 0x988a76, 0x54483c, 0x7c6c58, 0.004f,
                                      0.1f,     0.03f,    0.16f,    1.7f};
    ddio_stone slab = ddio_shard_at(ddio_warp(at, 2, 0.09f, 31), 6, 6, 0.15f);
    float bare =
        slab.inside - 0.03f + 0.13f * ddio_cloud(at, 1, 32) + 0.03f * ddio_cloud(at, 6, 33);
    float cover = ddio_ease(-0.03f, 0.04f, bare);
    ddio_rgb earth = cover < 1 ? ddio_paint_earth(at) : ddio_hex(0);
    ddio_rgb stone = ddio_shade(ddio_paint_stone(at, slab, &worn), 1 + 0.4f * facet(slab, 1.5f));
    return ddio_shade(ddio_blend(earth, stone, cover), ddio_rounded(fabsf(bare), 0.06f, 0.16f));
}

static ddio_rgb crystals(ddio_spot at, ddio_rgb color, int32_t count, float share) {
    ddio_stone crystal = ddio_pebble_at(at, count, share);
    if (ddio_cover(at, crystal.inside) <= 0) {
        return color;
    }
    ddio_rgb gem = ddio_between(0x7fe0e0, 0xb9a4f0, ddio_trait(crystal.bits, 0));
    float face = crystal.x * crystal.y > 0 ? 1.1f : 0.8f;
    float corner = 0.4f * ddio_least(fabsf(crystal.x), fabsf(crystal.y));
    return ddio_blend(color, ddio_shade(gem, face), ddio_cover(at, crystal.inside - corner));
}

ddio_rgb ddio_paint_minerals(ddio_spot at) {
    static const rock slate = {0x606c7c, 0x7f8894, 0x5c8084, 4, 5, 0.4f};
    float seam = ddio_ease(0.22f, 0, fabsf(ddio_cloud(at, 1, 41)));
    ddio_rgb color = ddio_stain(paint_rock(at, &slate), 0x9cc4cc, 0.25f * seam * seam);
    color = crystals(at, color, 71, 0.02f + 0.4f * seam);
    return crystals(at, color, 23, 0.1f);
}

ddio_rgb ddio_paint_basalt(ddio_spot at) {
    static const ddio_masonry basalt = {0x3c3a40, 0x504948, 0x161214, 0x2c2424, 0.008f,
                                        0.12f,    0.02f,    0.4f,     1.9f};
    ddio_stone column = ddio_shard_at(ddio_warp(at, 2, 0.06f, 51), 7, 6, 0.05f);
    ddio_rgb color = ddio_shade(ddio_paint_stone(at, column, &basalt), 1 + facet(column, 1.5f));
    float heat = ddio_ease(-0.35f, 0.6f, ddio_cloud(at, 1, 52) + 0.2f * ddio_cloud(at, 6, 53));
    color = ddio_stain(color, 0x8c2810, 0.8f * heat * ddio_ease(0.11f, -0.03f, column.inside));
    color = ddio_stain(color, 0xf06414, heat * ddio_ease(0.03f, 0.004f, column.inside));
    return ddio_stain(color, 0xffd060, heat * heat * ddio_ease(0.012f, 0, column.inside));
}

/* Pillars that dripping water has left. */
ddio_rgb ddio_paint_flowstone(ddio_spot at) {
    ddio_spot bent = ddio_warp(at, 1, 0.05f, 61);
    ddio_stone lobe = ddio_shard_at(bent, 22, 5, 0.08f);
    float fine = ddio_cloud(at, 8, 62);
    ddio_rgb color =
        ddio_between(0x8a7e70, 0xb0a590,
                     0.3f + 0.4f * ddio_trait(lobe.bits, 0) + 0.5f * ddio_streaks(bent, 3, 1, 63));
    /* Each lobe grows out of the one above, and overhangs the one below. */
    float overhang = ddio_ease(-0.5f, 0.4f, lobe.y);
    return ddio_shade(color, ddio_rounded(lobe.inside, 0.09f, 0.1f + 0.3f * overhang) +
                                 0.16f * lobe.y + 0.07f * fine +
                                 0.04f * ddio_streaks(bent, 2, 9, 64) + 0.04f * ddio_grain(at));
}

ddio_rgb ddio_paint_hewn_steps(ddio_spot at) {
    static const rock hewn = {0x8a857d, 0xa0937e, 0x80725e, 3, 3, 0.2f};
    return paint_rock(at, &hewn);
}
