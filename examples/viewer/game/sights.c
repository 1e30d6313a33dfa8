#include "sights.h"

enum {
    MOST_CANDIDATES = 12
};

const char *const sight_names[SIGHT_COUNT] = {"slope",  "lift",    "hollow", "chasm", "prop",
                                              "gate",   "door",    "secret", "water", "lava",
                                              "bridge", "monster", "quest",  "goal"};

typedef struct viewpoint {
    int32_t cell;
    vec3s feet, subject;
    float score;
} viewpoint;

typedef struct search {
    const game *game;
    viewpoint best;
    int candidates;
    float aside; /* radians from the way to the subject, in which to step out of a cell's middle */
} search;

static bool has_monster(const game *g, int32_t cell) {
    for (const thing *t = g->things; t < g->things + g->thing_count; t++) {
        if (t->kind == THING_MONSTER && t->body.cell == cell) {
            return true;
        }
    }
    return false;
}

/* Of the cells near a subject, prefers one that sees it from a little way off, with lights near. */
static void consider(search *s, int32_t cell, vec3s subject, float columns_away) {
    const level *lvl = s->game->level;
    const digdun_travel anywhere = {.struct_size = sizeof anywhere,
                                    .open_gates = s->game->open_gates,
                                    .lift_cost = DIGDUN_NO_LIFTS};
    if (s->candidates++ >= MOST_CANDIDATES) {
        return;
    }
    digdun_compute_field(lvl->chase, &cell, 1, 3, &anywhere, NULL);
    float light = 0;
    for (int32_t i = 0; i < lvl->marker_count; i++) {
        const int32_t away = digdun_field_distance(lvl->chase, lvl->markers[i].cell);
        light += lvl->markers[i].range_mm > 0 && away != DIGDUN_NONE ? 0.3F / (float)(away + 1) : 0;
    }
    int32_t from = 0;
    for (int32_t i = 0; digdun_copy_field(lvl->chase, i, 1, &from, NULL); i++) {
        const vec3s middle = level_middle(lvl, from);
        /* To one side, which shows depth and keeps clear of a prop in the middle. */
        const vec3s feet =
            towards(middle, heading_between(middle, subject) + s->aside, 0.38F * lvl->column);
        const double eye[3] = {feet.x, feet.y + EYE_HEIGHT * lvl->size, feet.z};
        const float away = hypotf(feet.x - subject.x, feet.z - subject.z) / lvl->column;
        const bool clear =
            !has_monster(s->game, from) &&
            digdun_line_of_sight(lvl->chase, eye, (double[]){subject.x, subject.y, subject.z}, 0);
        const float score = light - fabsf(away - columns_away) - (clear ? 0.0F : 100.0F);
        if (score > s->best.score) {
            s->best = (viewpoint){from, feet, subject, score};
        }
    }
}

static void seek_slopes(search *s, const level *lvl) {
    for (int32_t cell = 0; cell < digdun_cell_count(lvl->dungeon); cell++) {
        const digdun_cell ground = level_cell(lvl, cell);
        for (int side = 0; side < 4; side++) {
            /* Looked at from its foot. */
            if (ground.corners[side] > 0 && ground.corners[(side + 1) % 4] > 0 &&
                ground.corners[side ^ 2] == 0 && ground.via[side ^ 2] == DIGDUN_VIA_FLAT) {
                consider(s, ground.links[side ^ 2], above(level_middle(lvl, cell), lvl->step / 2),
                         1.3F);
            }
        }
    }
}

static void seek_chasm_columns(search *s, const level *lvl, const digdun_landmark *chasm) {
    const digdun_rect area = chasm->area;
    const float depth = level_middle(lvl, chasm->anchor).y - 0.3F * lvl->step;
    for (int32_t z = 0; z < area.depth; z++) {
        for (int32_t x = 0; x < area.width; x++) {
            const vec3s pit = {{((float)(area.x + x) + 0.5F) * lvl->column, depth,
                                ((float)(area.z + z) + 0.5F) * lvl->column}};
            if (chasm->rows[z] >> x & 1) {
                consider(s, chasm->anchor, pit, 1.5F);
            }
        }
    }
}

static void seek_landmarks(search *s, const level *lvl, int32_t kind) {
    for (int32_t i = 0; i < lvl->landmark_count; i++) {
        const digdun_landmark *mark = &lvl->landmarks[i];
        if (mark->kind == kind && kind == DIGDUN_LANDMARK_HOLLOW) {
            consider(s, mark->anchor, landmark_point(lvl, mark, (float)mark->floor + 0.7F), 1.7F);
        } else if (mark->kind == kind) {
            seek_chasm_columns(s, lvl, mark);
        }
    }
}

