#include "landmark_index.h"

#include "../options/table.h"
#include "buckets.h"
#include "dungeon.h"

enum {
    LAYER = 32,
    TALLEST = DDN_MAX_CHASM_DEPTH + DDN_MAX_HEADROOM
};

static int32_t square_of(int32_t coordinate) {
    return (coordinate + (1 << 30)) / 8;
}

static int32_t layer_of(const digdun_dungeon *dungeon, int32_t floor) {
    return dungeon->landmarks_in_layers ? ddn_divide_down(floor, LAYER) : 0;
}

static int32_t *chain_of(const digdun_dungeon *dungeon, ddn_place square, int32_t layer) {
    const ddn_indices *chains = &dungeon->landmark_chains;
    return &chains->items[ddn_bucket_of((uint32_t)square.x, (uint32_t)square.z, (uint32_t)layer,
                                        chains->count)];
}

static bool is_stacked(const digdun_dungeon *dungeon) {
    if (dungeon->cells.count == 0)
        return false; /* a save can say so, and then has no extent */
    const digdun_rect plan = ddn_rect_of(dungeon->extent.plan);
    return dungeon->cells.count / 4 > (int64_t)plan.width * plan.depth;
}

bool ddn_landmarks_open(digdun_dungeon *dungeon, int32_t expected) {
    ddn_indices *chains = &dungeon->landmark_chains;
    dungeon->landmarks_in_layers = is_stacked(dungeon);
    if (!DDN_RESERVE(&dungeon->memory, *chains, 2 * expected + 1) ||
        !DDN_RESERVE(&dungeon->memory, dungeon->landmarks, expected))
        return false;
    for (chains->count = 0; chains->count < 2 * expected + 1; chains->count++)
        chains->items[chains->count] = DIGDUN_NONE;
    return true;
}

bool ddn_landmarks_add(digdun_dungeon *dungeon, const digdun_landmark *landmark) {
    int32_t *chain =
        chain_of(dungeon, (ddn_place){square_of(landmark->area.x), square_of(landmark->area.z)},
                 layer_of(dungeon, landmark->floor));
    ddn_landmark filed = {*landmark, *chain};
    if (!DDN_PUSH(&dungeon->memory, dungeon->landmarks, filed))
        return false;
    *chain = dungeon->landmarks.count - 1;
    return true;
}

/* Each is added again in its own place. */
bool ddn_landmarks_refile(digdun_dungeon *dungeon) {
    const int32_t count = dungeon->landmarks.count;
    bool done = ddn_landmarks_open(dungeon, count);
    for (dungeon->landmarks.count = 0; done && dungeon->landmarks.count < count;) {
        const digdun_landmark landmark = dungeon->landmarks.items[dungeon->landmarks.count].record;
        done = ddn_landmarks_add(dungeon, &landmark);
    }
    return done;
}

ddn_landmark_scan ddn_scan_landmarks(const digdun_dungeon *dungeon, ddn_box box, int32_t lowest,
                                     int32_t highest) {
    const int32_t reach = DIGDUN_MAX_LANDMARK_SIZE - 1;
    const ddn_box squares = {square_of(box.west - reach), square_of(box.north - reach),
                             square_of(box.east), square_of(box.south)};
    const ddn_extent *extent = &dungeon->extent;
    const int32_t first = layer_of(dungeon, ddn_max(lowest, extent->lowest_floor) - TALLEST);
    const int32_t last = layer_of(dungeon, ddn_min(highest, extent->highest_ceiling));
    return (ddn_landmark_scan){.dungeon = dungeon,
                               .box = box,
                               .squares = squares,
                               .square = {squares.west - 1, squares.north},
                               .layer = first,
                               .last_layer = dungeon->landmarks.count > 0 ? last : first - 1,
                               .next = DIGDUN_NONE};
}

const digdun_landmark *ddn_next_landmark(ddn_landmark_scan *scan) {
    for (;;) {
        while (scan->next != DIGDUN_NONE) {
            const ddn_landmark *filed = &scan->dungeon->landmarks.items[scan->next];
            const digdun_rect area = filed->record.area;
            scan->next = filed->next;
            if (ddn_boxes_overlap(ddn_box_of(area), scan->box) &&
                square_of(area.x) == scan->square.x && square_of(area.z) == scan->square.z &&
                layer_of(scan->dungeon, filed->record.floor) == scan->layer)
                return &filed->record;
        }
        if (++scan->square.x > scan->squares.east)
            scan->square = (ddn_place){scan->squares.west, scan->square.z + 1};
        if (scan->square.z > scan->squares.south) {
            scan->square.z = scan->squares.north;
            scan->layer++;
        }
        if (scan->layer > scan->last_layer)
            return NULL;
        scan->next = *chain_of(scan->dungeon, scan->square, scan->layer);
    }
}

/* At most 1 if they meet. */
static inline int32_t gap_to(const digdun_landmark *landmark, ddn_box box, int32_t floor,
                             int32_t ceiling) {
    const ddn_box own = ddn_box_of(landmark->area);
    const int32_t across = ddn_max(ddn_max(own.west - box.east, box.west - own.east),
                                   ddn_max(own.north - box.south, box.north - own.south));
    return ddn_max(across, ddn_max(landmark->floor - ceiling, floor - landmark->ceiling) + 1);
}

bool ddn_meets_landmark(const digdun_dungeon *dungeon, ddn_box box, int32_t floor,
                        int32_t ceiling) {
    enum {
        FEW = 8
    };
    if (dungeon->landmarks.count <= FEW) { /* quicker to test them all, with no branch to guess */
        int32_t gap = 2;
        for (int32_t index = 0; index < dungeon->landmarks.count; index++)
            gap =
                ddn_min(gap, gap_to(&dungeon->landmarks.items[index].record, box, floor, ceiling));
        return gap <= 1;
    }
    ddn_landmark_scan scan = ddn_scan_landmarks(dungeon, ddn_box_grown(box, 1), floor, ceiling);
    for (const digdun_landmark *other = ddn_next_landmark(&scan); other;
         other = ddn_next_landmark(&scan)) {
        if (gap_to(other, box, floor, ceiling) <= 1)
            return true;
    }
    return false;
}
