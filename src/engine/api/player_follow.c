/* Scales a player's own copy of the definitions by the levels that it is given. */
#include "api/player_state.h"

#include "scene/tune.h"
#include "scenefile/scaling.h"
#include "sim/actions.h"
#include "sim/redefine.h"

#include <string.h>

/* A level comes within a twentieth of a new value in this many time constants: its `smooth`. */
static const float time_constants = 3;

/* A level that has moved by less is not worth filling the tables again. */
static const float least_change = 0.004F;

/* How the number of particles follows `main`, in a scene that says nothing of following. */
static const float least_amount = 0.1F, most_amount = 1.6F, amount_smooth = 0.3F;

void player_set_levels(Player *player, const Levels *levels)
{
    Following *following = &player->following;

    if (following->has_source != (levels != NULL))
        player_stop_scaling(player);
    following->has_source = levels != NULL;
    if (levels)
        following->levels = *levels;
}

/* The share of the way to its goal that a level goes in this step. */
static float catching_up(const Player *player, float smooth)
{
    const float seconds = STEP_SECONDS / player->def->speed;

    return player->following.has_begun ? seconds / (seconds + smooth / time_constants) : 1;
}

/* It arrives at last, rather than dwindling through numbers too small for the processor. */
static void approach(float *level, float goal, float share)
{
    *level = fabsf(goal - *level) < least_change / 4 ? goal : lerp(*level, goal, share);
}

static void follow_spectrum(Player *player, const FollowDef *def, FollowState *state)
{
    const float share = catching_up(player, def->smooth);
    Levels goal = player->following.levels;

    if (!player->following.has_source)
        tune_bands(player->world->steps, goal.bands);
    for (size_t band = 0; band < BANDS; band++) {
        approach(&state->bands[band], goal.bands[band], share);

        const float factor = curve_at(&def->by, state->bands[band], 0.5F);

        for (size_t i = 0; i < def->scale.count; i++)
            player->world->emitters[def->scale.items[i].section].band_speeds[band] = factor;
    }
    for (size_t i = 0; i < def->scale.count; i++)
        player->world->emitters[def->scale.items[i].section].follows_spectrum = true;
}

/* Returns whether its keys are due to be scaled again. */
static bool follow_level(const Player *player, const FollowDef *def, FollowState *state)
{
    const float goal = player->following.levels.named[def->level];

    approach(&state->level, goal, catching_up(player, def->smooth));

    const float change = fabsf(state->level - state->shown);

    if (player->following.is_scaled && change <= (state->level == goal ? 0 : least_change))
        return false;
    state->shown = state->level;
    return true;
}

static void restore_keys(Player *player)
{
    for (size_t f = 0; f < player->def->follow_count; f++) {
        const KeyPaths *paths = &player->def->follows[f].scale;

        for (size_t i = 0; i < paths->count; i++)
            scaling_restore(player->def, scene_def(player->scene), paths->items[i]);
    }
}

static void refresh(Player *player, const KeyPaths *paths)
{
    for (const KeyPath *path = paths->items; path < paths->items + paths->count; path++) {
        const Key *key = scaling_key(*path);

        world_rescale(player->world, path->kind, path->section, key);
        if (path->kind == KIND_EMITTER && key->type == KEY_CURVE)
            player->following.recolored |= section_set_of(path->section);
    }
}

/* Several sections may scale one key, so all start again from what is written. */
static void scale_keys(Player *player, SectionSet changed)
{
    const FollowDef *defs = player->def->follows;

    restore_keys(player);
    for (size_t f = 0; f < player->def->follow_count; f++) {
        const float factor = curve_at(&defs[f].by, player->following.states[f].shown, 0.5F);

        for (size_t i = 0; defs[f].level != LEVEL_SPECTRUM && i < defs[f].scale.count; i++)
            scaling_multiply(player->def, defs[f].scale.items[i], factor);
    }
    for (size_t f = 0; f < player->def->follow_count; f++)
        if (section_set_has(changed, f))
            refresh(player, &defs[f].scale);
}

static void follow_with_amount(Player *player)
{
    Following *following = &player->following;
    float *level = &following->states[0].level;

    approach(level, following->levels.named[LEVEL_MAIN], catching_up(player, amount_smooth));
    following->amount = lerp(least_amount, most_amount, *level);
    player->world->amount = player->controls.amount * following->amount;
}

void player_follow(Player *player)
{
    Following *following = &player->following;
    SectionSet changed = 0;

    actions_set_driven(player->world, following->has_source && scene_def_follows(player->def));
    if (following->has_source && !player->world->is_driven)
        follow_with_amount(player);
    for (size_t f = 0; f < player->def->follow_count; f++) {
        const FollowDef *def = &player->def->follows[f];

        if (def->level == LEVEL_SPECTRUM)
            follow_spectrum(player, def, &following->states[f]);
        else if (following->has_source && follow_level(player, def, &following->states[f]))
            changed |= section_set_of(f);
    }
    if (changed)
        scale_keys(player, changed);
    following->is_scaled = following->has_source;
    following->has_begun = true;
}

void player_refresh_colors(Player *player)
{
    for (size_t i = 0; i < player->def->emitter_count; i++)
        if (section_set_has(player->following.recolored, i))
            renderer_rescale(player->renderer, &player->def->emitters[i], i);
    player->following.recolored = 0;
}

void player_stop_scaling(Player *player)
{
    if (player->following.is_scaled) {
        restore_keys(player);
        for (size_t f = 0; f < player->def->follow_count; f++)
            refresh(player, &player->def->follows[f].scale);
        player_refresh_colors(player);
    }
    for (size_t i = 0; i < player->def->emitter_count; i++)
        player->world->emitters[i].follows_spectrum = false;
    player->following.amount = 1;
    player->world->amount = player->controls.amount;
    player->following.is_scaled = player->following.has_begun = false;
}

void player_suspend_scaling(Player *player, const SceneDef *next)
{
    const SceneDef *def = player->def;
    const bool as_many = def->follow_count == next->follow_count;
    const bool goes_on = as_many && player->following.has_begun;
    const bool same_keys = as_many && scene_def_follows(def) == scene_def_follows(next) &&
                           memcmp((const char *)def->follows, (const char *)next->follows,
                                  def->follow_count * sizeof *def->follows) == 0;

    if (!same_keys)
        player_stop_scaling(player);
    else if (player->following.is_scaled)
        restore_keys(player);
    player->following.has_begun = goes_on;
    player->following.is_scaled = false;
}

void player_resume_scaling(Player *player)
{
    player->following.is_scaled = player->following.has_begun && player->following.has_source;
    if (player->following.is_scaled)
        scale_keys(player, ~(SectionSet)0);
}
