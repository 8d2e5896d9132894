/* Helpers for the tests that run cinders on a terminal: a test scene, and common waits. */
#pragma once

#include "support/pty.h"

/* Fills any screen with moving, coloured dots. */
#define BUSY_SCENE SOURCE_DIR "/tests/e2e/busy.ini"

/* Starts cinders, on BUSY_SCENE unless `argv` is given, and waits until it is painting. */
Pty *pty_start_playing(PtyOptions options);

/* Waits until the picture has changed a few times. */
void pty_wait_for_motion(Pty *pty);

/* Waits for this status, and checks that nothing is left behind. Closes the pty. */
void pty_assert_ends(Pty *pty, int status);
void pty_quit(Pty *pty);

/* Waits until the program has read everything that was typed. The link must have no delay. */
void pty_wait_until_read(Pty *pty);

/* The functions below read /proc, so they work only on Linux. */

/* Waits until the process has gone to sleep `sleeps` more times. An event loop sleeps once in each
 * turn, so this shows that the process has had its chances to act, however busy the machine is. */
void pty_wait_for_sleeps(Pty *pty, pid_t pid, long sleeps);

/* Waits likewise, and returns true if the process wrote nothing and the terminal got nothing. */
bool pty_stays_silent(Pty *pty, pid_t pid, long sleeps);

/* Returns how often the program has been scheduled on a processor. */
long pty_wakeups(const Pty *pty);
