/* Wide travellers, against a plain search that slides a square about. */
#include "editing/building.h"
#include "levels.h"
#include "support/caves.h"

enum {
    MOST_COVERED = DIGDUN_MAX_TRAVEL_WIDTH * DIGDUN_MAX_TRAVEL_WIDTH
};

typedef struct square {
    bool fits;
    int32_t cells[MOST_COVERED]; /* row by row */
} square;

typedef struct giant {
    level *l;
    digdun_travel travel;
    square *squares; /* by their north-west cell */
    bool *is_neck;
} giant;

static int32_t necks_seen, cells_reached;

static bool is_passable(const giant *g, int32_t cell) {
    const sample *s = &g->l->s;
    for (int32_t i = 0; i < s->marker_count && g->travel.avoid_props; i++)
        if (s->markers[i].cell == cell && s->markers[i].radius_mm > 0)
            return false;
    const int32_t ground = s->cells[cell].ground;
    return (ground != DIGDUN_GROUND_DEEP || g->travel.liquids & DIGDUN_LIQUID_DEEP) &&
           (ground != DIGDUN_GROUND_LAVA || g->travel.liquids & DIGDUN_LIQUID_LAVA);
}

static int32_t cell_beyond(const giant *g, int32_t cell, int32_t side) {
    const bool is_open =
        crossing_cost(g->l, cell, side, &g->travel) > 0 && !is_lift(g->l, cell, side);
    return is_open ? g->l->s.cells[cell].links[side] : DIGDUN_NONE;
}

static square square_at(const giant *g, int32_t corner) {
    const int32_t width = g->travel.width;
    square made = {is_passable(g, corner), {corner}};
    for (int32_t at = 1; at < width * width && made.fits; at++) {
        const int32_t cell = at < width ? cell_beyond(g, made.cells[at - 1], DIGDUN_EAST)
                                        : cell_beyond(g, made.cells[at - width], DIGDUN_SOUTH);
        made.cells[at] = cell;
        made.fits = cell != DIGDUN_NONE && is_passable(g, cell) &&
                    (at % width == 0 || cell_beyond(g, made.cells[at - 1], DIGDUN_EAST) == cell);
    }
    return made;
}

/* DIGDUN_NONE is covered by every square that fits. */
static bool covers(const giant *g, int32_t corner, int32_t cell) {
    if (corner == DIGDUN_NONE || !g->squares[corner].fits)
        return false;
    for (int32_t at = 0; at < g->travel.width * g->travel.width; at++)
        if (g->squares[corner].cells[at] == cell)
            return true;
    return cell == DIGDUN_NONE;
}

/* Adds the squares that those marked can slide to while they cover a cell. */
static void slide(const giant *g, bool *marked, int32_t cell) {
    const sample *s = &g->l->s;
    int32_t *queue = new_array(s->count, sizeof *queue);
    int32_t count = 0;
    for (int32_t corner = 0; corner < s->count; corner++)
        if (marked[corner])
            queue[count++] = corner;
    for (int32_t head = 0; head < count; head++) {
        for (int32_t side = 0; side < 4; side++) {
            const int32_t next = cell_beyond(g, queue[head], side);
            if (covers(g, next, cell) && !marked[next])
                marked[queue[count++] = next] = true;
        }
    }
    free(queue);
}

static bool *squares_over(const giant *g, int32_t cell) {
    bool *marked = new_array(g->l->s.count, sizeof *marked);
    for (int32_t corner = 0; corner < g->l->s.count; corner++)
        marked[corner] = covers(g, corner, cell);
    return marked;
}

static bool is_neck(const giant *g, int32_t cell) {
    const size_t count = (size_t)g->l->s.count;
    bool *all = squares_over(g, cell);
    bool *from_one = new_array(g->l->s.count, sizeof *from_one);
    const bool *first = memchr(all, true, count);
    if (first)
        from_one[first - all] = true;
    slide(g, from_one, cell);
    const bool is_parted = memcmp(all, from_one, count) != 0;
    free(from_one);
    free(all);
    return is_parted;
}

