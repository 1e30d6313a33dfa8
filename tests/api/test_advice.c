/* Each remedy that a refusal names is applied, and has to help. advice.txt has the cases. */
#include "support/option_table.h"
#include "support/recipe.h"

enum {
    SEEDS = 150,
    LONGEST_LINE = 1000
};

typedef struct refusal {
    char recipe[LONGEST_LINE];
    const char *subject;
    digdun_error error;
    int32_t successes;
    char changes[4 * LONGEST_LINE]; /* of all its remedies so far */
} refusal;

/* Of one attempt each, which tells more than whether any of many succeeds. `error` gets a refusal
 * with that subject. */
static int32_t successes_of(const char *recipe, const char *change, const char *subject,
                            digdun_error *error) {
    digdun_generator *generator = generator_with("dungeon.attempts=1");
    apply_recipe(generator, recipe);
    apply_recipe(generator, change);
    int32_t successes = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        digdun_dungeon *dungeon = NULL;
        digdun_error own;
        if (digdun_generate(generator, (uint64_t)seed, &dungeon, &own) == DIGDUN_OK)
            successes++;
        else if (error && strcmp(own.subject, subject) == 0)
            *error = own;
        digdun_dungeon_destroy(dungeon);
    }
    digdun_generator_destroy(generator);
    return successes;
}

/* Cuts a line in two at " | ", and returns the second part. */
static char *after_bar(char *line) {
    char *bar = strstr(line, " | ");
    assert_that(bar, "no | in: %s", line);
    *bar = '\0';
    return bar + strlen(" | ");
}

static bool begin_case(refusal *known, const char *line) {
    *known = (refusal){.subject = known->recipe};
    snprintf(known->recipe, sizeof known->recipe, "%s", line);
    const char *recipe = after_bar(known->recipe);
    known->successes = successes_of(recipe, "", known->subject, &known->error);
    if (known->error.status == DIGDUN_OK)
        print_message("[%s] is never refused for %s\n", recipe, known->subject);
    return known->error.status != DIGDUN_OK;
}

static const char *recipe_in(const refusal *known) {
    return known->recipe + strlen(known->subject) + strlen(" | ");
}

static bool helps(refusal *known, char *words) {
    const char *change = after_bar(words);
    const int32_t successes = successes_of(recipe_in(known), change, "", NULL);
    const size_t used = strlen(known->changes);
    snprintf(known->changes + used, sizeof known->changes - used, " %s", change);
    const bool is_true =
        strstr(known->error.message, words) && successes >= known->successes + SEEDS / 20;
    if (!is_true)
        print_message("[%s] '%s' takes %d to %d: %s\n", recipe_in(known), words, known->successes,
                      successes, known->error.message);
    return is_true;
}

/* Whether each option among the message's remedies was tried. */
static bool is_complete(const refusal *known) {
    const char *remedies = strstr(known->error.message, "; ");
    const char *end = remedies ? strstr(remedies, " (dungeon.attempts") : NULL;
    bool is_tried = true;
    for (int32_t index = 0; remedies && index < digdun_option_count(); index++) {
        const char *name = option_at(index).name;
        const char *mention = strstr(remedies, name);
        if (mention && (!end || mention < end) && !strstr(known->changes, name)) {
            print_message("[%s] %s is not tried: %s\n", recipe_in(known), name,
                          known->error.message);
            is_tried = false;
        }
    }
    return is_tried;
}

TEST(each_remedy_helps) {
    FILE *file = fopen(DIGDUN_SOURCE_DIR "/tests/api/advice.txt", "r");
    assert_non_null(file);
    refusal *known = new_array(1, sizeof *known);
    int32_t remedies = 0;
    int32_t faults = 0;
    for (char line[LONGEST_LINE]; fgets(line, sizeof line, file);) {
        line[strcspn(line, "\n")] = '\0';
        if (line[0] == ' ') {
            faults += !helps(known, line + strspn(line, " "));
            remedies++;
        } else if (line[0] != '\0' && line[0] != '#') {
            faults += !is_complete(known);
            faults += !begin_case(known, line);
        }
    }
    faults += !is_complete(known);
    free(known);
    fclose(file);
    print_message("%d remedies were applied\n", remedies);
    assert_at_least(remedies, 100);
    assert_int_equal(faults, 0);
}

RUN_TESTS(cmocka_unit_test(each_remedy_helps))
