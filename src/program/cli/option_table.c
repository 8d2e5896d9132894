/* Every option, once: the command line, config.ini, --help and the manual's test all read this. */
#include "cli/option_table.h"

#include "base/home.h"
#include "base/suggest.h"
#include "cli/argument.h"
#include "cli/catalog.h"
#include "image/image.h"
#include "scenefile/builtin.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DAY (24 * 60 * 60.0)
#define USUAL_CLOCK "%H:%M"

static bool read_fps(Options *options, const char *value, Error *error)
{
    options->fps_given = true;
    return argument_number(value, 1, 240, &options->fps, error);
}

static bool read_speed(Options *options, const char *value, Error *error)
{
    return argument_number(value, SPEED_LEAST, SPEED_MOST, &options->speed, error);
}

static bool read_bandwidth(Options *options, const char *value, Error *error)
{
    TerminalOptions *terminal = &options->terminal;

    options->bandwidth_given = true;
    if (strcasecmp(value, "auto") == 0)
        terminal->bandwidth = BANDWIDTH_AUTO;
    else if (strcasecmp(value, "off") == 0)
        terminal->bandwidth = BANDWIDTH_OFF;
    else
        terminal->bandwidth = BANDWIDTH_FIXED;
    return terminal->bandwidth != BANDWIDTH_FIXED ||
           argument_rate(value, &terminal->bits_per_second, error);
}

static bool read_painter(Options *options, const char *value, Error *error)
{
    static const Choice choices[] = {
        {"auto", PAINTER_AUTO}, {"ncurses", PAINTER_NCURSES}, {"ansi", PAINTER_ANSI}, {0}};
    const Choice *choice = choice_find(value, choices, error);

    if (choice)
        options->terminal.painter = (PainterKind)choice->meaning;
    return choice != NULL;
}

static bool read_seed(Options *options, const char *value, Error *error)
{
    options->seed_given = true;
    return argument_whole(value, &options->seed, error);
}

static bool read_set(Options *options, const char *value, Error *error)
{
    const size_t name_length = strcspn(value, "=");

    if (!value[name_length] || name_length == 0)
        return error_set(error,
                         "'%s' is not SECTION.KEY=VALUE or PARAMETER=VALUE, as in scene.trail=0.5",
                         value);
    return string_list_add(&options->sets, "%s", value) || error_out_of_memory(error);
}

/* Expands a leading ~, which no shell does in config.ini or in --image=~/a.png. */
static bool add_path(StringList *paths, const char *value, Error *error)
{
    Buffer path = {0};

    home_expand(value, &path);

    const bool added = !path.failed && string_list_add(paths, "%s", path.bytes);

    buffer_free(&path);
    return added || error_out_of_memory(error);
}

static bool read_image(Options *options, const char *value, Error *error)
{
    options->images_given = true;
    return add_path(&options->images, value, error);
}

static bool read_logo(Options *options, const char *value, Error *error)
{
    options->logo_given = true;
    string_list_free(&options->logo);
    return !*value || add_path(&options->logo, value, error);
}

static bool read_text(Options *options, const char *value, Error *error)
{
    options->texts_given = true;
    return string_list_add(&options->texts, "%s", value) || error_out_of_memory(error);
}

static bool read_banner(Options *options, const char *value, Error *error)
{
    options->banners_given = true;
    return string_list_add(&options->banners, "%s", value) || error_out_of_memory(error);
}

static bool read_follow(Options *options, const char *value, Error *error)
{
    return feed_requests_read(&options->follow, value, error);
}

static bool read_pick(Options *options, const char *value, Error *error)
{
    return pick_read(&options->pick, value, error);
}

/* An empty pattern turns off the patterns from config.ini. The size limits apply to all patterns
 * together. */
static bool read_alarm(Options *options, const char *value, Error *error)
{
    StringList *texts = &options->alarms;

    options->alarms_given = true;
    if (!*value)
        return true;
    if (!string_list_add(texts, "%s", value))
        return error_out_of_memory(error);

    Regex *regex = regex_compile((const char *const *)texts->items, texts->count, error);
    const bool is_valid = regex != NULL;

    if (!is_valid)
        string_list_remove_last(texts);
    free(regex);
    return is_valid;
}

static bool read_inline(Options *options, const char *value, Error *error)
{
    double rows = 0;

    if (value && !argument_number(value, 1, GRID_MAX_ROWS, &rows, error))
        return false;
    if (rows != floor(rows))
        return error_set(error, "'%s' is not a whole number of rows", value);
    options->is_inline = true;
    options->inline_rows = (size_t)rows;
    return true;
}

static bool read_seconds(Options *options, const char *value, Error *error)
{
    return argument_seconds(value, 0, 365 * DAY, &options->seconds, error);
}

