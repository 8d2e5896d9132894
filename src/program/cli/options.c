/* Reads the command line, which overrides the defaults from config.ini. */
#include "cli/options.h"

#include "base/ascii.h"
#include "base/random.h"
#include "cli/config.h"
#include "cli/follow_options.h"
#include "cli/mistaken_scene.h"
#include "cli/option_table.h"
#include "os/output.h"
#include "os/paths.h"
#include "os/ready.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#define PIPE_WAIT 0.05 /* seconds */

/* Return values of getopt_long other than letters. A long option returns FIRST_ROW plus its index
 * in the table. */
enum { NOT_AN_OPTION = 1, NO_VALUE = ':', UNKNOWN = '?', FIRST_ROW = 256 };

typedef struct {
    struct option names[OPTION_COUNT + 1];
    char letters[2 * OPTION_COUNT + 3];
} Syntax;

static uint64_t fresh_seed(void)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);

    Random mixer = {(uint64_t)now.tv_sec << 32 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 20};

    return random_bits(&mixer);
}

static void describe_syntax(Syntax *syntax)
{
    /* "-" makes getopt return scene names in order among the options, and ":" silences its
     * errors. */
    *syntax = (Syntax){.letters = "-:"};

    char *letter = strchr(syntax->letters, '\0');

    for (int i = 0; i < OPTION_COUNT; i++) {
        const Option *option = &option_table[i];
        const int with_value = option->value_optional ? optional_argument : required_argument;

        syntax->names[i] = (struct option){option->name, option->value ? with_value : no_argument,
                                           NULL, FIRST_ROW + i};
        if (option->letter)
            *letter++ = option->letter;
        if (option->letter && option->value)
            *letter++ = ':';
    }
}

static const Option *option_for(int code)
{
    for (int i = 0; code && i < OPTION_COUNT; i++)
        if (code == FIRST_ROW + i || code == option_table[i].letter)
            return &option_table[i];
    return NULL;
}

/* getopt_long accepts an abbreviation only if exactly one option starts with it. If several do, the
 * error lists them. */
static bool is_ambiguous(const char *start, Error *error)
{
    const char *last = NULL;
    size_t count = 0;

    error_set(error, "'--%s' is ambiguous; it could be", start);
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (!starts_with(option_table[i].name, start))
            continue;
        if (last)
            error_set(error, "%s%s --%s", error->message, count > 1 ? "," : "", last);
        last = option_table[i].name;
        count++;
    }
    if (count > 1)
        error_set(error, "%s or --%s", error->message, last);
    return *start && count > 1;
}

/* The error quotes the option's text from --help, joined into one line. */
static bool explain_missing_value(const Option *option, Error *error)
{
    char help[sizeof error->message];

    snprintf(help, sizeof help, "%s", option->help);
    for (char *newline = help; (newline = strchr(newline, '\n'));)
        *newline = ' ';
    return error_set(error, "--%s needs a value (%s): %s", option->name, option->value, help);
}

/* Writes the error for a `word` that getopt_long rejected. */
static bool explain(int code, const char *word, Error *error)
{
    const Option *option = option_for(optopt);
    char name[64];

    if (option && code == NO_VALUE)
        return explain_missing_value(option, error);
    if (option)
        return error_set(error, "--%s takes no value", option->name);
    if (optopt)
        return error_set(error,
                         "unknown option '-%c'; 'cinders --help' lists the options; to run a "
                         "command, put it after '--'",
                         optopt);
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word + 2, "="), word + 2);
    if (is_ambiguous(name, error))
        return false;
    option = option_table_find(name, "--", error);
    return option &&
           error_set(error, "unknown option '--%s'; did you mean '--%s'?", name, option->name);
}

bool options_only_inform(const Options *options)
{
    return options->mode == MODE_HELP || options->mode == MODE_VERSION;
}

static bool choose_mode(Options *options, const Option *option, Error *error)
{
    const bool clashes = options->mode != MODE_PLAY && options->mode != option->mode;

    options->mode = option->mode;
    if (clashes && !options_only_inform(options))
        return error_set(error, "cannot be used with --%s; choose one", options->mode_option);
    options->mode_option = option->name;
    return true;
}

static bool apply(Options *options, const Option *option, const char *value, Error *error)
{
    if ((option->mode != MODE_PLAY && !choose_mode(options, option, error)) ||
        !option_read(option, options, value, error))
        return error_place(error, "--%s", option->name);
    return option->not_passed_on ||
           string_list_add(&options->passed_on, "--%s%s%s", option->name, value ? "=" : "",
                           value ? value : "") ||
           error_out_of_memory(error);
}

