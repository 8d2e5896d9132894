/* The contact solver: projected Gauss-Seidel with over-relaxation. No sweep raises the energy that
 * it minimises. Each disc's contacts are solved in the order of the list, so bundling does not
 * change the result. */
#include "collide/contact_solver.h"

#include "base/lanes.h"
#include "base/pages.h"

#include <stdlib.h>
#include <string.h>

enum { WORK_PER_CONTACT = 10, WORK_PER_BUNDLE = 8, BUNDLES_PER_CANCEL_CHECK = 1024 };
enum { PLAIN_SWEEPS = 2 };

/* A free lane for a contact is looked for in this many of the last bundles. */
enum { OPEN_BUNDLES = 8 };

typedef struct {
    Lanes x, y;
} Vectors;

/* The fields of Contact and Friction, one contact per lane. An unused lane joins a wall to itself,
 * and its values are 0. */
struct Bundle {
    uint32_t a[LANES], b[LANES];
    Vectors normal;
    Lanes share_a, share_b;
    Lanes least, push;
    Lanes coefficient, tangent_push;
};

bool contact_solver_init(ContactSolver *solver, size_t most_discs)
{
    /* Bundles are nearly full, except around a disc that touches very many others. */
    const size_t capacity = contacts_most(most_discs) / (LANES - 1);

    *solver = (ContactSolver){
        .bundles = capacity < SIZE_MAX / sizeof(Bundle)
                       ? aligned_alloc(_Alignof(Bundle), capacity * sizeof(Bundle))
                       : NULL,
        .capacity = capacity,
        .places = pages_calloc(contacts_most(most_discs), sizeof(uint32_t)),
        .fills = pages_calloc(capacity, sizeof(uint8_t)),
        .earliest = pages_calloc(most_discs, sizeof(uint32_t)),
    };
    return solver->bundles && solver->places && solver->fills && solver->earliest;
}

void contact_solver_free(ContactSolver *solver)
{
    free(solver->bundles);
    free(solver->places);
    free(solver->fills);
    free(solver->earliest);
}

static Bundle empty_bundle(const ContactSolver *solver)
{
    const uint32_t wall = (uint32_t)solver->disc_count;

    return (Bundle){.a = {wall, wall, wall, wall}, .b = {wall, wall, wall, wall}};
}

void contact_solver_arrange(ContactSolver *solver, const Contacts *contacts, size_t disc_count,
                            Cancel *cancel)
{
    uint32_t *earliest = solver->earliest;
    size_t count = 0, first_open = 0, i = 0;

    solver->disc_count = disc_count;
    memset(earliest, 0, disc_count * sizeof *earliest);
    for (;
         i < contacts->count && count < solver->capacity && cancel_allows(cancel, WORK_PER_CONTACT);
         i++) {
        const uint32_t a = contacts->list[i].a;
        const uint32_t b = contacts->list[i].b < disc_count ? contacts->list[i].b : a;
        size_t bundle = larger(first_open, larger(earliest[a], earliest[b]));

        while (bundle < count && solver->fills[bundle] == LANES)
            bundle++;
        if (bundle == count) {
            solver->bundles[count] = empty_bundle(solver);
            solver->fills[count++] = 0;
        }
        solver->places[i] = (uint32_t)bundle * LANES + solver->fills[bundle]++;
        earliest[a] = earliest[b] = (uint32_t)bundle + 1;
        first_open += solver->fills[first_open] == LANES || first_open + OPEN_BUNDLES < count;
    }
    solver->bundled = i;
    solver->bundle_count = count;
}

static inline void load(Bundle *bundle, size_t lane, const ContactProblem *problem, size_t index)
{
    const Contact contact = problem->contacts[index];

    bundle->a[lane] = contact.a;
    bundle->b[lane] = contact.b;
    bundle->normal.x[lane] = contact.normal.x;
    bundle->normal.y[lane] = contact.normal.y;
    bundle->share_a[lane] = contact.share_a;
    bundle->share_b[lane] = contact.share_b;
    bundle->least[lane] = contact.least;
    bundle->push[lane] = contact.push;
    if (problem->frictions) {
        bundle->coefficient[lane] = problem->frictions[index].coefficient;
        bundle->tangent_push[lane] = problem->frictions[index].tangent_push;
    }
}

static inline void store(const Bundle *bundle, size_t lane, const ContactProblem *problem,
                         size_t index)
{
    problem->contacts[index].push = bundle->push[lane];
    if (problem->frictions)
        problem->frictions[index].tangent_push = bundle->tangent_push[lane];
}

/* Loads two motions side by side. Copying them as 64-bit words takes one load each. */
static inline Lanes pair_at(const Vec2 *motions, const uint32_t indices[2])
{
    typedef uint64_t Words __attribute__((vector_size(sizeof(Lanes))));
    uint64_t first, second;

    memcpy(&first, &motions[indices[0]], sizeof first);
    memcpy(&second, &motions[indices[1]], sizeof second);
    return (Lanes)(Words){first, second};
}

static inline Vectors gather(const Vec2 *motions, const uint32_t indices[LANES])
{
    const Lanes low = pair_at(motions, indices), high = pair_at(motions, indices + 2);

    return (Vectors){SHUFFLE(low, high, 0, 2, 4, 6), SHUFFLE(low, high, 1, 3, 5, 7)};
}

