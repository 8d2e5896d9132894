/* The modes that play without a terminal: --print, --record and --bench. */
#include "offline/offline.h"

#include "base/maths.h"
#include "cells/ansi.h"
#include "offline/playback.h"
#include "offline/record.h"
#include "os/clock.h"
#include "os/output.h"
#include "os/process.h"
#include "playlist/source_scenes.h"
#include "record/format.h"
#include "show/show.h"
#include "term/screen_info.h"
#include "term/tty.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

/* Piped text is waited for as long as the run would play, plus INPUT_WAIT. The limit is for an idle
 * standard input that the run has only inherited, as under ssh. Both are in seconds. */
#define INPUT_WAIT 2.0
#define LONGEST_INPUT_WAIT 30.0

static void measure_terminal(ScreenInfo *screen)
{
    static const int descriptors[] = {STDOUT_FILENO, STDERR_FILENO, STDIN_FILENO};

    for (size_t i = 0; i < COUNT_OF(descriptors); i++) {
        const TtySize size = tty_size(descriptors[i]);

        if (size.cols && size.rows) {
            screen->cols = smaller(size.cols, GRID_MAX_COLS);
            screen->rows = smaller(size.rows, GRID_MAX_ROWS);
            return;
        }
    }
}

static ScreenInfo offline_screen(const Options *options)
{
    ScreenInfo screen = view_options_screen(&options->view);

    if (options->cols) {
        screen.cols = options->cols;
        screen.rows = options->rows;
    } else {
        measure_terminal(&screen);
    }
    if (options->mode == MODE_BENCH)
        return screen; /* a benchmark must not depend on the environment */
    if (options->mode == MODE_RECORD && format_for_file(options->recording)->is_picture)
        return screen;

    if (!options->view.depth_chosen && screen_info_no_color())
        screen.depth = DEPTH_MONO;
    if (!process_uses_utf8())
        screen.repertoire = REPERTOIRE_ASCII;
    return screen;
}

static void print_still(const Options *options, Show *show, Buffer *out)
{
    const double seconds = playback_seconds(options, PRINT_SECONDS);
    ProgressLine progress;

    progress_start(&progress, show, "Simulating", seconds);
    ansi_lines(playback_still(options, show, seconds, &progress), out);
    progress_end(&progress);
}

/* Returns the milliseconds of CPU time since `*mark`, and updates `*mark`. */
static double lap(double *mark)
{
    const double before = *mark;

    *mark = 1e3 * clock_processor_time();
    return *mark - before;
}

/* Writes the results as `name value` lines. It measures CPU time, which other programs affect
 * little. */
static void bench(Show *show, size_t frames, double fps, Buffer *out)
{
    const double count = (double)frames;
    double mark = 0;
    double particles = 0;
    double simulate = 0;
    double draw = 0;
    double cells = 0;
    double slowest = 0;

    lap(&mark);
    show_advance(show, 0);

    const double prewarm = lap(&mark);

    for (size_t i = 0; i < frames; i++) {
        const double start = mark;

        show_advance(show, 1 / fps);
        simulate += lap(&mark);
        show_draw(show);
        draw += lap(&mark);
        show_cells(show);
        cells += lap(&mark);
        slowest = fmax(slowest, mark - start);
        particles += (double)player_particle_count(show_player(show));
    }
    buffer_format(out, "frames %zu\n", frames);
    buffer_format(out, "particles %.0f\n", particles / count);
    buffer_format(out, "simulate_ms %.4f\n", simulate / count);
    buffer_format(out, "draw_ms %.4f\n", draw / count);
    buffer_format(out, "cells_ms %.4f\n", cells / count);
    buffer_format(out, "frame_ms %.4f\n", (simulate + draw + cells) / count);
    buffer_format(out, "slowest_frame_ms %.4f\n", slowest);
    buffer_format(out, "prewarm_ms %.4f\n", prewarm);
}

static bool perform(const Options *options, Show *show, Error *error)
{
    Buffer out = {0};

    if (options->mode == MODE_RECORD)
        return record_write(options, show, error);
    if (options->mode == MODE_BENCH)
        bench(show, playback_frames(options_seconds(options, BENCH_SECONDS), options->fps),
              options->fps, &out);
    else
        print_still(options, show, &out);
    if (!show_has_failed(show, error))
        return output_finish(&out, error);
    buffer_free(&out);
    return false;
}

static double input_wait(const Options *options)
{
    const double usual = options->mode == MODE_RECORD  ? RECORD_SECONDS
                         : options->mode == MODE_BENCH ? BENCH_SECONDS
                                                       : PRINT_SECONDS;

    return fmin(INPUT_WAIT + options_seconds(options, usual), LONGEST_INPUT_WAIT);
}

static void warn_of_cut_text(const Options *options, const Show *show)
{
    const PipedText *piped = &show_user_sources(show)->piped;
    Error warning;

    if ((options->once ? source_is_main_picture : source_is_expected)(show_scene(show)))
        piped_text_warn_if_silent(piped);
    if (!piped->listening || piped->input.length == 0)
        return;
    error_set(&warning,
              "standard input had not ended after %g seconds, so only its start is shown; "
              "save it to a file first",
              input_wait(options));
    output_warn(warning.message);
}

/* A run that lasts as long as its piped progress fails unless the job was seen to succeed. */
static bool check_progress(const Options *options, const FeedList *feeds, Error *error)
{
    if (feed_requests_end_run(&options->follow) && !feed_list_outcome(feeds) &&
        options->mode != MODE_BENCH && !options->once && !isfinite(playback_seconds(options, 0)))
        return error_set(error, "--follow progress: the input was cut off after a million lines");
    return feed_list_check_outcome(feeds, error);
}

bool offline_run(Playlist *playlist, UserSources *user_sources, Error *error)
{
    const Options *options = playlist->options;
    ScreenInfo screen = offline_screen(options);
    double wait = input_wait(options);

    if (options->is_inline) {
        const double start = clock_now();

        user_sources_refresh(user_sources, wait, 0);
        wait -= clock_now() - start;
        screen.rows = user_sources_inline_rows(user_sources, options, &screen);
    }

    const View view = view_options_apply(&options->view, &screen);
    FeedList feeds;
    Show *show = NULL;
    bool done = feed_list_open(&feeds, &options->follow, false, error) &&
                show_open(&show, playlist, user_sources, &feeds, &view, error);

    if (done) {
        show_take_input(show, wait);
        done = user_sources->piped.problem
                   ? error_set(error, "standard input: %s", user_sources->piped.problem)
                   : perform(options, show, error);
        if (done)
            warn_of_cut_text(options, show);
        done = done && check_progress(options, &feeds, error);
        if (*show_text_notice(show))
            output_warn(show_text_notice(show));
    }
    show_close(show);
    feed_list_close(&feeds);
    return done;
}
