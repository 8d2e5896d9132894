/* What the tests of the terminal share: scenes of their own, and the signs of one playing. */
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

/* How often the program has been run on a processor. Linux only. */
long pty_wakeups(const Pty *pty);
