/* The table of every key in the scene format. The parser, the error messages and the editor all use
 * it. */
#include "scenefile/keys.h"

#include "scene/defs.h"
#include "scenefile/pictures.h"

#include <string.h>

/* clang-format off */
static const Word emit_from_words[] = {
    {"box", FROM_BOX}, {"point", FROM_BOX}, {"line", FROM_LINE}, {"disc", FROM_DISC},
    {"disk", FROM_DISC}, {"ring", FROM_RING}, {"cloud", FROM_CLOUD}, {"picture", FROM_PICTURE}, {0}};
static const Word switch_words[] = {
    {"yes", true}, {"true", true}, {"on", true}, {"1", true},
    {"no", false}, {"false", false}, {"off", false}, {"0", false}, {0}};
static const Word running_words[] = {
    {"auto", RUNNING_AUTO},
    {"yes", RUNNING_YES}, {"true", RUNNING_YES}, {"on", RUNNING_YES}, {"1", RUNNING_YES},
    {"no", RUNNING_NO}, {"false", RUNNING_NO}, {"off", RUNNING_NO}, {"0", RUNNING_NO}, {0}};
static const Word scenery_words[] = {
    {"auto", SCENERY_AUTO},
    {"yes", SCENERY_YES}, {"true", SCENERY_YES}, {"on", SCENERY_YES}, {"1", SCENERY_YES},
    {"no", SCENERY_NO}, {"false", SCENERY_NO}, {"off", SCENERY_NO}, {"0", SCENERY_NO}, {0}};
static const Word fit_words[] = {
    {"none", FIT_NONE}, {"width", FIT_WIDTH}, {"cells", FIT_CELLS}, {"columns", FIT_COLUMNS}, {0}};
static const Word when_full_words[] = {{"recycle", FULL_RECYCLE}, {"wait", FULL_WAIT}, {0}};
static const Word aim_words[] = {
    {"right", AIM_RIGHT}, {"parent", AIM_PARENT}, {"outward", AIM_OUTWARD},
    {"pointer", AIM_POINTER}, {0}};
static const Word pattern_words[] = {
    {"random", PATTERN_RANDOM}, {"even", PATTERN_EVEN}, {"sphere", PATTERN_SPHERE}, {0}};
static const Word inherit_words[] = {
    {"nothing", 0}, {"none", 0}, {"color", INHERIT_COLOR}, {"colour", INHERIT_COLOR},
    {"charge", INHERIT_CHARGE}, {"glyph", INHERIT_GLYPH}, {"home", INHERIT_HOME},
    {"radius", INHERIT_RADIUS}, {"age", INHERIT_AGE}, {"velocity", INHERIT_VELOCITY}, {0}};
static const Word wall_words[] = {
    {"same", WALL_SAME}, {"none", WALL_NONE}, {"bounce", WALL_BOUNCE}, {"wrap", WALL_WRAP},
    {"kill", WALL_KILL}, {0}};
static const Word obstacles_words[] = {
    {"none", WALL_NONE}, {"bounce", WALL_BOUNCE}, {"kill", WALL_KILL}, {0}};
static const Word shape_words[] = {
    {"dot", SHAPE_DOT}, {"streak", SHAPE_STREAK}, {"puff", SHAPE_PUFF}, {"disc", SHAPE_DISC},
    {"disk", SHAPE_DISC}, {"ring", SHAPE_RING}, {"rectangle", SHAPE_RECTANGLE},
    {"rect", SHAPE_RECTANGLE}, {"leaf", SHAPE_LEAF}, {"glyph", SHAPE_GLYPH}, {"tile", SHAPE_TILE},
    {"sprite", SHAPE_SPRITE}, {"metaball", SHAPE_METABALL}, {"liquid", SHAPE_LIQUID},
    {"bar", SHAPE_BAR}, {"none", SHAPE_NONE}, {0}};
static const Word blend_words[] = {
    {"add", BLEND_ADD}, {"alpha", BLEND_ALPHA}, {"erase", BLEND_ERASE}, {0}};
static const Word scent_blend_words[] = {{"add", BLEND_ADD}, {"alpha", BLEND_ALPHA}, {0}};
static const Word color_by_words[] = {
    {"life", COLOR_BY_LIFE}, {"speed", COLOR_BY_SPEED}, {"x", COLOR_BY_X}, {"y", COLOR_BY_Y}, {0}};
static const Word color_per_words[] = {
    {"particle", COLOR_PER_PARTICLE}, {"burst", COLOR_PER_BURST}, {0}};
static const Word glyph_by_words[] = {{"chance", GLYPH_BY_CHANCE}, {"life", GLYPH_BY_LIFE}, {0}};
static const Word orient_words[] = {
    {"nothing", 0}, {"none", 0}, {"turn", ORIENT_TURN}, {"mirror", ORIENT_MIRROR}, {0}};
static const Word falloff_words[] = {{"smooth", FALLOFF_SMOOTH}, {"linear", FALLOFF_LINEAR}, {0}};
static const Word surface_by_words[] = {
    {"potential", SURFACE_BY_POTENTIAL}, {"light", SURFACE_BY_LIGHT}, {0}};
static const Word force_type_words[] = {
    {"gravity", FORCE_GRAVITY}, {"wind", FORCE_WIND}, {"buoyancy", FORCE_BUOYANCY},
    {"drag", FORCE_DRAG}, {"quadratic_drag", FORCE_QUADRATIC_DRAG}, {"attractor", FORCE_ATTRACTOR},
    {"repeller", FORCE_REPELLER}, {"spring", FORCE_SPRING}, {"vortex", FORCE_VORTEX},
    {"turbulence", FORCE_TURBULENCE}, {"magnetic", FORCE_MAGNETIC},
    {"mutual_gravity", FORCE_MUTUAL_GRAVITY}, {"arrive", FORCE_ARRIVE}, {"liquid", FORCE_LIQUID},
    {"flock", FORCE_FLOCK}, {"affinity", FORCE_AFFINITY}, {"formula", FORCE_FORMULA},
    {"scent", FORCE_SCENT}, {0}};
static const Word link_pattern_words[] = {
    {"chain", LINK_CHAIN}, {"grid", LINK_GRID}, {"near", LINK_NEAR}, {0}};
static const Word link_shape_words[] = {
    {"line", LINK_LINE}, {"sheet", LINK_SHEET}, {"none", LINK_UNSEEN}, {0}};
static const Word link_color_by_words[] = {
    {"place", LINK_BY_PLACE}, {"strain", LINK_BY_STRAIN}, {"particles", LINK_BY_PARTICLES}, {0}};
static const Word pin_words[] = {
    {"nothing", 0}, {"none", 0}, {"first", PIN_FIRST}, {"last", PIN_LAST}, {"ends", PIN_ENDS},
    {"top", PIN_TOP}, {"bottom", PIN_BOTTOM}, {"left", PIN_LEFT}, {"right", PIN_RIGHT},
    {"corners", PIN_CORNERS}, {0}};
