/* The two sums over neighbours, density and force, with the drops of a group in the lanes of a
 * vector. The kernel is Wendland's, (1 - q)^4 (1 + 4q) at a distance of q reaches. With this
 * kernel, drops neither pair up nor lock into a crystal, and its gradient needs no division. Every
 * force acts along the line between two drops, and equally on both. */
#include "liquid/pairs.h"

enum { WORK_PER_DENSITY = 20, WORK_PER_FORCE = 40, WORK_PER_SPAWN = 200 };

/* The kernel's gradient is this times q (1 - q)^3. */
static const float kernel_slope = 20;

/* In reaches. Surface tension attracts drops that are farther apart than this, and repels nearer
 * ones. */
static const float neutral_distance = 0.55F;

typedef struct {
    float x[GROUP_SIZE], y[GROUP_SIZE], vx[GROUP_SIZE], vy[GROUP_SIZE];
    float pressure[GROUP_SIZE], share[GROUP_SIZE];
} Lanes;

/* A quarter of the kernel's value, where `near` is 1 - q. */
static inline float quarter_kernel(float near)
{
    const float squared = near * near;

    return squared * squared * (1.25F - near);
}

/* Spare lanes repeat the last drop. */
static inline size_t drop_in_lane(const Group *group, size_t lane)
{
    return smaller(group->drops.first + lane, group->drops.end - 1);
}

VECTORISED static void sum_densities(const Substep *substep, const Group *group)
{
    const Drop *drops = substep->rows->drops;
    const float reach = substep->step->reach;
    const float per_reach = substep->rows->per_reach;
    float x[GROUP_SIZE];
    float y[GROUP_SIZE];
    float density[GROUP_SIZE] = {0};

    for (size_t lane = 0; lane < GROUP_SIZE; lane++) {
        x[lane] = drops[drop_in_lane(group, lane)].at.x;
        y[lane] = drops[drop_in_lane(group, lane)].at.y;
    }
    for (const Run *run = group->near; run < group->near + GROUP_RUNS; run++) {
        for (const Drop *other = drops + run->first; other < drops + run->end; other++) {
            for (size_t lane = 0; lane < GROUP_SIZE; lane++) {
                const float dx = x[lane] - other->at.x;
                const float dy = y[lane] - other->at.y;
                const float near = at_least(reach - sqrtf(dx * dx + dy * dy), 0) * per_reach;

                density[lane] += quarter_kernel(near);
            }
        }
    }
    for (size_t i = group->drops.first, lane = 0; i < group->drops.end; i++, lane++)
        substep->loads[i].density = 4 * density[lane];
}

static inline void fill_lanes(Lanes *lanes, const Substep *substep, const Group *group)
{
    for (size_t lane = 0; lane < GROUP_SIZE; lane++) {
        const Drop *drop = &substep->rows->drops[drop_in_lane(group, lane)];
        const Load *load = &substep->loads[drop_in_lane(group, lane)];

        lanes->x[lane] = drop->at.x;
        lanes->y[lane] = drop->at.y;
        lanes->vx[lane] = drop->velocity.x;
        lanes->vy[lane] = drop->velocity.y;
        lanes->pressure[lane] = load->pressure;
        lanes->share[lane] = load->share;
    }
}

VECTORISED static void sum_forces(const Substep *substep, const Group *group)
{
    const Drop *drops = substep->rows->drops;
    const float reach = substep->step->reach;
    const float per_reach = substep->rows->per_reach;
    const float viscosity = substep->viscosity * per_reach / kernel_slope;
    const float tension = substep->tension / kernel_slope;
    float force_x[GROUP_SIZE] = {0};
    float force_y[GROUP_SIZE] = {0};
    float churn[GROUP_SIZE] = {0};
    Lanes own;

    fill_lanes(&own, substep, group);
    for (const Run *run = group->near; run < group->near + GROUP_RUNS; run++) {
        for (size_t j = run->first; j < run->end; j++) {
            const Drop *other = &drops[j];
            const Load *load = &substep->loads[j];

            for (size_t lane = 0; lane < GROUP_SIZE; lane++) {
                const float dx = own.x[lane] - other->at.x;
                const float dy = own.y[lane] - other->at.y;
                const float near = at_least(reach - sqrtf(dx * dx + dy * dy), 0) * per_reach;
                const float parting = (dx * (own.vx[lane] - other->velocity.x) +
                                       dy * (own.vy[lane] - other->velocity.y)) *
                                      near;
                const float pull = (viscosity * parting + tension * (1 - neutral_distance - near)) *
                                   at_most(own.share[lane], load->share);
                const float push =
                    ((own.pressure[lane] + load->pressure) * near * near - pull) * near;

                force_x[lane] += push * dx;
                force_y[lane] += push * dy;
                churn[lane] += fabsf(parting);
            }
        }
    }
    for (size_t i = group->drops.first, lane = 0; i < group->drops.end; i++, lane++) {
        Load *load = &substep->loads[i];

        load->force = vec2_scale((Vec2){force_x[lane], force_y[lane]}, kernel_slope * per_reach);
        load->churn = churn[lane] * per_reach;
    }
}

static void admit(const Substep *substep, const Group *group, Vec2 at)
{
    Drop *drops = substep->rows->drops;

    for (const Run *run = group->near; run < group->near + GROUP_RUNS; run++) {
        for (Drop *other = drops + run->first; other < drops + run->end; other++) {
            const float distance = vec2_length(vec2_subtract(other->at, at));

            if (other->rest_density > 0)
                other->rest_density +=
                    4 * quarter_kernel(at_least(1 - distance * substep->rows->per_reach, 0));
        }
    }
}

void pairs_admit_new_drops(const Substep *substep)
{
    const Rows *rows = substep->rows;

    for (const Group *group = rows->groups; group < rows->groups + rows->group_count; group++)
        for (uint32_t i = group->drops.first; i < group->drops.end; i++)
            if (rows->drops[i].rest_density == 0 && cancel_allows(substep->cancel, WORK_PER_SPAWN))
                admit(substep, group, rows->drops[i].at);
}

void pairs_sum_densities(const Substep *substep)
{
    for (size_t i = 0; i < substep->rows->group_count &&
                       cancel_allows(substep->cancel, (size_t)WORK_PER_DENSITY * GROUP_SIZE);
         i++)
        sum_densities(substep, &substep->rows->groups[i]);
}

void pairs_sum_forces(const Substep *substep)
{
    for (size_t i = 0; i < substep->rows->group_count &&
                       cancel_allows(substep->cancel, (size_t)WORK_PER_FORCE * GROUP_SIZE);
         i++)
        sum_forces(substep, &substep->rows->groups[i]);
}
