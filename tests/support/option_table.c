#include "option_table.h"

digdun_option_info option_at(int32_t index) {
    digdun_option_info option = {.struct_size = sizeof option};
    assert_ok(digdun_get_option_info(index, &option));
    return option;
}

int32_t option_named(const char *name) {
    for (int32_t index = 0; index < digdun_option_count(); index++)
        if (strcmp(option_at(index).name, name) == 0)
            return index;
    return DIGDUN_NONE;
}

short_text option_text(const digdun_generator *generator, const char *name) {
    short_text value;
    assert_between(digdun_get_option(generator, name, value.text, sizeof value.text), 1,
                   sizeof value.text - 1);
    return value;
}

short_text value_text(const digdun_option_info *option, int32_t value) {
    if (option->type == DIGDUN_OPTION_SWITCH)
        return formatted("%s", value ? "on" : "off");
    if (option->type == DIGDUN_OPTION_TEXT)
        return formatted("%s", value ? "a-b-c/b+d" : "none");
    if (option->type == DIGDUN_OPTION_COLUMN)
        return formatted("%s", value ? "-4,2" : "none");
    if (option->type == DIGDUN_OPTION_SET) {
        short_text words = {""};
        for (const char *word = option->keywords; value != 0;
             value >>= 1, word += strcspn(word, "|") + 1)
            if (value & 1)
                words = formatted("%s%s%.*s", words.text, *words.text ? "," : "",
                                  (int)strcspn(word, "|"), word);
        return words;
    }
    if (option->type != DIGDUN_OPTION_KEYWORD)
        return formatted("%d", value);
    const char *word = option->keywords;
    for (int32_t skipped = option->minimum; skipped < value; skipped++) {
        word = strchr(word, '|');
        assert_that(word, "%s has no keyword for %d", option->name, value);
        word++;
    }
    return formatted("%.*s", (int)strcspn(word, "|"), word);
}
