#include "maze_steps.h"

#include "../../../stages/end_demands.h"

#include <string.h>

/* A byte for each node, with a border of nodes that can never be entered. Bit s is set while a walk
 * heading towards side s may enter the node. */
typedef struct grid {
    ddn_box area;
    int32_t stride, rows;
    int32_t steps[4]; /* from a node to its neighbour, by side */
    uint8_t *entries;
} grid;

/* Moves an edge inwards to the nearest node at or beyond a limit. */
static int32_t node_from(int32_t first, int32_t limit) {
    return limit <= first ? first : first + (limit - first + 1) / 2 * 2;
}

ddn_box ddn_maze_nodes(const ddn_build *build) {
    const digdun_maze_config *config = &build->settings->maze;
    const ddn_box plan = build->bounds.plan;
    const int32_t west = ddn_centred_start(config->width);
    const int32_t north = ddn_centred_start(config->depth);
    const int32_t east = west + (config->width - 1) / 2 * 2;
    const int32_t south = north + (config->depth - 1) / 2 * 2;
    return (ddn_box){node_from(west, plan.west), node_from(north, plan.north),
                     -node_from(-east, -plan.east), -node_from(-south, -plan.south)};
}

static int32_t node_at(const grid *nodes, ddn_place place) {
    return ((place.z - nodes->area.north) / 2 + 1) * nodes->stride +
           (place.x - nodes->area.west) / 2 + 1;
}

static inline uint32_t open_sides(const grid *nodes, int32_t node) {
    const uint8_t *here = nodes->entries + node;
    return (here[-nodes->stride] & 1U) | (here[1] & 2U) | (here[nodes->stride] & 4U) |
           (here[-1] & 8U);
}

static void close_column(const grid *nodes, ddn_place place) {
    const int32_t node = node_at(nodes, place);
    const bool east_of_node = (place.x - nodes->area.west) % 2 != 0;
    const bool south_of_node = (place.z - nodes->area.north) % 2 != 0;
    if (!east_of_node && !south_of_node) {
        nodes->entries[node] = 0;
    } else if (east_of_node != south_of_node) {
        int32_t side = east_of_node ? DIGDUN_EAST : DIGDUN_SOUTH;
        nodes->entries[node + nodes->steps[side]] &= (uint8_t) ~(1U << side);
        nodes->entries[node] &= (uint8_t) ~(1U << ddn_opposite(side));
    }
}

static bool open_grid(grid *nodes, ddn_build *build) {
    nodes->area = ddn_maze_nodes(build);
    nodes->stride = (nodes->area.east - nodes->area.west) / 2 + 3;
    nodes->rows = (nodes->area.south - nodes->area.north) / 2 + 3;
    for (int32_t side = 0; side < 4; side++)
        nodes->steps[side] = ddn_side_x(side) + ddn_side_z(side) * nodes->stride;
    const int32_t size = nodes->stride * nodes->rows;
    nodes->entries = (uint8_t *)ddn_scratch_take_filled(build->scratch, size / 4 + 1, 0);
    if (!nodes->entries)
        return false;
    for (int32_t first = nodes->stride + 1; first < size - nodes->stride; first += nodes->stride)
        memset(nodes->entries + first, 15, (size_t)(nodes->stride - 2));
    for (int32_t index = 0; index < build->bounds.keep_out.count; index++) {
        ddn_box solid = ddn_box_of(build->bounds.keep_out.items[index]);
        for (int32_t z = ddn_max(solid.north, nodes->area.north);
             z <= ddn_min(solid.south, nodes->area.south); z++) {
            build->work += ddn_min(solid.east - solid.west, nodes->stride) / 16;
            for (int32_t x = ddn_max(solid.west, nodes->area.west);
                 x <= ddn_min(solid.east, nodes->area.east); x++)
                close_column(nodes, (ddn_place){x, z});
        }
    }
    return true;
}

/* Writes the size of a node's part for each node of it, and returns that. */
static int32_t measure_part(const grid *nodes, int32_t first, int32_t *sizes, int32_t *queue) {
    int32_t count = 0;
    queue[count++] = first;
    sizes[first] = 1;
    for (int32_t head = 0; head < count; head++) {
        for (uint32_t sides = open_sides(nodes, queue[head]); sides != 0; sides &= sides - 1) {
            const int32_t next = queue[head] + nodes->steps[ddn_lowest_bit(sides)];
            queue[count] = next;
            count += sizes[next] == 0;
            sizes[next] = 1;
        }
    }
    for (int32_t at = 0; at < count; at++)
        sizes[queue[at]] = count;
    return count;
}

