/* Hashes of a dungeon's content, as values and never as bytes, so that byte order and the way a
 * dungeon is stored make no difference. */
#include "../base/random.h"
#include "../world/dungeon.h"

/* Each list opens with its number and length. An empty one adds nothing, so a kind of content
 * that a later version adds leaves the hash of dungeons without it alone. */
enum {
    CELLS = 1,
    STARTS,
    GOALS,
    ROOMS
};

static uint64_t add_pair(uint64_t hash, int32_t first, int32_t second) {
    return ddn_absorb(hash, (uint64_t)(uint32_t)first << 32 | (uint32_t)second);
}

static uint64_t open_list(uint64_t hash, int32_t list, int32_t count) {
    return count > 0 ? add_pair(hash, list, count) : hash;
}

static uint64_t add_cell(uint64_t hash, const digdun_dungeon *dungeon, const ddn_cell *cell) {
    int32_t vias = 0;
    for (int32_t side = 0; side < 4; side++)
        vias |= ddn_via(dungeon, cell, side) << (4 * side);
    hash = add_pair(hash, cell->x, cell->z);
    hash = add_pair(hash, cell->floor, ddn_ceiling(cell));
    hash = add_pair(hash, cell->links[DIGDUN_NORTH], cell->links[DIGDUN_EAST]);
    hash = add_pair(hash, cell->links[DIGDUN_SOUTH], cell->links[DIGDUN_WEST]);
    return add_pair(hash, vias << 8 | (cell->traits & (DDN_KIND_MASK | DDN_ZONE_MASK | DDN_LOOP)),
                    cell->corners);
}

uint64_t digdun_layout_hash(const digdun_dungeon *dungeon) {
    if (!dungeon)
        return 0;
    uint64_t hash = open_list(0, CELLS, dungeon->cells.count);
    for (int32_t index = 0; index < dungeon->cells.count; index++)
        hash = add_cell(hash, dungeon, &dungeon->cells.items[index]);
    hash = open_list(hash, STARTS, dungeon->starts.count);
    for (int32_t index = 0; index < dungeon->starts.count; index++) {
        const digdun_start *start = &dungeon->starts.items[index];
        hash = add_pair(hash, start->cell, 4 * start->team + start->facing);
    }
    hash = open_list(hash, GOALS, dungeon->goals.count);
    for (int32_t index = 0; index < dungeon->goals.count; index++)
        hash = add_pair(hash, dungeon->goals.items[index].cell, dungeon->goals.items[index].team);
    return hash;
}

/* Doorways and the route follow from what is hashed. */
uint64_t digdun_hash(const digdun_dungeon *dungeon) {
    if (!dungeon)
        return 0;
    uint64_t hash = add_pair(digdun_layout_hash(dungeon), 0, dungeon->hub);
    hash = open_list(hash, ROOMS, dungeon->rooms.count);
    for (int32_t index = 0; index < dungeon->rooms.count; index++) {
        const digdun_room *room = &dungeon->rooms.items[index].record;
        hash = add_pair(hash, room->area.x, room->area.z);
        hash = add_pair(hash, room->area.width, room->area.depth);
        hash = add_pair(hash, room->floor, room->first_cell);
        hash = add_pair(hash, room->cell_count, 0);
    }
    return hash;
}
