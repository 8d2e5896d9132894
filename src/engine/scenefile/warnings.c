/* Warns about scene files that are valid but probably wrong, such as a section that can never show
 * anything. */
#include "scenefile/warnings.h"

#include "formula/words.h"
#include "scene/defs.h"
#include "scene/formula_bounds.h"
#include "scenefile/reuse.h"
#include "scenefile/scene_state.h"
#include "scenefile/variation.h"

#include <string.h>

#define PICTURE_FIX "add a [picture] section, or give one with --image or --text"

/* Everything that can ever start in a scene, with any user input and in any mode. */
typedef struct {
    const SceneDef *def;
    bool user_gives_picture;
    Targets started;               /* by actions */
    SectionSet children;           /* the emitters that particles start */
    SectionSet models[KIND_COUNT]; /* the sections named in a `like` */
} Reachable;

typedef struct {
    const char *cause; /* NULL if there is no problem */
    const char *key;   /* the key whose line the warning names, if the section has it */
} Problem;

static const Problem never_started = {"never starts; set running = yes, or start it from an action",
                                      "running"};

static Targets started_by_actions(const SceneDef *def)
{
    Targets started = {0};

    for (size_t pass = 0; pass < def->action_count; pass++) {
        for (size_t i = 0; i < def->action_count; i++) {
            const ActionDef *action = &def->actions[i];

            if (action->when || varied_can_be_positive(&action->every) ||
                varied_can_be_positive(&action->idle) ||
                section_set_has(started.of[KIND_ACTION], i))
                targets_add(&started, turns_targets(&action->start));
        }
    }
    return started;
}

static bool can_die(const SceneDef *def, size_t index)
{
    const EmitterDef *emitter = &def->emitters[index];

    for (size_t i = 0; i < def->action_count; i++)
        if (section_set_has(turns_targets(&def->actions[i].kill).of[KIND_EMITTER], index))
            return true;
    return isfinite(varied_bounds(&emitter->life).low) || emitter->floor == WALL_KILL ||
           emitter->ceiling == WALL_KILL || emitter->sides == WALL_KILL ||
           emitter->obstacles == WALL_KILL || pictures_change(def);
}

static SectionSet children_of(const SceneDef *def, size_t index)
{
    EmitterDef emitter = def->emitters[index];

    if (!can_die(def, index))
        emitter.on_death = emitter.on_kill = emitter.on_wall = (Triggers){0};
    return emitter_def_children(&emitter);
}

static bool runs(const Reachable *reachable, size_t index)
{
    return reachable->def->emitters[index].running == RUNNING_YES ||
           section_set_has(reachable->started.of[KIND_EMITTER] | reachable->children, index);
}

static Reachable find_reachable(const Scene *scene, bool user_gives_picture)
{
    const SceneDef *def = scene->def;
    Reachable reachable = {
        .def = def, .user_gives_picture = user_gives_picture, .started = started_by_actions(def)};
    SectionSet before = 0;

    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        reachable.models[kind] = reuse_models(&scene->document, kind);
    do {
        before = reachable.children;
        for (size_t i = 0; i < def->emitter_count; i++)
            if (runs(&reachable, i))
                reachable.children |= children_of(def, i);
    } while (reachable.children != before);
    return reachable;
}

static bool has_tiles(const Reachable *reachable)
{
    const SceneDef *def = reachable->def;
    const SectionSet untiled = scene_def_untiled_pictures(def);

    return reachable->user_gives_picture ||
           (size_t)__builtin_popcountll(untiled) < def->picture_count;
}

/* Whether the emitter's particles affect other particles, and so matter even if invisible. */
static bool affects_others(const SceneDef *def, size_t index)
{
    for (const ForceDef *force = def->forces; force < def->forces + def->force_count; force++) {
        const bool has_toward = force->type == FORCE_AFFINITY || force->type == FORCE_SCENT;

        if (force_def_is_pairwise(force) &&
            section_set_has(force->only | (has_toward ? force->toward : 0), index))
            return true;
    }
    for (const LinkDef *link = def->links; link < def->links + def->link_count; link++)
        if (section_set_has(link->only, index))
            return true;
    return def->emitters[index].collide;
}

static bool waits_for_death(const Reachable *reachable, size_t index)
{
    for (size_t i = 0; i < reachable->def->emitter_count; i++)
        if (runs(reachable, i) &&
            section_set_has(emitter_def_children(&reachable->def->emitters[i]), index))
            return true;
    return false;
}

