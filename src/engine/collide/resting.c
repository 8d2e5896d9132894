/* Solves resting contacts in two passes. The velocity pass removes the speed at which discs sink
 * into each other. The position pass removes the remaining overlap without changing velocities, so
 * it cannot fling discs apart. Both passes start from the last step's result, so a deep pile is
 * solved over many steps. */
#include "collide/resting.h"

#include "base/pages.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

enum { WORK_PER_DISC = 20, WORK_PER_CONTACT = 60 };

static const SolverSettings VELOCITY_PASS = {.sweeps = 32, .relaxation = 1.85F, .tolerance = 1e-5F};
static const SolverSettings POSITION_PASS = {.sweeps = 12, .relaxation = 1, .tolerance = 2e-7F};

static const float ROUGHEST = 100;

/* Discs cannot roll, and they wedge between each other. With this fraction of their friction
 * between discs, a heap is about as steep as the steepest slope that one disc would stay on. */
static const float FRICTION_BETWEEN_DISCS = 0.42F;

/* This much overlap is allowed, so that a contact persists. It is a fraction of the smaller
 * radius. */
static const float SLOP = 0.004F;

/* A contact that has carried weight keeps carrying it across a small gap. The gap is GRIP times the
 * smaller radius, but at most WIDEST_GRIP, which is too small to see. Without this, discs that the
 * position pass lifts would fall back, and a deep pile would jitter for ever. */
static const float GRIP = 0.2F;
static const float WIDEST_GRIP = 0.003F;

/* One step removes this fraction of an overlap, plus this fraction of the larger radius. If it
 * removed more, a squeezed pile would buckle. */
static const float UNDONE_OF_OVERLAP = 0.1F;
static const float UNDONE_OF_RADIUS = 0.05F;

/* The position pass starts from this fraction of the last step's corrections. */
static const float CORRECTION_KEPT = 0.85F;

bool resting_init(Resting *resting, size_t capacity)
{
    resting->discs = pages_calloc(capacity, sizeof(RestingDisc));
    resting->overlaps = pages_calloc(contacts_most(capacity), sizeof(float));
    resting->impulses = pages_calloc(contacts_most(capacity), sizeof(Impulse));
    resting->frictions = pages_calloc(contacts_most(capacity), sizeof(Friction));
    resting->motions = pages_calloc(capacity + supports_most(capacity), sizeof(Vec2));
    resting->shifts = pages_calloc(capacity + supports_most(capacity), sizeof(Vec2));
    return contacts_init(&resting->contacts, capacity) &&
           contact_solver_init(&resting->solver, capacity) && resting->discs && resting->overlaps &&
           resting->impulses && resting->frictions && resting->motions && resting->shifts;
}

void resting_free(Resting *resting)
{
    contacts_free(&resting->contacts);
    contact_solver_free(&resting->solver);
    free(resting->discs);
    free(resting->overlaps);
    free(resting->impulses);
    free(resting->frictions);
    free(resting->motions);
    free(resting->shifts);
}

/* Adds `change` to a contact's relative motion b - a. */
static inline void contact_change(const Contact *contact, Vec2 *motions, Vec2 change)
{
    motions[contact->a] = vec2_subtract(motions[contact->a], vec2_scale(change, contact->share_a));
    motions[contact->b] = vec2_add(motions[contact->b], vec2_scale(change, contact->share_b));
}

static inline void contact_apply(const Contact *contact, Vec2 *motions, float push)
{
    contact_change(contact, motions, vec2_scale(contact->normal, push));
}

/* The relative motion at a contact: x is the speed of separation, and y the speed of sliding. */
static inline Vec2 contact_motion(const Contact *contact, const Vec2 *motions)
{
    return vec2_turn_back(vec2_subtract(motions[contact->b], motions[contact->a]), contact->normal);
}

static inline float contact_parting(const Contact *contact, const Vec2 *motions)
{
    return vec2_dot(vec2_subtract(motions[contact->b], motions[contact->a]), contact->normal);
}

