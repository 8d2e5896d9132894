/* Stores a scene's unsaved text under $XDG_STATE_HOME, so that it survives any exit or crash.
 *
 * Each run writes its own files and locks them. A file's name identifies the scene, and the version
 * of that scene that was edited. */
#pragma once

#include "cli/catalog.h"

#include <limits.h>
#include <stdint.h>
#include <time.h>

/* Starts zeroed. */
typedef struct {
    char path[PATH_MAX]; /* empty until the file has been written or found */
    int descriptor;
    bool is_held;  /* open and locked by this run */
    uint32_t base; /* the checksum of the scene's text that the changes were made to */
    time_t changed;
} DraftFile;

uint32_t draft_file_checksum(const char *text);

/* Creates the file first, unless this run already holds one. */
bool draft_file_write(DraftFile *file, const CatalogEntry *entry, const Buffer *text, Error *error);

/* Finds and locks the newest abandoned draft of this scene. If there is none, finds the newest
 * draft that another run still has locked, because a run can outlive its SSH connection by
 * hours. */
bool draft_file_find(DraftFile *file, const CatalogEntry *entry);

/* Unlocks the file and leaves it on disk, where draft_file_find can find it. */
void draft_file_release(DraftFile *file);

/* Deletes the file, if this run holds its lock. */
void draft_file_remove(DraftFile *file);