static const Word region_words[] = {
    {"box", REGION_BOX}, {"disc", REGION_DISC}, {"disk", REGION_DISC}, {0}};
static const Word obstacle_shape_words[] = {
    {"box", OBSTACLE_BOX}, {"rectangle", OBSTACLE_BOX}, {"disc", OBSTACLE_DISC},
    {"disk", OBSTACLE_DISC}, {"line", OBSTACLE_LINE}, {"picture", OBSTACLE_PICTURE}, {0}};
static const Word mirror_words[] = {
    {"nothing", 0}, {"none", 0}, {"x", MIRROR_X}, {"y", MIRROR_Y}, {0}};
static const Word when_words[] = {
    {"never", 0}, {"start", WHEN_START}, {"click", WHEN_CLICK}, {"second", WHEN_SECOND},
    {"wheel", WHEN_WHEEL}, {"beat", WHEN_BEAT}, {"source", WHEN_SOURCE}, {"text", WHEN_TEXT},
    {"success", WHEN_SUCCESS}, {"failure", WHEN_FAILURE}, {"alarm", WHEN_ALARM}, {0}};
#define COUNTER_WORDS \
    {"cpu", LEVEL_CPU}, {"memory", LEVEL_MEMORY}, {"network", LEVEL_NETWORK}, {"disk", LEVEL_DISK}
#define LEVEL_WORDS \
    {"main", LEVEL_MAIN}, {"bass", LEVEL_BASS}, {"mid", LEVEL_MID}, {"treble", LEVEL_TREBLE}, \
    {"steady", LEVEL_STEADY}, {"left", LEVEL_LEFT}, {"right", LEVEL_RIGHT}, COUNTER_WORDS, \
    {"numbers", LEVEL_NUMBERS}, {"lines", LEVEL_LINES}, {"sound", LEVEL_SOUND}, \
    {"progress", LEVEL_PROGRESS}
const Word level_words[] = {LEVEL_WORDS, {0}};
static const Word followed_words[] = {LEVEL_WORDS, {"spectrum", LEVEL_SPECTRUM}, {0}};
static const Word counter_words[] = {COUNTER_WORDS, {0}};
static const Word mode_words[] = {
    {"repeat", PLAY_REPEAT}, {"once", PLAY_ONCE}, {"intro", PLAY_INTRO}, {0}};

static const NamedNumber forever[] = {{"forever", INFINITY}, {"for ever", INFINITY}, {0}};
static const NamedNumber unending[] = {{"forever", 0}, {"for ever", 0}, {0}};
static const NamedNumber none[] = {{"none", 0}, {0}};
static const NamedNumber never[] = {{"never", 0}, {0}};
static const NamedNumber directions[] = {{"right", 0}, {"up", 90}, {"left", 180}, {"down", 270}, {0}};

#define FIELD(type, field) .size = sizeof(((type *)0)->field), #field, offsetof(type, field)
#define SCENE(field) FIELD(SceneDef, field)
#define EMITTER(field) FIELD(EmitterDef, field)
#define FORCE(field) FIELD(ForceDef, field)
#define OBSTACLE(field) FIELD(ObstacleDef, field)
#define ACTION(field) FIELD(ActionDef, field)
#define FOLLOW(field) FIELD(FollowDef, field)
#define PICTURE(field) FIELD(PictureKeys, field)
#define LAYER(field) FIELD(LayerDef, field)
#define LINK(field) FIELD(LinkDef, field)
#define CAMERA(field) FIELD(CameraDef, field)
#define IF(condition) .relevance = (condition)
#define EACH(number) .per_particle = 1U << (number)
#define XYZ(first) .per_particle = 7U << (first)

/* The conditions that many keys share. */
#define SET ""
#define SEEN "shape != none"
#define TURNING "shape = disc, rectangle, leaf, sprite"
#define SIZED TURNING ", ring, metaball, puff, bar or collide"
#define BOUNCING "collide or floor = bounce or ceiling = bounce or sides = bounce or obstacle"

/* A unit with its usual range. */
#define SECONDS UNIT_SECONDS, {0, 1e6F}
#define SHARE UNIT_SHARE, {0, 1}
#define DEGREES UNIT_DEGREES, {-3600, 3600}
#define SPIN UNIT_SPIN, {-36000, 36000}
#define SPEED UNIT_SPEED, {-1000, 1000}
#define POSITION UNIT_POSITION, {-100, 100}
#define EXTENT UNIT_LENGTH, {0, 100}

enum {
    EMITTERS = 1 << KIND_EMITTER,
    FORCES = 1 << KIND_FORCE,
    OBSTACLES = 1 << KIND_OBSTACLE,
    ACTIONS = 1 << KIND_ACTION,
    PICTURES = 1 << KIND_PICTURE,
    LAYERS = 1 << KIND_LAYER,
    LINKS = 1 << KIND_LINK,
};

static const Key scene_keys[] = {
    {.name = "format", 0, KEY_FORMAT, "1", "The version of the scene format that the file uses",
     IF(SET)},
    {SCENE(about), KEY_LINE, "", "A one-line description, for lists and menus"},
    {SCENE(group), KEY_LINE, "", "The scene's heading in lists and menus", IF(SET)},
    {SCENE(tags), KEY_LINE, "", "More words that select the scene with @WORD, such as calm",
     IF(SET)},
    {SCENE(shuffle), KEY_SWITCH, "yes", "Whether random and the screensaver may choose the scene",
     .words = switch_words, IF(SET)},
    {SCENE(follow), KEY_COUNTERS, "nothing", "System sources to follow by default, such as cpu",
     .words = counter_words, IF(SET)},
    {SCENE(glyphs), KEY_GLYPH_SET, "mixed", "The set of characters to draw with",
     .effects = EFFECT_REBUILD},
    {SCENE(palette), KEY_PALETTE, "auto", "Recolours the whole scene, from dim to bright",
     .effects = EFFECT_REBUILD},
    {SCENE(background), KEY_BACKGROUND, "auto", "The background colour",
     .effects = EFFECT_REBUILD},
    {SCENE(trail), KEY_NUMBER, "0", "How long the trail behind a particle takes to fade",
     SECONDS, forever},
    {SCENE(glow), KEY_NUMBER, "0", "How much bright dots light the cells around them",
     UNIT_SHARE, {0, 10}, IF("sparks")},
    {SCENE(shadow), KEY_NUMBER, "0", "As a layer, how much it darkens the scene behind it",
     SHARE, IF(SET)},
    {SCENE(amount), KEY_NUMBER, "1", "Multiplies the number of particles",
     UNIT_SHARE, {0.01F, 100}},
    {SCENE(wind), KEY_NUMBER, "0", "Pushes all particles to the right; 1 is a stiff breeze",
     UNIT_NONE, {-100, 100}},
    {SCENE(upside_down), KEY_SWITCH, "no", "Whether gravity and buoyancy are reversed",
     .words = switch_words, IF(SET)},
    {SCENE(speed), KEY_NUMBER, "1", "How fast time runs; 1 is normal",
     UNIT_SHARE, {0.1F, 10}, IF(SET)},
    {SCENE(fps), KEY_NUMBER, "30", "The frame rate that the scene needs",
     UNIT_NONE, {5, 30}, IF(SET)},
    {SCENE(prewarm), KEY_NUMBER, "0", "Time to simulate before the first frame",
     UNIT_SECONDS, {0, 60}},
    {SCENE(min_rows), KEY_COUNT, "1", "On a screen with fewer rows, things stop shrinking",
     UNIT_WHOLE, {1, 1000}, IF(SET)},
    {SCENE(roam_at), KEY_PLACE, "0, 0", "The centre of the area where the idle pointer moves",
     POSITION, IF(SET)},
    {SCENE(roam), KEY_SIZE, "70%, 60%", "The size of the area where the idle pointer moves",
     EXTENT, IF(SET)},
    {SCENE(roam_period), KEY_NUMBER, "12", "Rough time for the idle pointer to cross and return",
     UNIT_SECONDS, {0.1F, 3600}, IF(SET), .effects = EFFECT_PHASE},
};

