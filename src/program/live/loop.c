/* The main loop of a live run. It draws frames when they are due, and handles events in between. */
#include "live/session.h"

#include "live/frame_clock.h"
#include "live/kiosk.h"
#include "live/power_saving.h"
#include "os/clock.h"

#include <math.h>

#define LEAST_PAINT_GAP 0.016 /* the least seconds between redraws caused by keys */
#define RETRY_GAP 0.04        /* seconds between attempts to send a frame over a busy link */
#define STEERED_SECONDS 5.0   /* seconds at the full frame rate after a key or mouse move */
#define UNSEEN_SECONDS 1.0    /* seconds that a hidden pane plays after the start or a key */
#define LONGEST_SLEEP 0.5     /* the most seconds between frames while nothing changes */

#define LONGEST_STAGE 0.5 /* the most seconds for simulating, or for drawing, one frame */
#define HURRY_SECONDS 1.5 /* seconds for which frames are cut short after a key */

/* After this many seconds of work on one frame, a key interrupts the frame. */
#define RESPONSIVE_SECONDS 0.1

/* Decides when to interrupt a slow frame, so that a heavy scene still responds to keys. */
typedef struct {
    Terminal *terminal;
    double end;        /* the time when the run ends */
    double work_began; /* when work on this frame or key began */
    /* When simulating or drawing began. Each stage has its own limit, so slow frames are drawn in
     * full. */
    double stage_began;
    double overran; /* when a stage last exceeded its limit */
    double hurry_until;
} WorkLimit;

typedef struct {
    Session *session;
    FrameClock frame_clock;
    PowerSaving power_saving;
    WorkLimit limit;
    double last_turn; /* when the loop last woke */
    double paint_due; /* the time of an extra redraw between frames; INFINITY if none */
    double painted;
    bool is_exact;       /* the screen shows exactly what was last painted */
    double sleeps_until; /* frames due before this time would change nothing */
    double next_allowed; /* the earliest time for a kiosk's next frame */
    double pressed;      /* the time of the last key press */
    double steered;      /* the time of the last key press or mouse event */
    bool too_heavy;      /* the last advance ran slower than real time */
    int signal;
} Loop;

/* An Interrupt, whose context is the WorkLimit. */
static bool work_limit_reached(void *context)
{
    WorkLimit *limit = context;
    const double now = clock_now();
    const double taken = now - limit->stage_began;

    if (taken > LONGEST_STAGE)
        limit->overran = now;
    if (taken > (now < limit->hurry_until ? RESPONSIVE_SECONDS : LONGEST_STAGE))
        return true;
    return now - limit->work_began > RESPONSIVE_SECONDS &&
           (now >= limit->end || terminal_interrupted(limit->terminal));
}

/* Call this after a key. If frames have been overrunning, they are cut short for a while, because a
 * panel that the key opens may need several frames to cross the link. */
static void work_limit_note_key(WorkLimit *limit)
{
    if (limit->work_began < limit->overran + HURRY_SECONDS)
        limit->hurry_until = limit->work_began + HURRY_SECONDS;
}

static void want_paint(Loop *loop)
{
    loop->paint_due = loop->painted + LEAST_PAINT_GAP;
}

static void advance(Loop *loop, double seconds)
{
    loop->limit.stage_began = clock_now();
    show_advance(loop->session->show, seconds);
    if (seconds > 0)
        loop->too_heavy = clock_now() - loop->limit.stage_began > seconds;
}

static bool is_frozen(const Loop *loop)
{
    const Session *session = loop->session;

    return session->paused ||
           (terminal_is_unseen(session->terminal) && !session->options->once &&
            !show_is_concluding(session->show) && loop->last_turn > loop->pressed + UNSEEN_SECONDS);
}

static bool frames_are_rare(const Loop *loop)
{
    return is_frozen(loop) || loop->frame_clock.fps < 1 / RESPONSIVE_SECONDS;
}

/* Enforces a kiosk's frame rate limit, which also counts redraws caused by keys. A late frame does
 * not delay the next frame. */
static bool count_frame(Loop *loop, double now)
{
    const double interval = 1 / KIOSK_MOST_FPS;

    if (loop->session->options->kiosk && now < loop->next_allowed)
        return false;
    loop->next_allowed = fmax(loop->next_allowed + interval, now);
    return true;
}

/* Draws and sends a frame, and returns whether it drew. Whatever does not fit on the link is sent
 * with the next frame. If the next frame is far off, this frame is retried until it is complete. */
