/* Updates a player's copy of the definitions before each step, from the scene's formulas and the
 * levels that it follows. */
#include "player/player_state.h"

#include "scene/tune.h"
#include "scenefile/variation.h"
#include "sim/actions.h"
#include "sim/redefine.h"

#include <string.h>

/* `smooth` is this many time constants, after which a level is within 5% of its new value. */
static const float time_constants = 3;

/* A smaller change in a level is not worth filling the tables again. */
static const float least_change = 0.004F;

/* How the number of particles follows `main`, in a scene that defines no response of its own. */
static const float least_amount = 0.1F, most_amount = 1.6F, amount_smooth = 0.3F;

/* For formulas: the value of a level when there is no source, and the smoothing times of levels and
 * bands in seconds. A counter's updates then look smooth, while a drum beat still shows. */
static const float usual_level = 0.5F, level_smooth = 0.25F, band_smooth = 0.1F;

/* The fraction of the distance to its goal that a level covers in `seconds`. */
static float smoothing_share(const FollowState *state, float smooth, float seconds)
{
    if (!state->has_begun)
        return 1;
    return seconds > 0 ? seconds / (seconds + smooth / time_constants) : 0;
}

/* Snaps to the goal when close. Otherwise the difference would shrink to subnormal numbers, which
 * are slow. */
static void approach(float *level, float goal, float share)
{
    const bool arrives = share == 1 || (share > 0 && fabsf(goal - *level) < least_change / 4);

    *level = arrives ? goal : lerp(*level, goal, share);
}

static void follow_spectrum(Player *player, const FollowDef *def, FollowState *state, float share)
{
    Levels goal = player->following.levels;
    float factors[BANDS];

    if (!player->following.has_source)
        tune_bands(player->world->steps, &goal);
    for (size_t band = 0; band < BANDS; band++) {
        approach(&state->bands[band], goal.bands[band], share);
        factors[band] = curve_at(&def->by, state->bands[band], 0);
    }
    for (size_t i = 0; i < def->scale.count; i++) {
        Emitter *emitter = &player->world->emitters[def->scale.items[i].section];

        for (size_t band = 0; band < BANDS; band++)
            emitter->band_speeds[band] = at_most(
                factors[band] * (emitter->follows_spectrum ? emitter->band_speeds[band] : 1),
                TOP_SPEED);
        emitter->follows_spectrum = true;
    }
}

/* Returns whether the level has moved enough for its keys to be scaled again. */
static bool follow_level(FollowState *state, float goal, float share)
{
    approach(&state->level, goal, share);
    if (fabsf(state->level - state->shown) <= (state->level == goal ? 0 : least_change))
        return false;
    state->shown = state->level;
    return true;
}

static void refresh(Player *player, const VariedKeys *keys)
{
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        for (SectionSet left = keys->sections[kind]; left; left &= left - 1) {
            const size_t index = (size_t)__builtin_ctzll(left);

            world_rescale(player->world, kind, index, keys->effects[kind][index]);
        }
    }
    player->following.recolored |= keys->curves;
}

/* `steps` is the time that formulas see. */
static void vary_keys(Player *player, uint64_t steps, SectionSet moved_follows, VariedKeys *changed)
{
    World *world = player->world;
    Following *following = &player->following;
    VariationInputs inputs = {.scene = world_formula_scene(world),
                              .is_scaled = following->has_source,
                              .moved_follows = moved_follows,
                              .all_changed = !following->is_varied};

    inputs.scene.seconds = (double)steps / TICKS_PER_SECOND;
    world->inputs[INPUT_WIDTH] = 2 * world->space.half_width;
    world->inputs[INPUT_HEIGHT] = 2 * world->space.half_height;
    world->inputs[INPUT_COLUMNS] = (float)world->space.cols;
    world->inputs[INPUT_ROWS] = (float)world->space.rows;
    variations_apply(player->def, &inputs, changed);
}

static void vary_and_refresh(Player *player, uint64_t steps, SectionSet moved_follows)
{
    if (player->def->variation_count == 0 && player->def->formula_uses == 0)
        return;

    VariedKeys changed = {0};

    vary_keys(player, steps, moved_follows, &changed);
    refresh(player, &changed);
    player->following.is_varied = true;
}

/* A reload does not call this, because the keys must get the same values as in the last step. */
static void read_pointer(World *world)
{
    world->inputs[INPUT_POINTER_X] = world->space.pointer.x;
    world->inputs[INPUT_POINTER_Y] = world->space.pointer.y;
}

void player_vary(Player *player)
{
    read_pointer(player->world);
    vary_and_refresh(player, player->world->steps, 0);
}

/* A band rises at once, so that a drum is seen as it is heard. */
static void follow_bands(float bands[BANDS], const float goals[BANDS], float share)
{
    for (size_t i = 0; i < BANDS; i++)
        approach(&bands[i], goals[i], share > 0 && goals[i] > bands[i] ? 1 : share);
}

/* Updates the smoothed levels and bands that formulas read. */
static void follow_for_formulas(Player *player, float seconds)
{
    World *world = player->world;
    Following *following = &player->following;
    FollowState *state = &following->of_formulas;
    Levels goal = following->has_source ? following->levels : levels_all_at(usual_level);

    if (!following->has_source && player->def->formula_uses & USES_BANDS)
        tune_bands(world->steps, &goal);
    for (size_t i = 0; i < LEVEL_SPECTRUM; i++)
        approach(&world->inputs[INPUT_LEVELS + i], goal.named[i],
                 smoothing_share(state, level_smooth, seconds));

    const float share = smoothing_share(state, band_smooth, seconds);

    follow_bands(world->bands[CHANNEL_BOTH], goal.bands, share);
    follow_bands(world->bands[CHANNEL_LEFT], goal.left_bands, share);
    follow_bands(world->bands[CHANNEL_RIGHT], goal.right_bands, share);
}

