#include "damage.h"

#include "api/handle.h"

void assert_breaks(digdun_dungeon *dungeon, const char *rule, const char *words) {
    digdun_error error = {0};
    digdun_status status = digdun_verify(dungeon, &error);
    assert_int_equal(digdun_verify(dungeon, NULL), status);
    digdun_dungeon_destroy(dungeon);
    assert_that(status == DIGDUN_ERROR_RULE && strcmp(error.subject, rule) == 0 &&
                    strstr(error.message, words),
                "expected \"%s: ... %s\", got status %d \"%s\"", rule, words, status,
                error.message);
}

void assert_breaks_at(digdun_dungeon *dungeon, const char *rule, int32_t cell, const char *words) {
    const ddn_cell *place = &dungeon->cells.items[cell];
    short_text message = formatted("cell %d at x %d, z %d, floor %d %s", cell, place->x, place->z,
                                   place->floor, words);
    assert_breaks(dungeon, rule, message.text);
}

/* Tallies point into the dungeon's settings, which are about to be replaced. */
static void borrow_rule_names(digdun_dungeon *dungeon, const ddn_marker_rules *rules) {
    for (int32_t i = 0; i < dungeon->tallies.count; i++)
        for (int32_t rule = 0; rule < rules->count; rule++)
            if (strcmp(dungeon->tallies.items[i].name, rules->items[rule].label) == 0)
                dungeon->tallies.items[i].name = rules->items[rule].label;
}

void assert_all_found_out(const false_claim *claims, int32_t count) {
    for (const false_claim *claim = claims; claim < claims + count; claim++) {
        digdun_generator *generator = generator_with(claim->made_with);
        digdun_dungeon *dungeon = verified_dungeon(generator, 1);
        apply_recipe(generator, claim->claimed);
        borrow_rule_names(dungeon, &generator->settings.marker_rules);
        assert_true(ddn_settings_copy(&dungeon->settings, &dungeon->memory, &generator->settings));
        assert_breaks(dungeon, claim->rule, claim->words);
        digdun_generator_destroy(generator);
    }
}

int32_t add_stray_cell(digdun_dungeon *dungeon, int32_t x, int32_t z, int32_t floor) {
    assert_true(DDN_RESERVE(&dungeon->memory, dungeon->cells, dungeon->cells.count + 1));
    return ddn_add_cell(dungeon, x, z, floor, dungeon->settings.world.headroom,
                        ddn_traits(DIGDUN_CELL_CORRIDOR, 0));
}

void link_cells(digdun_dungeon *dungeon, int32_t from, int32_t side, int32_t to) {
    dungeon->cells.items[from].links[side] = to;
    dungeon->cells.items[to].links[ddn_opposite(side)] = from;
}

int32_t outermost_cell(const digdun_dungeon *dungeon, int32_t dx, int32_t dz) {
    const ddn_cell *cells = dungeon->cells.items;
    int32_t best = 0;
    for (int32_t cell = 1; cell < dungeon->cells.count; cell++)
        if (dx * (cells[cell].x - cells[best].x) + dz * (cells[cell].z - cells[best].z) > 0)
            best = cell;
    return best;
}