static bool is_wall(const RestingStep *resting_step, const Contact *contact)
{
    return contact->b >= resting_step->count;
}

static const Support *support_of(const Resting *resting, const RestingStep *resting_step,
                                 const Contact *contact)
{
    return &resting->contacts.supports[contact->b - resting_step->count];
}

/* How easily the position pass moves a disc. With the plain inverse mass, small discs could never
 * lift a large one. With equal values, a very heavy disc would not be immovable. The fourth root
 * satisfies both needs. */
static float mobility(const Disc *disc)
{
    return sqrtf(sqrtf(disc->inverse_mass));
}

static void list_discs(Resting *resting, const RestingStep *resting_step, Cancel *cancel)
{
    for (size_t i = 0; i < resting_step->count && cancel_allows(cancel, WORK_PER_DISC); i++) {
        const uint32_t later =
            resting_step->discs[smaller(i + DISC_PREFETCH_AHEAD, resting_step->count - 1)].body;

        __builtin_prefetch(&resting_step->next->records[later + 1], 1);
        if (!contacts_include(&resting->contacts, i))
            continue;

        const Disc *disc = &resting_step->discs[i];
        const CachedBody *record = &resting_step->next->records[disc->body + 1];
        const float friction =
            resting_step->is_rough ? resting_step->bodies[disc->body].static_friction : 0;

        resting->discs[i] = (RestingDisc){
            .id = record->id,
            .last = record->earlier,
            .radius = disc->radius,
            .inverse_mass = disc->inverse_mass,
            .mobility = mobility(disc),
            .static_friction = clamp(friction, 0, ROUGHEST),
            .is_elastic = discs_are_elastic(disc, disc),
        };
        contact_cache_reserve(resting_step->next, disc->body + 1, resting->contacts.owned[i]);
    }
}

/* For a contact with a wall, pass the same disc twice. */
static float friction_between(const RestingDisc *a, const RestingDisc *b)
{
    return at_most(a->static_friction, b->static_friction) * (a == b ? 1 : FRICTION_BETWEEN_DISCS);
}

static void share_out(Contact *contact, float inverse_mass_a, float inverse_mass_b)
{
    contact->share_a = inverse_mass_a / (inverse_mass_a + inverse_mass_b);
    contact->share_b = inverse_mass_b / (inverse_mass_a + inverse_mass_b);
}

static bool is_loaded(Impulse impulse)
{
    return impulse.grips || impulse.correction > 0;
}

/* A contact is cached with the smaller disc. If the radii are equal, it may be cached with
 * either. */
static Impulse last_impulse(const Resting *resting, const RestingStep *resting_step,
                            const Contact *contact)
{
    const RestingDisc *a = &resting->discs[contact->a];

    if (is_wall(resting_step, contact))
        return contact_cache_impulse(resting_step->last, a->last,
                                     support_of(resting, resting_step, contact)->id, true);

    const RestingDisc *b = &resting->discs[contact->b];
    const Impulse impulse = contact_cache_impulse(resting_step->last, a->last, b->id, false);

    if (is_loaded(impulse) || a->radius < b->radius)
        return impulse;
    return contact_cache_impulse(resting_step->last, b->last, a->id, false);
}

/* A pair may approach by the gap that it had before it moved. This pass never forces a pair
 * apart. */
