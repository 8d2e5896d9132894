/* One connection to PulseAudio, or to PipeWire in its place. The Makefile links one of two clients:
 * libpulse.c, or parec.c for a program that cannot load a library. */
#pragma once

#include "base/error.h"

typedef enum {
    SOUND_CLIENT_DONE,      /* the device has gone, or another may be the default now */
    SOUND_CLIENT_NO_DEVICE, /* of that name, or no output at all */
    SOUND_CLIENT_REFUSED,   /* there is no server, or it will not record */
    SOUND_CLIENT_MISSING,   /* the client itself cannot run */
} SoundClientEnd;

/* The one that is recorded. */
typedef struct {
    const char *name; /* for a person */
    bool is_output;   /* or rather its monitor */
    bool is_muted;    /* as far as the client knows */
} SoundDevice;

typedef void SoundDeviceWatcher(const SoundDevice *device, void *context);

/* Writes raw 16-bit stereo at 44.1 kHz to standard output, in whole frames, until the connection
 * ends. Every sample is from `device`, or if that is NULL, from the monitor of the default output.
 * The watcher is told of it, and of its changes. `error` gets the cause of the last two ends; for
 * a device that is not there, it may get the names of those that are. */
SoundClientEnd sound_client_record(const char *device, SoundDeviceWatcher *watcher, void *context,
                                   Error *error);
