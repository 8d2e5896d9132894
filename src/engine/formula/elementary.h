/* Portable elementary functions (sine, exponential, logarithm and so on), built from + - * / only.
 *
 * C libraries disagree on the last bit of their results, whereas these functions give the same bits
 * everywhere. They also have no branches, so a loop that calls them vectorises. Each function
 * reduces its argument to a small range, and then sums a Taylor series. */
#pragma once

#include "base/maths.h"

#include <stdint.h>
#include <string.h>

/* Inlining is forced, because a function call prevents a loop from being vectorised. */
#define LOOP_INLINE static inline __attribute__((always_inline))

/* Clamps a float or a double. Unlike clamp(), it preserves a NaN. */
#define WITHIN(value, least, most) \
    ((value) < (least) ? (least) : (value) > (most) ? (most) : (value))

/* Adding DOUBLE_ROUNDER to a double below 2^51 rounds the double to an integer, which ends up in
 * the low bits of the sum. FLOAT_ROUNDER does the same for a float below 2^22. */
#define DOUBLE_ROUNDER 0x1.8p52
#define FLOAT_ROUNDER 0x1.8p23F

/* ln 2, split into two parts so that LN2_HIGH times any exponent is exact. */
#define LN2_HIGH 0x1.62e42feep-1
#define LN2_LOW (0x1.a39ef35793c76p-33)

LOOP_INLINE uint64_t bits_of_double(double value)
{
    uint64_t bits = 0;

    memcpy(&bits, &value, sizeof bits);
    return bits;
}

LOOP_INLINE double double_of_bits(uint64_t bits)
{
    double value = 0;

    memcpy(&value, &bits, sizeof value);
    return value;
}

LOOP_INLINE double nearest_whole(double value)
{
    return (value + DOUBLE_ROUNDER) - DOUBLE_ROUNDER;
}

/* Converts radians to turns, from -0.5 to 0.5. Multiples of a quarter turn, such as `pi`, are
 * exact. */
LOOP_INLINE double angle_to_turns(double angle)
{
    const double turns = angle * (0.5 / M_PI);

    return turns - nearest_whole(turns);
}

LOOP_INLINE float angle_to_turnsf(float angle)
{
    const float turns = angle * (float)(0.5 / M_PI);

    return turns - ((turns + FLOAT_ROUNDER) - FLOAT_ROUNDER);
}

/* The sine of -0.25 to 0.25 turns. The result is clamped to -1..1, so that sqrt(1 - sin(x)^2) is
 * never NaN. */
LOOP_INLINE double quarter_sine(double turns)
{
    const double angle = turns * (2 * M_PI);
    double sum = 1;

#pragma GCC unroll 10
    for (int power = 21; power > 1; power -= 2)
        sum = 1 - sum * (angle * angle * (1.0 / (power * (power - 1))));
    sum *= angle;
    return WITHIN(sum, -1, 1);
}

LOOP_INLINE float quarter_sinef(float turns)
{
    const float angle = turns * TAU;
    const float square = angle * angle;
    /* Not quite 11!: this compensates for the omitted terms. */
    float sum = 1.0F / 362880 - square * (1.0F / 40.8e6F);

    sum = sum * square - 1.0F / 5040;
    sum = sum * square + 1.0F / 120;
    sum = sum * square - 1.0F / 6;
    sum = angle + angle * square * sum;
    return WITHIN(sum, -1, 1);
}

/* The argument of these four functions is a result of angle_to_turns. */
LOOP_INLINE double portable_sin(double turns)
{
    return quarter_sine(fabs(turns) > 0.25 ? copysign(0.5, turns) - turns : turns);
}

LOOP_INLINE float portable_sinf(float turns)
{
    return quarter_sinef(fabsf(turns) > 0.25F ? copysignf(0.5F, turns) - turns : turns);
}

LOOP_INLINE double portable_cos(double turns)
{
    return quarter_sine(0.25 - fabs(turns));
}

LOOP_INLINE float portable_cosf(float turns)
{
    return quarter_sinef(0.25F - fabsf(turns));
}

/* `exponent` must be an integer from -1022 to 1023. */
LOOP_INLINE double power_of_two(double exponent)
{
    return double_of_bits(bits_of_double(exponent + (DOUBLE_ROUNDER + 1023)) << 52);
}

