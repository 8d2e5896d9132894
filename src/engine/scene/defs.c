/* Creates and copies a scene's definitions, and answers questions about them. */
#include "scene/defs.h"

#include "base/pages.h"

#include <stdlib.h>
#include <string.h>

SceneDef *scene_def_create(const SceneDef *counts)
{
    SceneDef *def = pages_calloc(1, sizeof *def);

    if (!def)
        return NULL;
    def->emitter_count = counts->emitter_count;
    def->force_count = counts->force_count;
    def->obstacle_count = counts->obstacle_count;
    def->action_count = counts->action_count;
    def->follow_count = counts->follow_count;
    def->layer_count = counts->layer_count;
    def->link_count = counts->link_count;
    def->emitters = pages_calloc(larger(1, def->emitter_count), sizeof *def->emitters);
    def->forces = pages_calloc(larger(1, def->force_count), sizeof *def->forces);
    def->obstacles = pages_calloc(larger(1, def->obstacle_count), sizeof *def->obstacles);
    def->actions = pages_calloc(larger(1, def->action_count), sizeof *def->actions);
    def->follows = pages_calloc(larger(1, def->follow_count), sizeof *def->follows);
    def->layers = pages_calloc(larger(1, def->layer_count), sizeof *def->layers);
    def->links = pages_calloc(larger(1, def->link_count), sizeof *def->links);
    if (def->emitters && def->forces && def->obstacles && def->actions && def->follows &&
        def->layers && def->links)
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
    free(def->follows);
    free(def->layers);
    free(def->links);
    free(def);
}

void scene_def_assign(SceneDef *to, const SceneDef *from)
{
    memcpy(to, from, offsetof(SceneDef, emitters));
    memcpy(to->emitters, from->emitters, from->emitter_count * sizeof *from->emitters);
    memcpy(to->forces, from->forces, from->force_count * sizeof *from->forces);
    memcpy(to->obstacles, from->obstacles, from->obstacle_count * sizeof *from->obstacles);
    memcpy(to->actions, from->actions, from->action_count * sizeof *from->actions);
    memcpy(to->follows, from->follows, from->follow_count * sizeof *from->follows);
    memcpy(to->layers, from->layers, from->layer_count * sizeof *from->layers);
    memcpy(to->links, from->links, from->link_count * sizeof *from->links);
    to->pictures = from->pictures;
}

SceneDef *scene_def_copy(const SceneDef *def)
{
    SceneDef *copy = scene_def_create(def);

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

SectionSet scene_def_sprite_pictures(const SceneDef *def)
{
    SectionSet pictures = 0;

    for (const EmitterDef *it = def->emitters; it < def->emitters + def->emitter_count; it++) {
        pictures |= it->sprite == NO_SECTION ? 0 : section_set_of(it->sprite);
        pictures |= it->ascii_sprite == NO_SECTION ? 0 : section_set_of(it->ascii_sprite);
    }
    return pictures;
}

SectionSet scene_def_untiled_pictures(const SceneDef *def)
{
    SectionSet pictures = scene_def_sprite_pictures(def) | scene_def_sheet_pictures(def);

    for (size_t i = 0; i < def->layer_count; i++)
        if (def->layers[i].picture != NO_SECTION)
            pictures |= section_set_of(def->layers[i].picture);
    return pictures;
}

bool scene_def_awaits_text(const SceneDef *def)
{
    for (size_t i = 0; i < def->action_count; i++)
        if (def->actions[i].when & WHEN_TEXT)
            return true;
    return false;
}

bool scene_def_follows(const SceneDef *def)
{
    for (size_t i = 0; i < def->action_count; i++)
        if (def->actions[i].when & (WHEN_BEAT | WHEN_SOURCE))
            return true;
    return def->follow_count > 0 || def->reads_levels || def->formula_uses & USES_BANDS;
}

LevelList scene_def_counters(const SceneDef *def)
{
    LevelList all = def->follow;

    for (size_t i = 0; i < def->layer_count; i++) {
        const LevelList more = scene_def_counters(def->layers[i].scene);

        for (size_t n = 0; n < more.count; n++)
            level_list_add(&all, more.items[n]);
    }
    return all;
}

bool scene_def_numbers_particles(const SceneDef *def, size_t emitter)
{
    for (size_t i = 0; i < PARTICLE_NUMBERS; i++)
        if (def->emitters[emitter].formulas[i])
            return true;
    for (size_t i = 0; i < def->force_count; i++)
        if (def->forces[i].type == FORCE_FORMULA && section_set_has(def->forces[i].only, emitter))
            return true;
    for (size_t i = 0; i < def->link_count; i++)
        if (section_set_has(def->links[i].only, emitter))
            return true;
    return false;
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
            dropped.of[KIND_EMITTER] |= section_set_of(i);
            emitter->running = RUNNING_NO;
            emitter->max = 1;
            emitter->max_is_auto = false;
        }
    }
    for (size_t i = 0; i < def->obstacle_count; i++) {
        if (def->obstacles[i].scenery == SCENERY_YES) {
            dropped.of[KIND_OBSTACLE] |= section_set_of(i);
            def->obstacles[i].running = RUNNING_NO;
        }
    }
    if (!dropped.of[KIND_EMITTER] && !dropped.of[KIND_OBSTACLE])
        return;
    for (size_t i = 0; i < def->emitter_count; i++) {
        drop_triggers(&def->emitters[i], dropped.of[KIND_EMITTER]);
        lower_floor(&def->emitters[i]);
    }
    for (ActionDef *action = def->actions; action < def->actions + def->action_count; action++) {
        for (size_t i = 0; i < action->start.count; i++) {
            action->start.turns[i].of[KIND_EMITTER] &= ~dropped.of[KIND_EMITTER];
            action->start.turns[i].of[KIND_OBSTACLE] &= ~dropped.of[KIND_OBSTACLE];
        }
    }
}
