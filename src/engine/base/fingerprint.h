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
static inline Fingerprint fingerprint_bytes(Fingerprint sum, const void *bytes, size_t count)
{
    const char *next = bytes;
    Fingerprint other = count;
    uint64_t words[2];

    for (; count >= sizeof words; count -= sizeof words, next += sizeof words) {
        memcpy(words, next, sizeof words);
        sum = fingerprint_add(sum, words[0]);
        other = fingerprint_add(other, words[1]);
    }
    if (count > 0) {
        words[0] = words[1] = 0;
        memcpy(words, next, count);
        sum = fingerprint_add(sum, words[0]);
        other = fingerprint_add(other, words[1]);
    }
    return fingerprint_add(fingerprint_add(sum, 0), other);
}

/* For a value with no padding in it. */
#define FINGERPRINT_OF(sum, value) fingerprint_bytes(sum, &(value), sizeof(value))
