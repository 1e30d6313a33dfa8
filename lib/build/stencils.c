#include "stencils.h"

#include <string.h>

enum {
    SHAPES = 5
};

int32_t ddn_least_size_of(const digdun_room_config *rooms, int32_t shape) {
    return ddn_max(rooms->min_size, shape == DIGDUN_SHAPE_BOX     ? 2
                                    : shape == DIGDUN_SHAPE_ROUND ? 4
                                                                  : 5);
}

digdun_status ddn_check_shapes(const ddn_build *build) {
    const digdun_room_config *rooms = &build->settings->rooms;
    DDN_TRY(ddn_require_order("rooms.min_size", rooms->min_size, "rooms.max_size", rooms->max_size,
                              build->error));
    const int32_t least =
        ddn_least_size_of(&build->settings->rooms, rooms->shapes & -rooms->shapes);
    if (least <= rooms->max_size)
        return DIGDUN_OK;
    return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "rooms.max_size",
                    "%d is too small for any of rooms.shapes; raise it to %d, or add box to those",
                    rooms->max_size, least);
}

int32_t ddn_draw_shape(ddn_random *random, const digdun_room_config *rooms, int32_t size) {
    int32_t fitting[SHAPES] = {0};
    int32_t count = 0;
    for (int32_t shape = 1; shape < 1 << SHAPES; shape *= 2) {
        if ((rooms->shapes & shape) && ddn_least_size_of(rooms, shape) <= size)
            fitting[count++] = shape;
    }
    return fitting[count > 1 ? ddn_random_below(random, count) : 0];
}

ddn_room_size ddn_draw_room_size(ddn_random *random, const digdun_room_config *rooms,
                                 int32_t most) {
    const int32_t shape = ddn_draw_shape(random, rooms, most);
    const int32_t least = ddn_least_size_of(rooms, shape);
    const int32_t width = ddn_random_between(random, least, most);
    /* Long, thin rooms read as corridors. */
    return (ddn_room_size){
        shape, width,
        ddn_random_between(random, ddn_max(least, (width + 1) / 2), ddn_min(most, 2 * width))};
}

static uint32_t run_of(int32_t first, int32_t length) {
    return (uint32_t)ddn_bit_range(first, first + length - 1);
}

static void paint_box(uint32_t *rows, digdun_rect box) {
    for (int32_t z = box.z; z < box.z + box.depth; z++)
        rows[z] |= run_of(box.x, box.width);
}

/* Every row and column keeps at least two cells. */
static void paint_ellipse(uint32_t *rows, digdun_rect box) {
    const int32_t width = box.width;
    const int32_t depth = box.depth;
    for (int32_t z = 0; z < depth; z++) {
        const int32_t down = 2 * z + 1 - depth;
        int32_t inset = 0;
        while (2 * inset + 4 <= width && ddn_abs(down) > 2 &&
               (width - 2 * inset - 1) * (width - 2 * inset - 1) * depth * depth +
                       down * down * width * width >
                   width * width * depth * depth * 19 / 20)
            inset++;
        rows[box.z + z] |= run_of(box.x + inset, width - 2 * inset);
    }
}

/* Where a bar lies across a side: in the middle, which gives a cross, or at an end, for a T or L.
 */
static digdun_rect draw_bar(ddn_random *random, int32_t size) {
    const int32_t margin = ddn_random_between(random, ddn_max(size / 5, 1), size / 3);
    const int32_t place = ddn_random_below(random, 6);
    const int32_t breadth = place < 2 ? size - ddn_max(margin * 3 / 2, 2) : size - 2 * margin;
    return (digdun_rect){.x = place == 0   ? 0
                              : place == 1 ? size - breadth
                                           : margin,
                         .width = breadth};
}

static void cut_cross(ddn_stencil *stencil, ddn_random *random) {
    const digdun_rect upright = draw_bar(random, stencil->width);
    const digdun_rect level = draw_bar(random, stencil->depth);
    paint_box(stencil->rows, (digdun_rect){upright.x, 0, upright.width, stencil->depth});
    paint_box(stencil->rows, (digdun_rect){0, level.x, stencil->width, level.width});
}

