/* What a scene file says, checked and with every name resolved. Each field is the key of the
 * same name. Lengths are in units of half the screen's height, angles in degrees. */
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
    MAX_SCALED_KEYS = 24,      /* in one [follow] */
    MAX_COPIES = 256,          /* columns or rows of an obstacle */
    MAX_PIECES = 1 << 18,      /* boxes, discs and segments, in all of a scene's obstacles */
    PICTURE_PIECES = 1 << 15,  /* runs of tiles in a picture that is an obstacle */
    NO_SECTION = MAX_SECTIONS, /* an index that names nothing */
};

/* Of section. */
typedef enum {
    KIND_SCENE,
    KIND_EMITTER,
    KIND_FORCE,
    KIND_OBSTACLE,
    KIND_ACTION,
    KIND_FOLLOW,
    KIND_PICTURE,
    KIND_LAYER,
    KIND_PARAM,
    KIND_LINK,
    KIND_CAMERA,
    KIND_COUNT
} Kind;

/* A section, by its Kind and its index among those of that kind. */
typedef struct {
    uint8_t kind, index;
} SectionId;

typedef enum {
    FROM_BOX,  /* a point, or a level or upright line, where the area has no width or height */
    FROM_LINE, /* the area's diagonal */
    FROM_DISC,
    FROM_RING,
    FROM_CLOUD,   /* dense in the middle, thinning to the area's edge */
    FROM_PICTURE, /* a burst is one particle for each tile */
} EmitFrom;

/* What a direction of 0 means. */
typedef enum { AIM_RIGHT, AIM_PARENT, AIM_OUTWARD, AIM_POINTER } Aim;

/* How a burst shares out its directions. A sphere is seen from afar: densest at the rim. */
typedef enum { PATTERN_RANDOM, PATTERN_EVEN, PATTERN_SPHERE } Pattern;

/* What `rate` and `burst` grow with. They are as written on a screen of 120x40. */
typedef enum { FIT_NONE, FIT_WIDTH, FIT_CELLS, FIT_COLUMNS } Fit;
typedef enum { FULL_RECYCLE, FULL_WAIT } WhenFull;

/* Whether it runs from the start; `auto` is yes unless an event or an action starts it. */
typedef enum { RUNNING_AUTO, RUNNING_YES, RUNNING_NO } Running;

/* Whether it belongs to the place that a scene shows, which a layer can leave out. */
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

/* For a single side, WALL_SAME is what `walls` says. */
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
    SHAPE_LIQUID, /* all its particles as one body */
    SHAPE_BAR,    /* from the floor up to the highest particle in each column */
    SHAPE_NONE,   /* unseen: it only starts other emitters */
} Shape;

typedef enum { BLEND_ADD, BLEND_ALPHA, BLEND_ERASE } Blend;
typedef enum { COLOR_BY_LIFE, COLOR_BY_SPEED, COLOR_BY_X, COLOR_BY_Y, COLOR_BY_FORMULA } ColorBy;
typedef enum { COLOR_PER_PARTICLE, COLOR_PER_BURST } ColorPer;

/* A metaball's potential at a share d of its radius: (1 - d^2)^2, or 1 - d. */
typedef enum { FALLOFF_SMOOTH, FALLOFF_LINEAR } Falloff;

typedef enum { SURFACE_BY_POTENTIAL, SURFACE_BY_LIGHT } SurfaceBy;

/* How a body or a sprite follows its own motion. With both, it is never upside down. */
typedef enum { ORIENT_TURN = 1 << 0, ORIENT_MIRROR = 1 << 1 } Orient;
typedef enum { GLYPH_BY_CHANCE, GLYPH_BY_LIFE } GlyphBy;

typedef struct {
    size_t count, ascii_count;
    Glyph glyphs[MAX_GLYPHS];
    char ascii[MAX_GLYPHS]; /* those of them that are */
} GlyphList;

