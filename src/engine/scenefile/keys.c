/* Every key of the scene format. Reading, errors, edits and the editor work from these rows. */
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
    {.name = "format", 0, KEY_FORMAT, "1", "The version of the format that the file is in", IF(SET)},
    {SCENE(about), KEY_LINE, "", "What it shows, for lists and menus"},
    {SCENE(group), KEY_LINE, "", "The heading that lists and menus put it under", IF(SET)},
    {SCENE(tags), KEY_LINE, "", "More words by which @WORD finds it, such as calm", IF(SET)},
    {SCENE(shuffle), KEY_SWITCH, "yes", "Whether random and the screensaver may choose it",
     .words = switch_words, IF(SET)},
    {SCENE(follow), KEY_COUNTERS, "nothing", "The counters that it follows by itself, such as cpu",
     .words = counter_words, IF(SET)},
    {SCENE(glyphs), KEY_GLYPH_SET, "mixed", "The characters that it looks best in",
     .effects = EFFECT_REBUILD},
    {SCENE(palette), KEY_PALETTE, "auto", "Recolours all of it, dim to bright",
     .effects = EFFECT_REBUILD},
    {SCENE(background), KEY_BACKGROUND, "auto", "The colour that it is drawn over",
     .effects = EFFECT_REBUILD},
    {SCENE(trail), KEY_NUMBER, "0", "Time until what was drawn has faded", SECONDS, forever},
    {SCENE(glow), KEY_NUMBER, "0", "How much dense sparks light the cells around them",
     UNIT_SHARE, {0, 10}, IF("sparks")},
    {SCENE(shadow), KEY_NUMBER, "0", "As a layer, how much it darkens what is behind and round it",
     SHARE, IF(SET)},
    {SCENE(amount), KEY_NUMBER, "1", "Multiplies rates and bursts", UNIT_SHARE, {0.01F, 100}},
    {SCENE(wind), KEY_NUMBER, "0", "Pushes everything to the right; 1 is a stiff breeze",
     UNIT_NONE, {-100, 100}},
    {SCENE(upside_down), KEY_SWITCH, "no", "Whether gravity and buoyancy are turned over",
     .words = switch_words, IF(SET)},
    {SCENE(speed), KEY_NUMBER, "1", "How fast its time runs", UNIT_SHARE, {0.1F, 10}, IF(SET)},
    {SCENE(fps), KEY_NUMBER, "30", "The frames a second that it needs", UNIT_NONE, {5, 30}, IF(SET)},
    {SCENE(prewarm), KEY_NUMBER, "0", "Time simulated before the first frame",
     UNIT_SECONDS, {0, 60}},
    {SCENE(min_rows), KEY_COUNT, "1", "On a screen with fewer, things keep their size",
     UNIT_WHOLE, {1, 1000}, IF(SET)},
    {SCENE(roam_at), KEY_PLACE, "0, 0", "The middle of where the pointer roams by itself",
     POSITION, IF(SET)},
    {SCENE(roam), KEY_SIZE, "70%, 60%", "How far the pointer roams", EXTENT, IF(SET)},
    {SCENE(roam_period), KEY_NUMBER, "12", "Roughly the pointer's time there and back",
     UNIT_SECONDS, {0.1F, 3600}, IF(SET), .effects = EFFECT_PHASE},
};

