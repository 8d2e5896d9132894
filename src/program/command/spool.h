/* Stores a command's output on disk until it can be shown. */
#pragma once

#include "base/buffer.h"

#include <sys/types.h>

enum { SPOOL_CHUNK = 16384 }; /* bytes that are read at once */

typedef struct {
    int file; /* unlinked, so nothing is ever left behind */
    off_t saved, taken;
    off_t dropped;   /* bytes that were removed before the file's present start */
    Buffer overflow; /* what did not fit on the disk, and all output since */
} Spool;

/* False if no file can be made. */
bool spool_open(Spool *spool);
void spool_save(Spool *spool, const char *bytes, size_t length);

/* Bytes saved and not yet taken. */
off_t spool_backlog(const Spool *spool);

/* Moves a chunk of the oldest output to `out`. */
void spool_take(Spool *spool, Buffer *out);

/* Copies saved output from `*offset` on, without removing it, and advances the offset. Returns the
 * number of bytes. The offset counts from the first byte ever saved. This also sees output that
 * another process has saved. */
size_t spool_peek(const Spool *spool, off_t *offset, char *bytes, size_t size);

/* Advances an offset for spool_peek past the oldest bytes, if it is far behind. */
void spool_catch_up(const Spool *spool, off_t *offset);
