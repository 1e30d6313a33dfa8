/* Rooms: a sideways move that opens a rectangle in place of a single cell. */
#include "digger.h"

enum {
    FAILURES_PER_SIZE = 8
};

/* A room as seen from the cell that it is entered from. */
typedef struct site {
    ddn_place door; /* that cell's column */
    int32_t side;
    int32_t length;
    int32_t left, right; /* columns to each side of the entrance */
    int32_t floor;
} site;

static ddn_box site_box(const site *room, int32_t near, int32_t far, int32_t left, int32_t right) {
    return ddn_box_between(ddn_offset(room->door, room->side, near, -left),
                           ddn_offset(room->door, room->side, far, right));
}

/* Shortens the longer side until the area is within the limit. False if even the least is not. */
static bool shrink_to(ddn_room_plan *plan, int32_t area, int32_t min_size) {
    if (min_size * min_size > area)
        return false;
    while (plan->length * plan->breadth > area) {
        if (plan->length > plan->breadth)
            plan->length--;
        else
            plan->breadth--;
    }
    return true;
}

/* The least count of cells with 100 * (room cells + area) <= ratio * (count + area). */
static int32_t due_count(const ddn_room_plan *plan, int32_t ratio) {
    int32_t area = plan->length * plan->breadth;
    return (100 * (plan->cells_in_rooms + area) + ratio - 1) / ratio - area;
}

/* Makes it small enough to leave space for the other required rooms, and due while the zones still
 * have cells for them all. */
static void hurry(const ddn_build *build, ddn_room_plan *plan, int32_t owed, int32_t budget) {
    const int32_t min_size = build->settings->rooms.min_size;
    const int32_t count = build->dungeon->cells.count;
    shrink_to(plan, ddn_max(budget / owed, min_size * min_size), min_size);
    const int32_t spare = build->settings->dig.cells - count - owed * plan->length * plan->breadth;
    plan->due_at = count + spare / (2 * owed + 2);
}

void ddn_plan_room(ddn_build *build, ddn_room_plan *plan) {
    const digdun_room_config *config = &build->settings->rooms;
    const digdun_dig_config *dig = &build->settings->dig;
    plan->failures = 0;
    plan->length = ddn_random_between(&build->random, config->min_size, config->max_size);
    plan->breadth = ddn_random_between(&build->random, config->min_size, config->max_size);
    const int32_t budget = config->ratio_percent * dig->cells / 100 - plan->cells_in_rooms;
    const int32_t owed = config->min_count - build->dungeon->rooms.count;
    if (!shrink_to(plan, budget, config->min_size)) {
        plan->due_at = INT32_MAX;
        return;
    }
    if (owed > 0 && build->tries_harder) {
        hurry(build, plan, owed, budget);
        return;
    }
    /* It must also fit what one zone will have left when it falls due, with a few tries to spare.
     */
    do
        plan->due_at = due_count(plan, config->ratio_percent);
    while (plan->length * plan->breadth + FAILURES_PER_SIZE / 2 >
               (dig->cells - plan->due_at) / dig->excavators &&
           shrink_to(plan, plan->length * plan->breadth - 1, config->min_size));
}

/* A place along a wall, away from its corners if it is long enough. */
static int32_t draw_along_wall(ddn_random *random, int32_t length) {
    int32_t margin = length > 2;
    return ddn_random_between(random, margin, length - 1 - margin);
}

/* Whether the room and its walls meet nothing at these steps. The move itself has shown that for
 * the three columns at the door, up to the ceiling of the cell there. */
static bool site_is_free(const ddn_space *space, const site *room, int32_t low, int32_t high) {
    return ddn_space_is_free_around(
        space, site_box(room, 0, room->length + 1, room->left + 1, room->right + 1),
        site_box(room, 0, 0, room->left == 0, room->right == 0), low, high);
}

/* The room's height, or 0 if it does not fit. */
static int32_t height_at_site(ddn_build *build, const site *room, const ddn_cell *door) {
    const ddn_space *space = build->space;
    const int32_t extra = build->settings->rooms.extra_height;
    int32_t ceiling = room->floor + build->settings->world.headroom;
    if (!site_is_free(space, room, room->floor, ceiling))
        return 0;
    for (int32_t more = extra > 0 ? ddn_random_between(&build->random, 0, extra) : 0; more > 0;
         more--, ceiling++) {
        int32_t step = ceiling + 1;
        if (!site_is_free(space, room, step, step) ||
            (step > ddn_ceiling(door) && !space->single_layer &&
             !ddn_space_is_free(space, ddn_box_across(room->door, room->side, 0), step, step)))
            break;
    }
    return ceiling - room->floor;
}

