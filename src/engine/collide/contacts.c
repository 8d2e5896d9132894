/* Finds contacts, and orders them so that the solver seldom has to wait for its previous result. */
#include "collide/contacts.h"

#include "base/pages.h"
#include "base/random.h"

#include <stdlib.h>

/* Discs with a gap below this fraction of their radii get a contact, because they may be pushed
 * together within the step. */
static const float MARGIN = 0.15F;

enum { BATCHES = 12, WORK_PER_DISC = 150, WORK_PER_LOOK = 2, WORK_PER_CONTACT = 10 };

bool contacts_init(Contacts *contacts, size_t capacity)
{
    *contacts = (Contacts){
        .list = pages_calloc(contacts_most(capacity), sizeof(Contact)),
        .supports = pages_calloc(supports_most(capacity), sizeof(Support)),
        .owned = pages_calloc(capacity, sizeof(uint32_t)),
        .clearances = pages_calloc(capacity, sizeof(float)),
        .unsorted = pages_calloc(contacts_most(capacity), sizeof(Contact)),
        .batches = pages_calloc(contacts_most(capacity), sizeof(uint8_t)),
        .disc_batches = pages_calloc(capacity, sizeof(uint32_t)),
    };
    return contacts->list && contacts->supports && contacts->owned && contacts->clearances &&
           contacts->unsorted && contacts->batches && contacts->disc_batches;
}

void contacts_free(Contacts *contacts)
{
    free(contacts->list);
    free(contacts->supports);
    free(contacts->owned);
    free(contacts->clearances);
    free(contacts->unsorted);
    free(contacts->batches);
    free(contacts->disc_batches);
}

/* Discs at the same point separate in a pseudo-random direction, so that a heap of them spreads
 * out. */
static Vec2 any_direction(uint32_t a, uint32_t b)
{
    Random random = {(uint64_t)a << 32 | b};
    const float x = random_between(&random, -1, 1);
    const float y = sqrtf(1 - x * x);

    return (Vec2){x, random_share(&random) < 0.5F ? y : -y};
}

static Contact between(const Disc *discs, uint32_t one, uint32_t other)
{
    const float closest = 1e-12F;
    const bool in_order = discs[one].radius <= discs[other].radius;
    const uint32_t a = in_order ? one : other;
    const uint32_t b = in_order ? other : one;
    const Vec2 offset = vec2_subtract(discs[b].at, discs[a].at);
    const float distance = vec2_length(offset);

    return (Contact){
        .a = a,
        .b = b,
        .normal = distance > closest ? vec2_scale(offset, 1 / distance) : any_direction(a, b),
        .least = discs[a].radius + discs[b].radius - distance,
    };
}

static void add_walls(Contacts *contacts, const Disc *discs, uint32_t index, size_t count)
{
    const Disc *disc = &discs[index];
    const float margin = 2 * MARGIN * disc->radius;

    if (at_most(at_most(disc->at.x - disc->low.x, disc->high.x - disc->at.x),
                at_most(disc->at.y - disc->low.y, disc->high.y - disc->at.y)) > margin)
        return;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const float clearance = disc_clearance(disc, side);

        if (clearance <= margin)
            contacts->unsorted[contacts->count++] = (Contact){
                .a = index,
                .b = (uint32_t)count + side,
                .normal = side_normal(side),
                .least = -clearance,
            };
    }
}

static void add_obstacles(Contacts *contacts, const Disc *discs, const Body *body, uint32_t index,
                          size_t disc_count, size_t room)
{
    const Disc *disc = &discs[index];
    Touch list[TOUCHES_PER_DISC];
    Touches touches = {.list = list, .most = smaller(room, TOUCHES_PER_DISC)};

    obstacles_touching(body->obstacles, (Circle){disc->at, disc->radius}, 2 * MARGIN * disc->radius,
                       &touches);
    contacts->clearances[index] =
        touches.clearance - vec2_length(vec2_subtract(disc->at, body->at));
    for (const Touch *touch = list; touch < list + touches.count; touch++) {
        contacts->unsorted[contacts->count++] = (Contact){
            .a = index,
            .b = (uint32_t)(disc_count + contacts->support_count),
            .normal = vec2_scale(touch->nearest.normal, -1),
            .least = -touch->nearest.distance,
        };
        contacts->supports[contacts->support_count++] = (Support){touch->id, touch->velocity};
    }
}

/* Puts a contact in the first batch that neither disc is in yet. The last batch takes all the
 * rest. */
static uint8_t join_batch(Contacts *contacts, const Contact *contact, size_t disc_count)
{
    uint32_t *of_a = &contacts->disc_batches[contact->a];
    uint32_t *of_b = contact->b < disc_count ? &contacts->disc_batches[contact->b] : of_a;
    const uint8_t batch = (uint8_t)__builtin_ctz(~(*of_a | *of_b) | 1U << (BATCHES - 1));

    *of_a |= 1U << batch;
    *of_b |= 1U << batch;
    return batch;
}

/* Contacts in one batch share no disc, so the processor can work on several at once. */
static void sort_into_batches(Contacts *contacts, size_t disc_count, Cancel *cancel)
{
    size_t starts[BATCHES + 1] = {0};

    for (size_t i = 0; i < contacts->count && cancel_allows(cancel, WORK_PER_CONTACT); i++) {
        contacts->batches[i] = join_batch(contacts, &contacts->unsorted[i], disc_count);
        starts[contacts->batches[i] + 1]++;
        contacts->owned[contacts->unsorted[i].a]++;
    }
    for (size_t i = 0; i < BATCHES; i++)
        starts[i + 1] += starts[i];
    for (size_t i = 0; i < contacts->count && cancel_allows(cancel, WORK_PER_CONTACT); i++)
        contacts->list[starts[contacts->batches[i]]++] = contacts->unsorted[i];
}

void contacts_find(Contacts *contacts, SpatialHash *hash, const Disc *discs, size_t count,
                   const Body *bodies, Cancel *cancel)
{
    contacts->count = 0;
    contacts->support_count = SIDE_COUNT;
    for (Side side = 0; side < SIDE_COUNT; side++)
        contacts->supports[side] = (Support){.id = side};
    for (size_t i = 0; i < count; i++) {
        hash->circles[i] = (Circle){discs[i].at, discs[i].radius * (1 + MARGIN)};
        contacts->disc_batches[i] = contacts->owned[i] = 0;
    }
    if (!spatial_hash_sort(hash, count, cancel))
        return;
    for (uint32_t i = 0; i < count && !cancel->requested; i++) {
        const Slot *slot = &hash->slots[i];
        /* The limit grows disc by disc, so that every disc gets some contacts even in a dense
         * heap. */
        const size_t most = contacts_most(i + 1);

        add_walls(contacts, discs, slot->index, count);
        if (bodies)
            add_obstacles(contacts, discs, &bodies[discs[slot->index].body], slot->index, count,
                          most - contacts->count);

        const size_t found = spatial_hash_search(hash, slot->circle, i + 1, most - contacts->count);

        for (size_t j = 0; j < found; j++)
            contacts->unsorted[contacts->count++] =
                between(discs, slot->index, hash->slots[hash->found[j]].index);
        cancel_allows(cancel, WORK_PER_DISC + hash->looked_at * WORK_PER_LOOK);
    }
    sort_into_batches(contacts, count, cancel);
    if (cancel->requested)
        contacts->count = 0;
}
