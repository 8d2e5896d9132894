/* The state of a scene in motion, which every stage of a step reads and writes. */
#pragma once

#include "base/cancel.h"
#include "base/random.h"
#include "collide/collider.h"
#include "collide/obstacle.h"
#include "nbody/barnes_hut.h"
#include "picture/mosaic.h"
#include "scene/curve_table.h"
#include "scene/defs.h"
#include "scene/inputs.h"
#include "scent/scent_grid.h"
#include "sim/pool.h"
#include "sim/space.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Units a second. Nothing goes faster under a force, so that nothing can overflow. */
#define TOP_SPEED 2000.0F

static inline float within_top_speed(float speed)
{
    return clamp(speed, -TOP_SPEED, TOP_SPEED);
}

typedef enum {
    STATE_STOPPED,
    STATE_RUNNING,
    STATE_EXPIRED, /* stopped because its duration was up */
} RunState;

/* What actions start, stop and move. Each of the five structs below begins with one, as does a
 * LinkState. After a live change, a new world takes over all that comes before their `def`. */
typedef struct {
    Kind kind;
    size_t index; /* among those of its kind */
    RunState state;
    double age; /* seconds since it started; below 0 during its delay */
    Placement placement;
    uint32_t revision; /* goes up whenever a formula or a level changes its definition */
} Part;

typedef struct {
    Part part;
    double next_burst;      /* at this age */
    double owed;            /* the fraction of a particle that its rate has left over */
    bool permanent;         /* it has had its one burst, and that lives for ever */
    float permanent_burst;  /* the size of that, before scaling */
    size_t permanent_count; /* and as it was last scaled */
    Vec3 last_origin;       /* a step ago */
    float last_stride;      /* how far it moved in that step */
    uint32_t next_number;   /* for the next particle of its rate */
    bool follows_spectrum;
    float band_speeds[BANDS]; /* then, the factors of its speed from the left edge to the right */

    const EmitterDef *def;
    Pool pool;
    CurveTable radius;
    size_t births_left; /* this step: one poolful, however often it is triggered */
} Emitter;

typedef struct {
    Part part;
    float level;     /* 0 to 1, as it fades in and out */
    uint32_t starts; /* how often an action has started it */
    float phase;     /* sets its gusts and eddies apart from those of other forces */

    const ForceDef *def;
    CurveTable strength;
} Force;

typedef struct {
    Part part;     /* it is there while it runs */
    double turned; /* degrees, by its spin and by actions */

    /* An action changes those two at once. These are how far behind it was then. */
    Vec2 lag;
    float lag_degrees;
    float eased; /* the share of its `ease` that has passed since */

    const ObstacleDef *def;
} ObstacleState;

typedef struct {
    Part part;
    double until_every, until_idle; /* seconds until it happens by itself */
    double until_effect;            /* INFINITY unless it has been caused */
    double until_ready;             /* seconds left of its cooldown */
    size_t turn;                    /* the next to take */
    const ActionDef *def;
} Action;

typedef struct {
    Part part;
    float level;     /* 0 to 1, as it fades in and out; exactly 0 when it is not shown */
    uint32_t starts; /* goes up whenever it begins to show from level 0, and never goes back */
    const LayerDef *def;
} LayerState;

/* Kind after kind, in the order in which they draw their random numbers. */
typedef struct {
    size_t count;
    Part *items[KIND_COUNT * MAX_SECTIONS];
} Parts;

typedef struct LinkState LinkState;
typedef struct Links Links;
typedef struct Liquids Liquids;
typedef struct Flocks Flocks;
typedef struct Formulas Formulas;

/* For what particles do to each other. Each is NULL unless the scene needs it. */
typedef struct {
    Collider *collider;
    Body *bodies;
    BarnesHut *barnes_hut;
    Star *stars;
    Liquids *liquids;
    Flocks *flocks;
    Formulas *formulas;
    ScentGrid *scents; /* for each force */
    Links *links;
} Solvers;

typedef struct {
    const SceneDef *def;
    Emitter *emitters;
    Force *forces;
    ObstacleState *obstacle_states;
    Obstacle *obstacles; /* their forms and motions */
    Action *actions;
    LayerState *layers;
    LinkState *links;
    Parts parts; /* of all those */

    Space space;
    Vec2 pointer_goal; /* where the user put it */
    double user_stays; /* seconds for which the pointer is still the user's */
    float roam_phase;
    Vec2 turned; /* the yaw and pitch that the user has added to the camera's, in degrees */

    /* What formulas read. The player gives the levels and the bands. */
    float inputs[INPUT_COUNT];
    float bands[CHANNEL_COUNT][BANDS];

    float amount;     /* multiplies rates and bursts, but not those of children */
    float wind;       /* an acceleration on everything */
    bool upside_down; /* for gravity and buoyancy */

    bool is_driven; /* by a source, to which actions' `idle` gives way */

    const Mosaic *pictures;
    size_t picture_count;
    size_t picture; /* the one that is being shown */

    PlayMode mode;
    bool finished; /* by an action; it then stands still */

    uint64_t steps;
    uint32_t next_id;
    Random random;
    Cancel cancel;

    Solvers solvers;
} World;

static inline Tick world_now(const World *world)
{
    return (Tick)world->steps;
}

static inline double world_seconds(const World *world)
{
    return (double)world->steps / TICKS_PER_SECOND;
}

static inline FormulaScene world_formula_scene(const World *world)
{
    return (FormulaScene){
        world_seconds(world),
        world->inputs,
        {world->bands[CHANNEL_BOTH], world->bands[CHANNEL_LEFT], world->bands[CHANNEL_RIGHT]},
        BANDS};
}

/* Whether it neither shows nor is about to, as it is during a delay. */
static inline bool layer_is_over(const LayerState *layer)
{
    return layer->level == 0 && layer->part.state != STATE_RUNNING;
}

/* A particle's radius at this moment. */
static inline float emitter_radius(const Emitter *emitter, size_t index, Tick now)
{
    const Pool *pool = &emitter->pool;

    if (emitter->def->formulas[PARTICLE_RADIUS])
        return pool->traits[index].size * pool->looks[LOOK_RADIUS][index];
    return pool->traits[index].size * curve_table_at(&emitter->radius,
                                                     pool_progress(pool, index, now),
                                                     pool->variate[index].size);
}

/* The share of its size that `shrink` has left a particle. */
static inline float emitter_shrinkage(const Emitter *emitter, size_t index, Tick now)
{
    const float seconds_left = (float)(emitter->pool.dies[index] - now) * STEP_SECONDS;

    return seconds_left < emitter->def->shrink ? seconds_left / emitter->def->shrink : 1;
}

/* A particle's own place in its emitter's colour stops, 0 to 1. */
static inline float emitter_color_progress(const Emitter *emitter, const Space *space, size_t index,
                                           Tick now)
{
    const Pool *pool = &emitter->pool;
    const Span range = emitter->def->color_speed;

    if (emitter->def->color_by == COLOR_BY_LIFE)
        return pool_progress(pool, index, now);
    if (emitter->def->color_by == COLOR_BY_X)
        return space_share_across(space, pool->x[index]);
    if (emitter->def->color_by == COLOR_BY_Y)
        return clamp(0.5F + pool->y[index] / (2 * space->half_height), 0, 1);
    if (emitter->def->formulas[PARTICLE_COLOR])
        return pool->looks[LOOK_COLOR][index];

    const float speed = vec3_length(pool_velocity(pool, index));

    return clamp((speed - range.low) / (range.high - range.low), 0, 1);
}
