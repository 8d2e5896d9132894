/* The options of a run, merged from config.ini and the command line. */
#pragma once

#include "base/error.h"
#include "cells/view_options.h"
#include "cli/config_notes.h"
#include "follow/feed_requests.h"
#include "os/process.h"
#include "os/string_list.h"
#include "screensaver/deferred_errors.h"
#include "screensaver/hook.h"
#include "term/terminal.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SPEED_LEAST 0.01
#define SPEED_MOST 100.0

enum { OPTIONS_MAX_CLOCK_BYTES = 511, OPTIONS_MAX_MESSAGE_BYTES = 8192 };

/* The overlays that --place can move, in their order from top to bottom. */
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

/* The overlays that are shown in front of every scene. */
typedef struct {
    char clock[OPTIONS_MAX_CLOCK_BYTES + 1]; /* a strftime format; empty for no clock */
    char message[OPTIONS_MAX_MESSAGE_BYTES + 1];
    bool message_is_live; /* `--message -`; in config.ini, - is ordinary text */
    ScreenAnchor places[OVERLAY_KINDS];
    bool clock_given, message_given; /* turned on by the command line */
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
    const char *mode_option; /* the long name of the option that selected the mode */
    const char *recording;   /* the file to write */
    HookHost hook;
    StringList scenes;
    StringList default_scenes; /* from config.ini, and only if `scenes` is empty */
    bool default_scenes_given; /* they came from the command line, so they count as `scenes` */
    char **command;            /* ends in NULL; NULL without `-- COMMAND` */

    ViewOptions view;
    ViewOptions config_view; /* the view options from config.ini only */
    TerminalOptions terminal;
    bool bandwidth_given; /* on the command line */
    size_t cols, rows;    /* 0 unless given */

    double fps;
    bool fps_given; /* otherwise a slow scene may lower the frame rate */
    double speed;
    uint64_t seed;
    bool seed_given;
    double seconds; /* negative unless given */

    StringList sets;
    /* This many of `sets`, from the start, came from config.ini. A scene need not have their
     * keys. */
    size_t config_sets;
    StringList images, texts, banners;
    bool images_given, texts_given, banners_given; /* on the command line, and not in config.ini */

    StringList logo; /* one file, or none */
    bool logo_given; /* on the command line */
    OverlayOptions overlays;

    FeedRequests follow;
    Pick pick;
    StringList alarms;
    bool alarms_given; /* on the command line */
    Regex *alarm;      /* all of `alarms` compiled into one; or NULL */

    bool is_inline;
    size_t inline_rows; /* 0 unless given */
    bool once;
    bool kiosk;

    bool screensaver;
    double cycle; /* seconds; 0 unless given */
    StringList excluded;
    bool excluded_given;  /* on the command line */
    double idle;          /* seconds */
    StringList passed_on; /* the options that --hook passes to the screensaver, as --name=value */
    DeferredErrors *deferred; /* collects deferred errors; NULL if an error ends the run */
    ConfigNotes config;
} Options;

/* Reads config.ini, then the arguments. `argv` must outlive the options. Call options_free even on
 * failure. */
ExitStatus options_read(Options *options, int argc, char **argv, Error *error);
void options_free(Options *options);

/* Reports a warning, which does not change the exit status. A screensaver defers the warning until
 * it exits. */
void options_warn(const Options *options, const char *message);

/* Whether the mode is --help or --version. Those work even if other options are wrong. */
bool options_only_inform(const Options *options);

/* Whether `--image -` reads standard input. In config.ini, - is an ordinary file name. */
bool options_image_is_piped(const Options *options);

/* Whether `--logo -` reads standard input. */
bool options_logo_is_piped(const Options *options);

/* Whether --image, --logo or --message was given - for standard input. */
bool options_name_input(const Options *options);

/* Whether standard input is free to be shown as text, because no command or option reads it. An
 * offline run that names no scene leaves standard input to the calling script. */
bool options_leave_input_to_text(const Options *options);

/* Whether the command line has --image, --text or --banner. */
bool options_give_sources(const Options *options);

/* Whether the user gave a text or a picture, which affects the choice of scenes. This may wait
 * briefly for a pipe. */
bool options_bring_source(const Options *options);

/* Whether the command line has --clock or --message. */
bool options_give_clock_or_message(const Options *options);

/* Whether this is --inline or --once. Those are used in scripts, and leave their output on the
 * normal screen. */
bool options_leave_output(const Options *options);

/* Whether a file named on the command line may be a pipe. In a screensaver it may not, unless the
 * path names a descriptor: the file was a regular file when the hook was set up. */
bool options_allow_pipe(const Options *options, const char *path);

/* Returns the last value that the command line gave this long option, or NULL if it gave none. */
const char *options_typed_value(const Options *options, const char *name);

/* Names the place that `excluded` came from, for an error message. */
const char *options_exclude_name(const Options *options);

/* Returns the value of --seconds, or `usual` if the option was not given. */
double options_seconds(const Options *options, double usual);