/* The numbers of an emitter that a formula can give to each particle. */
typedef enum {
    /* At its birth. The first six are added to what the other keys give it. */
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

    /* All its life */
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

    /* No key, and not owned: each formula that reads a particle, or NULL. The number in that key's
     * own field is then 0, or 1 for a life, a mass, a radius, an alpha and `inherit_color`. */
    const Formula *formulas[PARTICLE_NUMBERS];

    /* Where particles are born */
    Place at;           /* for a child, from its parent [0, 0] */
    Size area;          /* with a picture, where tiles start; none starts them at home [0, 0] */
    EmitFrom emit_from; /* [box] */
    Varied arc;         /* degrees of a disc, ring or cloud [0..360] */
    Size orbit;         /* the ellipse that the emitter travels round `at` [0, 0] */
    float period;       /* seconds for one orbit and one sway [8; 0.05 to 3600] */
    float sway;         /* degrees that the direction swings each way [0] */
    float turn;         /* degrees a second that the arc and the direction rotate [0] */
    Vec2 wave;          /* how far a wave along x shifts births, across and up [0, 0] */
    float wavelength;   /* [1; 0.01 to 100] */
    float wave_speed;   /* units a second, to the right [0.2] */
    float wave_noise;   /* how irregular the wave is [0; 0 to 1] */
    Vec2 snap;          /* columns and rows between the cells that births keep to [0, 0] */
    float tile;         /* a picture tile's width in columns [1; 1 to 64] */
    size_t parts;       /* a picture's burst is one particle for each; 0 is for each tile [0] */

    /* When */
    float rate;         /* a second; for each parent, where `along` starts it [0; to 1e7] */
    Varied burst;       /* at each start or trigger; a trigger gives 1 if this is 0 [0] */
    Varied repeat;      /* seconds between bursts; 0 is once [0] */
    Varied delay;       /* seconds from its start to its first particle [0] */
    float duration;     /* seconds that it runs; 0 is for ever [0] */
    Running running;    /* never RUNNING_AUTO once read [auto] */
    Fit fit;            /* [none] */
    bool ignore_amount; /* the scene's amount leaves its rate and burst alone [no] */
    size_t max;         /* the pool's size; never 0 once read [auto] */
    bool max_is_auto;   /* no key, but how `max` came about */
    WhenFull when_full; /* [recycle] */

    /* How they start */
    Varied direction;       /* [0..360] */
    Aim aim;                /* [right] */
    Pattern pattern;        /* [random] */
    Varied speed;           /* units a second [0; -1000 to 1000] */
    Varied squash;          /* scales the vertical part of that, once for each burst [1] */
    Vec3 velocity;          /* added to every particle [0, 0] */
    float inherit_velocity; /* share of the parent's, or of the moving emitter's [0] */
    unsigned inherit;       /* of Inherit [nothing] */
    Varied life;            /* seconds; INFINITY is `forever` [forever; 0 to 1e6] */
    Varied mass;            /* [1; 1e-4 to 1e6] */
    float density;          /* if not 0, mass is this times the sphere's volume [0] */
    Varied charge;          /* [0] */
    Varied angle;           /* [0] */
    Varied spin;            /* degrees a second [0] */
    Varied tumble;          /* degrees a second about its long axis [0] */

    /* Motion and contact */
    float drag;            /* force against each unit of speed [0; to 1000] */
    bool pinned;           /* it stays where it was born, whatever its velocity [no] */
    bool flat;             /* it ignores the camera, and is behind all that does not [no] */
    Scenery scenery;       /* never SCENERY_AUTO once read [auto: yes if pinned] */
    Wall walls;            /* never WALL_SAME, and once read neither are the next three [none] */
    Wall floor;            /* [same] */
    Wall ceiling;          /* [same] */
    Wall sides;            /* [same] */
    Wall obstacles;        /* WALL_NONE, WALL_BOUNCE or WALL_KILL [bounce] */
    Varied floor_at;       /* y of the floor; a range gives each particle its own, for depth [-1] */
    float bounce;          /* restitution [0.6; 0 to 1] */
    float friction;        /* share of its speed along a wall lost at each bounce [0; 0 to 1] */
    float static_friction; /* Coulomb's, against obstacles and in collisions [0; 0 to 10] */
    bool collide;          /* with every other particle that does [no] */

    /* Emitters to start [nothing] */
    Triggers on_birth;
    Triggers on_death;
    Triggers on_kill; /* when an action kills it; on_death once read, unless given */
    Triggers on_wall; /* when a wall or an obstacle does; likewise */
    Triggers on_hit;
    Triggers along;

    /* Looks */
    Shape shape;         /* [dot; tile for emit_from = picture; glyph or sprite if those are set] */
    Blend blend;         /* [add] */
    Gradient color;      /* [white] */
    ColorBy color_by;    /* [life] */
    Span color_speed;    /* the speeds at the first and the last colour [0..1] */
    ColorPer color_per;  /* [particle] */
    Curve inherit_color; /* share that it takes of its parent's or its tile's [1; 0 to 1] */
    Curve alpha;         /* above 1 it saturates sooner [1; 0 to 16] */
    Curve radius;        /* [0.05; 0 to 10] */
    float stretch;       /* height over width [1; 0.01 to 100] */
    float shrink;        /* seconds before death in which it shrinks to nothing [0] */
    float fade_in;       /* seconds after birth in which it appears [0] */
    float twinkle;       /* share of its brightness that comes and goes [0; 0 to 1] */
    float twinkle_rate;  /* times a second [3; 0 to 30] */
    float tail;          /* seconds of its path that a streak shows [0.08; 0 to 10] */
    float taper;         /* share of brightness lost by a streak's end [1; 0 to 1] */
    float shine;         /* how much a disc, ring or metaball is lit from above [0; 0 to 1] */
    float iridescence;   /* how much a ring's hue runs round it [0; 0 to 1] */
    GlyphList glyph;     /* characters to pick from [*] */
    GlyphBy glyph_by;    /* [chance] */
    float glyph_rate;    /* times a second that it shows another of them [0; to 60] */
    size_t sprite; /* a [picture]; the user's replaces it, unless pinned [NO_SECTION: `nothing`] */
    size_t
        ascii_sprite; /* a [picture] of text that stands in for any shape in `ascii` [NO_SECTION] */
    size_t frames;    /* that stand side by side in that picture [1] */
    Varied frame_rate;    /* frames a second; 0 is once through them in a life [0; to 60] */
    bool pixelated;       /* a sprite has hard edges, and never turns [no] */
    unsigned orient;      /* of Orient [nothing] */
    Falloff falloff;      /* [smooth] */
    Gradient surface;     /* a metaball field's colours, from potential 0 to `surface_at`; with no
                             stops the field is shown as it is [nothing] */
    float surface_at;     /* [1; 0.01 to 100] */
    SurfaceBy surface_by; /* by light, a solid whose edge is at `surface_at` [potential] */
    Gradient foam;        /* a liquid's colours where it is churned [white] */
    size_t merge;         /* the emitter with a `surface` whose field it joins [NO_SECTION] */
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
    FORCE_VORTEX,         /* strength / distance, counter-clockwise round `at` */
    FORCE_TURBULENCE,     /* about strength, in eddies */
    FORCE_MAGNETIC,       /* strength * charge * speed, to the right of the motion */
    FORCE_MUTUAL_GRAVITY, /* strength * mass * other mass / distance^2 */
    FORCE_ARRIVE,         /* whatever brings it home just as it dies */
    FORCE_LIQUID,         /* pressure, viscosity and surface tension among neighbours */
    FORCE_FLOCK,          /* separation, alignment and cohesion among neighbours */
    FORCE_AFFINITY,       /* toward neighbours of other emitters, or away from them */
    FORCE_FORMULA,        /* its own `force`, `velocity` or `position` */
    FORCE_SCENT,          /* turns it toward the scent that particles leave */
    FORCE_TYPE_COUNT,
} ForceType;

