/* Reads and writes all of a small file at once.
 *
 * A file is written in place, which alone keeps all that it is: its owner, mode, links, ACLs and
 * other attributes. It also needs no right to its folder. Signals wait until the write is done, and
 * one that fails puts the old bytes back. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <stdbool.h>

/* Fills the empty buffer. A missing file is read as empty; one that is not regular is refused. */
bool whole_file_read(const char *path, Buffer *contents, Error *error);

/* Makes the file if need be, and returns once the bytes are on the disk. */
bool whole_file_save(const char *path, const Buffer *contents, Error *error);

/* For a file that is open to read and write. It does not wait for the disk. If it fails, errno says
 * why. */
bool whole_file_rewrite(int descriptor, const Buffer *contents);
