/* All that the rest of the library knows about a way of laying out a dungeon. */
#ifndef DDN_METHODS_METHOD_H
#define DDN_METHODS_METHOD_H

#include "../build/build.h"
#include "../dungeon/lists.h"
#include "../verify/inspection.h"

/* Only `lay_out`, `choose_route` and `advise` are needed. `notes` is a list from the scratch, empty
 * at first, in which one step leaves what a later one needs. */
typedef struct ddn_steps {
    /* Refuses settings that no seed could satisfy. There is no dungeon yet. */
    digdun_status (*check)(ddn_build *build);
    /* Lists settings of its own that will have no effect. False if memory ran out. */
    bool (*warn)(ddn_build *build, ddn_warnings *warnings);
    /* Makes the cells, links and rooms, within `build->bounds`. */
    digdun_status (*lay_out)(ddn_build *build, ddn_indices *notes);
    /* May use the column index, and keeps it up to date. */
    digdun_status (*add_loops)(ddn_build *build, ddn_indices *notes);
    /* May change floors before they are leveled. */
    digdun_status (*reshape)(ddn_build *build);
    /* Chooses starts and goals, and records the route. Without zones, only the first of each. */
    digdun_status (*choose_route)(ddn_build *build, ddn_indices *notes);
    ddn_advice_fn advise;
    /* Set this if the steps leave exactly the cells claimed in the space. Landmarks then reuse it.
     */
    bool claims_its_cells;
} ddn_steps;

typedef struct ddn_method {
    const char *name;
    const char *build_switch;
    /* The options that it uses and some other method does not: beginnings of names, with spaces
     * between them. */
    const char *options;
    /* The lists that it fills and some other method does not, by DDN_LIST(). */
    size_t lists[4];
    bool takes_drawn_rooms; /* it may stand the added room units among its own */
    bool lays_a_map;        /* it is the method of digdun_import(), and promises nothing */
    bool has_mission;       /* it places gates, barriers, keys and ends of its own */
    bool has_zones;         /* its cells lie in zones round a hub */
    int32_t lacks;          /* bits of digdun_where that none of its cells has */
    /* Optional: why no marker can stand on such cells, with the remedy, or NULL if one can. */
    const char *(*obstacle_at)(const ddn_settings *settings, int32_t where);
    /* Optional: whether a room may have this name. If not, it adds what to try to the message. */
    bool (*names_room)(const ddn_settings *settings, ddn_text name, digdun_error *error);
    /* Optional: why one of its options has no effect with these settings, with the remedy, or NULL.
     */
    const char *(*why_idle)(const ddn_settings *settings, const char *option);
    /* Where rooms may fall short: how many the settings lead one to expect. */
    int32_t (*rooms_wanted)(const ddn_settings *settings);
    ddn_rules_fn verify;        /* its own promises */
    ddn_rules_fn verify_carved; /* optional: those that hold with carving or drawn rooms too */
    const ddn_steps *steps;     /* NULL if the build leaves its layout out */
} ddn_method;

#define DDN_DECLARE_METHOD(name)                                                                   \
    extern const ddn_method ddn_##name##_method;                                                   \
    extern const ddn_steps ddn_##name##_steps;
DDN_EACH_METHOD(DDN_DECLARE_METHOD)

#endif
