/* An image file, read once from its start a block at a time, so that it may be a pipe. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { IMAGE_FILE_BLOCK_BYTES = 1 << 14 };

/* Starts zeroed but for the stream. */
typedef struct {
    FILE *stream;
    uint8_t block[IMAGE_FILE_BLOCK_BYTES];
    size_t block_start, block_end; /* as places in the file */
    size_t position;               /* of the next byte to take */
    int failure;                   /* an errno value, or 0 */
    bool overrun;                  /* something was wanted from beyond the end */
} ImageFile;

typedef struct {
    const uint8_t *bytes;
    size_t length;
} ByteSpan;

/* The rest of the current block, which is empty only at the end of the file. It lasts until the
 * next call on the file. */
ByteSpan image_file_peek(ImageFile *file);

/* Likewise, but no more than `most` bytes, and moves past them. */
ByteSpan image_file_take(ImageFile *file, size_t most);

/* These move past `count` bytes, and are false if there are fewer. */
bool image_file_copy(ImageFile *file, void *bytes, size_t count);
bool image_file_append(ImageFile *file, Buffer *buffer, size_t count);
bool image_file_skip(ImageFile *file, size_t count);
