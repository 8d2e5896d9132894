/* The arithmetic of each kind of term, as loops over rows (arrays) of floats or doubles. */
#include "formula/operations.h"

#include "formula/noise.h"

/* Expands to the switch case for one kind of term. `a`, `b` and `c` are the rows of its
 * operands. */
#define LOOP(kind, value)                  \
    case kind:                             \
        for (size_t i = 0; i < count; i++) \
            out[i] = (value);              \
        break

/* Defines the operations whose code is the same for floats and doubles. `f` is the suffix of the
 * maths functions for that type, as in fabsf. */
#define PLAIN_LOOPS(name, Real, f)                                                              \
    /* Rounding can push the remainder just out of range; it then wraps to 0. */                \
    LOOP_INLINE Real modulo##f(Real value, Real divisor)                                        \
    {                                                                                           \
        const Real rest = value - divisor * floor##f(value / divisor);                          \
        const Real inside = fabs##f(rest) >= fabs##f(divisor) ? 0 : rest;                       \
                                                                                                \
        return inside * divisor < 0 ? 0 : inside;                                               \
    }                                                                                           \
                                                                                                \
    LOOP_INLINE Real smoothstep##f(Real from, Real to, Real value)                              \
    {                                                                                           \
        const Real share = (value - from) / (to - from);                                        \
        const Real clamped = value == to ? 1 : WITHIN(share, 0, 1);                             \
                                                                                                \
        return clamped * clamped * (3 - 2 * clamped);                                           \
    }                                                                                           \
                                                                                                \
    /* Passing both values as arguments loads them unconditionally, so loops vectorise. */      \
    LOOP_INLINE Real pick##f(bool first, Real a, Real b)                                        \
    {                                                                                           \
        return first ? a : b;                                                                   \
    }                                                                                           \
                                                                                                \
    VECTORISED static void name(TermKind kind, size_t count, Real out[restrict], const Real *a, \
                                const Real *b, const Real *c)                                   \
    {                                                                                           \
        switch (kind) {                                                                         \
            LOOP(TERM_NEGATE, -a[i]);                                                           \
            LOOP(TERM_ABS, fabs##f(a[i]));                                                      \
            LOOP(TERM_FLOOR, floor##f(a[i]));                                                   \
            LOOP(TERM_SQRT, sqrt##f(a[i]));                                                     \
            LOOP(TERM_SIN, portable_sin##f(angle_to_turns##f(a[i])));                           \
            LOOP(TERM_COS, portable_cos##f(angle_to_turns##f(a[i])));                           \
            LOOP(TERM_TAN, portable_sin##f(angle_to_turns##f(a[i])) /                           \
                               portable_cos##f(angle_to_turns##f(a[i])));                       \
            LOOP(TERM_ADD, a[i] + b[i]);                                                        \
            LOOP(TERM_SUBTRACT, a[i] - b[i]);                                                   \
            LOOP(TERM_MULTIPLY, a[i] * b[i]);                                                   \
            LOOP(TERM_DIVIDE, a[i] / b[i]);                                                     \
            LOOP(TERM_MODULO, modulo##f(a[i], b[i]));                                           \
            LOOP(TERM_LESS, pick##f(a[i] < b[i], 1, 0));                                        \
            LOOP(TERM_AT_MOST, pick##f(a[i] <= b[i], 1, 0));                                    \
            LOOP(TERM_GREATER, pick##f(a[i] > b[i], 1, 0));                                     \
            LOOP(TERM_AT_LEAST, pick##f(a[i] >= b[i], 1, 0));                                   \
            LOOP(TERM_EQUAL, pick##f(a[i] == b[i], 1, 0));                                      \
            LOOP(TERM_UNEQUAL, pick##f(a[i] != b[i], 1, 0));                                    \
            LOOP(TERM_MIN, a[i] < b[i] ? a[i] : b[i]);                                          \
            LOOP(TERM_MAX, a[i] > b[i] ? a[i] : b[i]);                                          \
            LOOP(TERM_CLAMP, pick##f(a[i] > b[i], pick##f(a[i] < c[i], a[i], c[i]),             \
                                     pick##f(b[i] < c[i], b[i], c[i])));                        \
            LOOP(TERM_MIX, a[i] + (b[i] - a[i]) * c[i]);                                        \
            LOOP(TERM_SMOOTHSTEP, smoothstep##f(a[i], b[i], c[i]));                             \
            LOOP(TERM_IF, pick##f(a[i] != 0, b[i], c[i]));                                      \
        default:                                                                                \
            break;                                                                              \
        }                                                                                       \
    }

PLAIN_LOOPS(float_loops, float, f)
PLAIN_LOOPS(double_loops, double, )

/* Converts a position in the spectrum, from 0 to 1, to a fractional band index. */
static double band_place(const FormulaScene *scene, double share)
{
    return (share > 0 ? WITHIN(share, 0, 1) : 0) * (double)(scene->band_count - 1);
}

/* Returns the interpolated level at position `share` of the spectrum, or the level of the loudest
 * band within `reach` of that position if it is higher. */
static double band(const FormulaScene *scene, FormulaChannel channel, double share, double reach)
{
    if (!scene->band_count)
        return 0;

    const float *bands = scene->bands[channel];
    const double place = band_place(scene, share);
    const size_t below = (size_t)place;
    const size_t first = (size_t)ceil(band_place(scene, share - reach));
    const size_t last = (size_t)band_place(scene, share + reach);
    float level = lerp(bands[below], bands[smaller(below + 1, scene->band_count - 1)],
                       (float)(place - (double)below));

    for (size_t i = first; reach > 0 && i <= last; i++)
        level = at_least(level, bands[i]);
    return level;
}

bool operation_needs_doubles(TermKind kind)
{
    return (kind >= TERM_EXP && kind <= TERM_RANDOM) || term_reads_bands(kind) ||
           kind == TERM_POWER || kind == TERM_ATAN2 || kind == TERM_NOISE;
}

VECTORISED static void double_only_loops(TermKind kind, size_t count, double *restrict out,
                                         const double *a, const double *b, const double *c,
                                         const FormulaScene *scene, const uint32_t *ids)
{
    switch (kind) {
        LOOP(TERM_EXP, portable_exp(a[i]));
        LOOP(TERM_LOG, portable_log(a[i]));
        LOOP(TERM_RANDOM, hashed_random(ids[i], a[i]));
        LOOP(TERM_BAND, band(scene, CHANNEL_BOTH, a[i], b[i]));
        LOOP(TERM_BAND_LEFT, band(scene, CHANNEL_LEFT, a[i], b[i]));
        LOOP(TERM_BAND_RIGHT, band(scene, CHANNEL_RIGHT, a[i], b[i]));
        LOOP(TERM_POWER, portable_pow(a[i], b[i]));
        LOOP(TERM_ATAN2, portable_atan2(a[i], b[i]));
        LOOP(TERM_NOISE, simplex_noise(a[i], b[i], c[i]));
    default:
        break;
    }
}

void operation_on_floats(TermKind kind, size_t count, float *out, const float *const *operands)
{
    float_loops(kind, count, out, operands[0], operands[1], operands[2]);
}

void operation_on_doubles(TermKind kind, size_t count, double *out, const double *const *operands,
                          const FormulaScene *scene, const uint32_t *ids)
{
    if (operation_needs_doubles(kind))
        double_only_loops(kind, count, out, operands[0], operands[1], operands[2], scene, ids);
    else
        double_loops(kind, count, out, operands[0], operands[1], operands[2]);
}

double operation_value(TermKind kind, const double operands[TERM_OPERANDS],
                       const FormulaScene *scene)
{
    const double *const rows[TERM_OPERANDS] = {&operands[0], &operands[1], &operands[2]};
    const uint32_t no_particle = 0;
    double value = 0;

    operation_on_doubles(kind, 1, &value, rows, scene, &no_particle);
    return value;
}
