/* Runs `cinders SCENE -- bash script` in a test's own directory. The script says `hold` to wait for
 * watch_release. */
#pragma once

#include "support/tempdir.h"

#define HOLD "hold() { until [ -e go ]; do sleep 0.05; done; }; "
#define WATCH CINDERS_PATH " fountain --fps 10 -- "

/* An `outer` command line that turns pacing off, so the terminal is queried only at the start. */
#define UNPACED "shift; exec " CINDERS_PATH " -b off \"$@\""

Pty *watch(const char *script);

/* `outer` is a shell's command line, in which "$@" stands for cinders and the script. */
Pty *watch_from(const char *outer, const char *script);

/* Writes the script without running it, starts an interactive shell, and waits for its prompt,
 * "ready> ". */
enum { WATCH_BASH, WATCH_ZSH, WATCH_DASH, WATCH_SHELLS };
Pty *watch_at_prompt(int shell, const char *script);

void watch_release(void);
bool watch_is_playing(Pty *pty);

/* These wait until the text is in the animation's bottom line, or on the normal screen. */
void watch_wait_for_line(Pty *pty, const char *text);
void watch_wait_for_view(Pty *pty, const char *text);

/* With UNPACED, waits until cinders has read the terminal's last reply. An animation that is
 * killed, or that loses the terminal, cannot wait for a reply that is still on its way. */
void watch_wait_for_answers(Pty *pty);

/* Checks the status, a part of the screen and that the terminal is as it was, and closes it. */
void watch_check_ending(Pty *pty, int status, const char *screen);
