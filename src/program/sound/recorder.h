/* Records from the sound server in a child process, which reconnects when necessary. */
#pragma once

#include "sound/child.h"

/* A message from the child. Its size is POSIX's minimum PIPE_BUF, so it is written atomically. */
typedef struct {
    bool is_fatal; /* if set, `text` says why the child exited; if not, why there may be silence */
    char text[511];
} RecorderReport;

/* Starts zeroed. */
typedef struct {
    Child child;
    RecorderReport latest;
} Recorder;

/* The child writes raw 16-bit stereo at 44.1 kHz. It records `device`, or the default output if
 * that is NULL. It writes nothing while the device or the server is unavailable. */
bool recorder_start(Recorder *recorder, const char *device, Error *error);

/* Call this when the child's output has ended or stays empty. Returns false if the child has
 * exited. */
bool recorder_check(Recorder *recorder, Error *error);

/* Describes the likely reason why no sound has arrived. */
void recorder_explain_silence(Recorder *recorder, Error *cause);
