/* Compresses a bitmap of cells as VP8L, the bitstream of a lossless WebP.
 *
 * libwebp's encoder takes over 12 bytes for each pixel, and looks for copies that start at any.
 * Cells repeat whole, so here only their starts are indexed, in a table of fixed size. */
#include "record/vp8l.h"

#include "base/maths.h"
#include "raster/stencil.h"
#include "record/prefix_code.h"

#include <stdlib.h>
#include <string.h>

enum { SIGNATURE = 0x2f, SIDE_BITS = 14, LEVELS = 256, CACHE_BITS = 9 };
enum { LENGTH_SYMBOLS = 24, DISTANCE_SYMBOLS = 40, LONGEST_COPY = 4096 };

/* The lowest codes of distance stand for neighbours in the plane. */
enum { ABOVE = 1, LEFT = 2, NEIGHBOURS = 120, FARTHEST = (1 << 20) - NEIGHBOURS };

/* The first alphabet holds the greens, then the lengths of copies, then the cache's entries. */
typedef enum { CODE_FIRST, CODE_RED, CODE_BLUE, CODE_ALPHA, CODE_DISTANCE, CODE_COUNT } CodeName;
enum { FIRST_LENGTH = LEVELS, FIRST_CACHED = FIRST_LENGTH + LENGTH_SYMBOLS };

enum { SLOT_BITS = 15, CHAIN_SIZE = (1 << 20) / CELL_WIDTH, MOST_TRIES = 4 };

/* A copy from afar takes more bits, and has to be longer by this many pixels to pay for them. */
enum { FAR_COST = 10, COST_PER_EXTRA_BIT = 2 };

/* A symbol, and the plain bits that follow it. */
typedef struct {
    uint32_t extra;
    uint16_t symbol;
    uint8_t code; /* a CodeName */
    uint8_t extra_bits;
} Token;

typedef struct {
    size_t length, distance_code;
    int gain; /* its length, less its cost */
} Copy;

typedef struct {
    const Pixel *pixels;
    size_t width, count;
    Buffer tokens;
    PrefixCode codes[CODE_COUNT];
    uint32_t cache[1 << CACHE_BITS]; /* of recent colours, as the decoder keeps it */
    bool has_alpha;

    /* Chains of the places where a cell's width of pixels hashes alike, from 1. */
    uint32_t latest[1 << SLOT_BITS];
    uint32_t earlier[CHAIN_SIZE];
} Encoder;

static uint32_t argb_of(Pixel pixel)
{
    return (uint32_t)pixel.alpha << 24 | (uint32_t)pixel.color.r << 16 |
           (uint32_t)pixel.color.g << 8 | pixel.color.b;
}

static size_t cache_entry(uint32_t argb)
{
    return 0x1e35a7bdU * argb >> (32 - CACHE_BITS);
}

static size_t slot_at(const Encoder *encoder, size_t at)
{
    uint32_t hash = 0;

    for (size_t i = 0; i < CELL_WIDTH; i++)
        hash = (hash + argb_of(encoder->pixels[at + i])) * 0x9e3779b1U;
    return hash >> (32 - SLOT_BITS);
}

static void add_token(Encoder *encoder, Token token)
{
    encoder->codes[token.code].uses[token.symbol]++;
    buffer_add(&encoder->tokens, (const char *)&token, sizeof token);
}

/* Of a length or a distance, only the two highest bits go into the symbol. */
static unsigned extra_bits_of(size_t number)
{
    return number <= 4 ? 0 : 30 - (unsigned)__builtin_clz((unsigned)number - 1);
}

static void add_number(Encoder *encoder, CodeName code, size_t first_symbol, size_t number)
{
    const unsigned bits = extra_bits_of(number);
    const uint32_t value = (uint32_t)number - 1;

    add_token(encoder, (Token){.extra = value & ((1U << bits) - 1),
                               .symbol = (uint16_t)(first_symbol + (2 * bits + (value >> bits))),
                               .code = (uint8_t)code,
                               .extra_bits = (uint8_t)bits});
}

static void add_pixel(Encoder *encoder, Pixel pixel)
{
    const size_t entry = cache_entry(argb_of(pixel));

    encoder->has_alpha |= pixel.alpha != UINT8_MAX;
    if (encoder->cache[entry] == argb_of(pixel)) {
        add_token(encoder, (Token){.code = CODE_FIRST, .symbol = (uint16_t)(FIRST_CACHED + entry)});
        return;
    }
    add_token(encoder, (Token){.code = CODE_FIRST, .symbol = pixel.color.g});
    add_token(encoder, (Token){.code = CODE_RED, .symbol = pixel.color.r});
    add_token(encoder, (Token){.code = CODE_BLUE, .symbol = pixel.color.b});
    add_token(encoder, (Token){.code = CODE_ALPHA, .symbol = pixel.alpha});
}