LOOP_INLINE double portable_exp(double value)
{
    const double clamped = WITHIN(value, -750, 710); /* beyond this, the result is 0 or infinite */
    const double doublings = nearest_whole(clamped * M_LOG2E);
    const double half = nearest_whole(doublings * 0.5);
    const double rest = clamped - doublings * LN2_HIGH - doublings * LN2_LOW;
    double sum = 1;

#pragma GCC unroll 13
    for (int power = 13; power > 0; power--)
        sum = 1 + sum * (rest * (1.0 / power));
    return sum * power_of_two(half) * power_of_two(doublings - half);
}

/* Sums 1 + s/3 + s^2/5 + ..., for |s| up to 0.04. With s = x^2 this is atanh(x)/x, and with s =
 * -x^2 it is atan(x)/x. */
LOOP_INLINE double odd_series(double s)
{
    double sum = 1.0 / 21;

#pragma GCC unroll 10
    for (int power = 19; power > 0; power -= 2)
        sum = sum * s + 1.0 / power;
    return sum;
}

LOOP_INLINE double portable_log(double value)
{
    const double tiny = value < 0x1p-1000 ? 64 : 0; /* scales a subnormal up by 2^64 */
    const uint64_t least = bits_of_double(M_SQRT1_2);
    const uint64_t bits = bits_of_double(value * power_of_two(tiny)) + (bits_of_double(1) - least);
    const double exponent =
        double_of_bits(bits_of_double(0x1p52) | bits >> 52) - (0x1p52 + 1023) - tiny;
    const double mantissa = double_of_bits((bits << 12 >> 12) + least); /* 0.707 to 1.414 */
    const double s = (mantissa - 1) / (mantissa + 1);
    const double sum = exponent * LN2_HIGH + (2 * s * odd_series(s * s) + exponent * LN2_LOW);
    const double unless_positive = value == 0 ? -HUGE_VAL : (double)NAN;
    const double if_positive = value < HUGE_VAL ? sum : value;

    return value > 0 ? if_positive : unless_positive;
}

/* An integer exponent below 64 is computed by multiplication, so that 2^3 is exactly 8. A base of 0
 * is common, as in progress^0.6. It bypasses the logarithm, whose infinity would raise FE_INVALID
 * in a vector loop and so hide real NaNs from the endurance run. */
LOOP_INLINE double portable_pow(double base, double exponent)
{
    const double of_zero = exponent > 0 ? 0 : exponent < 0 ? HUGE_VAL : exponent;
    const double of_others = portable_exp(exponent * portable_log(base == 0 ? 1 : fabs(base)));
    const double size = base == 0 ? of_zero : of_others;
    const double whole = nearest_whole(exponent);
    const double if_whole = nearest_whole(exponent * 0.5) * 2 == exponent ? size : -size;
    const double if_negative = whole == exponent ? if_whole : (double)NAN;
    const double general = base < 0 ? if_negative : size;
    double left = fabs(whole);
    double product = 1;

#pragma GCC unroll 6
    for (int place = 5; place >= 0; place--) {
        const double bit = 1 << place;

        product *= product * (left >= bit ? base : 1);
        left -= left >= bit ? bit : 0;
    }
    product = exponent < 0 ? 1 / product : product;
    return (whole == exponent ? fabs(whole) : 64) < 64 ? product : general;
}

/* The angle of (0, 0) is 0, and -0 counts as 0. */
LOOP_INLINE double portable_atan2(double y, double x)
{
    const double low = fabs(y) > fabs(x) ? fabs(x) : fabs(y);
    const double high = fabs(y) > fabs(x) ? fabs(y) : fabs(x);
    const double slope = low / (high == 0 ? 1 : high);
    /* Subtract the nearest multiple of pi/8. The remaining angle has a slope below 0.2. */
    const double eighths = (slope > 0.1989 ? 1.0 : 0.0) + (slope > 0.6682 ? 1.0 : 0.0);
    const double nearest = eighths == 1 ? 0.41421356237309505 : eighths * 0.5;
    const double rest = (slope - nearest) / (1 + slope * nearest);
    double angle = eighths * (M_PI / 8) + rest * odd_series(-rest * rest);

    angle = fabs(y) > fabs(x) ? M_PI / 2 - angle : angle;
    angle = x < 0 ? M_PI - angle : angle;
    return y < 0 ? -angle : angle;
}
