/* Whether a key has any effect, given what the rest of its section says. */
#include "editor/relevance.h"

#define BIT(value) (1U << (value))

enum {
    SPARK_SHAPES = BIT(SHAPE_DOT) | BIT(SHAPE_STREAK) | BIT(SHAPE_RING),
    TURNING_SHAPES = BIT(SHAPE_DISC) | BIT(SHAPE_RECTANGLE) | BIT(SHAPE_LEAF) | BIT(SHAPE_SPRITE),
    LIT_SHAPES = BIT(SHAPE_DISC) | BIT(SHAPE_RING) | BIT(SHAPE_METABALL),
    SIZED_SHAPES = TURNING_SHAPES | LIT_SHAPES | BIT(SHAPE_PUFF),
    ROUND_ORIGINS = BIT(FROM_DISC) | BIT(FROM_RING) | BIT(FROM_CLOUD),
    DIRECTED_FORCES = BIT(FORCE_GRAVITY) | BIT(FORCE_WIND),
    SEPARATING_FORCES = BIT(FORCE_FLOCK) | BIT(FORCE_AFFINITY),
    NEIGHBOUR_FORCES = SEPARATING_FORCES | BIT(FORCE_LIQUID),
    CORED_FORCES = BIT(FORCE_AFFINITY) | BIT(FORCE_ATTRACTOR) | BIT(FORCE_REPELLER) |
                   BIT(FORCE_VORTEX) | BIT(FORCE_MUTUAL_GRAVITY),
    CENTRED_FORCES =
        BIT(FORCE_ATTRACTOR) | BIT(FORCE_REPELLER) | BIT(FORCE_VORTEX) | BIT(FORCE_SPRING),
};

static bool has_extent(Size size)
{
    return size.width.units + size.width.share + size.height.units + size.height.share > 0;
}

static bool is_child(const SceneDef *scene, size_t index)
{
    for (size_t i = 0; i < scene->emitter_count; i++)
        if (section_set_has(emitter_def_children(&scene->emitters[i]), index))
            return true;
    return false;
}

static bool meets_obstacles(const SceneDef *scene, size_t index)
{
    for (size_t i = 0; i < scene->obstacle_count; i++)
        if (section_set_has(scene->obstacles[i].only, index))
            return !scene->emitters[index].pinned &&
                   scene->emitters[index].obstacles == WALL_BOUNCE;
    return false;
}

static bool has_sparks(const SceneDef *scene)
{
    for (size_t i = 0; i < scene->emitter_count; i++)
        if (BIT(scene->emitters[i].shape) & SPARK_SHAPES)
            return true;
    return false;
}

static bool holds_for_looks(const EmitterDef *emitter, Relevance relevance)
{
    const unsigned shape = BIT(emitter->shape);

    switch (relevance) {
    case RELEVANT_IF_SEEN:
        return emitter->shape != SHAPE_NONE;
    case RELEVANT_IF_SIZED:
        return (shape & SIZED_SHAPES) || emitter->collide;
    case RELEVANT_IF_TURNING:
        return shape & TURNING_SHAPES;
    case RELEVANT_IF_TWINKLING:
        return emitter->twinkle > 0;
    case RELEVANT_IF_TINTED:
        return emitter->shape != SHAPE_NONE && emitter_def_is_tinted(emitter);
    case RELEVANT_IF_GLYPH:
        return emitter->shape == SHAPE_GLYPH;
    case RELEVANT_IF_ANIMATED:
        return emitter->frames > 1;
    case RELEVANT_IF_STREAK:
        return emitter->shape == SHAPE_STREAK;
    case RELEVANT_IF_LIT:
        return shape & LIT_SHAPES;
    case RELEVANT_IF_RING:
        return emitter->shape == SHAPE_RING;
    case RELEVANT_IF_BY_SPEED:
        return emitter->color_by == COLOR_BY_SPEED;
    case RELEVANT_IF_FIELD:
        return emitter->shape == SHAPE_METABALL || emitter->shape == SHAPE_LIQUID;
    case RELEVANT_IF_SURFACE:
        return emitter->surface.timing.count > 0 || emitter->shape == SHAPE_LIQUID;
    default:
        return false;
    }
}

