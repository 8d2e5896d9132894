/* The state of a live run. Key bindings change this state, and hud.c draws it. */
#pragma once

#include "command/command.h"
#include "editor/editor.h"
#include "live/help.h"
#include "live/menu.h"
#include "screensaver/waking.h"
#include "show/show.h"
#include "term/terminal.h"
#include "widgets/stats_overlay.h"
#include "widgets/status.h"

#include <stdbool.h>

typedef enum { OPEN_NOTHING, OPEN_HELP, OPEN_MENU, OPEN_EDITOR } OpenPanel;

/* The state of the left mouse button while it is held down on a scene that has a camera. */
typedef struct {
    bool is_held;
    bool has_moved; /* if so, the release is not a click */
    ScreenPoint at;
} Drag;

typedef struct {
    const Options *options;
    Terminal *terminal;
    Command *command; /* or NULL */
    FeedList feeds;
    Show *show;
    bool over;
    bool interrupted;  /* the last event was Ctrl-C */
    bool asks_to_quit; /* the question "quit and lose unsaved changes?" is open */
    bool paused;
    bool file_has_changed; /* since this scene began, so the user may be editing the file */
    bool depth_overridden; /* a key has changed the colour depth */
    double stepped;        /* seconds that the `.` key requested and the loop has not yet played */
    Waking waking;
    Drag drag;

    OpenPanel open;
    Help help;
    Menu menu;
    Editor editor;
    Status status;
    bool stats_shown;
    StatsOverlay stats;
    double marker_left;   /* seconds until the pointer's marker disappears */
    double reminder_left; /* seconds until the list of overrides disappears */
    Error file_error;     /* the error in the scene's file; or empty */
} Session;

/* Frees the panels and closes the show and the sources. */
void session_close(Session *session);

/* Opens a panel, and closes any other. */
void session_open(Session *session, OpenPanel panel);

/* If the scene has a camera, rotates the scene's near side by these degrees. */
void session_turn(Session *session, float right, float down);

/* Updates the show's view to match the terminal's current size and colours. */
void session_follow_terminal(Session *session);

/* Whether the keys go to a text field. */
bool session_is_typing(const Session *session);

/* Reports the show's events to the user and the open panel. Returns whether there were any. */
bool session_report(Session *session);

/* Handles a key or mouse event. Returns true if the screen should be redrawn before the next
 * frame. */
bool input_handle(Session *session, const Event *event);
void hud_draw(Session *session, Grid *frame);

/* Returns the seconds for which hud_draw's output will not change, or 0 if that is unknown. */
double hud_standstill(const Session *session);

/* Runs until the user, a time limit, a command or a signal ends it. Returns that signal, or 0. */
int loop_run(Session *session);