typedef enum { REGION_BOX, REGION_DISC } Region;

typedef struct {
    char name[MAX_NAME_BYTES];
    ForceType type;    /* [gravity] */
    Curve strength;    /* over each particle's life [1; -1e4 to 1e4] */
    float direction;   /* [270 for gravity, 0 for wind] */
    Place at;          /* a range stands for its middle [0, 0] */
    Size area;         /* it acts only this close round `at`; none is everywhere [0, 0] */
    Region region;     /* [box] */
    float softness;    /* share of the area over which it fades toward the edge [0; 0 to 1] */
    SectionSet only;   /* the emitters it acts on [all] */
    float core;        /* the distance inside which it grows no stronger [0.1; 0.001 to 10] */
    float scale;       /* an eddy's width [0.5; 0.01 to 100] */
    float frequency;   /* how often a second gusts and eddies change [0.3; 0 to 30] */
    Vec2 drift;        /* units a second at which eddies travel [0, 0] */
    float reach;       /* how far a particle feels others [0.1; 0.005 to 10] */
    float pressure;    /* how hard a liquid resists squeezing [1; 0 to 10] */
    float viscosity;   /* [0.1; 0 to 1] */
    float tension;     /* of a liquid's surface [0.1; 0 to 1] */
    float separation;  /* [1; 0 to 100] */
    float alignment;   /* [1; 0 to 100] */
    float cohesion;    /* [1; 0 to 100] */
    float cruise;      /* the speed that it keeps them to; 0 is any [0.5 for a flock, or 0] */
    SectionSet toward; /* the emitters that an affinity draws to, or that leave a scent [all] */
    float gust;        /* share by which the strength swells and drops [0; 0 to 100] */
    bool steer;        /* the pointer's x scales it, from -1 at the left edge to 1 [no] */
    Running running;   /* never RUNNING_AUTO once read [auto] */
    float duration;    /* seconds that it runs; 0 is for ever [0] */
    float fade;        /* seconds that it takes to start and to stop [0] */

    /* Of a scent */
    float sensor_angle; /* degrees to each side [45; 0 to 180] */
    float deposit;      /* the level times the area that a mass of 1 leaves in a second [0.001] */
    float spread;       /* the standard deviation that a mark reaches in a second [0.04] */
    float half_life;    /* seconds; INFINITY is `forever` [0.3] */
    Gradient color;     /* from level 0 to 1; with no stops it is unseen [nothing] */
    Blend blend;        /* [add] */

    /* A formula force has exactly one of these [nothing] */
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

    /* What it joins, and how */
    SectionSet only;     /* the emitters whose particles it joins [all] */
    LinkPattern pattern; /* [chain] */
    size_t columns;      /* in a row of a grid, or in one chain; 0 is auto [auto] */
    bool closed;         /* each chain or row is a ring [no] */
    float reach;         /* within which `near` joins them [0.2] */
    float length;        /* of each link; 0 is as far apart as they were born [auto] */
    float stiffness;     /* 0 only draws them [1; 0 to 1] */
    unsigned pin;        /* of Pin [nothing] */
    float tear;          /* the stretch at which a link breaks; 0 is never [0] */
    Running running;     /* never RUNNING_AUTO once read [auto] */

    const Formula *pin_formula; /* with PIN_FORMULA; no key, and not owned */

    /* Looks */
    LinkShape shape;      /* [line] */
    Gradient color;       /* [white] */
    LinkColorBy color_by; /* [place] */
    float alpha;          /* [1] */
    size_t picture;       /* on a sheet; the user's replaces it [NO_SECTION: `nothing`] */
    float picture_size;   /* share of the sheet's width and height that it may take [0.8; 0 to 1] */
} LinkDef;