static const Key emitter_keys[] = {
    {EMITTER(at), KEY_PLACE, "0, 0", "Where particles start; for a child, relative to its parent",
     POSITION, .has_depth = true, .effects = EFFECT_LAUNCH | EFFECT_PLACE, XYZ(PARTICLE_X)},
    {EMITTER(area), KEY_SIZE, "0, 0", "The width and height of the area where particles start",
     EXTENT, .has_depth = true, .effects = EFFECT_LAUNCH},
    {EMITTER(emit_from), KEY_WORD, "box", "The shape of the area where particles start",
     .words = emit_from_words, .effects = EFFECT_LAUNCH | EFFECT_REBUILD},
    {EMITTER(arc), KEY_VARIED, "0..360", "The part of a disc, ring or cloud to emit from", DEGREES,
     IF("emit_from = disc, ring, cloud"), .effects = EFFECT_LAUNCH},
    {EMITTER(orbit), KEY_SIZE, "0, 0", "The size of an ellipse that the emitter moves along",
     EXTENT, IF(SET), .effects = EFFECT_LAUNCH},
    {EMITTER(period), KEY_NUMBER, "8", "Time for one orbit and one sway",
     UNIT_SECONDS, {0.05F, 3600}, IF("sway or orbit"), .effects = EFFECT_LAUNCH | EFFECT_PHASE},
    {EMITTER(sway), KEY_NUMBER, "0", "How far the direction swings to each side", DEGREES,
     .effects = EFFECT_LAUNCH},
    {EMITTER(turn), KEY_NUMBER, "0", "How fast the direction and the arc rotate", SPIN,
     .effects = EFFECT_LAUNCH | EFFECT_PHASE},
    {EMITTER(wave), KEY_VECTOR, "0, 0", "How far a moving wave shifts new particles, in x and y",
     UNIT_LENGTH, {-100, 100}, IF(SET), .effects = EFFECT_LAUNCH},
    {EMITTER(wavelength), KEY_NUMBER, "1", "The distance between the wave's crests",
     UNIT_LENGTH, {0.01F, 100}, IF("wave"), .effects = EFFECT_LAUNCH | EFFECT_PHASE},
    {EMITTER(wave_speed), KEY_NUMBER, "0.2", "How fast the wave moves to the right", SPEED,
     IF("wave"), .effects = EFFECT_LAUNCH | EFFECT_PHASE},
    {EMITTER(wave_noise), KEY_NUMBER, "0", "How irregular the wave is", SHARE, IF("wave"),
     .effects = EFFECT_LAUNCH},
    {EMITTER(snap), KEY_VECTOR, "0, 0", "Start only in every Nth column and row; 0 is off",
     UNIT_WHOLE, {0, 64}, IF(SET), .effects = EFFECT_LAUNCH},
    {EMITTER(tile), KEY_NUMBER, "1", "The width of the tiles that a picture is cut into",
     UNIT_COLUMNS, {1, 64}, IF("emit_from = picture"), .effects = EFFECT_REBUILD},
    {EMITTER(parts), KEY_COUNT, "0", "Cuts the picture into parts, with one particle each",
     UNIT_WHOLE, {0, MAX_PARTS}, IF(SET), .effects = EFFECT_LAUNCH},

    {EMITTER(rate), KEY_NUMBER, "0", "How many particles are emitted each second",
     UNIT_RATE, {0, 1e7F}},
    {EMITTER(burst), KEY_VARIED, "0", "How many particles are emitted at once",
     UNIT_PARTICLES, {0, MAX_PARTICLES}, .effects = EFFECT_BURST},
    {EMITTER(repeat), KEY_VARIED, "0", "Time between bursts; 0 is a single burst",
     SECONDS, never, IF(SET), .effects = EFFECT_TIMER},
    {EMITTER(delay), KEY_VARIED, "0", "Time to wait before the first particle", SECONDS,
     IF(SET), .effects = EFFECT_TIMER},
    {EMITTER(duration), KEY_NUMBER, "0", "How long the emitter runs; 0 is for ever",
     SECONDS, unending, IF(SET), .effects = EFFECT_TIMER},
    {EMITTER(running), KEY_WORD, "auto", "Whether the emitter runs when the scene starts",
     .words = running_words, IF(SET), .effects = EFFECT_RUNNING},
    {EMITTER(fit), KEY_WORD, "none", "Scales rate and burst with the size of the screen",
     .words = fit_words, IF(SET)},
    {EMITTER(ignore_amount), KEY_SWITCH, "no", "Whether rate and burst ignore the scene's amount",
     .words = switch_words, IF(SET)},
    {EMITTER(max), KEY_COUNT, "auto", "The most particles that can be alive at once",
     UNIT_PARTICLES, {1, MAX_PARTICLES}, IF(SET), .effects = EFFECT_REBUILD},
    {EMITTER(when_full), KEY_WORD, "recycle",
     "At max, whether to replace an old particle or to wait", .words = when_full_words, IF(SET)},

    {EMITTER(direction), KEY_VARIED, "0..360", "The starting direction; 0 is right, 90 is up",
     DEGREES, directions, .effects = EFFECT_LAUNCH, EACH(PARTICLE_DIRECTION)},
    {EMITTER(aim), KEY_WORD, "right", "What the direction is measured from", .words = aim_words,
     IF(SET), .effects = EFFECT_LAUNCH},
    {EMITTER(pattern), KEY_WORD, "random", "How a burst spreads its particles over the directions",
     .words = pattern_words, .effects = EFFECT_LAUNCH},
    {EMITTER(speed), KEY_VARIED, "0", "The starting speed", SPEED, .effects = EFFECT_LAUNCH,
     EACH(PARTICLE_SPEED)},
    {EMITTER(squash), KEY_VARIED, "1", "Multiplies the vertical starting speed, to flatten a burst",
     UNIT_SHARE, {-100, 100}, IF(SET), .effects = EFFECT_LAUNCH},
    {EMITTER(velocity), KEY_VECTOR, "0, 0", "An x and y velocity added to each new particle", SPEED,
     .has_depth = true, .effects = EFFECT_LAUNCH, XYZ(PARTICLE_VX)},
    {EMITTER(inherit_velocity), KEY_NUMBER, "0",
     "How much of the parent's or emitter's velocity to add", UNIT_SHARE, {-100, 100}, IF("child")},
    {EMITTER(inherit), KEY_WORDS, "nothing", "What a particle inherits from its parent",
     .words = inherit_words, IF(SET)},
    {EMITTER(life), KEY_VARIED, "forever", "The lifetime of each particle", SECONDS, forever,
     .effects = EFFECT_LIFE, EACH(PARTICLE_LIFE)},
    {EMITTER(mass), KEY_VARIED, "1", "The mass; heavy particles respond less to wind and drag",
     UNIT_NONE, {1e-4F, 1e6F}, .effects = EFFECT_MASS, EACH(PARTICLE_MASS)},
    {EMITTER(density), KEY_NUMBER, "0", "If not 0, the mass is this times the sphere's volume",
     UNIT_NONE, {0, 1e6F}, IF(SET), .effects = EFFECT_MASS},
    {EMITTER(charge), KEY_VARIED, "0", "The electric charge, for a magnetic force",
     UNIT_NONE, {-1e4F, 1e4F}, IF(SET), .effects = EFFECT_CHARGE, EACH(PARTICLE_CHARGE)},
    {EMITTER(angle), KEY_VARIED, "0", "The starting rotation of each particle",
     DEGREES, IF(TURNING), EACH(PARTICLE_ANGLE)},
    {EMITTER(spin), KEY_VARIED, "0", "How fast each particle rotates", SPIN, IF(TURNING)},
    {EMITTER(tumble), KEY_VARIED, "0", "How fast each particle flips over, like a falling leaf",
     SPIN, IF(TURNING)},

    {EMITTER(drag), KEY_NUMBER, "0", "Air resistance: how quickly particles slow down",
     UNIT_NONE, {0, 1000}},
    {EMITTER(pinned), KEY_SWITCH, "no", "Whether particles stay where they were emitted",
     .words = switch_words, IF(SET)},
    {EMITTER(flat), KEY_SWITCH, "no", "Whether particles ignore the camera, as a sky does",
     .words = switch_words, IF(SET)},
    {EMITTER(scenery), KEY_WORD, "auto", "Whether to hide this in a layer over another scene",
     .words = scenery_words, IF(SET)},
    {EMITTER(walls), KEY_WORD, "none", "What happens to a particle at the screen's edges",
     .words = wall_words + 1},
    {EMITTER(floor), KEY_WORD, "same", "What happens to a particle at the bottom edge",
     .words = wall_words, IF(SET)},
    {EMITTER(ceiling), KEY_WORD, "same", "What happens to a particle at the top edge",
     .words = wall_words, IF(SET)},
    {EMITTER(sides), KEY_WORD, "same", "What happens to a particle at the left and right edges",
     .words = wall_words, IF(SET)},
    {EMITTER(obstacles), KEY_WORD, "bounce", "What happens to a particle that hits an obstacle",
     .words = obstacles_words, IF(SET)},
    {EMITTER(floor_at), KEY_VARIED, "-1", "The y of the floor; a range looks like depth", POSITION,
     IF("shape = bar or " BOUNCING)},
    {EMITTER(bounce), KEY_NUMBER, "0.6", "The fraction of its speed that a bounce keeps", SHARE,
     IF(BOUNCING)},
    {EMITTER(friction), KEY_NUMBER, "0", "The fraction of sliding speed lost at each contact",
     SHARE, IF(BOUNCING)},
    {EMITTER(static_friction), KEY_NUMBER, "0",
     "The steepest slope a particle rests on; 1 is 45 degrees", UNIT_NONE, {0, 10}, IF(BOUNCING)},
    {EMITTER(collide), KEY_SWITCH, "no", "Whether particles bounce off other colliding particles",
     .words = switch_words, .effects = EFFECT_REBUILD},

    {EMITTER(on_birth), KEY_TRIGGERS, "nothing", "Emitters to start when a particle is emitted",
     .kinds = EMITTERS, IF(SET), .effects = EFFECT_EVENTS},
    {EMITTER(on_death), KEY_TRIGGERS, "nothing", "Emitters to start when a particle dies",
     .kinds = EMITTERS},
    {EMITTER(on_kill), KEY_TRIGGERS, "auto", "Emitters to start when an action kills a particle",
     .kinds = EMITTERS, IF(SET)},
    {EMITTER(on_wall), KEY_TRIGGERS, "auto",
     "Emitters to start when a wall or obstacle kills a particle", .kinds = EMITTERS, IF(SET)},
    {EMITTER(on_hit), KEY_TRIGGERS, "nothing", "Emitters to start when a particle hits something",
     .kinds = EMITTERS, IF(SET), .effects = EFFECT_EVENTS},
    {EMITTER(along), KEY_TRIGGERS, "nothing", "Emitters to run along each particle's path",
     .kinds = EMITTERS, IF(SET)},

    {EMITTER(shape), KEY_WORD, "auto", "How each particle is drawn", .words = shape_words,
     .effects = EFFECT_REBUILD | EFFECT_GLYPH},
    {EMITTER(blend), KEY_WORD, "add", "Draw as light (add), as paint (alpha), or erase",
     .words = blend_words, IF(SEEN), .effects = EFFECT_REBUILD},
    {EMITTER(color), KEY_GRADIENT, "white", "The colours over a particle's lifetime", IF(SEEN)},
    {EMITTER(color_by), KEY_WORD, "life", "What selects a particle's colour from the colour list",
     .words = color_by_words, IF(SEEN), EACH(PARTICLE_COLOR)},
    {EMITTER(color_speed), KEY_SPAN, "0..1", "The speeds that get the first and the last colour",
     UNIT_SPEED, {0, 1000}, IF("color_by = speed")},
    {EMITTER(color_per), KEY_WORD, "particle", "Whether each particle or each burst picks a colour",
     .words = color_per_words, IF(SET), .effects = EFFECT_LAUNCH},
    {EMITTER(inherit_color), KEY_CURVE, "1",
     "How much of its parent's or tile's colour a particle shows",
     SHARE, IF("inherit = color or emit_from = picture"), EACH(PARTICLE_INHERIT_COLOR)},
    {EMITTER(alpha), KEY_CURVE, "1", "The brightness over a particle's lifetime",
     UNIT_SHARE, {0, 16}, IF(SEEN), EACH(PARTICLE_ALPHA)},
    {EMITTER(radius), KEY_CURVE, "0.05", "The size over a particle's lifetime",
     UNIT_LENGTH, {0, 10}, IF(SIZED), .effects = EFFECT_TABLE, EACH(PARTICLE_RADIUS)},
    {EMITTER(stretch), KEY_NUMBER, "1", "A particle's height divided by its width",
     UNIT_SHARE, {0.01F, 100}, IF(SIZED)},
    {EMITTER(shrink), KEY_NUMBER, "0", "How long a particle takes to shrink away before it dies",
     SECONDS, IF(SEEN)},
    {EMITTER(fade_in), KEY_NUMBER, "0", "How long a new particle takes to appear",
     SECONDS, IF(SEEN)},
    {EMITTER(twinkle), KEY_NUMBER, "0", "How strongly the brightness flickers", SHARE,
     IF(SEEN)},
    {EMITTER(twinkle_rate), KEY_NUMBER, "3", "How fast the brightness flickers",
     UNIT_HERTZ, {0, 30}, IF("twinkle"), .effects = EFFECT_PHASE},
    {EMITTER(tail), KEY_NUMBER, "0.08", "The length of a streak, in seconds of its path",
     UNIT_SECONDS, {0, 10}, IF("shape = streak")},
    {EMITTER(taper), KEY_NUMBER, "1", "How much a streak fades toward its end", SHARE,
     IF("shape = streak")},
    {EMITTER(shine), KEY_NUMBER, "0", "How strongly a particle is lit from above", SHARE,
     IF("shape = disc, ring, metaball")},
    {EMITTER(iridescence), KEY_NUMBER, "0", "How much the hue changes around a ring", SHARE,
     IF("shape = ring")},
    {EMITTER(glyph), KEY_GLYPHS, "*", "The characters that particles are drawn as",
     .effects = EFFECT_GLYPH, IF("shape = glyph")},
    {EMITTER(glyph_by), KEY_WORD, "chance",
     "Pick a character at random, or in order over the lifetime",
     .words = glyph_by_words, IF(SET), .effects = EFFECT_GLYPH},
    {EMITTER(glyph_rate), KEY_NUMBER, "0", "How often a particle changes its character",
     UNIT_HERTZ, {0, 60}, IF("shape = glyph"), .effects = EFFECT_PHASE},
    {EMITTER(sprite), KEY_SECTION, "nothing", "The picture that each particle is drawn as",
     .kinds = PICTURES, IF(SET), .effects = EFFECT_REBUILD},
    {EMITTER(ascii_sprite), KEY_SECTION, "nothing",
     "A text picture to draw instead with ascii glyphs",
     .kinds = PICTURES, IF(SET), .effects = EFFECT_REBUILD},
    {EMITTER(frames), KEY_COUNT, "1", "How many animation frames are side by side in the sprite",
     UNIT_WHOLE, {1, MAX_FRAMES}, IF(SET), .effects = EFFECT_REBUILD},
    {EMITTER(frame_rate), KEY_VARIED, "0", "Animation speed; 0 plays the frames once per lifetime",
     UNIT_HERTZ, {0, 60}, IF("frames"), .effects = EFFECT_PHASE},
    {EMITTER(pixelated), KEY_SWITCH, "no", "Whether a sprite has hard edges, like pixel art",
     .words = switch_words, IF(SET), .effects = EFFECT_REBUILD},
    {EMITTER(orient), KEY_WORDS, "nothing", "Turns or mirrors a particle to face the way it moves",
     .words = orient_words, IF(SET)},
    {EMITTER(falloff), KEY_WORD, "smooth", "How a metaball's field weakens with distance",
     .words = falloff_words, IF(SET), .effects = EFFECT_REBUILD},
    {EMITTER(surface), KEY_GRADIENT, "nothing",
     "The colours of metaballs or a liquid, from the edge inward", IF("shape = metaball, liquid")},
    {EMITTER(surface_at), KEY_NUMBER, "1", "The field strength or liquid depth of the last colour",
     UNIT_NONE, {0.01F, 100}, IF("surface or shape = liquid")},
    {EMITTER(surface_by), KEY_WORD, "potential",
     "Colour metaballs by field strength, or as a lit solid",
     .words = surface_by_words, IF("surface")},
    {EMITTER(foam), KEY_GRADIENT, "white", "The colours of a liquid's foam", IF(SET)},
    {EMITTER(merge), KEY_SECTION, "nothing", "Another emitter whose metaballs or liquid these join",
     .kinds = EMITTERS, IF(SET)},
};

