/* The definitions of a scene: the checked contents of its file, with every name resolved to an
 * index. Each field holds the key of the same name. scenefile/keys.c has the defaults and ranges,
 * and cinders-scene(5) describes the keys.
 *
 * Lengths are in units of half the screen's height, and angles are in degrees. */
#pragma once

#include "base/glyph.h"
#include "base/palette.h"
#include "formula/formula.h"
#include "picture/source.h"
#include "scene/glyph_set.h"
#include "scene/levels.h"
#include "scene/value.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    MAX_SECTIONS = 64, /* of each kind */
    MAX_PARTICLES = 4000000,
    MAX_LAYERS = 64, /* in all, at any depth */
    MAX_LAYER_DEPTH = 4,
    MAX_NAME_BYTES = 32,
    MAX_LINE_BYTES = 160, /* of `about` and `help` */
    MAX_GLYPHS = 96,
    MAX_PARTS = 64,
    MAX_FRAMES = 64,
    MAX_SCALED_KEYS = 24,      /* in one */
    MAX_COPIES = 256,          /* columns or rows of an obstacle */
    MAX_PIECES = 1 << 18,      /* boxes, discs and segments, in all of a scene's obstacles */
    PICTURE_PIECES = 1 << 15,  /* runs of tiles in a picture that is an obstacle */
    NO_SECTION = MAX_SECTIONS, /* the index for `nothing` */
};

/* A section, by its Kind and its index among those of that kind. */
typedef struct {
    uint8_t kind, index;
} SectionId;

typedef enum {
    FROM_BOX,  /* also a point or a line, if the width or the height is 0 */
    FROM_LINE, /* the area's diagonal */
    FROM_DISC,
    FROM_RING,
    FROM_CLOUD,   /* dense in the middle, thinning to the area's edge */
    FROM_PICTURE, /* a burst is one particle for each tile */
} EmitFrom;

/* What a direction of 0 means. */
typedef enum { AIM_RIGHT, AIM_PARENT, AIM_OUTWARD, AIM_POINTER } Aim;

/* How a burst spreads its directions. A sphere is seen from far away, so it is densest at the
 * rim. */
typedef enum { PATTERN_RANDOM, PATTERN_EVEN, PATTERN_SPHERE } Pattern;

/* What `rate` and `burst` scale with. The written values apply on a screen of 120x40. */
typedef enum { FIT_NONE, FIT_WIDTH, FIT_CELLS, FIT_COLUMNS } Fit;
typedef enum { FULL_RECYCLE, FULL_WAIT } WhenFull;

/* Whether a section runs from the start. `auto` means yes, unless an event or an action starts
 * it. */
typedef enum { RUNNING_AUTO, RUNNING_YES, RUNNING_NO } Running;

/* Whether a section is part of the scene's backdrop, which a layer can leave out. */
typedef enum { SCENERY_AUTO, SCENERY_YES, SCENERY_NO } Scenery;

typedef enum {
    INHERIT_COLOR = 1 << 0, /* the parent's colour multiplies the child's */
    INHERIT_CHARGE = 1 << 1,
    INHERIT_GLYPH = 1 << 2, /* its character, or its tile of the picture */
    INHERIT_HOME = 1 << 3,
    INHERIT_RADIUS = 1 << 4,   /* the child's radius is a multiple of the parent's */
    INHERIT_AGE = 1 << 5,      /* the child starts as far through its life */
    INHERIT_VELOCITY = 1 << 6, /* short for inherit_velocity = 1 */
} Inherit;

/* WALL_SAME makes one side use the value of `walls`. */
typedef enum { WALL_SAME, WALL_NONE, WALL_BOUNCE, WALL_WRAP, WALL_KILL } Wall;

typedef enum {
    SHAPE_DOT,
    SHAPE_STREAK,
    SHAPE_PUFF,
    SHAPE_DISC,
    SHAPE_RING,
    SHAPE_RECTANGLE,
    SHAPE_LEAF,
    SHAPE_GLYPH,
    SHAPE_TILE, /* its own piece of the picture or text */
    SHAPE_SPRITE,
    SHAPE_METABALL,
    SHAPE_LIQUID, /* all the particles are drawn as one body */
    SHAPE_BAR,    /* from the floor up to the highest particle in each column */
    SHAPE_NONE,   /* invisible; used to start other emitters */
} Shape;