static const Key emitter_keys[] = {
    {EMITTER(at), KEY_PLACE, "0, 0", "Where particles are born; for a child, from its parent",
     POSITION, .has_depth = true, .effects = EFFECT_LAUNCH | EFFECT_PLACE, XYZ(PARTICLE_X)},
    {EMITTER(area), KEY_SIZE, "0, 0", "The width and height that births spread over", EXTENT,
     .has_depth = true, .effects = EFFECT_LAUNCH},
    {EMITTER(emit_from), KEY_WORD, "box", "The form of that area", .words = emit_from_words,
     .effects = EFFECT_LAUNCH | EFFECT_REBUILD},
    {EMITTER(arc), KEY_VARIED, "0..360", "The part of a disc, ring or cloud to use", DEGREES,
     IF("emit_from = disc, ring, cloud"), .effects = EFFECT_LAUNCH},
    {EMITTER(orbit), KEY_SIZE, "0, 0", "The ellipse that the emitter travels", EXTENT, IF(SET),
     .effects = EFFECT_LAUNCH},
    {EMITTER(period), KEY_NUMBER, "8", "Time for one orbit and one sway",
     UNIT_SECONDS, {0.05F, 3600}, IF("sway or orbit"), .effects = EFFECT_LAUNCH | EFFECT_PHASE},
    {EMITTER(sway), KEY_NUMBER, "0", "How far the direction swings each way", DEGREES,
     .effects = EFFECT_LAUNCH},
    {EMITTER(turn), KEY_NUMBER, "0", "How fast the arc and the direction rotate", SPIN,
     .effects = EFFECT_LAUNCH | EFFECT_PHASE},
    {EMITTER(wave), KEY_VECTOR, "0, 0", "How far a moving wave shifts births, across and up",
     UNIT_LENGTH, {-100, 100}, IF(SET), .effects = EFFECT_LAUNCH},
    {EMITTER(wavelength), KEY_NUMBER, "1", "The distance between the wave's crests",
     UNIT_LENGTH, {0.01F, 100}, IF("wave"), .effects = EFFECT_LAUNCH | EFFECT_PHASE},
    {EMITTER(wave_speed), KEY_NUMBER, "0.2", "How fast the wave moves to the right", SPEED,
     IF("wave"), .effects = EFFECT_LAUNCH | EFFECT_PHASE},
    {EMITTER(wave_noise), KEY_NUMBER, "0", "How irregular the wave is", SHARE, IF("wave"),
     .effects = EFFECT_LAUNCH},
    {EMITTER(snap), KEY_VECTOR, "0, 0", "The columns and rows between the cells that births keep to",
     UNIT_WHOLE, {0, 64}, IF(SET), .effects = EFFECT_LAUNCH},
    {EMITTER(tile), KEY_NUMBER, "1", "The width of a picture's tiles", UNIT_COLUMNS, {1, 64},
     IF("emit_from = picture"), .effects = EFFECT_REBUILD},
    {EMITTER(parts), KEY_COUNT, "0", "A burst is one particle for each part of the picture",
     UNIT_WHOLE, {0, MAX_PARTS}, IF(SET), .effects = EFFECT_LAUNCH},

    {EMITTER(rate), KEY_NUMBER, "0", "How many are born each second", UNIT_RATE, {0, 1e7F}},
    {EMITTER(burst), KEY_VARIED, "0", "Births at once, at each start or trigger",
     UNIT_PARTICLES, {0, MAX_PARTICLES}, .effects = EFFECT_BURST},
    {EMITTER(repeat), KEY_VARIED, "0", "Time between bursts; 0 is once", SECONDS, never, IF(SET),
     .effects = EFFECT_TIMER},
    {EMITTER(delay), KEY_VARIED, "0", "Time from its start to its first particle", SECONDS,
     IF(SET), .effects = EFFECT_TIMER},
    {EMITTER(duration), KEY_NUMBER, "0", "Time that it runs; 0 is for ever", SECONDS, unending,
     IF(SET), .effects = EFFECT_TIMER},
    {EMITTER(running), KEY_WORD, "auto", "Whether it runs from the start", .words = running_words,
     IF(SET), .effects = EFFECT_RUNNING},
    {EMITTER(fit), KEY_WORD, "none", "What rate and burst grow with", .words = fit_words, IF(SET)},
    {EMITTER(ignore_amount), KEY_SWITCH, "no", "Whether the amount leaves rate and burst alone",
     .words = switch_words, IF(SET)},
    {EMITTER(max), KEY_COUNT, "auto", "The most that are alive at once",
     UNIT_PARTICLES, {1, MAX_PARTICLES}, IF(SET), .effects = EFFECT_REBUILD},
    {EMITTER(when_full), KEY_WORD, "recycle", "What a birth does then", .words = when_full_words,
     IF(SET)},

    {EMITTER(direction), KEY_VARIED, "0..360", "Where they head; 0 is right, 90 is up", DEGREES,
     directions, .effects = EFFECT_LAUNCH, EACH(PARTICLE_DIRECTION)},
    {EMITTER(aim), KEY_WORD, "right", "What a direction of 0 means", .words = aim_words,
     IF(SET), .effects = EFFECT_LAUNCH},
    {EMITTER(pattern), KEY_WORD, "random", "How a burst shares out its directions",
     .words = pattern_words, .effects = EFFECT_LAUNCH},
    {EMITTER(speed), KEY_VARIED, "0", "How fast they start", SPEED, .effects = EFFECT_LAUNCH,
     EACH(PARTICLE_SPEED)},
    {EMITTER(squash), KEY_VARIED, "1", "Scales the vertical speed, once for each burst",
     UNIT_SHARE, {-100, 100}, IF(SET), .effects = EFFECT_LAUNCH},
    {EMITTER(velocity), KEY_VECTOR, "0, 0", "Added to the velocity of each", SPEED,
     .has_depth = true, .effects = EFFECT_LAUNCH, XYZ(PARTICLE_VX)},
    {EMITTER(inherit_velocity), KEY_NUMBER, "0", "Share of the parent's or the emitter's velocity",
     UNIT_SHARE, {-100, 100}, IF("child")},
    {EMITTER(inherit), KEY_WORDS, "nothing", "What they take from their parent", .words = inherit_words,
     IF(SET)},
    {EMITTER(life), KEY_VARIED, "forever", "How long each lives", SECONDS, forever,
     .effects = EFFECT_LIFE, EACH(PARTICLE_LIFE)},
    {EMITTER(mass), KEY_VARIED, "1", "Forces are divided by it", UNIT_NONE, {1e-4F, 1e6F},
     .effects = EFFECT_MASS, EACH(PARTICLE_MASS)},
    {EMITTER(density), KEY_NUMBER, "0", "If not 0, mass is this times the sphere's volume",
     UNIT_NONE, {0, 1e6F}, IF(SET), .effects = EFFECT_MASS},
    {EMITTER(charge), KEY_VARIED, "0", "What a magnetic force acts on", UNIT_NONE, {-1e4F, 1e4F},
     IF(SET), .effects = EFFECT_CHARGE, EACH(PARTICLE_CHARGE)},
    {EMITTER(angle), KEY_VARIED, "0", "How each is turned at birth", DEGREES, IF(TURNING),
     EACH(PARTICLE_ANGLE)},
    {EMITTER(spin), KEY_VARIED, "0", "How fast it turns", SPIN, IF(TURNING)},
    {EMITTER(tumble), KEY_VARIED, "0", "How fast it rolls about its long axis", SPIN, IF(TURNING)},

    {EMITTER(drag), KEY_NUMBER, "0", "Force against each unit of speed", UNIT_NONE, {0, 1000}},
    {EMITTER(pinned), KEY_SWITCH, "no", "Whether each stays where it was born", .words = switch_words,
     IF(SET)},
    {EMITTER(flat), KEY_SWITCH, "no", "Whether it ignores the camera, as a sky does",
     .words = switch_words, IF(SET)},
    {EMITTER(scenery), KEY_WORD, "auto", "Whether it is left out in front of another scene",
     .words = scenery_words, IF(SET)},
    {EMITTER(walls), KEY_WORD, "none", "What the screen's edges do", .words = wall_words + 1},
    {EMITTER(floor), KEY_WORD, "same", "What the bottom edge does", .words = wall_words, IF(SET)},
    {EMITTER(ceiling), KEY_WORD, "same", "What the top edge does", .words = wall_words, IF(SET)},
    {EMITTER(sides), KEY_WORD, "same", "What the left and right edges do", .words = wall_words,
     IF(SET)},
    {EMITTER(obstacles), KEY_WORD, "bounce", "What obstacles do", .words = obstacles_words, IF(SET)},
    {EMITTER(floor_at), KEY_VARIED, "-1", "The floor's y; a range gives depth", POSITION,
     IF("shape = bar or " BOUNCING)},
    {EMITTER(bounce), KEY_NUMBER, "0.6", "Share of its speed kept in a bounce", SHARE,
     IF(BOUNCING)},
    {EMITTER(friction), KEY_NUMBER, "0", "Share of its speed along a wall lost in a bounce", SHARE,
     IF(BOUNCING)},
    {EMITTER(static_friction), KEY_NUMBER, "0", "The steepest slope that it stays on; 1 is 45 degrees",
     UNIT_NONE, {0, 10}, IF(BOUNCING)},
    {EMITTER(collide), KEY_SWITCH, "no", "Whether they hit others that do", .words = switch_words,
     .effects = EFFECT_REBUILD},

    {EMITTER(on_birth), KEY_TRIGGERS, "nothing", "Started at a birth", .kinds = EMITTERS,
     IF(SET), .effects = EFFECT_EVENTS},
    {EMITTER(on_death), KEY_TRIGGERS, "nothing", "Started at a death", .kinds = EMITTERS},
    {EMITTER(on_kill), KEY_TRIGGERS, "auto", "Started when an action kills", .kinds = EMITTERS,
     IF(SET)},
    {EMITTER(on_wall), KEY_TRIGGERS, "auto", "Started when a wall or an obstacle kills",
     .kinds = EMITTERS, IF(SET)},
    {EMITTER(on_hit), KEY_TRIGGERS, "nothing", "Started at a collision", .kinds = EMITTERS,
     IF(SET), .effects = EFFECT_EVENTS},
    {EMITTER(along), KEY_TRIGGERS, "nothing", "Run along each one's path", .kinds = EMITTERS,
     IF(SET)},

    {EMITTER(shape), KEY_WORD, "auto", "What each looks like", .words = shape_words,
     .effects = EFFECT_REBUILD | EFFECT_GLYPH},
    {EMITTER(blend), KEY_WORD, "add", "As light, as paint, or as an eraser", .words = blend_words,
     IF(SEEN), .effects = EFFECT_REBUILD},
    {EMITTER(color), KEY_GRADIENT, "white", "Colours over its life", IF(SEEN)},
    {EMITTER(color_by), KEY_WORD, "life", "What the colours run over", .words = color_by_words,
     IF(SEEN), EACH(PARTICLE_COLOR)},
    {EMITTER(color_speed), KEY_SPAN, "0..1", "The speeds at the first and the last colour",
     UNIT_SPEED, {0, 1000}, IF("color_by = speed")},
    {EMITTER(color_per), KEY_WORD, "particle", "How often a colour is picked",
     .words = color_per_words, IF(SET), .effects = EFFECT_LAUNCH},
    {EMITTER(inherit_color), KEY_CURVE, "1", "Share of its parent's or tile's colour, over its life",
     SHARE, IF("inherit = color or emit_from = picture"), EACH(PARTICLE_INHERIT_COLOR)},
    {EMITTER(alpha), KEY_CURVE, "1", "Brightness over its life; above 1 it saturates sooner",
     UNIT_SHARE, {0, 16}, IF(SEEN), EACH(PARTICLE_ALPHA)},
    {EMITTER(radius), KEY_CURVE, "0.05", "Size over its life", UNIT_LENGTH, {0, 10}, IF(SIZED),
     .effects = EFFECT_TABLE, EACH(PARTICLE_RADIUS)},
    {EMITTER(stretch), KEY_NUMBER, "1", "Height over width", UNIT_SHARE, {0.01F, 100}, IF(SIZED)},
    {EMITTER(shrink), KEY_NUMBER, "0", "Time before death in which it shrinks away", SECONDS,
     IF(SEEN)},
    {EMITTER(fade_in), KEY_NUMBER, "0", "Time after birth in which it appears", SECONDS, IF(SEEN)},
    {EMITTER(twinkle), KEY_NUMBER, "0", "Share of its brightness that comes and goes", SHARE,
     IF(SEEN)},
    {EMITTER(twinkle_rate), KEY_NUMBER, "3", "How often it twinkles", UNIT_HERTZ, {0, 30},
     IF("twinkle"), .effects = EFFECT_PHASE},
    {EMITTER(tail), KEY_NUMBER, "0.08", "How much of its path a streak shows",
     UNIT_SECONDS, {0, 10}, IF("shape = streak")},
    {EMITTER(taper), KEY_NUMBER, "1", "Share of brightness lost by a streak's end", SHARE,
     IF("shape = streak")},
    {EMITTER(shine), KEY_NUMBER, "0", "How much it is lit from above", SHARE,
     IF("shape = disc, ring, metaball")},
    {EMITTER(iridescence), KEY_NUMBER, "0", "How much a ring's hue runs round it", SHARE,
     IF("shape = ring")},
    {EMITTER(glyph), KEY_GLYPHS, "*", "Characters to pick from", .effects = EFFECT_GLYPH,
     IF("shape = glyph")},
    {EMITTER(glyph_by), KEY_WORD, "chance", "Whether it picks one, or goes through them as it ages",
     .words = glyph_by_words, IF(SET), .effects = EFFECT_GLYPH},
    {EMITTER(glyph_rate), KEY_NUMBER, "0", "How often it shows another of them", UNIT_HERTZ, {0, 60},
     IF("shape = glyph"), .effects = EFFECT_PHASE},
    {EMITTER(sprite), KEY_SECTION, "nothing", "The picture that each shows", .kinds = PICTURES,
     IF(SET), .effects = EFFECT_REBUILD},
    {EMITTER(ascii_sprite), KEY_SECTION, "nothing", "A text that stands in for its shape in ascii",
     .kinds = PICTURES, IF(SET), .effects = EFFECT_REBUILD},
    {EMITTER(frames), KEY_COUNT, "1", "How many frames stand side by side in that picture",
     UNIT_WHOLE, {1, MAX_FRAMES}, IF(SET), .effects = EFFECT_REBUILD},
    {EMITTER(frame_rate), KEY_VARIED, "0", "How often the frame changes; 0 is once through in a life",
     UNIT_HERTZ, {0, 60}, IF("frames"), .effects = EFFECT_PHASE},
    {EMITTER(pixelated), KEY_SWITCH, "no", "Whether a sprite has hard edges, as pixel art",
     .words = switch_words, IF(SET), .effects = EFFECT_REBUILD},
    {EMITTER(orient), KEY_WORDS, "nothing", "How it comes to face the way that it moves",
     .words = orient_words, IF(SET)},
    {EMITTER(falloff), KEY_WORD, "smooth", "How a metaball's potential drops", .words = falloff_words,
     IF(SET), .effects = EFFECT_REBUILD},
    {EMITTER(surface), KEY_GRADIENT, "nothing", "A metaball field's or a liquid's colours, from its rim inward",
     IF("shape = metaball, liquid")},
    {EMITTER(surface_at), KEY_NUMBER, "1", "The potential, or a liquid's depth, at the last colour",
     UNIT_NONE, {0.01F, 100}, IF("surface or shape = liquid")},
    {EMITTER(surface_by), KEY_WORD, "potential", "Whether those colours show the field, or light a solid",
     .words = surface_by_words, IF("surface")},
    {EMITTER(foam), KEY_GRADIENT, "white", "A liquid's colours where it is churned", IF(SET)},
    {EMITTER(merge), KEY_SECTION, "nothing", "The emitter whose field it joins", .kinds = EMITTERS,
     IF(SET)},
};

