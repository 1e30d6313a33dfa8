#include "questions.h"

#include "graph.h"
#include "save/saving.h"

static void ask_from(const digdun_dungeon *dungeon, digdun_navigator *navigator, int32_t index,
                     int32_t other) {
    digdun_cell cell;
    assert_int_equal(digdun_copy_cells(dungeon, index, 1, &cell, sizeof cell), 1);
    assert_at_least(digdun_column_cells(dungeon, cell.x, cell.z, NULL, 0), 1);
    uint8_t tiles[9 * 9];
    assert_ok(digdun_copy_tiles(dungeon, &(digdun_rect){cell.x - 4, cell.z - 4, 9, 9}, cell.floor,
                                tiles, NULL, NULL));

    const digdun_travel travel = {.struct_size = sizeof travel,
                                  .open_gates = DIGDUN_ALL_GATES,
                                  .lift_cost = 2,
                                  .liquids = DIGDUN_LIQUID_DEEP | DIGDUN_LIQUID_LAVA};
    /* With no barrier in the way, every cell can be reached. */
    const bool is_open = digdun_barrier_count(dungeon) == 0;
    int32_t count = 0;
    assert_ok(digdun_find_path(navigator, index, other, &travel, NULL, 0, &count, NULL));
    assert_at_least(count, is_open);
    assert_ok(digdun_find_chokepoints(navigator, index, other, NULL, 0, &count, NULL));
    assert_ok(digdun_compute_field(navigator, &index, 1, DIGDUN_NONE, &travel, NULL));
    assert_between(digdun_field_count(navigator), is_open ? digdun_cell_count(dungeon) : 1,
                   digdun_cell_count(dungeon));
    assert_ok(digdun_field_of_view(navigator, index, 6, 0.001, 0, NULL, 0, &count, NULL));

    digdun_body body = {.struct_size = sizeof body, .cell = index, .radius = 0.0001};
    double target[3];
    assert_ok(digdun_cell_middle(dungeon, index, body.position));
    assert_ok(digdun_cell_middle(dungeon, other, target));
    assert_int_equal(digdun_cell_at(dungeon, body.position[0], body.position[1], body.position[2]),
                     index);
    assert_in_range(digdun_line_of_sight(navigator, body.position, target, 0), 0, 1);
    assert_ok(digdun_move_body(navigator, &body, target[0] - body.position[0],
                               target[2] - body.position[2], 0, NULL));
    if (body.lift == DIGDUN_NONE)
        return;
    digdun_cell beyond;
    digdun_copy_cells(dungeon, body.cell, 1, &beyond, sizeof beyond);
    digdun_copy_cells(dungeon, beyond.links[body.lift], 1, &beyond, sizeof beyond);
    assert_int_equal(digdun_take_lift(navigator, &body, body.lift, 0, NULL),
                     is_unsafe(&beyond) ? DIGDUN_ERROR_ARGUMENT : DIGDUN_OK);
}

static void build_meshes(const digdun_dungeon *dungeon) {
    digdun_mesher *mesher = NULL;
    assert_ok(digdun_mesher_create(dungeon, NULL, &mesher, NULL));
    for (int32_t kind = DIGDUN_MESH_VISIBLE; kind <= DIGDUN_MESH_COLLISION; kind++) {
        digdun_mesh mesh = {.struct_size = sizeof mesh};
        assert_ok(digdun_build_mesh(mesher, kind, DIGDUN_ALL_CHUNKS, &mesh, NULL));
        assert_at_least(mesh.index_count, 3);
        for (int32_t at = 0; at < mesh.index_count; at++)
            assert_that(mesh.indices[at] < (uint32_t)mesh.vertex_count, "index %d", at);
    }
    assert_at_least(digdun_list_pieces(mesher, DIGDUN_ALL_CHUNKS, NULL, 0, sizeof(digdun_piece)),
                    digdun_cell_count(dungeon));
    digdun_mesher_destroy(mesher);
}

#define COPY_ALL(singular, plural)                                                                 \
    for (int32_t i = 0; i < digdun_##singular##_count(dungeon); i++) {                             \
        digdun_##singular record;                                                                  \
        assert_int_equal(digdun_copy_##plural(dungeon, i, 1, &record, sizeof record), 1);          \
    }

void ask_everything(const digdun_dungeon *dungeon, ddn_random *random) {
    COPY_ALL(cell, cells)
    COPY_ALL(room, rooms)
    COPY_ALL(doorway, doorways)
    COPY_ALL(start, starts)
    COPY_ALL(goal, goals)
    COPY_ALL(region, regions)
    COPY_ALL(placement, placements)
    COPY_ALL(door, doors)
    COPY_ALL(marker, markers)
    COPY_ALL(landmark, landmarks)
    COPY_ALL(gate, gates)
    COPY_ALL(tally, tallies)
    for (int32_t room = 0; room < digdun_room_count(dungeon); room++)
        assert_true(strlen(digdun_room_name(dungeon, room)) <= DIGDUN_MAX_NAME);
    digdun_stats stats = {.struct_size = sizeof stats};
    assert_ok(digdun_get_stats(dungeon, &stats));

    digdun_navigator *navigator = NULL;
    assert_ok(digdun_navigator_create(dungeon, &navigator, NULL));
    for (int32_t round = 0; round < 4; round++) {
        int32_t from = ddn_random_below(random, stats.cells);
        ask_from(dungeon, navigator, from, ddn_random_below(random, stats.cells));
    }
    digdun_navigator_destroy(navigator);
    build_meshes(dungeon);

    saved save = dungeon_bytes(dungeon);
    digdun_dungeon *again = loaded_dungeon(save);
    assert_int_equal(digdun_hash(again), digdun_hash(dungeon));
    digdun_dungeon_destroy(again);
    free(save.bytes);
}
