#include "base/random.h"
#include "tour.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_CELLS_MESHED_WHOLE = 1000,
    PLACES_ASKED_ABOUT = 8
};

void note(visit *tour, int64_t answer) {
    tour->digest = ddn_absorb(tour->digest, (uint64_t)answer);
}

void note_bytes(visit *tour, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(int64_t)) {
        int64_t word = 0;
        memcpy(&word, (const char *)bytes + at, size - at < sizeof word ? size - at : sizeof word);
        note(tour, word);
    }
}

void *room_for(int32_t count, size_t item_size) {
    void *items = calloc((size_t)ddn_max(count, 1), item_size);
    if (!items)
        abort();
    return items;
}

digdun_status ran_out_of_memory(visit *tour) {
    tour->error = (digdun_error){DIGDUN_ERROR_MEMORY, "", "out of memory"};
    return DIGDUN_ERROR_MEMORY;
}

digdun_status with_generator(visit *tour, digdun_status (*use)(visit *, digdun_generator *)) {
    digdun_generator *generator = digdun_generator_create(tour->allocator);
    if (!generator)
        return ran_out_of_memory(tour);
    digdun_status status = digdun_copy_dungeon_settings(generator, tour->dungeon, &tour->error);
    if (status == DIGDUN_OK)
        status = use(tour, generator);
    digdun_generator_destroy(generator);
    return status;
}

static digdun_status generate_with(visit *tour, digdun_generator *generator) {
    digdun_info info = {.struct_size = sizeof info};
    DDN_TRY(digdun_get_info(tour->dungeon, &info));
    digdun_dungeon *again = NULL;
    DDN_TRY(digdun_generate(generator, info.seed, &again, &tour->error));
    note(tour, (int64_t)digdun_hash(again));
    digdun_dungeon_destroy(again);
    return DIGDUN_OK;
}

static digdun_status generate(visit *tour) {
    return with_generator(tour, generate_with);
}

static digdun_status pass_settings_of(visit *tour, digdun_generator *generator) {
    digdun_generator *other = digdun_generator_clone(generator);
    if (!other)
        return ran_out_of_memory(tour);
    const uint32_t size = digdun_save_settings(other, NULL, 0);
    void *bytes = room_for(1, size);
    digdun_save_settings(other, bytes, size);
    digdun_reset_settings(other);
    digdun_status status = digdun_load_settings(other, bytes, size, &tour->error);
    if (status == DIGDUN_OK)
        status = digdun_copy_settings(generator, other, &tour->error);
    free(bytes);
    digdun_generator_destroy(other);
    DDN_TRY(status);
    DDN_TRY(digdun_apply_preset(generator, "tower", &tour->error));
    DDN_TRY(digdun_set_option(generator, "dungeon.keep_out", "9,9,2,2/-9,9,1,1", &tour->error));
    note(tour, (int64_t)digdun_settings_hash(generator));
    return DIGDUN_OK;
}

static digdun_status pass_settings(visit *tour) {
    return with_generator(tour, pass_settings_of);
}

static digdun_status refused(visit *tour, digdun_status status) {
    note(tour, status);
    if (status == DIGDUN_OK)
        return ddn_fail(&tour->error, DIGDUN_ERROR_RULE, "", "a mistake was accepted");
    return status == DIGDUN_ERROR_MEMORY ? status : DIGDUN_OK;
}

/* A refusal writes its message deep in the stack. */
static digdun_status refuse_with(visit *tour, digdun_generator *generator) {
    static const char *const mistakes[][2] = {
        {"rooms.ratio_precent", "5"}, {"rooms.ratio_percent", "0.3"}, {"unit.absent.weight", "1"}};
    for (int32_t i = 0; i < DDN_COUNT(mistakes); i++)
        DDN_TRY(refused(
            tour, digdun_set_option(generator, mistakes[i][0], mistakes[i][1], &tour->error)));
    DDN_TRY(refused(tour, digdun_load_settings(generator, "not a save at all", 17, &tour->error)));
    DDN_TRY(digdun_set_option(generator, "dungeon.width", "2", &tour->error));
    DDN_TRY(digdun_set_option(generator, "dungeon.depth", "2", &tour->error));
    return refused(tour, generate_with(tour, generator));
}

