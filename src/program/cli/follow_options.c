/* Resolves --follow, --pick and --alarm into the final list of sources to follow, and decides which
 * source reads standard input. */
#include "cli/follow_options.h"

/* Piped sound is preferred to the machine's sound, unless something else reads the pipe. */
static bool wants_input(Options *options, const FeedRequest *request)
{
    if (options->command || request->kind->input == FEED_COUNTERS)
        return false;
    return request->kind->input == FEED_LINES ||
           (!*request->device && process_input_is_piped() && !options_name_input(options) &&
            !feed_requests_line_reader(&options->follow));
}

/* Returns the reason why the source cannot get its input, or NULL if it can. */
static const char *find_conflict(const Options *options, const FeedRequest *request)
{
    const FeedKind *kind = request->kind;

    if (request->device_is_file && *request->device != '/' && options->mode == MODE_HOOK)
        return "the screensaver starts later, in another folder; give the file's full path";
    if (*request->device || kind->input == FEED_COUNTERS)
        return NULL;
    if (options_image_is_piped(options))
        return "--image - already reads standard input; give --image a file instead";
    if (options_logo_is_piped(options))
        return "--logo - already reads standard input; give --logo a file instead";
    if (request->raw_format.rate && !request->has_input)
        return "a sample format applies only to raw sound; pipe the sound in, or name a FIFO, as "
               "in sound=/tmp/mpd.fifo:48000:16:2";
    if (kind->input != FEED_LINES)
        return NULL;
    if (options->overlays.message_is_live)
        return "--message - already reads standard input; to show the followed value, use "
               "--message '{value}'";
    if (options->mode == MODE_HOOK)
        return "the screensaver starts later, with no piped input; follow cpu, memory or sound";
    return NULL;
}

/* Whether a source from config.ini may be used in this run. Such a source must never end the run,
 * or consume input that is meant for --pick or for the script that runs cinders. */
static bool suits_run(const Options *options, const FeedRequest *request)
{
    const FeedKind *kind = request->kind;

    if (kind->input != FEED_LINES)
        return true;
    if (options->command)
        return kind->suits_commands;
    return !kind->ends_run && process_input_is_piped() && !options_leave_output(options) &&
           !pick_is_given(&options->pick);
}

/* This runs early, so that a dropped source does not affect which input the other sources get. */
static void drop_unsuited_defaults(Options *options)
{
    FeedRequests *follow = &options->follow;
    size_t kept = 0;

    for (size_t i = 0; i < follow->count; i++)
        if (follow->items[i].origin != FEED_DEFAULT || suits_run(options, &follow->items[i]))
            follow->items[kept++] = follow->items[i];
    follow->count = kept;
}

/* --pick implies `--follow numbers`, and keeps any range that config.ini gives that source. */
static bool resolve_pick(Options *options, Error *error)
{
    FeedRequests *follow = &options->follow;

    if (!pick_is_given(&options->pick))
        return true;
    if (!feed_requests_find(follow, &feed_numbers) && feed_requests_are_named(follow))
        return error_set(error, "--pick needs the 'numbers' source; add numbers to --follow");
    if (!feed_requests_find(follow, &feed_numbers))
        *follow = (FeedRequests){0};

    FeedRequest *numbers = feed_requests_add(follow, &feed_numbers);

    numbers->pick = options->pick;
    numbers->origin = FEED_NAMED;
    return true;
}

/* Attaches the alarm patterns to the source that reads lines. Only patterns on the command line add
 * such a source: patterns in config.ini would otherwise consume the input of every run. */
static bool resolve_alarm(Options *options, Error *error)
{
    const StringList *texts = &options->alarms;
    FeedRequest *watched = feed_requests_line_reader(&options->follow);

    if (texts->count == 0 || (!watched && !options->alarms_given))
        return true;
    if (options->alarms_given && (!watched || watched->origin == FEED_DEFAULT)) {
        watched = watched ? watched : feed_requests_add(&options->follow, &feed_lines);
        watched->origin = FEED_FOR_ALARM;
    }
    options->alarm = regex_compile((const char *const *)texts->items, texts->count, error);
    watched->alarm = options->alarm;
    return options->alarm || error_place(error, "--alarm");
}

/* Adds the request to `resolved`. A request from config.ini that conflicts is dropped silently. */
static bool resolve_input(Options *options, FeedRequest request, FeedRequests *resolved,
                          Error *error)
{
    request.has_input = wants_input(options, &request);

    const char *conflict = find_conflict(options, &request);
    const FeedRequest *other_reader =
        request.has_input ? feed_requests_input_reader(resolved) : NULL;

    if (request.origin == FEED_DEFAULT &&
        (conflict || other_reader || (request.has_input && options_leave_output(options))))
        return true;
    if (conflict && request.origin == FEED_FOR_ALARM)
        return error_set(error, "--alarm: %s", conflict);
    if (conflict)
        return error_set(error, "--follow %s: %s", request.kind->name, conflict);
    if (other_reader)
        return error_set(
            error, "--follow: %s and %s cannot both read standard input; follow only one of them",
            other_reader->kind->name, request.kind->name);
    resolved->items[resolved->count++] = request;
    return true;
}

bool follow_options_resolve(Options *options, Error *error)
{
    FeedRequests resolved = {.is_none = options->follow.is_none};

    if (options_only_inform(options))
        return true;
    if (!resolve_pick(options, error))
        return false;
    drop_unsuited_defaults(options);
    if (!resolve_alarm(options, error))
        return false;
    for (size_t i = 0; i < options->follow.count; i++)
        if (!resolve_input(options, options->follow.items[i], &resolved, error))
            return false;
    options->follow = resolved;
    return true;
}
