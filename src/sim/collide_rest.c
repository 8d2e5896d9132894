/* Two passes over the contacts. The first takes away the speed by which discs sank in, starting
 * from the last step's pushes, which in a pile at rest are already the answer. The second moves
 * discs out of what overlap is left and leaves their velocities alone, so it cannot fling them. */
#include "sim/collide_rest.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

enum { HOLDING_SWEEPS = 32, PARTING_SWEEPS = 12, WORK_PER_CONTACT = 60 };

/* Changes smaller than these end the sweeps. */
static const float SPEED_TOLERANCE = 1e-6F;
static const float SHIFT_TOLERANCE = 1e-7F;

/* Shares of the smaller radius: the overlap that is let be, so that a contact lasts from step to
 * step, and the most that one step undoes. */
static const float SLOP = 0.004F;
static const float LONGEST_SHIFT = 0.5F;

bool rest_init(Rest *rest, size_t capacity)
{
    rest->overlaps = calloc(contacts_most(capacity), sizeof(float));
    rest->motions = calloc(capacity + SIDE_COUNT, sizeof(Vec2));
    rest->shifts = calloc(capacity + SIDE_COUNT, sizeof(Vec2));
    return contacts_init(&rest->contacts, capacity) && rest->overlaps && rest->motions &&
           rest->shifts;
}

void rest_free(Rest *rest)
{
    contacts_free(&rest->contacts);
    free(rest->overlaps);
    free(rest->motions);
    free(rest->shifts);
}

static bool is_wall(const Landing *landing, const Contact *contact)
{
    return contact->b >= landing->count;
}

static void share_out(Contact *contact, float lightness_a, float lightness_b)
{
    contact->share_a = lightness_a / (lightness_a + lightness_b);
    contact->share_b = lightness_b / (lightness_a + lightness_b);
}

/* Either disc may have kept the load: which is the smaller can change. */
static float last_push(const Landing *landing, const Contact *contact)
{
    const Identity a = landing->identities[contact->a];

    if (is_wall(landing, contact))
        return history_push(landing->last, a.record, contact->b - (uint32_t)landing->count, true);

    const Identity b = landing->identities[contact->b];
    const float push = history_push(landing->last, a.record, b.id, false);

    if (push > 0 || landing->discs[contact->a].radius < landing->discs[contact->b].radius)
        return push;
    return history_push(landing->last, b.record, a.id, false);
}

/* A pair may close by the gap that it had before the flight, and is never made to part. */
static void prepare_to_hold(Rest *rest, const Landing *landing, size_t index)
{
    Contact *contact = &rest->contacts.list[index];
    const Disc *a = &landing->discs[contact->a];
    const Disc *b = is_wall(landing, contact) ? a : &landing->discs[contact->b];
    const float overlap = contact->least;

    rest->overlaps[index] = overlap;
    share_out(contact, a->lightness, is_wall(landing, contact) ? 0 : b->lightness);
    if (discs_are_elastic(a, b)) {
        contact->least = -FLT_MAX;
        return;
    }
    contact->least =
        at_most(contact_parting(contact, rest->motions) + overlap / landing->seconds, 0);
    contact->push = last_push(landing, contact);
}

/* The share of the last step's pushes to start from: all, unless that would add energy, as when
 * the weight that they bore has gone. Energy is a parabola in the share. */
static float safe_share(Rest *rest, const Landing *landing)
{
    double slope = 0;
    double curve = 0;

    for (size_t i = 0; i < rest->contacts.count; i++) {
        const Contact *contact = &rest->contacts.list[i];

        if (contact->push > 0) {
            const float mass = contact->share_a / landing->discs[contact->a].lightness;
            const float lacking = contact->least - contact_parting(contact, rest->motions);

            slope += (double)mass * (double)contact->push * (double)lacking;
            contact_apply(contact, rest->shifts, contact->push);
        }
    }
    for (size_t i = 0; i < landing->count; i++)
        curve += (double)dot_product(rest->shifts[i], rest->shifts[i]) /
                 (double)landing->discs[i].lightness;
    return curve > 0 ? (float)fmin(fmax(2 * slope / curve, 0), 1) : 1;
}

