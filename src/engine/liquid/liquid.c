/* Weakly compressible smoothed-particle hydrodynamics (SPH), in substeps that are short enough for
 * the speed of sound. Each drop has its own rest density, which rises under compression and then
 * recovers. That damps sound waves, and lets drops that spawn on top of each other spread out
 * without exploding. */
#include "liquid/liquid.h"

#include "base/pages.h"
#include "base/random.h"
#include "liquid/pairs.h"
#include "liquid/solids.h"

#include <stdlib.h>

enum { MOST_SUBSTEPS = 16, WORK_PER_DROP = 15 };

/* The speed of sound squared, at a pressure and a gravity of 1. */
static const float usual_sound_squared = 14;

/* How far sound may travel in one substep, in reaches. */
static const float courant_number = 0.7F;

/* The rest density absorbs this fraction of a compression, over this many seconds. */
static const float creep = 0.3F;
static const float creep_seconds = 0.15F;

/* Compression beyond this fraction of a drop's density adds no more pressure. */
static const float yield = 0.2F;

/* The fastest that a drop expands, as a fraction of its volume per second. */
static const float swelling_rate = 2;

/* A drop with a rest density above this is still expanding, and is made softer. */
static const float swollen = 1.1F * REST_DENSITY;

/* A drop that is denser than `crowded` has no pressure. Instead it moves randomly, by up to
 * `wandering` reaches per substep. */
static const float crowded = 4 * REST_DENSITY;
static const float wandering = 0.5F;

/* Kinematic viscosity divided by the reach: the value for `viscosity = 0`, and what `viscosity = 1`
 * adds. The third value is the most that one substep can apply without overshooting. */
static const float least_viscosity = 0.8F;
static const float full_viscosity = 8;
static const float stable_viscosity = 1.5F;

/* The acceleration between drops: the value for `tension = 0`, and what `tension = 1` adds. That
 * acceleration, times the reach and `tension_stiffness`, adds to the squared speed of sound. */
static const float least_tension = 5;
static const float full_tension = 300;
static const float tension_stiffness = 0.1F;

/* Drag on liquid that is under pressure, as from the front and back walls of a narrow tank. The
 * first rate is multiplied by the square root of the viscosity, and the second by its cube. Without
 * this drag, a liquid would slosh for minutes. */
static const float tank_drag = 0.7F;
static const float syrup_drag = 12;
static const float fully_pressed = 0.01F;

/* Foam forms where the churn exceeds `foaming_speed`, and less of it forms under pressure. It
 * clears in `foam_seconds`. */
static const float foaming_speed = 0.12F;
static const float foaming_rate = 30;
static const float foam_seconds = 1.2F;

/* Units per second. Velocities are clamped to this, so that nothing can overflow. */
static const float top_speed = 2000;

struct Liquid {
    Rows rows;
    Load *loads;
    Floater *floaters;
    Wetting wetting;
};

Liquid *liquid_create(size_t drop_capacity, size_t floater_capacity)
{
    Liquid *liquid = pages_calloc(1, sizeof *liquid);

    if (!liquid)
        return NULL;
    liquid->loads = pages_calloc(drop_capacity, sizeof(Load));
    liquid->floaters = pages_calloc(floater_capacity + 1, sizeof(Floater));
    if (!liquid->loads || !liquid->floaters || !rows_init(&liquid->rows, drop_capacity) ||
        !wetting_init(&liquid->wetting, drop_capacity, floater_capacity)) {
        liquid_free(liquid);
        return NULL;
    }
    return liquid;
}

void liquid_free(Liquid *liquid)
{
    if (!liquid)
        return;
    rows_free(&liquid->rows);
    wetting_free(&liquid->wetting);
    free(liquid->floaters);
    free(liquid->loads);
    free(liquid);
}

Drop *liquid_drops(Liquid *liquid)
{
    return liquid->rows.drops;
}

Floater *liquid_floaters(Liquid *liquid)
{
    return liquid->floaters;
}

float liquid_drop_area(float reach)
{
    const float honeycomb = 0.8660254F;

    return honeycomb * (reach / 2) * (reach / 2);
}

/* Sets the length and the constants of a substep, and returns the number of substeps. If more than
 * MOST_SUBSTEPS would be needed, the liquid is made softer instead. */
static size_t plan_substeps(Substep *substep)
{
    const LiquidStep *step = substep->step;
    const float sound_squared =
        usual_sound_squared * step->pressure * at_least(step->gravity, 1) * step->heaviest;
    const float tension = least_tension + full_tension * step->tension;
    const float viscosity =
        (least_viscosity + full_viscosity * step->viscosity * step->viscosity) / step->reach;
    const float stiffness = sound_squared + tension_stiffness * tension * step->reach;
    const float needed = step->seconds * sqrtf(stiffness) / (courant_number * step->reach);
    const float count = clamp(ceilf(needed), 1, MOST_SUBSTEPS);
    const float softening = needed > count ? count * count / (needed * needed) : 1;

    substep->seconds = step->seconds / count;
    substep->sound_squared = sound_squared * softening;
    substep->tension = tension * softening;
    substep->viscosity = at_most(viscosity, stable_viscosity / substep->seconds);
    return (size_t)count;
}

