/* A file that is written whole or not at all. */
#pragma once

#include "base/error.h"

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;         /* as the user gave it */
    char target[PATH_MAX];    /* where its links lead */
    char temporary[PATH_MAX]; /* beside that; empty for a pipe or device, written directly */
    int descriptor;
} AtomicFile;

/* The name must outlast it. After this succeeds, end with atomic_file_commit or
 * atomic_file_discard. */
bool atomic_file_open(AtomicFile *atomic, const char *name, Error *error);
bool atomic_file_write(AtomicFile *atomic, const char *bytes, size_t length, Error *error);

/* Puts it in place of any file of its name. If this fails, that file is untouched. */
bool atomic_file_commit(AtomicFile *atomic, Error *error);
void atomic_file_discard(AtomicFile *atomic);