static inline void scatter(Vec2 *motions, const uint32_t indices[LANES], Lanes x, Lanes y)
{
    const Lanes pairs[2] = {SHUFFLE(x, y, 0, 4, 1, 5), SHUFFLE(x, y, 2, 6, 3, 7)};

#pragma GCC unroll 4
    for (size_t lane = 0; lane < LANES; lane++)
        memcpy(&motions[indices[lane]], (const char *)pairs + lane * sizeof(Vec2), sizeof(Vec2));
}

/* Adds `change` to the relative motion b - a of each contact. */
static inline void apply(const Bundle *bundle, Vec2 *motions, Vectors a, Vectors b, Vectors change)
{
    scatter(motions, bundle->a, a.x - change.x * bundle->share_a, a.y - change.y * bundle->share_a);
    scatter(motions, bundle->b, b.x + change.x * bundle->share_b, b.y + change.y * bundle->share_b);
}

/* This and the next three functions return the largest change of an impulse. */
static Lanes sweep_smooth(Bundle *bundles, size_t count, Vec2 *motions, float relaxation)
{
    Lanes largest = {0};

    for (Bundle *bundle = bundles; bundle < bundles + count; bundle++) {
        const Vectors a = gather(motions, bundle->a), b = gather(motions, bundle->b);
        const Vectors normal = bundle->normal;
        const Lanes parting = (b.x - a.x) * normal.x + (b.y - a.y) * normal.y;
        const Lanes change = lanes_max(relaxation * (bundle->least - parting), -bundle->push);

        bundle->push += change;
        apply(bundle, motions, a, b, (Vectors){normal.x * change, normal.y * change});
        largest = lanes_max(largest, lanes_abs(change));
    }
    return largest;
}

/* Discs do not roll, so the push and the friction at a contact are independent, and are solved
 * together. */
static Lanes sweep_rough(Bundle *bundles, size_t count, Vec2 *motions, float relaxation)
{
    Lanes largest = {0};

    for (Bundle *bundle = bundles; bundle < bundles + count; bundle++) {
        const Vectors a = gather(motions, bundle->a), b = gather(motions, bundle->b);
        const Vectors normal = bundle->normal;
        const Lanes parting = (b.x - a.x) * normal.x + (b.y - a.y) * normal.y;
        const Lanes sliding = (b.y - a.y) * normal.x - (b.x - a.x) * normal.y;
        const Lanes push =
            lanes_max(bundle->push + relaxation * (bundle->least - parting), lanes_all(0));
        const Lanes grip = bundle->coefficient * push;
        const Lanes tangent_push =
            lanes_min(lanes_max(bundle->tangent_push - relaxation * sliding, -grip), grip);
        const Lanes out = push - bundle->push, along = tangent_push - bundle->tangent_push;

        bundle->push = push;
        bundle->tangent_push = tangent_push;
        apply(bundle, motions, a, b,
              (Vectors){out * normal.x - along * normal.y, out * normal.y + along * normal.x});
        largest = lanes_max(largest, lanes_max(lanes_abs(out), lanes_abs(along)));
    }
    return largest;
}

static float sweep_bundles(const ContactProblem *problem, Bundle *bundles, size_t count,
                           float relaxation)
{
    return lanes_greatest((problem->frictions ? sweep_rough : sweep_smooth)(
        bundles, count, problem->motions, relaxation))[0];
}

static float sweep(const ContactSolver *solver, const ContactProblem *problem, float relaxation,
                   Cancel *cancel)
{
    float largest = 0;

    for (size_t first = 0; first < solver->bundle_count; first += BUNDLES_PER_CANCEL_CHECK) {
        const size_t count = smaller(BUNDLES_PER_CANCEL_CHECK, solver->bundle_count - first);

        if (!cancel_allows(cancel, count * WORK_PER_BUNDLE))
            return 0;
        largest =
            at_least(largest, sweep_bundles(problem, solver->bundles + first, count, relaxation));
    }
    for (size_t i = solver->bundled; i < problem->count; i++) {
        Bundle alone = empty_bundle(solver);

        if (!cancel_allows(cancel, WORK_PER_CONTACT + WORK_PER_BUNDLE))
            return 0;
        load(&alone, 0, problem, i);
        largest = at_least(largest, sweep_bundles(problem, &alone, 1, relaxation));
        store(&alone, 0, problem, i);
    }
    return largest;
}

/* The first sweeps use no over-relaxation, which solves isolated contacts exactly. Nor do the last
 * sweeps, which smooths the result. */
void contact_solver_run(ContactSolver *solver, const ContactProblem *problem,
                        SolverSettings settings, Cancel *cancel)
{
    const uint32_t *places = solver->places;

    for (size_t i = 0; i < solver->bundled && cancel_allows(cancel, WORK_PER_CONTACT); i++)
        load(&solver->bundles[places[i] / LANES], places[i] % LANES, problem, i);
    for (size_t i = 0; i < settings.sweeps; i++) {
        const bool plain = i < PLAIN_SWEEPS || i + PLAIN_SWEEPS >= settings.sweeps;

        if (sweep(solver, problem, plain ? 1 : settings.relaxation, cancel) <= settings.tolerance)
            break;
    }
    for (size_t i = 0; i < solver->bundled && !cancel->requested; i++)
        store(&solver->bundles[places[i] / LANES], places[i] % LANES, problem, i);
}
