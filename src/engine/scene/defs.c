/* A scene's definitions as a whole. */
#include "scene/defs.h"

#include <stdlib.h>
#include <string.h>

SceneDef *scene_def_create(size_t emitter_count, size_t force_count, size_t obstacle_count,
                           size_t action_count)
{
    SceneDef *def = calloc(1, sizeof *def);

    if (!def)
        return NULL;
    def->emitter_count = emitter_count;
    def->force_count = force_count;
    def->obstacle_count = obstacle_count;
    def->action_count = action_count;
    def->emitters = calloc(larger(1, emitter_count), sizeof *def->emitters);
    def->forces = calloc(larger(1, force_count), sizeof *def->forces);
    def->obstacles = calloc(larger(1, obstacle_count), sizeof *def->obstacles);
    def->actions = calloc(larger(1, action_count), sizeof *def->actions);
    if (def->emitters && def->forces && def->obstacles && def->actions)
        return def;
    scene_def_free(def);
    return NULL;
}

void scene_def_free(SceneDef *def)
{
    if (!def)
        return;
    free(def->emitters);
    free(def->forces);
    free(def->obstacles);
    free(def->actions);
    free(def);
}

void scene_def_assign(SceneDef *to, const SceneDef *from)
{
    memcpy(to, from, offsetof(SceneDef, emitters));
    memcpy(to->emitters, from->emitters, from->emitter_count * sizeof *from->emitters);
    memcpy(to->forces, from->forces, from->force_count * sizeof *from->forces);
    memcpy(to->obstacles, from->obstacles, from->obstacle_count * sizeof *from->obstacles);
    memcpy(to->actions, from->actions, from->action_count * sizeof *from->actions);
    to->pictures = from->pictures;
}

SceneDef *scene_def_copy(const SceneDef *def)
{
    SceneDef *copy = scene_def_create(def->emitter_count, def->force_count, def->obstacle_count,
                                      def->action_count);

    if (copy)
        scene_def_assign(copy, def);
    return copy;
}

const EmitterDef *scene_def_picture_emitter(const SceneDef *def)
{
    for (size_t i = 0; i < def->emitter_count; i++)
        if (def->emitters[i].emit_from == FROM_PICTURE)
            return &def->emitters[i];
    return NULL;
}

bool scene_def_shows_picture(const SceneDef *def)
{
    for (size_t i = 0; i < def->obstacle_count; i++)
        if (def->obstacles[i].shape == OBSTACLE_PICTURE)
            return true;
    return scene_def_picture_emitter(def) != NULL;
}

size_t obstacle_def_pieces(const ObstacleDef *obstacle)
{
    const size_t copies = obstacle->columns * obstacle->rows;

    if (obstacle->shape == OBSTACLE_LINE)
        return copies * (obstacle->points.count - 1) << __builtin_popcount(obstacle->mirror);
    return obstacle->shape == OBSTACLE_PICTURE ? PICTURE_PIECES : copies;
}

SectionSet emitter_def_children(const EmitterDef *emitter)
{
    const Triggers *const events[] = {&emitter->on_birth, &emitter->on_death, &emitter->on_kill,
                                      &emitter->on_wall,  &emitter->on_hit,   &emitter->along};
    SectionSet children = 0;

    for (size_t i = 0; i < COUNT_OF(events); i++)
        for (size_t j = 0; j < events[i]->count; j++)
            children |= events[i]->items[j].emitters;
    return children;
}