static void prepare_velocity_pass(Resting *resting, const RestingStep *resting_step, size_t index)
{
    Contact *contact = &resting->contacts.list[index];
    const RestingDisc *a = &resting->discs[contact->a];
    const RestingDisc *b = is_wall(resting_step, contact) ? a : &resting->discs[contact->b];
    const bool elastic = a->is_elastic && b->is_elastic;
    Impulse impulse = {0};

    if (!elastic || contact->least > 0)
        impulse = last_impulse(resting, resting_step, contact);

    const float grip = impulse.grips ? at_most(GRIP * a->radius, WIDEST_GRIP) : 0;
    const float depth = contact->least + grip;

    impulse.grips = impulse.grips && depth > 0;

    resting->overlaps[index] = contact->least;
    resting->impulses[index] = impulse;
    share_out(contact, a->inverse_mass, is_wall(resting_step, contact) ? 0 : b->inverse_mass);
    if (resting_step->is_rough)
        resting->frictions[index] = (Friction){friction_between(a, b), impulse.tangent_push};
    if (elastic) {
        contact->least = -FLT_MAX;
        return;
    }
    contact->least =
        at_most(contact_parting(contact, resting->motions) + depth / resting_step->seconds, 0);
    contact->push = impulse.push;
}

/* The fraction of the last step's pushes to start from. It is 1 unless that would add energy, for
 * example when the weight that they carried is gone. The energy is a quadratic function of the
 * fraction. */
static float safe_share(Resting *resting, const RestingStep *resting_step)
{
    double slope = 0;
    double curve = 0;

    for (size_t i = 0; i < resting->contacts.count; i++) {
        const Contact *contact = &resting->contacts.list[i];

        if (contact->push > 0) {
            const float mass = contact->share_a / resting->discs[contact->a].inverse_mass;
            const Vec2 motion = contact_motion(contact, resting->motions);
            const Vec2 last = {contact->push,
                               resting_step->is_rough ? resting->frictions[i].tangent_push : 0};

            slope += (double)mass * (double)last.x * (double)(contact->least - motion.x) -
                     (double)mass * (double)last.y * (double)motion.y;
            contact_change(contact, resting->shifts, vec2_turn(last, contact->normal));
        }
    }
    for (size_t i = 0; i < resting_step->count; i++)
        curve += (double)vec2_dot(resting->shifts[i], resting->shifts[i]) /
                 (double)resting_step->discs[i].inverse_mass;
    return curve > 0 ? (float)fmin(fmax(2 * slope / curve, 0), 1) : 1;
}

static void warm_start(Resting *resting, const RestingStep *resting_step)
{
    const float share = safe_share(resting, resting_step);

    for (size_t i = 0; i < resting->contacts.count; i++)
        resting->contacts.list[i].push *= share;
    for (size_t i = 0; resting_step->is_rough && i < resting->contacts.count; i++)
        resting->frictions[i].tangent_push *= resting->contacts.list[i].push > 0 ? share : 0;
    for (size_t i = 0; i < resting_step->count; i++)
        resting->motions[i] = vec2_moved(resting->motions[i], resting->shifts[i], share);
}

/* Resting on a wall for one step costs as much friction as one bounce. */
static void apply_wall_friction(Disc *disc, Vec2 normal, const Support *support)
{
    const Vec2 relative = vec2_subtract(disc->velocity, support->velocity);
    const Vec2 along = vec2_moved(relative, normal, -vec2_dot(relative, normal));

    disc->velocity = vec2_moved(disc->velocity, along, -disc->friction);
}

/* Also sets `shifts` to how far the change of velocity would have moved each disc. */
static void solve_velocities(Resting *resting, const RestingStep *resting_step, Cancel *cancel)
{
    const Contacts *contacts = &resting->contacts;
    const ContactProblem problem = {contacts->list, contacts->count, resting->motions,
                                    resting_step->is_rough ? resting->frictions : NULL};

    for (size_t i = 0; i < resting_step->count; i++)
        resting->motions[i] = resting_step->discs[i].velocity;
    for (size_t i = 0; i < contacts->support_count; i++)
        resting->motions[resting_step->count + i] = contacts->supports[i].velocity;
    memset(resting->shifts, 0, (resting_step->count + contacts->support_count) * sizeof(Vec2));
    for (size_t i = 0; i < problem.count; i++) {
        if (!cancel_allows(cancel, WORK_PER_CONTACT))
            return;
        prepare_velocity_pass(resting, resting_step, i);
    }
    warm_start(resting, resting_step);
    contact_solver_run(&resting->solver, &problem, VELOCITY_PASS, cancel);
    for (size_t i = 0; i < resting_step->count; i++) {
        Disc *disc = &resting_step->discs[i];

        resting->shifts[i] =
            vec2_scale(vec2_subtract(resting->motions[i], disc->velocity), resting_step->seconds);
        disc->velocity = resting->motions[i];
    }
}

