/* An art kit laid out by the pieces has the dungeon's shape. */
#include "support/mesh_cases.h"
#include "support/meshes.h"
#include "support/option_table.h"

static int32_t kinds_seen[DIGDUN_PIECE_LIFT + 1];

#define assert_piece(s, p, condition)                                                              \
    assert_in(s, condition, "piece %d at %g, %g, %g facing %d, %g high, of cell %d: %s",           \
              (p)->kind, XYZ((p)->at), (p)->facing, (p)->height, (p)->cell, #condition)

/* A piece in columns and steps, with the column of the air that it belongs to. */
typedef struct placed {
    vector at;
    double height;
    int32_t kind, facing, material, cell;
    int32_t x, z, foot, top;
} placed;

static bool is_near(double a, double b) {
    return fabs(a - b) < 1e-6;
}

static placed place_piece(const sample *s, const digdun_piece *piece) {
    placed p = {in_grid(s, (vector){piece->position[0], piece->position[1], piece->position[2]}),
                piece->height * 1000 / s->info.step_mm,
                piece->kind,
                piece->facing,
                piece->material,
                .cell = piece->cell};
    assert_piece(s, &p,
                 p.kind >= 0 && p.kind <= DIGDUN_PIECE_LIFT && p.facing >= 0 && p.facing < 4);
    const bool upright = p.kind == DIGDUN_PIECE_WALL || p.kind == DIGDUN_PIECE_LIFT;
    const vector middle =
        moved(p.at, (vector){step_x[p.facing], 0, step_z[p.facing]}, 0.5 * upright);
    p.x = (int32_t)floor(middle.x);
    p.z = (int32_t)floor(middle.z);
    p.foot = (int32_t)lround(p.at.y);
    p.top = (int32_t)lround(p.at.y + p.height);
    assert_piece(s, &p, is_near(middle.x, p.x + 0.5) && is_near(middle.z, p.z + 0.5));
    assert_piece(s, &p,
                 p.kind == DIGDUN_PIECE_LIFT ||
                     (is_near(p.at.y, p.foot) && is_near(p.height, p.top - p.foot)));
    assert_piece(s, &p, p.cell >= DIGDUN_NONE && p.cell < s->count);
    assert_piece(s, &p,
                 p.cell == DIGDUN_NONE || (s->cells[p.cell].x == p.x && s->cells[p.cell].z == p.z));
    return p;
}

static bool is_air(const sample *s, int32_t x, int32_t step, int32_t z) {
    return cell_holding(s, x, step, z) != DIGDUN_NONE ||
           landmark_holding(s, x, step, z) != DIGDUN_NONE;
}

static void check_floor(const sample *s, const placed *p) {
    /* Clockwise from the front left. */
    static const int32_t raised[][4] = {[DIGDUN_PIECE_RAMP] = {1, 1, 0, 0},
                                        [DIGDUN_PIECE_SIDE] = {1, 0, 0, 0},
                                        [DIGDUN_PIECE_INNER] = {1, 1, 0, 1},
                                        [DIGDUN_PIECE_SADDLE] = {1, 0, 1, 0}};
    assert_piece(s, p, (p->kind == DIGDUN_PIECE_FLOOR) == (p->top == p->foot));
    if (p->cell == DIGDUN_NONE) {
        assert_piece(s, p, p->kind == DIGDUN_PIECE_FLOOR);
        assert_piece(s, p, is_air(s, p->x, p->foot, p->z) && !is_air(s, p->x, p->foot - 1, p->z));
        return;
    }
    const digdun_cell *c = &s->cells[p->cell];
    int32_t at_foot = 0;
    int32_t at_top = 0;
    for (int32_t i = 0; i < 4; i++) {
        const int32_t corner = c->floor + c->corners[(p->facing + i) % 4];
        assert_piece(s, p, corner >= p->foot && corner <= p->top);
        at_foot += corner == p->foot;
        at_top += corner == p->top;
        if (p->kind != DIGDUN_PIECE_UNEVEN)
            assert_piece(s, p, corner == (raised[p->kind][i] ? p->top : p->foot));
    }
    if (p->kind == DIGDUN_PIECE_UNEVEN)
        assert_piece(s, p, at_foot && at_top && at_foot + at_top < 4 && p->facing == DIGDUN_NORTH);
    const bool in_room = c->kind == DIGDUN_CELL_ROOM || c->kind == DIGDUN_CELL_HUB;
    static const int32_t wet[] = {[DIGDUN_GROUND_WATER] = DIGDUN_MATERIAL_SHALLOWS,
                                  [DIGDUN_GROUND_DEEP] = DIGDUN_MATERIAL_DEEP,
                                  [DIGDUN_GROUND_LAVA] = DIGDUN_MATERIAL_LAVA,
                                  [DIGDUN_GROUND_BRIDGE] = DIGDUN_MATERIAL_BRIDGE};
    const bool has_steps =
        p->top > p->foot && strcmp(option_text(s->generator, "leveling.slope").text, "stairs") == 0;
    assert_piece(s, p,
                 p->material == (c->ground != DIGDUN_GROUND_DRY ? wet[c->ground]
                                 : has_steps                    ? DIGDUN_MATERIAL_STEPS
                                 : in_room                      ? DIGDUN_MATERIAL_ROOM_FLOOR
                                                                : DIGDUN_MATERIAL_FLOOR));
}

static void check_lift(const sample *s, const placed *p) {
    assert_piece(s, p, p->cell != DIGDUN_NONE);
    const digdun_cell *c = &s->cells[p->cell];
    const int32_t side = p->facing ^ 2;
    assert_piece(s, p, c->via[side] >= DIGDUN_VIA_LADDER);
    assert_piece(s, p, p->material - DIGDUN_MATERIAL_LADDER == c->via[side] - DIGDUN_VIA_LADDER);
    assert_piece(s, p, s->cells[c->links[side]].floor > c->floor);
    assert_piece(s, p, is_near(p->at.y, ground_at(s, p->cell, p->at)));
    assert_piece(s, p, is_near(p->at.y + p->height, ground_at(s, c->links[side], p->at)));
}

/* The lower or higher end of the ground along one side, where a cell holds that step. */
static int32_t ground_along(const sample *s, int32_t cell, int32_t side,
                            int32_t (*pick)(int32_t, int32_t)) {
    if (cell == DIGDUN_NONE)
        return INT32_MIN;
    const digdun_cell *c = &s->cells[cell];
    return c->floor + pick(c->corners[side], c->corners[(side + 1) % 4]);
}

static void check_wall(const sample *s, const placed *p) {
    const int32_t x = p->x - step_x[p->facing];
    const int32_t z = p->z - step_z[p->facing];
    assert_piece(s, p, p->top > p->foot);
    for (int32_t step = p->foot; step < p->top; step++) {
        assert_piece(s, p, s->info.theme == DIGDUN_THEME_STREET || is_air(s, p->x, step, p->z));
        const int32_t behind = cell_holding(s, x, step, z);
        assert_piece(s, p,
                     !is_air(s, x, step, z) || step < ground_along(s, behind, p->facing, ddn_max));
    }
}

static int by_column(const void *left, const void *right) {
    const placed *a = left;
    const placed *b = right;
    return a->x != b->x ? a->x - b->x : a->z - b->z;
}

typedef struct kit {
    placed *pieces; /* in order of column */
    int32_t count;
} kit;

/* The first piece of a column that has air. */
static const placed *first_in_column(const sample *s, kit all, int32_t x, int32_t z) {
    const placed key = {.x = x, .z = z};
    const placed *p = bsearch(&key, all.pieces, (size_t)all.count, sizeof key, by_column);
    assert_in(s, p, "column %d, %d has no pieces", x, z);
    while (p > all.pieces && by_column(p - 1, &key) == 0)
        p--;
    return p;
}

static bool is_in_column(kit all, const placed *p, int32_t x, int32_t z) {
    return p < all.pieces + all.count && p->x == x && p->z == z;
}

/* A street has sky where the air below has no ceiling. */
static bool is_rock(const sample *s, kit all, int32_t x, int32_t step, int32_t z) {
    if (is_air(s, x, step, z))
        return false;
    if (s->info.theme != DIGDUN_THEME_STREET ||
        !bsearch(&(placed){.x = x, .z = z}, all.pieces, (size_t)all.count, sizeof(placed),
                 by_column))
        return true;
    int32_t unroofed = 0;
    for (const placed *p = first_in_column(s, all, x, z); is_in_column(all, p, x, z); p++)
        if (p->foot <= step)
            unroofed += (p->kind < DIGDUN_PIECE_WALL) - (p->kind == DIGDUN_PIECE_CEILING);
    return unroofed == 0;
}

/* Each face that a step of air turns to the rock needs one piece. Under the ground it may have
 * none. */
static void check_step_of_air(const sample *s, kit all, int32_t x, int32_t step, int32_t z) {
    const int32_t cell = cell_holding(s, x, step, z);
    int32_t walls[4] = {0};
    int32_t floors = 0;
    int32_t ceilings = 0;
    for (const placed *p = first_in_column(s, all, x, z); is_in_column(all, p, x, z); p++) {
        walls[p->facing ^ 2] += p->kind == DIGDUN_PIECE_WALL && step >= p->foot && step < p->top;
        floors += p->kind < DIGDUN_PIECE_WALL && p->cell == cell &&
                  (cell != DIGDUN_NONE || p->foot == step);
        ceilings += p->kind == DIGDUN_PIECE_CEILING && p->foot == step + 1;
    }
    for (int32_t side = 0; side < 4; side++) {
        const bool needed = is_rock(s, all, x + step_x[side], step, z + step_z[side]) &&
                            step >= ground_along(s, cell, side, ddn_min);
        assert_in(s, walls[side] <= 1 && walls[side] >= needed, "%d walls %s of %d, %d, %d",
                  walls[side], side_names[side], x, step, z);
    }
    assert_in(s, floors == 1 || (floors == 0 && cell == DIGDUN_NONE && is_air(s, x, step - 1, z)),
              "%d floors at %d, %d, %d", floors, x, step, z);
    const bool may_be_open = s->info.theme == DIGDUN_THEME_STREET && ceilings == 0;
    assert_in(s, may_be_open || ceilings == !is_air(s, x, step + 1, z),
              "%d ceilings over %d, %d, %d", ceilings, x, step, z);
}

static void check_coverage(const sample *s, kit all) {
    qsort(all.pieces, (size_t)all.count, sizeof *all.pieces, by_column);
    for (const digdun_cell *c = s->cells; c < s->cells + s->count; c++)
        for (int32_t step = c->floor; step < c->ceiling; step++)
            check_step_of_air(s, all, c->x, step, c->z);
    for (const digdun_landmark *l = s->landmarks; l < s->landmarks + s->landmark_count; l++)
        for (int32_t z = l->area.z; z < l->area.z + l->area.depth; z++)
            for (int32_t x = l->area.x; x < l->area.x + l->area.width; x++)
                for (int32_t step = l->floor; step < l->ceiling && landmark_covers(l, x, z); step++)
                    check_step_of_air(s, all, x, step, z);
}

static void check_pieces(const sample *s) {
    digdun_mesher *mesher = mesher_of(s->dungeon, NULL);
    const int32_t count =
        digdun_list_pieces(mesher, DIGDUN_ALL_CHUNKS, NULL, 0, sizeof(digdun_piece));
    digdun_piece *pieces = new_array(count, sizeof *pieces);
    kit all = {new_array(count, sizeof(placed)), 0};
    uint8_t *lifts = new_array(4 * s->count, sizeof *lifts);
    for (int32_t chunk = 0; chunk < digdun_chunk_count(mesher); chunk++) {
        const int32_t listed = digdun_list_pieces(mesher, chunk, pieces, count, sizeof *pieces);
        assert_of(s, listed > 0 && all.count + listed <= count);
        for (int32_t i = 0; i < listed; i++) {
            placed *p = &all.pieces[all.count++];
            *p = place_piece(s, &pieces[i]);
            kinds_seen[p->kind]++;
            assert_piece(s, p,
                         p->cell == DIGDUN_NONE || digdun_chunk_of_cell(mesher, p->cell) == chunk);
            if (p->kind < DIGDUN_PIECE_WALL) {
                check_floor(s, p);
            } else if (p->kind == DIGDUN_PIECE_WALL) {
                check_wall(s, p);
            } else if (p->kind == DIGDUN_PIECE_CEILING) {
                assert_piece(s, p, p->top == p->foot && is_air(s, p->x, p->foot - 1, p->z));
            } else {
                check_lift(s, p);
                lifts[4 * p->cell + (p->facing ^ 2)]++;
            }
        }
    }
    assert_of(s, all.count == count);
    check_coverage(s, all);
    for (int32_t i = 0; i < 4 * s->count; i++) {
        const digdun_cell *c = &s->cells[i / 4];
        assert_of(s, lifts[i] == (c->via[i % 4] >= DIGDUN_VIA_LADDER &&
                                  s->cells[c->links[i % 4]].floor > c->floor));
    }
    free(lifts);
    free(all.pieces);
    free(pieces);
    digdun_mesher_destroy(mesher);
}

TEST(pieces_give_each_floor_wall_ceiling_and_lift_once) {
    for_each_mesh_case_in_turn(3, check_pieces);
    for (int32_t kind = 0; kind < DDN_COUNT(kinds_seen); kind++)
        assert_that(kinds_seen[kind] > 0, "no piece of kind %d", kind);
}

RUN_TESTS(cmocka_unit_test(pieces_give_each_floor_wall_ceiling_and_lift_once))