/* Keep-out areas may cut the nodes into parts, of which a maze can fill only one. */
static digdun_status close_smaller_parts(const grid *nodes, ddn_build *build) {
    const int32_t count = nodes->stride * nodes->rows;
    int32_t *sizes = ddn_scratch_take_filled(build->scratch, count, 0);
    int32_t *queue = ddn_scratch_take(build->scratch, count);
    if (!sizes || !queue)
        return ddn_no_memory(build);
    int32_t largest = 0;
    for (int32_t node = 0; node < count; node++) {
        if (nodes->entries[node] != 0 && sizes[node] == 0)
            largest = ddn_max(largest, measure_part(nodes, node, sizes, queue));
    }
    for (int32_t node = 0; node < count; node++)
        nodes->entries[node] = sizes[node] == largest ? nodes->entries[node] : 0;
    ddn_scratch_give_back(build->scratch, queue);
    ddn_scratch_give_back(build->scratch, sizes);
    return ddn_tick(build, count / 2, 0, 1);
}

/* False if the node has no way out. */
static bool dig_start_at(const grid *nodes, ddn_build *build, ddn_place place) {
    const int32_t node = node_at(nodes, place);
    if (nodes->entries[node] == 0 || open_sides(nodes, node) == 0)
        return false;
    nodes->entries[node] = 0;
    ddn_add_cell(build->dungeon, place.x, place.z, 0, build->settings->world.headroom,
                 DIGDUN_CELL_CORRIDOR);
    return true;
}

/* The pinned node, or else a random one. */
static digdun_status dig_start(const grid *nodes, ddn_build *build) {
    if (build->settings->route.pins_start)
        return dig_start_at(nodes, build, ddn_pinned_column(build->settings))
                   ? DIGDUN_OK
                   : ddn_refuse_pinned_column(build, DIGDUN_ERROR_IMPOSSIBLE,
                                              "dungeon.keep_out cuts it off from the maze");
    const int32_t columns = nodes->stride - 2;
    ddn_tour tour = ddn_random_tour(&build->random, columns * (nodes->rows - 2));
    for (int32_t visited = 0; visited < tour.count; visited++) {
        int32_t drawn = ddn_tour_next(&tour);
        ddn_place place = {nodes->area.west + drawn % columns * 2,
                           nodes->area.north + drawn / columns * 2};
        if (dig_start_at(nodes, build, place))
            return DIGDUN_OK;
    }
    return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "dungeon.keep_out",
                    "it leaves no two neighbouring nodes of the %d by %d maze; make it "
                    "smaller, or raise maze.width and maze.depth",
                    build->settings->maze.width, build->settings->maze.depth);
}

/* Twelve is a multiple of every number of sides, so a draw among twelve is fair to all. */
static inline int32_t pick_side(uint32_t sides, int32_t draw_of_twelve) {
#define REPEAT_1(a) ((a)*0x555555U)
#define REPEAT_2(a, b) (((a) | (b) << 2) * 0x111111U)
#define REPEAT_3(a, b, c) (((a) | (b) << 2 | (c) << 4) * 0x041041U)
    /* By set of sides: its members in turn, two bits each. */
    static const uint32_t members[16] = {0,
                                         REPEAT_1(0U),
                                         REPEAT_1(1U),
                                         REPEAT_2(0U, 1U),
                                         REPEAT_1(2U),
                                         REPEAT_2(0U, 2U),
                                         REPEAT_2(1U, 2U),
                                         REPEAT_3(0U, 1U, 2U),
                                         REPEAT_1(3U),
                                         REPEAT_2(0U, 3U),
                                         REPEAT_2(1U, 3U),
                                         REPEAT_3(0U, 1U, 3U),
                                         REPEAT_2(2U, 3U),
                                         REPEAT_3(0U, 2U, 3U),
                                         REPEAT_3(1U, 2U, 3U),
                                         0xE4E4E4U};
    return (int32_t)(members[sides] >> (2 * draw_of_twelve) & 3);
}

