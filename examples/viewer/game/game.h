/* The rules of the game. Nothing here knows of windows, sound or real time.
 *
 * Calls on a navigator allocate nothing and fail only for a bad argument. Cells and bodies here all
 * come from the library, so their status is not checked. */
#ifndef VIEWER_GAME_H
#define VIEWER_GAME_H

#include "level.h"

#define TICK (1.0F / 60) /* seconds */
#define EYE_HEIGHT 1.62F
#define SWORD_REACH 2.6F
#define SWING_SECONDS 0.4F

enum {
    FULL_HEALTH = 10,
    VIEW_COLUMNS = 11,
    /* On foot, a place in view across a room is farther than in a straight line. */
    NEAR_CELLS = VIEW_COLUMNS * 3 / 2
};

/* What a person, or the autoplayer, does in one tick. */
typedef struct controls {
    float forward, right; /* -1 to 1 */
    float turn, tilt;     /* radians */
    bool run, swing;
} controls;

/* One bit each in `events`. */
typedef enum game_event {
    EVENT_STEP,
    EVENT_SWING,
    EVENT_HIT,
    EVENT_HURT,
    EVENT_GROWL,
    EVENT_PICKUP,
    EVENT_GATE,
    EVENT_DOOR,
    EVENT_LIFT,
    EVENT_DIG,
    EVENT_ARRIVE,
    EVENT_COUNT
} game_event;

typedef enum thing_kind {
    THING_ITEM,
    THING_TREASURE,
    THING_QUEST,
    THING_KEY,
    THING_MONSTER,
    THING_SIGN, /* a custom marker */
    THING_LIGHT,
    THING_PORTAL,
    THING_LIFT /* where an elevator's platform is */
} thing_kind;

typedef struct thing {
    thing_kind kind;
    digdun_body body;
    float heading;
    int32_t number; /* among the level's gates for a key, lifts for a lift, else markers */
    int health;     /* 0 once it is taken or slain */
    bool awake;
    float recovery; /* seconds until a monster acts again */
} thing;

/* The way that the feet take along a lift: to its front, along it, and off it. */
typedef struct ride {
    vec3s way[4];
    int next; /* 0 when not riding */
    int32_t via;
} ride;

/* Of a door or a secret. */
typedef struct door {
    int push;     /* 0 until it is walked into; then 1 towards its `to`, or -1 */
    float opened; /* 0 to 1 */
} door;

typedef struct game {
    level *level;
    float time;

    digdun_body body;
    vec3s feet;
    float heading, pitch;
    float walked; /* metres */
    float sunk;   /* metres that wading lowers the eye */
    ride ride;
    float swing, hurt; /* seconds left */
    int health, gold;
    int32_t quest_cell;
    bool needs_quest, arrived;
    uint32_t keys, open_gates;           /* a bit for each gate */
    float gate_lifted[DIGDUN_MAX_GATES]; /* 0 to 1 */
    door *doors;                         /* by barrier */

    thing *things;
    int32_t thing_count;
    int32_t surveyed; /* the cell from which the fields and these were last found */
    thing **near;
    int32_t near_count;
    bool *seen;      /* by cell */
    int32_t room;    /* that the player is in, or DIGDUN_NONE */
    float room_time; /* when it was entered */

    uint32_t events;
    char message[400];
    float message_time;
} game;

/* The game owns the level from here on. */
game *game_begin(level *lvl);
void game_free(game *g);

/* Carries the player over from a game in the same passages, with the same gates. Doors shut. */
void game_resume(game *g, const game *earlier);

void game_tick(game *g, const controls *input);

/* Digs the side of the player's cell that they face. Returns the level that this replaces, for the
 * caller to free, or NULL if nothing was dug. */
level *game_dig(game *g);

/* Finds the fields, and what is near and seen. Needed only when the player enters a cell. */
void game_survey(game *g);

/* Stands the player at a point of a cell. */
void game_place(game *g, int32_t cell, vec3s point, float heading);

/* For the game's own parts. */
void game_raise(game *g, game_event event);
__attribute__((format(printf, 2, 3))) void game_say(game *g, const char *format, ...);
digdun_body body_at(const level *lvl, int32_t cell, vec3s point);
/* Makes `things` and `near`, without freeing earlier ones. */
void things_create(game *g);
void things_tick(game *g);
void door_push(game *g, int32_t number);
void doors_tick(game *g);
/* The one that is not yet found at a side of a cell, or DIGDUN_NONE. */
int32_t hidden_secret(const game *g, int32_t cell, int32_t side);
void gates_take_key(game *g, int32_t key);
void gate_push(game *g, int32_t gate);
void gates_tick(game *g);
void player_tick(game *g, const controls *input);
void monster_tick(game *g, thing *monster);
bool sees_player(const game *g, const thing *monster);
void monster_struck(game *g, thing *monster);

static inline vec3s thing_point(const thing *t) {
    return point_of(t->body.position);
}

/* In sizes of the player. */
static inline float distance_to(const game *g, const thing *t) {
    return glms_vec3_distance(g->feet, thing_point(t)) / g->level->size;
}

/* From -pi to pi. */
static inline float turn_towards(const game *g, vec3s point) {
    return remainderf(heading_between(g->feet, point) - g->heading, 2 * GLM_PIf);
}

#endif
