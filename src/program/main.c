/* The entry point of cinders. It reads the options and runs the mode that they select. */
#include "cli/options.h"
#include "cli/usage.h"
#include "command/stand_in.h"
#include "live/kiosk.h"
#include "live/live.h"
#include "offline/listing.h"
#include "offline/offline.h"
#include "os/output.h"
#include "os/process.h"
#include "playlist/playlist.h"
#include "show/user_sources.h"

#include <locale.h>
#include <signal.h>
#include <stdlib.h>

typedef struct {
    const char *program;
    Options options;
    Playlist playlist;
    UserSources user_sources;
    bool played; /* live_run was called, so it has run any `-- COMMAND` */
    int signal;  /* the signal that ended the run, or 0 */
} Run;

/* Writes the help for the named scenes, or the general help if no scene is named. A scene that
 * cannot be read does not make --help fail: the general help is followed by the error. */
static void write_help(const Options *options, Buffer *out)
{
    Playlist named = {0};
    Error error;

    if (options->scenes.count == 0) {
        usage_write(out);
        return;
    }

    bool read = playlist_open(&named, options, &error) == EXIT_STATUS_OK;

    for (size_t i = 0; read && i < named.scenes.count; i++) {
        Scene *scene = playlist_load(&named, i, &error);

        read = scene != NULL;
        if (read)
            usage_write_scene(named.scenes.entries[i].name, scene, out);
        scene_free(scene);
    }
    if (read) {
        usage_write_scene_footer(out);
    } else {
        usage_write(out);
        buffer_format(out, "\n%s\n", error.message);
    }
    playlist_close(&named);
}

static bool write_text(const Run *run, Error *error)
{
    const Mode mode = run->options.mode;
    Buffer out = {0};
    bool made = true;

    if (mode == MODE_HELP)
        write_help(&run->options, &out);
    else if (mode == MODE_VERSION)
        buffer_add_string(&out, "cinders " CINDERS_VERSION "\n");
    else if (mode == MODE_LIST)
        listing_scenes(&run->playlist, &out);
    else if (mode == MODE_DUMP)
        made = listing_dump(&run->playlist, &out, error);
    else
        made = listing_hook(&run->options, run->program, &out, error);
    made = made && output_finish(&out, error);
    buffer_free(&out);
    return made;
}

static bool run_mode(Run *run, Error *error)
{
    switch (run->options.mode) {
    case MODE_PLAY:
        run->played = user_sources_open(&run->user_sources, &run->playlist, error) &&
                      (!run->options.kiosk || kiosk_confine(&run->playlist, error));
        return run->played && live_run(&run->playlist, &run->user_sources, &run->signal, error);
    case MODE_PRINT:
    case MODE_RECORD:
    case MODE_BENCH:
        return user_sources_open(&run->user_sources, &run->playlist, error) &&
               offline_run(&run->playlist, &run->user_sources, error);
    case MODE_HOOK: /* report a bad picture now, while the user is watching */
        return user_sources_open(&run->user_sources, &run->playlist, error) &&
               write_text(run, error);
    default:
        return write_text(run, error);
    }
}

static ExitStatus report(const Options *options, ExitStatus status, const Error *error)
{
    DeferredErrors *deferred = options->deferred;

    if (status != EXIT_STATUS_OK && !deferred_errors_add(deferred, status, error->message))
        output_warn(error->message);
    if (!deferred)
        return status;
    deferred_errors_report(deferred, options->terminal.blanker);
    if (options->mode == MODE_HOOK && deferred->messages.count && !deferred->status)
        return EXIT_STATUS_FAILED;
    return deferred->status ? deferred->status : status;
}

int main(int argc, char **argv)
{
    Run run = {.program = argc > 0 ? argv[0] : "cinders"};
    Error error;

    process_prepare();

    ExitStatus status = options_read(&run.options, argc, argv, &error);

    if (run.options.kiosk && status != EXIT_STATUS_USAGE && !kiosk_enter(&run.options, &error))
        status = EXIT_STATUS_FAILED;

    /* LC_NUMERIC is left alone, so that numbers are read and written the same way in every
     * locale. */
    setlocale(LC_CTYPE, "");
    setlocale(LC_TIME, "");

    /* GNU screen stops its blanker program with two SIGHUPs. The second would kill the process
     * before it has reported its errors. */
    if (run.options.deferred && run.options.terminal.blanker && getenv("STY"))
        signal(SIGHUP, SIG_IGN);
    if (status == EXIT_STATUS_OK && !options_only_inform(&run.options))
        status = playlist_open(&run.playlist, &run.options, &error);
    if (status == EXIT_STATUS_OK && !run_mode(&run, &error))
        status = EXIT_STATUS_FAILED;
    status = report(&run.options, status, &error);
    if (status != EXIT_STATUS_OK)
        kiosk_report_failure();
    if (status == EXIT_STATUS_FAILED && run.options.command && !run.played)
        stand_in_exec(run.options.command);
    user_sources_close(&run.user_sources);
    playlist_close(&run.playlist);
    options_free(&run.options);
    if (run.signal) {
        signal(run.signal, SIG_DFL);
        raise(run.signal);
    }
    return (int)status;
}