static Problem problem_of_emission(const Reachable *reachable, size_t index)
{
    const EmitterDef *emitter = &reachable->def->emitters[index];

    if (!runs(reachable, index) && waits_for_death(reachable, index))
        return (Problem){
            "never starts, because its parent's particles never die; set 'life' in the "
            "parent emitter",
            "running"};
    if (!runs(reachable, index))
        return (Problem){
            "never starts; set running = yes, or start it from an action or from another emitter",
            "running"};
    if (emitter->emit_from == FROM_PICTURE && !has_tiles(reachable))
        return (Problem){"has no picture to emit from; " PICTURE_FIX, "emit_from"};
    if (emitter->emit_from != FROM_PICTURE && emitter->rate == 0 &&
        !varied_can_be_positive(&emitter->burst) && !section_set_has(reachable->children, index))
        return (Problem){"emits nothing; give it a rate or a burst", "rate"};
    for (size_t axis = PARTICLE_X; axis <= PARTICLE_Z; axis++)
        if (formula_is_never_finite(emitter->formulas[axis]))
            return (Problem){
                "emits nothing, because its 'at' is always infinite or undefined; look "
                "for a division by 0, or the root of a negative number",
                "at"};
    return (Problem){0};
}

static Problem problem_of_looks(const Reachable *reachable, size_t index)
{
    const EmitterDef *emitter = &reachable->def->emitters[index];
    const Shape shape = emitter->shape;
    const bool has_ascii_sprite = emitter->ascii_sprite != NO_SECTION;
    const bool is_sized = shape == SHAPE_PUFF || shape == SHAPE_DISC || shape == SHAPE_RING ||
                          shape == SHAPE_RECTANGLE || shape == SHAPE_LEAF ||
                          shape == SHAPE_METABALL || shape == SHAPE_BAR;

    if (shape == SHAPE_SPRITE && emitter->sprite == NO_SECTION && !has_ascii_sprite &&
        !reachable->user_gives_picture)
        return (Problem){"has no picture to show; name a [picture] in 'sprite', or give one with "
                         "--image or --text",
                         "shape"};
    if (emitter_def_children(emitter))
        return (Problem){0};
    if (!varied_can_be_positive(&emitter->life))
        return (Problem){"shows nothing, because its life is 0; raise 'life'", "life"};
    if (affects_others(reachable->def, index))
        return (Problem){0};
    if (shape == SHAPE_NONE)
        return (Problem){
            "shows nothing, because it has no shape and starts no other emitter; set 'shape'",
            "shape"};
    if (curve_bounds(&emitter->alpha).high == 0)
        return (Problem){"shows nothing, because its alpha is 0; raise 'alpha'", "alpha"};
    if (is_sized && !has_ascii_sprite && curve_bounds(&emitter->radius).high == 0)
        return (Problem){"shows nothing, because its radius is 0; raise 'radius'", "radius"};
    return (Problem){0};
}

/* An emitter gets no warning if it exists only for others to name in `like` or `merge`. */
static Problem problem_of_emitter(const Reachable *reachable, size_t index)
{
    for (size_t i = 0; i < reachable->def->emitter_count; i++)
        if (reachable->def->emitters[i].merge == index)
            return (Problem){0};

    const Problem problem = problem_of_emission(reachable, index);

    if (!problem.cause)
        return problem_of_looks(reachable, index);
    if (section_set_has(reachable->models[KIND_EMITTER], index) &&
        strcmp(problem.key, "emit_from") != 0)
        return (Problem){0};
    return problem;
}

static Problem problem_of_layer(const Reachable *reachable, size_t index)
{
    const LayerDef *layer = &reachable->def->layers[index];

    if (layer->running == RUNNING_YES || section_set_has(reachable->started.of[KIND_LAYER], index))
        return (Problem){layer->alpha == 0 ? "shows nothing, because its alpha is 0; raise 'alpha'"
                                           : NULL,
                         "alpha"};
    if (section_set_has(reachable->models[KIND_LAYER], index))
        return (Problem){0};
    return never_started;
}

static Problem problem_of_force(const Reachable *reachable, size_t index)
{
    const ForceDef *force = &reachable->def->forces[index];
    const bool has_formulas =
        force->force.count + force->velocity.count + force->position.count > 0;

    if (force->type != FORCE_FORMULA)
        return (Problem){has_formulas ? "does not use its formulas; set type = formula" : NULL,
                         "type"};
    if (!has_formulas)
        return (Problem){"does nothing; add one of the keys force, velocity or position", "type"};
    if (force->running != RUNNING_YES && !section_set_has(reachable->started.of[KIND_FORCE], index))
        return never_started;
    return (Problem){force->only ? NULL : "acts on no emitter; list the emitters in 'only'",
                     "only"};
}

