/* Seeded runs of spawns and deaths, against a plain list. */
#include "state/pool.h"

#include "base/random.h"

#include "support/suite.h"

#include <string.h>

enum { RUNS = 40, STEPS = 200, LARGEST_POOL = 150 };

/* Oldest first. */
typedef struct {
    size_t count;
    Particle particles[LARGEST_POOL];
} Model;

/* Every field depends on the id, so the test notices a field that a move leaves behind. */
static Particle numbered(uint32_t id, Tick now, Random *random)
{
    const float n = (float)id;
    const Tick life = 1 + (Tick)random_index(random, 40);
    const bool immortal = random_index(random, 50) == 0;

    return (Particle){
        .at = {n, n + 1},
        .velocity = {n + 2, n + 3},
        .mass = n + 4,
        .life_rate = immortal ? 0 : 1 / (float)life,
        .spawned = now,
        .dies = now + life,
        .variate = {(uint16_t)id, (uint16_t)~id},
        .traits = {.id = id},
    };
}

static bool same(const Particle *a, const Particle *b)
{
    return a->at.x == b->at.x && a->at.y == b->at.y && a->velocity.x == b->velocity.x &&
           a->velocity.y == b->velocity.y && a->mass == b->mass && a->life_rate == b->life_rate &&
           a->spawned == b->spawned && a->dies == b->dies && a->variate.color == b->variate.color &&
           a->variate.size == b->variate.size && a->traits.id == b->traits.id;
}

static size_t model_find(const Model *model, uint32_t id)
{
    size_t i = 0;

    while (i < model->count && model->particles[i].traits.id != id)
        i++;
    return i;
}

static void model_remove(Model *model, size_t index)
{
    model->count--;
    memmove(model->particles + index, model->particles + index + 1,
            (model->count - index) * sizeof(Particle));
}

static bool agree(const Pool *pool, const Model *model)
{
    bool seen[LARGEST_POOL] = {false};

    for (size_t i = 0; i < pool->count; i++) {
        const Particle particle = pool_get(pool, i);
        const size_t place = model_find(model, particle.traits.id);

        if (place == model->count || seen[place] || !same(&particle, &model->particles[place]) ||
            (pool->keeps_order && place != i))
            return false;
        seen[place] = true;
    }
    return pool->count == model->count;
}

/* A full pool that keeps no order is free to choose which particle it replaces. */
static void spawn_in_both(Pool *pool, Model *model, const Particle *particle)
{
    if (model->count == pool->capacity)
        model_remove(
            model, pool->keeps_order ? 0 : model_find(model, pool->traits[pool->next_recycled].id));
    model->particles[model->count++] = *particle;
    pool_spawn(pool, particle);
}

START_TEST(a_pool_holds_what_a_plain_list_does)
{
    Random random = {(uint64_t)_i};
    const size_t capacity = 1 + random_index(&random, LARGEST_POOL);
    const size_t most_spawns = 2 + random_index(&random, _i % 4 < 2 ? 8 : 2 * capacity);
    Tick now = UINT32_MAX - STEPS / 2;
    uint32_t next_id = 0;
    Model model = {0};
    Pool pool;

    ck_assert(pool_init(&pool, capacity, _i % 2));
    for (int step = 0; step < STEPS; step++) {
        for (size_t spawns = random_index(&random, most_spawns); spawns > 0; spawns--) {
            const Particle particle = numbered(next_id++, now, &random);

            spawn_in_both(&pool, &model, &particle);
        }
        pool_remove_dead(&pool, ++now);
        for (size_t i = model.count; i-- > 0;)
            if (model.particles[i].dies == now && model.particles[i].life_rate > 0)
                model_remove(&model, i);
        ck_assert_msg(agree(&pool, &model), "they differ at step %d", step);
    }
    pool_free(&pool);
}

START_TEST(a_pool_in_which_none_has_died_gives_up_its_oldest)
{
    Random random = {0};
    uint32_t sum = 0;
    Pool pool;

    ck_assert(pool_init(&pool, 4, false));
    for (uint32_t id = 0; id < 11; id++) {
        const Particle particle = numbered(id, 0, &random);

        pool_spawn(&pool, &particle);
    }
    for (size_t i = 0; i < pool.count; i++)
        sum += pool.traits[i].id;
    ck_assert_uint_eq(sum, 7 + 8 + 9 + 10);
    pool_free(&pool);
}

START_TEST(a_pool_of_immortals_loses_one_that_is_killed)
{
    enum { COUNT = 50, VICTIM = 20 };
    Pool pool;

    ck_assert(pool_init(&pool, COUNT, _i ? POOL_ORDERED : 0));
    for (uint32_t id = 0; id < COUNT; id++)
        pool_spawn(&pool, &(Particle){.dies = INT32_MAX, .traits = {.id = id}});
    pool_kill(&pool, VICTIM, 2);
    pool_remove_dead(&pool, 1);
    ck_assert_uint_eq(pool.count, COUNT);
    pool_remove_dead(&pool, 2);
    ck_assert_uint_eq(pool.count, COUNT - 1);
    for (size_t i = 0; i < pool.count; i++)
        ck_assert_uint_ne(pool.traits[i].id, VICTIM);
    pool_free(&pool);
}

START_TEST(every_field_outlasts_the_moves_of_a_filling_pool)
{
    enum { COUNT = 5000 };
    Random random = {0};
    Pool pool;

    ck_assert(pool_init(&pool, COUNT, POOL_DEPTH | POOL_NUMBERS));
    for (uint32_t id = 0; id < COUNT; id++) {
        Particle particle = numbered(id, 0, &random);

        particle.home_z = (float)id + 5;
        particle.looks[LOOK_COUNT - 1] = (float)id + 6;
        particle.number = (SpawnNumber){id, ~id};
        pool_spawn(&pool, &particle);
    }
    random = (Random){0};
    for (uint32_t id = 0; id < COUNT; id++) {
        const Particle spawned = numbered(id, 0, &random);
        const Particle held = pool_get(&pool, id);

        ck_assert(same(&held, &spawned));
        ck_assert(held.home_z == (float)id + 5 && held.looks[LOOK_COUNT - 1] == (float)id + 6);
        ck_assert(held.number.i == id && held.number.n == ~id);
    }
    pool_free(&pool);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_pool_holds_what_a_plain_list_does, 0, RUNS);
    tcase_add_test(tests, every_field_outlasts_the_moves_of_a_filling_pool);
    tcase_add_test(tests, a_pool_in_which_none_has_died_gives_up_its_oldest);
    tcase_add_loop_test(tests, a_pool_of_immortals_loses_one_that_is_killed, 0, 2);
}
