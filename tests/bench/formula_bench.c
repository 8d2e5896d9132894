/* What a field costs as formulas, beside the same field in vectorised C. Times are the process's
 * CPU time, the best of several runs. */
#include "formula/formula.h"

#include "base/random.h"
#include "bench/score.h"
#include "formula/noise.h"
#include "scenefile/scene.h"
#include "sim/world.h"

#include <stdio.h>
#include <stdlib.h>

enum { AXES = 3, FEW = 3000, MANY = 10 * FEW, MOST = 10 * MANY, RUNS = 15 };

static float places[AXES][MOST], results[AXES][MOST];

typedef struct {
    const char *name;
    const char *texts[AXES];
    void (*in_c)(size_t count, double seconds);
    double target; /* times the cost in C */
} BenchField;

VECTORISED static void lorenz(size_t count, double seconds)
{
    (void)seconds;
    for (size_t i = 0; i < count; i++) {
        const Vec3 p = {places[0][i], places[1][i], places[2][i]};

        results[0][i] = 10 * (p.y - p.x);
        results[1][i] = p.x * (28 - p.z) - p.y;
        results[2][i] = p.x * p.y - 8.0F / 3 * p.z;
    }
}

/* As the engine's own forces do it: the phase once, then its quick sine, good to 0.001. */
VECTORISED static void waves(size_t count, double seconds)
{
    const float turns = phase(seconds, 1 / TAU);

    for (size_t i = 0; i < count; i++) {
        const Vec3 p = {places[0][i], places[1][i], places[2][i]};

        results[0][i] = wave(3 / TAU * p.y + turns);
        results[1][i] = wave(2 / TAU * p.x - turns + 0.25F);
        results[2][i] = wave(p.x / TAU) * wave(p.y / TAU + 0.25F);
    }
}

VECTORISED static void wind(size_t count, double seconds)
{
    const float turns = phase(seconds, 1 / TAU);

    for (size_t i = 0; i < count; i++) {
        const Vec3 p = {places[0][i], places[1][i], places[2][i]};

        results[0][i] = wave(3 / TAU * p.y + turns) + simplex_noise(p.x, p.y, seconds);
        results[1][i] = wave(2 / TAU * p.x - turns + 0.25F) * 0.5F;
        results[2][i] = wave(p.x / TAU) * wave(p.y / TAU + 0.25F);
    }
}

static void run_formulas(Formula *const *formulas, size_t count, double seconds)
{
    const FormulaScene scene = {.seconds = seconds};
    PreparedFormula prepared[AXES];

    for (size_t axis = 0; axis < AXES; axis++)
        formula_prepare(&prepared[axis], formulas[axis], &scene);
    for (size_t first = 0; first < count; first += FORMULA_BATCH) {
        const FormulaParticles batch = {
            .count = smaller(FORMULA_BATCH, count - first),
            .variables = {places[0] + first, places[1] + first, places[2] + first}};

        for (size_t axis = 0; axis < AXES; axis++)
            formula_run(&prepared[axis], &batch, results[axis] + first);
    }
}

/* In nanoseconds a particle; in C if there are no formulas. */
static double cost(const BenchField *field, Formula *const *formulas, size_t count)
{
    const double start = score_cpu_milliseconds();

    for (size_t step = 0; step < 2 * (MOST / count); step++) {
        if (formulas)
            run_formulas(formulas, count, (double)step);
        else
            field->in_c(count, (double)step);
    }
    return (score_cpu_milliseconds() - start) * 1e6 / (2 * MOST);
}

/* What is compared takes turns, so that a busy spell of the machine falls on all alike. */
static void report(const BenchField *field)
{
    Formula *formulas[AXES];
    double in_c = INFINITY, most_in_c = INFINITY;
    double few = INFINITY, many = INFINITY, most = INFINITY;

    for (size_t axis = 0; axis < AXES; axis++) {
        const FormulaSource source = {.text = field->texts[axis],
                                      .length = strlen(field->texts[axis])};
        size_t fault = 0;
        Error error;

        formulas[axis] = formula_compile(&source, &fault, &error);
        if (!formulas[axis])
            score_abandon(field->name, error.message);
    }
    for (size_t run = 0; run < RUNS; run++) {
        in_c = fmin(in_c, cost(field, NULL, MANY));
        most_in_c = fmin(most_in_c, cost(field, NULL, MOST));
        few = fmin(few, cost(field, formulas, FEW));
        many = fmin(many, cost(field, formulas, MANY));
        most = fmin(most, cost(field, formulas, MOST));
    }
    score_heading(field->name);
    score_note("a particle of 30,000, in C", in_c, "ns");
    score_note("a particle of 30,000, as formulas", many, "ns");
    if (field->target > 0)
        score_check("formulas against C", many / in_c, "times", AT_MOST, field->target);
    else
        score_note("formulas against C", many / in_c, "times");
    score_check("30,000 against 3,000", 10 * many / few, "times", AT_MOST, 12);
    score_check("300,000 against 30,000", 10 * most / many, "times", AT_MOST, 12);
    score_note("the same in C, which also outgrows a cache", 10 * most_in_c / in_c, "times");
    for (size_t axis = 0; axis < AXES; axis++)
        formula_free(formulas[axis]);
}

