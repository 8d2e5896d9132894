/* Writes asciicast, version 2: what a terminal would be sent, and when, as lines of JSON. */
#include "record/format.h"

#include "cells/ansi.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define START_SCREEN "\033[0m\033[?25l\033[H\033[2J"
#define END_SCREEN "\033[0m\033[%zu;1H\033[?25h"
#define JSON_ESCAPE "\\u001b"

/* These apply under --bandwidth. */
#define LONGEST_SAVING 0.25 /* seconds' worth of unused bytes that a later frame may spend */
enum { LINE_BYTES = 24 };   /* of an event with no text */

typedef struct {
    const RecordingPlan *plan;
    Buffer bytes; /* for the terminal, not yet in an event */
    Grid shown;   /* the current screen; used only without a limit */

    double credit; /* bytes that may be spent under a limit */
    double credited_until;
} Asciicast;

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
            buffer_add_string(out, JSON_ESCAPE); /* the most common case avoids printf */
        else if (*text)
            buffer_format(out, "\\u%04x", (unsigned)*text);
        text += *text != '\0';
    }
    buffer_add_string(out, "\"");
}

static void close_asciicast(void *writer)
{
    Asciicast *cast = writer;

    buffer_free(&cast->bytes);
    grid_free(&cast->shown);
    free(cast);
}

static void *open_asciicast(RecordingPlan *plan)
{
    Asciicast *cast = calloc(1, sizeof *cast);

    if (!cast)
        return NULL;
    cast->plan = plan;
    if (!plan->budget && !grid_resize(&cast->shown, plan->cols, plan->rows)) {
        close_asciicast(cast);
        return NULL;
    }
    buffer_format(plan->out,
                  "{\"version\": 2, \"width\": %zu, \"height\": %zu, \"title\": ", plan->cols,
                  plan->rows);
    add_json_string(plan->out, plan->title);
    buffer_add_string(plan->out, ", \"env\": {\"TERM\": \"xterm-256color\"}}\n");
    buffer_add_string(&cast->bytes, START_SCREEN);
    cast->credit =
        -(double)(plan->out->length + 2 * (LINE_BYTES + sizeof START_SCREEN + sizeof END_SCREEN));
    return cast;
}

/* Returns whether the screen will then show the frame exactly. */
static bool paint(Asciicast *cast, const Grid *frame, double time)
{
    const double rate = cast->plan->bytes_per_second;
    Painter *painter = cast->plan->painter;

    if (!cast->plan->budget) {
        ansi_changes(&cast->shown, frame, (AnsiOrigin){0}, &cast->bytes);
        return true;
    }
    cast->credit = fmin(cast->credit, fmax(rate * LONGEST_SAVING, LEAST_FRAME_BYTES)) +
                   rate * (time - cast->credited_until);
    cast->credited_until = time;
    if (cast->credit < LEAST_FRAME_BYTES)
        return false;

    const size_t allowance = (size_t)fmin(cast->credit - LINE_BYTES, INT32_MAX);
    const Update update = budget_spend(cast->plan->budget, painter, frame, allowance);

    painter->paint(painter, &update, &cast->bytes);
    return update.complete;
}

static bool write_event(Asciicast *cast, double time, Error *error)
{
    Buffer *out = cast->plan->out;
    const size_t start = out->length;

    if (cast->bytes.failed)
        return error_out_of_memory(error);
    if (cast->bytes.length) {
        buffer_format(out, "[%.6f, \"o\", ", time);
        add_json_string(out, cast->bytes.bytes);
        buffer_add_string(out, "]\n");
    }
    if (cast->plan->budget && cast->bytes.length) /* JSON's escapes count too */
        budget_note_bytes(cast->plan->budget, out->length - start);
    cast->credit -= (double)(out->length - start);
    buffer_clear(&cast->bytes);
    return true;
}

static bool add_to_asciicast(void *writer, const Grid *frame, double time, Error *error)
{
    paint(writer, frame, time);
    return write_event(writer, time, error);
}

/* Under --once the last frame is always completed, however long the limit makes that take.
 * Otherwise a limit drops the last frame, because no later frame could make up for a wrong estimate
 * of its size. */
static bool finish_asciicast(void *writer, const Grid *frame, double time, Error *error)
{
    Asciicast *cast = writer;

    while ((!cast->plan->budget || cast->plan->plays_once) && !paint(cast, frame, time)) {
        if (!write_event(cast, time, error))
            return false;
        time += LONGEST_SAVING;
    }
    buffer_format(&cast->bytes, END_SCREEN, cast->plan->rows);
    return write_event(cast, time, error);
}

const RecordingFormat format_asciicast = {
    .ending = "cast",
    .signature = "{\"version\": 2, \"width\": ",
    .most_fps = INFINITY,
    .open = open_asciicast,
    .add = add_to_asciicast,
    .finish = finish_asciicast,
    .close = close_asciicast,
};