static bool holds_for_emitter(const SceneDef *scene, size_t index, Relevance relevance)
{
    const EmitterDef *emitter = &scene->emitters[index];

    switch (relevance) {
    case RELEVANT_IF_ROUND:
        return BIT(emitter->emit_from) & ROUND_ORIGINS;
    case RELEVANT_IF_SWINGING:
        return emitter->sway != 0 || has_extent(emitter->orbit);
    case RELEVANT_IF_WAVY:
        return emitter->wave.x != 0 || emitter->wave.y != 0;
    case RELEVANT_IF_PICTURE:
        return emitter->emit_from == FROM_PICTURE;
    case RELEVANT_IF_CHILD:
        return is_child(scene, index);
    case RELEVANT_IF_BOUNCING:
        return emitter->collide || emitter->floor == WALL_BOUNCE ||
               emitter->ceiling == WALL_BOUNCE || emitter->sides == WALL_BOUNCE ||
               meets_obstacles(scene, index);
    default:
        return holds_for_looks(emitter, relevance);
    }
}

static bool holds_for_force(const ForceDef *force, Relevance relevance)
{
    const unsigned type = BIT(force->type);

    switch (relevance) {
    case RELEVANT_IF_DIRECTED:
        return type & DIRECTED_FORCES;
    case RELEVANT_IF_CENTRED:
        return (type & CENTRED_FORCES) || has_extent(force->area);
    case RELEVANT_IF_BOUNDED:
        return has_extent(force->area);
    case RELEVANT_IF_CORED:
        return type & CORED_FORCES;
    case RELEVANT_IF_EDDIES:
        return force->type == FORCE_TURBULENCE;
    case RELEVANT_IF_CHANGING:
        return force->type == FORCE_TURBULENCE || force->gust > 0;
    case RELEVANT_IF_NEIGHBOURS:
        return type & NEIGHBOUR_FORCES;
    case RELEVANT_IF_LIQUID:
        return force->type == FORCE_LIQUID;
    case RELEVANT_IF_FLOCK:
        return force->type == FORCE_FLOCK;
    case RELEVANT_IF_AFFINITY:
        return force->type == FORCE_AFFINITY;
    case RELEVANT_IF_SEPARATING:
        return type & SEPARATING_FORCES;
    default:
        return false;
    }
}

static bool holds_for_obstacle(const ObstacleDef *obstacle, Relevance relevance)
{
    switch (relevance) {
    case RELEVANT_IF_SIZED:
        return obstacle->shape != OBSTACLE_LINE;
    case RELEVANT_IF_LINE:
        return obstacle->shape == OBSTACLE_LINE;
    case RELEVANT_IF_COPIED:
        return obstacle->columns * obstacle->rows > 1;
    case RELEVANT_IF_SWINGING:
        return obstacle->sway != 0 || has_extent(obstacle->orbit);
    default:
        return false;
    }
}

bool relevance_holds(const SceneDef *scene, const Section *section, Relevance relevance)
{
    if (relevance == RELEVANT_ALWAYS)
        return true;
    if (relevance == RELEVANT_IF_SPARKS)
        return has_sparks(scene);
    if (section->kind == KIND_EMITTER)
        return holds_for_emitter(scene, section->index, relevance);
    if (section->kind == KIND_OBSTACLE)
        return holds_for_obstacle(&scene->obstacles[section->index], relevance);
    return section->kind == KIND_FORCE &&
           holds_for_force(&scene->forces[section->index], relevance);
}

bool relevance_has_place(const SceneDef *scene, const Section *section)
{
    if (section->kind == KIND_EMITTER)
        return !is_child(scene, section->index) ||
               scene->emitters[section->index].running == RUNNING_YES;
    return section->kind == KIND_OBSTACLE || relevance_holds(scene, section, RELEVANT_IF_CENTRED);
}