/* Stores the command that follows `--`. */
static bool take_command(Options *options, char **command, Error *error)
{
    if (!command[0])
        return error_set(error, "a command must follow '--', as in 'cinders -- make'");
    if (options->mode != MODE_PLAY)
        return error_set(error, "--%s cannot be used with a command", options->mode_option);
    options->command = command;
    return true;
}

/* The arguments after --help are not checked. Those before the next option name scenes to
 * describe. */
static bool take_help_topics(Options *options, int argc, char **argv, Error *error)
{
    while (optind < argc && argv[optind][0] != '-')
        if (!string_list_add(&options->scenes, "%s", argv[optind++]))
            return error_out_of_memory(error);
    return true;
}

static bool read_arguments(Options *options, int argc, char **argv, Error *error)
{
    Syntax syntax;
    bool given[OPTION_COUNT] = {false};

    describe_syntax(&syntax);
    optind = 0; /* resets getopt */
    while (!options_only_inform(options)) {
        const int next = optind ? optind : 1;
        const int code = getopt_long(argc, argv, syntax.letters, syntax.names, NULL);
        const Option *option = option_for(code);

        if (code == -1)
            return next >= argc || take_command(options, argv + optind, error);
        if (code != NOT_AN_OPTION && mistaken_scene_is_negated(argv[next], error))
            return false;
        if (code == NOT_AN_OPTION) {
            if (!string_list_add(&options->scenes, "%s", optarg))
                return error_out_of_memory(error);
            continue;
        }
        if (!option)
            return explain(code, argv[next], error);
        if (!given[option - option_table])
            option_clear_list(option, options);
        given[option - option_table] = true;
        if (!apply(options, option, option->value ? optarg : NULL, error))
            return false;
    }
    return options->mode != MODE_HELP || take_help_topics(options, argc, argv, error);
}

static size_t count_piped_images(const Options *options)
{
    size_t count = 0;

    for (size_t i = 0; options->images_given && i < options->images.count; i++)
        count += strcmp(options->images.items[i], "-") == 0;
    return count;
}

bool options_image_is_piped(const Options *options)
{
    return count_piped_images(options) > 0;
}

bool options_logo_is_piped(const Options *options)
{
    return options->logo_given && string_list_contains(&options->logo, "-");
}

/* Fills `names` with the options that were given - (standard input), and returns their count. */
static size_t find_input_readers(const Options *options, const char *names[static 3])
{
    size_t count = 0;

    if (options_image_is_piped(options))
        names[count++] = "--image";
    if (options_logo_is_piped(options))
        names[count++] = "--logo";
    if (options->overlays.message_is_live)
        names[count++] = "--message";
    return count;
}

bool options_name_input(const Options *options)
{
    const char *names[3];

    return find_input_readers(options, names) > 0;
}

bool options_leave_input_to_text(const Options *options)
{
    return !options->command && !options_name_input(options) &&
           !feed_requests_input_reader(&options->follow) &&
           (options->mode == MODE_PLAY || options->scenes.count > 0);
}

bool options_allow_pipe(const Options *options, const char *path)
{
    return !options->deferred || path_names_descriptor(path);
}

/* Checks that at most one option or command reads standard input. */
static bool check_standard_input(const Options *options, Error *error)
{
    const char *names[3];
    const size_t readers = options_only_inform(options) ? 0 : find_input_readers(options, names);
    const char *instead = options->overlays.message_is_live ? "give the text" : "name a file";

    if (readers == 0)
        return true;
    if (count_piped_images(options) > 1)
        return error_set(
            error, "--image -: standard input can hold only one picture; give --image - only once");
    if (readers > 1)
        return error_set(error,
                         "%s - and %s - cannot both read standard input; give %s a file instead",
                         names[0], names[1], names[0]);
    if (options->command)
        return error_set(error, "%s -: the command after '--' reads standard input; %s", names[0],
                         instead);
    if (options->mode == MODE_HOOK)
        return error_set(error, "%s -: the screensaver starts later, with no piped input; %s",
                         names[0], instead);
    return true;
}

const char *options_typed_value(const Options *options, const char *name)
{
    for (size_t i = options->passed_on.count; i-- > 0;) {
        const char *typed = options->passed_on.items[i] + strlen("--");

        if (starts_with(typed, name) && typed[strlen(name)] == '=')
            return typed + strlen(name) + 1;
    }
    return NULL;
}

const char *options_exclude_name(const Options *options)
{
    return options->excluded_given ? "--exclude" : "'exclude' in config.ini";
}

bool options_give_sources(const Options *options)
{
    return options->images_given || options->texts_given || options->banners_given;
}

