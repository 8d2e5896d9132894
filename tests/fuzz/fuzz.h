/* Every tests/fuzz/NAME_fuzz.c is a libFuzzer target, with its dictionary in NAME.dict. */
#pragma once

#include "base/glyph.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(fact) require(fact, #fact, __FILE__, __LINE__)

static inline void require(bool holds, const char *fact, const char *file, int line)
{
    if (holds)
        return;
    fprintf(stderr, "%s:%d: not so: %s\n", file, line, fact);
    abort();
}

/* Whether it is valid UTF-8 with no control in it, and so cannot command a terminal. */
static inline bool is_harmless(Glyph glyph)
{
    char bytes[GLYPH_MAX_BYTES + 1] = {0};
    char printable[sizeof bytes];
    const size_t length = glyph_encode(glyph, bytes);

    memcpy(printable, bytes, sizeof bytes);
    glyph_make_printable(printable);
    return length > 0 && strcmp(bytes, printable) == 0;
}
