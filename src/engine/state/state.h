/* World, the state of a running scene. Every stage of a step reads and writes it. */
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
#include "state/pool.h"
#include "state/space.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Units per second. No force makes a particle faster than this, so that nothing can overflow. */
#define TOP_SPEED 2000.0F

static inline float within_top_speed(float speed)
{
    return clamp(speed, -TOP_SPEED, TOP_SPEED);
}

typedef enum {
    STATE_STOPPED,
    STATE_RUNNING,
    STATE_EXPIRED, /* stopped because its duration is over */
} RunState;

/* A part is something that actions can start, stop and move. Each of the five structs below begins
 * with a Part, and so does LinkState. After an edit, the fields before `def` in those structs are
 * copied to the new world. */
typedef struct {
    Kind kind;
    size_t index; /* among the parts of its kind */
    RunState state;
    double age; /* seconds since it started; negative during its delay */
    Placement placement;
    uint32_t revision; /* increases whenever a formula or a level changes its definition */
} Part;

typedef struct {
    Part part;
    double next_burst;      /* the age at which the next burst is due */
    double owed;            /* the fraction of a particle that the rate has left over */
    bool permanent;         /* it has emitted its only burst, and those particles live for ever */
    float permanent_burst;  /* the size of that burst before scaling */
    size_t permanent_count; /* the size of that burst as it was last scaled */
    Vec3 last_origin;       /* its position one step ago */
    float last_stride;      /* how far it moved in that step */
    uint32_t next_number;   /* the spawn number of the next particle that the rate emits */
    bool follows_spectrum;
    /* With `follows_spectrum`: factors for the speed, from the left edge to the right. */
    float band_speeds[BANDS];

    const EmitterDef *def;
    Pool pool;
    CurveTable radius;
    /* In this step; at most the pool's capacity, however often it is triggered. */
    size_t spawns_left;
} Emitter;

typedef struct {
    Part part;
    float level;     /* 0 to 1, as it fades in and out */
    uint32_t starts; /* how often an action has started it */
    float phase;     /* makes its gusts and turbulence differ from those of other forces */

    const ForceDef *def;
    CurveTable strength;
} Force;

typedef struct {
    Part part;     /* the obstacle exists while the part is running */
    double turned; /* degrees, from its spin and from actions */

    /* An action changes the placement and `turned` at once, and the obstacle then catches up. These
     * are how far behind the obstacle was when the action ran. */
    Vec2 lag;
    float lag_degrees;
    float eased; /* the fraction of its `ease` that has passed since the action */

    const ObstacleDef *def;
} ObstacleState;

typedef struct {
    Part part;
    double until_every, until_idle; /* seconds until each timer triggers it */
    double until_effect; /* seconds left of its delay; INFINITY unless it has been triggered */
    double until_ready;  /* seconds left of its cooldown */
    size_t turn;         /* the turn that it takes next */
    const ActionDef *def;
} Action;

typedef struct {
    Part part;
    float level;     /* 0 to 1, as it fades in and out; exactly 0 when it is not shown */
    uint32_t starts; /* counts the times that it has appeared from level 0; never reset */
    const LayerDef *def;
} LayerState;

/* All parts, grouped by kind, in the order in which they draw their random numbers. */
typedef struct {
    size_t count;
    Part *items[KIND_COUNT * MAX_SECTIONS];
} Parts;

typedef struct LinkState LinkState;
typedef struct Links Links;
typedef struct Liquids Liquids;
typedef struct Flocks Flocks;
typedef struct Formulas Formulas;
typedef struct SpawnQueue SpawnQueue;

/* Working memory for the solvers and for formulas. Each is NULL unless the scene needs it. */
typedef struct {
    Collider *collider;
    Body *bodies;
    BarnesHut *barnes_hut;
    Star *stars;
    Liquids *liquids;
    Flocks *flocks;
    Formulas *formulas;
    SpawnQueue *spawn_queue;
    ScentGrid *scents; /* one for each force */
    Links *links;
} Solvers;

typedef struct {
    const SceneDef *def;
    Emitter *emitters;
    Force *forces;
    ObstacleState *obstacle_states;
    Obstacle *obstacles; /* their outlines and motions */
    Action *actions;
    LayerState *layers;
    LinkState *links;
    Parts parts; /* points into the arrays above */

    Space space;
    Vec2 pointer_goal;    /* where the user put the pointer */
    double until_roaming; /* seconds until the pointer starts to roam again */
    float roam_phase;
    Vec2 turned; /* the yaw and pitch that the user has added to the camera's, in degrees */

    /* What formulas read. The player sets the levels and the bands. */
    float inputs[INPUT_COUNT];
    float bands[CHANNEL_COUNT][BANDS];

    float amount;     /* multiplies rates and bursts, except the bursts of children */
    float wind;       /* a horizontal acceleration of every particle */
    bool upside_down; /* for gravity and buoyancy */

    bool is_driven; /* the scene follows a source, which pauses the `idle` timers of actions */

    const Mosaic *pictures;
    size_t picture_count;
    size_t picture; /* the index of the picture that is shown */

    PlayMode mode;
    bool finished; /* an action has finished the scene, and steps do nothing */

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

/* The most particles that those emitters can hold together. */
static inline size_t emitters_capacity(const SceneDef *scene, SectionSet emitters)
{
    size_t capacity = 0;

    for (size_t i = 0; i < scene->emitter_count; i++)
        capacity += section_set_has(emitters, i) ? scene->emitters[i].max : 0;
    return capacity;
}

/* Whether the layer is hidden and not about to be shown. A layer in its delay is not over. */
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

/* The fraction of a particle's size that is left after `shrink`. */
static inline float emitter_shrinkage(const Emitter *emitter, size_t index, Tick now)
{
    const float seconds_left = (float)(emitter->pool.dies[index] - now) * STEP_SECONDS;

    return seconds_left < emitter->def->shrink ? seconds_left / emitter->def->shrink : 1;
}

/* A particle's position along its emitter's colour gradient, 0 to 1. */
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