static void measure_room(ddn_build *build, const ddn_digger *digger, ddn_box box, int32_t first,
                         ddn_place entrance, int32_t distance) {
    ddn_cell *cells = build->dungeon->cells.items;
    int32_t *distances = digger->from_hub;
    const int32_t end = build->dungeon->cells.count;
    for (int32_t cell = first; cell < end; cell++) {
        int32_t x = cells[cell].x;
        int32_t z = cells[cell].z;
        distances[cell] = distance + ddn_abs(x - entrance.x) + ddn_abs(z - entrance.z);
        bool inner = (x > box.west) & (x < box.east) & (z > box.north) & (z < box.south);
        cells[cell].traits |= inner ? DDN_BOXED_IN : 0;
    }
}

static void walk_straight(const ddn_build *build, ddn_digger *digger, int32_t side, int32_t steps) {
    for (; steps > 0; steps--)
        ddn_walk_to(digger, build->dungeon->cells.items[ddn_standing_on(digger)].links[side], side);
}

/* Walks from the entrance to a wall drawn by the weights. Straightness is for corridors only. */
static void cross_room(ddn_build *build, ddn_digger *digger, const site *room) {
    const int32_t weights[4] = {digger->config->north, digger->config->east, digger->config->south,
                                digger->config->west};
    const int32_t left = ddn_anticlockwise(room->side);
    const int32_t right = ddn_clockwise(room->side);
    int32_t draw =
        ddn_random_below(&build->random, weights[left] + weights[right] + weights[room->side]);
    if (draw < weights[left] + weights[right]) {
        bool leftwards = draw < weights[left];
        walk_straight(build, digger, room->side, draw_along_wall(&build->random, room->length));
        walk_straight(build, digger, leftwards ? left : right,
                      leftwards ? room->left : room->right);
    } else {
        int32_t across = draw_along_wall(&build->random, room->left + 1 + room->right) - room->left;
        walk_straight(build, digger, across < 0 ? left : right, ddn_abs(across));
        walk_straight(build, digger, room->side, room->length - 1);
    }
}

static digdun_status open_room(ddn_build *build, ddn_digger *digger, const site *room, int32_t from,
                               int32_t height) {
    ddn_box box = site_box(room, 1, room->length, room->left, room->right);
    int32_t first = ddn_add_floor(build->dungeon, box, room->floor, height,
                                  ddn_traits(DIGDUN_CELL_ROOM, digger->zone));
    if (!ddn_record_room(build, box, room->floor, room->floor + height, first) ||
        !DDN_RESERVE(build->memory, *digger->way,
                     digger->way->count + room->length + room->left + room->right))
        return ddn_no_memory(build);
    ddn_space_claim(build->space, box, room->floor, room->floor + height);
    ddn_place entrance = ddn_offset(room->door, room->side, 1, 0);
    int32_t entrance_cell = ddn_floor_cell(box, first, entrance);
    ddn_join(build, from, room->side, entrance_cell);
    measure_room(build, digger, box, first, entrance, digger->from_hub[from] + 1);
    ddn_walk_to(digger, entrance_cell, room->side);
    cross_room(build, digger, room);
    return DIGDUN_OK;
}

digdun_status ddn_try_room(ddn_build *build, ddn_digger *digger, ddn_room_plan *plan, ddn_move move,
                           int32_t *cells) {
    *cells = 0;
    const ddn_cell *door = &build->dungeon->cells.items[move.from];
    /* A room opened from a room could only touch it corner to corner. */
    if (ddn_kind(door) != DIGDUN_CELL_CORRIDOR ||
        !shrink_to(plan, digger->remaining, build->settings->rooms.min_size))
        return DIGDUN_OK;
    site room = {
        .door = ddn_place_of(door), .side = move.side, .length = plan->length, .floor = move.floor};
    room.left = draw_along_wall(&build->random, plan->breadth);
    room.right = plan->breadth - 1 - room.left;

    int32_t farthest = digger->from_hub[move.from] + room.length + ddn_max(room.left, room.right);
    bool in_reach =
        farthest <= digger->max_distance &&
        ddn_bounds_allow(&build->bounds, site_box(&room, 1, room.length, room.left, room.right));
    int32_t height = in_reach ? height_at_site(build, &room, door) : 0;
    if (height == 0) {
        if (++plan->failures == FAILURES_PER_SIZE)
            ddn_plan_room(build, plan);
        return DIGDUN_OK;
    }
    DDN_TRY(open_room(build, digger, &room, move.from, height));
    *cells = plan->length * plan->breadth;
    plan->cells_in_rooms += *cells;
    ddn_plan_room(build, plan);
    return DIGDUN_OK;
}