/* How a scene with depth is seen. */
typedef struct {
    Place at;       /* what it looks at [0, 0, 0] */
    float zoom;     /* [1] */
    float yaw;      /* degrees that it has gone round to the right [0] */
    float pitch;    /* degrees that it has risen [0] */
    float roll;     /* [0] */
    float distance; /* from `at`, for perspective; 0 is none [none] */
    float fog;      /* how quickly brightness changes with depth [0.7] */
} CameraDef;

typedef enum { OBSTACLE_BOX, OBSTACLE_DISC, OBSTACLE_LINE, OBSTACLE_PICTURE } ObstacleShape;
typedef enum { MIRROR_X = 1 << 0, MIRROR_Y = 1 << 1 } Mirror;

typedef struct {
    char name[MAX_NAME_BYTES];

    /* Its form, round its own centre */
    ObstacleShape shape; /* [box; line if it has points] */
    Size area; /* of a box; a disc is a box with round ends; a picture shrinks to it [0.4; 100% for
                  that] */
    Points points;        /* that a line runs through [nothing] */
    float thickness;      /* of a line [0.03; 0 to 10] */
    unsigned mirror;      /* of Mirror: a line again, with that coordinate negated [nothing] */
    size_t columns, rows; /* of copies [1] */
    Size spacing;         /* between their centres [0.5, 0.5] */
    bool stagger;         /* every other row is shifted by half a column, and one shorter [no] */

    /* Where it is */
    Place at;     /* a range stands for its middle [0, 0] */
    float angle;  /* [0] */
    float spin;   /* degrees a second [0] */
    float sway;   /* degrees that it rocks each way [0] */
    Size orbit;   /* the ellipse that it travels round `at` [0, 0] */
    float period; /* seconds for one orbit and one sway [8; 0.05 to 3600] */
    float ease;   /* seconds that it takes when an action moves or turns it [1] */

    SectionSet only; /* the emitters that it stops [all] */
    Running running; /* whether it is there; never RUNNING_AUTO once read [auto] */
    Scenery scenery; /* never SCENERY_AUTO once read [auto: no] */
    Gradient color;  /* from its top to its bottom; multiplies a picture's [grey; white] */
    float alpha;     /* [1; 0 to 1] */
} ObstacleDef;

