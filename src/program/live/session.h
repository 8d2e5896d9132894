/* Everything that a live run holds: what the keys act on, and the overlays show. */
#pragma once

#include "command/command.h"
#include "editor/editor.h"
#include "live/help.h"
#include "live/menu.h"
#include "os/file_watch.h"
#include "screensaver/waking.h"
#include "show/show.h"
#include "term/terminal.h"
#include "widgets/stats_overlay.h"
#include "widgets/status.h"

#include <stdbool.h>

typedef enum { OPEN_NOTHING, OPEN_HELP, OPEN_MENU, OPEN_EDITOR } OpenPanel;

typedef struct {
    Terminal *terminal;
    Command *command; /* or NULL */
    Show show;
    bool over;
    bool paused;
    double stepped; /* seconds that `.` has asked for and the loop has yet to play */
    Waking waking;

    OpenPanel open;
    Help help;
    Menu menu;
    Editor editor;
    Status status;
    bool stats_shown;
    StatsOverlay stats;
    double marker_left; /* seconds for which the pointer is still marked */

    size_t scenes_seen; /* of the show's scenes_played */
    size_t warnings_seen;
    bool input_fault_seen;
    FileWatch watch;
    Error broken_save; /* empty unless the file has a fault */

    /* The editor's last save makes twins of two files: while one plays, a save of either shows. */
    char original[PATH_MAX], copy[PATH_MAX];
    FileWatch twin_watch;
} Session;

/* Frees the panels and closes the show. */
void session_close(Session *session);

/* Opens a panel in place of any other. */
void session_open(Session *session, OpenPanel panel);

/* Follows the show to a new scene, and the scene's file to a new text. True if it had to. */
bool session_keep_up(Session *session, double now);

/* Call it when the editor has saved the scene. */
void session_note_save(Session *session, double now);

/* Gives the show another view, or says on the status line why not. */
bool session_set_view(Session *session, const View *view);