/* A round walk needs to be three wide, to be two wide on the slant. */
static void cut_ring(ddn_stencil *stencil, ddn_random *random) {
    const int32_t size = ddn_min(stencil->width, stencil->depth);
    const bool is_round = size >= 8 && 2 * ddn_max(stencil->width, stencil->depth) <= 3 * size &&
                          ddn_random_percent(random, 60);
    const int32_t walk = ddn_max(is_round ? 3 : 2, size / 3 - !is_round);
    void (*paint)(uint32_t *, digdun_rect) = is_round ? paint_ellipse : paint_box;
    uint32_t core[DDN_MAX_STENCIL] = {0};
    paint(stencil->rows, (digdun_rect){0, 0, stencil->width, stencil->depth});
    paint(core, (digdun_rect){walk, walk, stencil->width - 2 * walk, stencil->depth - 2 * walk});
    for (int32_t z = 0; z < stencil->depth; z++)
        stencil->rows[z] &= ~core[z];
}

/* A brush wanders from the middle to a place on each edge, and swells and shrinks as it goes. */
static void cut_cave(ddn_stencil *stencil, ddn_random *random) {
    const int32_t across = ddn_min(stencil->width, stencil->depth);
    const int32_t widest = ddn_min(ddn_max(across / 2, 3), across);
    for (int32_t side = 0; side < 4; side++) {
        ddn_place at = {stencil->width / 2, stencil->depth / 2};
        const int32_t drift = ddn_random_between(random, 1, 4);
        int32_t size = widest;
        while (ddn_in_range(at.x, 0, stencil->width) && ddn_in_range(at.z, 0, stencil->depth)) {
            paint_ellipse(stencil->rows,
                          (digdun_rect){ddn_clamp(at.x - size / 2, 0, stencil->width - size),
                                        ddn_clamp(at.z - size / 2, 0, stencil->depth - size), size,
                                        size});
            const uint64_t draw = ddn_random_word(random);
            const ddn_place next = ddn_offset(at, side, 1,
                                              draw % 4 == 0                              ? 0
                                              : (int32_t)(draw >> 2 & 7) < 2 * drift - 1 ? 1
                                                                                         : -1);
            at = side & 1 ? (ddn_place){next.x, ddn_clamp(next.z, 0, stencil->depth - 1)}
                          : (ddn_place){ddn_clamp(next.x, 0, stencil->width - 1), next.z};
            size = ddn_clamp(size + (int32_t)(draw >> 8 & 3) / 3 - (int32_t)(draw >> 10 & 1), 2,
                             widest);
        }
    }
}

/* Opens both pieces of rock wherever floor touches floor at a mere corner. */
static void open_corners(ddn_stencil *stencil) {
    for (uint32_t opened = 1; opened != 0;) {
        opened = 0;
        for (uint32_t *row = stencil->rows; row + 1 < stencil->rows + stencil->depth; row++) {
            const uint32_t corners =
                (row[0] ^ row[0] >> 1) & (row[1] ^ row[1] >> 1) & (row[0] ^ row[1]);
            row[0] |= corners | corners << 1;
            row[1] |= corners | corners << 1;
            opened |= corners;
        }
    }
}

void ddn_cut_stencil(ddn_stencil *stencil, ddn_random *random, int32_t shape, int32_t width,
                     int32_t depth) {
    stencil->width = width;
    stencil->depth = depth;
    memset(stencil->rows, 0, (size_t)depth * sizeof *stencil->rows);
    if (shape == DIGDUN_SHAPE_CROSS) {
        cut_cross(stencil, random);
    } else if (shape == DIGDUN_SHAPE_RING) {
        cut_ring(stencil, random);
    } else if (shape == DIGDUN_SHAPE_CAVE) {
        cut_cave(stencil, random);
        open_corners(stencil);
    } else {
        (shape == DIGDUN_SHAPE_ROUND ? paint_ellipse
                                     : paint_box)(stencil->rows, (digdun_rect){0, 0, width, depth});
    }
    stencil->cells = 0;
    for (int32_t z = 0; z < depth; z++)
        stencil->cells += ddn_count_bits(stencil->rows[z]);
}