/* A pipe that has sent nothing yet counts as text, because the text may still arrive. */
static bool text_is_piped(const Options *options)
{
    int waiting = 0;

    return options_leave_input_to_text(options) && process_input_is_piped() &&
           (!ready_to_read(STDIN_FILENO, PIPE_WAIT) ||
            ioctl(STDIN_FILENO, FIONREAD, &waiting) != 0 || waiting > 0);
}

bool options_bring_source(const Options *options)
{
    return options_give_sources(options) ||
           (options->logo_given && options_leave_output(options)) || text_is_piped(options);
}

bool options_give_clock_or_message(const Options *options)
{
    return options->overlays.clock_given || options->overlays.message_given;
}

bool options_leave_output(const Options *options)
{
    return options->is_inline || options->once;
}

static bool check_inline_and_once(const Options *options, bool config_is_screensaver, Error *error)
{
    const char *name = options->is_inline ? "--inline" : "--once";

    if (!options_leave_output(options) || options_only_inform(options))
        return true;
    if (options->command)
        return error_set(error,
                         "%s cannot be used with a command; run cinders after the command, as in "
                         "'make && cinders --inline -t 2 confetti'",
                         name);
    if (options->mode == MODE_HOOK ||
        (!config_is_screensaver && (options->screensaver || options->terminal.blanker)))
        return error_set(error, "%s cannot be used with a screensaver; choose one", name);
    return true;
}

/* Refuses options that would run a program for a visitor, pass keys to the shell, or reveal the
 * shell's screen. */
static bool resolve_kiosk(Options *options, bool config_is_screensaver, Error *error)
{
    options->kiosk &= !options_only_inform(options);
    if (!options->kiosk)
        return true;
    if (options->mode != MODE_PLAY || options->is_inline)
        return error_set(error, "--kiosk cannot be used with --%s; choose one",
                         options->is_inline ? "inline" : options->mode_option);
    if (options->command)
        return error_set(error, "--kiosk cannot be used with a command, because the command would "
                                "receive the visitor's keys");
    if (!config_is_screensaver && (options->screensaver || options->terminal.blanker))
        return error_set(error, "--kiosk cannot be used with a screensaver; to change scenes "
                                "automatically, use --cycle");
    options->screensaver = options->terminal.blanker = false;
    return true;
}

/* --inline and --once show what the command line asks for. config.ini must not add a picture or
 * text to them, or turn them into a screensaver. */
static void drop_defaults_for_output(Options *options)
{
    options->screensaver = options->terminal.blanker = false;
    if (!options->images_given)
        string_list_free(&options->images);
    if (!options->logo_given)
        string_list_free(&options->logo);
    if (!options->texts_given)
        string_list_free(&options->texts);
    if (!options->banners_given)
        string_list_free(&options->banners);
}

/* Decides whether the playlist from config.ini applies. It is dropped when the run has something
 * specific to show. For example, that playlist may have no scene that shows text, and piped text
 * would then be lost. */
static bool resolve_scenes(Options *options, Error *error)
{
    const StringList *listed = &options->default_scenes;
    const Mode mode = options->mode;
    const bool is_screensaver = options->screensaver || options->terminal.blanker;

    for (size_t i = 0; options->default_scenes_given && i < listed->count; i++)
        if (!string_list_add(&options->scenes, "%s", listed->items[i]))
            return error_out_of_memory(error);
    if (options->scenes.count > 0 || options_leave_output(options) || mode == MODE_LIST ||
        mode == MODE_DUMP ||
        (listed->count > 0 &&
         (is_screensaver ? text_is_piped(options) : options_bring_source(options))))
        string_list_free(&options->default_scenes);
    return true;
}

