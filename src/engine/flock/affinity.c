/* The affinity force. A neighbour pulls with strength * (1 - distance / reach). Within the core, it
 * pushes with separation * (1 - distance / core). Both are summed over the neighbours, so a mutual
 * affinity conserves momentum. */
#include "flock/affinity.h"

#include "base/random.h"

enum { SAMPLE_SIZE = 128 };

/* A larger core would leave no room for the pull. */
static const float largest_core_in_reaches = 0.5F;

/* The total force is capped at what this many neighbours could exert. Otherwise a burst from one
 * point would leave the screen in one step, and so would a hawk that sees a whole flock. */
static const float most_neighbours = 10;

/* In reaches squared. It prevents a division by zero for a member's distance from itself. */
static const float least_distance_squared = 1e-12F;

typedef struct {
    float pull_x[CROWD_LANES], pull_y[CROWD_LANES];
    float crush_x[CROWD_LANES], crush_y[CROWD_LANES];
} Sums;

/* The inverses of the reach, and of the core measured in reaches. */
typedef struct {
    float per_reach, per_core;
} Scale;

/* Attraction starts at the edge of the core, and rises over one more core's width. Repulsion (a
 * negative strength) acts inside the core too. */
static inline void add_neighbour(Sums *restrict sums, const MemberPacket *restrict packet,
                                 Vec2 other, const float *restrict strengths, Scale scale)
{
    for (size_t lane = 0; lane < CROWD_LANES; lane++) {
        const float dx = (other.x - packet->x[lane]) * scale.per_reach;
        const float dy = (other.y - packet->y[lane]) * scale.per_reach;
        const float per_distance = 1 / sqrtf(dx * dx + dy * dy + least_distance_squared);
        const float past_core = scale.per_core - per_distance;
        const float falling = strengths[lane] * at_least(per_distance - 1, 0);
        const float rising = at_least(strengths[lane], 0) * at_least(past_core, 0);
        const float pull = at_most(falling, rising);
        const float crush = at_most(past_core, 0);

        sums->pull_x[lane] += pull * dx;
        sums->pull_y[lane] += pull * dy;
        sums->crush_x[lane] += crush * dx;
        sums->crush_y[lane] += crush * dy;
    }
}

VECTORISED static void sum_affinities(const AffinityRules *rules,
                                      const MemberPacket *restrict packet,
                                      const Sample *restrict sample, Influence *restrict influences)
{
    const ForceDef *def = rules->def;
    const Scale scale = {1 / def->reach,
                         at_least(def->reach / def->core, 1 / largest_core_in_reaches)};
    const float separation = def->separation;
    const float sample_weight = (float)sample->stride;
    const float most = rules->most_force;
    float strengths[MAX_SECTIONS][CROWD_LANES];
    Sums sums = {0};

    for (const uint8_t *other = rules->kinds; other < rules->kinds + rules->kind_count; other++)
        for (size_t lane = 0; lane < CROWD_LANES; lane++)
            strengths[*other][lane] =
                rules->strengths[packet->kind[lane]][*other][packet->age[lane]];
    for (const SlotRun *run = sample->runs; run < sample->runs + sample->run_count; run++) {
        for (uint32_t i = run->first; i < run->end; i += sample->stride) {
            const Member *other = &sample->members[i];

            add_neighbour(&sums, packet, other->at, strengths[other->kind], scale);
        }
    }
    for (size_t lane = 0; lane < CROWD_LANES; lane++) {
        const Vec2 pull = {sums.pull_x[lane], sums.pull_y[lane]};
        const Vec2 push = {sums.crush_x[lane] * separation, sums.crush_y[lane] * separation};
        const float total = vec2_length(vec2_add(pull, push)) * sample_weight;
        const float share = sample_weight * most / at_least(total, most);

        influences[lane].force = vec2_scale(pull, share);
        influences[lane].push = vec2_scale(push, share);
    }
}

static void sum(const void *rules, const MemberPacket *packet, const Sample *sample,
                Influence influences[CROWD_LANES])
{
    sum_affinities(rules, packet, sample, influences);
}

static uint32_t mix(uint32_t key, uint32_t more)
{
    return random_bits(&(Random){(uint64_t)key << 32 | more});
}

/* Strengths are based on the emitters' names, so that adding a section to the file does not change
 * them. */
static uint32_t key_of(const char *name)
{
    uint32_t key = 0;

    for (; *name; name++)
        key = mix(key, (unsigned char)*name);
    return key;
}

static void pick_strengths(const CurveTable *table, uint64_t seed, const SceneDef *scene,
                           AffinityRules *rules)
{
    const uint32_t start = random_bits(&(Random){seed});
    uint32_t keys[MAX_SECTIONS];

    for (size_t kind = 0; kind < scene->emitter_count; kind++)
        keys[kind] = key_of(scene->emitters[kind].name);
    for (size_t kind = 0; kind < scene->emitter_count; kind++) {
        for (size_t i = 0; i < rules->kind_count; i++) {
            const uint8_t other = rules->kinds[i];
            const uint16_t variate = (uint16_t)mix(mix(start, keys[kind]), keys[other]);

            rules->strengths[kind][other] =
                &table->values[curve_table_entry(table->shape, 0, variate)];
        }
    }
}

CrowdLaw affinity_law(const ForceDef *def, const CurveTable *strength, uint64_t seed,
                      const SceneDef *scene, AffinityRules *rules)
{
    const float weakest = 1e-6F;
    const Span bounds = curve_bounds(&def->strength);
    const float strongest = at_least(at_least(bounds.high, -bounds.low), def->separation);

    rules->def = def;
    rules->most_force = most_neighbours * at_least(strongest, weakest);
    rules->kind_count = 0;
    for (size_t other = 0; other < scene->emitter_count; other++)
        if (section_set_has(def->toward, other))
            rules->kinds[rules->kind_count++] = (uint8_t)other;
    pick_strengths(strength, seed, scene, rules);
    return (CrowdLaw){def->reach, SAMPLE_SIZE, rules, sum};
}
