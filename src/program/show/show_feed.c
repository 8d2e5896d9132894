/* Passes the levels and beats of the followed sources to the show's player. */
#include "show/show_state.h"

#include <inttypes.h>

enum { LONGEST_INPUT = 100000 }; /* the most seconds to skip; this is a million lines */

bool show_follows(const Show *show)
{
    return show->feeds->followed.count > 0;
}

static void send_levels(const Show *show)
{
    if (!show_follows(show)) {
        player_set_levels(show->player, NULL);
        return;
    }

    const Levels levels = feed_list_levels(show->feeds);

    player_set_levels(show->player, &levels);
}

static void warn_at_end(Show *show, const Feed *feed)
{
    Notice notice = feed_notice(feed);

    if (notice.weight != NOTICE_WARNING || show->settings.has_command)
        return;
    error_place(&notice.text, "--follow %s", feed_name(feed));
    show_warn_at_end(show, notice.text.message);
}

/* Reports the number of alarms. A show that ends by itself may end before the user sees the last
 * alarm, and the matching lines are lost. A command's lines are printed afterwards, so they need no
 * report. */
static void report_alarms(Show *show)
{
    const Feed *feed = feed_list_alarmed(show->feeds);
    const uint64_t count = feed ? feed_alarms(feed) : 0;
    Error text;

    if (count == 0 || show->settings.has_command || !(show->outcome || show->settings.once))
        return;
    error_set(&text, "--alarm: %" PRIu64 " %s matched", count, count == 1 ? "line" : "lines");
    show_warn_at_end(show, text.message);
}

void show_keep_feed_warnings(Show *show)
{
    report_alarms(show);
    for (size_t i = 0; i < show->feeds->followed.count; i++)
        warn_at_end(show, feed_list_followed(show->feeds, i));
}

/* A counter may be closed long before the show ends, so its warning is stored now. */
void show_follow_scene(Show *show)
{
    const LevelList counters = scene_def_counters(scene_def(show->scene));

    feed_list_follow_scene(show->feeds, &counters);
    for (size_t i = 0; i < show->feeds->followed.count; i++)
        if (feed_is_counter(feed_list_followed(show->feeds, i)))
            warn_at_end(show, feed_list_followed(show->feeds, i));
    send_levels(show);
}

/* If a source fails, a screensaver keeps playing without it. */
static void advance_feeds(Show *show, double seconds)
{
    const bool was_following = show_follows(show);
    Error error;

    if (!feed_list_advance(show->feeds, seconds, &error) &&
        !deferred_errors_add(show->settings.deferred, EXIT_STATUS_FAILED, error.message))
        show->failure = error;
    if (was_following)
        send_levels(show);
}

void show_pass_feed(Show *show, double seconds)
{
    advance_feeds(show, seconds);
    show_conclude(show, feed_list_outcome(show->feeds));
}

void show_skip_input(Show *show)
{
    for (int i = 0; i < LONGEST_INPUT && !feed_list_outcome(show->feeds); i++)
        advance_feeds(show, 1);
    player_set_levels(show->player, NULL); /* so that the final levels apply without smoothing */
}

static void pass_on_beats(Show *show, Level source)
{
    const unsigned beats = feed_reading(feed_list_find(show->feeds, source))->beats;

    if (beats > 0)
        player_advance(show->player, 0); /* run a new scene's prewarm first */
    for (unsigned i = 0; i < beats; i++)
        player_beat(show->player, feed_list_levels_of(show->feeds, source));
}

bool show_take_alarm(Show *show)
{
    const Feed *feed = feed_list_alarmed(show->feeds);

    if (!feed || feed_reading(feed)->alarms == 0)
        return false;
    player_advance(show->player, 0); /* run a new scene's prewarm first */
    player_act(show->player, ACT_ALARM);
    return true;
}

void show_take_feed(Show *show, double seconds)
{
    player_set_pace(show->player, show_clock_speed(show));
    show_pass_feed(show, seconds);
    show_take_alarm(show);
    for (size_t i = 0; i < show->feeds->followed.count; i++)
        pass_on_beats(show, show->feeds->followed.items[i]);
}

static Act act_for(Outcome outcome)
{
    return outcome == OUTCOME_SUCCESS ? ACT_SUCCESS : ACT_FAILURE;
}

bool show_answers(const Show *show, Outcome outcome)
{
    return player_answers(show->player, act_for(outcome));
}

/* An offline run delays no shell prompt, so every scene gets time to show the final level. */
void show_conclude(Show *show, Outcome outcome)
{
    if (!outcome || show->outcome)
        return;

    const bool lingers = !show->settings.is_live || show_answers(show, outcome);

    show->outcome = outcome;
    show->over_at = show->time + (lingers ? OUTCOME_SECONDS : 0);
    player_advance(show->player, 0);
    player_act(show->player, act_for(outcome));
}

bool show_is_concluding(const Show *show)
{
    return show->outcome != OUTCOME_NONE;
}

bool show_has_failed(const Show *show, Error *error)
{
    if (*show->failure.message && error)
        *error = show->failure;
    return *show->failure.message;
}
