/* What the command line and config.ini ask for. */
#pragma once

#include "base/error.h"
#include "cells/view_options.h"
#include "cli/config_notes.h"
#include "follow/feed_requests.h"
#include "os/process.h"
#include "os/string_list.h"
#include "screensaver/faults.h"
#include "screensaver/hook.h"
#include "term/terminal.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SPEED_LEAST 0.01
#define SPEED_MOST 100.0

enum { OPTIONS_MAX_CLOCK_BYTES = 511, OPTIONS_MAX_MESSAGE_BYTES = 8192 };

/* What --place moves, in the order in which they stand above each other. */
typedef enum { OVERLAY_LOGO, OVERLAY_CLOCK, OVERLAY_MESSAGE, OVERLAY_KINDS } OverlayKind;

/* The nine fixed places are in reading order. */
typedef enum {
    ANCHOR_AUTO,
    ANCHOR_TOP_LEFT,
    ANCHOR_TOP,
    ANCHOR_TOP_RIGHT,
    ANCHOR_LEFT,
    ANCHOR_CENTER,
    ANCHOR_RIGHT,
    ANCHOR_BOTTOM_LEFT,
    ANCHOR_BOTTOM,
    ANCHOR_BOTTOM_RIGHT,
    ANCHOR_DRIFT,
} ScreenAnchor;

/* What stands in front of every scene. */
typedef struct {
    char clock[OPTIONS_MAX_CLOCK_BYTES + 1]; /* a strftime format; empty for no clock */
    char message[OPTIONS_MAX_MESSAGE_BYTES + 1];
    bool message_is_live; /* `--message -`; in config.ini, - is a text like any other */
    ScreenAnchor places[OVERLAY_KINDS];
    bool clock_given, message_given; /* on the command line, and not turned off there */
    bool places_given[OVERLAY_KINDS];
} OverlayOptions;

typedef enum {
    MODE_PLAY,
    MODE_LIST,
    MODE_DUMP,
    MODE_PRINT,
    MODE_RECORD,
    MODE_BENCH,
    MODE_HOOK,
    MODE_HELP,
    MODE_VERSION,
} Mode;

typedef struct {
    Mode mode;
    const char *mode_option; /* the long name that chose it */
    const char *recording;   /* the file to write */
    HookHost hook;
    StringList scenes;
    StringList default_scenes; /* from config.ini, and only if `scenes` is empty */
    bool default_scenes_given; /* on the command line, where they count as `scenes` */
    char **command;            /* ends in NULL; NULL without `-- COMMAND` */

    ViewOptions view;
    ViewOptions config_view; /* as config.ini alone has it */
    TerminalOptions terminal;
    bool bandwidth_given; /* on the command line */
    size_t cols, rows;    /* 0 unless chosen */

    double fps;
    bool fps_given; /* otherwise a slow scene may have fewer */
    double speed;
    uint64_t seed;
    bool seed_given;
    double seconds; /* below 0 unless chosen */

    StringList sets;
    size_t config_sets; /* the first so many are config.ini's, which no scene need have */
    StringList images, texts, banners;
    bool images_given, texts_given, banners_given; /* on the command line, and not in config.ini */

    StringList logo; /* one file, or none */
    bool logo_given; /* on the command line */
    OverlayOptions overlays;

    FeedRequests follow;
    Pick pick;
    StringList alarms;
    bool alarms_given; /* on the command line */
    Regex *alarm;      /* which matches what any of those does; or NULL */

    bool is_inline;
    size_t inline_rows; /* 0 unless chosen */
    bool once;
    bool kiosk;

    bool screensaver;
    double cycle; /* seconds; 0 unless chosen */
    StringList excluded;
    bool excluded_given;  /* on the command line */
    double idle;          /* seconds */
    StringList passed_on; /* the options that a hook hands to its screensaver, as --name=value */
    Faults *faults;       /* NULL where a fault ends the run */
    ConfigNotes config;
} Options;

/* Reads config.ini, then the arguments, which must outlast the options. Call options_free
 * whatever the outcome. */
ExitStatus options_read(Options *options, int argc, char **argv, Error *error);
void options_free(Options *options);

/* Tells of something that changes no exit status: at once, or after a screensaver has woken. */
void options_warn(const Options *options, const char *message);

/* Whether it is --help or --version, which work whatever else is wrong. */
bool options_only_inform(const Options *options);

/* Whether `--image -` has standard input. In config.ini, - is a file like any other. */
bool options_image_is_piped(const Options *options);

/* Likewise for `--logo -`. */
bool options_logo_is_piped(const Options *options);

/* Whether --image, --logo or --message was given - for standard input. */
bool options_name_input(const Options *options);

/* Whether neither a command nor an option has standard input. A run that does not play, and names
 * no scene, leaves it to the script that it is a step of. */
bool options_leave_input_to_text(const Options *options);

/* Whether the command line has --image, --text or --banner. */
bool options_give_sources(const Options *options);

/* Whether there is a text or a picture to choose scenes for. It may wait briefly for a pipe. */
bool options_bring_source(const Options *options);

/* Whether it has --clock or --message. */
bool options_give_words(const Options *options);

/* Whether it is --inline or --once, which are steps of a script, and leave their mark on the
 * ordinary screen. */
bool options_leave_output(const Options *options);

/* Whether a file on the command line may be a pipe. A hook's was a regular one when it was named.
 */
bool options_allow_pipe(const Options *options, const char *path);

/* The seconds that were asked for, or else `usual`. */
double options_seconds(const Options *options, double usual);
