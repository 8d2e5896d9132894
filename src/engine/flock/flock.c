/* The flock force. Alignment and cohesion use the mean over the neighbours, and separation uses the
 * sum. So only separation grows with the density, like a pressure, and it sets how tightly a flock
 * flies. Neighbours ahead count for more, which keeps a flock winding instead of settling into a
 * ball. */
#include "flock/flock.h"

/* About a dozen of these are within reach. A real starling follows six or seven neighbours. */
enum { SAMPLE_SIZE = 48 };

/* The forces for a key of 1: toward a centre that is one reach away, and away from a neighbour that
 * is touching. */
static const float cohesion_force = 3;
static const float separation_force = 1;

/* Separation acts within this fraction of the reach. */
static const float too_near = 0.5F;

/* Separation is capped at what this many neighbours could exert. */
static const float most_pushes = 8;

/* In reaches squared. It prevents a division by zero for a member's distance from itself. */
static const float least_distance_squared = 1e-12F;

/* Because neighbours ahead count for more, the centre of an even crowd seems to lie ahead by this
 * fraction of the mean distance. That bias is subtracted, or the whole flock would speed up. */
static const float centre_bias = 0.5F;

typedef struct {
    float x[CROWD_LANES], y[CROWD_LANES];
} Lanes;

/* Offsets are in reaches. */
typedef struct {
    float weight[CROWD_LANES], distance[CROWD_LANES];
    Lanes offset, velocity, crush;
} Sums;

/* A neighbour's weight falls to 0 at the edge of the reach, so that it causes no jolt when it comes
 * into reach. The weight is doubled straight ahead, and is 0 straight behind. */
static inline void add_neighbour(Sums *restrict sums, const MemberPacket *restrict packet,
                                 const Lanes *restrict heading, Member other, float per_reach)
{
    for (size_t lane = 0; lane < CROWD_LANES; lane++) {
        const float dx = (other.at.x - packet->x[lane]) * per_reach;
        const float dy = (other.at.y - packet->y[lane]) * per_reach;
        const float squared = dx * dx + dy * dy + least_distance_squared;
        const float per_distance = 1 / sqrtf(squared);
        const float ahead = (dx * heading->x[lane] + dy * heading->y[lane]) * per_distance;
        const float weight = at_least(1 - squared, 0) * (1 + ahead);
        const float crush = at_least(per_distance - 1 / too_near, 0);

        sums->weight[lane] += weight;
        sums->distance[lane] += weight * squared * per_distance;
        sums->offset.x[lane] += weight * dx;
        sums->offset.y[lane] += weight * dy;
        sums->velocity.x[lane] += weight * other.velocity.x;
        sums->velocity.y[lane] += weight * other.velocity.y;
        sums->crush.x[lane] += crush * dx;
        sums->crush.y[lane] += crush * dy;
    }
}

/* Without a `cruise` speed, members have no heading, and the result is 0. */
static inline Lanes headings_of(const ForceDef *def, const MemberPacket *packet)
{
    const float length = def->cruise > 0 ? 1 : 0;
    Lanes heading;

    for (size_t lane = 0; lane < CROWD_LANES; lane++) {
        const Vec2 velocity = {packet->vx[lane], packet->vy[lane]};
        const float scale = length / at_least(vec2_length(velocity), FLOCK_SLOWEST);

        heading.x[lane] = velocity.x * scale;
        heading.y[lane] = velocity.y * scale;
    }
    return heading;
}

VECTORISED static void sum_neighbours(const ForceDef *def, const MemberPacket *restrict packet,
                                      const Sample *restrict sample, Influence *restrict influences)
{
    const float per_reach = 1 / def->reach;
    const float sample_weight = (float)sample->stride;
    const float cohesion = def->cohesion * cohesion_force;
    const float separation = def->separation * separation_force;
    const Lanes heading = headings_of(def, packet);
    Sums sums = {0};

    for (const SlotRun *run = sample->runs; run < sample->runs + sample->run_count; run++)
        for (uint32_t i = run->first; i < run->end; i += sample->stride)
            add_neighbour(&sums, packet, &heading, sample->members[i], per_reach);
    for (size_t lane = 0; lane < CROWD_LANES; lane++) {
        /* A sample may miss even the member itself. The member's own velocity then makes up the
         * missing weight. */
        const float own = at_least(1 - sums.weight[lane], 0);
        const float per_weight = 1 / (sums.weight[lane] + own);
        const float lead = centre_bias * sums.distance[lane];
        const Vec2 middle = {(sums.offset.x[lane] - lead * heading.x[lane]) * per_weight,
                             (sums.offset.y[lane] - lead * heading.y[lane]) * per_weight};
        const Vec2 crush = {sums.crush.x[lane] * sample_weight, sums.crush.y[lane] * sample_weight};
        const float push = separation * most_pushes / at_least(vec2_length(crush), most_pushes);

        influences[lane].force.x = cohesion * middle.x - push * crush.x;
        influences[lane].force.y = cohesion * middle.y - push * crush.y;
        influences[lane].velocity.x = (sums.velocity.x[lane] + own * packet->vx[lane]) * per_weight;
        influences[lane].velocity.y = (sums.velocity.y[lane] + own * packet->vy[lane]) * per_weight;
    }
}

static void sum(const void *rules, const MemberPacket *packet, const Sample *sample,
                Influence influences[CROWD_LANES])
{
    sum_neighbours(rules, packet, sample, influences);
}

CrowdLaw flock_law(const ForceDef *def)
{
    return (CrowdLaw){def->reach, SAMPLE_SIZE, def, sum};
}
