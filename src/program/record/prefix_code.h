/* Huffman codes as a lossless WebP has them, and the stream of their bits. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

enum { PREFIX_CODE_MOST_SYMBOLS = 2048 };

/* Each byte is filled from its lowest bit. */
typedef struct {
    Buffer *out;
    uint64_t pending;
    unsigned pending_bits;
} BitWriter;

/* `value` must fit in `count` bits, which are at most 32. */
void bit_writer_put(BitWriter *writer, uint32_t value, unsigned count);

/* Pads the last byte. */
void bit_writer_finish(BitWriter *writer);

typedef struct {
    size_t size;                             /* of the alphabet */
    uint32_t uses[PREFIX_CODE_MOST_SYMBOLS]; /* counted by the caller */
    uint8_t lengths[PREFIX_CODE_MOST_SYMBOLS];
    uint16_t words[PREFIX_CODE_MOST_SYMBOLS];
} PrefixCode;

/* Makes the code that suits its `uses`, and writes what a decoder needs to make the same. */
void prefix_code_declare(PrefixCode *code, BitWriter *writer);

static inline void prefix_code_put(const PrefixCode *code, size_t symbol, BitWriter *writer)
{
    bit_writer_put(writer, code->words[symbol], code->lengths[symbol]);
}
