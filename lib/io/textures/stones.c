#include "stones.h"

static float band_start(int32_t index, int32_t count, float uneven, uint32_t seed) {
    uint32_t bits = ddio_scramble(ddio_wrap(index, count), count, seed);
    return (float)index + (ddio_trait(bits, 0) - 0.5f) * uneven;
}

ddio_band ddio_band_at(float position, int32_t count, float uneven, uint32_t seed) {
    float along = position * (float)count;
    int32_t index = ddio_floor(along + 0.5f);
    float near = band_start(index, count, uneven, seed);
    int32_t other = along < near ? index - 1 : index + 1;
    float far = band_start(other, count, uneven, seed);
    float metres = DDIO_REPEAT / (float)count;
    return (ddio_band){.index = ddio_wrap(other < index ? other : index, count),
                       .offset = (along - (near + far) / 2) * metres,
                       .half = fabsf(far - near) / 2 * metres};
}

/* The lesser of two distances, with the corner between their edges rounded off. */
static float round_corner(float a, float b, float rounding) {
    float overlap = ddio_most(rounding - fabsf(a - b), 0);
    return ddio_least(a, b) - overlap * overlap * (0.25f / rounding);
}

ddio_stone ddio_block_of(ddio_band across, ddio_band down, float rounding) {
    return (ddio_stone){.bits = ddio_scramble(across.index, down.index, 3),
                        .x = across.offset,
                        .y = down.offset,
                        .inside = round_corner(across.half - fabsf(across.offset),
                                               down.half - fabsf(down.offset), rounding)};
}

ddio_stone ddio_block_at(ddio_spot at, const ddio_bond *bond) {
    ddio_band course = ddio_band_at(at.v, bond->rows, bond->uneven_rows, 11);
    float shift = 0.5f * (float)(course.index & 1) / (float)bond->columns;
    ddio_band block =
        ddio_band_at(at.u + shift, bond->columns, bond->uneven_columns, (uint32_t)course.index);
    return ddio_block_of(block, course, bond->rounding);
}

static void find_shard(ddio_shard *shard, float x, float y, int32_t columns, int32_t rows) {
    struct {
        uint32_t bits;
        float x, y;
    } sites[DDIO_BORDERS + 1];
    int32_t own = 0;
    float least = INFINITY;
    for (int32_t i = 0; i <= DDIO_BORDERS; i++) {
        int32_t column = ddio_floor(x) - 1 + i % 3;
        int32_t row = ddio_floor(y) - 1 + i / 3;
        sites[i].bits = ddio_scramble(ddio_wrap(column, columns), ddio_wrap(row, rows), 5);
        sites[i].x = (float)column + 0.08f + 0.84f * ddio_trait(sites[i].bits, 0);
        sites[i].y = (float)row + 0.08f + 0.84f * ddio_trait(sites[i].bits, 1);
        float square = (x - sites[i].x) * (x - sites[i].x) + (y - sites[i].y) * (y - sites[i].y);
        own = square < least ? i : own;
        least = ddio_least(square, least);
    }
    *shard = (ddio_shard){.columns = columns,
                          .rows = rows,
                          .left = (float)ddio_floor(x),
                          .top = (float)ddio_floor(y),
                          .x = sites[own].x,
                          .y = sites[own].y,
                          .bits = ddio_scramble(0, 0, sites[own].bits)};
    sites[own] = sites[DDIO_BORDERS];
    for (int32_t i = 0; i < DDIO_BORDERS; i++) {
        float across = shard->x - sites[i].x;
        float down = shard->y - sites[i].y;
        float scale = DDIO_REPEAT / ddio_length(across * (float)columns, down * (float)rows);
        shard->border[i] = (across * across + down * down) * scale / 2;
        shard->by_x[i] = across * scale;
        shard->by_y[i] = down * scale;
    }
}

/* Metres to the two nearest borders. The first is negative outside the shard. */
typedef struct clearance {
    float nearest, next;
} clearance;

static inline clearance nearer_of(clearance a, clearance b) {
    return (clearance){ddio_least(a.nearest, b.nearest),
                       ddio_least(ddio_most(a.nearest, b.nearest), ddio_least(a.next, b.next))};
}

static inline clearance clearance_at(const ddio_shard *shard, float x, float y) {
    x -= shard->x;
    y -= shard->y;
    /* Two rows of four, which a compiler takes a row at a time. */
    float nearest[4];
    float next[4];
    for (int32_t i = 0; i < 4; i++) {
        float first = shard->border[i] + shard->by_x[i] * x + shard->by_y[i] * y;
        float second = shard->border[i + 4] + shard->by_x[i + 4] * x + shard->by_y[i + 4] * y;
        nearest[i] = ddio_least(first, second);
        next[i] = ddio_most(first, second);
    }
    return nearer_of(nearer_of((clearance){nearest[0], next[0]}, (clearance){nearest[1], next[1]}),
                     nearer_of((clearance){nearest[2], next[2]}, (clearance){nearest[3], next[3]}));
}