static void follow_with_amount(Player *player, float seconds)
{
    Following *following = &player->following;
    FollowState *state = &following->of_amount;

    if (following->has_source)
        approach(&state->level, following->levels.named[LEVEL_MAIN],
                 smoothing_share(state, amount_smooth, seconds));
    state->has_begun = following->has_source;
    player->world->amount = player->outer_amount;
    if (following->has_source && !player->world->is_driven)
        player->world->amount *= lerp(least_amount, most_amount, state->level);
}

/* Returns the sections whose factors have moved. */
static SectionSet follow_sections(Player *player, float seconds)
{
    Following *following = &player->following;
    SectionSet moved = 0;

    for (size_t i = 0; i < player->def->emitter_count; i++)
        player->world->emitters[i].follows_spectrum = false;
    for (size_t f = 0; f < player->def->follow_count; f++) {
        const FollowDef *def = &player->def->follows[f];
        FollowState *state = &following->states[f];
        const float share = smoothing_share(state, def->smooth, seconds);
        const bool scales = def->level != LEVEL_SPECTRUM && following->has_source;

        if (def->level == LEVEL_SPECTRUM)
            follow_spectrum(player, def, state, share);
        if (scales && follow_level(state, following->levels.named[def->level], share))
            moved |= section_set_of(f);
        player->world->inputs[INPUT_FOLLOWS + f] = scales ? curve_at(&def->by, state->shown, 0) : 1;
        state->has_begun = true;
    }
    return moved;
}

static SectionSet follow_levels(Player *player, float seconds)
{
    const bool reads_levels = player->def->reads_levels || player->def->formula_uses & USES_BANDS;

    if (reads_levels)
        follow_for_formulas(player, seconds);
    player->following.of_formulas.has_begun = reads_levels;
    return follow_sections(player, seconds);
}

/* New particles and the drawn frame belong to the end of a step, so formulas see that time. */
void player_follow(Player *player, float seconds)
{
    World *world = player->world;

    actions_set_driven(world, player->following.has_source && scene_def_follows(player->def));
    follow_with_amount(player, seconds);
    if (seconds > 0)
        read_pointer(world);
    vary_and_refresh(player, world->steps + (seconds > 0 && !world->finished),
                     follow_levels(player, seconds));
}

void player_lead_camera(Player *player, float lead)
{
    VariationInputs inputs = {.scene = world_formula_scene(player->world),
                              .is_scaled = player->following.has_source,
                              .camera_only = true};

    inputs.scene.seconds = (double)player->world->steps / TICKS_PER_SECOND + lead;
    if (lead > 0 && player->following.is_varied)
        variations_apply(player->def, &inputs, &(VariedKeys){0});
}

void player_refresh_colors(Player *player)
{
    for (size_t i = 0; i < player->def->emitter_count; i++)
        if (section_set_has(player->following.recolored, i))
            renderer_rescale(player->renderer, &player->def->emitters[i], i);
    player->following.recolored = 0;
}

static void stop_varying(Player *player, bool refreshes)
{
    VariedKeys changed = {0};

    if (!player->following.is_varied)
        return;
    variations_undo(player->def, &changed);
    player->following.is_varied = false;
    if (refreshes) {
        refresh(player, &changed);
        player_refresh_colors(player);
    }
}

void player_follow_at_once(Player *player)
{
    stop_varying(player, true);
    player->following.of_amount.has_begun = player->following.of_formulas.has_begun = false;
    for (size_t f = 0; f < player->def->follow_count; f++)
        player->following.states[f].has_begun = false;
    player_follow(player, 0);
}

void player_set_levels(Player *player, const Levels *levels)
{
    Following *following = &player->following;
    const bool is_new = following->has_source != (levels != NULL);
    const Levels given = levels ? *levels : (Levels){0};
    const bool has_new_values =
        memcmp(given.values, following->levels.values, sizeof given.values) != 0;

    following->has_source = levels != NULL;
    following->levels = given;
    if (has_new_values)
        player_change_values(player);
    if (!player->warm && (levels || is_new))
        player_restart(player);
    else if (is_new)
        player_follow_at_once(player);
    for (size_t i = 0; i < player->def->layer_count; i++)
        if (player_shown_layer(player, i))
            player_pass_levels(player, i);
}

void player_restore_written(Player *player, const SceneDef *next)
{
    const SceneDef *def = player->def;
    const bool same_keys = def->follow_count == next->follow_count &&
                           memcmp((const char *)def->follows, (const char *)next->follows,
                                  def->follow_count * sizeof *def->follows) == 0;

    /* Keys that will be scaled again need no new tables, and their timers should not be
     * disturbed. */
    stop_varying(player, !same_keys);
}

void player_keep_levels(Player *player, const SceneDiff *diff)
{
    const Following old = player->following;

    for (size_t f = 0; f < player->def->follow_count; f++) {
        const SectionDiff *section = &diff->sections[KIND_FOLLOW][f];

        if (section->old_index == NO_SECTION || section->effects & EFFECT_LAUNCH)
            player->following.states[f].has_begun = false;
        else
            player->following.states[f] = old.states[section->old_index];
    }
    if (player->def->formula_uses != 0)
        vary_keys(player, player->world->steps, follow_levels(player, 0), &(VariedKeys){0});
}