static digdun_status refuse(visit *tour) {
    return with_generator(tour, refuse_with);
}

#define NOTE_LIST(tour, name)                                                                      \
    do {                                                                                           \
        const int32_t count = digdun_##name##_count((tour)->dungeon);                              \
        digdun_##name *records = room_for(count, sizeof *records);                                 \
        note(tour, digdun_copy_##name##s((tour)->dungeon, 0, count, records, sizeof *records));    \
        note_bytes(tour, records, (size_t)count * sizeof *records);                                \
        free(records);                                                                             \
    } while (0)

static digdun_status list(visit *tour) {
    NOTE_LIST(tour, cell);
    NOTE_LIST(tour, room);
    NOTE_LIST(tour, doorway);
    NOTE_LIST(tour, start);
    NOTE_LIST(tour, goal);
    NOTE_LIST(tour, region);
    NOTE_LIST(tour, door);
    NOTE_LIST(tour, landmark);
    NOTE_LIST(tour, gate);
    NOTE_LIST(tour, marker);
    NOTE_LIST(tour, barrier);
    note(tour, *digdun_room_name(tour->dungeon, 0));
    /* These two kinds hold addresses, which are no answer. */
    digdun_placement placement;
    digdun_tally tally;
    note(tour, digdun_copy_placements(tour->dungeon, 0, 1, &placement, sizeof placement));
    note(tour, digdun_copy_tallies(tour->dungeon, 0, 1, &tally, sizeof tally));
    int32_t cells[16] = {0};
    note(tour, digdun_copy_route(tour->dungeon, 0, DDN_COUNT(cells), cells));
    note(tour, digdun_column_cells(tour->dungeon, 0, 0, cells, 4));
    note_bytes(tour, cells, sizeof cells);
    return DIGDUN_OK;
}

static digdun_status describe(visit *tour) {
    digdun_stats stats = {.struct_size = sizeof stats};
    digdun_report report = {.struct_size = sizeof report};
    DDN_TRY(digdun_get_stats(tour->dungeon, &stats));
    DDN_TRY(digdun_get_report(tour->dungeon, &report));
    note_bytes(tour, &stats, sizeof stats);
    note_bytes(tour, &report, sizeof report);
    note(tour, (int64_t)digdun_hash(tour->dungeon));
    note(tour, (int64_t)digdun_layout_hash(tour->dungeon));
    note(tour, digdun_get_dungeon_option(tour->dungeon, "dungeon.method", NULL, 0));
    const digdun_rect area = {-10, -10, 20, 20};
    uint8_t tiles[20 * 20];
    DDN_TRY(digdun_copy_tiles(tour->dungeon, &area, DIGDUN_TOP, tiles, NULL, &tour->error));
    note_bytes(tour, tiles, sizeof tiles);
    return DIGDUN_OK;
}

static digdun_status verify(visit *tour) {
    return digdun_verify(tour->dungeon, &tour->error);
}

static digdun_status save_and_load(visit *tour) {
    const uint32_t size = digdun_save_dungeon(tour->dungeon, NULL, 0);
    void *bytes = room_for(1, size);
    digdun_save_dungeon(tour->dungeon, bytes, size);
    note_bytes(tour, bytes, size);
    digdun_dungeon *loaded = NULL;
    digdun_status status = digdun_load_dungeon(bytes, size, tour->allocator, &loaded, &tour->error);
    note(tour, (int64_t)digdun_hash(loaded));
    digdun_dungeon_destroy(loaded);
    free(bytes);
    return status;
}

static digdun_status ask_about(visit *tour, digdun_navigator *navigator, int32_t from, int32_t to) {
    digdun_error *error = &tour->error;
    const digdun_travel travel = {.struct_size = sizeof travel,
                                  .open_gates = DIGDUN_ALL_GATES,
                                  .lift_cost = from % 3,
                                  .avoid_props = to % 2,
                                  .cannot_open_doors = from % 2,
                                  .liquids = from % 8,
                                  .width = from % (DIGDUN_MAX_TRAVEL_WIDTH + 1)};
    int32_t counts[3] = {0};
    DDN_TRY(digdun_find_path(navigator, from, to, &travel, NULL, 0, &counts[0], error));
    DDN_TRY(digdun_find_chokepoints(navigator, from, to, NULL, 0, &counts[1], error));
    DDN_TRY(digdun_field_of_view(navigator, from, 20, 0, 0, NULL, 0, &counts[2], error));
    DDN_TRY(digdun_compute_field(navigator, &from, 1, DIGDUN_NONE, &travel, error));
    note_bytes(tour, counts, sizeof counts);
    note(tour, digdun_field_distance(navigator, to));
    note(tour, digdun_field_next(navigator, to));

    digdun_body body = {.struct_size = sizeof body, .cell = from};
    double target[3];
    DDN_TRY(digdun_cell_middle(tour->dungeon, from, body.position));
    DDN_TRY(digdun_cell_middle(tour->dungeon, to, target));
    note(tour, digdun_line_of_sight(navigator, body.position, target, 0));
    note(tour, digdun_cell_at(tour->dungeon, target[0], target[1], target[2]));
    DDN_TRY(digdun_move_body(navigator, &body, 31, -17, 0, error));
    for (int32_t side = 0; side < 4; side++)
        note(tour, digdun_take_lift(navigator, &body, side, 0, error));
    note_bytes(tour, body.position, sizeof body.position);
    return DIGDUN_OK;
}

static digdun_status navigate(visit *tour) {
    digdun_navigator *navigator = NULL;
    digdun_status status = digdun_navigator_create(tour->dungeon, &navigator, &tour->error);
    const int32_t last = digdun_cell_count(tour->dungeon) - 1;
    if (status == DIGDUN_OK)
        note(tour, digdun_open_barrier(navigator, 0, 1, NULL));
    for (int32_t i = 0; status == DIGDUN_OK && i < PLACES_ASKED_ABOUT; i++)
        status = ask_about(tour, navigator, last * i / PLACES_ASKED_ABOUT, last);
    digdun_navigator_destroy(navigator);
    return status;
}

static digdun_status mesh_chunk(visit *tour, digdun_mesher *mesher, int32_t chunk) {
    for (int32_t kind = DIGDUN_MESH_VISIBLE; kind <= DIGDUN_MESH_COLLISION; kind++) {
        digdun_mesh built = {.struct_size = sizeof built};
        DDN_TRY(digdun_build_mesh(mesher, kind, chunk, &built, &tour->error));
        note_bytes(tour, built.positions, (size_t)built.vertex_count * 3 * sizeof(float));
        note(tour, built.index_count);
    }
    note(tour, digdun_list_pieces(mesher, chunk, NULL, 0, sizeof(digdun_piece)));
    return DIGDUN_OK;
}

static digdun_status mesh(visit *tour) {
    digdun_mesher *mesher = NULL;
    const digdun_mesh_config config = {.struct_size = sizeof config, .trim_pieces = 1};
    DDN_TRY(digdun_mesher_create(tour->dungeon, &config, &mesher, &tour->error));
    const int32_t cells = digdun_cell_count(tour->dungeon);
    digdun_status status = mesh_chunk(tour, mesher, digdun_chunk_of_cell(mesher, cells - 1));
    if (status == DIGDUN_OK && cells <= MOST_CELLS_MESHED_WHOLE)
        status = mesh_chunk(tour, mesher, DIGDUN_ALL_CHUNKS);
    digdun_mesh leaf = {.struct_size = sizeof leaf};
    if (status == DIGDUN_OK && digdun_barrier_count(tour->dungeon) > 0)
        status = digdun_build_leaf(mesher, 0, &leaf, NULL, &tour->error);
    note(tour, leaf.index_count);
    digdun_mesher_destroy(mesher);
    return status;
}

const leg core_legs[] = {{"the builder", tour_the_builder},
                         {"designs", tour_a_design},
                         {"generating", generate},
                         {"settings", pass_settings},
                         {"refusals", refuse},
                         {"lists", list},
                         {"facts", describe},
                         {"verifying", verify},
                         {"saves", save_and_load},
                         {"navigation", navigate},
                         {"meshes", mesh},
                         {NULL, NULL}};
