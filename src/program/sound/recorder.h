/* Records from the sound server, in a child process that reconnects whenever it has to. */
#pragma once

#include "sound/child.h"

/* What the child says. With POSIX's least PIPE_BUF for its size, it comes whole. */
typedef struct {
    bool is_fatal; /* the text is then why the child has given up, and else why it may be silent */
    char text[511];
} RecorderReport;

/* Starts zeroed. */
typedef struct {
    Child child;
    RecorderReport latest;
} Recorder;

/* The child's output is raw 16-bit stereo at 44.1 kHz, from `device`, or if that is NULL, from what
 * the machine plays. Nothing comes while the device or the server is away. */
bool recorder_start(Recorder *recorder, const char *device, Error *error);

/* For when its output has ended or stays empty: false, with the reason, if it has given up. */
bool recorder_check(Recorder *recorder, Error *error);

/* The likely cause, if nothing has been heard. */
void recorder_explain_silence(Recorder *recorder, Error *cause);
