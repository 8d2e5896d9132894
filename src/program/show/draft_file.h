/* A scene's unsaved text, kept under $XDG_STATE_HOME so that it outlasts any end of the program.
 *
 * Each run has files of its own, and holds a lock on them. A file's name tells which scene it is a
 * draft of, and which version of that scene the changes were made to. */
#pragma once

#include "cli/catalog.h"

#include <limits.h>
#include <stdint.h>
#include <time.h>

/* Starts zeroed. */
typedef struct {
    char path[PATH_MAX]; /* empty until it has been written or found */
    int descriptor;
    bool is_held;  /* open and locked by this run */
    uint32_t base; /* the checksum of the scene's text that the changes were made to */
    time_t changed;
} DraftFile;

uint32_t draft_file_checksum(const char *text);

/* Makes the file, unless it holds one. */
bool draft_file_write(DraftFile *file, const CatalogEntry *entry, const Buffer *text, Error *error);

/* Holds the latest that was left of this scene. If there is none, it finds the latest that another
 * run still holds, since a run can outlive its SSH link by hours. */
bool draft_file_find(DraftFile *file, const CatalogEntry *entry);

/* Leaves it on the disk, to be found. */
void draft_file_release(DraftFile *file);

/* Removes it from the disk, if this run holds it. */
void draft_file_remove(DraftFile *file);
