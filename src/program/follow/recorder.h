/* Records from the sound server, in a child process that reconnects whenever it has to. */
#pragma once

#include "follow/child.h"

/* The child's output is raw 16-bit stereo at 44.1 kHz, from `device`, or if that is NULL, from what
 * the machine plays. Nothing comes while the device or the server is away. */
bool recorder_start(Child *recorder, const char *device, Error *error);

/* For when its output has ended or stays empty: false, with the reason, if it has given up. */
bool recorder_check(const Child *recorder, Error *error);
