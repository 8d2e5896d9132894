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
} Draft;

/* The name must outlast the draft. After this succeeds, end with draft_keep or draft_discard. */
bool draft_open(Draft *draft, const char *name, Error *error);
bool draft_write(Draft *draft, const char *bytes, size_t length, Error *error);

/* Puts it in place of any file of its name. If this fails, that file is untouched. */
bool draft_keep(Draft *draft, Error *error);
void draft_discard(Draft *draft);