static Problem problem_of_link(const Reachable *reachable, size_t index)
{
    const LinkDef *link = &reachable->def->links[index];
    const bool holds = link->stiffness > 0 || link->pin != 0 ||
                       variation_has_formula(reachable->def, KIND_LINK, index, "stiffness");

    if (link->running != RUNNING_YES && !section_set_has(reachable->started.of[KIND_LINK], index))
        return never_started;
    if (!link->only)
        return (Problem){"links no particles; list their emitters in 'only'", "only"};
    if (link->shape == LINK_SHEET && link->pattern != LINK_GRID)
        return (Problem){"is drawn as lines, because a sheet needs a grid; set pattern = grid",
                         "shape"};
    if (link->pattern == LINK_NEAR && link->pin)
        return (Problem){"pins nothing, because pattern = near ignores 'pin'; pin the particles in "
                         "another [link] with pattern = chain and stiffness = 0",
                         "pin"};
    if (link->pattern == LINK_NEAR && link->tear > 0)
        return (Problem){"does not use 'tear', because links with pattern = near break beyond "
                         "'reach'; remove 'tear'",
                         "tear"};
    if (link->pattern == LINK_NEAR && link->closed)
        return (Problem){"does not use 'closed' with pattern = near; set pattern = chain or grid",
                         "closed"};
    if (!holds && link->shape == LINK_UNSEEN)
        return (Problem){
            "does nothing, because it has no shape and its stiffness is 0; set 'shape' "
            "or raise 'stiffness'",
            "shape"};
    if (!holds && link->alpha == 0)
        return (Problem){
            "does nothing, because its alpha and its stiffness are 0; raise one of them", "alpha"};
    return (Problem){0};
}

static Problem apparent_problem(const Reachable *reachable, const Section *section)
{
    const size_t i = section->index;
    const bool is_model = section_set_has(reachable->models[section->kind], i);

    if (section->kind == KIND_EMITTER)
        return problem_of_emitter(reachable, i);
    if (section->kind == KIND_LAYER)
        return problem_of_layer(reachable, i);
    if (section->kind == KIND_FORCE && !is_model)
        return problem_of_force(reachable, i);
    if (section->kind == KIND_LINK && !is_model)
        return problem_of_link(reachable, i);
    if (section->kind == KIND_CAMERA &&
        reachable->def->emitter_count + reachable->def->obstacle_count == 0 &&
        reachable->def->layer_count > 0)
        return (Problem){
            "has no effect on layers; set the camera inside a [layer], such as set = camera.yaw=30",
            "at"};
    if (section->kind == KIND_OBSTACLE && reachable->def->obstacles[i].shape == OBSTACLE_PICTURE &&
        !has_tiles(reachable))
        return (Problem){"has no picture to use as its shape; " PICTURE_FIX, "shape"};
    return (Problem){0};
}

/* A key with a formula gets no warning: the formula was 0 at every sample, but may not always
 * be. */
static Problem problem_of(const Reachable *reachable, const Section *section)
{
    const Problem problem = apparent_problem(reachable, section);

    if (problem.cause && section->kind != KIND_CAMERA &&
        variation_has_formula(reachable->def, section->kind, section->index, problem.key))
        return (Problem){0};
    return problem;
}

/* Returns false, with a warning, if a formula uses the parameter's name but gets a built-in name
 * instead. */
static bool check_hidden(const Document *document, const Section *param, Error *warning)
{
    const FormulaToken name = formula_token(param->name, strlen(param->name), 0);

    if (name.length < strlen(param->name) || !formula_is_reserved(&name))
        return true;
    for (size_t i = 0; i < document->entry_count; i++)
        if (section_set_has(document->entries[i].named, param->index))
            return document_refuse(document, &document->entries[i].line, warning,
                                   "'%s' is a built-in name in formulas; write $%s to use the "
                                   "parameter, or rename the parameter",
                                   param->name, param->name);
    return true;
}

static void add_line(Buffer *lines, const Error *warning)
{
    if (!lines->bytes || !strstr(lines->bytes, warning->message))
        buffer_format(lines, "%s\n", warning->message);
}

void warnings_list(const Scene *written, const Scene *played, bool user_gives_picture,
                   Buffer *lines)
{
    const Document *document = &written->document;
    const Reachable as_written = find_reachable(written, user_gives_picture);
    const Reachable as_played = find_reachable(played, user_gives_picture);
    Error warning;

    for (size_t i = 0; i < document->section_count; i++) {
        const Section *section = &document->sections[i];
        const Problem problem = problem_of(&as_written, section);

        if (section->kind == KIND_PARAM && !check_hidden(document, section, &warning))
            add_line(lines, &warning);
        if (!problem.cause || !problem_of(&as_played, section).cause)
            continue;

        const Entry *entry = document_written(document, section, problem.key);

        document_refuse(document, entry ? &entry->line : &section->line, &warning, "%s %s",
                        section_heading(section).text, problem.cause);
        add_line(lines, &warning);
    }
    for (size_t i = 0; i < document->entry_count; i++)
        if (!reuse_check_spelling(document, &document->entries[i], &warning))
            add_line(lines, &warning);
    for (size_t i = 0; i < played->def->layer_count; i++)
        warnings_list(played->layers[i].found, played->layers[i].set,
                      user_gives_picture || played->def->layers[i].picture != NO_SECTION, lines);
}