typedef enum { BLEND_ADD, BLEND_ALPHA, BLEND_ERASE } Blend;
typedef enum { COLOR_BY_LIFE, COLOR_BY_SPEED, COLOR_BY_X, COLOR_BY_Y, COLOR_BY_FORMULA } ColorBy;
typedef enum { COLOR_PER_PARTICLE, COLOR_PER_BURST } ColorPer;

/* A metaball's potential at a fraction d of its radius: (1 - d^2)^2, or 1 - d. */
typedef enum { FALLOFF_SMOOTH, FALLOFF_LINEAR } Falloff;

typedef enum { SURFACE_BY_POTENTIAL, SURFACE_BY_LIGHT } SurfaceBy;

/* How a body or a sprite follows its own motion. With both, it is never upside down. */
typedef enum { ORIENT_TURN = 1 << 0, ORIENT_MIRROR = 1 << 1 } Orient;
typedef enum { GLYPH_BY_CHANCE, GLYPH_BY_LIFE } GlyphBy;

typedef struct {
    size_t count, ascii_count;
    Glyph glyphs[MAX_GLYPHS];
    char ascii[MAX_GLYPHS]; /* the ASCII characters among `glyphs` */
} GlyphList;

/* The values that a formula can compute separately for each particle. */
typedef enum {
    /* Computed when the particle is emitted. The first six are added to the values from other
     * keys. */
    PARTICLE_X,
    PARTICLE_Y,
    PARTICLE_Z,
    PARTICLE_VX,
    PARTICLE_VY,
    PARTICLE_VZ,
    PARTICLE_DIRECTION,
    PARTICLE_SPEED,
    PARTICLE_LIFE,
    PARTICLE_MASS,
    PARTICLE_CHARGE,

    /* Computed throughout the particle's lifetime */
    PARTICLE_RADIUS,
    PARTICLE_ALPHA,
    PARTICLE_ANGLE,
    PARTICLE_COLOR, /* `color_by`: its place among the colours, 0 to 1 */
    PARTICLE_INHERIT_COLOR,
    PARTICLE_NUMBERS,
} ParticleNumber;

/* `{y}, {-x}` or `0, {x}, 1`. A plain number is a formula too. */
typedef struct {
    size_t count;            /* 0 if the key is not set, 2 or 3 */
    const Formula *items[3]; /* not owned */
} FormulaVector;

