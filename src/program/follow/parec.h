/* Records what the machine plays, through PulseAudio's parec, which PipeWire also serves. */
#pragma once

#include "base/error.h"

#include <sys/types.h>

/* Starts zeroed. */
typedef struct {
    pid_t pid;
    int samples; /* raw 16-bit stereo at 44.1 kHz */
    int complaints;
} Parec;

bool parec_start(Parec *parec, Error *error);

/* After `samples` has ended, says why. Returns false. */
bool parec_explain(const Parec *parec, Error *error);

/* Harmless if it was never started. */
void parec_stop(Parec *parec);