int32_t ddn_draw_entrance(const ddn_stencil *stencil, ddn_random *random) {
    const uint32_t row = stencil->rows[0];
    uint32_t choices = row & row >> 1 & row << 1 ? row & row >> 1 & row << 1 : row;
    for (int32_t skipped = ddn_random_below(random, ddn_count_bits(choices)); skipped > 0;
         skipped--)
        choices &= choices - 1;
    return ddn_lowest_bit(choices);
}

int32_t ddn_stencil_reach(const ddn_stencil *stencil, int32_t entrance) {
    uint32_t reached[DDN_MAX_STENCIL + 1] = {1U << entrance};
    for (int32_t steps = 0;; steps++) {
        uint32_t above = 0;
        uint32_t gained = 0;
        for (int32_t z = 0; z < stencil->depth; z++) {
            const uint32_t own = reached[z];
            reached[z] |= (own << 1 | own >> 1 | above | reached[z + 1]) & stencil->rows[z];
            gained |= reached[z] ^ own;
            above = own;
        }
        if (gained == 0)
            return steps;
    }
}

static void link_back(ddn_cell *cells, int32_t cell, int32_t side, int32_t earlier) {
    cells[cell].links[side] = earlier;
    cells[earlier].links[ddn_opposite(side)] = cell;
}

static void claim_row(ddn_space *space, uint32_t row, int32_t z, ddn_pose pose,
                      const ddn_cell *model) {
    while (row != 0) {
        const int32_t first = ddn_lowest_bit(row);
        const int32_t length = ddn_lowest_bit(~((uint64_t)row >> first));
        ddn_space_claim(space, ddn_posed_box(pose, (ddn_box){first, z, first + length - 1, z}),
                        model->floor, ddn_ceiling(model));
        row &= ~run_of(first, length);
    }
}

int32_t ddn_add_stencil_room(ddn_build *build, const ddn_stencil *stencil, ddn_pose pose,
                             int32_t entrance, ddn_cell model) {
    digdun_dungeon *dungeon = build->dungeon;
    ddn_cell *cells = dungeon->cells.items;
    const int32_t first = dungeon->cells.count;
    const int32_t north = ddn_posed_side(pose, DIGDUN_NORTH);
    const int32_t west = ddn_posed_side(pose, DIGDUN_WEST);
    int32_t above[DDN_MAX_STENCIL];
    int32_t cell = first;
    memset(model.links, 0xFF, sizeof model.links);
    for (int32_t z = 0; z < stencil->depth; z++) {
        for (uint32_t rest = stencil->rows[z]; rest != 0; rest &= rest - 1, cell++) {
            const int32_t x = ddn_lowest_bit(rest);
            const ddn_place place = ddn_posed_place(pose, x, z);
            cells[cell] = model;
            cells[cell].x = place.x;
            cells[cell].z = place.z;
            if (stencil->rows[z] << 1 >> x & 1)
                link_back(cells, cell, west, cell - 1);
            if (z > 0 && stencil->rows[z - 1] >> x & 1)
                link_back(cells, cell, north, above[x]);
            above[x] = cell;
        }
        claim_row(build->space, stencil->rows[z], z, pose, &model);
    }
    dungeon->cells.count = cell;
    const ddn_box box =
        ddn_posed_box(pose, (ddn_box){0, 0, stencil->width - 1, stencil->depth - 1});
    ddn_extend(&dungeon->extent, box, model.floor, ddn_ceiling(&model));
    return ddn_record_room(build, box, model.floor, ddn_ceiling(&model), first)
               ? first + ddn_count_bits(stencil->rows[0] & run_of(0, entrance + 1)) - 1
               : DIGDUN_NONE;
}
