/* Applies SECTION.KEY=VALUE overrides to each scene, and reports those that apply to no scene. */
#include "playlist/sets.h"

#include "base/suggest.h"
#include "scenefile/document.h"
#include "scenefile/lexer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* From worst to best. */
typedef enum { SET_UNTRIED, SET_NO_SECTION, SET_REFUSED, SET_APPLIED } SetResult;

/* Starts zeroed. */
typedef struct {
    SetResult result;
    Error error;
} SetTrial;

/* `trials` is NULL, or has an item for each line that records the line's best result so far. */
static Scene *try_sets(SetTrial *trials, const StringList *sets, Scene *scene)
{
    for (size_t i = 0; scene && i < sets->count; i++) {
        SetTrial trial = {SET_APPLIED, {""}};
        Scene *edited = scene_with(scene, sets->items[i], &trial.error);

        if (edited) {
            scene_free(scene);
            scene = edited;
        } else {
            trial.result = scene_has_section(scene, sets->items[i]) ? SET_REFUSED : SET_NO_SECTION;
        }
        if (trials && trial.result > trials[i].result)
            trials[i] = trial;
    }
    return scene;
}

Scene *sets_apply(const Options *options, Scene *scene)
{
    return try_sets(NULL, &options->sets, scene);
}

/* The outer scene's trail and glow do not affect its layers, so those two keys are also set in the
 * first layer. */
Scene *sets_apply_to_pair(const Options *options, Scene *scene)
{
    StringList inner = {0};

    scene = sets_apply(options, scene);
    for (size_t i = 0; scene && i < options->sets.count; i++) {
        const char *set = options->sets.items[i];

        if (lexer_match(set, "scene.trail") || lexer_match(set, "scene.glow"))
            string_list_add(&inner, "%s.%s", scene_def(scene)->layers[0].name, set);
    }
    scene = try_sets(NULL, &inner, scene);
    string_list_free(&inner);
    return scene;
}

static const char *target_of(const char *set)
{
    return set[strcspn(set, ".=")] == '.' ? "section" : "parameter";
}

static bool all_applied(const SetTrial *trials, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (trials[i].result != SET_APPLIED)
            return false;
    return true;
}

/* Scenes are read only until every line has applied to one of them. */
ExitStatus sets_check_typed(const Options *options, const Catalog *scenes, size_t first,
                            size_t count, Error *error)
{
    const StringList *sets = &options->sets;
    SetTrial *trials = calloc(sets->count + 1, sizeof *trials);

    if (!trials) {
        error_out_of_memory(error);
        return EXIT_STATUS_FAILED;
    }

    const size_t typed = sets->count - options->config_sets;

    for (size_t i = 0; i < count && !all_applied(trials + options->config_sets, typed); i++)
        scene_free(try_sets(trials, sets,
                            catalog_load(&scenes->entries[(first + i) % scenes->count], error)));

    bool going = true;

    for (size_t i = options->config_sets; going && i < sets->count; i++) {
        if (trials[i].result == SET_APPLIED)
            continue;
        if (count > 1 && trials[i].result == SET_NO_SECTION)
            error_set(error,
                      "no scene has that %s; 'cinders --dump SCENE' shows a scene's sections and "
                      "parameters",
                      target_of(sets->items[i]));
        else if (trials[i].result != SET_UNTRIED)
            *error = trials[i].error;
        error_place(error, "--set %s", sets->items[i]);
        going = deferred_errors_add(options->deferred, EXIT_STATUS_USAGE, error->message);
    }
    free(trials);
    return going ? EXIT_STATUS_OK : EXIT_STATUS_USAGE;
}

/* Sets the error for an unknown section, and suggests a similar name from any scene. */
static void explain_section(const char *set, const Catalog *all, Error *error)
{
    char typed[WORD_BYTES];
    char best[MAX_NAME_BYTES] = "";
    Suggestion suggestion = {.typed = typed};

    lexer_lower(set, strcspn(set, ".="), typed);
    suggest_consider(&suggestion, "scene");
    for (size_t i = 0; i < all->count; i++) {
        Scene *scene = catalog_load(&all->entries[i], error);
        const Document *document = scene ? scene_document(scene) : &(Document){0};

        for (size_t s = 0; s < document->section_count; s++)
            suggest_consider(&suggestion, document->sections[s].name);
        if (suggestion.best && suggestion.best != best) {
            snprintf(best, sizeof best, "%s", suggestion.best);
            suggestion.best = best;
        }
        scene_free(scene);
    }
    if (suggestion.best)
        error_set(error, "no scene has a %s '%s'; did you mean '%s'?", target_of(set), typed, best);
    else
        error_set(error,
                  "no scene has a %s '%s'; 'cinders --dump SCENE' shows a scene's sections and "
                  "parameters",
                  target_of(set), typed);
}

static void try_on(const Catalog *scenes, const StringList *sets, SetTrial *trials)
{
    Error ignored; /* a scene's own error is reported when it is played */

    for (size_t i = 0; i < scenes->count && !all_applied(trials, sets->count); i++)
        scene_free(try_sets(trials, sets, catalog_load(&scenes->entries[i], &ignored)));
}

/* Whether the line would apply to a layer that `+` creates, as `snow.near.rate=50` does in
 * `fire+snow`. */
static bool fits_as_layer(const char *set, const Catalog *all)
{
    char name[WORD_BYTES];
    Buffer text = {0};
    Error ignored;

    lexer_lower(set, strcspn(set, ".="), name);

    Scene *joined = catalog_find(all, name, NULL) && scene_names_add_layer(name, &text, &ignored)
                        ? catalog_parse(name, text.bytes, text.length, &ignored)
                        : NULL;
    Scene *edited = joined ? scene_with(joined, set, &ignored) : NULL;
    const bool fits = edited != NULL;

    scene_free(edited);
    scene_free(joined);
    buffer_free(&text);
    return fits;
}

void sets_check_config(const Options *options, const Catalog *scenes, const Catalog *all)
{
    const ConfigValues *sets = &options->config.sets;
    SetTrial *trials = calloc(sets->values.count + 1, sizeof *trials);

    if (!trials)
        return;
    try_on(scenes, &sets->values, trials);
    try_on(all, &sets->values, trials);
    for (size_t i = 0; i < sets->values.count; i++) {
        if (trials[i].result == SET_APPLIED || fits_as_layer(sets->values.items[i], all))
            continue;
        if (trials[i].result != SET_REFUSED)
            explain_section(sets->values.items[i], all, &trials[i].error);
        error_place(&trials[i].error, "%s", sets->places.items[i]);
        options_warn(options, trials[i].error.message);
    }
    free(trials);
}