static bool read_size(Options *options, const char *value, Error *error)
{
    return argument_size(value, &options->cols, &options->rows, error);
}

static bool read_cycle(Options *options, const char *value, Error *error)
{
    return argument_seconds(value, 0.1, 365 * DAY, &options->cycle, error);
}

static bool read_idle(Options *options, const char *value, Error *error)
{
    return argument_seconds(value, 1, DAY, &options->idle, error);
}

static bool read_exclude(Options *options, const char *value, Error *error)
{
    options->excluded_given = true;
    return string_list_add_words(&options->excluded, value) || error_out_of_memory(error);
}

static bool read_scenes(Options *options, const char *value, Error *error)
{
    options->default_scenes_given = true;
    return string_list_add_words(&options->default_scenes, value) || error_out_of_memory(error);
}

static bool store_text(char *stored, int most_bytes, const char *text, Error *error)
{
    if (snprintf(stored, (size_t)most_bytes + 1, "%s", text) > most_bytes)
        return error_set(error, "the text is too long; the limit is %d bytes", most_bytes);
    return true;
}

static bool read_clock(Options *options, const char *value, Error *error)
{
    bool wanted = false;

    if (argument_switch(value, &wanted, error))
        value = wanted ? USUAL_CLOCK : "";
    options->overlays.clock_given = *value != '\0';
    return store_text(options->overlays.clock, OPTIONS_MAX_CLOCK_BYTES, value, error);
}

static bool read_message(Options *options, const char *value, Error *error)
{
    options->overlays.message_is_live = strcmp(value, "-") == 0;
    options->overlays.message_given = *value != '\0';
    return store_text(options->overlays.message, OPTIONS_MAX_MESSAGE_BYTES, value, error);
}

static bool read_place(Options *options, const char *value, Error *error)
{
    static const Choice kinds[] = {
        {"logo", OVERLAY_LOGO}, {"message", OVERLAY_MESSAGE}, {"clock", OVERLAY_CLOCK}, {0}};
    static const Choice anchors[] = {{"center", ANCHOR_CENTER},
                                     {"top", ANCHOR_TOP},
                                     {"bottom", ANCHOR_BOTTOM},
                                     {"left", ANCHOR_LEFT},
                                     {"right", ANCHOR_RIGHT},
                                     {"top-left", ANCHOR_TOP_LEFT},
                                     {"top-right", ANCHOR_TOP_RIGHT},
                                     {"bottom-left", ANCHOR_BOTTOM_LEFT},
                                     {"bottom-right", ANCHOR_BOTTOM_RIGHT},
                                     {"drift", ANCHOR_DRIFT},
                                     {"auto", ANCHOR_AUTO},
                                     {0}};
    const char *equals = strchr(value, '=');
    char what[64];

    if (!equals)
        return error_set(error, "'%s' is not WHAT=WHERE, as in clock=top-right", value);
    snprintf(what, sizeof what, "%.*s", (int)strcspn(value, " \t="), value);

    const char *where = equals + 1 + strspn(equals + 1, " \t");
    const Choice *kind = choice_find(what, kinds, error);
    const Choice *anchor =
        kind ? choice_find(strcasecmp(where, "centre") == 0 ? "center" : where, anchors, error)
             : NULL;

    if (!anchor)
        return false;
    options->overlays.places[kind->meaning] = (ScreenAnchor)anchor->meaning;
    options->overlays.places_given[kind->meaning] = true;
    return true;
}

static bool read_hook(Options *options, const char *value, Error *error)
{
    static const Choice choices[] = {{"tmux", HOOK_TMUX}, {"screen", HOOK_SCREEN},
                                     {"zsh", HOOK_ZSH},   {"bash", HOOK_BASH},
                                     {"fish", HOOK_FISH}, {0}};
    const Choice *choice = choice_find(value, choices, error);

    if (choice)
        options->hook = (HookHost)choice->meaning;
    return choice != NULL;
}

static bool read_record(Options *options, const char *value, Error *error)
{
    /* If the user leaves out the file name, the scene's name would be used as the file name. */
    if (!*value || catalog_is_scene_file(value) ||
        catalog_builtin_index(value) < builtin_scene_count)
        return error_set(error,
                         "'%s' cannot be the name of a recording; give a file name such as out.gif",
                         value);
    options->recording = value;
    return true;
}

