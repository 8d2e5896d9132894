/* The types of value that a scene's keys hold, and how to evaluate them for one particle.
 *
 * A `variate` is a particle's own random number, from 0 up to 1. It picks one choice of `a or b`,
 * and a position in `a..b`. A `progress` is the fraction of its lifetime that the particle has
 * lived. */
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

/* When each stop of a curve or gradient is reached, as in `a, b at 20%, c ease-out`. Stops without
 * an `at` are spread evenly between their neighbours. The easing applies to the whole progress. */
typedef struct {
    size_t count;
    float at[MAX_STOPS]; /* 0 to 1, in ascending order */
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

/* `0.3` or `20%`: units plus a fraction of the screen's width (for x) or height (for y). */
typedef struct {
    float units;
    float share;
} Length;

/* `WIDTH, HEIGHT`, or one length for both. Some keys accept a depth as a third number. */
typedef struct {
    Length width, height;
    float depth;
} Size;

/* `0.5`, `-20%..20%` or `pointer`. */
typedef struct {
    Length low, high;
    bool follows_pointer;
} Coordinate;

/* `X, Y`, or `pointer` for both. For a spring, `home` is each particle's own home position. */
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

/* `flash, star or ring 30%`: each comma-separated item starts one of its emitters, with that
 * probability. */
typedef struct {
    size_t count;
    struct {
        SectionSet emitters;
        float chance; /* 0 to 1 */
    } items[MAX_TRIGGERS];
} Triggers;

/* The kinds of section. */
typedef enum {
    KIND_SCENE,
    KIND_EMITTER,
    KIND_FORCE,
    KIND_OBSTACLE,
    KIND_ACTION,
    KIND_FOLLOW,
    KIND_PICTURE,
    KIND_LAYER,
    KIND_PARAM,
    KIND_LINK,
    KIND_CAMERA,
    KIND_COUNT
} Kind;

typedef struct {
    SectionSet of[KIND_COUNT];
} Targets;

/* `flame, draught then bubble then nothing`: each time that an action runs, it uses the next group
 * of targets, which is called a turn. */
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

void targets_add(Targets *targets, Targets more);

/* The union of the targets of all turns. */
Targets turns_targets(const Turns *turns);

/* A point between two neighbours in a list. */
typedef struct {
    size_t index;
    float share;
} Between;

/* The share is 0 before the first stop and from the last one on. */
Between timing_locate(const Timing *timing, float progress);

float varied_at(const Varied *varied, float variate);

/* The lowest and the highest possible value. */
Span varied_bounds(const Varied *varied);

static inline bool varied_can_be_positive(const Varied *varied)
{
    return varied_bounds(varied).high > 0;
}

float curve_at(const Curve *curve, float progress, float variate);
Span curve_bounds(const Curve *curve);
Rgb gradient_at(const Gradient *gradient, float progress, float variate);

/* How a value depends on the variate. */
typedef struct {
    size_t choices;  /* equal parts of the variate's range, with one choice per stop in each */
    bool has_ranges; /* the value also varies within those parts */
} Variety;

Variety curve_variety(const Curve *curve);
Variety gradient_variety(const Gradient *gradient);

/* `extent` is the screen's width or height in units. */
static inline float length_in_units(Length length, float extent)
{
    return length.units + length.share * extent;
}
