/* Reads scenes for tests that expect them to be good, or to be refused. */
#include "support/scene_fixture.h"

#include "scenefile/builtin.h"
#include "scenefile/diff.h"

#include <check.h>
#include <stdio.h>
#include <string.h>

Scene *scene_accepted(const char *text)
{
    Error error = {""};
    Scene *scene = scene_parse("test.ini", text, strlen(text), &error);

    ck_assert_msg(scene != NULL, "%s, in:\n%.1000s", error.message, text);
    return scene;
}

Error scene_refused(const char *text)
{
    Error error = {""};
    const Scene *scene = scene_parse("test.ini", text, strlen(text), &error);

    ck_assert_msg(scene == NULL, "accepted:\n%.1000s", text);
    return error;
}

Error scene_refused_at(const char *text, int line, const char *cause)
{
    const Error error = scene_refused(text);
    char place[32];

    snprintf(place, sizeof place, "test.ini:%d: ", line);
    ck_assert_msg(strstr(error.message, place) == error.message && strstr(error.message, cause),
                  "'%s' is not at line %d, or lacks '%s'", error.message, line, cause);
    return error;
}

/* Definitions start zeroed, including their padding, so their bytes can be compared. */
static bool same_bytes(const void *a, const void *b, size_t length)
{
    return memcmp(a, b, length) == 0;
}

/* Copies a definition without its formulas, whose addresses differ between two scenes. */
static SceneDef *without_formulas(const Scene *scene)
{
    SceneDef *def = scene_def_copy(scene_def(scene));

    ck_assert_ptr_nonnull(def);
    def->variations = NULL;
    for (size_t i = 0; i < def->emitter_count; i++)
        for (size_t number = 0; number < PARTICLE_NUMBERS; number++)
            def->emitters[i].formulas[number] = NULL;
    for (ForceDef *force = def->forces; force < def->forces + def->force_count; force++)
        force->force = force->velocity = force->position = (FormulaVector){0};
    return def;
}

static bool same_formulas(const Scene *a, const Scene *b)
{
    const SceneDiff diff = scene_diff(scene_def(a), scene_def(b));

    for (size_t i = 0; i < MAX_SECTIONS; i++)
        if (diff.sections[KIND_EMITTER][i].changed || diff.sections[KIND_FORCE][i].changed)
            return false;
    return true;
}

bool scenes_are_same(const Scene *a, const Scene *b)
{
    SceneDef *x = without_formulas(a);
    SceneDef *y = without_formulas(b);
    const bool same =
        same_bytes(x, y, offsetof(SceneDef, emitters)) &&
        same_bytes(x->emitters, y->emitters, x->emitter_count * sizeof *x->emitters) &&
        same_bytes(x->forces, y->forces, x->force_count * sizeof *x->forces) &&
        same_bytes(x->obstacles, y->obstacles, x->obstacle_count * sizeof *x->obstacles) &&
        same_bytes(x->actions, y->actions, x->action_count * sizeof *x->actions);

    scene_def_free(x);
    scene_def_free(y);
    return same && same_formulas(a, b);
}

const char *scene_builtin_text(const char *name)
{
    for (size_t i = 0; i < builtin_scene_count; i++)
        if (strcmp(builtin_scenes[i].name, name) == 0)
            return builtin_scenes[i].text;
    ck_abort_msg("there is no scene %s", name);
    return NULL;
}