static bool paint(Loop *loop, double now)
{
    Session *session = loop->session;
    const bool ready = terminal_ready(session->terminal) && count_frame(loop, now);
    const Sent wanted = is_frozen(loop) ? SENT_EXACTLY : SENT_ENOUGH;
    Sent sent = SENT_IN_PART;

    if (ready) {
        loop->limit.stage_began = clock_now();
        show_draw(session->show);

        Grid *frame = show_cells(session->show);

        hud_draw(session, frame);
        sent = terminal_show(session->terminal, frame);
    }
    loop->painted = now;
    loop->is_exact = sent == SENT_EXACTLY;
    loop->paint_due = sent >= wanted || !frames_are_rare(loop) ? (double)INFINITY : now + RETRY_GAP;
    return ready;
}

static void age_hud(Session *session, double seconds)
{
    session->status.left -= seconds;
    session->marker_left -= seconds;
    session->reminder_left -= session->open == OPEN_MENU ? 0 : seconds;
}

/* A slow scene needs fewer frames, except just after user input, which may have sped it up. */
static double needed_fps(const Loop *loop, double now)
{
    const Options *options = loop->session->options;

    if (options->fps_given || now < loop->steered + STEERED_SECONDS)
        return options->fps;
    return fmin(show_needed_fps(loop->session->show), options->fps);
}

/* Skips frames while nothing changes. A save of the scene's file is shown only at the next frame,
 * so sleeps are kept short once the user has started to edit the file. */
static void sleep_while_still(Loop *loop, double now)
{
    const Session *session = loop->session;
    const double longest = session->file_has_changed ? RESPONSIVE_SECONDS : LONGEST_SLEEP;
    const double still = fmin(show_standstill(session->show), hud_standstill(session));

    if (loop->is_exact)
        loop->sleeps_until = now + fmin(still - 1 / loop->frame_clock.fps, longest);
}

/* Simulates the time spent asleep before any event is handled, so that the event's effect starts
 * now. */
static void wake(Loop *loop, double now)
{
    const double slept = frame_clock_skip(&loop->frame_clock, fmin(now, loop->sleeps_until));

    loop->sleeps_until = -INFINITY;
    if (slept > 0)
        show_advance(loop->session->show, slept);
}

static void play_frame(Loop *loop, double now)
{
    Session *session = loop->session;

    loop->frame_clock.fps = power_saving_fps(&loop->power_saving, needed_fps(loop, now), now);
    if (now >= loop->power_saving.unattended_from)
        terminal_rest(session->terminal);

    const double was_due = loop->frame_clock.due;
    const double seconds = frame_clock_take(&loop->frame_clock, now, loop->too_heavy);

    show_lose_time(session->show, loop->frame_clock.due - was_due - seconds);
    advance(loop, seconds);
    show_take_input(session->show, 0);
    session_report(session);
    stats_overlay_update(&session->stats, now, player_particle_count(show_player(session->show)),
                         session->terminal);
    stats_overlay_follow(&session->stats, now, &session->feeds);
    session->stats.frames += paint(loop, now);
    sleep_while_still(loop, now);
    power_saving_check_battery(&loop->power_saving, "", now); /* last, because it may be slow */
}

/* Returns when to read the feed between frames. At a normal frame rate, the frames read it often
 * enough. */
static double feed_wanted(const Loop *loop)
{
    return frames_are_rare(loop) ? feed_list_due(&loop->session->feeds) : (double)INFINITY;
}

static void read_feed(Loop *loop)
{
    Show *show = loop->session->show;

    if (!is_frozen(loop)) {
        show_take_feed(show, FEED_LONGEST_GAP);
        return;
    }
    show_pass_feed(show, FEED_LONGEST_GAP);
    if (show_take_alarm(show) && !terminal_is_unseen(loop->session->terminal))
        want_paint(loop);
}

/* Tells the supervisor process whether the scene has an action for each outcome. The supervisor
 * needs that in advance, to decide whether to wait for the animation when the command ends. */
static void follow_command(const Loop *loop)
{
    Command *command = loop->session->command;
    Show *show = loop->session->show;

    for (Outcome outcome = OUTCOME_SUCCESS; outcome < OUTCOME_COUNT; outcome++)
        command->answers[outcome] = !is_frozen(loop) && show_answers(show, outcome);
    show_conclude(show, command->outcome);
}

static void do_what_is_due(Loop *loop, double now)
{
    Session *session = loop->session;

    loop->limit.work_began = now;
    show_follow_file(session->show, now);
    if (session->command)
        follow_command(loop);
    if (now >= feed_wanted(loop))
        read_feed(loop);
    if (session_report(session))
        want_paint(loop);
    if (!is_frozen(loop) && now >= loop->frame_clock.due) {
        play_frame(loop, now);
    } else if (now >= loop->paint_due || session->stepped > 0) {
        advance(loop, session->stepped);
        age_hud(session, session->stepped);
        session->stepped = 0;
        stats_overlay_follow(&session->stats, now, &session->feeds);
        paint(loop, now);
    }
}

