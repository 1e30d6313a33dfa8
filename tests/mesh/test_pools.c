/* Pools are sunken and covered by the right surface, and bridges carry whoever crosses them. */
#include "support/mesh_cases.h"
#include "support/meshes.h"

static const vector down = {0, -1, 0};
static int32_t grounds_seen[DIGDUN_GROUND_BRIDGE + 1];
static int32_t deep_beds, rounded_corners;

static int32_t ground_beside(const sample *s, const digdun_cell *c, int32_t side) {
    return c->links[side] == DIGDUN_NONE ? DIGDUN_GROUND_DRY : s->cells[c->links[side]].ground;
}

static int32_t surface_in(const sample *s, const digdun_cell *c) {
    bool lava = c->ground == DIGDUN_GROUND_LAVA;
    for (int32_t side = 0; side < 4 && c->ground == DIGDUN_GROUND_BRIDGE; side++)
        lava |= ground_beside(s, c, side) == DIGDUN_GROUND_LAVA;
    return lava                               ? DIGDUN_MATERIAL_LAVA
           : c->ground == DIGDUN_GROUND_WATER ? DIGDUN_MATERIAL_SHALLOWS
                                              : DIGDUN_MATERIAL_DEEP;
}

static void check_wet_cell(const sample *s, const digdun_cell *c, const soup *shell,
                           const soup *surfaces) {
    const vector middle = {c->x + 0.49, c->floor + 0.1, c->z + 0.52};
    const hit top = cast_ray(surfaces, middle, down);
    const hit bed = cast_ray(shell, middle, down);
    assert_in(s,
              top.front && top.triangle->material == surface_in(s, c) &&
                  fabs(top.distance - 0.225) < 0.01,
              "the pool at %g, %g, %g lacks its surface", XYZ(middle));
    assert_of(s, bed.front && bed.distance > top.distance + 0.1);
    assert_of(s, c->ground != DIGDUN_GROUND_WATER || bed.distance < 0.35);
    deep_beds += bed.distance > 0.8;
    if (ground_beside(s, c, DIGDUN_NORTH) == DIGDUN_GROUND_DRY &&
        ground_beside(s, c, DIGDUN_WEST) == DIGDUN_GROUND_DRY) {
        const vector corner = {c->x + 0.15, middle.y, c->z + 0.14};
        assert_of(s, cast_ray(surfaces, corner, down).distance > 0.5);
        rounded_corners++;
    }
    /* No part of the bed that is under the level lies bare. */
    ddn_random random = {7};
    for (int32_t i = 0; i < 40; i++) {
        vector from = random_place_in(s, (int32_t)(c - s->cells), &random);
        from.y = middle.y;
        assert_in(s,
                  cast_ray(shell, from, down).distance < 0.235 ||
                      cast_ray(surfaces, from, down).distance < 0.235,
                  "the surface has a hole at %g, %g, %g", XYZ(from));
    }
}

static void check_bridge(const sample *s, const digdun_cell *c, const soup *bridges) {
    for (int32_t side = 0; side < 4; side++) {
        const vector way = {step_x[side], 0, step_z[side]};
        const vector middle = {c->x + 0.51, c->floor + 0.34, c->z + 0.52};
        const int32_t next = ground_beside(s, c, side);
        const bool barred = c->links[side] == DIGDUN_NONE || next == DIGDUN_GROUND_DEEP ||
                            next == DIGDUN_GROUND_LAVA;
        assert_of(s, (cast_ray(bridges, middle, way).distance < 0.5) == barred);
        const hit deck = cast_ray(bridges, moved(middle, way, barred ? 0.3 : 0.47), down);
        assert_of(s, deck.front && fabs(deck.distance - 0.34) < 0.03);
    }
}

static void check_pools(const sample *s) {
    soup shell = whole_soup(s, DIGDUN_MESH_VISIBLE, 0, DIGDUN_MATERIAL_ROOF);
    soup surfaces =
        whole_soup(s, DIGDUN_MESH_VISIBLE, DIGDUN_MATERIAL_SHALLOWS, DIGDUN_MATERIAL_LAVA);
    soup bridges =
        whole_soup(s, DIGDUN_MESH_VISIBLE, DIGDUN_MATERIAL_BRIDGE, DIGDUN_MATERIAL_BRIDGE);
    for (const digdun_cell *c = s->cells; c < s->cells + s->count; c++) {
        grounds_seen[c->ground]++;
        if (c->ground == DIGDUN_GROUND_DRY)
            assert_of(s, cast_ray(&surfaces, (vector){c->x + 0.4, c->floor + 0.1, c->z + 0.7}, down)
                                 .distance > 1);
        else
            check_wet_cell(s, c, &shell, &surfaces);
        if (c->ground == DIGDUN_GROUND_BRIDGE)
            check_bridge(s, c, &bridges);
    }
    free_soup(&shell);
    free_soup(&surfaces);
    free_soup(&bridges);
}

TEST(each_ground_has_its_bed_surface_and_deck) {
    for_each_furnished_case(2, check_pools);
    for (int32_t ground = 0; ground < DDN_COUNT(grounds_seen); ground++)
        assert_that(grounds_seen[ground] > 0, "no ground %d", ground);
    assert_true(deep_beds > 10 && rounded_corners > 10);
}

TEST(pools_and_doors_leave_collision_as_it_was) {
    uint64_t hashes[2];
    for (int32_t with = 0; with < 2; with++) {
        digdun_dungeon *dungeon =
            dungeon_from(with ? "halls dressing.enabled=off doors.percent=80 pools.count=6"
                              : "halls dressing.enabled=off",
                         1);
        digdun_mesher *mesher = mesher_of(dungeon, NULL);
        const digdun_mesh mesh = built_mesh(mesher, DIGDUN_MESH_COLLISION, DIGDUN_ALL_CHUNKS);
        hashes[with] = hash_of_mesh(&mesh);
        digdun_mesher_destroy(mesher);
        digdun_dungeon_destroy(dungeon);
    }
    assert_true(hashes[0] == hashes[1]);
}

RUN_TESTS(cmocka_unit_test(each_ground_has_its_bed_surface_and_deck),
          cmocka_unit_test(pools_and_doors_leave_collision_as_it_was))
