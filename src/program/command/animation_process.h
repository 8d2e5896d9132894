/* The process that plays, as the supervisor sees it. */
#pragma once

#include "command/key_filter.h"
#include "command/last_line.h"
#include "command/outcome.h"
#include "command/spool.h"
#include "command/user_terminal.h"
#include "term/screen_modes.h"

#include <stdatomic.h>
#include <sys/types.h>

/* What the animation knows of the command, in memory that it shares with the supervisor. */
typedef struct {
    double start;
    const Spool *spool; /* as it was at the fork; its file only grows while the animation lasts */
    char last_line[LAST_LINE_SIZE]; /* written with no lock: at worst one frame shows a mixture */
    atomic_bool on_screen;          /* set by the animation while it has the terminal open */
    atomic_bool answers[OUTCOME_COUNT]; /* likewise, for those that its scene has an action for */
    _Atomic(Outcome) outcome;           /* set once all the output is in the spool */
} Command;

typedef enum {
    ANIMATION_DUE,
    ANIMATION_PLAYING,
    ANIMATION_ENDING,
    ANIMATION_KILLED, /* its screen is still up, with another program on it */
    ANIMATION_OVER,
} AnimationState;

typedef struct {
    AnimationState state;
    double due_at;
    double ends_at; /* at the latest, once the command has an outcome */
    pid_t pid;      /* 0 while there is none */
    int socket;     /* carries the terminal's input to it */
    KeyFilter filter;
    ScreenModes screen_modes;
    Command *command;
} AnimationProcess;

/* Returns true in the new process, where `socket` is its own end. */
bool animation_process_fork(AnimationProcess *animation);

/* Asks it to give the screen back and exit. */
void animation_process_end(AnimationProcess *animation);

/* Lets it answer the command's outcome for a moment, if its scene does, and otherwise ends it. */
void animation_process_conclude(AnimationProcess *animation, Outcome outcome, double now);

/* Hands it the terminal's input, and adds the keys in that to `keys`. Any key ends it. */
void animation_process_take_input(AnimationProcess *animation, const uint8_t *bytes, size_t length,
                                  double now, Buffer *keys);

/* Kills it if another program has taken the terminal, and notices when it has gone. Whatever it has
 * left on the screen is then undone, through the terminal's output queue. */
void animation_process_update(AnimationProcess *animation, UserTerminal *terminal);
