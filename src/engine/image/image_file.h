/* An image file that is read only as far as it is looked at, and can be looked at again even if
 * it is a pipe. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    FILE *stream;
    Buffer head;     /* all that has been read */
    int failure;     /* an errno value, or 0 */
    size_t position; /* of the next image_file_take */
    bool overrun;    /* something was wanted from beyond the end: the file is cut */
} ImageFile;

/* Sets `failure` if the file cannot be opened; it is to be closed either way. */
ImageFile image_file_open(const char *path);
void image_file_close(ImageFile *file);

/* Whether the file has at least `length` bytes, which are then in `head`. */
bool image_file_reaches(ImageFile *file, size_t length);
bool image_file_has(ImageFile *file, size_t offset, const char *bytes, size_t length);

/* Copies up to `count` bytes from `position` on, moves past them and says how many there were. */
size_t image_file_take(ImageFile *file, void *bytes, size_t count);
