/* The rules. Nothing here knows of the terminal. */
#ifndef CRAWL_GAME_H
#define CRAWL_GAME_H

#include "level.h"

enum {
    FULL_HEALTH = 12,
    VIEW_RADIUS = 8
};

typedef struct game {
    digdun_generator *generator;
    uint64_t next_seed;
    level *level;
    level *above, *below; /* the nearest floors that were left, or NULL */
    int32_t cell;         /* the player's */
    int32_t facing;       /* the side last stepped towards */
    int health, draughts, gold, depth, turn;
    char message[512];
} game;

/* Enters the dungeon of `next_seed` in place of this floor. If there is none, the player stays, and
 * is told why. */
bool game_enter_next(game *g, digdun_error *error);

/* Enters a saved dungeon in place of that one. */
bool game_enter_saved(game *g, const char *path, digdun_error *error);

/* Each of these takes a turn, unless it cannot be done. */
void game_step(game *g, int32_t side);
void game_climb(game *g, int direction);
void game_dig(game *g);
void game_drink(game *g);
void game_wait(game *g);

/* Adds a sentence to the message. */
__attribute__((format(printf, 2, 3))) void game_say(game *g, const char *format, ...);

/* Lights what the player sees, and remembers it. Leaves the navigator's field holding distances on
 * foot from the player, which the map is drawn by.
 */
void sight_update(game *g);

/* A dungeon whose start is in the column of the stairs, or failing that any. NULL if there is none.
 */
digdun_dungeon *floors_dig_under(game *g, digdun_cell stairs, uint64_t seed, digdun_error *error);
/* Both take over the level. The floors under one that is replaced go with it. */
void floors_add_below(game *g, level *next);
void floors_replace(game *g, level *next);
/* Up (1) or down (-1), to a floor that is there. */
void floors_move(game *g, int direction);
void floors_free(game *g);

void monsters_take_turn(game *g);

void gates_take_key(game *g, int32_t key);
/* Opens the shortcuts whose bars are in the player's cell. */
void gates_lift_bars(game *g);

/* If these cannot be done, they say why and change nothing. Digging replaces `level`. */
bool gates_unlock(game *g, int32_t gate);
bool dig_ahead(game *g);

#endif
