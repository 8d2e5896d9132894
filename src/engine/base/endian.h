/* Reads little-endian and big-endian integers. `count` is the number of bytes, at most 4. */
#pragma once

#include <stddef.h>
#include <stdint.h>

static inline uint32_t little_endian(const uint8_t *bytes, size_t count)
{
    uint32_t number = 0;

    while (count-- > 0)
        number = number << 8 | bytes[count];
    return number;
}

static inline uint32_t big_endian(const uint8_t *bytes, size_t count)
{
    uint32_t number = 0;

    for (size_t i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}

/* Reads an integer of eight bytes. */
static inline uint64_t little_endian_long(const uint8_t *bytes)
{
    return (uint64_t)little_endian(bytes + 4, 4) << 32 | little_endian(bytes, 4);
}