static const Key force_keys[] = {
    {FORCE(type), KEY_WORD, "gravity", "The law that it follows", .words = force_type_words,
     .effects = EFFECT_REBUILD},
    {FORCE(strength), KEY_CURVE, "1", "How strong it is, over each particle's life",
     UNIT_NONE, {-1e4F, 1e4F}, .effects = EFFECT_TABLE},
    {FORCE(direction), KEY_NUMBER, "auto", "Where it pushes; 0 is right, 90 is up", DEGREES,
     directions, IF("type = gravity, wind")},
    {FORCE(at), KEY_PLACE, "0, 0", "Its centre", POSITION,
     IF("type = attractor, repeller, vortex, spring or area"), .has_depth = true,
     .effects = EFFECT_PLACE},
    {FORCE(area), KEY_SIZE, "0, 0", "The width and height that it acts in; none is everywhere",
     EXTENT, IF(SET), .has_depth = true},
    {FORCE(region), KEY_WORD, "box", "The form of that area", .words = region_words, IF("area")},
    {FORCE(softness), KEY_NUMBER, "0", "Share of the area over which it fades", SHARE, IF("area")},
    {FORCE(only), KEY_EMITTERS, "all", "The emitters that it acts on", .kinds = EMITTERS,
     .effects = EFFECT_REBUILD},
    {FORCE(core), KEY_NUMBER, "0.1", "The distance inside which it grows no stronger",
     UNIT_LENGTH, {0.001F, 10}, IF("type = attractor, repeller, vortex, mutual_gravity, affinity")},
    {FORCE(scale), KEY_NUMBER, "0.5", "An eddy's width", UNIT_LENGTH, {0.01F, 100},
     IF("type = turbulence"),
     .effects = EFFECT_PHASE},
    {FORCE(frequency), KEY_NUMBER, "0.3", "How often gusts and eddies change", UNIT_HERTZ, {0, 30},
     IF("type = turbulence or gust"), .effects = EFFECT_PHASE},
    {FORCE(drift), KEY_VECTOR, "0, 0", "The velocity at which eddies travel", SPEED,
     IF("type = turbulence"),
     .effects = EFFECT_PHASE},
    {FORCE(reach), KEY_NUMBER, "0.1", "How far a particle feels others", UNIT_LENGTH, {0.005F, 10},
     IF("type = liquid, flock, affinity, scent")},
    {FORCE(pressure), KEY_NUMBER, "1", "How hard a liquid resists squeezing", UNIT_NONE, {0, 10},
     IF("type = liquid")},
    {FORCE(viscosity), KEY_NUMBER, "0.1", "How thick a liquid is; 1 is syrup", SHARE,
     IF("type = liquid")},
    {FORCE(tension), KEY_NUMBER, "0.1", "How hard a liquid draws itself into drops", SHARE,
     IF("type = liquid")},
    {FORCE(separation), KEY_NUMBER, "1", "How hard each avoids those that are too near",
     UNIT_NONE, {0, 100}, IF("type = flock, affinity")},
    {FORCE(alignment), KEY_NUMBER, "1", "How hard each matches its neighbours' heading",
     UNIT_NONE, {0, 100}, IF("type = flock")},
    {FORCE(cohesion), KEY_NUMBER, "1", "How hard each makes for its neighbours' middle",
     UNIT_NONE, {0, 100}, IF("type = flock")},
    {FORCE(cruise), KEY_NUMBER, "auto", "The speed that it keeps particles to; 0 is any",
     UNIT_SPEED, {0, 1000}, IF("type = flock, scent")},
    {FORCE(toward), KEY_EMITTERS, "all", "The emitters that attract, or that leave the scent",
     .kinds = EMITTERS, IF("type = affinity, scent"), .effects = EFFECT_REBUILD},
    {FORCE(sensor_angle), KEY_NUMBER, "45", "How far to each side a particle smells",
     UNIT_DEGREES, {0, 180}, IF("type = scent")},
    {FORCE(deposit), KEY_NUMBER, "0.001", "How much scent each particle leaves", UNIT_NONE, {0, 100},
     IF("type = scent")},
    {FORCE(spread), KEY_NUMBER, "0.04", "How far the scent spreads in a second", UNIT_LENGTH, {0, 10},
     IF("type = scent")},
    {FORCE(half_life), KEY_NUMBER, "0.3", "Time in which the scent fades to half",
     UNIT_SECONDS, {0.01F, 1e6F}, forever, IF("type = scent")},
    {FORCE(color), KEY_GRADIENT, "nothing", "The scent's colours, from faint to strong",
     IF("type = scent")},
    {FORCE(blend), KEY_WORD, "add", "Whether the scent is drawn as light, or as paint",
     .words = scent_blend_words, IF("type = scent")},
    {FORCE(force), KEY_FORMULAS, "nothing", "The force on each particle", IF("type = formula")},
    {FORCE(velocity), KEY_FORMULAS, "nothing", "The velocity that each particle is given",
     IF("type = formula")},
    {FORCE(position), KEY_FORMULAS, "nothing", "The place where each particle is put",
     IF("type = formula")},
    {FORCE(gust), KEY_NUMBER, "0", "Share by which the strength swells and drops",
     UNIT_SHARE, {0, 100}},
    {FORCE(steer), KEY_SWITCH, "no", "Whether the pointer's x scales it", .words = switch_words,
     IF(SET)},
    {FORCE(running), KEY_WORD, "auto", "Whether it acts from the start", .words = running_words,
     IF(SET), .effects = EFFECT_RUNNING},
    {FORCE(duration), KEY_NUMBER, "0", "Time that it runs; 0 is for ever", SECONDS, unending,
     IF(SET), .effects = EFFECT_TIMER},
    {FORCE(fade), KEY_NUMBER, "0", "Time that it takes to start and to stop", SECONDS, IF(SET)},
};