static void start_warm(Rest *rest, const Landing *landing)
{
    const float share = safe_share(rest, landing);

    for (size_t i = 0; i < rest->contacts.count; i++)
        rest->contacts.list[i].push *= share;
    for (size_t i = 0; i < landing->count; i++)
        rest->motions[i] = moved_by(rest->motions[i], rest->shifts[i], share);
}

/* Resting on a wall for a step counts as one bounce off it. */
static void rub(Disc *disc, Vec2 normal)
{
    const Vec2 along = moved_by(disc->velocity, normal, -dot_product(disc->velocity, normal));

    disc->velocity = moved_by(disc->velocity, along, -disc->friction);
}

static void keep_load(const Landing *landing, const Contact *contact)
{
    Load load = {.is_wall = is_wall(landing, contact), .push = contact->push};

    if (load.is_wall) {
        load.other = contact->b - (uint32_t)landing->count;
        rub(&landing->discs[contact->a], contact->normal);
    } else {
        load.other = landing->identities[contact->b].id;
    }
    history_add_load(landing->next, contact->a + 1, load);
}

/* Leaves in `shifts` how far the change of velocity would have taken each disc. */
static void hold(Rest *rest, const Landing *landing, Patience *patience)
{
    const Solver solver = {rest->contacts.list, rest->contacts.count, rest->motions};

    for (size_t i = 0; i < landing->count; i++)
        rest->motions[i] = landing->discs[i].velocity;
    memset(&rest->motions[landing->count], 0, SIDE_COUNT * sizeof(Vec2));
    memset(rest->shifts, 0, (landing->count + SIDE_COUNT) * sizeof(Vec2));
    for (size_t i = 0; i < solver.count; i++) {
        if (!patience_lasts(patience, WORK_PER_CONTACT))
            return;
        prepare_to_hold(rest, landing, i);
    }
    start_warm(rest, landing);
    solver_run(&solver, HOLDING_SWEEPS, SPEED_TOLERANCE, patience);
    for (size_t i = 0; i < landing->count; i++) {
        Disc *disc = &landing->discs[i];

        rest->shifts[i] =
            vec2_scale(vec2_subtract(rest->motions[i], disc->velocity), landing->seconds);
        disc->velocity = rest->motions[i];
    }
    for (size_t i = 0; i < solver.count && patience_lasts(patience, WORK_PER_CONTACT); i++)
        if (solver.contacts[i].push > 0)
            keep_load(landing, &solver.contacts[i]);
}

/* Discs give way by radius here, not by mass, or small ones could never lift a large one off. */
static void prepare_to_part(Rest *rest, const Landing *landing, size_t index)
{
    Contact *contact = &rest->contacts.list[index];
    const float radius = landing->discs[contact->a].radius;

    contact->push = 0;
    contact->least = rest->overlaps[index];
    if (is_wall(landing, contact))
        return;

    const float larger_radius = landing->discs[contact->b].radius;

    share_out(contact, larger_radius, radius);
    contact->least =
        at_most(contact->least - SLOP * radius,
                contact_parting(contact, rest->shifts) + LONGEST_SHIFT * larger_radius);
}

static void part(Rest *rest, const Landing *landing, Patience *patience)
{
    const Solver solver = {rest->contacts.list, rest->contacts.count, rest->shifts};

    for (size_t i = 0; i < solver.count; i++) {
        if (!patience_lasts(patience, WORK_PER_CONTACT))
            return;
        prepare_to_part(rest, landing, i);
    }
    solver_run(&solver, PARTING_SWEEPS, SHIFT_TOLERANCE, patience);
    for (size_t i = 0; i < landing->count; i++)
        landing->discs[i].at = vec2_add(landing->discs[i].at, rest->shifts[i]);
}

void rest_step(Rest *rest, Lattice *lattice, const Landing *landing, Patience *patience)
{
    contacts_find(&rest->contacts, lattice, landing->discs, landing->count, patience);
    if (rest->contacts.count == 0)
        return;
    hold(rest, landing, patience);
    part(rest, landing, patience);
}