static const Key force_keys[] = {
    {FORCE(type), KEY_WORD, "gravity", "The kind of force", .words = force_type_words,
     .effects = EFFECT_REBUILD},
    {FORCE(strength), KEY_CURVE, "1", "How strong the force is, over each particle's lifetime",
     UNIT_NONE, {-1e4F, 1e4F}, .effects = EFFECT_TABLE},
    {FORCE(direction), KEY_NUMBER, "auto", "Where the force pushes; 0 is right, 90 is up", DEGREES,
     directions, IF("type = gravity, wind")},
    {FORCE(at), KEY_PLACE, "0, 0", "The centre of the force", POSITION,
     IF("type = attractor, repeller, vortex, spring or area"), .has_depth = true,
     .effects = EFFECT_PLACE},
    {FORCE(area), KEY_SIZE, "0, 0", "The size of the area where the force acts; 0 is unlimited",
     EXTENT, IF(SET), .has_depth = true},
    {FORCE(region), KEY_WORD, "box", "The shape of the area where the force acts",
     .words = region_words, IF("area")},
    {FORCE(softness), KEY_NUMBER, "0", "The fraction of the area over which the force fades out",
     SHARE, IF("area")},
    {FORCE(only), KEY_EMITTERS, "all", "The emitters whose particles the force acts on",
     .kinds = EMITTERS, .effects = EFFECT_REBUILD},
    {FORCE(core), KEY_NUMBER, "0.1", "The distance within which the force stops growing",
     UNIT_LENGTH, {0.001F, 10}, IF("type = attractor, repeller, vortex, mutual_gravity, affinity")},
    {FORCE(scale), KEY_NUMBER, "0.5", "The width of an eddy", UNIT_LENGTH, {0.01F, 100},
     IF("type = turbulence"),
     .effects = EFFECT_PHASE},
    {FORCE(frequency), KEY_NUMBER, "0.3", "How often gusts and eddies change", UNIT_HERTZ, {0, 30},
     IF("type = turbulence or gust"), .effects = EFFECT_PHASE},
    {FORCE(drift), KEY_VECTOR, "0, 0", "The velocity at which eddies travel", SPEED,
     IF("type = turbulence"),
     .effects = EFFECT_PHASE},
    {FORCE(reach), KEY_NUMBER, "0.1", "How far away a particle senses others",
     UNIT_LENGTH, {0.005F, 10}, IF("type = liquid, flock, affinity, scent")},
    {FORCE(pressure), KEY_NUMBER, "1", "How strongly the liquid resists compression",
     UNIT_NONE, {0, 10}, IF("type = liquid")},
    {FORCE(viscosity), KEY_NUMBER, "0.1", "How thick the liquid is; 1 is syrup", SHARE,
     IF("type = liquid")},
    {FORCE(tension), KEY_NUMBER, "0.1", "How strongly the liquid pulls itself into drops", SHARE,
     IF("type = liquid")},
    {FORCE(separation), KEY_NUMBER, "1", "How strongly particles avoid close neighbours",
     UNIT_NONE, {0, 100}, IF("type = flock, affinity")},
    {FORCE(alignment), KEY_NUMBER, "1", "How quickly particles match their neighbours' velocity",
     UNIT_NONE, {0, 100}, IF("type = flock")},
    {FORCE(cohesion), KEY_NUMBER, "1", "How strongly particles steer toward their neighbours",
     UNIT_NONE, {0, 100}, IF("type = flock")},
    {FORCE(cruise), KEY_NUMBER, "auto", "The speed that particles try to keep; 0 is any speed",
     UNIT_SPEED, {0, 1000}, IF("type = flock, scent")},
    {FORCE(toward), KEY_EMITTERS, "all", "The emitters that attract, or that leave the scent",
     .kinds = EMITTERS, IF("type = affinity, scent"), .effects = EFFECT_REBUILD},
    {FORCE(sensor_angle), KEY_NUMBER, "45", "How far to each side a particle senses the scent",
     UNIT_DEGREES, {0, 180}, IF("type = scent")},
    {FORCE(deposit), KEY_NUMBER, "0.001", "How much scent each particle leaves",
     UNIT_NONE, {0, 100}, IF("type = scent")},
    {FORCE(spread), KEY_NUMBER, "0.04", "How far the scent spreads in a second",
     UNIT_LENGTH, {0, 10}, IF("type = scent")},
    {FORCE(half_life), KEY_NUMBER, "0.3", "How long the scent takes to fade to half",
     UNIT_SECONDS, {0.01F, 1e6F}, forever, IF("type = scent")},
    {FORCE(color), KEY_GRADIENT, "nothing", "The scent's colours, from faint to strong",
     IF("type = scent")},
    {FORCE(blend), KEY_WORD, "add", "Draw the scent as light (add) or as paint (alpha)",
     .words = scent_blend_words, IF("type = scent")},
    {FORCE(force), KEY_FORMULAS, "nothing", "Formulas for the force on each particle",
     IF("type = formula")},
    {FORCE(velocity), KEY_FORMULAS, "nothing", "Formulas for the velocity of each particle",
     IF("type = formula")},
    {FORCE(position), KEY_FORMULAS, "nothing", "Formulas for the position of each particle",
     IF("type = formula")},
    {FORCE(gust), KEY_NUMBER, "0", "How much the strength varies in gusts",
     UNIT_SHARE, {0, 100}},
    {FORCE(steer), KEY_SWITCH, "no", "Whether the pointer's x multiplies the strength",
     .words = switch_words, IF(SET)},
    {FORCE(running), KEY_WORD, "auto", "Whether the force acts when the scene starts",
     .words = running_words, IF(SET), .effects = EFFECT_RUNNING},
    {FORCE(duration), KEY_NUMBER, "0", "How long the force acts; 0 is for ever", SECONDS, unending,
     IF(SET), .effects = EFFECT_TIMER},
    {FORCE(fade), KEY_NUMBER, "0", "How long the force takes to fade in and out", SECONDS, IF(SET)},
};

