/* --record: writes the show to a file, frame by frame, in any of the recording formats. */
#include "offline/record.h"

#include "base/maths.h"
#include "offline/playback.h"
#include "os/atomic_file.h"
#include "os/output.h"
#include "os/paths.h"
#include "playlist/export.h"
#include "record/format.h"
#include "record/seam.h"

#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const Options *options;
    const RecordingFormat *format;
    RecordingPlan plan;
    Seam seam;
    void *writer;
    Buffer bytes; /* the writer's output that is not yet in the file */
    AtomicFile atomic;
    ProgressLine progress;
} Recording;

/* Returns 0 for a still. */
static double frame_rate(const Recording *recording)
{
    return fmin(recording->options->fps, recording->format->most_fps);
}

static bool write_frame(Recording *recording, const Grid *frame, double time, bool is_last,
                        Error *error)
{
    const RecordingFormat *format = recording->format;
    Buffer *bytes = &recording->bytes;

    if (!(is_last ? format->finish : format->add)(recording->writer, frame, time, error))
        return error_place(error, "%s", recording->atomic.name);
    if (bytes->failed)
        return error_out_of_memory(error);

    const bool written = atomic_file_write(&recording->atomic, bytes->bytes, bytes->length, error);

    buffer_clear(bytes);
    return written;
}

static bool write_still(Recording *recording, Show *show, double seconds, Error *error)
{
    const Grid *frame = playback_still(recording->options, show, seconds, &recording->progress);

    return !show_has_failed(show, error) && write_frame(recording, frame, 0, true, error);
}

/* The frame at which a recording of piped progress skips the rest of a long input, so that the
 * job's outcome still fits into `count` frames. SIZE_MAX for any other recording. */
static size_t frame_to_skip_at(const Options *options, size_t count, double fps)
{
    if (!feed_requests_end_run(&options->follow) || isfinite(playback_seconds(options, 0)))
        return SIZE_MAX;
    return count - (size_t)ceil(OUTCOME_SECONDS * fps) - 1;
}

/* Each frame is written with the time at which it ends, so the frame at time 0 is never
 * displayed. */
static bool write_frames(Recording *recording, Show *show, size_t count, Error *error)
{
    const double fps = frame_rate(recording);
    const size_t skip_at = frame_to_skip_at(recording->options, count, fps);
    Seam *seam = &recording->seam;
    bool is_last = false;

    for (size_t i = 0; !is_last; i++) {
        if (i == skip_at)
            show_skip_input(show);
        show_advance(show, i ? 1 / fps : 0);
        if (show_has_failed(show, error))
            return false;
        show_draw(show);
        is_last = i == count + seam->frames || show_is_over(show);

        const Grid *frame = i > 0 ? seam_pass(seam, show_cells(show)) : show_cells(show);
        const double time = i > 0 ? (double)(i - seam->frames) / fps : 0;

        if (frame && !write_frame(recording, frame, time, is_last, error))
            return false;
        progress_update(&recording->progress);
    }
    return !show_has_failed(show, error);
}

/* A bandwidth in config.ini describes the user's connection, so it does not limit a recording. */
static double bytes_per_second(const Options *options)
{
    return options->bandwidth_given && options->terminal.bandwidth == BANDWIDTH_FIXED
               ? options->terminal.bits_per_second / CHAR_BIT
               : (double)INFINITY;
}

static bool open_budget(RecordingPlan *plan)
{
    plan->budget = budget_open(plan->cols, plan->rows);
    plan->painter = ansi_painter_open();
    return plan->budget && plan->painter &&
           plan->painter->reset(plan->painter, plan->cols, plan->rows);
}

static bool write_show(Recording *recording, Show *show, Error *error)
{
    const Options *options = recording->options;
    const RecordingFormat *format = recording->format;
    const double seconds = playback_seconds(options, RECORD_SECONDS);
    const double fps = frame_rate(recording);
    const size_t count = playback_frames(seconds, fps);
    RecordingPlan *plan = &recording->plan;

    *plan = (RecordingPlan){
        .title = show_entry(show)->name,
        .cols = show_view(show)->cols,
        .rows = show_view(show)->rows,
        .seconds = fps > 0 ? (double)count / fps : 0,
        .bytes_per_second = bytes_per_second(options),
        .plays_once = playback_ends_itself(options),
        .out = &recording->bytes,
    };
    if (format->is_picture && fps > 0 && !plan->plays_once &&
        !seam_open(&recording->seam, plan->cols, plan->rows, count, fps))
        return error_out_of_memory(error);
    if (isfinite(plan->bytes_per_second) && !open_budget(plan))
        return error_out_of_memory(error);
    recording->writer = format->open(plan);
    if (!recording->writer)
        return error_out_of_memory(error);
    progress_start(&recording->progress, show, "Recording", seconds);

    const bool written = fps > 0 ? write_frames(recording, show, count, error)
                                 : write_still(recording, show, seconds, error);

    progress_end(&recording->progress);
    format->close(recording->writer);
    return written;
}