static const Key link_keys[] = {
    {LINK(only), KEY_EMITTERS, "all", "The emitters whose particles it joins", .kinds = EMITTERS,
     .effects = EFFECT_REBUILD},
    {LINK(pattern), KEY_WORD, "chain", "Which of them it joins", .words = link_pattern_words,
     .effects = EFFECT_REBUILD},
    {LINK(columns), KEY_COUNT, "auto", "How many particles make one chain, or a row of a grid",
     UNIT_WHOLE, {1, MAX_PARTICLES}, IF("pattern != near"),
     .effects = EFFECT_REBUILD},
    {LINK(closed), KEY_SWITCH, "no", "Whether each chain or row is a ring", .words = switch_words,
     IF("pattern != near"), .effects = EFFECT_REBUILD},
    {LINK(reach), KEY_NUMBER, "0.2", "How near two particles must be", UNIT_LENGTH, {0.005F, 10},
     IF("pattern = near")},
    {LINK(length), KEY_NUMBER, "auto", "Each link's length at rest", UNIT_LENGTH, {0, 100}},
    {LINK(stiffness), KEY_NUMBER, "1", "How hard a link keeps its length; 0 only draws it", SHARE},
    {LINK(pin), KEY_WORDS, "nothing", "The particles that are held", .words = pin_words,
     IF("pattern != near")},
    {LINK(tear), KEY_NUMBER, "0", "The stretch at which a link breaks; 0 is never",
     UNIT_SHARE, {0, 100}, never, IF("pattern != near")},
    {LINK(running), KEY_WORD, "auto", "Whether it holds from the start", .words = running_words,
     IF(SET), .effects = EFFECT_RUNNING},

    {LINK(shape), KEY_WORD, "line", "What the links look like", .words = link_shape_words,
     .effects = EFFECT_REBUILD},
    {LINK(color), KEY_GRADIENT, "white", "Their colours", IF(SEEN)},
    {LINK(color_by), KEY_WORD, "place", "What picks among those colours",
     .words = link_color_by_words, IF(SEEN)},
    {LINK(alpha), KEY_NUMBER, "1", "Their brightness", UNIT_SHARE, {0, 16}, IF(SEEN)},
    {LINK(picture), KEY_SECTION, "nothing", "The picture on the sheet", .kinds = PICTURES,
     IF("shape = sheet"), .effects = EFFECT_REBUILD},
    {LINK(picture_size), KEY_NUMBER, "0.8", "Share of the sheet that the picture may take", SHARE,
     IF("shape = sheet")},
};