const Option option_table[OPTION_COUNT] = {
    {"Choosing and changing scenes", "list", NULL, "list the scenes, each with a description",
     .letter = 'l', .mode = MODE_LIST},
    {NULL, "scenes", "A,B",
     "play these scenes in turn; in config.ini, this\n"
     "sets the default playlist",
     .read = read_scenes, .repeats = true, .not_passed_on = true,
     .list = offsetof(Options, default_scenes)},
    {NULL, "set", "NAME=VALUE",
     "change the scene; NAME is a parameter (letters=01)\n"
     "or a SECTION.KEY of its file (scene.amount=0.5)",
     .read = read_set, .repeats = true, .written_like = KEY_COLORS},
    {NULL, "dump", NULL,
     "print the scene's file, so that you can edit it;\n"
     "options such as --set and --palette are applied",
     .mode = MODE_DUMP},
    {NULL, "seed", "N", "fix the random seed, to make a run repeatable", .read = read_seed},

    {"Text and pictures", "image", "FILE",
     "show a picture, or - for standard input;\n"
     "it can be a " IMAGE_FORMATS,
     .read = read_image, .repeats = true, .written_like = KEY_TEXT,
     .list = offsetof(Options, images)},
    {NULL, "text", "TEXT", "show a text; you can also pipe one in", .read = read_text,
     .repeats = true, .written_like = KEY_TEXT, .list = offsetof(Options, texts)},
    {NULL, "banner", "TEXT", "show a text in large letters", .read = read_banner, .repeats = true,
     .written_like = KEY_TEXT, .list = offsetof(Options, banners)},

    {"Reacting to sound and data", "follow", "LIST",
     "make the scene react to cpu, memory, network,\n"
     "disk, sound, lines, progress or numbers (also\n"
     "numbers=LOW..HIGH); separate several with commas",
     .read = read_follow},
    {NULL, "pick", "NAME|N",
     "choose the number to follow in each input line:\n"
     "NAME is its label, column heading or unit;\n"
     "N is its column in CSV, or else the Nth number",
     .read = read_pick, .never_default = true},
    {NULL, "alarm", "REGEX", "turn the screen red when an input line matches", .read = read_alarm,
     .repeats = true, .written_like = KEY_TEXT, .list = offsetof(Options, alarms)},

    {"Logo, clock and message, in front of any scene", "logo", "FILE",
     "show a picture or a text file, such as ASCII art", .read = read_logo,
     .written_like = KEY_TEXT},
    {NULL, "clock", "FORMAT", "show the time; FORMAT is as for date(1)", .read = read_clock,
     .written_like = KEY_TEXT, .value_optional = true},
    {NULL, "message", "TEXT",
     "show a message, such as 'Back soon' or\n"
     "'CPU {cpu}'; '--message -' shows standard input",
     .read = read_message, .written_like = KEY_TEXT},
    {NULL, "place", "WHAT=WHERE",
     "position the logo, clock or message, as in\n"
     "logo=top-left, clock=bottom or message=drift",
     .read = read_place, .repeats = true, .written_like = KEY_TEXT},

    {"Appearance", "glyphs", "SET", "choose the characters to draw with (listed below)",
     .letter = 'g', .of_view = true},
    {NULL, "colors", "DEPTH", "set the colour depth: auto, mono, 8, 16, 256, true", .letter = 'c',
     .of_view = true},
    {NULL, "palette", "PALETTE",
     "recolour the scene with a palette (listed below),\n"
     "one colour (blue), or a list from dim to bright\n"
     "(navy,cyan); 'terminal' uses your theme's colours\n"
     "and 'auto' keeps the scene's own",
     .letter = 'p', .of_view = true, .written_like = KEY_COLORS},
    {NULL, "background", "COLOR", "set the background: auto, terminal or a colour", .of_view = true,
     .written_like = KEY_COLORS},

    {"Speed and bandwidth", "fps", "N",
     "draw N frames a second, from 1 to 240\n"
     "(default: 30, or fewer for a slow-moving scene)",
     .letter = 'f', .read = read_fps},
    {NULL, "speed", "X", "play X times as fast (default: 1)", .read = read_speed},
    {NULL, "bandwidth", "RATE",
     "limit the output to RATE bits a second, such as\n"
     "256k or 2M; or off, or auto (the default)",
     .letter = 'b', .read = read_bandwidth},
    {NULL, "painter", "NAME", "choose how output is sent: auto, ncurses or ansi",
     .read = read_painter},
    {NULL, "seconds", "N",
     "stop after N seconds, or a time such as 5m; also\n"
     "sets the time for --print, --record and --bench",
     .letter = 't', .read = read_seconds},

    {"At the prompt and in scripts", "inline", "ROWS",
     "play below the prompt, and leave the last frame", .read = read_inline, .value_optional = true,
     .never_default = true},
    {NULL, "once", NULL, "play once, then exit and leave the text on screen",
     .flag = offsetof(Options, once), .never_default = true},

    {"Screensaver and playlists", "screensaver", NULL,
     "shuffle the scenes until you press a key;\n"
     "this does not lock the terminal",
     .letter = 's', .flag = offsetof(Options, screensaver)},
    {NULL, "cycle", "SECONDS",
     "play each scene of the playlist for this long\n"
     "(default: 60); the playlist loops",
     .read = read_cycle},
    {NULL, "exclude", "A,B",
     "leave these scenes or groups out of the playlist\n"
     "and the menu; 'demo' contains other scenes, so\n"
     "exclude it too if you never want to see them",
     .read = read_exclude, .repeats = true, .list = offsetof(Options, excluded)},
    {NULL, "hook", "PROGRAM",
     "print the lines that make tmux, screen, zsh, bash\n"
     "or fish start the screensaver when you are idle",
     .mode = MODE_HOOK, .read = read_hook, .not_passed_on = true},
    {NULL, "idle", "SECONDS", "set the idle time for --hook (default: 300)", .read = read_idle,
     .not_passed_on = true},
    {NULL, "blanker", NULL, "run as GNU screen's blankerprg",
     .flag = offsetof(Options, terminal.blanker)},

    {"Public screens", "kiosk", NULL,
     "disable the editor and file access, and limit the\n"
     "use of processor and memory",
     .flag = offsetof(Options, kiosk), .never_default = true},

    {"Printing and recording", "print", NULL,
     "play 3 seconds without showing them, and print\n"
     "the last frame as text; -t sets another time",
     .mode = MODE_PRINT},
    {NULL, "record", "FILE",
     "record 10 seconds to a .gif, .webp or .cast file,\n"
     "or only the last frame to a .png file; -t sets\n"
     "another length, and -b limits the bit rate:\n"
     "10 seconds at -b 800k are at most 1 MB",
     .mode = MODE_RECORD, .read = read_record},
    {NULL, "bench", NULL,
     "measure how long the frames of 5 seconds take to\n"
     "compute; -t sets another length",
     .mode = MODE_BENCH},
    {NULL, "size", "COLSxROWS",
     "set the screen size for --print, --record and\n"
     "--bench (default: the terminal's size, or 80x24)",
     .read = read_size},

    {"Help", "help", NULL, "print this help, or the parameters of a SCENE", .letter = 'h',
     .mode = MODE_HELP},
    {NULL, "version", NULL, "print the version", .letter = 'V', .mode = MODE_VERSION},
};

