/* A file that is written piece by piece, and appears whole or not at all. */
#pragma once

#include "base/error.h"

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;         /* as the user gave it */
    char target[PATH_MAX];    /* where its links lead */
    char temporary[PATH_MAX]; /* beside that; empty for a stream */
    int descriptor;
} AtomicFile;

/* Whether there is a file of that name which would be replaced. A stream is written directly
 * instead: `-`, a pipe, a device, a descriptor such as /dev/stdout, and the file that standard
 * output or standard error goes to. */
bool atomic_file_would_replace(const char *name);

/* The name must outlast it, and only one may be open at a time. After this succeeds, end with
 * atomic_file_commit or atomic_file_discard. A signal that ends the program discards it. */
bool atomic_file_open(AtomicFile *atomic, const char *name, Error *error);
bool atomic_file_write(AtomicFile *atomic, const char *bytes, size_t length, Error *error);

/* Puts it in place of any file of its name. If this fails, that file is untouched. */
bool atomic_file_commit(AtomicFile *atomic, Error *error);
void atomic_file_discard(AtomicFile *atomic);