typedef struct {
    char name[MAX_NAME_BYTES];

    /* The per-particle formulas, or NULL. They are not owned, and have no key of their own. A key
     * with such a formula holds 0 in its field, or 1 for life, mass, radius, alpha and
     * inherit_color. */
    const Formula *formulas[PARTICLE_NUMBERS];

    /* Where particles are emitted */
    Place at;  /* for a child, relative to its parent */
    Size area; /* with a picture, where tiles start; 0 starts them at home */
    EmitFrom emit_from;
    Varied arc;   /* degrees of a disc, ring or cloud */
    Size orbit;   /* the ellipse that the emitter follows around `at` */
    float period; /* seconds for one orbit and one sway */
    float sway;   /* degrees that the direction swings each way */
    float turn;   /* degrees a second that the arc and the direction rotate */
    Vec2 wave;    /* how far a wave along x shifts new particles, in x and y */
    float wavelength;
    float wave_speed; /* units a second, to the right */
    float wave_noise; /* how irregular the wave is */
    Vec2 snap;        /* spacing of the grid that new particles snap to, in cells */
    float tile;       /* a picture tile's width in columns */
    size_t parts;     /* particles in a picture's burst; 0 is one for each tile */

    /* When */
    float rate;      /* particles a second; for each parent, if `along` starts it */
    Varied burst;    /* at each start or trigger; a trigger gives 1 if this is 0 */
    Varied repeat;   /* seconds between bursts; 0 is once */
    Varied delay;    /* seconds from its start to its first particle */
    float duration;  /* seconds that it runs; 0 is for ever */
    Running running; /* never RUNNING_AUTO once read */
    Fit fit;
    bool ignore_amount; /* the scene's amount leaves its rate and burst alone */
    size_t max;         /* the pool's size; never 0 once read */
    bool max_is_auto;   /* not a key: `max` was `auto` */
    WhenFull when_full;

    /* Initial state of a particle */
    Varied direction;
    Aim aim;
    Pattern pattern;
    Varied speed;           /* units a second */
    Varied squash;          /* scales the vertical part of that, once for each burst */
    Vec3 velocity;          /* added to every particle */
    float inherit_velocity; /* fraction of the parent's or the moving emitter's velocity */
    unsigned inherit;       /* of Inherit */
    Varied life;            /* seconds; INFINITY is `forever` */
    Varied mass;
    float density; /* if not 0, mass is this times the sphere's volume */
    Varied charge;
    Varied angle;
    Varied spin;   /* degrees a second */
    Varied tumble; /* degrees a second about its long axis */

    /* Motion and contact */
    float drag;      /* force against each unit of speed */
    bool pinned;     /* it stays where it was emitted, whatever its velocity */
    bool flat;       /* it ignores the camera, and is drawn behind the rest */
    Scenery scenery; /* never SCENERY_AUTO once read */
    Wall walls;      /* never WALL_SAME, nor are the next three once read */
    Wall floor;
    Wall ceiling;
    Wall sides;
    Wall obstacles;        /* WALL_NONE, WALL_BOUNCE or WALL_KILL */
    Varied floor_at;       /* y of the floor; a range gives each particle its own */
    float bounce;          /* restitution */
    float friction;        /* fraction of the speed along a wall lost at each bounce */
    float static_friction; /* Coulomb's, against obstacles and in collisions */
    bool collide;          /* with all other particles that have `collide` */

    /* Emitters to start */
    Triggers on_birth;
    Triggers on_death;
    Triggers on_kill; /* when an action kills it; defaults to on_death */
    Triggers on_wall; /* when a wall or an obstacle kills it; defaults to on_death */
    Triggers on_hit;
    Triggers along;

    /* Looks */
    Shape shape;
    Blend blend;
    Gradient color;
    ColorBy color_by;
    Span color_speed; /* the speeds at the first and the last colour */
    ColorPer color_per;
    Curve inherit_color; /* how much of the parent's or the tile's colour it uses */
    Curve alpha;         /* above 1 it saturates sooner */
    Curve radius;
    float stretch;      /* height over width */
    float shrink;       /* seconds before death in which it shrinks to nothing */
    float fade_in;      /* seconds that a new particle takes to appear */
    float twinkle;      /* fraction of its brightness that comes and goes */
    float twinkle_rate; /* times a second */
    float tail;         /* seconds of its path that a streak shows */
    float taper;        /* fraction of brightness lost by a streak's end */
    float shine;        /* how much a disc, ring or metaball is lit from above */
    float iridescence;  /* how much a ring's hue changes around it */
    GlyphList glyph;    /* characters to pick from */
    GlyphBy glyph_by;
    float glyph_rate;    /* times a second that it changes to another character */
    size_t sprite;       /* a [picture]; the user's picture replaces it, unless pinned */
    size_t ascii_sprite; /* a text [picture] shown instead with ASCII glyphs */
    size_t frames;       /* of animation, side by side in the sprite */
    Varied frame_rate;   /* frames a second; 0 plays them once in a lifetime */
    bool pixelated;      /* a sprite has hard edges, and never turns */
    unsigned orient;     /* of Orient */
    Falloff falloff;
    Gradient surface; /* a metaball's colours from potential 0 to `surface_at`; may be empty */
    float surface_at;
    SurfaceBy surface_by; /* by light, a solid whose edge is at `surface_at` */
    Gradient foam;        /* a liquid's colours where it is churned */
    size_t merge;         /* the emitter with a `surface` whose field it joins */
} EmitterDef;

typedef enum {
    FORCE_GRAVITY,        /* strength * mass, along `direction` */
    FORCE_WIND,           /* strength, along `direction` */
    FORCE_BUOYANCY,       /* strength, upward */
    FORCE_DRAG,           /* strength * speed, against the motion */
    FORCE_QUADRATIC_DRAG, /* strength * speed^2, against the motion */
    FORCE_ATTRACTOR,      /* strength * mass / distance^2, toward `at` */
    FORCE_REPELLER,       /* strength / distance^2, away from `at` */
    FORCE_SPRING,         /* strength * distance, toward `at` */
    FORCE_VORTEX,         /* strength / distance, counter-clockwise around `at` */
    FORCE_TURBULENCE,     /* about strength, in eddies */
    FORCE_MAGNETIC,       /* strength * charge * speed, to the right of the motion */
    FORCE_MUTUAL_GRAVITY, /* strength * mass * other mass / distance^2 */
    FORCE_ARRIVE,         /* brings each particle home at the end of its lifetime */
    FORCE_LIQUID,         /* pressure, viscosity and surface tension among neighbours */
    FORCE_FLOCK,          /* separation, alignment and cohesion among neighbours */
    FORCE_AFFINITY,       /* toward neighbours of other emitters, or away from them */
    FORCE_FORMULA,        /* its own `force`, `velocity` or `position` */
    FORCE_SCENT,          /* steers toward the scent that particles leave */
    FORCE_TYPE_COUNT,
} ForceType;