static bool share_a_square(const giant *g, int32_t cell, int32_t next) {
    for (int32_t corner = 0; corner < g->l->s.count; corner++)
        if (covers(g, corner, cell) && covers(g, corner, next))
            return true;
    return false;
}

static int32_t *plain_distances(const giant *g, int32_t source) {
    const sample *s = &g->l->s;
    int32_t *distances = new_array(s->count, sizeof *distances);
    int32_t *queue = g->l->list;
    memset(distances, 0xFF, (size_t)s->count * sizeof *distances);
    distances[queue[0] = source] = 0;
    for (int32_t head = 0, count = 1; head < count; head++) {
        const int32_t cell = queue[head];
        for (int32_t side = 0; side < 4 && (cell == source || !g->is_neck[cell]); side++) {
            const int32_t next = s->cells[cell].links[side];
            if (next != DIGDUN_NONE && distances[next] == DIGDUN_NONE &&
                share_a_square(g, cell, next))
                distances[queue[count++] = next] = distances[cell] + 1;
        }
    }
    return distances;
}

/* The square must be able to stay over the way from its first cell to its last. */
static void assert_square_can_follow(const giant *g, const int32_t *way, int32_t length) {
    bool *marked = squares_over(g, way[0]);
    for (int32_t at = 1; at < length; at++) {
        side_to(g->l, way[at - 1], way[at]);
        for (int32_t corner = 0; corner < g->l->s.count; corner++)
            marked[corner] = marked[corner] && covers(g, corner, way[at]);
        assert_non_null(memchr(marked, true, (size_t)g->l->s.count));
        slide(g, marked, way[at]);
    }
    free(marked);
}

static void check_ways_to(const giant *g, int32_t to) {
    level *l = g->l;
    int32_t *distances = plain_distances(g, to);
    assert_ok(digdun_compute_field(l->navigator, &to, 1, 5, &g->travel, NULL));
    for (int32_t cell = 0; cell < l->s.count; cell++)
        assert_int_equal(digdun_field_distance(l->navigator, cell),
                         distances[cell] > 5 ? DIGDUN_NONE : distances[cell]);
    assert_ok(digdun_compute_field(l->navigator, &to, 1, DIGDUN_NONE, &g->travel, NULL));
    for (int32_t from = 0; from < l->s.count; from++) {
        assert_int_equal(digdun_field_distance(l->navigator, from), distances[from]);
        cells_reached += distances[from] > 0;
        if (from % 7 != 0 && !g->is_neck[from])
            continue;
        assert_int_equal(find_path(l, from, to, &g->travel), distances[from] + 1);
        if (distances[from] <= 0)
            continue;
        assert_square_can_follow(g, l->list, distances[from] + 1);
        int32_t length = 0;
        for (int32_t cell = from; cell != DIGDUN_NONE; cell = digdun_field_next(l->navigator, cell))
            l->list[length++] = cell;
        assert_int_equal(length, distances[from] + 1);
        assert_square_can_follow(g, l->list, length);
    }
    free(distances);
}

/* Keeping out of necks must not cut off any place that the square can slide to. */
static void check_reach(const giant *g, int32_t source) {
    const sample *s = &g->l->s;
    bool *marked = squares_over(g, source);
    slide(g, marked, DIGDUN_NONE);
    assert_ok(digdun_compute_field(g->l->navigator, &source, 1, DIGDUN_NONE, &g->travel, NULL));
    for (int32_t corner = 0; corner < s->count; corner++) {
        int32_t reached = 0;
        for (int32_t at = 0; marked[corner] && at < g->travel.width * g->travel.width; at++)
            reached += digdun_field_distance(g->l->navigator, g->squares[corner].cells[at]) >= 0;
        assert_of(s, !marked[corner] || reached > 0);
    }
    free(marked);
}

