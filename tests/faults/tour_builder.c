/* The legs that describe a level by hand: maps, edits, graphs and mended units. */
#include "tour.h"

#include <stdlib.h>

static const digdun_change changes[] = {
    {DIGDUN_SET_GATE, {5, 3, 0}, DIGDUN_SOUTH, .key = {0, 2, 0}, .name = "boss"},
    {DIGDUN_NAME_ROOM, {1, 1, 0}, .name = "hall"},
    {DIGDUN_DIG, .at = {-1, 1, 1}},
    {DIGDUN_FILL, .at = {6, 0, 0}}};

static const char rows[] = "S..#...#~d.\n...+.A.s~l.\n...#...####\n#####.#.#..\n#####.12G..";

const digdun_map tour_map = {
    sizeof tour_map, 1, sizeof rows - 1, DDN_COUNT(changes), sizeof *changes, 0, rows, changes};

static digdun_status match_chunks(visit *tour, const digdun_dungeon *drawn,
                                  const digdun_dungeon *edited) {
    const digdun_mesh_config config = {.struct_size = sizeof config, .chunk_columns = 2};
    digdun_mesher *before = NULL;
    digdun_mesher *after = NULL;
    DDN_TRY(digdun_mesher_create(drawn, &config, &before, &tour->error));
    const digdun_status status = digdun_mesher_create(edited, &config, &after, &tour->error);
    int32_t *kept = room_for(digdun_chunk_count(after), sizeof *kept);
    note(tour, digdun_match_chunks(before, after, kept));
    free(kept);
    digdun_mesher_destroy(after);
    digdun_mesher_destroy(before);
    return status;
}

static digdun_status import_with(visit *tour, digdun_generator *generator) {
    digdun_reset_settings(generator);
    digdun_dungeon *drawn = NULL;
    DDN_TRY(digdun_import(generator, &tour_map, 1, &drawn, &tour->error));
    digdun_dungeon *edited = NULL;
    const digdun_change more[] = {
        changes[0], changes[1], {DIGDUN_DIG, .at = {-2, 1, 1}}, {DIGDUN_FILL, .at = {4, 0, 0}}};
    digdun_status status =
        digdun_edit(drawn, more, DDN_COUNT(more), sizeof *more, &edited, NULL, &tour->error);
    note(tour, (int64_t)digdun_hash(edited));
    if (status == DIGDUN_OK)
        status = match_chunks(tour, drawn, edited);
    digdun_dungeon_destroy(edited);
    digdun_dungeon_destroy(drawn);
    return status;
}

/* Beside the last cell. That is refused in some dungeons, which is an answer too. */
static digdun_status dig_and_fill(visit *tour) {
    digdun_cell last;
    digdun_copy_cells(tour->dungeon, digdun_cell_count(tour->dungeon) - 1, 1, &last, sizeof last);
    const digdun_change tries[] = {{DIGDUN_DIG, .at = {last.x + 1, last.z, last.floor}},
                                   {DIGDUN_DIG, .at = {last.x, last.z + 1, last.floor}},
                                   {DIGDUN_FILL, .at = {last.x, last.z, last.floor}}};
    for (int32_t index = 0; index < DDN_COUNT(tries); index++) {
        digdun_dungeon *copy = NULL;
        const digdun_status status =
            digdun_edit(tour->dungeon, &tries[index], 1, sizeof *tries, &copy, NULL, &tour->error);
        note(tour, (int64_t)digdun_hash(copy));
        digdun_dungeon_destroy(copy);
        if (status != DIGDUN_ERROR_IMPOSSIBLE)
            DDN_TRY(status);
    }
    return DIGDUN_OK;
}

digdun_status tour_the_builder(visit *tour) {
    digdun_dungeon *copy = NULL;
    DDN_TRY(digdun_edit(tour->dungeon, NULL, 0, 0, &copy, NULL, &tour->error));
    note(tour, (int64_t)digdun_hash(copy));
    digdun_dungeon_destroy(copy);
    DDN_TRY(dig_and_fill(tour));
    return with_generator(tour, import_with);
}

static digdun_status design_with(visit *tour, digdun_generator *generator) {
    digdun_error *error = &tour->error;
    DDN_TRY(digdun_add_way(generator, "porch", DIGDUN_WAY_OPEN, "*2..3", NULL, error));
    DDN_TRY(digdun_add_way(generator, "*2..3", DIGDUN_WAY_LOCKED, "vault", "tin, lead", error));
    const digdun_node node = {
        .struct_size = sizeof node, .name = "porch", .key = "tin, lead", .unit = "ruin"};
    DDN_TRY(digdun_add_node(generator, &node, error));
    digdun_unit ruin = {.struct_size = sizeof ruin};
    DDN_TRY(digdun_init_unit(&ruin));
    ruin.name = "ruin";
    ruin.drawing = "..#..\n..#l.\n#+###\n.dd..";
    ruin.mend = 1;
    DDN_TRY(digdun_add_unit(generator, &ruin, error));
    note(tour, (int64_t)digdun_settings_hash(generator));
    digdun_error warning;
    const int32_t warnings = digdun_list_warnings(generator, &warning, 1);
    note(tour, warnings);
    return warnings == DIGDUN_NONE ? ran_out_of_memory(tour) : DIGDUN_OK;
}

digdun_status tour_a_design(visit *tour) {
    return with_generator(tour, design_with);
}