typedef enum { REGION_BOX, REGION_DISC } Region;

typedef struct {
    char name[MAX_NAME_BYTES];
    ForceType type;
    Curve strength; /* over each particle's life */
    float direction;
    Place at;  /* a range means its midpoint */
    Size area; /* it acts only in this area around `at`; 0 is everywhere */
    Region region;
    float softness;  /* fraction of the area over which it fades toward the edge */
    SectionSet only; /* the emitters it acts on */
    float core;      /* the distance inside which it grows no stronger */
    float scale;     /* an eddy's width */
    float frequency; /* how often a second gusts and eddies change */
    Vec2 drift;      /* units a second at which eddies travel */
    float reach;     /* how far a particle feels others */
    float pressure;  /* how hard a liquid resists squeezing */
    float viscosity;
    float tension; /* of a liquid's surface */
    float separation;
    float alignment;
    float cohesion;
    float cruise;      /* the speed that particles are held to; 0 is any */
    SectionSet toward; /* the emitters that attract, or that leave a scent */
    float gust;        /* fraction by which the strength swells and drops */
    bool steer;        /* the pointer's x scales it, from -1 at the left edge to 1 */
    Running running;   /* never RUNNING_AUTO once read */
    float duration;    /* seconds that it runs; 0 is for ever */
    float fade;        /* seconds that it takes to start and to stop */

    /* Keys of a scent */
    float sensor_angle; /* degrees to each side */
    float deposit;      /* the level times the area that a mass of 1 leaves in a second */
    float spread;       /* the standard deviation that a mark reaches in a second */
    float half_life;    /* seconds; INFINITY is `forever` */
    Gradient color;     /* from level 0 to 1; with no stops the scent is invisible */
    Blend blend;

    /* A formula force has exactly one of these */
    FormulaVector force, velocity, position;
} ForceDef;

typedef enum { LINK_CHAIN, LINK_GRID, LINK_NEAR } LinkPattern;
typedef enum { LINK_LINE, LINK_SHEET, LINK_UNSEEN } LinkShape;
typedef enum { LINK_BY_PLACE, LINK_BY_STRAIN, LINK_BY_PARTICLES } LinkColorBy;

typedef enum {
    PIN_FIRST = 1 << 0,
    PIN_LAST = 1 << 1,
    PIN_ENDS = PIN_FIRST | PIN_LAST,
    PIN_TOP = 1 << 2,
    PIN_LEFT = 1 << 3,
    PIN_CORNERS = 1 << 4,
    PIN_BOTTOM = 1 << 5,
    PIN_RIGHT = 1 << 6,
    PIN_FORMULA = 1 << 7,
} Pin;

/* Joins particles to each other. */
typedef struct {
    char name[MAX_NAME_BYTES];

    /* Which particles are joined, and how */
    SectionSet only; /* the emitters whose particles it joins */
    LinkPattern pattern;
    size_t columns;  /* in a row of a grid, or in one chain; 0 is auto */
    bool closed;     /* each chain or row is a ring */
    float reach;     /* within which `near` joins them */
    float length;    /* of each link; 0 is the initial distance */
    float stiffness; /* 0 only draws them */
    unsigned pin;    /* of Pin */
    float tear;      /* the stretch at which a link breaks; 0 is never */
    Running running; /* never RUNNING_AUTO once read */

    const Formula *pin_formula; /* with PIN_FORMULA; not a key, and not owned */

    /* Looks */
    LinkShape shape;
    Gradient color;
    LinkColorBy color_by;
    float alpha;
    size_t picture;     /* shown on a sheet; the user's picture replaces it */
    float picture_size; /* the largest fraction of the sheet that it covers */
} LinkDef;

/* How a scene with depth is seen. */
typedef struct {
    Place at; /* what it looks at */
    float zoom;
    float yaw;   /* degrees that it has orbited to the right */
    float pitch; /* degrees that it has risen */
    float roll;
    float distance; /* from `at`, for perspective; 0 is none */
    float fog;      /* how quickly brightness changes with depth */
} CameraDef;