static void try_copy(const Encoder *encoder, size_t at, size_t distance, size_t code, Copy *best)
{
    const Pixel *pixels = encoder->pixels + at;
    const size_t most = distance <= at ? smaller(encoder->count - at, LONGEST_COPY) : 0;
    size_t length = 0;

    if (best->length >= most ||
        memcmp(pixels + best->length, pixels - distance + best->length, sizeof(Pixel)) != 0)
        return;
    while (length < most && memcmp(pixels + length, pixels - distance + length, sizeof(Pixel)) == 0)
        length++;

    const int cost =
        code > NEIGHBOURS ? FAR_COST + COST_PER_EXTRA_BIT * (int)extra_bits_of(code) : 0;
    const int gain = (int)length - cost;

    if (gain > best->gain)
        *best = (Copy){length, code, gain};
}

static Copy find_copy(const Encoder *encoder, size_t at)
{
    const size_t ahead = (CELL_WIDTH - at % CELL_WIDTH) % CELL_WIDTH; /* to the next cell */
    Copy best = {0};

    try_copy(encoder, at, encoder->width, ABOVE, &best);
    try_copy(encoder, at, 1, LEFT, &best);
    if (at + ahead + CELL_WIDTH > encoder->count)
        return best;

    size_t from = encoder->latest[slot_at(encoder, at + ahead)];

    for (int tries = 0; from > 0 && tries < MOST_TRIES; tries++) {
        const size_t distance = at + ahead - (from - 1);

        if (distance > FARTHEST)
            break;
        try_copy(encoder, at, distance, distance + NEIGHBOURS, &best);
        from = encoder->earlier[(from - 1) / CELL_WIDTH % CHAIN_SIZE];
    }
    return best;
}

/* Notes pixels that the decoder will have had. */
static void remember(Encoder *encoder, size_t start, size_t end)
{
    for (size_t at = start; at < end; at++) {
        const uint32_t argb = argb_of(encoder->pixels[at]);

        encoder->cache[cache_entry(argb)] = argb;
        if (at % CELL_WIDTH == 0 && at + CELL_WIDTH <= encoder->count) {
            uint32_t *latest = &encoder->latest[slot_at(encoder, at)];

            encoder->earlier[at / CELL_WIDTH % CHAIN_SIZE] = *latest;
            *latest = (uint32_t)at + 1;
        }
    }
}

static void find_tokens(Encoder *encoder)
{
    for (size_t at = 0; at < encoder->count;) {
        const Copy copy = find_copy(encoder, at);
        const size_t end = at + larger(copy.length, 1);

        if (copy.length > 0) {
            add_number(encoder, CODE_FIRST, FIRST_LENGTH, copy.length);
            add_number(encoder, CODE_DISTANCE, 0, copy.distance_code);
        } else {
            add_pixel(encoder, encoder->pixels[at]);
        }
        remember(encoder, at, end);
        at = end;
    }
}

static void write_header(const Bitmap *bitmap, bool has_alpha, BitWriter *writer)
{
    bit_writer_put(writer, SIGNATURE, 8);
    bit_writer_put(writer, (uint32_t)bitmap->width - 1, SIDE_BITS);
    bit_writer_put(writer, (uint32_t)bitmap->height - 1, SIDE_BITS);
    bit_writer_put(writer, has_alpha, 1);
    bit_writer_put(writer, 0, 3);     /* the version */
    bit_writer_put(writer, false, 1); /* no transform */
    bit_writer_put(writer, true, 1);  /* a cache */
    bit_writer_put(writer, CACHE_BITS, 4);
    bit_writer_put(writer, false, 1); /* one set of codes for all of it */
}

static void write_tokens(Encoder *encoder, BitWriter *writer)
{
    static const size_t sizes[CODE_COUNT] = {FIRST_CACHED + (1 << CACHE_BITS), LEVELS, LEVELS,
                                             LEVELS, DISTANCE_SYMBOLS};
    const Token *tokens = (const void *)encoder->tokens.bytes;

    for (size_t i = 0; i < CODE_COUNT; i++) {
        encoder->codes[i].size = sizes[i];
        prefix_code_declare(&encoder->codes[i], writer);
    }
    for (size_t i = 0; i < encoder->tokens.length / sizeof *tokens; i++) {
        prefix_code_put(&encoder->codes[tokens[i].code], tokens[i].symbol, writer);
        bit_writer_put(writer, tokens[i].extra, tokens[i].extra_bits);
    }
    bit_writer_finish(writer);
}

bool vp8l_compress(const Bitmap *bitmap, Buffer *out)
{
    Encoder *encoder = calloc(1, sizeof *encoder);
    BitWriter writer = {.out = out};

    if (!encoder)
        return false;
    encoder->pixels = bitmap->pixels;
    encoder->width = bitmap->width;
    encoder->count = bitmap->width * bitmap->height;
    find_tokens(encoder);
    write_header(bitmap, encoder->has_alpha, &writer);
    write_tokens(encoder, &writer);

    const bool compressed = !encoder->tokens.failed && !out->failed;

    buffer_free(&encoder->tokens);
    free(encoder);
    return compressed;
}