/* A pixel nearly always lies in the same shard as the one before, so its borders are kept. */
ddio_stone ddio_shard_at(ddio_spot at, int32_t columns, int32_t rows, float rounding) {
    float x = at.u * (float)columns;
    float y = at.v * (float)rows;
    ddio_shard *shard = &at.palette->recent_shards[rows & 15];
    clearance clear = clearance_at(shard, x, y);
    if (clear.nearest < 0 || x < shard->left || x >= shard->left + 1 || y < shard->top ||
        y >= shard->top + 1 || shard->columns != columns || shard->rows != rows) {
        find_shard(shard, x, y, columns, rows);
        clear = clearance_at(shard, x, y);
    }
    return (ddio_stone){shard->bits, (x - shard->x) * (DDIO_REPEAT / (float)columns),
                        (y - shard->y) * (DDIO_REPEAT / (float)rows),
                        round_corner(clear.nearest, clear.next, rounding)};
}

/* Which of `count` equal parts of a repeat a position lies in. */
static int32_t part_of(float position, int32_t count) {
    return (int32_t)((uint64_t)ddio_phase(position) * (uint32_t)count >> 32);
}

/* From -0.5 to 0.5 across that part. */
static float within_part(float position, int32_t count) {
    return (float)(ddio_phase(position) * (uint32_t)count) * 0x1p-32f - 0.5f;
}

ddio_stone ddio_pebble_at(ddio_spot at, int32_t count, float share) {
    uint32_t place = ddio_scramble(part_of(at.u, count), part_of(at.v, count), (uint32_t)count);
    if (ddio_trait(place, 3) > share) {
        return (ddio_stone){.inside = -DDIO_REPEAT};
    }
    uint32_t bits = ddio_scramble(0, 0, place);
    float radius = 0.1f + 0.17f * ddio_trait(place, 2);
    /* It and its shadow stay inside its square, so no other square need be looked at. */
    float play = 1 - 3.6f * radius;
    float x = within_part(at.u, count) - (ddio_trait(place, 0) - 0.5f) * play;
    float y = within_part(at.v, count) - (ddio_trait(place, 1) - 0.5f) * play;
    float narrow = (ddio_trait(bits, 2) - 0.5f) * x + (ddio_trait(bits, 3) - 0.5f) * y;
    float slant = (ddio_trait(bits, 0) - 0.5f) * 2;
    float broken = ddio_most(fabsf(x + slant * y + 0.2f * radius), fabsf(y - slant * x)) * 1.15f;
    float reach = ddio_most(sqrtf(x * x + y * y + 5 * narrow * narrow), broken);
    float metres = DDIO_REPEAT / (float)count;
    return (ddio_stone){bits, x * metres, y * metres, (radius - reach) * metres};
}

ddio_rgb ddio_paint_stone(ddio_spot at, ddio_stone stone, const ddio_masonry *masonry) {
    /* Seeded by the stone, so that no blemish runs on into the next one. */
    float mottle = ddio_cloud(at, 2, stone.bits);
    float pitting = ddio_cloud(at, 7, stone.bits + 1);
    float grain = ddio_grain(at);
    float chip = ddio_most(0.5f * pitting - mottle * 0.8f, -0.2f);
    float inside = stone.inside - masonry->gap - chip * masonry->chipping;

    /* A face that has flaked is in shallow terraces, each with a dark rim. */
    float flaking = mottle + 0.3f * pitting + 0.3f;
    float relief = 0.06f * mottle + 0.075f * pitting + 0.045f * grain -
                   0.11f * ddio_ease(0.03f, -0.03f, flaking) * ddio_ease(-0.5f, 0, flaking) -
                   0.2f * ddio_ease(0.65f, 0.95f, -pitting);
    float tone = 1 + (ddio_trait(stone.bits, 1) - 0.5f) * masonry->variety;
    tone *= 1 + relief * masonry->roughness;
    tone *= ddio_rounded(inside, masonry->bevel, 0.42f);
    ddio_rgb face =
        ddio_between(masonry->first, masonry->second, ddio_trait(stone.bits, 0) + 0.2f * mottle);
    ddio_rgb joint = ddio_shade(ddio_hex(masonry->joint), 1 + 0.2f * grain + 0.2f * pitting);
    ddio_rgb color = ddio_blend(joint, ddio_shade(face, tone), ddio_cover(at, inside));

    float patch = ddio_ease(-0.3f, 1, ddio_cloud(at, 1, masonry->dirt) + 0.35f * pitting);
    float sheltered = 0.2f + 0.4f * ddio_ease(2 * masonry->bevel, 0, inside);
    return ddio_stain(color, masonry->dirt, patch * sheltered);
}