typedef enum { OBSTACLE_BOX, OBSTACLE_DISC, OBSTACLE_LINE, OBSTACLE_PICTURE } ObstacleShape;
typedef enum { MIRROR_X = 1 << 0, MIRROR_Y = 1 << 1 } Mirror;

typedef struct {
    char name[MAX_NAME_BYTES];

    /* Its shape, relative to its centre */
    ObstacleShape shape;
    Size area;            /* of a box or a disc (a box with round ends); a picture shrinks to fit */
    Points points;        /* that a line runs through */
    float thickness;      /* of a line */
    unsigned mirror;      /* of Mirror: a line again, with that coordinate negated */
    size_t columns, rows; /* of copies */
    Size spacing;         /* between their centres */
    bool stagger;         /* every other row is shifted by half a column, and one shorter */

    /* Where it is */
    Place at; /* a range means its midpoint */
    float angle;
    float spin;   /* degrees a second */
    float sway;   /* degrees that it rocks each way */
    Size orbit;   /* the ellipse that it follows around `at` */
    float period; /* seconds for one orbit and one sway */
    float ease;   /* seconds that it takes when an action moves or turns it */

    SectionSet only; /* the emitters that it stops */
    Running running; /* whether it is there; never RUNNING_AUTO once read */
    Scenery scenery; /* never SCENERY_AUTO once read */
    Gradient color;  /* from its top to its bottom; multiplies a picture's */
    float alpha;
} ObstacleDef;

typedef enum {
    WHEN_START = 1 << 0,
    WHEN_CLICK = 1 << 1,
    WHEN_SECOND = 1 << 2,
    WHEN_WHEEL = 1 << 3, /* the wheel steps forward or backward through the turns */
    WHEN_BEAT = 1 << 4,
    WHEN_SOURCE = 1 << 5,  /* the scene begins to follow a source */
    WHEN_TEXT = 1 << 6,    /* the scene starts with a text or a picture from the user */
    WHEN_SUCCESS = 1 << 7, /* the command has ended with status 0 */
    WHEN_FAILURE = 1 << 8, /* the command has ended in any other way */
    WHEN_ALARM = 1 << 9,
} When;

/* The events that come from a followed source, rather than from the user or the scene. */
enum { WHEN_FOLLOWING = WHEN_BEAT | WHEN_SOURCE | WHEN_SUCCESS | WHEN_FAILURE | WHEN_ALARM };

static inline When when_starting(bool has_text)
{
    return WHEN_START | (has_text ? WHEN_TEXT : 0);
}

/* How a scene is being played. */
typedef enum {
    PLAY_REPEAT = 1 << 0,
    PLAY_ONCE = 1 << 1,
    PLAY_INTRO = 1 << 2, /* once, to clear the text that a screensaver found on the screen */
} PlayMode;

/* Its parts happen in this order: next_picture, move, turn, stop, clear, kill, start, finish. */
typedef struct {
    char name[MAX_NAME_BYTES];
    char help[MAX_LINE_BYTES];
    unsigned when;     /* of When */
    unsigned mode;     /* of PlayMode: those in which it happens */
    Varied every;      /* seconds between times that it happens by itself */
    Varied idle;       /* the same, but only while there is no user input */
    Varied delay;      /* seconds from the trigger to the effect */
    float cooldown;    /* seconds after a trigger in which others are ignored */
    Turns start;       /* emitters, forces, obstacles, layers and other actions */
    Turns stop;        /* the same kinds; also cancels an action that is in its delay */
    Turns kill;        /* emitters, whose particles die */
    Turns clear;       /* emitters, whose particles vanish and start nothing */
    Turns move;        /* emitters, forces and obstacles */
    Place to;          /* where they move; each picks its own point in a range */
    Turns turn;        /* obstacles */
    Varied turn_by;    /* degrees */
    float spread;      /* units a second at which a kill travels out from `to` */
    float spread_time; /* or seconds that it takes from the nearest particle to the farthest */
    bool next_picture;
    bool finish; /* it ends the scene, unless that repeats */
} ActionDef;

/* `SECTION.KEY` as three indices: the Kind, the section among those of that kind, and the key in
 * that kind's table. */
typedef struct {
    uint8_t kind, section, key;
} KeyPath;

typedef struct {
    size_t count;
    KeyPath items[MAX_SCALED_KEYS];
} KeyPaths;

