/* A hash of 64 bits, by which to tell whether something has changed without keeping a copy of it.
 * A change of one word always shows, and any other all but always. It is not proof against an
 * attacker, and it differs between kinds of processor. */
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

/* Takes two words at a time, since a processor can multiply both at once. */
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

/* For a value with no padding in it. */
#define FINGERPRINT_OF(sum, value) fingerprint_bytes(sum, &(value), sizeof(value))
