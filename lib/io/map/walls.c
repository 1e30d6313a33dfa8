#include "walls.h"

enum {
    ALL_SIDES = 15,
    /* Columns of straight wall across which one round corner makes the next one round. */
    LONGEST_CURVED_RUN = 5,
    /* Where this share of the corners is round, the whole storey is a cave. */
    CAVE_PERCENT = 60
};

/* A door needs square jambs. Tracing merges the column with the one that is there already. */
static bool square_off(const ddio_scene *scene, int32_t index, uint8_t shut, ddio_outline *walls) {
    const digdun_cell cell = ddio_cell(scene->dungeon, index);
    return ddio_add_column(
        walls, (ddio_patch_column){.x = cell.x, .z = cell.z, .shut = shut, .firm = ALL_SIDES});
}

static bool add_doorways(const ddio_scene *scene, bool shuts_secrets, ddio_outline *walls) {
    bool is_whole = true;
    for (int32_t i = 0; i < digdun_barrier_count(scene->dungeon); i++) {
        const digdun_barrier barrier = ddio_barrier(scene->dungeon, i);
        const bool is_shut = shuts_secrets && barrier.kind == DIGDUN_BARRIER_SECRET;
        if (ddio_shows_cell(scene, barrier.from) && ddio_shows_cell(scene, barrier.to)) {
            is_whole &= square_off(scene, barrier.from, (uint8_t)(is_shut << barrier.side), walls);
        }
    }
    for (int32_t i = 0; i < digdun_gate_count(scene->dungeon); i++) {
        const digdun_gate gate = ddio_gate(scene->dungeon, i);
        if (ddio_shows_cell(scene, gate.from) && ddio_shows_cell(scene, gate.to)) {
            is_whole &= square_off(scene, gate.from, 0, walls);
        }
    }
    return is_whole;
}

/* A storey may have cells over the chasm, and beside it with rock between. */
bool ddio_add_chasm(const ddio_scene *scene, int32_t index, ddio_outline *outline) {
    const digdun_landmark chasm = ddio_landmark(scene->dungeon, index);
    const ddio_columns columns = ddio_columns_of(&chasm);
    bool is_whole = true;
    for (int32_t i = 0; chasm.kind == DIGDUN_LANDMARK_CHASM && i < columns.count; i++) {
        ddio_patch_column column = {
            .x = columns.items[i].x, .z = columns.items[i].z, .firm = ALL_SIDES};
        for (int32_t side = 0; side < 4; side++) {
            const int32_t floor = ddio_top_floor(scene, column.x + ddio_side_x(side),
                                                 column.z + ddio_side_z(side), scene->highest);
            const bool is_apart =
                floor >= chasm.ceiling || floor <= chasm.floor - scene->info.headroom;
            column.shut |= (uint8_t)((floor != INT32_MIN && is_apart) << side);
        }
        if (ddio_top_floor(scene, column.x, column.z, scene->highest) == INT32_MIN) {
            is_whole &= ddio_add_column(outline, column);
        }
    }
    return is_whole;
}

bool ddio_trace_walls(const ddio_scene *scene, bool shuts_secrets, ddio_outline *walls) {
    *walls = (ddio_outline){0};
    bool is_whole = add_doorways(scene, shuts_secrets, walls);
    for (ddio_run run = ddio_things_between(scene, DDIO_CELLS, scene->lowest, scene->highest);
         run.next < run.end; run.next++) {
        const digdun_cell cell = ddio_cell(scene->dungeon, run.next->index);
        ddio_patch_column column = {.x = cell.x, .z = cell.z};
        for (int32_t side = 0; side < 4; side++) {
            column.firm |= (uint8_t)(ddio_is_exit(scene, &cell, side) << side);
        }
        is_whole &= ddio_add_column(walls, column);
    }
    for (ddio_run run = ddio_things_between(scene, DDIO_LANDMARKS, scene->lowest, scene->highest);
         run.next < run.end; run.next++) {
        is_whole &= ddio_add_chasm(scene, run.next->index, walls);
    }
    return is_whole && ddio_trace_outline(walls);
}

/* One column wide, and leading somewhere. A nook in a cave leads nowhere. */
static bool is_passage(const ddio_outline *walls, const ddio_patch_column *column) {
    int32_t ways = 0;
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = (side + 1) & 3;
        ways += column->open >> side & 1;
        if (column->open >> side & column->open >> next & 1 &&
            ddio_find_column(walls, column->x + ddio_side_x(side) + ddio_side_x(next),
                             column->z + ddio_side_z(side) + ddio_side_z(next))) {
            return false;
        }
    }
    return ways > 1;
}

/* Where an edge begins: 0 for straight on, 1 for right and 3 for left. */
static int32_t turn_at(const ddio_outline *walls, int32_t at) {
    return (walls->edges[at].side - walls->edges[walls->edges[at].before].side) & 3;
}

static bool may_round(const ddio_outline *walls, int32_t at, bool is_cave) {
    const ddio_outline_edge *edge = &walls->edges[at];
    const ddio_outline_edge *before = &walls->edges[edge->before];
    return !ddio_is_firm(edge) && !ddio_is_firm(before) &&
           (is_cave || (!is_passage(walls, edge->column) && !is_passage(walls, before->column)));
}

/* A step of one column with another corner close by, as where squares imitate a slant. */
static bool is_jagged(const ddio_outline *walls, int32_t at) {
    const ddio_outline_edge *edges = walls->edges;
    const int32_t before = edges[at].before;
    const int32_t after = edges[at].after;
    return (turn_at(walls, at) ^ turn_at(walls, after)) == 2 && turn_at(walls, at) % 2 == 1 &&
           (turn_at(walls, before) || turn_at(walls, edges[before].before) ||
            turn_at(walls, edges[after].after) ||
            turn_at(walls, edges[edges[after].after].after)) &&
           may_round(walls, at, false) && may_round(walls, after, false);
}

/* From a round corner along its wall, for as long as corners keep coming. */
static void spread(ddio_outline *walls, int32_t at, bool forwards) {
    for (int32_t run = 0; run < LONGEST_CURVED_RUN; run = turn_at(walls, at) ? 0 : run + 1) {
        at = forwards ? walls->edges[at].after : walls->edges[at].before;
        if ((walls->edges[at].is_round && turn_at(walls, at)) || !may_round(walls, at, false)) {
            return;
        }
        walls->edges[at].is_round = true;
    }
}

void ddio_round_walls(ddio_outline *walls) {
    for (int32_t at = 0; at < walls->edge_count; at++) {
        if (!walls->edges[at].is_round && is_jagged(walls, at)) {
            walls->edges[at].is_round = true;
            spread(walls, at, true);
            spread(walls, at, false);
        }
    }
    int64_t balance = 0;
    for (int32_t at = 0; at < walls->edge_count; at++) {
        balance += turn_at(walls, at) == 0 ? 0 : 100 * walls->edges[at].is_round - CAVE_PERCENT;
    }
    for (int32_t at = 0; balance > 0 && at < walls->edge_count; at++) {
        walls->edges[at].is_round = may_round(walls, at, true);
    }
}
