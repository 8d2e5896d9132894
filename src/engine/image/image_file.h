/* Buffered input for the picture decoders. It never seeks, so the file may be a pipe. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { IMAGE_FILE_BLOCK_BYTES = 1 << 14 };

/* Set `stream`, and initialise the rest with zeros. */
typedef struct {
    FILE *stream;
    uint8_t block[IMAGE_FILE_BLOCK_BYTES];
    size_t block_start, block_end; /* offsets in the file */
    size_t position;               /* the offset of the next byte to read */
    int failure;                   /* an errno value, or 0 */
    bool overrun;                  /* a read went past the end of the file */
} ImageFile;

typedef struct {
    const uint8_t *bytes;
    size_t length;
} ByteSpan;

/* Returns the unread part of the current block without consuming it. The span is empty only at the
 * end of the file, and is valid until the next call on the file. */
ByteSpan image_file_peek(ImageFile *file);

/* Like image_file_peek, but returns at most `most` bytes, and consumes them. */
ByteSpan image_file_take(ImageFile *file, size_t most);

/* These consume `count` bytes. They return false if the file has fewer bytes left. */
bool image_file_copy(ImageFile *file, void *bytes, size_t count);
bool image_file_append(ImageFile *file, Buffer *buffer, size_t count);
bool image_file_skip(ImageFile *file, size_t count);