static inline float rest_density_after(const Substep *substep, float before, float density)
{
    const float goal = lerp(REST_DENSITY, density, creep);
    const float change =
        at_least((goal - before) / creep_seconds, -swelling_rate * before) * substep->seconds;
    const float wanted = before == 0 || density > crowded ? density : before + change;

    return at_least(clamp(wanted, (1 - yield) * density, density), REST_DENSITY);
}

static void find_pressures(const Substep *substep)
{
    const float stiffness = substep->sound_squared * substep->rows->per_reach;

    for (size_t i = 0; i < substep->rows->count; i++) {
        Drop *drop = &substep->rows->drops[i];
        Load *load = &substep->loads[i];
        const float sparseness = 1 / load->density;

        drop->rest_density = rest_density_after(substep, drop->rest_density, load->density);

        const float squeeze = at_least(load->density - drop->rest_density, 0);
        const float softness = 1 + at_least(drop->rest_density - swollen, 0) / REST_DENSITY;

        load->pressure = stiffness * squeeze * sparseness * sparseness / softness;
        load->share = at_most(REST_DENSITY * sparseness, 1);
    }
}

static Vec2 wander(const Substep *substep, const Drop *drop, uint32_t number)
{
    Random random = {(uint64_t)number << 32 | drop->index};
    const float across = random_between(&random, -1, 1);
    const float up = random_between(&random, -1, 1);

    return vec2_scale((Vec2){across, up}, wandering * substep->step->reach);
}

static void accelerate(const Substep *substep, uint32_t number)
{
    const LiquidStep *step = substep->step;
    const float seconds = substep->seconds;
    const float thickness = step->viscosity;
    const float drag =
        (tank_drag * sqrtf(thickness) + syrup_drag * thickness * thickness * thickness) * seconds;

    for (size_t i = 0; i < substep->rows->count; i++) {
        Drop *drop = &substep->rows->drops[i];
        Load *load = &substep->loads[i];
        const Vec2 acceleration =
            vec2_add(step->kinds[drop->kind].gravity, vec2_scale(load->force, drop->inverse_mass));
        const float pressed = load->pressure * step->reach;
        const float kept = 1 - drag * at_most(pressed * (1 / fully_pressed), 1);
        const float foaming =
            foaming_rate * at_least(load->churn * load->share - foaming_speed - pressed, 0);

        drop->velocity.x =
            clamp(drop->velocity.x * kept + acceleration.x * seconds, -top_speed, top_speed);
        drop->velocity.y =
            clamp(drop->velocity.y * kept + acceleration.y * seconds, -top_speed, top_speed);
        drop->foam = clamp(drop->foam + (foaming - 1 / foam_seconds) * seconds, 0, 1);
        load->shift = load->density > crowded ? wander(substep, drop, number) : (Vec2){0, 0};
    }
}

/* Removes this step's gravity from the velocities. Each substep adds its part back. */
static void take_out_gravity(Liquid *liquid, const LiquidStep *step)
{
    for (size_t i = 0; i < step->drop_count; i++) {
        Drop *drop = &liquid->rows.drops[i];

        drop->velocity = vec2_subtract(drop->velocity,
                                       vec2_scale(step->kinds[drop->kind].gravity, step->seconds));
    }
    for (size_t i = 0; i < step->floater_count; i++) {
        Floater *floater = &liquid->floaters[i];

        floater->velocity =
            vec2_subtract(floater->velocity, vec2_scale(floater->gravity, step->seconds));
    }
}

static bool take_substep(Liquid *liquid, const Substep *substep, uint32_t number)
{
    const LiquidStep *step = substep->step;

    if (!rows_sort(&liquid->rows, step->drop_count, step->reach, substep->cancel))
        return false;
    if (substep->start == 0)
        pairs_admit_new_drops(substep);
    pairs_sum_densities(substep);
    wetting_find(&liquid->wetting, substep);
    if (substep->cancel->requested)
        return false;
    find_pressures(substep);
    pairs_sum_forces(substep);
    accelerate(substep, number);
    solids_push(&liquid->wetting, substep);
    solids_move_drops(substep);
    return cancel_allows(substep->cancel, WORK_PER_DROP * step->drop_count);
}

bool liquid_advance(Liquid *liquid, const LiquidStep *step, Cancel *cancel)
{
    Substep substep = {.step = step,
                       .rows = &liquid->rows,
                       .loads = liquid->loads,
                       .floaters = liquid->floaters,
                       .cancel = cancel};
    const size_t count = plan_substeps(&substep);

    if (step->drop_count == 0)
        return true;
    take_out_gravity(liquid, step);
    for (uint32_t i = 0; i < count; i++) {
        substep.start = (float)i / (float)count;
        substep.end = (float)(i + 1) / (float)count;
        if (!take_substep(liquid, &substep, step->number * MOST_SUBSTEPS + i))
            return false;
    }
    rows_unsort(&liquid->rows);
    return true;
}
