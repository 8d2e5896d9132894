/* Plays on the terminal until the user, the clock, a command or a signal ends it. */
#include "live/live.h"

#include "live/frame_clock.h"
#include "live/input.h"
#include "live/overlays.h"
#include "os/clock.h"
#include "screensaver/tmux_capture.h"

#include <math.h>

#define INPUT_WAIT 0.04        /* seconds that a quick pipe gets to fill the first frame */
#define RESPONSIVE_SECONDS 0.1 /* of work on one frame, after which a key breaks it off */
#define LONGEST_STAGE 0.5     /* seconds of simulating, or of drawing, that are broken off anyway */
#define HURRY_SECONDS 1.5     /* of short frames after a key, where even that was not enough */
#define LEAST_PAINT_GAP 0.016 /* seconds between frames that keys ask for */
#define OFFER_GAP 0.04        /* seconds between offers of one frame to a busy link */

typedef struct {
    Session session;
    FrameClock frame_clock;
    double end;         /* the time at which --seconds is up */
    double last_turn;   /* when the loop last woke */
    double work_began;  /* on this frame or key */
    double stage_began; /* simulating or drawing; each has its own time, so slow frames are whole */
    double paint_due;   /* of a frame outside the frame clock; INFINITY if none is wanted */
    double painted;
    double overran; /* when a stage last took LONGEST_STAGE */
    double hurry_until;
    bool too_heavy; /* the last advance took longer than the time it stood for */
    int signal;
} Loop;

static bool should_break_off(void *context)
{
    Loop *loop = context;
    const double now = clock_now();
    const double taken = now - loop->stage_began;

    if (taken > LONGEST_STAGE)
        loop->overran = now;
    if (taken > (now < loop->hurry_until ? RESPONSIVE_SECONDS : LONGEST_STAGE))
        return true;
    return now - loop->work_began > RESPONSIVE_SECONDS &&
           (now >= loop->end || terminal_interrupted(loop->session.terminal));
}

static void want_paint(Loop *loop)
{
    loop->paint_due = loop->painted + LEAST_PAINT_GAP;
}

static void advance(Loop *loop, double seconds)
{
    loop->stage_began = clock_now();
    show_advance(&loop->session.show, seconds);
    if (seconds > 0)
        loop->too_heavy = clock_now() - loop->stage_began > seconds;
}

static bool frames_are_rare(const Loop *loop)
{
    return loop->session.paused || loop->frame_clock.fps < 1 / RESPONSIVE_SECONDS;
}

/* What the link has no room for goes with the next frame. If that is far off, this one is offered
 * again until all of it has gone. */
static void paint(Loop *loop, double now)
{
    Session *session = &loop->session;
    bool complete = false;

    if (terminal_ready(session->terminal)) {
        loop->stage_began = clock_now();
        show_draw(&session->show);

        Grid *frame = show_cells(&session->show);

        overlays_draw(session, frame);
        complete = terminal_show(session->terminal, frame);
    }
    loop->painted = now;
    loop->paint_due = complete || !frames_are_rare(loop) ? (double)INFINITY : now + OFFER_GAP;
}

static void age_overlays(Session *session, double seconds)
{
    session->status.left -= seconds;
    session->marker_left -= seconds;
}

static void play_frame(Loop *loop, double now)
{
    Session *session = &loop->session;
    const double was_due = loop->frame_clock.due;
    const double seconds = frame_clock_take(&loop->frame_clock, now, loop->too_heavy);

    show_lose_time(&session->show, loop->frame_clock.due - was_due - seconds);
    advance(loop, seconds);
    show_take_input(&session->show, 0);
    session_keep_up(session, now);
    stats_overlay_update(&session->stats, now, player_particle_count(session->show.player),
                         session->terminal);
    session->stats.frames += terminal_ready(session->terminal);
    paint(loop, now);
}

static void do_what_is_due(Loop *loop, double now)
{
    Session *session = &loop->session;

    loop->work_began = now;
    if (session_keep_up(session, now))
        want_paint(loop);
    if (!session->paused && now >= loop->frame_clock.due) {
        play_frame(loop, now);
    } else if (now >= loop->paint_due || session->stepped > 0) {
        advance(loop, session->stepped); /* even by nothing, which hands on the controls */
        age_overlays(session, session->stepped);
        session->stepped = 0;
        paint(loop, now);
    }
}

