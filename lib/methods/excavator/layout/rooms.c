/* Rooms: a sideways move that opens a whole outline in place of a single cell. */
#include "drawn_rooms.h"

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
static bool shrink_to(ddn_room_plan *plan, int32_t area) {
    if (plan->least_size * plan->least_size > area)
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
    const int32_t count = build->dungeon->cells.count;
    shrink_to(plan, ddn_max(budget / owed, plan->least_size * plan->least_size));
    const int32_t spare = build->settings->dig.cells - count - owed * plan->length * plan->breadth;
    plan->due_at = count + spare / (2 * owed + 2);
}

void ddn_plan_room(ddn_build *build, ddn_room_plan *plan) {
    const digdun_room_config *config = &build->settings->rooms;
    const digdun_dig_config *dig = &build->settings->dig;
    /* A drawn room that has found no place makes way for one that is dug. */
    const bool failed = plan->failures == FAILURES_PER_SIZE;
    plan->failures = 0;
    const int32_t budget = config->ratio_percent * dig->cells / 100 - plan->cells_in_rooms;
    const int32_t owed = config->min_count - build->dungeon->rooms.count;
    plan->drawn = plan->book->rooms.count > 0 && ddn_is_drawn_room_due(build) &&
                          !build->tries_harder && !(plan->drawn && failed)
                      ? ddn_draw_room(build, plan->book, budget)
                      : NULL;
    if (plan->drawn) {
        plan->length = plan->drawn->most_cells;
        plan->breadth = 1;
        plan->due_at = due_count(plan, config->ratio_percent);
        return;
    }
    plan->shape = config->shapes == DIGDUN_SHAPE_BOX
                      ? DIGDUN_SHAPE_BOX
                      : ddn_draw_shape(&build->random, &build->settings->rooms,
                                       ddn_min(config->max_size, ddn_root(ddn_max(budget, 0))));
    plan->least_size =
        ddn_min(ddn_least_size_of(&build->settings->rooms, plan->shape), config->max_size);
    plan->stencil.width = 0;
    plan->length = ddn_random_between(&build->random, plan->least_size, config->max_size);
    plan->breadth = ddn_random_between(&build->random, plan->least_size, config->max_size);
    if (plan->shape == 0 || !shrink_to(plan, budget)) {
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
               (dig->cells - plan->set_aside - plan->due_at) / dig->excavators &&
           shrink_to(plan, plan->length * plan->breadth - 1));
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
    const int32_t rock = build->settings->dig.extra_rock;
    if (!site_is_free(space, room, room->floor, ceiling) ||
        (rock > 0 && !ddn_space_is_free(space,
                                        site_box(room, 1, room->length + 1 + rock,
                                                 room->left + 1 + rock, room->right + 1 + rock),
                                        room->floor, ceiling)))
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

/* A room is left only from the edges of its box. */
static void box_in(const digdun_dungeon *dungeon) {
    const digdun_room *room = &dungeon->rooms.items[dungeon->rooms.count - 1].record;
    const ddn_box box = ddn_box_of(room->area);
    ddn_cell *end = dungeon->cells.items + dungeon->cells.count;
    for (ddn_cell *cell = end - room->cell_count; cell < end; cell++) {
        const bool inner = (cell->x > box.west) & (cell->x < box.east) & (cell->z > box.north) &
                           (cell->z < box.south);
        cell->traits |= inner ? DDN_BOXED_IN : 0;
    }
}

static void measure_box(const digdun_dungeon *dungeon, int32_t first, ddn_place entrance,
                        int32_t distance, int32_t *distances) {
    const ddn_cell *cells = dungeon->cells.items;
    for (int32_t cell = first, end = dungeon->cells.count; cell < end; cell++)
        distances[cell] =
            distance + ddn_abs(cells[cell].x - entrance.x) + ddn_abs(cells[cell].z - entrance.z);
}

static void walk_straight(const ddn_build *build, ddn_digger *digger, int32_t side, int32_t steps) {
    for (; steps > 0; steps--)
        ddn_walk_to(digger, build->dungeon->cells.items[ddn_standing_on(digger)].links[side], side);
}

/* The wall to leave by, drawn by the weights. Straightness is for corridors only. */
static int32_t draw_exit_side(ddn_build *build, const ddn_digger *digger, int32_t heading) {
    const int32_t left = ddn_side_weight(digger->config, ddn_anticlockwise(heading));
    const int32_t right = ddn_side_weight(digger->config, ddn_clockwise(heading));
    const int32_t draw =
        ddn_random_below(&build->random, left + right + ddn_side_weight(digger->config, heading));
    return draw < left           ? ddn_anticlockwise(heading)
           : draw < left + right ? ddn_clockwise(heading)
                                 : heading;
}

static void cross_box(ddn_build *build, ddn_digger *digger, const site *room) {
    const int32_t left = ddn_anticlockwise(room->side);
    const int32_t right = ddn_clockwise(room->side);
    const int32_t exit = draw_exit_side(build, digger, room->side);
    if (exit != room->side) {
        bool leftwards = exit == left;
        walk_straight(build, digger, room->side, draw_along_wall(&build->random, room->length));
        walk_straight(build, digger, leftwards ? left : right,
                      leftwards ? room->left : room->right);
    } else {
        int32_t across = draw_along_wall(&build->random, room->left + 1 + room->right) - room->left;
        walk_straight(build, digger, across < 0 ? left : right, ddn_abs(across));
        walk_straight(build, digger, room->side, room->length - 1);
    }
}

static digdun_status open_box(ddn_build *build, ddn_digger *digger, const site *room, int32_t from,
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
    measure_box(build->dungeon, first, entrance, digger->from_hub[from] + 1, digger->from_hub);
    ddn_walk_to(digger, entrance_cell, room->side);
    cross_box(build, digger, room);
    return DIGDUN_OK;
}

/* The middle one of the cells that lie farthest that way, of those from `first` on. */
static int32_t outermost_cell(const digdun_dungeon *dungeon, int32_t first, int32_t side) {
    const ddn_cell *cells = dungeon->cells.items;
    int32_t outermost[DDN_MAX_STENCIL] = {first};
    int32_t count = 0;
    int32_t most = INT32_MIN;
    for (int32_t cell = first; cell < dungeon->cells.count; cell++) {
        const int32_t along = cells[cell].x * ddn_side_x(side) + cells[cell].z * ddn_side_z(side);
        count = along > most ? 0 : count;
        most = ddn_max(most, along);
        if (along == most)
            outermost[count++] = cell;
    }
    return outermost[count / 2];
}

static digdun_status open_shape(ddn_build *build, ddn_digger *digger, const site *room,
                                const ddn_stencil *stencil, int32_t from, int32_t height) {
    const int32_t first = build->dungeon->cells.count;
    const int32_t entrance = ddn_add_stencil_room(
        build, stencil,
        ddn_pose_entered(ddn_offset(room->door, room->side, 1, 0), room->side, room->right),
        room->right,
        (ddn_cell){.floor = room->floor,
                   .height = (uint8_t)height,
                   .traits = ddn_traits(DIGDUN_CELL_ROOM, digger->zone)});
    if (entrance == DIGDUN_NONE)
        return ddn_no_memory(build);
    ddn_join(build, from, room->side, entrance);
    DDN_TRY(ddn_measure_new_cells(build, digger, from, first));
    const int32_t exit = draw_exit_side(build, digger, room->side);
    return ddn_walk_on_to(build, digger, outermost_cell(build->dungeon, first, exit));
}

/* Chooses where the entrance is in the near wall. */
static void line_up(ddn_build *build, ddn_room_plan *plan, site *room) {
    if (plan->shape == DIGDUN_SHAPE_BOX) {
        room->left = draw_along_wall(&build->random, plan->breadth);
    } else {
        if (plan->stencil.width != plan->breadth || plan->stencil.depth != plan->length)
            ddn_cut_stencil(&plan->stencil, &build->random, plan->shape, plan->breadth,
                            plan->length);
        room->left = plan->breadth - 1 - ddn_draw_entrance(&plan->stencil, &build->random);
    }
    room->right = plan->breadth - 1 - room->left;
}

static digdun_status try_drawn(ddn_build *build, ddn_digger *digger, ddn_room_plan *plan,
                               ddn_move move, int32_t *cells) {
    DDN_TRY(ddn_try_drawn_room(build, digger, plan->drawn, move, cells));
    plan->cells_in_rooms += *cells > 0 ? plan->drawn->floor.count : 0;
    if (*cells > 0 || ++plan->failures == FAILURES_PER_SIZE)
        ddn_plan_room(build, plan);
    return DIGDUN_OK;
}

digdun_status ddn_try_room(ddn_build *build, ddn_digger *digger, ddn_room_plan *plan, ddn_move move,
                           int32_t *cells) {
    *cells = 0;
    if (plan->drawn)
        return try_drawn(build, digger, plan, move, cells);
    const ddn_cell *door = &build->dungeon->cells.items[move.from];
    /* A room opened from a room could only touch it corner to corner. */
    if (ddn_kind(door) != DIGDUN_CELL_CORRIDOR || !shrink_to(plan, digger->remaining))
        return DIGDUN_OK;
    site room = {
        .door = ddn_place_of(door), .side = move.side, .length = plan->length, .floor = move.floor};
    line_up(build, plan, &room);
    const bool is_box = plan->shape == DIGDUN_SHAPE_BOX;
    const int32_t leeway = digger->max_distance - digger->from_hub[move.from];
    bool in_reach =
        room.length + ddn_max(room.left, room.right) <= leeway &&
        ddn_bounds_allow(&build->bounds, site_box(&room, 1, room.length, room.left, room.right));
    int32_t height = in_reach ? height_at_site(build, &room, door) : 0;
    if (height == 0 || (!is_box && plan->stencil.cells > leeway &&
                        ddn_stencil_reach(&plan->stencil, room.right) >= leeway)) {
        if (++plan->failures == FAILURES_PER_SIZE)
            ddn_plan_room(build, plan);
        return DIGDUN_OK;
    }
    DDN_TRY(is_box ? open_box(build, digger, &room, move.from, height)
                   : open_shape(build, digger, &room, &plan->stencil, move.from, height));
    box_in(build->dungeon);
    *cells = is_box ? plan->length * plan->breadth : plan->stencil.cells;
    plan->cells_in_rooms += *cells;
    ddn_plan_room(build, plan);
    return DIGDUN_OK;
}
