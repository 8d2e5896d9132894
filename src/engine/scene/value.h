/* The kinds of value that a scene's keys hold, and what each comes to for one particle.
 *
 * A `variate` is a particle's own random share, 0 up to 1, which picks among `a or b` and within
 * `a..b`. A `progress` is how far through its life the particle is, 0 to 1. */
#pragma once

#include "base/color.h"
#include "base/maths.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_CHOICES = 12, MAX_STOPS = 12, MAX_TURNS = 8, MAX_TRIGGERS = 8, MAX_POINTS = 32 };

/* `1`, or `1..2`. */
typedef struct {
    float low, high;
} Span;

/* `1..2 or 5`. */
typedef struct {
    size_t count;
    Span choices[MAX_CHOICES];
} Varied;

/* `red..yellow or blue`. */
typedef struct {
    size_t count;
    struct {
        Rgb low, high;
    } choices[MAX_CHOICES];
} VariedColor;

typedef enum {
    EASING_LINEAR, /* linear */
    EASING_IN,     /* ease-in [POWER], or power POWER */
    EASING_OUT,    /* ease-out [POWER] */
    EASING_SMOOTH, /* smooth */
    EASING_BOUNCE, /* bounce */
} Easing;

/* When each stop is reached. `a, b at 20%, c ease-out`: stops without an `at` are spread evenly
 * between their neighbours, and the easing bends the progress of the whole. */
typedef struct {
    size_t count;
    float at[MAX_STOPS]; /* 0 to 1, never falling */
    Easing easing;
    float power; /* 2 unless given */
} Timing;

typedef struct {
    Timing timing;
    Varied stops[MAX_STOPS];
} Curve;

typedef struct {
    Timing timing;
    VariedColor stops[MAX_STOPS];
} Gradient;

/* `0.3` or `20%`: units plus a share of the screen's width (for x) or height (for y). */
typedef struct {
    float units;
    float share;
} Length;

/* `WIDTH, HEIGHT`; one length stands for both. Some keys take a depth after them. */
typedef struct {
    Length width, height;
    float depth;
} Size;

/* `0.5`, `-20%..20%` or `pointer`. */
typedef struct {
    Length low, high;
    bool follows_pointer;
} Coordinate;

/* `X, Y`; `pointer` alone stands for both; `home`, for a spring, is each particle's own. */
typedef struct {
    Coordinate x, y;
    Span z; /* toward the viewer, in the keys that take a third number */
    bool is_home;
} Place;

/* `X, Y then X, Y`. */
typedef struct {
    size_t count;
    struct {
        Length x, y;
    } items[MAX_POINTS];
} Points;

/* Sections of one kind, one bit each, in the order of the file. */
typedef uint64_t SectionSet;

/* `flash, star or ring 30%`: each item between commas starts one of its emitters, by chance. */
typedef struct {
    size_t count;
    struct {
        SectionSet emitters;
        float chance; /* 0 to 1 */
    } items[MAX_TRIGGERS];
} Triggers;

typedef struct {
    SectionSet emitters, forces, obstacles, actions, layers, links;
} Targets;

/* `flame, draught then bubble then nothing`: an action takes the next turn each time. */
typedef struct {
    size_t count;
    Targets turns[MAX_TURNS];
} Turns;

static inline bool section_set_has(SectionSet set, size_t index)
{
    return (set >> index & 1) != 0;
}

static inline SectionSet section_set_of(size_t index)
{
    return (SectionSet)1 << index;
}

/* All that any turn names. */
Targets turns_targets(const Turns *turns);

/* A point between two neighbours in a list. */
typedef struct {
    size_t index;
    float share;
} Between;

/* The share is 0 before the first stop and from the last one on. */
Between timing_locate(const Timing *timing, float progress);

float varied_at(const Varied *varied, float variate);

/* The least and the most that it can come to. */
Span varied_bounds(const Varied *varied);
float curve_at(const Curve *curve, float progress, float variate);
Span curve_bounds(const Curve *curve);
Rgb gradient_at(const Gradient *gradient, float progress, float variate);

/* What the variate can do to a value. */
typedef struct {
    size_t choices;  /* the fewest equal parts of its range within which every stop keeps to one
                        choice */
    bool has_ranges; /* it makes a difference within those parts too */
} Variety;

Variety curve_variety(const Curve *curve);
Variety gradient_variety(const Gradient *gradient);

/* `extent` is the screen's width or height in units. */
static inline float length_in_units(Length length, float extent)
{
    return length.units + length.share * extent;
}
