/* Everything that a live run holds: what the keys act on, and the overlays show. */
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

/* The left button, while it is down on a scene that has a camera. */
typedef struct {
    bool is_held;
    bool has_moved; /* so letting go is no click */
    ScreenPoint at;
} Grip;

typedef struct {
    const Options *options;
    Terminal *terminal;
    Command *command; /* or NULL */
    FeedList feeds;
    Show *show;
    bool over;
    bool asks_to_quit; /* though there are unsaved changes */
    bool paused;
    bool file_has_changed; /* since this scene began, so someone may be working on it */
    bool depth_overridden; /* the terminal has been given another depth by a key */
    double stepped;        /* seconds that `.` has asked for and the loop has yet to play */
    Waking waking;
    Grip grip;

    OpenPanel open;
    Help help;
    Menu menu;
    Editor editor;
    Status status;
    bool stats_shown;
    StatsOverlay stats;
    double marker_left;   /* seconds for which the pointer is still marked */
    double reminder_left; /* and for which what keys have changed is still listed */
    Error broken_save;    /* empty unless the scene's file has a fault */
} Session;

/* Frees the panels and closes the show and the sources. */
void session_close(Session *session);

/* Opens a panel in place of any other. */
void session_open(Session *session, OpenPanel panel);

/* Turns the near side of the scene by these degrees, if it has a camera. */
void session_turn(Session *session, float right, float down);

/* Gives the show the view that the terminal now has. */
void session_follow_terminal(Session *session);

/* Whether the keys go to a text field. */
bool session_is_typing(const Session *session);

/* Tells the user, and the open panel, what has happened in the show. True if anything has. */
bool session_report(Session *session);

/* True if the screen should show the result before the next frame is due. */
bool input_handle(Session *session, const Event *event);
void overlays_draw(Session *session, Grid *frame);

/* The seconds for which all that it writes stays as it is; 0 where that is hard to tell. */
double overlays_standstill(const Session *session);

/* Until the user, the clock, a command or a signal ends it. Returns that signal, or 0. */
int loop_run(Session *session);