static void check_level(level *l, int32_t width) {
    giant g = {l, anywhere, new_array(l->s.count, sizeof(square)),
               new_array(l->s.count, sizeof(bool))};
    g.travel.width = width;
    g.travel.open_gates = any_gates(l);
    g.travel.avoid_props = ddn_random_below(&l->random, 2);
    g.travel.liquids = ddn_random_below(&l->random, 8);
    for (int32_t cell = 0; cell < l->s.count; cell++)
        g.squares[cell] = square_at(&g, cell);
    for (int32_t cell = 0; cell < l->s.count; cell++)
        necks_seen += g.is_neck[cell] = is_neck(&g, cell);
    for (int32_t round = 0; round < 3; round++) {
        const int32_t cell = any_cell(l);
        check_ways_to(&g, cell);
        if (!g.is_neck[cell])
            check_reach(&g, cell);
    }
    free(g.is_neck);
    free(g.squares);
}

static level level_of(sample s) {
    level l = {s, .list = new_array(s.count, sizeof(int32_t)), .random = {(uint64_t)s.seed}};
    assert_ok(digdun_navigator_create(s.dungeon, &l.navigator, NULL));
    l.gate_count = digdun_copy_gates(s.dungeon, 0, DIGDUN_MAX_GATES, l.gates, sizeof *l.gates);
    return l;
}

static void free_level(const level *l) {
    digdun_navigator_destroy(l->navigator);
    free(l->list);
    free_cave(&l->s);
}

TEST(wide_ways_agree_with_a_plain_search_in_caves) {
    for (int32_t seed = 0; seed < 30; seed++) {
        level l = level_of(ragged_cave(
            "pools.count=2 pools.max_size=12 pools.kinds=deep,lava dressing.props_percent=100",
            seed, seed % 2));
        for (int32_t width = 2; width <= DIGDUN_MAX_TRAVEL_WIDTH; width++)
            check_level(&l, width);
        free_level(&l);
    }
    assert_at_least(necks_seen, 100);
    assert_at_least(cells_reached, 5000);
}

TEST(and_in_rooms_that_lie_over_each_other) {
    cells_reached = 0;
    for (int32_t seed = 0; seed < 9; seed++) {
        level l = level_of(
            sample_of(dungeon_from("tower dig.cells=300 rooms.ratio_percent=70 rooms.max_size=6 "
                                   "gates.count=1 dressing.props_percent=100",
                                   (uint64_t)seed)));
        check_level(&l, 2 + seed % 3);
        free_level(&l);
    }
    assert_at_least(cells_reached, 50);
}

static int32_t length_across(const char *rows, int32_t width) {
    level l = level_of(imported("dressing.enabled=off", rows));
    digdun_travel travel = anywhere;
    travel.width = width;
    const int32_t length = find_path(&l, 0, l.s.count - 1, &travel);
    free_level(&l);
    return length;
}

TEST(squares_that_share_only_a_corner_make_a_neck) {
    static const char neck[] = "..##\n...#\n#...\n#...\n";
    static const char bend[] = "...#\n...#\n#...\n#...\n";
    assert_int_equal(length_across(neck, 0), 7);
    assert_int_equal(length_across(neck, 1), 7);
    assert_int_equal(length_across(neck, 2), 0);
    assert_int_equal(length_across(bend, 2), 7);
    assert_int_equal(length_across(bend, 3), 0);
}

TEST(a_width_out_of_range_is_refused) {
    level l = level_of(imported("", "...\n...\n"));
    static const int32_t widths[] = {-1, DIGDUN_MAX_TRAVEL_WIDTH + 1};
    for (int32_t i = 0; i < DDN_COUNT(widths); i++) {
        const digdun_travel travel = {sizeof travel, .width = widths[i]};
        digdun_error error;
        assert_int_equal(digdun_compute_field(l.navigator, NULL, 0, 1, &travel, &error),
                         DIGDUN_ERROR_ARGUMENT);
        assert_contains(error.message, "use 0 to 4");
    }
    free_level(&l);
}

RUN_TESTS(cmocka_unit_test(wide_ways_agree_with_a_plain_search_in_caves),
          cmocka_unit_test(and_in_rooms_that_lie_over_each_other),
          cmocka_unit_test(squares_that_share_only_a_corner_make_a_neck),
          cmocka_unit_test(a_width_out_of_range_is_refused))
