/* Frames, corners, pools and banks stand where the cells and the other pieces say. */
#include "support/mesh_cases.h"
#include "support/meshes.h"

typedef struct kit {
    digdun_piece *pieces;
    int32_t count;
} kit;

static int32_t kinds_seen[DIGDUN_PIECE_BANK + 1];

static kit kit_of(const sample *s, int32_t trim_pieces) {
    const digdun_mesh_config config = {sizeof config, .trim_pieces = trim_pieces};
    digdun_mesher *mesher = mesher_of(s->dungeon, &config);
    kit all = {.count = digdun_list_pieces(mesher, DIGDUN_ALL_CHUNKS, NULL, 0, sizeof *all.pieces)};
    all.pieces = new_array(all.count, sizeof *all.pieces);
    digdun_list_pieces(mesher, DIGDUN_ALL_CHUNKS, all.pieces, all.count, sizeof *all.pieces);
    digdun_mesher_destroy(mesher);
    return all;
}

static vector place_of(const sample *s, const digdun_piece *piece) {
    return in_grid(s, (vector){piece->position[0], piece->position[1], piece->position[2]});
}

static int32_t steps_of(const sample *s, const digdun_piece *piece) {
    return (int32_t)lround(piece->height * 1000 / s->info.step_mm);
}

static void assert_stands_at(const sample *s, const digdun_piece *piece, int32_t side, double out,
                             double height) {
    const digdun_cell *c = &s->cells[piece->cell];
    const vector wanted = {c->x + 0.5 + out * step_x[side], height,
                           c->z + 0.5 + out * step_z[side]};
    const vector off = minus(place_of(s, piece), wanted);
    assert_of(s, dot(off, off) < 1e-9);
}

static void check_frame(const sample *s, const digdun_piece *piece) {
    const digdun_cell *c = &s->cells[piece->cell];
    const int32_t next = c->links[piece->facing];
    const int32_t door = barrier_between(s, piece->cell, next);
    assert_of(s, door != DIGDUN_NONE && s->barriers[door].kind == DIGDUN_BARRIER_DOOR &&
                     s->barriers[door].side == piece->facing);
    const int32_t sill = c->floor + c->corners[piece->facing];
    assert_stands_at(s, piece, piece->facing, 0.5, sill);
    const int32_t top = sill + steps_of(s, piece);
    const int32_t ceiling = ddn_min(c->ceiling, s->cells[next].ceiling);
    /* A hollow over one of the cells makes the opening higher. */
    assert_of(s, top == ceiling || (top > ceiling && s->landmark_count > 0 &&
                                    top <= ddn_max(c->ceiling, s->cells[next].ceiling)));
    assert_of(s, piece->material == DIGDUN_MATERIAL_FRAME);
}

static bool needs_bank(const sample *s, int32_t cell, int32_t side) {
    const digdun_cell *c = &s->cells[cell];
    return c->ground != DIGDUN_GROUND_DRY &&
           (c->via[side] != DIGDUN_VIA_FLAT ||
            s->cells[c->links[side]].ground == DIGDUN_GROUND_DRY ||
            barrier_between(s, cell, c->links[side]) != DIGDUN_NONE);
}

static void check_pool(const sample *s, const digdun_piece *piece) {
    const digdun_cell *c = &s->cells[piece->cell];
    assert_stands_at(s, piece, 0, 0, c->floor - 0.125);
    assert_of(s, c->ground != DIGDUN_GROUND_DRY);
    assert_of(s,
              (piece->material == DIGDUN_MATERIAL_SHALLOWS) == (c->ground == DIGDUN_GROUND_WATER));
    assert_of(s, c->ground != DIGDUN_GROUND_LAVA || piece->material == DIGDUN_MATERIAL_LAVA);
    assert_of(s, c->ground != DIGDUN_GROUND_DEEP || piece->material == DIGDUN_MATERIAL_DEEP);
    assert_between(piece->material, DIGDUN_MATERIAL_SHALLOWS, DIGDUN_MATERIAL_LAVA);
}

/* Whether the column that has this corner at a grid corner is air there. */
static bool is_air_at(const sample *s, int32_t x, int32_t step, int32_t z, int32_t corner) {
    x -= corner == 1 || corner == 2;
    z -= corner >= 2;
    const int32_t cell = cell_holding(s, x, step, z);
    return cell != DIGDUN_NONE ? step >= s->cells[cell].floor + s->cells[cell].corners[corner]
                               : landmark_holding(s, x, step, z) != DIGDUN_NONE;
}

/* The piece that should point into that column, or DIGDUN_NONE. */
static int32_t corner_wanted(const sample *s, int32_t x, int32_t step, int32_t z, int32_t corner) {
    const int32_t beside =
        is_air_at(s, x, step, z, (corner + 1) % 4) + is_air_at(s, x, step, z, (corner + 3) % 4);
    if (!is_air_at(s, x, step, z, corner))
        return DIGDUN_NONE;
    if (beside == 0)
        return DIGDUN_PIECE_INNER_CORNER;
    return beside == 2 && !is_air_at(s, x, step, z, corner ^ 2) ? DIGDUN_PIECE_OUTER_CORNER
                                                                : DIGDUN_NONE;
}