bool option_read(const Option *option, Options *options, const char *value, Error *error)
{
    if (option->flag)
        return argument_switch(value, (bool *)((char *)options + option->flag), error);
    if (!option->of_view)
        return !option->read || option->read(options, value, error);
    if (view_options_reader(option->name, error)(&options->view, value, error))
        return true;

    const Option *meant = option_table_find_by_value(value);

    return meant && error_set(error, "'%s' is a value of another option; did you mean --%s %s?",
                              value, meant->name, value);
}

const Option *option_table_find_by_value(const char *value)
{
    ViewOptions scratch = {0};
    Error ignored;

    for (const Option *option = option_table; option < option_table + OPTION_COUNT; option++)
        if (option->of_view &&
            view_options_reader(option->name, &ignored)(&scratch, value, &ignored))
            return option;
    return NULL;
}

void option_clear_list(const Option *option, Options *options)
{
    if (option->list)
        string_list_free((StringList *)((char *)options + option->list));
}

static bool means_palette(const char *name)
{
    static const Choice words[] = {{"theme", 0}, {"gradient", 0}, {"scheme", 0},
                                   {"color", 0}, {"colour", 0},   {0}};
    Error ignored;

    return choice_find(name, words, &ignored) != NULL;
}

const Option *option_table_find(const char *name, const char *dashes, Error *error)
{
    Suggestion suggestion = {.typed = name};
    const char *spelled = strcasecmp(name, "colours") == 0 ? "colors" : name;

    /* The first candidate wins a tie, and people seldom mistype the start of a word. */
    for (size_t i = 0; i < OPTION_COUNT; i++)
        if (strncasecmp(name, option_table[i].name, 2) == 0)
            suggest_consider(&suggestion, option_table[i].name);
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (strcasecmp(spelled, option_table[i].name) == 0)
            return &option_table[i];
        suggest_consider(&suggestion, option_table[i].name);
    }
    if (means_palette(name))
        error_set(error, "unknown option '%s%s'; to choose colours, use '%spalette'", dashes, name,
                  dashes);
    else if (suggestion.best)
        error_set(error, "unknown option '%s%s'; did you mean '%s%s'?", dashes, name, dashes,
                  suggestion.best);
    else
        error_set(error, "unknown option '%s%s'; 'cinders --help' lists the options", dashes, name);
    return NULL;
}
