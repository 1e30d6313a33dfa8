/* Worn walls hide the steps of a diagonal, and keep what the shell promises. */
#include "dungeon/dungeon.h"
#include "editing/building.h"
#include "support/caves.h"
#include "support/mesh_cases.h"
#include "support/meshes.h"

#define BARE "dressing.enabled=off landmarks.hollows=0 landmarks.chasms=0"

static soup shell_of(const sample *s) {
    return whole_soup(s, DIGDUN_MESH_VISIBLE, 0, DIGDUN_MATERIAL_ROOF);
}

/* How far the shell lies beyond a place, seen along a direction from inside the air. */
static double depth_behind(const soup *shell, vector place, vector direction) {
    const vector unit = moved((vector){0, 0, 0}, direction, 1 / length_of(direction));
    const hit met = cast_ray(shell, moved(place, unit, -0.25), unit);
    assert_true(met.front);
    return met.distance - 0.25;
}

static const char triangle_room[] = ".\n..\n...\n....\n.....\n......\n.......\n";

/* The mean of how far the edges of rock along the diagonal wall are cut back. They stand out by
 * 0.71 of a column. */
static double wear_of_edges(const sample *s, double height) {
    soup shell = shell_of(s);
    double sum = 0;
    for (int32_t step = 2; step < 6; step++)
        sum += depth_behind(&shell, (vector){step + 0.001, height, step}, (vector){1, 0, -1});
    free_soup(&shell);
    return sum / 4;
}

TEST(a_diagonal_wall_loses_its_steps_but_keeps_its_foot) {
    const sample cave = imported(BARE, triangle_room);
    assert_between(wear_of_edges(&cave, 1.5), 0.5, 0.71);
    assert_between(wear_of_edges(&cave, 0.01), 0.1, 0.3);
    cave.dungeon->settings.world.method = DIGDUN_METHOD_PREFAB;
    assert_between(wear_of_edges(&cave, 1.5), 0.05, 0.2);
    free_sample(&cave);

    const sample building = imported(BARE " dressing.theme=building", triangle_room);
    assert_between(wear_of_edges(&building, 1.5), -0.01, 0.01);
    free_sample(&building);
}

TEST(the_rock_beside_a_gate_is_not_worn) {
    const sample s = imported(BARE " gates.count=1",
                              "S...###....\n....###....\n...........\n....###....\n....###...G\n");
    soup shell = shell_of(&s);
    const digdun_cell *from = &s.cells[s.gates[0].from];
    assert_true(s.gate_count == 1 && s.gates[0].side == DIGDUN_EAST);
    for (int32_t south = 0; south < 2; south++)
        assert_at_most(depth_behind(&shell, (vector){from->x + 1.0, 1.5, from->z + south},
                                    (vector){from->x == 3   ? 1
                                             : from->x == 6 ? -1
                                                            : 0,
                                             0, 2 * south - 1}),
                       0.16);
    free_soup(&shell);
    free_sample(&s);
}

static void check_shell(const sample *s) {
    soup shell = shell_of(s);
    assert_closed(s, &shell);
    assert_floor_is_the_ground(s, &shell, 0.9);
    assert_rays_hit_front_faces(s, &shell, false);
    assert_air_is_clear(s, &shell);
    free_soup(&shell);
}

TEST(ragged_caves_are_sealed_and_their_air_is_clear) {
    for (int32_t seed = 0; seed < 8; seed++) {
        const sample cave = ragged_cave("pools.count=2 dressing.lights_per_100=15", seed, seed % 2);
        check_shell(&cave);
        free_cave(&cave);
    }
}

/* No map has passages over each other, so these dungeons only claim to have been drawn. */
static void check_as_if_drawn(const sample *s) {
    s->dungeon->settings.world.method = DIGDUN_METHOD_DRAWN;
    check_shell(s);
}

TEST(so_is_every_other_dungeon_when_it_is_worn) {
    for_each_mesh_case("cave", 1, check_as_if_drawn);
}

RUN_TESTS(cmocka_unit_test(a_diagonal_wall_loses_its_steps_but_keeps_its_foot),
          cmocka_unit_test(the_rock_beside_a_gate_is_not_worn),
          cmocka_unit_test(ragged_caves_are_sealed_and_their_air_is_clear),
          cmocka_unit_test(so_is_every_other_dungeon_when_it_is_worn))