static void seek_markers(search *s, const level *lvl, sight wanted) {
    for (int32_t i = 0; i < lvl->marker_count; i++) {
        const digdun_marker *marker = &lvl->markers[i];
        if ((wanted == SIGHT_PROP && marker->radius_mm > 0) ||
            (wanted == SIGHT_MONSTER && marker->kind == DIGDUN_MARKER_MONSTER) ||
            (wanted == SIGHT_QUEST && marker->kind == DIGDUN_MARKER_QUEST)) {
            consider(s, marker->cell, above(marker_point(marker), 1.3F * lvl->size), 1.2F);
        }
    }
}

static void seek_barriers(search *s, const level *lvl, int32_t kind) {
    for (const digdun_barrier *b = lvl->barriers; b < lvl->barriers + lvl->barrier_count; b++) {
        if (b->kind == kind) {
            const vec3s front =
                towards(level_edge(lvl, b->from, b->side), heading_of_side(b->side), 0.1F);
            consider(s, b->to, above(front, lvl->step), 1.6F);
        }
    }
}

/* From the safe ground beside it. */
static void seek_ground(search *s, const level *lvl, int32_t ground) {
    for (int32_t cell = 0; cell < digdun_cell_count(lvl->dungeon); cell++) {
        const digdun_cell wet = level_cell(lvl, cell);
        for (int side = 0; wet.ground == ground && side < 4; side++) {
            const int32_t shore = wet.links[side];
            if (shore != DIGDUN_NONE && level_cell(lvl, shore).ground <= DIGDUN_GROUND_WATER) {
                consider(s, shore, above(level_middle(lvl, cell), 0.1F * lvl->step), 1.5F);
            }
        }
    }
}

static void seek_water(search *s, const level *lvl) {
    seek_ground(s, lvl, DIGDUN_GROUND_DEEP);
    if (s->candidates == 0) {
        seek_ground(s, lvl, DIGDUN_GROUND_WATER);
    }
}

bool visit_sight(game *g, sight wanted) {
    const level *lvl = g->level;
    search s = {
        g, {.cell = DIGDUN_NONE, .score = -INFINITY}, 0, wanted == SIGHT_CHASM ? 0.5F : 2.1F};
    if (wanted == SIGHT_SLOPE) {
        seek_slopes(&s, lvl);
    } else if (wanted == SIGHT_HOLLOW || wanted == SIGHT_CHASM) {
        seek_landmarks(&s, lvl,
                       wanted == SIGHT_HOLLOW ? DIGDUN_LANDMARK_HOLLOW : DIGDUN_LANDMARK_CHASM);
    } else if (wanted == SIGHT_DOOR || wanted == SIGHT_SECRET) {
        seek_barriers(&s, lvl, wanted == SIGHT_DOOR ? DIGDUN_BARRIER_DOOR : DIGDUN_BARRIER_SECRET);
    } else if (wanted == SIGHT_WATER) {
        seek_water(&s, lvl);
    } else if (wanted == SIGHT_LAVA || wanted == SIGHT_BRIDGE) {
        seek_ground(&s, lvl, wanted == SIGHT_LAVA ? DIGDUN_GROUND_LAVA : DIGDUN_GROUND_BRIDGE);
    } else if (wanted == SIGHT_GOAL) {
        consider(&s, level_route_end(lvl),
                 above(level_middle(lvl, level_route_end(lvl)), lvl->size), 1.4F);
    }
    for (int32_t i = 0; wanted == SIGHT_LIFT && i < lvl->lift_count; i++) {
        const digdun_piece *lift = &lvl->lifts[i];
        const vec3s front = towards(point_of(lift->position), heading_of_side(lift->facing), 0.1F);
        consider(&s, lift->cell, above(front, 1.5F * lvl->step), 1.5F);
    }
    for (int32_t i = 0; wanted == SIGHT_GATE && i < lvl->gate_count; i++) {
        const digdun_gate *gate = &lvl->gates[i];
        const vec3s front =
            towards(level_edge(lvl, gate->from, gate->side), heading_of_side(gate->side), -0.1F);
        consider(&s, gate->from, above(front, lvl->step), 1);
    }
    seek_markers(&s, lvl, wanted);
    if (s.best.cell == DIGDUN_NONE) {
        game_survey(g);
        return false;
    }
    game_place(g, s.best.cell, s.best.feet, heading_between(s.best.feet, s.best.subject));
    const vec3s ahead = glms_vec3_sub(s.best.subject, above(g->feet, EYE_HEIGHT * lvl->size));
    g->pitch = atan2f(ahead.y, hypotf(ahead.x, ahead.z));
    game_say(g, "%s", sight_names[wanted]);
    return true;
}