static ExitStatus read_all(Options *options, bool for_screensaver, DeferredErrors *deferred,
                           int argc, char **argv, Error *error)
{
    *options = (Options){.fps = 30, .speed = 1, .seed = fresh_seed(), .seconds = -1, .idle = 300};
    options->deferred = deferred;

    Error config_error;
    const bool configured = config_read(options, for_screensaver, &config_error);

    const bool config_is_screensaver = options->screensaver || options->terminal.blanker;

    options->config_sets = options->sets.count;
    options->config_view = options->view;
    options->logo_given = options->overlays.message_is_live = false;
    options->overlays.clock_given = options->overlays.message_given = false;
    memset(options->overlays.places_given, 0, sizeof options->overlays.places_given);
    options->default_scenes_given = options->alarms_given = false;
    options->images_given = options->texts_given = options->banners_given =
        options->excluded_given = options->bandwidth_given = false;
    feed_requests_make_defaults(&options->follow);
    if (!read_arguments(options, argc, argv, error) || !check_standard_input(options, error) ||
        !follow_options_resolve(options, error) || !resolve_scenes(options, error) ||
        !check_inline_and_once(options, config_is_screensaver, error) ||
        !resolve_kiosk(options, config_is_screensaver, error))
        return EXIT_STATUS_USAGE;
    if (options_leave_output(options))
        drop_defaults_for_output(options);
    if (options->mode == MODE_LIST || options->mode == MODE_DUMP) {
        /* These two settings from config.ini are about playing, and must not affect a listing. */
        options->screensaver = false;
        string_list_free(&options->excluded);
    }
    options->screensaver |= options->terminal.blanker;
    options->terminal.depth_chosen = options->view.depth_chosen;
    options->terminal.depth = options->view.depth;
    options->view.uses_scene_colors = !options->once && !options->is_inline;
    options->view.is_unasked = options->is_inline && options->mode != MODE_RECORD &&
                               options->view.background.kind != BACKGROUND_COLOR;
    options->terminal.keys_only = options->screensaver;
    if (configured || options_only_inform(options))
        return EXIT_STATUS_OK;
    if (options->mode == MODE_PLAY && options_leave_output(options) && !options->kiosk) {
        output_warn(config_error.message); /* carry on, or piped text would be lost */
        return EXIT_STATUS_OK;
    }
    *error = config_error;
    return EXIT_STATUS_FAILED;
}

/* Whether errors are deferred instead of ending the run. That includes a shell's hook, which the
 * shell generates again at every start. */
static bool defers_errors(const Options *options)
{
    if (options->mode == MODE_HOOK)
        return options->hook != HOOK_TMUX && options->hook != HOOK_SCREEN;
    return options->mode == MODE_PLAY && !options->command && isatty(STDOUT_FILENO);
}

/* Warns about a --place whose overlay is not shown. Only the command line is checked, because
 * config.ini applies to every kind of run. */
static void warn_of_unused_places(const Options *options)
{
    const OverlayOptions *overlays = &options->overlays;
    const bool *placed = overlays->places_given;

    if (options_only_inform(options))
        return;
    if (placed[OVERLAY_LOGO] && options->logo.count == 0 && !options_give_sources(options))
        options_warn(options, "--place: there is no logo to place; add --logo");
    if (placed[OVERLAY_CLOCK] && !*overlays->clock)
        options_warn(options, "--place: there is no clock to place; add --clock");
    if (placed[OVERLAY_MESSAGE] && !*overlays->message)
        options_warn(options, "--place: there is no message to place; add --message");
}

static void warn_of_file_names(const Options *options, const char *option, const StringList *texts)
{
    Error warning;

    for (size_t i = 0; i < texts->count && !options_only_inform(options); i++)
        if (access(texts->items[i], R_OK) == 0 && path_check_regular(texts->items[i], &warning)) {
            error_set(&warning,
                      "%s shows the file name '%s'; to show the file's contents, write --logo %s",
                      option, texts->items[i], texts->items[i]);
            options_warn(options, warning.message);
        }
}

/* The options may be read twice. The first pass finds out whether this run is a screensaver. If so,
 * the second pass also applies the screensaver.OPTION lines of config.ini. */
ExitStatus options_read(Options *options, int argc, char **argv, Error *error)
{
    ExitStatus status = read_all(options, false, NULL, argc, argv, error);

    if (status != EXIT_STATUS_USAGE && (options->screensaver || options->mode == MODE_HOOK)) {
        DeferredErrors *deferred = defers_errors(options) ? calloc(1, sizeof *deferred) : NULL;

        options_free(options);
        status = read_all(options, true, deferred, argc, argv, error);
    }
    if (status != EXIT_STATUS_OK)
        return status;
    warn_of_unused_places(options);
    if (options->texts_given)
        warn_of_file_names(options, "--text", &options->texts);
    if (options->banners_given)
        warn_of_file_names(options, "--banner", &options->banners);
    return status;
}

void options_free(Options *options)
{
    if (options->deferred)
        string_list_free(&options->deferred->messages);
    free(options->deferred);
    options->deferred = NULL;
    string_list_free(&options->scenes);
    string_list_free(&options->default_scenes);
    string_list_free(&options->sets);
    string_list_free(&options->images);
    string_list_free(&options->logo);
    string_list_free(&options->texts);
    string_list_free(&options->banners);
    string_list_free(&options->alarms);
    free(options->alarm);
    string_list_free(&options->excluded);
    string_list_free(&options->passed_on);
    config_notes_free(&options->config);
}

void options_warn(const Options *options, const char *message)
{
    if (options->mode == MODE_HOOK ||
        !deferred_errors_add(options->deferred, EXIT_STATUS_OK, message))
        output_warn(message);
}

double options_seconds(const Options *options, double usual)
{
    return options->seconds < 0 ? usual : options->seconds;
}
