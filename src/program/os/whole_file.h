/* Reads and writes all of a small file at once.
 *
 * A file is written in place. Only that keeps its owner, mode, links, ACLs and other attributes,
 * and it needs no write access to the folder. Signals are blocked during the write, and a failed
 * write restores the old contents. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <stdbool.h>

/* Fills the empty buffer. A missing file is read as empty; one that is not regular is refused. */
bool whole_file_read(const char *path, Buffer *contents, Error *error);

/* Creates the file if needed, and returns once the bytes are on the disk. */
bool whole_file_save(const char *path, const Buffer *contents, Error *error);

/* Replaces the contents of a file that is open for reading and writing, without waiting for the
 * disk. Sets errno on failure. */
bool whole_file_rewrite(int descriptor, const Buffer *contents);
