/* Decides whether a key has any effect, given the other keys of its section. */
#include "editor/relevance.h"

#include "base/ascii.h"
#include "scenefile/fields.h"
#include "scenefile/lexer.h"
#include "scenefile/variation.h"

#include <string.h>

static bool is_child(const SceneDef *scene, size_t index)
{
    for (size_t i = 0; i < scene->emitter_count; i++)
        if (section_set_has(emitter_def_children(&scene->emitters[i]), index))
            return true;
    return false;
}

static bool meets_obstacles(const SceneDef *scene, size_t index)
{
    for (size_t i = 0; i < scene->obstacle_count; i++)
        if (section_set_has(scene->obstacles[i].only, index))
            return !scene->emitters[index].pinned &&
                   scene->emitters[index].obstacles == WALL_BOUNCE;
    return false;
}

static bool is_set(const Key *key, const void *field)
{
    static const EmitterDef zeros; /* larger than any one field */

    return key->type == KEY_COUNT ? *(const size_t *)field > 1
                                  : memcmp(field, &zeros, key->size) != 0;
}

static bool has_word(const Key *key, const void *field, const char *text)
{
    const unsigned value = *(const unsigned *)field;

    for (const Word *word = key->words; word->text; word++)
        if (lexer_match(text, word->text))
            return key->type == KEY_WORDS ? (value & word->value) != 0 : value == word->value;
    return false;
}

static bool has_sparks(const SceneDef *scene)
{
    for (size_t i = 0; i < scene->emitter_count; i++)
        if (relevance_holds(scene, &(Section){.kind = KIND_EMITTER, .index = i},
                            "shape = dot, streak, ring"))
            return true;
    return false;
}

/* Evaluates the first condition in `test`, up to any " or ". */
static bool passes(const SceneDef *scene, const Section *section, const char *test)
{
    const char *rest = test + lexer_word_length(test);
    char name[WORD_BYTES];

    lexer_lower(test, (size_t)(rest - test), name);
    if (strcmp(name, "sparks") == 0)
        return has_sparks(scene);
    if (strcmp(name, "child") == 0)
        return is_child(scene, section->index);
    if (strcmp(name, "obstacle") == 0)
        return meets_obstacles(scene, section->index);

    SceneDef defs = *scene;
    const Key *key = key_find(section->kind, name);
    const char *field = (const char *)fields_def(&defs, section) + key->offset;
    const bool negates = starts_with(rest, " != ");

    if (!negates && !starts_with(rest, " = "))
        return is_set(key, field) ||
               variation_has_formula(scene, section->kind, section->index, name);
    do {
        rest = lexer_skip_blanks(rest + strcspn(rest, "=,") + 1);
        if (has_word(key, field, rest))
            return !negates;
        rest += lexer_word_length(rest);
    } while (*rest == ',');
    return negates;
}

bool relevance_holds(const SceneDef *scene, const Section *section, const char *relevance)
{
    if (!relevance || !*relevance)
        return !relevance;

    const char *next = strstr(relevance, " or ");

    return passes(scene, section, relevance) ||
           (next && relevance_holds(scene, section, next + strlen(" or ")));
}

bool relevance_has_place(const SceneDef *scene, const Section *section)
{
    if (section->kind == KIND_EMITTER)
        return !is_child(scene, section->index) ||
               scene->emitters[section->index].running == RUNNING_YES;
    if (section->kind == KIND_FORCE)
        return relevance_holds(scene, section, key_find(KIND_FORCE, "at")->relevance);
    return section->kind == KIND_OBSTACLE || section->kind == KIND_LAYER;
}