static void prepare_position_pass(Resting *resting, const RestingStep *resting_step, size_t index)
{
    Contact *contact = &resting->contacts.list[index];

    resting->impulses[index].push = contact->push;
    resting->impulses[index].tangent_push =
        resting_step->is_rough ? resting->frictions[index].tangent_push : 0;
    resting->impulses[index].grips |= contact->push > 0;
    contact->push = CORRECTION_KEPT * resting->impulses[index].correction;
    contact->least = resting->overlaps[index];
    if (is_wall(resting_step, contact))
        return;

    const RestingDisc *a = &resting->discs[contact->a];
    const RestingDisc *b = &resting->discs[contact->b];
    const float parted = contact_parting(contact, resting->shifts);
    const float overlap = contact->least - SLOP * a->radius - parted;
    const float most = UNDONE_OF_OVERLAP * overlap + UNDONE_OF_RADIUS * b->radius;

    share_out(contact, a->mobility, b->mobility);
    contact->least = parted + at_most(overlap, most);
}

static void solve_positions(Resting *resting, const RestingStep *resting_step, Cancel *cancel)
{
    const ContactProblem problem = {resting->contacts.list, resting->contacts.count,
                                    resting->shifts, NULL};

    for (size_t i = 0; i < problem.count && cancel_allows(cancel, WORK_PER_CONTACT); i++)
        prepare_position_pass(resting, resting_step, i);
    for (size_t i = 0; i < problem.count && !cancel->requested; i++)
        contact_apply(&problem.contacts[i], resting->shifts, problem.contacts[i].push);
    contact_solver_run(&resting->solver, &problem, POSITION_PASS, cancel);
    for (size_t i = 0; i < resting_step->count; i++)
        resting_step->discs[i].at = vec2_add(resting_step->discs[i].at, resting->shifts[i]);
}

static void cache_contact(const Resting *resting, const RestingStep *resting_step,
                          const Contact *contact, Impulse impulse)
{
    CachedContact cached = {.is_wall = is_wall(resting_step, contact), .impulse = impulse};

    cached.impulse.correction = contact->push;
    if (!is_loaded(cached.impulse))
        return;
    if (cached.is_wall && impulse.push > 0)
        apply_wall_friction(&resting_step->discs[contact->a], contact->normal,
                            support_of(resting, resting_step, contact));
    cached.other = cached.is_wall ? support_of(resting, resting_step, contact)->id
                                  : resting->discs[contact->b].id;
    contact_cache_add_contact(resting_step->next, resting_step->discs[contact->a].body + 1, cached);
}

void resting_solve(Resting *resting, SpatialHash *hash, const RestingStep *resting_step,
                   Cancel *cancel)
{
    const Contacts *contacts = &resting->contacts;

    contacts_find(&resting->contacts, hash, resting_step->discs, resting_step->count,
                  resting_step->has_obstacles ? resting_step->bodies : NULL, cancel);
    if (contacts->count == 0)
        return;
    list_discs(resting, resting_step, cancel);
    contact_solver_arrange(&resting->solver, contacts, resting_step->count, cancel);
    solve_velocities(resting, resting_step, cancel);
    solve_positions(resting, resting_step, cancel);
    for (size_t i = 0; i < contacts->count && cancel_allows(cancel, WORK_PER_CONTACT); i++)
        cache_contact(resting, resting_step, &contacts->list[i], resting->impulses[i]);
}
