/* Writes a file piece by piece, so that it appears either complete or not at all. */
#pragma once

#include "base/error.h"

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;         /* as the user gave it */
    char target[PATH_MAX];    /* the path after following symbolic links */
    char temporary[PATH_MAX]; /* in the target's folder; empty for a stream */
    int descriptor;
} AtomicFile;

/* Whether writing to `name` would replace an existing file. These are written directly instead:
 * `-`, a pipe, a device, a descriptor such as /dev/stdout, and the file that standard output or
 * standard error is redirected to. */
bool atomic_file_would_replace(const char *name);

/* `name` must stay valid, and only one file may be open at a time. After success, call
 * atomic_file_commit or atomic_file_discard. A fatal signal discards the file. */
bool atomic_file_open(AtomicFile *atomic, const char *name, Error *error);
bool atomic_file_write(AtomicFile *atomic, const char *bytes, size_t length, Error *error);

/* Replaces any existing file of that name. On failure, the existing file is unchanged. */
bool atomic_file_commit(AtomicFile *atomic, Error *error);
void atomic_file_discard(AtomicFile *atomic);
