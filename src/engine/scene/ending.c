/* Whether a scene comes to an end, as far as its definitions tell. */
#include "scene/ending.h"

static bool is_set(const Varied *seconds)
{
    return varied_bounds(seconds).high > 0;
}

static bool has_timer(const ActionDef *action)
{
    return is_set(&action->every) || is_set(&action->idle);
}

/* The actions of this mode that happen with no help from the user. */
static SectionSet unprompted_actions(const SceneDef *def, PlayMode mode, bool has_text)
{
    SectionSet reached = 0;
    SectionSet started = 0;

    for (size_t pass = 0; pass < def->action_count; pass++) {
        for (size_t i = 0; i < def->action_count; i++) {
            const ActionDef *action = &def->actions[i];

            if (action->mode & mode && (action->when & when_starting(has_text) ||
                                        has_timer(action) || section_set_has(started, i))) {
                reached |= section_set_of(i);
                started |= turns_targets(&action->start).actions;
            }
        }
    }
    return reached;
}

/* Those whose particles die, and all their descendants too. A chain that feeds itself never gets
 * into the set. */
static SectionSet mortal_emitters(const SceneDef *def)
{
    SectionSet mortal = 0;

    for (size_t pass = 0; pass < def->emitter_count; pass++)
        for (size_t i = 0; i < def->emitter_count; i++)
            if (isfinite(varied_bounds(&def->emitters[i].life).high) &&
                !(emitter_def_children(&def->emitters[i]) & ~mortal))
                mortal |= section_set_of(i);
    return mortal;
}

/* Whether none of the actions has a timer, or starts itself by way of the others. */
static bool actions_run_out(const SceneDef *def, SectionSet actions)
{
    for (size_t pass = 0; pass < def->action_count; pass++)
        for (size_t i = 0; i < def->action_count; i++)
            if (!has_timer(&def->actions[i]) &&
                !(turns_targets(&def->actions[i].start).actions & actions))
                actions &= ~section_set_of(i);
    return actions == 0;
}

static SectionSet running_emitters(const SceneDef *def)
{
    SectionSet running = 0;

    for (size_t i = 0; i < def->emitter_count; i++)
        if (def->emitters[i].running == RUNNING_YES)
            running |= section_set_of(i);
    return running;
}

static bool emitters_run_out(const SceneDef *def, SectionSet started)
{
    const SectionSet mortal = mortal_emitters(def);

    for (size_t i = 0; i < def->emitter_count; i++) {
        const EmitterDef *emitter = &def->emitters[i];
        const bool stops =
            emitter->duration > 0 || (emitter->rate == 0 && !is_set(&emitter->repeat));

        if (section_set_has(started, i) && !(stops && section_set_has(mortal, i)))
            return false;
    }
    return true;
}

/* A timeline ends with its last layer. One that is only cut off ends no scene in which others play
 * on, as a title must not; one that finishes by itself does, as a text effect over snow must. */
Ending scene_def_ending(const SceneDef *def, PlayMode mode, bool has_text)
{
    const SectionSet actions = unprompted_actions(def, mode, has_text);
    Targets started = {.emitters = running_emitters(def)};

    if (mode == PLAY_REPEAT)
        return (Ending){0};
    for (size_t i = 0; i < def->action_count; i++) {
        if (!section_set_has(actions, i))
            continue;
        if (def->actions[i].finish)
            return (Ending){.comes = true, .by_action = true};
        started.emitters |= turns_targets(&def->actions[i].start).emitters;
        started.layers |= turns_targets(&def->actions[i].start).layers;
    }

    const bool settles = actions_run_out(def, actions);
    Ending ending = {.awaits_own = settles && emitters_run_out(def, started.emitters)};
    bool all_end = ending.awaits_own;

    ending.comes = ending.awaits_own && started.emitters != 0;
    for (size_t i = 0; i < def->layer_count; i++) {
        const LayerDef *layer = &def->layers[i];
        const bool is_started = section_set_has(started.layers, i);
        const bool gets_text = has_text || layer->picture != NO_SECTION;
        const bool finishes = scene_def_ending(layer->scene, mode, gets_text).comes;

        if (layer->running == RUNNING_NO && !is_started)
            continue;
        if ((finishes || layer->duration > 0) && (settles || !is_started)) {
            ending.layers |= section_set_of(i);
            ending.awaits_actions |= is_started;
            ending.comes |= finishes;
        } else {
            all_end = false;
        }
    }
    ending.comes |= all_end;
    return ending;
}
