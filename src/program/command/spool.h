/* A command's output while it cannot be shown, kept on disk. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

enum { SPOOL_CHUNK = 16384 }; /* the most that is saved or taken at once */

typedef struct {
    int file; /* it has no name, so nothing is ever left behind */
    off_t saved, taken;
    char overflow[SPOOL_CHUNK]; /* what the disk had no room for */
    size_t overflow_length;
} Spool;

/* False if no file can be made. */
bool spool_open(Spool *spool);

/* False if the disk is full. These bytes are kept even so, but no more may be saved. */
bool spool_save(Spool *spool, const char *bytes, size_t length);

/* Bytes saved and not yet taken. */
off_t spool_backlog(const Spool *spool);

/* Takes the oldest, and returns how many. */
size_t spool_take(Spool *spool, char bytes[SPOOL_CHUNK]);