typedef struct {
    char name[MAX_NAME_BYTES];
    Level level;
    KeyPaths scale;
    Curve by;     /* the factor for those keys, from level 0 to level 1 */
    float smooth; /* seconds that it takes to follow a change */
} FollowDef;

typedef struct {
    char name[MAX_NAME_BYTES];
    Source *source; /* made from file, text, banner, time, readout or row */
    Size area;      /* of a readout */
    Palette colors; /* the first few of the key `colors`, if it is given */
} PictureDef;

/* Another scene, which plays in a world of its own. */
typedef struct {
    char name[MAX_NAME_BYTES];
    const struct SceneDef *scene; /* from the keys scene and set; not owned */
    Scenery scenery;              /* whether to show its scenery; never SCENERY_AUTO once read */
    size_t picture;               /* replaces the user's picture in this layer */
    Level level;                  /* the level that the layer sees as `main` */
    bool once;                    /* it plays as with --once, and then freezes */
    Place at;                     /* the middle of its area */
    Size area;                    /* the layer uses this area as its screen */
    float alpha;
    Running running; /* never RUNNING_AUTO once read */
    Varied delay;    /* seconds from its start until it shows */
    float duration;  /* seconds that it then runs; 0 is for ever */
    float repeat;    /* seconds from one showing to the next; 0 is never */
    float fade;      /* seconds that it takes to appear and to go */
} LayerDef;

typedef struct SceneDef {
    char about[MAX_LINE_BYTES];
    char group[MAX_LINE_BYTES];
    char tags[MAX_LINE_BYTES]; /* words between commas or blanks */
    bool shuffle;              /* whether it can be chosen at random */
    LevelList follow;          /* see scene_def_counters */
    GlyphSet glyphs;           /* never GLYPHS_AUTO */
    Palette palette;           /* with no colours, the emitters keep their own */
    Background background;
    float trail;       /* seconds until what was drawn has faded; INFINITY is `forever` */
    float glow;        /* how strongly dots and lines light the cells around them */
    float shadow;      /* as a layer, how much it darkens what is behind it */
    float amount;      /* multiplies rates and bursts, but not those of children */
    float wind;        /* units a second squared, to the right */
    bool upside_down;  /* for gravity and buoyancy */
    float speed;       /* of the simulation */
    float fps;         /* the frame rate that it needs when played live */
    float prewarm;     /* seconds simulated before the first frame */
    size_t min_rows;   /* a shorter screen keeps the scale of this many rows */
    Place roam_at;     /* the centre of the pointer's automatic movement */
    Size roam;         /* the extent of that movement */
    float roam_period; /* roughly the seconds for one round trip */

    CameraDef camera; /* holds the defaults if `has_camera` is false */
    bool has_camera;
    bool has_depth; /* it has a camera, or a third coordinate anywhere */
    bool is_planar; /* it has a camera, but nothing leaves the plane z = 0 */

    unsigned formula_uses; /* FormulaUse bits of all its formulas */
    bool reads_levels;     /* a formula uses a level by name */
    bool reads_pointer;    /* a formula uses pointer_x or pointer_y */
    size_t variation_count;
    const struct Variation *variations; /* the numbers that change as it plays; not owned */

    /* The emitters, obstacles, links and layers in the file's order, which is back to front. */
    size_t drawn_count;
    SectionId drawn[KIND_COUNT * MAX_SECTIONS];

    size_t emitter_count, force_count, obstacle_count, action_count, follow_count, picture_count,
        layer_count, link_count;
    EmitterDef *emitters;
    ForceDef *forces;
    ObstacleDef *obstacles;
    ActionDef *actions;
    FollowDef *follows;
    LayerDef *layers;
    LinkDef *links;
    PictureDef *pictures; /* not owned */
} SceneDef;

/* scene_def_create allocates as many zeroed sections of each kind as `counts` has. Both functions
 * return NULL if memory runs out. */
SceneDef *scene_def_create(const SceneDef *counts);
SceneDef *scene_def_copy(const SceneDef *def);
void scene_def_free(SceneDef *def);

/* Copies every value without moving any section in memory. Both scenes must have the same number of
 * sections of each kind. */
void scene_def_assign(SceneDef *to, const SceneDef *from);

/* The colours for a user's text that has none. A scene that shows a picture gives the colours of
 * its first picture that has any. Another scene gives the colours of its particles. If that finds
 * none, the layers are tried. The result may be empty. */