static const Key camera_keys[] = {
    {CAMERA(at), KEY_PLACE, "0, 0", "What it looks at", POSITION, .has_depth = true},
    {CAMERA(zoom), KEY_NUMBER, "1", "How much it enlarges", UNIT_SHARE, {1e-4F, 1000}},
    {CAMERA(yaw), KEY_NUMBER, "0", "How far it has gone round to the right", DEGREES},
    {CAMERA(pitch), KEY_NUMBER, "0", "How far it has risen, to look down", DEGREES},
    {CAMERA(roll), KEY_NUMBER, "0", "How far it is turned about its line of sight", DEGREES},
    {CAMERA(distance), KEY_NUMBER, "none", "How far away it is, for perspective",
     UNIT_LENGTH, {0, 1e4F}, none},
    {CAMERA(fog), KEY_NUMBER, "0.7", "How much dimmer far things are, and near ones brighter",
     UNIT_SHARE, {0, 100}},
};

static const Key obstacle_keys[] = {
    {OBSTACLE(shape), KEY_WORD, "auto", "Its form", .words = obstacle_shape_words,
     .effects = EFFECT_REBUILD},
    {OBSTACLE(area), KEY_SIZE, "auto", "Its width and height", EXTENT,
     IF("shape != line"), .effects = EFFECT_FORM},
    {OBSTACLE(points), KEY_POINTS, "nothing", "What a line runs through", POSITION,
     IF("shape = line"), .effects = EFFECT_REBUILD},
    {OBSTACLE(thickness), KEY_NUMBER, "0.03", "How thick a line is", UNIT_LENGTH, {0, 10},
     IF("shape = line"),
     .effects = EFFECT_FORM},
    {OBSTACLE(mirror), KEY_WORDS, "nothing", "Repeats a line with these coordinates negated",
     .words = mirror_words, IF("shape = line"), .effects = EFFECT_REBUILD},
    {OBSTACLE(columns), KEY_COUNT, "1", "How many copies stand side by side",
     UNIT_WHOLE, {1, MAX_COPIES}, .effects = EFFECT_REBUILD},
    {OBSTACLE(rows), KEY_COUNT, "1", "How many rows of copies there are",
     UNIT_WHOLE, {1, MAX_COPIES}, .effects = EFFECT_REBUILD},
    {OBSTACLE(spacing), KEY_SIZE, "0.5, 0.5", "The distance between copies, across and down", EXTENT,
     IF("columns or rows"), .effects = EFFECT_FORM},
    {OBSTACLE(stagger), KEY_SWITCH, "no", "Whether every other row stands in the gaps",
     .words = switch_words, IF("columns or rows")},
    {OBSTACLE(at), KEY_PLACE, "0, 0", "Its centre", POSITION, .effects = EFFECT_PLACE},
    {OBSTACLE(angle), KEY_NUMBER, "0", "How it is turned", DEGREES},
    {OBSTACLE(spin), KEY_NUMBER, "0", "How fast it turns", SPIN},
    {OBSTACLE(sway), KEY_NUMBER, "0", "How far it rocks each way", DEGREES},
    {OBSTACLE(orbit), KEY_SIZE, "0, 0", "The ellipse that it travels", EXTENT, IF(SET),
     .effects = EFFECT_FORM},
    {OBSTACLE(period), KEY_NUMBER, "8", "Time for one orbit and one sway",
     UNIT_SECONDS, {0.05F, 3600}, IF("sway or orbit"), .effects = EFFECT_PHASE},
    {OBSTACLE(ease), KEY_NUMBER, "1", "Time that it takes when an action moves or turns it", SECONDS,
     IF(SET)},
    {OBSTACLE(only), KEY_EMITTERS, "all", "The emitters that it stops", .kinds = EMITTERS},
    {OBSTACLE(running), KEY_WORD, "auto", "Whether it is there from the start",
     .words = running_words, IF(SET), .effects = EFFECT_RUNNING},
    {OBSTACLE(scenery), KEY_WORD, "auto", "Whether it is left out in front of another scene",
     .words = scenery_words, IF(SET)},
    {OBSTACLE(color), KEY_GRADIENT, "auto", "Colours from its top to its bottom"},
    {OBSTACLE(alpha), KEY_NUMBER, "1", "How much it hides what is behind; at 0 it is unseen", SHARE},
};

