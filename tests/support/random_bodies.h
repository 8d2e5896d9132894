/* Seeded crowds of bodies and stars, and the plain sums by which their physics is judged. */
#pragma once

#include "collide/collider.h"
#include "sim/barnes_hut.h"

#define CROWD_STEP (1.0F / 60)

typedef struct {
    size_t count;
    float smallest, largest; /* radii; most are small */
    float bounce;
    float speed;   /* the most along each axis */
    float width;   /* between the side walls */
    float spacing; /* of the discs, in diameters; over 1 */
} CrowdPlan;

/* With the mass of a sphere, and no walls. */
Body crowd_body(uint32_t id, Vec2 at, Vec2 velocity, float radius, float bounce);

/* Rows of discs from the floor at -1 up to a ceiling just above them. The caller frees it. */
Body *crowd_in_box(CrowdPlan plan);

void crowd_step(Collider *collider, Body *bodies, size_t count, float gravity);

/* Takes the steps with a new collider. */
void crowd_run(Body *bodies, size_t count, float gravity, size_t steps);

/* Kinetic and potential, as the steps conserve it. */
double crowd_energy(const Body *bodies, size_t count, float gravity);

/* As a share of the pair's smaller radius. */
float crowd_deepest_overlap(const Body *bodies, size_t count);

/* Two exponential discs, each with a nucleus as heavy as half its stars. The caller frees it. */
Star *crowd_galaxies(size_t count);

/* Stars spread evenly over the screen. The caller frees it. */
Star *crowd_star_field(size_t count);

/* The rms of each pull's error as a share of its direct sum, over every `stride`th star. */
double crowd_pull_error(const Star *stars, size_t count, float core, size_t stride);
