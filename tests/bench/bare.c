/* The engine's rival: loops that do only the arithmetic. */
#include "bench/bare.h"

#include "base/random.h"
#include "bench/score.h"

#include <stdlib.h>
#include <string.h>

/* In samples and seconds. The dots are slow, so that they stay spread over the canvas. */
static const float step = 1.0F / 60;
static const float gravity = 2;
static const float drag = 0.5F;
static const float top_speed = 5;

static void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);

    if (!memory)
        score_abandon("bare loop", "out of memory");
    return memory;
}

static float *scatter(Random *random, size_t count, float low, float high)
{
    float *values = allocate(count, sizeof *values);

    for (size_t i = 0; i < count; i++)
        values[i] = random_between(random, low, high);
    return values;
}

Bare bare_create(size_t count, size_t width, size_t height)
{
    Random random = {1};
    Bare bare = {.count = count, .width = width, .height = height};

    bare.x = scatter(&random, count, 0, (float)width);
    bare.y = scatter(&random, count, 0, (float)height);
    bare.vx = scatter(&random, count, -top_speed, top_speed);
    bare.vy = scatter(&random, count, -top_speed, top_speed);
    bare.age = scatter(&random, count, 0, 1);
    bare.canvas = allocate(width * height, sizeof *bare.canvas);
    return bare;
}

void bare_free(Bare *bare)
{
    free(bare->x);
    free(bare->y);
    free(bare->vx);
    free(bare->vy);
    free(bare->age);
    free(bare->canvas);
}

VECTORISED static void update(size_t count, float *restrict x, float *restrict y,
                              float *restrict vx, float *restrict vy, float *restrict age)
{
    for (size_t i = 0; i < count; i++) {
        vx[i] = vx[i] * (1 - drag * step);
        vy[i] = vy[i] * (1 - drag * step) + gravity * step;
        x[i] += vx[i] * step;
        y[i] += vy[i] * step;
        age[i] += step;
    }
}

void bare_update(Bare *bare)
{
    update(bare->count, bare->x, bare->y, bare->vx, bare->vy, bare->age);
}

/* A dot off the canvas is drawn at its edge, which takes no branch. */
VECTORISED static void draw(Bare bare, Rgba color)
{
    const float last_x = (float)bare.width - 2;
    const float last_y = (float)bare.height - 2;

    for (size_t i = 0; i < bare.count; i++) {
        const float x = clamp(bare.x[i], 0, last_x);
        const float y = clamp(bare.y[i], 0, last_y);
        const int col = (int)x;
        const int row = (int)y;
        const float right = x - (float)col;
        const Rgba lower = color * (y - (float)row);
        const Rgba upper = color - lower;
        Rgba *above = bare.canvas + row * bare.width + col;
        Rgba *below = above + bare.width;

        above[0] += upper * (1 - right);
        above[1] += upper * right;
        below[0] += lower * (1 - right);
        below[1] += lower * right;
    }
}

void bare_draw(Bare *bare)
{
    memset(bare->canvas, 0, bare->width * bare->height * sizeof *bare->canvas);
    draw(*bare, (Rgba){0.9F, 0.6F, 0.3F, 0.9F});
}
