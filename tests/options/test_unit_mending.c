/* What `mend` makes of a unit's drawing. */
#include "base/random.h"
#include "drawing/rows.h"
#include "support/recipe.h"
#include "support/units.h"

TEST(what_mend_cures_is_refused_without_it_by_a_message_that_names_it) {
    static const char *const cases[][2] = {
        {"../..", "####/#..#/#..#/####"},
        {"#+##/#.../####", "#+###/#...#/#####"},
        {"#+#/#.##/###", "#+#_/#.##/###_"},
        {"_+#/#.#/###", "#+#/#.#/###"},
        {"#+###/#.#.#/#####", "#+###/#...#/#####"},
        {"#+##/#.##/##.#/####", "#+##/#..#/##.#/####"},
        {"#+####/#.ll.#/######", "#+####/#.==.#/######"},
        {"#+##/#dd#/####", "#+##/#=d#/####"},
        {"#+#/#s#/###", "#+#/#.#/###"},
        {"#.+.#/#...#/#####", "#####/#.+.#/#...#/#####"},
    };
    digdun_generator *generator = generator_with("");
    for (int32_t i = 0; i < DDN_COUNT(cases); i++) {
        digdun_error error;
        assert_int_equal(add_drawn_unit(generator, "vault", cases[i][0], NULL, &error),
                         DIGDUN_ERROR_OPTION);
        assert_contains(error.message, "set mend to on");
        assert_ok(add_mended_unit(generator, "vault", cases[i][0], NULL));
        assert_string_equal(slashed(unit_at(generator, 0).drawing).text, cases[i][1]);
    }
    digdun_generator_destroy(generator);
}

TEST(a_sound_drawing_is_left_as_it_is) {
    static const char *const drawings[] = {CROOKED_DRAWING, SPRING_DRAWING, "_#_/#.#/#+#",
                                           "_____/_###_/_#.#_/_###_"};
    digdun_generator *generator = generator_with("");
    for (int32_t i = 0; i < DDN_COUNT(drawings); i++) {
        assert_ok(add_mended_unit(generator, "vault", drawings[i], NULL));
        assert_string_equal(slashed(unit_at(generator, 0).drawing).text, drawings[i]);
    }
    digdun_generator_destroy(generator);
}

TEST(what_it_cannot_cure_is_refused_at_its_place_in_the_given_drawing) {
    digdun_generator *generator = generator_with("");
    digdun_error error;
    assert_int_equal(add_mended_unit(generator, "vault", "..___./..___.", &error),
                     DIGDUN_ERROR_OPTION);
    assert_contains(error.message, "unit.vault: row 1, column 6: the floor is in separate pieces");
    assert_null(strstr(error.message, "mend"));

    char row[DIGDUN_MAX_UNIT_SIZE] = "";
    memset(row, '.', DIGDUN_MAX_UNIT_SIZE - 1);
    assert_int_equal(add_mended_unit(generator, "vault", row, &error), DIGDUN_ERROR_OPTION);
    assert_contains(error.message, "the walls that mend adds");
    assert_ok(add_mended_unit(generator, "vault", row + 1, NULL));
    digdun_generator_destroy(generator);
}

/* Loading a save adds its units again, so a second mending must change nothing. */
TEST(mended_noise_needs_no_more_mending) {
    enum {
        RUNS = 4000
    };
    static const char *const mixes[] = {"##..+", "###...+s~dl=A", "####..._+", "#.+s", "##..1+~l"};
    digdun_generator *generator = generator_with("");
    int32_t taken = 0;
    for (int32_t run = 0; run < RUNS; run++) {
        ddn_random random = {(uint64_t)run};
        const char *mix = mixes[run % DDN_COUNT(mixes)];
        const int32_t width = 2 + run % 11;
        char rows[160] = "";
        for (int32_t at = 0; at < (width + 1) * (2 + run % 7); at++)
            rows[at] = (char)(at % (width + 1) == width
                                  ? '/'
                                  : mix[ddn_random_below(&random, (int32_t)strlen(mix))]);
        if (add_mended_unit(generator, "noise", rows, NULL) != DIGDUN_OK)
            continue;
        const short_text mended = slashed(unit_at(generator, 0).drawing);
        assert_ok(add_drawn_unit(generator, "noise", mended.text, NULL, NULL));
        assert_ok(add_mended_unit(generator, "noise", mended.text, NULL));
        assert_string_equal(slashed(unit_at(generator, 0).drawing).text, mended.text);
        taken++;
    }
    digdun_generator_destroy(generator);
    print_message("%d of %d were mended\n", taken, RUNS);
    assert_at_least(taken, 0.85 * RUNS);
}

RUN_TESTS(cmocka_unit_test(what_mend_cures_is_refused_without_it_by_a_message_that_names_it),
          cmocka_unit_test(a_sound_drawing_is_left_as_it_is),
          cmocka_unit_test(what_it_cannot_cure_is_refused_at_its_place_in_the_given_drawing),
          cmocka_unit_test(mended_noise_needs_no_more_mending))
