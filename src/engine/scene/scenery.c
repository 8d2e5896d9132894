/* Leaves a scene's scenery out. Its sections stay, so that every index and name still holds. */
#include "scene/defs.h"

static void drop_triggers(EmitterDef *emitter, SectionSet dropped)
{
    Triggers *const events[] = {&emitter->on_birth, &emitter->on_death, &emitter->on_kill,
                                &emitter->on_wall,  &emitter->on_hit,   &emitter->along};

    for (size_t i = 0; i < COUNT_OF(events); i++)
        for (size_t j = 0; j < events[i]->count; j++)
            events[i]->items[j].emitters &= ~dropped;
}

/* A floor above the bottom of the screen was the ground of the scenery, so it goes too. */
static void lower_floor(EmitterDef *emitter)
{
    if (varied_bounds(&emitter->floor_at).high > -1)
        emitter->floor_at = (Varied){.choices = {{-1, -1}}, .count = 1};
}

void scene_def_drop_scenery(SceneDef *def)
{
    Targets dropped = {0};

    for (size_t i = 0; i < def->emitter_count; i++) {
        EmitterDef *emitter = &def->emitters[i];

        if (emitter->scenery == SCENERY_YES) {
            dropped.emitters |= section_set_of(i);
            emitter->running = RUNNING_NO;
            emitter->max = 1;
            emitter->max_is_auto = false;
        }
    }
    for (size_t i = 0; i < def->obstacle_count; i++) {
        if (def->obstacles[i].scenery == SCENERY_YES) {
            dropped.obstacles |= section_set_of(i);
            def->obstacles[i].running = RUNNING_NO;
        }
    }
    if (!dropped.emitters && !dropped.obstacles)
        return;
    for (size_t i = 0; i < def->emitter_count; i++) {
        drop_triggers(&def->emitters[i], dropped.emitters);
        lower_floor(&def->emitters[i]);
    }
    for (ActionDef *action = def->actions; action < def->actions + def->action_count; action++) {
        for (size_t i = 0; i < action->start.count; i++) {
            action->start.turns[i].emitters &= ~dropped.emitters;
            action->start.turns[i].obstacles &= ~dropped.obstacles;
        }
    }
}