static const Key link_keys[] = {
    {LINK(only), KEY_EMITTERS, "all", "The emitters whose particles are joined", .kinds = EMITTERS,
     .effects = EFFECT_REBUILD},
    {LINK(pattern), KEY_WORD, "chain", "Which particles are joined to which",
     .words = link_pattern_words, .effects = EFFECT_REBUILD},
    {LINK(columns), KEY_COUNT, "auto", "How many particles make one chain, or a row of a grid",
     UNIT_WHOLE, {1, MAX_PARTICLES}, IF("pattern != near"),
     .effects = EFFECT_REBUILD},
    {LINK(closed), KEY_SWITCH, "no", "Whether each chain or row is closed into a ring",
     .words = switch_words, IF("pattern != near"), .effects = EFFECT_REBUILD},
    {LINK(reach), KEY_NUMBER, "0.2", "The distance within which two particles are joined",
     UNIT_LENGTH, {0.005F, 10}, IF("pattern = near")},
    {LINK(length), KEY_NUMBER, "auto", "The length of each link at rest", UNIT_LENGTH, {0, 100}},
    {LINK(stiffness), KEY_NUMBER, "1", "How stiff the links are; 1 is rigid, 0 only draws them",
     SHARE},
    {LINK(pin), KEY_WORDS, "nothing", "The particles that are held in place", .words = pin_words,
     IF("pattern != near")},
    {LINK(tear), KEY_NUMBER, "0", "The stretch at which a link breaks; 0 is never",
     UNIT_SHARE, {0, 100}, never, IF("pattern != near")},
    {LINK(running), KEY_WORD, "auto", "Whether the links hold when the scene starts",
     .words = running_words, IF(SET), .effects = EFFECT_RUNNING},

    {LINK(shape), KEY_WORD, "line", "How the links are drawn", .words = link_shape_words,
     .effects = EFFECT_REBUILD},
    {LINK(color), KEY_GRADIENT, "white", "The colours of the links", IF(SEEN)},
    {LINK(color_by), KEY_WORD, "place", "What selects a link's colour from the colour list",
     .words = link_color_by_words, IF(SEEN)},
    {LINK(alpha), KEY_NUMBER, "1", "The opacity of the links", UNIT_SHARE, {0, 16}, IF(SEEN)},
    {LINK(picture), KEY_SECTION, "nothing", "The picture to print on the sheet", .kinds = PICTURES,
     IF("shape = sheet"), .effects = EFFECT_REBUILD},
    {LINK(picture_size), KEY_NUMBER, "0.8", "The fraction of the sheet that the picture may cover",
     SHARE, IF("shape = sheet")},
};