static const Key action_keys[] = {
    {ACTION(help), KEY_LINE, "", "Its line in the help"},
    {ACTION(when), KEY_WORDS, "never", "What causes it", .words = when_words,
     .effects = EFFECT_REBUILD},
    {ACTION(mode), KEY_WORDS, "repeat, once, intro", "The ways of playing in which it happens",
     .words = mode_words, IF(SET), .effects = EFFECT_TIMER},
    {ACTION(every), KEY_VARIED, "0", "Time after which it happens again; 0 is never", SECONDS,
     never, IF(SET), .effects = EFFECT_TIMER},
    {ACTION(idle), KEY_VARIED, "0", "Time after which it happens, if the user is away", SECONDS,
     never, IF(SET), .effects = EFFECT_TIMER},
    {ACTION(delay), KEY_VARIED, "0", "Time from its cause to its effect", SECONDS, IF(SET),
     .effects = EFFECT_TIMER},
    {ACTION(cooldown), KEY_NUMBER, "0", "Time after a cause in which nothing causes it again",
     SECONDS, IF(SET), .effects = EFFECT_TIMER},
    {ACTION(start), KEY_TURNS, "nothing", "What it starts",
     .kinds = EMITTERS | FORCES | OBSTACLES | ACTIONS | LAYERS | LINKS},
    {ACTION(stop), KEY_TURNS, "nothing", "What it stops",
     .kinds = EMITTERS | FORCES | OBSTACLES | ACTIONS | LAYERS | LINKS},
    {ACTION(kill), KEY_TURNS, "nothing", "Whose particles die", .kinds = EMITTERS},
    {ACTION(clear), KEY_TURNS, "nothing", "Whose particles vanish", .kinds = EMITTERS, IF(SET)},
    {ACTION(move), KEY_TURNS, "nothing", "What it moves", .kinds = EMITTERS | FORCES | OBSTACLES},
    {ACTION(to), KEY_PLACE, "pointer", "Where they move", POSITION, IF(SET)},
    {ACTION(turn), KEY_TURNS, "nothing", "What it turns", .kinds = OBSTACLES, IF(SET)},
    {ACTION(turn_by), KEY_VARIED, "180", "How far they turn", DEGREES, IF(SET)},
    {ACTION(spread), KEY_NUMBER, "0", "How fast a kill travels out from 'to'; 0 is at once",
     UNIT_SPEED, {0, 1000}, IF(SET)},
    {ACTION(spread_time), KEY_NUMBER, "0", "Or the time that it takes from the nearest to the farthest",
     SECONDS, IF(SET)},
    {ACTION(next_picture), KEY_SWITCH, "no", "Whether it turns to the next picture",
     .words = switch_words, IF(SET)},
    {ACTION(finish), KEY_SWITCH, "no", "Whether it ends a scene that does not repeat",
     .words = switch_words, IF(SET)},
};