/* Digs from a dug node until it is stuck, or has dug `most` nodes. Nodes that it leaves with a side
 * still open go on `forks`, as their cell and then the node. Returns the node where it stopped. */
static int32_t walk(const grid *shared, ddn_build *build, ddn_indices *forks, int32_t cell,
                    int32_t node, int32_t most) {
    /* Copies, which the stores of bytes below cannot be taken to change. */
    const grid nodes = *shared;
    ddn_random random = build->random;
    ddn_corridor corridor = ddn_begin_corridor(build->dungeon, cell);
    int32_t *fork = forks->items + forks->count;
    for (uint32_t sides = open_sides(&nodes, node); sides != 0 && most > 0;
         sides = open_sides(&nodes, node), most--) {
        fork[0] = corridor.last;
        fork[1] = node;
        fork += (sides & (sides - 1)) != 0 ? 2 : 0;
        const int32_t side = pick_side(sides, ddn_random_below(&random, 12));
        node += shared->steps[side];
        nodes.entries[node] = 0;
        ddn_lengthen_corridor(&corridor, side, 2);
    }
    build->random = random;
    ddn_end_corridor(build->dungeon, &corridor);
    forks->count = (int32_t)(fork - forks->items);
    return node;
}

/* A whole walk, in stretches between reports. */
static digdun_status walk_to_end(const grid *nodes, ddn_build *build, ddn_indices *forks,
                                 int32_t cell, int32_t node) {
    enum {
        STRETCH = 256
    };
    const digdun_dungeon *dungeon = build->dungeon;
    int32_t dug;
    do {
        /* Few walks fill little of their area, so they take memory as they go. */
        if (build->settings->maze.walks > 0 &&
            (!ddn_reserve_cells(build, 2 * STRETCH) ||
             !DDN_RESERVE(build->memory, *forks, forks->count + 2 * STRETCH + 2)))
            return ddn_no_memory(build);
        dug = -dungeon->cells.count;
        node = walk(nodes, build, forks, cell, node, STRETCH);
        cell = dungeon->cells.count - 1;
        dug += dungeon->cells.count;
        DDN_TRY(ddn_tick(build, dug, dungeon->cells.count, 2 * nodes->stride * nodes->rows));
    } while (dug == 2 * STRETCH);
    return DIGDUN_OK;
}

digdun_status ddn_dig_maze(ddn_build *build, int32_t *first_end) {
    const digdun_maze_config *config = &build->settings->maze;
    grid nodes;
    if (!open_grid(&nodes, build))
        return ddn_no_memory(build);
    if (build->bounds.keep_out.count > 0)
        DDN_TRY(close_smaller_parts(&nodes, build));
    build->work_since_report += nodes.stride * nodes.rows / 64;
    const int32_t node_count = config->walks > 0 ? 1 : (nodes.stride - 2) * (nodes.rows - 2);
    ddn_indices *forks = ddn_scratch_take_list(build->scratch, 2 * node_count + 2);
    /* About one node in ten is a dead end, and braiding adds a cell for each at most. */
    if (!ddn_reserve_cells(build, 2 * node_count + node_count / 8 * config->braid_percent / 100) ||
        !forks)
        return ddn_no_memory(build);
    DDN_TRY(dig_start(&nodes, build));
    DDN_TRY(walk_to_end(&nodes, build, forks, 0,
                        node_at(&nodes, ddn_place_of(build->dungeon->cells.items))));
    *first_end = build->dungeon->cells.count - 1;
    for (int32_t walks = 1; forks->count > 0 && walks != config->walks;) {
        /* The latest fork gives long, winding walks; but a few walks must spread over the maze. */
        int32_t at = config->walks > 0 ? 2 * ddn_random_below(&build->random, forks->count / 2)
                                       : forks->count - 2;
        int32_t cell = forks->items[at];
        int32_t node = forks->items[at + 1];
        forks->count -= 2;
        forks->items[at] = forks->items[forks->count];
        forks->items[at + 1] = forks->items[forks->count + 1];
        if (open_sides(&nodes, node) != 0) {
            DDN_TRY(walk_to_end(&nodes, build, forks, cell, node));
            walks++;
        }
    }
    ddn_scratch_give_back(build->scratch, forks->items);
    ddn_scratch_give_back(build->scratch, (void *)nodes.entries);
    return DIGDUN_OK;
}
