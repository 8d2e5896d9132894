/* Vectors and the small arithmetic that every loop shares. */
#pragma once

#include <math.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define PI 3.14159265F
#define TAU (2 * PI)

/* Marks a loop that is also compiled for AVX2; glibc's loader picks the version for this processor,
 * and musl's cannot. Mark static functions only: compilers disagree on the names of exported
 * clones. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(CINDERS_NO_VECTOR)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif

typedef struct {
    float x, y;
} Vec2;

typedef struct {
    float x, y, z;
} Vec3;

/* Unlike fmaxf and fminf these are one instruction each. Both turn a NaN into the bound. */
static inline float at_least(float value, float least)
{
    return value > least ? value : least;
}

static inline float at_most(float value, float most)
{
    return value < most ? value : most;
}

static inline float clamp(float value, float least, float most)
{
    return at_most(at_least(value, least), most);
}

static inline size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static inline size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline float lerp(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* Rises from 0 to 1 as `share` does, starting and ending level. */
static inline float smooth(float share)
{
    const float t = clamp(share, 0, 1);

    return t * t * (3 - 2 * t);
}

static inline float radians(float degrees)
{
    return degrees * (PI / 180);
}

/* The sine of `turns` whole turns, within 0.001, in a form that vectorises. |turns| < 2^22. */
static inline float wave(float turns)
{
    const float rounder = 12582912.0F; /* 1.5 * 2^23: adding it drops the fraction */
    const float shifted = turns + rounder;
    const float t = turns - (shifted - rounder);
    const float parabola = 8 * t * (1 - 2 * fabsf(t));

    return parabola * (0.776F + 0.224F * fabsf(parabola));
}

/* How far through its cycle something of this frequency is, 0 to 1; exact for years. */
static inline float phase(double seconds, float frequency)
{
    const double turns = seconds * (double)frequency;

    return (float)(turns - floor(turns));
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_subtract(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 v, float factor)
{
    return (Vec2){v.x * factor, v.y * factor};
}

static inline float vec2_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline Vec2 vec2_moved(Vec2 from, Vec2 direction, float amount)
{
    return vec2_add(from, vec2_scale(direction, amount));
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, float share)
{
    return vec2_moved(from, vec2_subtract(to, from), share);
}

static inline Vec2 vec2_left_of(Vec2 v)
{
    return (Vec2){-v.y, v.x};
}

/* Turns it as far as the unit vector `heading` is turned from the x axis. */
static inline Vec2 vec2_turn(Vec2 v, Vec2 heading)
{
    return (Vec2){v.x * heading.x - v.y * heading.y, v.x * heading.y + v.y * heading.x};
}

static inline Vec2 vec2_turn_back(Vec2 v, Vec2 heading)
{
    return vec2_turn(v, (Vec2){heading.x, -heading.y});
}

static inline float vec2_length(Vec2 v)
{
    return sqrtf(v.x * v.x + v.y * v.y);
}

/* The unit vector at `angle` radians, counter-clockwise from the x axis. This and the next work
 * in doubles: C libraries disagree on the last bit of sinf, cosf and atan2f, and orbits grow it. */
static inline Vec2 vec2_heading(float angle)
{
    return (Vec2){(float)cos((double)angle), (float)sin((double)angle)};
}

static inline float vec2_angle(Vec2 v)
{
    return (float)atan2((double)v.y, (double)v.x);
}

/* Exact at right angles, so that what falls straight down does not creep sideways. */
static inline Vec2 vec2_heading_in_degrees(float degrees)
{
    const Vec2 heading = vec2_heading(radians(degrees));

    return fmodf(degrees, 90) == 0 ? (Vec2){roundf(heading.x), roundf(heading.y)} : heading;
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_subtract(Vec3 a, Vec3 b)
{
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec2 vec3_flat(Vec3 v)
{
    return (Vec2){v.x, v.y};
}

static inline Vec3 vec3_scale(Vec3 v, float factor)
{
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline Vec3 vec3_moved(Vec3 from, Vec3 direction, float amount)
{
    return (Vec3){from.x + direction.x * amount, from.y + direction.y * amount,
                  from.z + direction.z * amount};
}

static inline float vec3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float vec3_length(Vec3 v)
{
    return sqrtf(vec3_dot(v, v));
}

/* Along each axis. */
static inline Vec3 vec3_limited(Vec3 v, float most)
{
    return (Vec3){clamp(v.x, -most, most), clamp(v.y, -most, most), clamp(v.z, -most, most)};
}
