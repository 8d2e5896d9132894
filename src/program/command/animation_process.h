/* The supervisor's handle on the child process that plays the animation. */
#pragma once

#include "command/key_filter.h"
#include "command/last_line.h"
#include "command/outcome.h"
#include "command/spool.h"
#include "command/user_terminal.h"
#include "term/screen_modes.h"

#include <stdatomic.h>
#include <sys/types.h>

/* The command's state, in memory that the animation shares with the supervisor. */
typedef struct {
    double start;
    const Spool *spool; /* a copy from the fork; the file only grows during the animation */
    char last_line[LAST_LINE_SIZE];     /* unlocked: at worst one frame mixes two lines */
    atomic_bool on_screen;              /* set by the animation while it has the terminal open */
    atomic_bool answers[OUTCOME_COUNT]; /* set if the scene has an action for the outcome */
    _Atomic(Outcome) outcome;           /* set once all the output is in the spool */
} Command;

typedef enum {
    ANIMATION_DUE,
    ANIMATION_PLAYING,
    ANIMATION_ENDING,
    ANIMATION_KILLED, /* another program is drawing on the screen that it left */
    ANIMATION_OVER,
} AnimationState;

typedef struct {
    AnimationState state;
    double due_at;
    double ends_at; /* the deadline, once the command has an outcome */
    pid_t pid;      /* 0 while no process is running */
    int socket;     /* carries the terminal's input to the animation */
    KeyFilter filter;
    ScreenModes screen_modes;
    Command *command;
} AnimationProcess;

/* Returns true in the child, where `socket` is the child's end. */
bool animation_process_fork(AnimationProcess *animation);

/* Asks the animation to restore the screen and exit. */
void animation_process_end(AnimationProcess *animation);

/* Lets the scene react to the command's outcome for a moment. If the scene has no action for that
 * outcome, the animation ends at once. */
void animation_process_conclude(AnimationProcess *animation, Outcome outcome, double now);

/* Forwards terminal input to the animation, and appends the keys in that input to `keys`. Any key
 * ends the animation. */
void animation_process_take_input(AnimationProcess *animation, const uint8_t *bytes, size_t length,
                                  double now, Buffer *keys);

/* Kills the animation if another program has taken the terminal, and detects its exit. If the
 * animation could not restore the screen, this queues the output that does so. */
void animation_process_update(AnimationProcess *animation, UserTerminal *terminal);