static void follow_terminal(Session *session)
{
    const ScreenInfo info = terminal_info(session->terminal);
    View view = view_options_apply(&session->show.options->view, &info);

    view.glyphs = session->show.view.glyphs;
    view.palette = session->show.view.palette;
    session_set_view(session, &view);
}

static void handle(Loop *loop, const Event *event)
{
    Session *session = &loop->session;
    const bool was_paused = session->paused;

    if (event->kind == EVENT_SIGNAL)
        loop->signal = event->signal;
    if (event->kind == EVENT_SIGNAL || event->kind == EVENT_READABLE)
        session->over = true;
    if (event->kind == EVENT_CHANGED || event->kind == EVENT_RESUMED) {
        follow_terminal(session);
        want_paint(loop);
    }
    if (input_handle(session, event)) {
        /* A panel may take several frames to cross the link. */
        if (loop->work_began < loop->overran + HURRY_SECONDS)
            loop->hurry_until = loop->work_began + HURRY_SECONDS;
        session_keep_up(session, loop->work_began);
        want_paint(loop);
    }
    if (event->kind == EVENT_RESUMED || was_paused != session->paused)
        loop->frame_clock.due = loop->work_began;
}

static double next_deadline(const Loop *loop)
{
    /* Where it can be, the file is looked at with a frame, which saves waking for it. */
    const Session *session = &loop->session;
    const double look = fmin(session->watch.due, session->twin_watch.due);
    const double watch = frames_are_rare(loop) ? look : (double)INFINITY;
    const double frame = session->paused ? (double)INFINITY : loop->frame_clock.due;

    return fmin(fmin(frame, watch), fmin(loop->paint_due, loop->end));
}

/* Takes all the input that is waiting before the next frame, or under a heavy scene a key would
 * queue behind the mouse's reports, at a frame for each. */
static void wait_for_events(Loop *loop)
{
    Session *session = &loop->session;
    const int command = session->command ? command_descriptor(session->command) : -1;
    Event event = terminal_wait(session->terminal, next_deadline(loop), &command, command >= 0);
    const double woken = clock_now();

    /* In a pause they stand still, so that nothing need be sent. */
    age_overlays(session, session->paused ? 0 : woken - loop->last_turn);
    loop->last_turn = woken;
    while (event.kind != EVENT_DEADLINE) {
        loop->work_began = loop->stage_began = clock_now();
        handle(loop, &event);
        if (session->over || loop->work_began > woken + RESPONSIVE_SECONDS)
            return;
        event = terminal_wait(session->terminal, woken, &command, command >= 0);
    }
}

static void run(Loop *loop)
{
    Session *session = &loop->session;
    const Options *options = session->show.options;
    const double start = clock_now();

    loop->frame_clock = frame_clock_start(options->fps, options->screensaver, start);
    loop->end = start + options_seconds(options, INFINITY);
    loop->last_turn = session->stats.since = start;
    loop->paint_due = INFINITY;
    loop->overran = loop->hurry_until = -INFINITY;
    show_set_interrupt(&session->show, should_break_off, loop);
    while (!session->over && clock_now() < loop->end) {
        do_what_is_due(loop, clock_now());
        wait_for_events(loop);
    }
}

static bool play(Loop *loop, Playlist *playlist, UserSources *user_sources, const Source *pane,
                 Error *error)
{
    Session *session = &loop->session;
    const ScreenInfo info = terminal_info(session->terminal);
    const View view = view_options_apply(&playlist->options->view, &info);

    if (!show_open(&session->show, playlist, user_sources, &view, error))
        return false;
    show_take_input(&session->show, INPUT_WAIT);
    if (pane)
        show_open_on_text(&session->show, pane);
    run(loop);
    return true;
}

bool live_run(Playlist *playlist, UserSources *user_sources, int *signal, Error *error)
{
    const Options *options = playlist->options;
    Loop loop = {0};
    Session *session = &loop.session;

    session->command = options->command ? command_start(options->command) : NULL;

    Source *pane = options->screensaver && !options->terminal.blanker ? tmux_capture() : NULL;

    session->terminal = terminal_open(&options->terminal, error);

    const bool played = session->terminal && play(&loop, playlist, user_sources, pane, error);

    if (session->terminal)
        terminal_close(session->terminal);
    session_close(session);
    source_free(pane);
    if (session->command)
        command_free(session->command);
    *signal = loop.signal;
    return played;
}
