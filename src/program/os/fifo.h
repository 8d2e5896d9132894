/* Reads a named FIFO, whose writers come and go. */
#pragma once

#include <limits.h>
#include <stdbool.h>

/* If the descriptor reads a named FIFO, stores its path, makes it non-blocking and returns true. A
 * read then fails with EAGAIN while the writer is silent, and returns 0 while there is no
 * writer. */
bool fifo_adopt(int descriptor, char path[PATH_MAX]);

/* If a new FIFO has replaced the one at `path`, switches the descriptor to the new FIFO. For
 * example, MPD removes its FIFO when it stops, and creates another when it starts. */
void fifo_renew(int descriptor, const char *path);
