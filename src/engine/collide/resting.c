/* Two passes over the contacts. The first takes away the speed by which discs sank in. The second
 * moves them out of what overlap is left and leaves their velocities alone, so it cannot fling
 * them. Both start from the last step's answer, so a deep pile is solved over many steps. */
#include "collide/resting.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

enum { WORK_PER_CONTACT = 60 };

static const Effort HOLDING = {.sweeps = 32, .overshoot = 1.85F, .tolerance = 1e-5F};
static const Effort PARTING = {.sweeps = 12, .overshoot = 1, .tolerance = 2e-7F};

/* The overlap that is let be, so that a contact lasts; a share of the smaller radius. */
static const float SLOP = 0.004F;

/* A contact that has borne weight can bear it across a small gap: this share of the smaller
 * radius, but never enough to see. Otherwise what the second pass lifts falls back, and a deep
 * pile simmers for ever. */
static const float GRIP = 0.2F;
static const float WIDEST_GRIP = 0.003F;

/* One step undoes this share of an overlap, plus this share of the larger radius. Any faster and
 * a squeezed pile buckles. */
static const float UNDONE_OF_OVERLAP = 0.1F;
static const float UNDONE_OF_RADIUS = 0.05F;

/* The share of the last step's shoves to start from. */
static const float SHOVE_KEPT = 0.85F;

bool rest_init(Rest *rest, size_t capacity)
{
    rest->overlaps = calloc(contacts_most(capacity), sizeof(float));
    rest->burdens = calloc(contacts_most(capacity), sizeof(Burden));
    rest->motions = calloc(capacity + SIDE_COUNT, sizeof(Vec2));
    rest->shifts = calloc(capacity + SIDE_COUNT, sizeof(Vec2));
    return contacts_init(&rest->contacts, capacity) && rest->overlaps && rest->burdens &&
           rest->motions && rest->shifts;
}

void rest_free(Rest *rest)
{
    contacts_free(&rest->contacts);
    free(rest->overlaps);
    free(rest->burdens);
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

static bool matters(Burden burden)
{
    return burden.grips || burden.shove > 0;
}

static const Record *record_of(const Landing *landing, uint32_t disc)
{
    return &landing->next->records[landing->discs[disc].body + 1];
}

/* The smaller disc kept the load; of two alike it may have been either. */
static Burden last_burden(const Landing *landing, const Contact *contact)
{
    const Record *a = record_of(landing, contact->a);

    if (is_wall(landing, contact))
        return history_burden(landing->last, a->earlier, contact->b - (uint32_t)landing->count,
                              true);

    const Record *b = record_of(landing, contact->b);
    const Burden burden = history_burden(landing->last, a->earlier, b->id, false);

    if (matters(burden) || landing->discs[contact->a].radius < landing->discs[contact->b].radius)
        return burden;
    return history_burden(landing->last, b->earlier, a->id, false);
}

/* A pair may close by the gap that it had before the flight, and is never made to part. */
static void prepare_to_hold(Rest *rest, const Landing *landing, size_t index)
{
    Contact *contact = &rest->contacts.list[index];
    const Disc *a = &landing->discs[contact->a];
    const Disc *b = is_wall(landing, contact) ? a : &landing->discs[contact->b];
    const bool elastic = discs_are_elastic(a, b);
    Burden burden = {0};

    if (!elastic || contact->least > 0)
        burden = last_burden(landing, contact);

    const float grip = burden.grips ? at_most(GRIP * a->radius, WIDEST_GRIP) : 0;
    const float depth = contact->least + grip;

    burden.grips = burden.grips && depth > 0;

    rest->overlaps[index] = contact->least;
    rest->burdens[index] = burden;
    share_out(contact, a->lightness, is_wall(landing, contact) ? 0 : b->lightness);
    if (elastic) {
        contact->least = -FLT_MAX;
        return;
    }
    contact->least = at_most(contact_parting(contact, rest->motions) + depth / landing->seconds, 0);
    contact->push = burden.push;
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
    solver_run(&solver, HOLDING, patience);
    for (size_t i = 0; i < landing->count; i++) {
        Disc *disc = &landing->discs[i];

        rest->shifts[i] =
            vec2_scale(vec2_subtract(rest->motions[i], disc->velocity), landing->seconds);
        disc->velocity = rest->motions[i];
    }
}

/* Small discs could never lift a large one if they gave way by mass, yet an obstacle that is
 * meant to be immovable should be so. This root of the mass serves both. */
static float readiness(const Disc *disc)
{
    return sqrtf(sqrtf(disc->lightness));
}

static void prepare_to_part(Rest *rest, const Landing *landing, size_t index)
{
    Contact *contact = &rest->contacts.list[index];

    rest->burdens[index].push = contact->push;
    rest->burdens[index].grips |= contact->push > 0;
    contact->push = SHOVE_KEPT * rest->burdens[index].shove;
    contact->least = rest->overlaps[index];
    if (is_wall(landing, contact))
        return;

    const Disc *a = &landing->discs[contact->a];
    const Disc *b = &landing->discs[contact->b];
    const float parted = contact_parting(contact, rest->shifts);
    const float overlap = contact->least - SLOP * a->radius - parted;
    const float most = UNDONE_OF_OVERLAP * overlap + UNDONE_OF_RADIUS * b->radius;

    share_out(contact, readiness(a), readiness(b));
    contact->least = parted + at_most(overlap, most);
}

static void part(Rest *rest, const Landing *landing, Patience *patience)
{
    const Solver solver = {rest->contacts.list, rest->contacts.count, rest->shifts};

    for (size_t i = 0; i < solver.count && patience_lasts(patience, WORK_PER_CONTACT); i++)
        prepare_to_part(rest, landing, i);
    for (size_t i = 0; i < solver.count && !patience->spent; i++)
        contact_apply(&solver.contacts[i], rest->shifts, solver.contacts[i].push);
    solver_run(&solver, PARTING, patience);
    for (size_t i = 0; i < landing->count; i++)
        landing->discs[i].at = vec2_add(landing->discs[i].at, rest->shifts[i]);
}

static void conclude(const Landing *landing, const Contact *contact, Burden burden)
{
    Load load = {.is_wall = is_wall(landing, contact), .burden = burden};

    load.burden.shove = contact->push;
    if (!matters(load.burden))
        return;
    if (load.is_wall && burden.push > 0)
        rub(&landing->discs[contact->a], contact->normal);
    load.other =
        load.is_wall ? contact->b - (uint32_t)landing->count : record_of(landing, contact->b)->id;
    history_add_load(landing->next, landing->discs[contact->a].body + 1, load);
}

void rest_step(Rest *rest, Lattice *lattice, const Landing *landing, Patience *patience)
{
    const Contacts *contacts = &rest->contacts;

    contacts_find(&rest->contacts, lattice, landing->discs, landing->count, patience);
    if (contacts->count == 0)
        return;
    hold(rest, landing, patience);
    part(rest, landing, patience);
    for (size_t i = 0; i < contacts->count && patience_lasts(patience, WORK_PER_CONTACT); i++)
        conclude(landing, &contacts->list[i], rest->burdens[i]);
}