static inline Vec3 lorenz_at(Vec3 p)
{
    return (Vec3){10 * (p.y - p.x), p.x * (28 - p.z) - p.y, p.x * p.y - 8.0F / 3 * p.z};
}

/* One step of the classical Runge-Kutta method, which leaves the velocities in `results`. */
VECTORISED static void step_lorenz(size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const Vec3 p = {places[0][i], places[1][i], places[2][i]};
        const Vec3 a = lorenz_at(p);
        const Vec3 b = lorenz_at(vec3_moved(p, a, STEP_SECONDS / 2));
        const Vec3 c = lorenz_at(vec3_moved(p, b, STEP_SECONDS / 2));
        const Vec3 d = lorenz_at(vec3_moved(p, c, STEP_SECONDS));
        const Vec3 mean = vec3_scale(vec3_moved(vec3_add(a, d), vec3_add(b, c), 2), 1.0F / 6);

        results[0][i] = mean.x;
        results[1][i] = mean.y;
        results[2][i] = mean.z;
        places[0][i] += mean.x * STEP_SECONDS;
        places[1][i] += mean.y * STEP_SECONDS;
        places[2][i] += mean.z * STEP_SECONDS;
    }
}

/* In nanoseconds a particle; in C if there is no world. */
static double step_cost(World *world)
{
    const double start = score_cpu_milliseconds();

    for (size_t step = 0; step < MOST / MANY; step++) {
        if (world)
            world_step(world);
        else
            step_lorenz(MANY);
    }
    return (score_cpu_milliseconds() - start) * 1e6 / MOST;
}

static void report_whole_step(void)
{
    static const char text[] =
        "[emitter thread]\n burst = 30000\n area = 4, 4, 4\n[force lorenz]\n type = formula\n"
        " velocity = {10 * (y - x)}, {x * (28 - z) - y}, {x * y - 8 / 3 * z}\n";
    double in_c = INFINITY, in_scene = INFINITY;
    Error error;
    Scene *scene = scene_parse("bench.ini", text, strlen(text), &error);
    World *world = scene ? world_create(scene_def(scene)) : NULL;

    if (!world)
        score_abandon("lorenz", scene ? "out of memory" : error.message);
    world_resize(world, 120, 40, 0.5F);
    world_restart(world, 1);
    for (size_t run = 0; run < RUNS; run++) {
        in_c = fmin(in_c, step_cost(NULL));
        in_scene = fmin(in_scene, step_cost(world));
    }
    if (world_particle_count(world) != MANY)
        score_abandon("lorenz", "particles have died");
    score_heading("Formulas: a whole step of Lorenz, by Runge-Kutta");
    score_note("a particle of 30,000, in C", in_c, "ns");
    score_note("a particle of 30,000, in a scene", in_scene, "ns");
    score_note("the scene against C", in_scene / in_c, "times");
    world_free(world);
    scene_free(scene);
}

int main(void)
{
    static const BenchField fields[] = {
        {"Formulas: Lorenz", {"10 * (y - x)", "x * (28 - z) - y", "x * y - 8 / 3 * z"}, lorenz, 3},
        {"Formulas: sines and noise",
         {"sin(3 * y + t) + noise(x, y, t)", "cos(2 * x - t) * 0.5", "sin(x) * cos(y)"},
         wind,
         5},
        {"Formulas: sines alone",
         {"sin(3 * y + t)", "cos(2 * x - t)", "sin(x) * cos(y)"},
         waves,
         0},
    };
    Random random = {1};

    for (size_t axis = 0; axis < AXES; axis++)
        for (size_t i = 0; i < MOST; i++)
            places[axis][i] = random_between(&random, -2, 2);
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        report(&fields[i]);
    report_whole_step();
    /* Reading a result keeps the compiler from dropping the loops in C. */
    return isfinite(results[0][0] + results[1][0] + results[2][0]) ? EXIT_SUCCESS : EXIT_FAILURE;
}
