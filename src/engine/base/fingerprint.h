/* A fast 64-bit hash, for detecting that data has changed without keeping a copy of the data.
 *
 * A change to a single word always changes the hash, and any other change almost always does. The
 * hash is not cryptographic, and its value depends on the processor's byte order. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef uint64_t Fingerprint;

static inline Fingerprint fingerprint_add(Fingerprint sum, uint64_t word)
{
    const uint64_t product = (sum ^ word) * 0x9e3779b97f4a7c15U; /* 2^64 over the golden ratio */

    return product << 29 | product >> 35;
}

/* Hashes a stream of bytes. It keeps two sums, because a processor can do both multiplications at
 * the same time. */
typedef struct {
    Fingerprint first, second;
} Fingerprinter;

static inline void fingerprinter_take(Fingerprinter *printer, const void *bytes, size_t count)
{
    const char *next = bytes;
    uint64_t words[2];

    for (; count >= sizeof words; count -= sizeof words, next += sizeof words) {
        memcpy(words, next, sizeof words);
        printer->first = fingerprint_add(printer->first, words[0]);
        printer->second = fingerprint_add(printer->second, words[1]);
    }
    if (count > 0) {
        words[0] = words[1] = 0;
        memcpy(words, next, count);
        printer->first = fingerprint_add(printer->first, words[0]);
        printer->second = fingerprint_add(printer->second, words[1]);
    }
}

static inline Fingerprint fingerprinter_result(Fingerprinter printer)
{
    return fingerprint_add(printer.first, 0) ^ printer.second;
}

static inline Fingerprint fingerprint_bytes(Fingerprint sum, const void *bytes, size_t count)
{
    Fingerprinter printer = {sum, count};

    fingerprinter_take(&printer, bytes, count);
    return fingerprinter_result(printer);
}

/* Adds a variable to the hash. The variable's type must have no padding. */
#define FINGERPRINT_OF(sum, value) fingerprint_bytes(sum, &(value), sizeof(value))
