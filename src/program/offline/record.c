/* --record: the show as an asciicast, version 2. */
#include "offline/record.h"

#include "base/maths.h"
#include "cells/ansi.h"
#include "os/atomic_file.h"
#include "os/clock.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define PROGRESS_AFTER 0.5 /* seconds */
#define PROGRESS_EVERY 0.1

#define START_SCREEN "\033[0m\033[?25l\033[H\033[2J"
#define END_SCREEN "\033[0m\033[%zu;1H\033[?25h"

typedef struct {
    AtomicFile atomic;
    Grid shown;
    Buffer bytes; /* for the terminal */
    Buffer lines; /* for the file */
    double progress_due;
    bool progress_shown;
} Recording;

static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static const char *volatile unfinished;

static void remove_unfinished(int number)
{
    unlink(unfinished);
    signal(number, SIG_DFL);
    raise(number);
}

static void handle_endings(void (*handler)(int))
{
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (signal(endings[i], handler) == SIG_IGN)
            signal(endings[i], SIG_IGN); /* as under nohup */
}

/* The text is valid UTF-8. */
static void add_json_string(Buffer *out, const char *text)
{
    buffer_add_string(out, "\"");
    while (*text) {
        size_t plain = 0;

        while ((unsigned char)text[plain] >= ' ' && text[plain] != '"' && text[plain] != '\\')
            plain++;
        buffer_add(out, text, plain);
        text += plain;
        if (*text == '\033')
            buffer_add_string(out, "\\u001b"); /* by far the commonest, so spared a printf */
        else if (*text)
            buffer_format(out, "\\u%04x", (unsigned)*text);
        text += *text != '\0';
    }
    buffer_add_string(out, "\"");
}

static void add_header(Buffer *out, const Show *show)
{
    buffer_format(out,
                  "{\"version\": 2, \"width\": %zu, \"height\": %zu, \"title\": ", show->view.cols,
                  show->view.rows);
    add_json_string(out, playlist_entry(show->playlist)->name);
    buffer_add_string(out, ", \"env\": {\"TERM\": \"xterm-256color\"}}\n");
}

static bool write_event(Recording *recording, double time, Error *error)
{
    Buffer *lines = &recording->lines;

    if (recording->bytes.length) {
        buffer_format(lines, "[%.6f, \"o\", ", time);
        add_json_string(lines, recording->bytes.bytes);
        buffer_add_string(lines, "]\n");
    }
    if (recording->bytes.failed || lines->failed)
        return error_out_of_memory(error);

    const bool written = atomic_file_write(&recording->atomic, lines->bytes, lines->length, error);

    buffer_clear(&recording->bytes);
    buffer_clear(lines);
    return written;
}

static void show_progress(Recording *recording, size_t done, size_t frames)
{
    const double now = clock_now();

    if (now < recording->progress_due)
        return;
    fprintf(stderr, "\rRecording: %3zu%%", 100 * done / (frames + 1));
    recording->progress_due = now + PROGRESS_EVERY;
    recording->progress_shown = true;
}

static bool write_frames(Recording *recording, Show *show, size_t frames, Error *error)
{
    const double interval = 1 / show->options->fps;

    if (!grid_resize(&recording->shown, show->view.cols, show->view.rows))
        return error_out_of_memory(error);
    add_header(&recording->lines, show);
    buffer_add_string(&recording->bytes, START_SCREEN);
    for (size_t i = 0; i <= frames; i++) {
        show_advance(show, i ? interval : 0);
        if (show_has_failed(show, error))
            return false;
        show_draw(show);
        ansi_changes(&recording->shown, show_cells(show), &recording->bytes);
        if (show_is_over(show))
            frames = i;
        if (i == frames)
            buffer_format(&recording->bytes, END_SCREEN, show->view.rows);
        if (!write_event(recording, (double)i * interval, error))
            return false;
        show_progress(recording, i, frames);
    }
    return true;
}

bool record_write(Show *show, size_t frames, Error *error)
{
    Recording recording = {.progress_due = isatty(STDERR_FILENO) ? clock_now() + PROGRESS_AFTER
                                                                 : (double)INFINITY};

    unfinished = recording.atomic.temporary;
    handle_endings(remove_unfinished);

    bool written = atomic_file_open(&recording.atomic, show->options->recording, error);

    if (written && !write_frames(&recording, show, frames, error)) {
        atomic_file_discard(&recording.atomic);
        written = false;
    }
    written = written && atomic_file_commit(&recording.atomic, error);
    handle_endings(SIG_DFL);
    unfinished = NULL;
    if (recording.progress_shown)
        fprintf(stderr, "\r%*s\r", (int)strlen("Recording: 100%"), "");
    grid_free(&recording.shown);
    buffer_free(&recording.bytes);
    buffer_free(&recording.lines);
    return written;
}