typedef enum {
    WHEN_START = 1 << 0,
    WHEN_CLICK = 1 << 1,
    WHEN_SECOND = 1 << 2,
    WHEN_WHEEL = 1 << 3, /* one way takes the next turn, the other way the one before */
    WHEN_BEAT = 1 << 4,
    WHEN_SOURCE = 1 << 5,  /* the scene begins to follow one */
    WHEN_TEXT = 1 << 6,    /* it starts, and the user has given a text or a picture */
    WHEN_SUCCESS = 1 << 7, /* the command has ended with status 0 */
    WHEN_FAILURE = 1 << 8, /* or in any other way */
    WHEN_ALARM = 1 << 9,
} When;

/* Those that come from what the scene follows, and not from the user or the scene itself. */
enum { WHEN_FOLLOWING = WHEN_BEAT | WHEN_SOURCE | WHEN_SUCCESS | WHEN_FAILURE | WHEN_ALARM };

static inline When when_starting(bool has_text)
{
    return WHEN_START | (has_text ? WHEN_TEXT : 0);
}

/* How a scene is being played. */
typedef enum {
    PLAY_REPEAT = 1 << 0,
    PLAY_ONCE = 1 << 1,
    PLAY_INTRO = 1 << 2, /* once, to take away the text that a screensaver found on the screen */
} PlayMode;