static const Key follow_keys[] = {
    {FOLLOW(level), KEY_WORD, "main", "The level that it follows", .words = followed_words,
     .effects = EFFECT_LAUNCH},
    {FOLLOW(scale), KEY_PATHS, "nothing", "The keys that it scales"},
    {FOLLOW(by), KEY_CURVE, "0.2, 1.5", "Their factor, from level 0 to level 1", UNIT_SHARE, {0, 100}},
    {FOLLOW(smooth), KEY_NUMBER, "0.3", "Time that it takes to follow a change",
     UNIT_SECONDS, {0, 600}},
};

static const Key picture_keys[] = {
    {PICTURE(file), KEY_TEXT, "", "An image file, beside the scene's", IF(SET)},
    {PICTURE(text), KEY_TEXT, "", "A text, as a terminal shows it", IF(SET)},
    {PICTURE(banner), KEY_TEXT, "", "A text in large letters", IF(SET)},
    {PICTURE(time), KEY_TEXT, "", "The time of day in large letters, written like %H:%M", IF(SET)},
    {PICTURE(readout), KEY_TEXT, "", "A line with values in it, written like CPU {cpu}", IF(SET)},
    {PICTURE(area), KEY_SIZE, "90%, 50%", "The width and height that a readout fits in", EXTENT,
     IF(SET), .effects = EFFECT_REBUILD},
    {.name = "row", 0, KEY_ROW, "", "One row of pixel art"},
    {PICTURE(colors), KEY_COLORS, "white", "The colours of a banner or of pixel art", IF(SET)},
};