static const Key camera_keys[] = {
    {CAMERA(at), KEY_PLACE, "0, 0", "The point that the camera looks at",
     POSITION, .has_depth = true},
    {CAMERA(zoom), KEY_NUMBER, "1", "The magnification", UNIT_SHARE, {1e-4F, 1000}},
    {CAMERA(yaw), KEY_NUMBER, "0", "How far the camera has circled to the right", DEGREES},
    {CAMERA(pitch), KEY_NUMBER, "0", "How far the camera has risen, to look down", DEGREES},
    {CAMERA(roll), KEY_NUMBER, "0", "How far the camera is rotated about its line of sight",
     DEGREES},
    {CAMERA(distance), KEY_NUMBER, "none", "The camera's distance, which gives perspective",
     UNIT_LENGTH, {0, 1e4F}, none},
    {CAMERA(fog), KEY_NUMBER, "0.7", "How much far things are dimmed and near ones brightened",
     UNIT_SHARE, {0, 100}},
};

static const Key obstacle_keys[] = {
    {OBSTACLE(shape), KEY_WORD, "auto", "The shape of the obstacle", .words = obstacle_shape_words,
     .effects = EFFECT_REBUILD},
    {OBSTACLE(area), KEY_SIZE, "auto", "The width and height of the obstacle", EXTENT,
     IF("shape != line"), .effects = EFFECT_FORM},
    {OBSTACLE(points), KEY_POINTS, "nothing", "The points that the line passes through", POSITION,
     IF("shape = line"), .effects = EFFECT_REBUILD},
    {OBSTACLE(thickness), KEY_NUMBER, "0.03", "The thickness of the line", UNIT_LENGTH, {0, 10},
     IF("shape = line"),
     .effects = EFFECT_FORM},
    {OBSTACLE(mirror), KEY_WORDS, "nothing", "Adds copies of the line, with x or y negated",
     .words = mirror_words, IF("shape = line"), .effects = EFFECT_REBUILD},
    {OBSTACLE(columns), KEY_COUNT, "1", "The number of copies in each row",
     UNIT_WHOLE, {1, MAX_COPIES}, .effects = EFFECT_REBUILD},
    {OBSTACLE(rows), KEY_COUNT, "1", "The number of rows of copies",
     UNIT_WHOLE, {1, MAX_COPIES}, .effects = EFFECT_REBUILD},
    {OBSTACLE(spacing), KEY_SIZE, "0.5, 0.5", "The distance between copies, across and down",
     EXTENT, IF("columns or rows"), .effects = EFFECT_FORM},
    {OBSTACLE(stagger), KEY_SWITCH, "no", "Whether every other row is shifted, like bricks",
     .words = switch_words, IF("columns or rows")},
    {OBSTACLE(at), KEY_PLACE, "0, 0", "The centre of the obstacle",
     POSITION, .effects = EFFECT_PLACE},
    {OBSTACLE(angle), KEY_NUMBER, "0", "The rotation of the obstacle", DEGREES},
    {OBSTACLE(spin), KEY_NUMBER, "0", "How fast the obstacle rotates", SPIN},
    {OBSTACLE(sway), KEY_NUMBER, "0", "How far the obstacle rocks to each side", DEGREES},
    {OBSTACLE(orbit), KEY_SIZE, "0, 0", "The size of an ellipse that the obstacle moves along",
     EXTENT, IF(SET), .effects = EFFECT_FORM},
    {OBSTACLE(period), KEY_NUMBER, "8", "Time for one orbit and one sway",
     UNIT_SECONDS, {0.05F, 3600}, IF("sway or orbit"), .effects = EFFECT_PHASE},
    {OBSTACLE(ease), KEY_NUMBER, "1", "How long a move or a turn by an action takes", SECONDS,
     IF(SET)},
    {OBSTACLE(only), KEY_EMITTERS, "all", "The emitters whose particles the obstacle stops",
     .kinds = EMITTERS},
    {OBSTACLE(running), KEY_WORD, "auto", "Whether the obstacle is there when the scene starts",
     .words = running_words, IF(SET), .effects = EFFECT_RUNNING},
    {OBSTACLE(scenery), KEY_WORD, "auto", "Whether to hide this in a layer over another scene",
     .words = scenery_words, IF(SET)},
    {OBSTACLE(color), KEY_GRADIENT, "auto", "The obstacle's colours, from top to bottom"},
    {OBSTACLE(alpha), KEY_NUMBER, "1", "The opacity of the obstacle; 0 is invisible", SHARE},
};

