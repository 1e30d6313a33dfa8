/* Lists of cells are printed as a length and a checksum, and positions as decimals. */
#include "probe.h"

typedef struct level {
    const digdun_dungeon *dungeon;
    digdun_navigator *navigator;
    int32_t start, goal;
    int32_t *cells; /* room for any list */
    int32_t capacity;
} level;

static void print_list(const char *name, const int32_t *values, int32_t count) {
    uint64_t checksum = 0;
    for (int32_t index = 0; index < count; index++)
        checksum = digdun_seed_derive(checksum, (uint32_t)values[index]);
    printf("%s %" PRId32 " #%016" PRIx64 "\n", name, count, checksum);
}

static void print_ways(const level *in, int32_t width) {
    const digdun_travel travel = {.struct_size = sizeof travel,
                                  .open_gates = DIGDUN_ALL_GATES,
                                  .lift_cost = 3,
                                  .width = width};
    int32_t count;
    MUST(digdun_find_path(in->navigator, in->start, in->goal, &travel, in->cells, in->capacity,
                          &count, &error));
    print_list("path", in->cells, count);
    MUST(digdun_find_chokepoints(in->navigator, in->start, in->goal, in->cells, in->capacity,
                                 &count, &error));
    print_list("chokepoints", in->cells, count);
    MUST(digdun_compute_field(in->navigator, &in->goal, 1, DIGDUN_NONE, &travel, &error));
    for (int32_t cell = 0; cell < in->capacity; cell++)
        in->cells[cell] = digdun_field_distance(in->navigator, cell);
    print_list("field", in->cells, in->capacity);
}

static void print_tiles(const digdun_dungeon *dungeon) {
    digdun_info info = {.struct_size = sizeof info};
    MUST(digdun_get_info(dungeon, &info));
    const int32_t count = info.area.width * info.area.depth;
    uint8_t *tiles = allocate((size_t)count, sizeof *tiles);
    int32_t *cells = allocate((size_t)count, sizeof *cells);
    MUST(digdun_copy_tiles(dungeon, &info.area, DIGDUN_TOP, tiles, cells, &error));
    for (int32_t index = 0; index < count; index++)
        cells[index] = cells[index] * 256 + tiles[index];
    print_list("tiles", cells, count);
    free(tiles);
    free(cells);
}

static void print_sight(const level *in, int32_t cell) {
    int32_t count;
    MUST(digdun_field_of_view(in->navigator, cell, 12, 1.6, 0, in->cells, in->capacity, &count,
                              &error));
    print_list("view", in->cells, count);

    double eye[3];
    MUST(digdun_cell_middle(in->dungeon, cell, eye));
    eye[0] += 0.137; /* off the grid's diagonals, where a line would graze corners */
    eye[1] += 1.6;
    for (int32_t other = 0; other < in->capacity; other++) {
        double target[3];
        MUST(digdun_cell_middle(in->dungeon, other, target));
        target[1] += 0.71;
        in->cells[other] = digdun_line_of_sight(in->navigator, eye, target, 0);
    }
    print_list("lines", in->cells, in->capacity);
}

/* Long enough to run into walls and slide along them. */
static void print_walk(const level *in, int32_t cell) {
    static const double moves[][2] = {{5.3, 1.7}, {-2.9, 6.1}, {-7.7, -3.1}, {1.3, -8.9}};
    digdun_body body = {.struct_size = sizeof body, .cell = cell, .radius = 0.4};
    MUST(digdun_cell_middle(in->dungeon, cell, body.position));
    printf("walk");
    for (size_t move = 0; move < sizeof moves / sizeof *moves; move++) {
        MUST(digdun_move_body(in->navigator, &body, moves[move][0], moves[move][1], 0, &error));
        if (body.lift != DIGDUN_NONE && body.gate == DIGDUN_NONE)
            MUST(digdun_take_lift(in->navigator, &body, body.lift, 0, &error));
        printf(" %.5f %.5f %.5f", body.position[0], body.position[1], body.position[2]);
    }
    printf("\n");
}

void print_queries(const digdun_dungeon *dungeon) {
    level in = {.dungeon = dungeon, .capacity = digdun_cell_count(dungeon)};
    in.cells = allocate((size_t)in.capacity, sizeof *in.cells);
    digdun_copy_route(dungeon, 0, 1, &in.start);
    digdun_copy_route(dungeon, digdun_route_count(dungeon) - 1, 1, &in.goal);
    MUST(digdun_navigator_create(dungeon, &in.navigator, &error));
    print_ways(&in, 1);
    print_ways(&in, 2);
    print_tiles(dungeon);
    for (int32_t cell = 0; cell < in.capacity; cell += 7) {
        print_sight(&in, cell);
        print_walk(&in, cell);
    }
    digdun_navigator_destroy(in.navigator);
    free(in.cells);
}