/* Returns how many of its steps point into a cell. One that faces north points into the column to
 * its north-east, and so stands at that column's south-west corner. */
static int32_t check_corner(const sample *s, const digdun_piece *piece) {
    const vector at = place_of(s, piece);
    const int32_t x = (int32_t)lround(at.x);
    const int32_t z = (int32_t)lround(at.z);
    const int32_t foot = (int32_t)lround(at.y);
    assert_of(s, fabs(at.x - x) + fabs(at.y - foot) + fabs(at.z - z) < 1e-6 && piece->height > 0);
    int32_t in_cells = 0;
    for (int32_t step = foot; step < foot + steps_of(s, piece); step++) {
        assert_of(s, s->info.theme == DIGDUN_THEME_STREET ||
                         corner_wanted(s, x, step, z, (piece->facing + 3) % 4) == piece->kind);
        in_cells += piece->cell != DIGDUN_NONE && step < s->cells[piece->cell].ceiling;
    }
    return in_cells;
}

static void check_counts(const sample *s, const int32_t *counts, int32_t corner_steps) {
    int32_t doors = 0;
    int32_t wet = 0;
    int32_t banks = 0;
    for (int32_t i = 0; i < s->barrier_count; i++)
        doors += s->barriers[i].kind == DIGDUN_BARRIER_DOOR;
    for (int32_t i = 0; i < 4 * s->count; i++) {
        const digdun_cell *c = &s->cells[i / 4];
        const int32_t corner = i % 4;
        wet += corner == 0 && c->ground != DIGDUN_GROUND_DRY;
        banks += needs_bank(s, i / 4, i % 4);
        for (int32_t step = c->floor; step < c->ceiling; step++)
            corner_steps -= corner_wanted(s, c->x + (corner == 1 || corner == 2), step,
                                          c->z + (corner >= 2), corner) != DIGDUN_NONE;
    }
    assert_of(s, counts[DIGDUN_PIECE_FRAME] == doors && counts[DIGDUN_PIECE_POOL] == wet &&
                     counts[DIGDUN_PIECE_BANK] == banks);
    /* The sky over a street is air that no cell holds. */
    assert_of(s, s->info.theme == DIGDUN_THEME_STREET || corner_steps == 0);
}

static void check_trim(const sample *s) {
    const kit plain = kit_of(s, 0);
    const kit all = kit_of(s, 1);
    int32_t counts[DDN_COUNT(kinds_seen)] = {0};
    int32_t shared = 0;
    int32_t corner_steps = 0;
    for (const digdun_piece *piece = all.pieces; piece < all.pieces + all.count; piece++) {
        assert_between(piece->kind, 0, DIGDUN_PIECE_BANK);
        counts[piece->kind]++;
        kinds_seen[piece->kind]++;
        if (piece->kind < DIGDUN_PIECE_FRAME) {
            assert_of(s, shared < plain.count);
            assert_memory_equal(piece, &plain.pieces[shared++], sizeof *piece);
        } else if (piece->kind == DIGDUN_PIECE_FRAME) {
            check_frame(s, piece);
        } else if (piece->kind == DIGDUN_PIECE_POOL) {
            check_pool(s, piece);
        } else if (piece->kind == DIGDUN_PIECE_BANK) {
            assert_of(s, needs_bank(s, piece->cell, piece->facing ^ 2));
            assert_stands_at(s, piece, piece->facing ^ 2, 0.5, s->cells[piece->cell].floor);
        } else {
            corner_steps += check_corner(s, piece);
        }
    }
    assert_of(s, shared == plain.count);
    check_counts(s, counts, corner_steps);
    free(all.pieces);
    free(plain.pieces);
}

TEST(the_switch_adds_each_piece_of_trim_once_and_changes_no_other) {
    for_each_mesh_case_in_turn(1, check_trim);
    for_each_furnished_case(1, check_trim);
    for (int32_t kind = DIGDUN_PIECE_FRAME; kind < DDN_COUNT(kinds_seen); kind++)
        assert_that(kinds_seen[kind] > 20, "too few pieces of kind %d", kind);
}

TEST(no_chunk_is_kept_when_the_switch_changes) {
    digdun_dungeon *dungeon = dungeon_from("", 1);
    digdun_mesh_config config = {sizeof config, .trim_pieces = 1};
    digdun_mesher *plain = mesher_of(dungeon, NULL);
    digdun_mesher *trimmed = mesher_of(dungeon, &config);
    int32_t *kept = new_array(digdun_chunk_count(trimmed), sizeof *kept);
    assert_int_equal(digdun_match_chunks(plain, trimmed, kept), digdun_chunk_count(trimmed));
    free(kept);
    digdun_mesher_destroy(trimmed);
    digdun_mesher_destroy(plain);
    config.trim_pieces = 2;
    assert_int_equal(digdun_mesher_create(dungeon, &config, &plain, NULL), DIGDUN_ERROR_ARGUMENT);
    digdun_dungeon_destroy(dungeon);
}

RUN_TESTS(cmocka_unit_test(the_switch_adds_each_piece_of_trim_once_and_changes_no_other),
          cmocka_unit_test(no_chunk_is_kept_when_the_switch_changes))