static const char *use_in_scene(const Playlist *playlist, size_t index, const char *target)
{
    Error ignored; /* the error is reported when the scene is played */
    Scene *scene = playlist_load(playlist, index, &ignored);
    const char *use = scene ? export_use_of(scene, target) : NULL;

    scene_free(scene);
    return use;
}

/* Describes how this run uses the file, for an error message. Returns NULL if the file is not
 * used. */
static const char *use_of(const Playlist *playlist, const char *target)
{
    const StringList *images = &playlist->options->images;
    const StringList *logo = &playlist->options->logo;
    const FeedRequests *follow = &playlist->options->follow;
    char config[PATH_MAX];

    if (path_is_open_as(target, STDIN_FILENO))
        return "standard input";
    if (path_in_config("config.ini", config) && path_is_same_file(target, config))
        return "your config.ini";
    for (size_t i = 0; i < images->count; i++)
        if (path_is_same_file(target, images->items[i]))
            return "the picture for --image";
    if (logo->count > 0 && path_is_same_file(target, logo->items[0]))
        return "your logo";
    for (size_t i = 0; i < follow->count; i++)
        if (follow->items[i].device_is_file && path_is_same_file(target, follow->items[i].device))
            return "the sound for --follow";
    for (size_t i = 0; i < playlist->scenes.count; i++) {
        const char *path = playlist->scenes.entries[i].path;

        if (path && path_is_same_file(path, target))
            return "a scene's file";

        const char *use = use_in_scene(playlist, i, target);

        if (use)
            return use;
    }
    return NULL;
}

/* Refuses to replace a file that this run reads, or that holds anything but a recording. */
static bool check_target(const Playlist *playlist, Error *error)
{
    const char *target = playlist->options->recording;
    struct stat file;

    if (!atomic_file_would_replace(target))
        return true;

    const char *use = use_of(playlist, target);

    if (use)
        return error_set(error, "%.300s: this file is %s; give --record another name", target, use);
    if (stat(target, &file) == 0 && file.st_size > 0 && !format_recognises(target))
        return error_set(error,
                         "%.300s: this file exists and is not a recording; remove it, or give "
                         "--record another name",
                         target);
    return true;
}

static void warn(const char *path, const char *text)
{
    Error warning;

    error_set(&warning, "%.300s: %s", path, text);
    output_warn(warning.message);
}

static void warn_of_missing(const char *path, Glyph glyph)
{
    char bytes[GLYPH_MAX_BYTES + 1] = {0};
    Error text;

    glyph_encode(glyph, bytes);
    error_set(&text,
              "some characters, such as %s (U+%04X), are not in the picture's font and are drawn "
              "as boxes or dots; a .cast keeps them, and --logo takes a picture of the words",
              bytes, (unsigned)glyph_point(glyph, 0));
    warn(path, text.message);
}

bool record_write(const Options *options, Show *show, Error *error)
{
    const char *path = options->recording;
    Recording recording = {.options = options, .format = format_for_file(path)};

    bool written = check_target(show_playlist(show), error) &&
                   atomic_file_open(&recording.atomic, path, error);

    if (written && format_is_unsupported(path))
        warn(path, "this will be an asciicast; for a picture, use .gif, .webp or .png");
    if (written && recording.format->most_fps == 0 && isfinite(bytes_per_second(options)))
        warn(path, "--bandwidth does not limit a still; for a smaller one, give --size");
    if (written && !write_show(&recording, show, error)) {
        atomic_file_discard(&recording.atomic);
        written = false;
    }
    written = written && atomic_file_commit(&recording.atomic, error);
    if (written && recording.plan.missing)
        warn_of_missing(path, recording.plan.missing);
    budget_close(recording.plan.budget);
    if (recording.plan.painter)
        recording.plan.painter->close(recording.plan.painter);
    seam_close(&recording.seam);
    buffer_free(&recording.bytes);
    return written;
}