static const Key action_keys[] = {
    {ACTION(help), KEY_LINE, "", "A description of the action, for the help screen"},
    {ACTION(when), KEY_WORDS, "never", "The events that trigger the action", .words = when_words,
     .effects = EFFECT_REBUILD},
    {ACTION(mode), KEY_WORDS, "repeat, once, intro",
     "The play modes in which the action is enabled",
     .words = mode_words, IF(SET), .effects = EFFECT_TIMER},
    {ACTION(every), KEY_VARIED, "0", "Triggers the action at this interval; 0 is never", SECONDS,
     never, IF(SET), .effects = EFFECT_TIMER},
    {ACTION(idle), KEY_VARIED, "0", "Triggers the action at this interval if the user is idle",
     SECONDS, never, IF(SET), .effects = EFFECT_TIMER},
    {ACTION(delay), KEY_VARIED, "0", "Time between the trigger and the effect", SECONDS, IF(SET),
     .effects = EFFECT_TIMER},
    {ACTION(cooldown), KEY_NUMBER, "0", "How long to ignore further triggers after one",
     SECONDS, IF(SET), .effects = EFFECT_TIMER},
    {ACTION(start), KEY_TURNS, "nothing", "The sections to start",
     .kinds = EMITTERS | FORCES | OBSTACLES | ACTIONS | LAYERS | LINKS},
    {ACTION(stop), KEY_TURNS, "nothing", "The sections to stop",
     .kinds = EMITTERS | FORCES | OBSTACLES | ACTIONS | LAYERS | LINKS},
    {ACTION(kill), KEY_TURNS, "nothing", "Emitters whose particles die, which triggers on_kill",
     .kinds = EMITTERS},
    {ACTION(clear), KEY_TURNS, "nothing", "Emitters whose particles vanish, with no event",
     .kinds = EMITTERS, IF(SET)},
    {ACTION(move), KEY_TURNS, "nothing", "The emitters, forces and obstacles to move",
     .kinds = EMITTERS | FORCES | OBSTACLES},
    {ACTION(to), KEY_PLACE, "pointer", "Where to move them, and where a kill spreads from",
     POSITION, IF(SET)},
    {ACTION(turn), KEY_TURNS, "nothing", "The obstacles to rotate", .kinds = OBSTACLES, IF(SET)},
    {ACTION(turn_by), KEY_VARIED, "180", "How far to rotate the obstacles", DEGREES, IF(SET)},
    {ACTION(spread), KEY_NUMBER, "0", "How fast a kill spreads out from 'to'; 0 is instant",
     UNIT_SPEED, {0, 1000}, IF(SET)},
    {ACTION(spread_time), KEY_NUMBER, "0", "How long a kill takes to spread; replaces spread",
     SECONDS, IF(SET)},
    {ACTION(next_picture), KEY_SWITCH, "no", "Whether to switch to the next picture",
     .words = switch_words, IF(SET)},
    {ACTION(finish), KEY_SWITCH, "no", "Whether to end the scene, unless it is repeating",
     .words = switch_words, IF(SET)},
};

