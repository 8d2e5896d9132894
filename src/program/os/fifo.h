/* Reads a named FIFO, whose writers come and go. */
#pragma once

#include <limits.h>
#include <stdbool.h>

/* Whether the descriptor reads a FIFO that has a path. If so, reading no longer waits: it fails
 * with EAGAIN while the writer is silent, and gives 0 while there is none. */
bool fifo_adopt(int descriptor, char path[PATH_MAX]);

/* If another FIFO has taken that path, the descriptor now reads that one. MPD, for one, removes its
 * FIFO when it stops, and makes another when it starts. */
void fifo_renew(int descriptor, const char *path);
