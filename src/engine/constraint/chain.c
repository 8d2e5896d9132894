/* The chain solver. Each tie of a chain shares points with only two others, so the equations are
 * tridiagonal, and Thomas's algorithm solves them in linear time. A tie pulls along the direction
 * that it had before the substep, as in SHAKE (Ryckaert, Ciccotti and Berendsen 1977). That
 * conserves a pendulum's energy, which pulling along the new direction would drain. */
#include "constraint/chain.h"

/* If a tie turns in one substep by an angle whose cosine is below this, its new direction is
 * used. */
static const float sharpest_turn = 0.98F;

/* Even a rigid tie has this much compliance. Otherwise a chain that is taut between two pins would
 * have no solution. */
static const float least_compliance = 1e-4F;

/* A point's load is tension / length * seconds^2, summed over its two ties. With a load above twice
 * its mass, the point would oscillate sideways, more in each substep. */
static const float most_load = 1;

enum { MOST_SOLVES = 4 };

static uint32_t point_of(const Tie *ties, size_t count, size_t row)
{
    return row < count ? ties[row].from : ties[count - 1].to;
}

static void measure(const Net *net, const Tie *tie, ChainRow *row)
{
    const Vec3 old = tie_span(tie, net->before);
    const Vec3 span = tie_span(tie, net->moved);
    const float old_length = at_least(vec3_length(old), NET_SHORTEST);

    row->length = at_least(vec3_length(span), NET_SHORTEST);
    row->direction = vec3_dot(old, span) > sharpest_turn * old_length * row->length
                         ? vec3_scale(old, 1 / old_length)
                         : vec3_scale(span, 1 / row->length);
}

static void find_pulls(Net *net, const Tie *ties, size_t count, NetSubstep substep)
{
    ChainRow *rows = net->rows;
    float coupling = 0; /* between this tie and the one before it */
    float last_coupling = 0;
    float last_pull = 0;

    for (size_t i = 0; i < count; i++)
        measure(net, &ties[i], &rows[i]);
    rows[count].direction = (Vec3){0};
    rows[count].pull = 0;
    rows[count].length = 1;
    for (size_t i = 0; i < count; i++) {
        const Tie *tie = &ties[i];
        const float stretch = rows[i].length - (tie->length + tie->growth * substep.share);
        const float give =
            tie->compliance * substep.softness +
            least_compliance * (net->inverse_mass[tie->from] + net->inverse_mass[tie->to]);
        const float per_pivot =
            1 / (rows[i].inverse_mass + rows[i + 1].inverse_mass + give - coupling * last_coupling);

        last_pull = rows[i].pull = (stretch + coupling * last_pull) * per_pivot;
        coupling = rows[i + 1].inverse_mass * vec3_dot(rows[i].direction, rows[i + 1].direction);
        last_coupling = rows[i].coupling = coupling * per_pivot;
    }
    for (size_t i = count; i-- > 0;)
        rows[i].pull += rows[i].coupling * rows[i + 1].pull;
}

/* Makes each overloaded point heavier for this substep, at the same momentum. Returns whether any
 * point was overloaded. This is the geometric stiffness of Tournier and others (2015, "Stable
 * constrained dynamics"), applied only where it is needed. */
static bool steady(Net *net, const Tie *ties, size_t count)
{
    bool overloaded = false;
    float last_load = 0;

    for (size_t i = 0; i <= count; i++) {
        ChainRow *row = &net->rows[i];
        const float load = fabsf(row->pull) / row->length;
        const float excess = (last_load + load) * row->inverse_mass / most_load;

        last_load = load;
        if (excess > 1) {
            const uint32_t point = point_of(ties, count, i);
            const Vec3 way = vec3_subtract(net->moved[point], net->before[point]);
            const float share = 1 / (2 * excess - 1);

            row->inverse_mass *= share;
            net->moved[point] = vec3_moved(net->before[point], way, share);
            overloaded = true;
        }
    }
    return overloaded;
}

void chain_solve(Net *net, const Tie *ties, size_t count, NetSubstep substep)
{
    ChainRow *rows = net->rows;
    Vec3 last_pull = {0};

    for (size_t i = 0; i <= count; i++)
        rows[i].inverse_mass = net->inverse_mass[point_of(ties, count, i)];
    find_pulls(net, ties, count, substep);
    for (int solves = 1; solves < MOST_SOLVES && steady(net, ties, count); solves++)
        find_pulls(net, ties, count, substep);
    for (size_t i = 0; i <= count; i++) {
        const Vec3 pull = vec3_scale(rows[i].direction, rows[i].pull);
        Vec3 *moved = &net->moved[point_of(ties, count, i)];

        *moved = vec3_moved(*moved, vec3_subtract(pull, last_pull), rows[i].inverse_mass);
        last_pull = pull;
    }
}
