/* Limits how often alarms reach a scene's actions, and times the colour wash that shows an alarm in
 * a scene without such actions. Both use real time, so that no speed setting makes them flash
 * faster. */
#include "player/player_state.h"

#include "cells/alarm_wash.h"

/* In seconds. Alarms closer together than the gap count as one, which limits flashes to three a
 * second. Each alarm extends the wash, so a stream of alarms gives one long wash. */
static const double least_gap = 0.4;
static const double hold_seconds = 1, fade_seconds = 0.8;

/* A scene that is dimmer than this may not show an alarm clearly, so it gets the wash as well. */
static const float least_brightness = 0.9F;

bool player_record_alarm(Player *player)
{
    Alarms *alarms = &player->alarms;

    if (player->parent)
        return true;
    alarms->is_unseen = true;
    alarms->left = hold_seconds + fade_seconds;
    alarms->shows_wash |=
        !player_answers(player, ACT_ALARM) || player->brightness < least_brightness;
    if (alarms->until_ready > 0)
        return false;
    alarms->until_ready = least_gap;
    return true;
}

void player_age_alarm(Player *player, double seconds)
{
    Alarms *alarms = &player->alarms;
    const double passed = seconds / player->pace;

    alarms->until_ready = fmax(alarms->until_ready - passed, 0);
    if (!alarms->is_unseen) /* otherwise one long frame could skip the alarm */
        alarms->left = fmax(alarms->left - passed, 0);
    alarms->is_unseen &= seconds == 0;
    alarms->shows_wash &= alarms->left > 0;
}

void player_set_pace(Player *player, double pace)
{
    player->pace = pace;
}

void player_inherit_alarm(Player *player, const Player *from)
{
    player->alarms = from->alarms;
    player->alarms.shows_wash = from->alarms.left > 0;
}

/* A finished scene gets no wash, because its last frame may stay on the screen permanently. */
void player_draw_alarm_wash(const Player *player, const CanvasLayer *layers, Grid *grid)
{
    const Alarms *alarms = &player->alarms;

    if (alarms->shows_wash && (player_mode(player) == PLAY_REPEAT || !player_is_finished(player)))
        alarm_wash_draw(layers, &player->view, (float)fmin(alarms->left / fade_seconds, 1), grid);
}
