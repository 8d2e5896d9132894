/* Predicts from a scene's definitions whether the scene ends, and what the end waits for. */
#include "scene/ending.h"

static bool has_timer(const ActionDef *action)
{
    return varied_can_be_positive(&action->every) || varied_can_be_positive(&action->idle);
}

/* The actions that run in this mode without any user input. */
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
                started |= turns_targets(&action->start).of[KIND_ACTION];
            }
        }
    }
    return reached;
}

/* The emitters whose particles all die, as do all their descendants. Emitters that start each other
 * in a cycle never enter the set. */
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

/* Whether the actions eventually stop: none has a timer, and none restarts itself through
 * others. */
static bool actions_run_out(const SceneDef *def, SectionSet actions)
{
    for (size_t pass = 0; pass < def->action_count; pass++)
        for (size_t i = 0; i < def->action_count; i++)
            if (!has_timer(&def->actions[i]) &&
                !(turns_targets(&def->actions[i].start).of[KIND_ACTION] & actions))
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
        const bool stops = emitter->duration > 0 ||
                           (emitter->rate == 0 && !varied_can_be_positive(&emitter->repeat));

        if (section_set_has(started, i) && !(stops && section_set_has(mortal, i)))
            return false;
    }
    return true;
}

/* A scene ends when all its layers have ended. A layer that finishes by itself, such as a text
 * effect over snow, ends the scene even if other layers play on. A layer that only reaches its
 * `duration`, such as a title, does not. */
Ending scene_def_ending(const SceneDef *def, PlayMode mode, bool has_text)
{
    const SectionSet actions = unprompted_actions(def, mode, has_text);
    Targets started = {.of[KIND_EMITTER] = running_emitters(def)};

    if (mode == PLAY_REPEAT)
        return (Ending){0};
    for (size_t i = 0; i < def->action_count; i++) {
        if (!section_set_has(actions, i))
            continue;
        if (def->actions[i].finish)
            return (Ending){.comes = true, .by_action = true};
        targets_add(&started, turns_targets(&def->actions[i].start));
    }

    const bool settles = actions_run_out(def, actions);
    Ending ending = {.awaits_own = settles && emitters_run_out(def, started.of[KIND_EMITTER])};
    bool all_end = ending.awaits_own;

    ending.comes = ending.awaits_own && started.of[KIND_EMITTER] != 0;
    for (size_t i = 0; i < def->layer_count; i++) {
        const LayerDef *layer = &def->layers[i];
        const bool is_started = section_set_has(started.of[KIND_LAYER], i);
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
