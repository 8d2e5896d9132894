/* The main loop: frames when they are due, and events in between. */
#pragma once

#include "live/session.h"

/* Until the user, the clock, a command or a signal ends it. Returns that signal, or 0. */
int loop_run(Session *session);