/* A pty accepts a large frame a few kilobytes at a time, so a late frame may still be in transit
 * when the next frame is due. This paints the delayed frame once the pty has drained, unless a
 * newer frame is already due. */
static void paint_waiting_frame(Loop *loop)
{
    if (loop->last_turn >= loop->frame_clock.due)
        return;
    advance(loop, 0);
    loop->session->stats.frames += paint(loop, loop->last_turn);
}

static void handle(Loop *loop, const Event *event)
{
    Session *session = loop->session;
    const bool was_frozen = is_frozen(loop);

    session->interrupted = event->kind == EVENT_KEY && event->key == KEYCODE_INTERRUPT;
    if (event->kind == EVENT_KEY)
        loop->pressed = loop->last_turn;
    if (event->kind == EVENT_KEY || event->kind == EVENT_MOUSE)
        loop->steered = loop->last_turn;
    if (event->kind == EVENT_SIGNAL) {
        loop->signal = event->signal;
        session->over = true;
    }
    if (event->kind == EVENT_CHANGED || event->kind == EVENT_RESUMED) {
        session_follow_terminal(session);
        want_paint(loop);
    }
    if (event->kind == EVENT_WRITTEN)
        paint_waiting_frame(loop);
    if (session->options->is_inline) {
        session->over |= event->kind == EVENT_KEY || event->resized;
    } else if (input_handle(session, event)) {
        work_limit_note_key(&loop->limit);
        session_report(session);
        want_paint(loop);
    }
    if (event->kind == EVENT_RESUMED || event->kind == EVENT_SEEN || was_frozen != is_frozen(loop))
        loop->frame_clock.due = loop->limit.work_began;
}

static double next_deadline(const Loop *loop)
{
    /* At a normal frame rate the scene's file is checked with each frame, which avoids extra
     * wake-ups. */
    const Session *session = loop->session;
    const double look = show_file_due(session->show);
    const double watch = frames_are_rare(loop) ? look : (double)INFINITY;
    const double frame =
        is_frozen(loop) ? (double)INFINITY : fmax(loop->frame_clock.due, loop->sleeps_until);

    return fmin(fmin(frame, fmin(watch, feed_wanted(loop))),
                fmin(loop->paint_due, loop->limit.end));
}

/* Handles all pending input before the next frame. Otherwise, in a slow scene, a key would wait one
 * frame for each mouse report ahead of it. */
static void wait_for_events(Loop *loop)
{
    Session *session = loop->session;

    terminal_spell_pastes(session->terminal, session_is_typing(session));

    Event event = terminal_wait(session->terminal, next_deadline(loop), -1);
    const double woken = clock_now();

    /* While paused, status messages do not expire, so nothing has to be sent. */
    age_hud(session, session->paused ? 0 : woken - loop->last_turn);
    loop->last_turn = woken;
    loop->limit.work_began = loop->limit.stage_began = woken;
    wake(loop, woken);
    while (event.kind != EVENT_DEADLINE) {
        loop->limit.work_began = loop->limit.stage_began = clock_now();
        handle(loop, &event);
        if (session->over || loop->limit.work_began > woken + RESPONSIVE_SECONDS)
            return;
        event = terminal_wait(session->terminal, woken, -1);
    }
}

int loop_run(Session *session)
{
    const Options *options = session->options;
    const double start = clock_now();
    Loop loop = {
        .session = session,
        .frame_clock = {.fps = options->fps, .due = start},
        .power_saving = power_saving_start(options->screensaver, !options->fps_given, start),
        .limit = {.terminal = session->terminal,
                  .end = start + options_seconds(options, INFINITY),
                  .overran = -INFINITY,
                  .hurry_until = -INFINITY},
        .last_turn = start,
        .pressed = start,
        .steered = -INFINITY,
        .paint_due = INFINITY,
        .sleeps_until = -INFINITY,
    };
    Error ignored; /* the caller repeats the check to get the error */

    session->stats.since = start;
    show_set_interrupt(session->show, work_limit_reached, &loop.limit);
    while (!session->over && clock_now() < loop.limit.end) {
        do_what_is_due(&loop, clock_now());
        session->over |= show_is_over(session->show) && session->open == OPEN_NOTHING;
        session->over |= show_has_failed(session->show, NULL) || !kiosk_check_memory(&ignored);
        if (!session->over)
            wait_for_events(&loop);
    }
    show_set_interrupt(session->show, NULL, NULL);
    return loop.signal;
}
