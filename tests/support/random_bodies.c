/* Crowds for the tests and benchmarks of collisions and mutual gravity. */
#include "support/random_bodies.h"

#include "base/random.h"

#include <stdlib.h>

static void *zeroed(size_t count, size_t size)
{
    void *memory = calloc(count, size);

    if (!memory)
        abort();
    return memory;
}

Body sphere_body(uint32_t id, Vec2 at, Vec2 velocity, float radius, float bounce)
{
    return (Body){
        .at = at,
        .velocity = velocity,
        .radius = radius,
        .mass = 1000 * radius * radius * radius,
        .bounce = bounce,
        .low = {-INFINITY, -INFINITY},
        .high = {INFINITY, INFINITY},
        .id = id,
    };
}

static Vec2 random_offset(Random *random, float most)
{
    const float x = random_between(random, -most, most);

    return (Vec2){x, random_between(random, -most, most)};
}

Body *random_bodies_in_box(BodyPlan plan)
{
    Body *bodies = zeroed(plan.count, sizeof(Body));
    Random random = {1};
    Vec2 corner = {-plan.width / 2, -1};
    float top = -1;

    for (uint32_t i = 0; i < plan.count; i++) {
        const float share = random_share(&random);
        const float radius = lerp(plan.smallest, plan.largest, share * share * share);
        const float room = radius * plan.spacing;
        const Vec2 nudge = random_offset(&random, room - radius);

        if (corner.x + 2 * room > plan.width / 2)
            corner = (Vec2){-plan.width / 2, top};
        bodies[i] = sphere_body(i, (Vec2){corner.x + room + nudge.x, corner.y + room + nudge.y},
                                random_offset(&random, plan.speed), radius, plan.bounce);
        corner.x += 2 * room;
        top = at_least(top, corner.y + 2 * room);
    }
    for (size_t i = 0; i < plan.count; i++) {
        bodies[i].low = (Vec2){-plan.width / 2, -1};
        bodies[i].high = (Vec2){plan.width / 2, top};
    }
    return bodies;
}

void bodies_step(Collider *collider, Body *bodies, size_t count, float gravity)
{
    for (size_t i = 0; i < count; i++)
        bodies[i].velocity.y -= gravity * BODIES_STEP;
    collider_step(collider, bodies, count, BODIES_STEP, &(Cancel){0});
}

void bodies_run(Body *bodies, size_t count, float gravity, size_t steps)
{
    Collider *collider = collider_create(count);

    for (size_t step = 0; step < steps; step++)
        bodies_step(collider, bodies, count, gravity);
    collider_free(collider);
}

double bodies_energy(const Body *bodies, size_t count, float gravity)
{
    double energy = 0;

    for (size_t i = 0; i < count; i++) {
        const double speed = hypot((double)bodies[i].velocity.x, (double)bodies[i].velocity.y);
        const double height_in_mid_step =
            1.0 + bodies[i].at.y - bodies[i].velocity.y * BODIES_STEP / 2;

        energy += bodies[i].mass * (speed * speed / 2 + gravity * height_in_mid_step);
    }
    return energy;
}

float bodies_deepest_overlap(const Body *bodies, size_t count)
{
    float deepest = 0;

    for (const Body *a = bodies; a < bodies + count; a++) {
        for (const Body *b = bodies; b < a; b++) {
            const float overlap = a->radius + b->radius - vec2_length(vec2_subtract(a->at, b->at));

            deepest = at_least(overlap / at_most(a->radius, b->radius), deepest);
        }
    }
    return deepest;
}

Star *random_galaxies(size_t count)
{
    const Vec2 centres[] = {{-0.5F, -0.15F}, {0.5F, 0.15F}};
    const float scale_length = 0.1F;
    Star *stars = zeroed(count, sizeof(Star));
    Random random = {1};

    for (size_t i = 0; i < count; i++) {
        const float first = 1 - random_share(&random);
        const float distance = -scale_length * logf(first * (1 - random_share(&random)));
        const Vec2 offset = vec2_scale(vec2_heading(TAU * random_share(&random)), distance);
        const bool is_nucleus = i < COUNT_OF(centres);

        stars[i].at = is_nucleus ? centres[i] : vec2_add(centres[i % 2], offset);
        stars[i].mass = is_nucleus ? 0.25F : 1 / (float)count;
    }
    return stars;
}

Star *random_star_field(size_t count)
{
    Star *stars = zeroed(count, sizeof(Star));
    Random random = {1};

    for (size_t i = 0; i < count; i++) {
        stars[i] = (Star){.at = random_offset(&random, 1), .mass = 1 / (float)count};
        stars[i].at.x *= 1.5F;
    }
    return stars;
}

double stars_pull_error(const Star *stars, size_t count, float core, size_t stride)
{
    double squares = 0;
    double samples = 0;

    for (size_t i = 0; i < count; i += stride) {
        double x = 0;
        double y = 0;

        for (size_t j = 0; j < count; j++) {
            const double dx = (double)stars[j].at.x - stars[i].at.x;
            const double dy = (double)stars[j].at.y - stars[i].at.y;
            const double squared = dx * dx + dy * dy + (double)core * core;
            const double pull = j == i ? 0 : stars[j].mass / (squared * sqrt(squared));

            x += pull * dx;
            y += pull * dy;
        }

        const double error = hypot(stars[i].pull.x - x, stars[i].pull.y - y) / hypot(x, y);

        squares += error * error;
        samples++;
    }
    return sqrt(squares / samples);
}
