/* The conditions in the table of keys are well written, and follow the section's other keys. */
#include "editor/relevance.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static bool is_word_of(const Key *key, const char *text)
{
    for (const Word *word = key ? key->words : NULL; word && word->text; word++)
        if (strcmp(word->text, text) == 0)
            return true;
    return false;
}

static void check_condition(Kind kind, const char *condition)
{
    char *copy = strdup(condition);
    char *rest = NULL;
    const Key *key = NULL;
    bool starts_test = true;

    for (char *word = strtok_r(copy, " ,!=", &rest); word; word = strtok_r(NULL, " ,!=", &rest)) {
        const bool is_or = strcmp(word, "or") == 0;

        if (starts_test)
            key = key_find(kind, word);
        ck_assert_msg(starts_test ? key || strstr("child obstacle sparks", word)
                                  : is_or || is_word_of(key, word),
                      "'%s' in '%s'", word, condition);
        starts_test = is_or;
    }
    free(copy);
}

START_TEST(a_condition_names_only_keys_and_words_that_there_are)
{
    for (size_t i = 0; i < key_tables[_i].key_count; i++)
        if (key_tables[_i].keys[i].relevance)
            check_condition(_i, key_tables[_i].keys[i].relevance);
}
END_TEST

static const struct {
    const char *key, *idle, *in_effect;
} cases[] = {
    {"tail", "[emitter a]", "[emitter a]\nshape = streak"},
    {"color", "[emitter a]\nshape = none", "[emitter a]"},
    {"radius", "[emitter a]", "[emitter a]\nshape = puff"},
    {"radius", "[emitter a]", "[emitter a]\ncollide = yes"},
    {"period", "[emitter a]\nsway = 0", "[emitter a]\norbit = 0, 10%"},
    {"frame_rate", "[emitter a]\nframes = 1", "[emitter a]\nframes = 2"},
    {"surface_at", "[emitter a]", "[emitter a]\nsurface = black"},
    {"surface_by", "[emitter a]", "[emitter a]\nsurface = black"},
    {"inherit_color", "[emitter a]\ninherit = age", "[emitter a]\ninherit = age, color"},
    {"inherit_velocity", "[emitter a]", "[emitter a]\n[emitter b]\nalong = a"},
    {"bounce", "[emitter a]\nwalls = kill", "[emitter a]\nwalls = bounce"},
    {"bounce", "[emitter a]\n[obstacle b]\nonly = nothing", "[emitter a]\n[obstacle b]"},
    {"period", "[emitter a]", "[emitter a]\nsway = {0 * t}"},
    {"at", "[force a]", "[force a]\narea = 1"},
    {"spacing", "[obstacle a]", "[obstacle a]\nrows = 2"},
    {"glow", "[scene]\n[emitter b]\nshape = puff", "[scene]\n[emitter b]"},
};

static bool holds_in_first_section(const char *text, const char *key)
{
    Scene *scene = scene_accepted(text);
    const Section *section = scene_document(scene)->sections;
    const bool holds =
        relevance_holds(scene_def(scene), section, key_find(section->kind, key)->relevance);

    scene_free(scene);
    return holds;
}

START_TEST(a_key_is_relevant_only_once_it_has_an_effect)
{
    ck_assert(!holds_in_first_section(cases[_i].idle, cases[_i].key));
    ck_assert(holds_in_first_section(cases[_i].in_effect, cases[_i].key));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_condition_names_only_keys_and_words_that_there_are, 0, KIND_COUNT);
    tcase_add_loop_test(tests, a_key_is_relevant_only_once_it_has_an_effect, 0, COUNT_OF(cases));
}
