#include "recipe.h"

#include "option_table.h"

void apply_recipe(digdun_generator *generator, const char *recipe) {
    for (const char *rest = recipe + strspn(recipe, " "); *rest; rest += strspn(rest, " ")) {
        size_t length = strcspn(rest, " ");
        short_text word = formatted("%.*s", (int)length, rest);
        rest += length;

        char *value = strchr(word.text, '=');
        if (value)
            *value++ = '\0';
        digdun_error error;
        digdun_status status = value ? digdun_set_option(generator, word.text, value, &error)
                                     : digdun_apply_preset(generator, word.text, &error);
        assert_that(status == DIGDUN_OK, "[%s] %s", recipe, error.message);
    }
}

digdun_generator *generator_with(const char *recipe) {
    digdun_generator *generator = digdun_generator_create(NULL);
    assert_non_null(generator);
    apply_recipe(generator, recipe);
    return generator;
}

digdun_dungeon *verified_dungeon(digdun_generator *generator, uint64_t seed) {
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    digdun_status status = digdun_generate(generator, seed, &dungeon, &error);
    if (status == DIGDUN_OK)
        status = digdun_verify(dungeon, &error);
    assert_that(status == DIGDUN_OK, "[%s] seed %llu: %s", recipe_of(generator),
                (unsigned long long)seed, error.message);
    return dungeon;
}

digdun_dungeon *dungeon_from(const char *recipe, uint64_t seed) {
    digdun_generator *generator = generator_with(recipe);
    digdun_dungeon *dungeon = verified_dungeon(generator, seed);
    digdun_generator_destroy(generator);
    return dungeon;
}

static uint64_t hash_and_destroy(digdun_dungeon *dungeon) {
    uint64_t hash = digdun_hash(dungeon);
    digdun_dungeon_destroy(dungeon);
    return hash;
}

uint64_t hash_of_next(digdun_generator *generator, uint64_t seed) {
    return hash_and_destroy(verified_dungeon(generator, seed));
}

uint64_t hash_from(const char *recipe, uint64_t seed) {
    return hash_and_destroy(dungeon_from(recipe, seed));
}

void assert_always_succeeds(const char *recipe, int32_t seeds) {
    digdun_generator *generator = generator_with(recipe);
    for (int32_t seed = 0; seed < seeds; seed++)
        digdun_dungeon_destroy(verified_dungeon(generator, (uint64_t)seed));
    digdun_generator_destroy(generator);
}

digdun_error refusal_of(const char *recipe, uint64_t seed) {
    digdun_generator *generator = generator_with(recipe);
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    digdun_status status = digdun_generate(generator, seed, &dungeon, &error);
    digdun_generator_destroy(generator);
    assert_that(status != DIGDUN_OK && !dungeon, "[%s] gave a dungeon", recipe);
    assert_int_equal(error.status, status);
    return error;
}

const char *recipe_of(const digdun_generator *generator) {
    static char recipe[8192];
    size_t length = 0;
    recipe[0] = '\0';
    digdun_generator *defaults = generator_with("");
    for (int32_t index = 0; index < digdun_option_count(); index++) {
        const char *name = option_at(index).name;
        short_text value = option_text(generator, name);
        if (strcmp(value.text, option_text(defaults, name).text) == 0)
            continue;
        length += (size_t)snprintf(recipe + length, sizeof recipe - length, "%s%s=%s",
                                   length > 0 ? " " : "", name, value.text);
        assert_true(length < sizeof recipe);
    }
    digdun_generator_destroy(defaults);
    return recipe;
}