/* Its parts happen in this order: next_picture, move, turn, stop, clear, kill, start, finish. */
typedef struct {
    char name[MAX_NAME_BYTES];
    char help[MAX_LINE_BYTES]; /* [""] */
    unsigned when;             /* of When [never] */
    unsigned mode;             /* of PlayMode: those in which it happens [all three] */
    Varied every;              /* seconds between times that it happens by itself [0: never] */
    Varied idle;               /* likewise, but only while the user leaves the scene alone [0] */
    Varied delay;              /* seconds from its cause to its effect [0] */
    float cooldown;            /* seconds after a cause in which nothing causes it again [0] */
    Turns start;               /* emitters, forces, obstacles, layers and other actions [nothing] */
    Turns stop;                /* likewise; an action that is waiting out a delay is called off */
    Turns kill;                /* emitters, whose particles die */
    Turns clear;               /* emitters, whose particles vanish and start nothing */
    Turns move;                /* emitters, forces and obstacles */
    Place to;                  /* where they move; a range is drawn for each [pointer] */
    Turns turn;                /* obstacles */
    Varied turn_by;            /* degrees [180] */
    float spread;      /* units a second at which a kill travels out from `to` [0: at once] */
    float spread_time; /* or seconds that it takes from the nearest particle to the farthest [0] */
    bool next_picture; /* [no] */
    bool finish;       /* it ends the scene, unless that repeats [no] */
} ActionDef;

/* `SECTION.KEY`, as indices: of a kind of section, of one among those, and of one of its keys. */
typedef struct {
    uint8_t kind, section, key;
} KeyPath;

typedef struct {
    size_t count;
    KeyPath items[MAX_SCALED_KEYS];
} KeyPaths;

typedef struct {
    char name[MAX_NAME_BYTES];
    Level level;    /* [main] */
    KeyPaths scale; /* [nothing] */
    Curve by;       /* their factor, from level 0 to level 1 [0.2, 1.5; 0 to 100] */
    float smooth;   /* seconds that it takes to follow a change [0.3; 0 to 600] */
} FollowDef;

typedef struct {
    char name[MAX_NAME_BYTES];
    Source
        *source; /* from one of the keys file, text, banner, time, readout and row, with colors */
    Size area;   /* of a readout [90%, 50%] */
    Palette colors; /* the first few of those, if they are given */
} PictureDef;

/* Another scene, which plays in a world of its own. */
typedef struct {
    char name[MAX_NAME_BYTES];
    const struct SceneDef *scene; /* from the keys scene and set; not owned */
    Scenery scenery;              /* whether that is shown; never SCENERY_AUTO once read [auto] */
    size_t picture;               /* that it gets in place of the user's [NO_SECTION] */
    Level level;                  /* that it takes as its `main` [main] */
    bool once;                    /* it plays as under --once, and then stands still [no] */
    Place at;                     /* the middle of its area [0, 0] */
    Size area;                    /* which is its screen [100%, 100%] */
    float alpha;                  /* [1; 0 to 1] */
    Running running;              /* never RUNNING_AUTO once read [auto] */
    Varied delay;                 /* seconds from its start until it shows [0] */
    float duration;               /* seconds that it then runs; 0 is for ever [0] */
    float repeat;                 /* seconds from one showing to the next; 0 is never [0] */
    float fade;                   /* seconds that it takes to appear and to go [0] */
} LayerDef;

