/* One connection to PulseAudio or to PipeWire's replacement for it. The Makefile links one of two
 * implementations: libpulse.c, or parec.c for a build that cannot load libraries. */
#pragma once

#include "base/error.h"

typedef enum {
    SOUND_CLIENT_DONE,      /* the device has disappeared, or the default may have changed */
    SOUND_CLIENT_NO_DEVICE, /* the named device does not exist, or there is no output */
    SOUND_CLIENT_REFUSED,   /* there is no server, or it will not record */
    SOUND_CLIENT_MISSING,   /* the client itself cannot run */
} SoundClientEnd;

/* The device that is being recorded. */
typedef struct {
    const char *name; /* for display */
    bool is_output;   /* it is the monitor of an output */
    bool is_muted;    /* as far as the client knows */
} SoundDevice;

typedef void SoundDeviceWatcher(const SoundDevice *device, void *context);

/* Writes raw 16-bit stereo at 44.1 kHz to standard output, in whole frames, until the connection
 * ends. Every sample is from `device`, or from the monitor of the default output if that is NULL.
 * The watcher is called with the device at the start and whenever it changes. For REFUSED and
 * MISSING, `error` holds the cause. For NO_DEVICE, it may hold the names of the existing
 * devices. */
SoundClientEnd sound_client_record(const char *device, SoundDeviceWatcher *watcher, void *context,
                                   Error *error);
