/* 2D and 3D vectors, and small arithmetic helpers. */
#pragma once

#include <math.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define PI 3.14159265F
#define TAU (2 * PI)

/* Marks a function to be compiled twice, with and without AVX2. glibc's loader selects the version
 * for the processor; musl's loader cannot. Use it only on static functions, because compilers
 * disagree on the symbol names of exported clones. */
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

/* Unlike fmaxf and fminf, these two compile to one instruction each. If `value` is NaN, they return
 * the bound. */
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

/* Smoothstep: rises from 0 to 1 as `share` does, with zero slope at both ends. */
static inline float smooth(float share)
{
    const float t = clamp(share, 0, 1);

    return t * t * (3 - 2 * t);
}

static inline float radians(float degrees)
{
    return degrees * (PI / 180);
}

/* Approximates sin(2 pi turns) to within 0.001, in a form that vectorises. |turns| must be below
 * 2^22. */
static inline float wave(float turns)
{
    const float rounder = 12582912.0F; /* 1.5 * 2^23: adding it drops the fraction */
    const float shifted = turns + rounder;
    const float t = turns - (shifted - rounder);
    const float parabola = 8 * t * (1 - 2 * fabsf(t));

    return parabola * (0.776F + 0.224F * fabsf(parabola));
}

/* Returns the phase, from 0 to 1, of an oscillation at this frequency. It is computed in doubles,
 * so it stays accurate after years of running. */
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

/* Rotates `v` by the angle between the x axis and the unit vector `heading`. */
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

/* Returns the unit vector at `angle` radians, counter-clockwise from the x axis. This function and
 * vec2_angle compute in doubles, because C libraries disagree on the last bit of sinf, cosf and
 * atan2f, and an orbit amplifies that difference. */
static inline Vec2 vec2_heading(float angle)
{
    return (Vec2){(float)cos((double)angle), (float)sin((double)angle)};
}

static inline float vec2_angle(Vec2 v)
{
    return (float)atan2((double)v.y, (double)v.x);
}

/* The result is exact at multiples of 90 degrees, so that a particle falling straight down does not
 * drift sideways. */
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

/* Clamps each component to the range from -most to most. */
static inline Vec3 vec3_limited(Vec3 v, float most)
{
    return (Vec3){clamp(v.x, -most, most), clamp(v.y, -most, most), clamp(v.z, -most, most)};
}