typedef struct SceneDef {
    char about[MAX_LINE_BYTES]; /* [""] */
    char group[MAX_LINE_BYTES]; /* [""] */
    char tags[MAX_LINE_BYTES];  /* words between commas or blanks [""] */
    bool shuffle;               /* it may be chosen by chance [yes] */
    LevelList follow;           /* see scene_def_counters [nothing] */
    GlyphSet glyphs;            /* never GLYPHS_AUTO [mixed] */
    Palette palette;            /* with no colours, the emitters keep their own [auto] */
    Background background;      /* [auto] */
    float trail;       /* seconds until what was drawn has faded; INFINITY is `forever` [0] */
    float glow;        /* how strongly dots and lines light the cells around them [0; to 10] */
    float shadow;      /* as a layer, how much it darkens what is behind and round it [0; to 1] */
    float amount;      /* multiplies rates and bursts, but not those of children [1; to 100] */
    float wind;        /* units a second squared, to the right [0] */
    bool upside_down;  /* for gravity and buoyancy [no] */
    float speed;       /* of its time [1; 0.1 to 10] */
    float fps;         /* that it needs when played live [30; 5 to 30] */
    float prewarm;     /* seconds simulated before the first frame [0; to 60] */
    size_t min_rows;   /* on a screen with fewer, a unit is as long as on this many [1] */
    Place roam_at;     /* the middle of where the pointer roams by itself [0, 0] */
    Size roam;         /* and how far [70%, 60%] */
    float roam_period; /* roughly the seconds it takes there and back [12; 0.1 to 3600] */

    CameraDef camera; /* with its defaults, unless `has_camera` */
    bool has_camera;
    bool has_depth; /* it has a camera, or a third coordinate anywhere */
    bool is_planar; /* it has a camera, but nothing leaves the plane z = 0 */

    unsigned formula_uses; /* of FormulaUse, by any of its formulas */
    bool reads_levels;     /* one of them does, by their names */
    bool reads_pointer;    /* likewise */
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

/* With as many sections of each kind as `counts` says, zeroed. These two return NULL if memory runs
 * out. */
SceneDef *scene_def_create(const SceneDef *counts);
SceneDef *scene_def_copy(const SceneDef *def);
void scene_def_free(SceneDef *def);

/* Overwrites every value, and moves no section. The two must have as many of each kind. */
void scene_def_assign(SceneDef *to, const SceneDef *from);

/* What it gives to a text with no colours: those of its first picture that has any, or if it shows
 * no picture those of its particles, or else a layer's. May be none. */
Palette scene_def_text_colors(const SceneDef *def);

/* Nothing then starts the emitters and obstacles that are scenery. */
void scene_def_drop_scenery(SceneDef *def);

/* The first that emits from a picture or text, or NULL. */
const EmitterDef *scene_def_picture_emitter(const SceneDef *def);

/* Whether an emitter or an obstacle takes its form from a picture or text. */
bool scene_def_shows_picture(const SceneDef *def);

/* Whether it has an action for the user's text or picture. It then shows none of its own. */
bool scene_def_awaits_text(const SceneDef *def);

/* The pictures that emitters take their sprites from. */
SectionSet scene_def_sprite_pictures(const SceneDef *def);

/* Those that it does not cut into tiles: sprites, and those on a sheet or given to a layer. */
SectionSet scene_def_untiled_pictures(const SceneDef *def);

/* Whether it says how to answer a source: by a [follow] section, in a formula, or at a beat. */
bool scene_def_follows(const SceneDef *def);

/* Those that it asks to follow: its own `follow`, and then its layers'. */
LevelList scene_def_counters(const SceneDef *def);

/* Whether a link or a formula may ask which of its burst a particle of that emitter is. */
bool scene_def_numbers_particles(const SceneDef *def, size_t emitter);

/* The most boxes, discs and segments that it is made of. */
size_t obstacle_def_pieces(const ObstacleDef *obstacle);

/* The emitters that its events start. */
SectionSet emitter_def_children(const EmitterDef *emitter);

/* Whether it acts between particles, and so has a stage of its own in a step. */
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

/* Otherwise it has an area of its own. */
static inline bool layer_def_fills_screen(const LayerDef *layer)
{
    return layer->area.width.share >= 1 && layer->area.height.share >= 1;
}

/* Whether its particles have colours from a parent or a picture. */
static inline bool emitter_def_is_tinted(const EmitterDef *emitter)
{
    return emitter->inherit & INHERIT_COLOR || emitter->emit_from == FROM_PICTURE;
}