static const Key follow_keys[] = {
    {FOLLOW(level), KEY_WORD, "main", "The level to follow", .words = followed_words,
     .effects = EFFECT_LAUNCH},
    {FOLLOW(scale), KEY_PATHS, "nothing", "The keys to multiply by the factor"},
    {FOLLOW(by), KEY_CURVE, "0.2, 1.5", "The factor, from level 0 to level 1",
     UNIT_SHARE, {0, 100}},
    {FOLLOW(smooth), KEY_NUMBER, "0.3", "How long the factor takes to follow a change",
     UNIT_SECONDS, {0, 600}},
};

static const Key picture_keys[] = {
    {PICTURE(file), KEY_TEXT, "", "An image file; the path is relative to the scene file", IF(SET)},
    {PICTURE(text), KEY_TEXT, "", "A text in ordinary characters", IF(SET)},
    {PICTURE(banner), KEY_TEXT, "", "A text in large letters", IF(SET)},
    {PICTURE(time), KEY_TEXT, "", "The time of day in large digits, in a format like %H:%M",
     IF(SET)},
    {PICTURE(readout), KEY_TEXT, "", "A line that shows live values, such as CPU {cpu}", IF(SET)},
    {PICTURE(area), KEY_SIZE, "90%, 50%", "The width and height that a readout must fit in", EXTENT,
     IF(SET), .effects = EFFECT_REBUILD},
    {.name = "row", 0, KEY_ROW, "", "One row of pixel art"},
    {PICTURE(colors), KEY_COLORS, "white", "The colours of large letters or of pixel art", IF(SET)},
};

static const Key layer_keys[] = {
    {.name = "scene", 0, KEY_SCENE, "",
     "The scene to play: a name, or a path relative to this file"},
    {.name = "set", 0, KEY_SET, "", "Changes a key or a parameter of the layer's scene", IF(SET)},
    {LAYER(scenery), KEY_WORD, "auto", "Whether the scenery of the layer's scene is shown",
     .words = scenery_words},
    {LAYER(picture), KEY_SECTION, "nothing", "The picture or text for the layer's scene to show",
     .kinds = PICTURES, IF(SET), .effects = EFFECT_REBUILD},
    {LAYER(level), KEY_WORD, "main", "The level that the layer's scene uses as its main level",
     .words = level_words, IF(SET)},
    {LAYER(once), KEY_SWITCH, "no", "Whether the layer plays to its end and then freezes",
     .words = switch_words, IF(SET)},
    {LAYER(at), KEY_PLACE, "0, 0", "The centre of the layer", POSITION},
    {LAYER(area), KEY_SIZE, "100%, 100%", "The width and height of the layer", EXTENT,
     .effects = EFFECT_REBUILD},
    {LAYER(alpha), KEY_NUMBER, "1", "The opacity of the layer", SHARE},
    {LAYER(running), KEY_WORD, "auto", "Whether the layer runs when the scene starts",
     .words = running_words, IF(SET), .effects = EFFECT_RUNNING},
    {LAYER(delay), KEY_VARIED, "0", "Time to wait before the layer appears", SECONDS,
     .effects = EFFECT_TIMER},
    {LAYER(duration), KEY_NUMBER, "0", "How long the layer runs; 0 is for ever", SECONDS, unending,
     .effects = EFFECT_TIMER},
    {LAYER(repeat), KEY_NUMBER, "0", "Time from one appearance to the next; 0 is never", SECONDS,
     IF(SET)},
    {LAYER(fade), KEY_NUMBER, "0", "How long the layer takes to fade in and out", SECONDS},
};

static const Key param_keys[] = {
    {.name = "value", 0, KEY_TEXT, "", "The text that replaces $NAME in other values"},
    {.name = "help", 0, KEY_TEXT, "", "A description of the parameter, for --help and the editor",
     IF(SET)},
};

static const Key like_key =
    {.name = "like", 0, KEY_LIKE, "nothing", "The section to inherit keys from", IF(SET)};
/* clang-format on */

const KeyTable key_tables[KIND_COUNT] = {
    [KIND_SCENE] = {"scene", scene_keys, COUNT_OF(scene_keys)},
    [KIND_EMITTER] = {"emitter", emitter_keys, COUNT_OF(emitter_keys)},
    [KIND_FORCE] = {"force", force_keys, COUNT_OF(force_keys)},
    [KIND_OBSTACLE] = {"obstacle", obstacle_keys, COUNT_OF(obstacle_keys)},
    [KIND_ACTION] = {"action", action_keys, COUNT_OF(action_keys)},
    [KIND_FOLLOW] = {"follow", follow_keys, COUNT_OF(follow_keys)},
    [KIND_PICTURE] = {"picture", picture_keys, COUNT_OF(picture_keys)},
    [KIND_LAYER] = {"layer", layer_keys, COUNT_OF(layer_keys)},
    [KIND_PARAM] = {"param", param_keys, COUNT_OF(param_keys)},
    [KIND_LINK] = {"link", link_keys, COUNT_OF(link_keys)},
    [KIND_CAMERA] = {"camera", camera_keys, COUNT_OF(camera_keys)},
};

const Key *key_find(Kind kind, const char *name)
{
    const KeyTable *table = &key_tables[kind];

    for (size_t i = 0; i < table->key_count; i++)
        if (*table->keys[i].name == *name && strcmp(table->keys[i].name, name) == 0)
            return &table->keys[i];
    return kind_has_names(kind) && strcmp(name, like_key.name) == 0 ? &like_key : NULL;
}

bool key_repeats(const Key *key)
{
    return key->type == KEY_ROW || key->type == KEY_SET;
}

bool key_has_colors(const Key *key)
{
    return key->type == KEY_GRADIENT || key->type == KEY_COLORS || key->type == KEY_PALETTE ||
           key->type == KEY_BACKGROUND;
}

bool key_is_text(const Key *key)
{
    return key->type == KEY_GLYPHS || key->type == KEY_LINE || key->type == KEY_TEXT ||
           key->type == KEY_SCENE || key->type == KEY_SET;
}

const char *unit_name(Unit unit)
{
    static const char *const names[] = {
        [UNIT_NONE] = "",
        [UNIT_SHARE] = "",
        [UNIT_SECONDS] = "seconds",
        [UNIT_HERTZ] = "times a second",
        [UNIT_DEGREES] = "degrees",
        [UNIT_SPIN] = "degrees a second",
        [UNIT_LENGTH] = "units",
        [UNIT_POSITION] = "units",
        [UNIT_SPEED] = "units a second",
        [UNIT_PARTICLES] = "particles",
        [UNIT_RATE] = "particles a second",
        [UNIT_COLUMNS] = "columns",
        [UNIT_WHOLE] = "",
    };

    return names[unit];
}
