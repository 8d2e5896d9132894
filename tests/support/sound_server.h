/* A real PulseAudio server, on a socket in the test's working directory. */
#pragma once

#include <sys/types.h>

/* Put this before a shell command, so that the command finds the test's server and never the
 * user's own server or bus. */
#define PRIVATE                                                                   \
    "export HOME=$PWD XDG_RUNTIME_DIR=$PWD PULSE_RUNTIME_PATH=$PWD/run "          \
    "PULSE_SERVER=unix:$PWD/socket DBUS_SESSION_BUS_ADDRESS=unix:path=$PWD/none " \
    "DBUS_SYSTEM_BUS_ADDRESS=unix:path=$PWD/none; "

/* Returns when the server answers. Its default output is "speakers". Its default source is
 * "microphone", which always has a loud tone. It writes its messages to the file "log". */
pid_t sound_server_start(void);

/* Starts a shell command, such as a player. Check ends it when the test ends. */
pid_t run_in_background(const char *command);
