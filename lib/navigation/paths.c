/* The way between two cells, and its chokepoints. */
#include "../dungeon/chokepoints.h"
#include "flood.h"

/* Searches from the far end, so that the way back is in walking order. */
static void list_way(digdun_navigator *navigator, int32_t from, int32_t to, bool thorough,
                     const ddn_cell_list *list) {
    ddn_flood *search = &navigator->search;
    ddn_flood_reach(search, to, 0);
    ddn_flood_towards(navigator, search, from, thorough);
    if (search->costs[from] == DIGDUN_NONE)
        return;
    for (int32_t cell = from; cell != DIGDUN_NONE; cell = ddn_flood_next(navigator, search, cell))
        ddn_list_cell(list, cell);
}

static digdun_status require_ends(const digdun_navigator *navigator, int32_t from, int32_t to,
                                  digdun_error *error) {
    DDN_TRY(ddn_require_cell(navigator, "from", from, error));
    return ddn_require_cell(navigator, "to", to, error);
}

digdun_status digdun_find_path(digdun_navigator *navigator, int32_t from, int32_t to,
                               const digdun_travel *travel, int32_t *cells, int32_t capacity,
                               int32_t *count, digdun_error *error) {
    ddn_cell_list list;
    DDN_TRY(require_ends(navigator, from, to, error));
    DDN_TRY(ddn_read_travel(&navigator->search.travel, travel, error));
    DDN_TRY(ddn_open_cell_list(&list, cells, capacity, count, error));
    list_way(navigator, from, to, false, &list);
    ddn_flood_clear(&navigator->search);
    return DIGDUN_OK;
}

/* No branch beyond a bridge leads back to the way, so the survey is told that those are done. */
static void confine_survey(const digdun_navigator *navigator, int32_t *places) {
    const ddn_flood *search = &navigator->search;
    for (int32_t i = 0; i < search->count; i++) {
        for (int32_t side = 0; side < 4; side++) {
            const int32_t next = ddn_linked_or_self(navigator->cells, search->reached[i], side);
            places[next] = search->costs[next] == DIGDUN_NONE ? 0 : DIGDUN_NONE;
        }
    }
}

digdun_status digdun_find_chokepoints(digdun_navigator *navigator, int32_t from, int32_t to,
                                      int32_t *cells, int32_t capacity, int32_t *count,
                                      digdun_error *error) {
    ddn_cell_list list;
    DDN_TRY(require_ends(navigator, from, to, error));
    DDN_TRY(ddn_open_cell_list(&list, cells, capacity, count, error));

    int32_t length = 0;
    const ddn_cell_list way = {navigator->spare[0], navigator->count, &length};
    const ddn_way_survey survey = {.places = navigator->spare[1],
                                   .bypassed_to = navigator->spare[2]};
    navigator->search.travel =
        (digdun_travel){.open_gates = DIGDUN_ALL_GATES, .liquids = DDN_ALL_LIQUIDS};
    navigator->crossings.ignores_barriers = true;
    list_way(navigator, from, to, true, &way);
    navigator->crossings.ignores_barriers = false;
    confine_survey(navigator, survey.places);
    ddn_flood_clear(&navigator->search);
    ddn_survey_way(navigator->cells, way.cells, length, &survey, navigator->search.reached);
    for (int32_t place = 1; place < length - 1; place++)
        if (ddn_cell_is_chokepoint(&survey, place))
            ddn_list_cell(&list, way.cells[place]);
    return DIGDUN_OK;
}
