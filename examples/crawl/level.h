/* One dungeon, and what the game keeps for each of its cells. */
#ifndef CRAWL_LEVEL_H
#define CRAWL_LEVEL_H

#include <digdun/digdun.h>
#include <stdbool.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

typedef enum thing {
    THING_NONE,
    THING_DRAUGHT,
    THING_TREASURE,
    THING_IDOL,
    THING_KEY,
    THING_PILLAR,
    THING_FOUNTAIN,
    THING_SIGN,
    THING_COUNT
} thing;

typedef struct species {
    const char *name;
    char letter;
    int health, damage;
} species;

typedef struct monster {
    const species *species;
    int health; /* 0 where there is none */
    bool awake;
} monster;

typedef struct place {
    monster monster;
    thing thing;
    int32_t number;      /* a key's first gate, or another thing's marker */
    int32_t barriers[4]; /* by side, or DIGDUN_NONE */
    bool is_goal;
    bool known, lit;
} place;

typedef struct level {
    digdun_dungeon *dungeon;
    digdun_navigator *navigator;
    digdun_info info;
    place *places;  /* by cell */
    int32_t *known; /* the cells that the player has seen */
    int32_t known_count;
    int32_t start;
    digdun_gate gates[DIGDUN_MAX_GATES];
    int32_t gate_count;
    uint32_t keys, open_gates; /* a bit for each gate */
    bool has_idol, idol_taken;
    /* While the player is on another floor: */
    int32_t left_at;      /* the cell to come back to */
    struct level *beyond; /* the next floor farther from the player, or NULL */
} level;

/* Takes over the dungeon, even if it fails: then it is NULL, with `error` filled. */
level *level_of(digdun_dungeon *dungeon, digdun_error *error);
void level_free(level *lvl);

digdun_cell level_cell(const level *lvl, int32_t cell);

/* The closed gate on that side of a cell, or DIGDUN_NONE. */
int32_t level_shut_gate(const level *lvl, int32_t cell, int32_t side);

/* Gates may share a key, which is known by the first of them. DIGDUN_NONE for a shortcut. */
int32_t level_key_of(const level *lvl, int32_t gate);

digdun_barrier level_barrier(const level *lvl, int32_t barrier);

/* The shut barrier of a kind on that side of a cell, or DIGDUN_NONE. */
int32_t level_shut_barrier(const level *lvl, int32_t cell, int32_t side, int32_t kind);

/* Whether a one-way barrier leads out of a cell on that side. */
bool level_is_one_way(const level *lvl, int32_t cell, int32_t side);

/* The door or found secret that is drawn in a cell, a shut one first, or DIGDUN_NONE. */
int32_t level_door_in(const level *lvl, int32_t cell);

/* The cell on that side as far as the player can tell: DIGDUN_NONE for a secret not yet found. */
int32_t level_way(const level *lvl, int32_t cell, int32_t side);

/* The side on which a lift leads up (1) or down (-1), or DIGDUN_NONE. */
int32_t level_lift_side(const level *lvl, int32_t cell, int direction);

/* What a gate and its key are called, so that they can be matched without colour. */
static inline char gate_label(int32_t gate) {
    return (char)(gate < 9 ? '1' + gate : 'A' + gate - 9);
}

static inline bool is_lift(int32_t via) {
    return via == DIGDUN_VIA_LADDER || via == DIGDUN_VIA_ROPE || via == DIGDUN_VIA_ELEVATOR;
}

#endif