Palette scene_def_text_colors(const SceneDef *def);

/* Prevents the emitters and obstacles that are scenery from ever starting. Their sections remain,
 * so that all indices and names stay valid. */
void scene_def_drop_scenery(SceneDef *def);

/* The first emitter that emits from a picture or text, or NULL. */
const EmitterDef *scene_def_picture_emitter(const SceneDef *def);

/* Whether an emitter or an obstacle gets its shape from a picture or text. */
bool scene_def_shows_picture(const SceneDef *def);

/* Whether the scene has an action with `when = text`. Such a scene shows no picture of its own. */
bool scene_def_awaits_text(const SceneDef *def);

/* The pictures that emitters use as sprites. */
SectionSet scene_def_sprite_pictures(const SceneDef *def);

/* The pictures that are not cut into tiles: sprites, pictures on a sheet, and those given to a
 * layer. */
SectionSet scene_def_untiled_pictures(const SceneDef *def);

/* Whether the scene defines its own response to a source: by a [follow] section, a formula or an
 * action. */
bool scene_def_follows(const SceneDef *def);

/* The sources that the scene asks to follow: those in its `follow` key, and then its layers'. */
LevelList scene_def_counters(const SceneDef *def);

/* Whether the emitter's particles need their index within a burst, for a link or a formula. */
bool scene_def_numbers_particles(const SceneDef *def, size_t emitter);

/* The largest number of boxes, discs and segments that the obstacle can need. */
size_t obstacle_def_pieces(const ObstacleDef *obstacle);

/* The emitters that this emitter's events start. */
SectionSet emitter_def_children(const EmitterDef *emitter);

/* Whether the force acts between particles, and so has its own stage in a step. */
static inline bool force_def_is_pairwise(const ForceDef *force)
{
    return force->type == FORCE_MUTUAL_GRAVITY || force->type == FORCE_LIQUID ||
           force->type == FORCE_FLOCK || force->type == FORCE_AFFINITY ||
           force->type == FORCE_SCENT;
}

static inline bool force_def_is_seen(const ForceDef *force)
{
    return force->type == FORCE_SCENT && force->color.timing.count > 0;
}

/* The particles in one row of a grid, or the most in one chain. */
static inline uint32_t link_def_columns(const LinkDef *link)
{
    const uint32_t usual = link->pattern == LINK_GRID ? 10 : UINT32_MAX;

    return link->columns > 0 ? (uint32_t)link->columns : usual;
}

static inline bool emitter_def_spans_the_width(const EmitterDef *emitter)
{
    return emitter->area.width.share != 0 || emitter->at.x.low.share != 0 ||
           emitter->at.x.high.share != 0;
}

/* False if the layer covers only part of the screen. */
static inline bool layer_def_fills_screen(const LayerDef *layer)
{
    return layer->area.width.share >= 1 && layer->area.height.share >= 1;
}

/* Whether the emitter's particles get colours from a parent or a picture. */
static inline bool emitter_def_is_tinted(const EmitterDef *emitter)
{
    return emitter->inherit & INHERIT_COLOR || emitter->emit_from == FROM_PICTURE;
}

static inline bool link_def_carries_picture(const LinkDef *link)
{
    return link->shape == LINK_SHEET && link->pattern == LINK_GRID && link->picture != NO_SECTION;
}

/* The pictures that are shown on sheets. The user's pictures replace them. */
static inline SectionSet scene_def_sheet_pictures(const SceneDef *def)
{
    SectionSet pictures = 0;

    for (const LinkDef *link = def->links; link < def->links + def->link_count; link++)
        pictures |= link_def_carries_picture(link) ? section_set_of(link->picture) : 0;
    return pictures;
}

/* Whether the force, while it runs, makes that emitter's particles a liquid. */
static inline bool liquid_includes(const ForceDef *force, const SceneDef *scene, size_t index)
{
    return force->type == FORCE_LIQUID && section_set_has(force->only, index) &&
           !scene->emitters[index].pinned && !scene->emitters[index].collide;
}

/* The first force that makes the emitter's particles a liquid, or NULL. */
static inline const ForceDef *liquid_force_of(const SceneDef *scene, size_t index)
{
    for (size_t i = 0; i < scene->force_count; i++)
        if (liquid_includes(&scene->forces[i], scene, index))
            return &scene->forces[i];
    return NULL;
}
