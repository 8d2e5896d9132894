/* Seeded random bodies and stars, and simple reference sums for checking their physics. */
#pragma once

#include "collide/collider.h"
#include "nbody/barnes_hut.h"

#define BODIES_STEP (1.0F / 60)

typedef struct {
    size_t count;
    float smallest, largest; /* radii; most are small */
    float bounce;
    float speed;   /* the most along each axis */
    float width;   /* between the side walls */
    float spacing; /* of the discs, in diameters; over 1 */
} BodyPlan;

/* Returns a body with the mass of a sphere and no walls. */
Body sphere_body(uint32_t id, Vec2 at, Vec2 velocity, float radius, float bounce);

/* Rows of discs from the floor at -1 up to a ceiling just above them. The caller frees it. */
Body *random_bodies_in_box(BodyPlan plan);

void bodies_step(Collider *collider, Body *bodies, size_t count, float gravity);

/* Simulates `steps` steps with a new collider. */
void bodies_run(Body *bodies, size_t count, float gravity, size_t steps);

/* Returns the kinetic plus potential energy, in the form that the integrator conserves. */
double bodies_energy(const Body *bodies, size_t count, float gravity);

/* Returns the deepest overlap of any pair, as a fraction of that pair's smaller radius. */
float bodies_deepest_overlap(const Body *bodies, size_t count);

/* Two exponential discs, each with a nucleus as heavy as half its stars. The caller frees it. */
Star *random_galaxies(size_t count);

/* Stars spread evenly over the screen. The caller frees it. */
Star *random_star_field(size_t count);

/* Returns the RMS error of the pull relative to the direct sum, over every `stride`th star. */
double stars_pull_error(const Star *stars, size_t count, float core, size_t stride);
