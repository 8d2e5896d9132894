/* A command's output while it cannot be shown, kept on disk. */
#pragma once

#include "base/buffer.h"

#include <sys/types.h>

enum { SPOOL_CHUNK = 16384 }; /* bytes that are read at once */

typedef struct {
    int file; /* it has no name, so nothing is ever left behind */
    off_t saved, taken;
    off_t dropped;   /* bytes that came before those of the file */
    Buffer overflow; /* what the disk had no room for, and all that has come since */
} Spool;

/* False if no file can be made. */
bool spool_open(Spool *spool);
void spool_save(Spool *spool, const char *bytes, size_t length);

/* Bytes saved and not yet taken. */
off_t spool_backlog(const Spool *spool);

/* Moves some of the oldest to `out`. */
void spool_take(Spool *spool, Buffer *out);

/* Copies what has been saved from `*offset` on, even by another process, and moves that along. The
 * offset counts from the first byte ever saved. It takes nothing out. Returns the count. */
size_t spool_peek(const Spool *spool, off_t *offset, char *bytes, size_t size);

/* Moves such an offset past the oldest bytes, if it is far behind. */
void spool_catch_up(const Spool *spool, off_t *offset);