static const Key layer_keys[] = {
    {.name = "scene", 0, KEY_SCENE, "", "A scene's name, or a path from this file's folder"},
    {.name = "set", 0, KEY_SET, "", "Changes a key or a parameter of that scene", IF(SET)},
    {LAYER(scenery), KEY_WORD, "auto", "Whether that scene's scenery is shown", .words = scenery_words},
    {LAYER(picture), KEY_SECTION, "nothing", "The picture or text that it shows", .kinds = PICTURES,
     IF(SET), .effects = EFFECT_REBUILD},
    {LAYER(level), KEY_WORD, "main", "The level that it takes as its main one", .words = level_words,
     IF(SET)},
    {LAYER(once), KEY_SWITCH, "no", "Whether it plays to its end, and then stands still",
     .words = switch_words, IF(SET)},
    {LAYER(at), KEY_PLACE, "0, 0", "The middle of its area", POSITION},
    {LAYER(area), KEY_SIZE, "100%, 100%", "The width and height that it plays in", EXTENT,
     .effects = EFFECT_REBUILD},
    {LAYER(alpha), KEY_NUMBER, "1", "How strongly it shows", SHARE},
    {LAYER(running), KEY_WORD, "auto", "Whether it runs from the start", .words = running_words,
     IF(SET), .effects = EFFECT_RUNNING},
    {LAYER(delay), KEY_VARIED, "0", "Time from its start until it shows", SECONDS,
     .effects = EFFECT_TIMER},
    {LAYER(duration), KEY_NUMBER, "0", "Time that it runs; 0 is for ever", SECONDS, unending,
     .effects = EFFECT_TIMER},
    {LAYER(repeat), KEY_NUMBER, "0", "Time from one showing to the next; 0 is never", SECONDS,
     IF(SET)},
    {LAYER(fade), KEY_NUMBER, "0", "Time that it takes to appear and to go", SECONDS},
};

static const Key param_keys[] = {
    {.name = "value", 0, KEY_TEXT, "", "What $NAME stands for in any other value"},
    {.name = "help", 0, KEY_TEXT, "", "What it changes, for --help and the editor", IF(SET)},
};

static const Key like_key =
    {.name = "like", 0, KEY_LIKE, "nothing", "The section whose keys it inherits", IF(SET)};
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
