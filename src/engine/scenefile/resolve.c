/* Computes the values that a scene leaves as `auto`, and checks the rules that involve several
 * keys. */
#include "scenefile/resolve.h"

#include "scene/defs.h"
#include "scenefile/capacity.h"
#include "scenefile/fields.h"
#include "scenefile/reuse.h"
#include "scenefile/variation.h"

static const float straight_down = 270;
static const float flock_cruise = 0.5F;

static Targets started_by_actions(const SceneDef *scene)
{
    Targets started = {0};

    for (size_t i = 0; i < scene->action_count; i++)
        targets_add(&started, turns_targets(&scene->actions[i].start));
    return started;
}

/* Whether the emitter must run from the start, because it is the first of a group of emitters that
 * only start each other. An emitter that nothing starts is such a group by itself. `descendants[i]`
 * holds emitter i and all its descendants. */
static bool leads_its_group(const SceneDef *scene, const SectionSet *descendants,
                            SectionSet by_actions, size_t index)
{
    for (size_t i = 0; i < scene->emitter_count; i++)
        if (section_set_has(descendants[i], index) &&
            (!section_set_has(descendants[index], i) || section_set_has(by_actions, i) ||
             scene->emitters[i].running == RUNNING_YES))
            return false;
    return true;
}

static void run_unless_started(Running *running, SectionSet by_actions, size_t index)
{
    if (*running == RUNNING_AUTO)
        *running = section_set_has(by_actions, index) ? RUNNING_NO : RUNNING_YES;
}

static void resolve_running(SceneDef *scene)
{
    const Targets by_actions = started_by_actions(scene);
    SectionSet descendants[MAX_SECTIONS] = {0};

    for (size_t i = 0; i < scene->emitter_count; i++)
        descendants[i] = section_set_of(i) | emitter_def_children(&scene->emitters[i]);
    for (size_t via = 0; via < scene->emitter_count; via++)
        for (size_t i = 0; i < scene->emitter_count; i++)
            if (section_set_has(descendants[i], via))
                descendants[i] |= descendants[via];

    for (size_t i = 0; i < scene->emitter_count; i++)
        if (scene->emitters[i].running == RUNNING_AUTO)
            scene->emitters[i].running =
                leads_its_group(scene, descendants, by_actions.of[KIND_EMITTER], i) ? RUNNING_YES
                                                                                    : RUNNING_NO;
    for (size_t i = 0; i < scene->force_count; i++)
        run_unless_started(&scene->forces[i].running, by_actions.of[KIND_FORCE], i);
    for (size_t i = 0; i < scene->obstacle_count; i++)
        run_unless_started(&scene->obstacles[i].running, by_actions.of[KIND_OBSTACLE], i);
    for (size_t i = 0; i < scene->layer_count; i++)
        run_unless_started(&scene->layers[i].running, by_actions.of[KIND_LAYER], i);
    for (size_t i = 0; i < scene->link_count; i++)
        run_unless_started(&scene->links[i].running, by_actions.of[KIND_LINK], i);
}

static bool place_has_depth(const Place *place)
{
    return place->z.low != 0 || place->z.high != 0;
}

/* Whether the variation changes a z coordinate. That is the field's last float, except in a
 * Place. */
static bool varies_depth(const Variation *variation)
{
    const Key *key = key_at(variation->path);
    const size_t depth = key->type == KEY_PLACE ? offsetof(Place, z) : key->size - sizeof(float);

    return key->has_depth && variation->offset == key->offset + depth;
}

static bool uses_z(const SceneDef *scene)
{
    for (size_t i = 0; i < scene->variation_count; i++)
        if (varies_depth(&scene->variations[i]))
            return true;
    for (const EmitterDef *it = scene->emitters; it < scene->emitters + scene->emitter_count; it++)
        if (place_has_depth(&it->at) || it->area.depth != 0 || it->velocity.z != 0 ||
            it->formulas[PARTICLE_Z] || it->formulas[PARTICLE_VZ])
            return true;
    for (const ForceDef *it = scene->forces; it < scene->forces + scene->force_count; it++)
        if (place_has_depth(&it->at) || it->area.depth != 0 || it->force.items[2] ||
            it->velocity.items[2] || it->position.items[2])
            return true;
    return false;
}

static void resolve_depth(SceneDef *scene)
{
    const bool has_z = uses_z(scene);

    scene->has_depth = scene->has_camera || has_z;
    scene->is_planar = scene->has_camera && !has_z;
    for (size_t i = 0; i < scene->emitter_count; i++)
        scene->is_planar &= scene->emitters[i].pattern != PATTERN_SPHERE;
}

/* Returns the emitters that emit from a picture, and all descendants that inherit their glyphs. */
static SectionSet find_tile_holders(const SceneDef *scene)
{
    SectionSet holders = 0;
    SectionSet children = 0;
    SectionSet before = 0;

    do {
        before = holders;
        for (size_t i = 0; i < scene->emitter_count; i++) {
            const EmitterDef *emitter = &scene->emitters[i];

            if (emitter->emit_from == FROM_PICTURE ||
                ((emitter->inherit & INHERIT_GLYPH) && section_set_has(children, i))) {
                holders |= section_set_of(i);
                children |= emitter_def_children(emitter);
            }
        }
    } while (holders != before);
    return holders;
}

static void complete_emitter(EmitterDef *emitter, const Document *document, const Section *section)
{
    Wall *const sides[] = {&emitter->floor, &emitter->ceiling, &emitter->sides};

    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (*sides[i] == WALL_SAME)
            *sides[i] = emitter->walls;
    if (!fields_given(document, section, "on_kill"))
        emitter->on_kill = emitter->on_death;
    if (!fields_given(document, section, "on_wall"))
        emitter->on_wall = emitter->on_death;
    if ((emitter->inherit & INHERIT_VELOCITY) &&
        !fields_given(document, section, "inherit_velocity"))
        emitter->inherit_velocity = 1;
}

static Shape usual_shape(const EmitterDef *emitter, bool has_glyphs, bool holds_tiles)
{
    if (emitter->sprite != NO_SECTION)
        return SHAPE_SPRITE;
    if (has_glyphs)
        return SHAPE_GLYPH;
    if (holds_tiles)
        return SHAPE_TILE;
    return emitter->inherit & INHERIT_GLYPH ? SHAPE_GLYPH : SHAPE_DOT;
}

static bool check_merge(const SceneDef *scene, const EmitterDef *emitter, Error *error)
{
    const EmitterDef *host = &scene->emitters[emitter->merge];

    if (host == emitter)
        return error_set(error, "'%s' cannot merge with itself; name another emitter", host->name);
    if ((emitter->shape == SHAPE_LIQUID) != (host->shape == SHAPE_LIQUID))
        return error_set(error,
                         "a liquid can merge only with another liquid; give '%s' shape = liquid",
                         emitter->shape != SHAPE_LIQUID ? emitter->name : host->name);
    if (host->shape != SHAPE_LIQUID &&
        (emitter->shape != SHAPE_METABALL || host->shape != SHAPE_METABALL))
        return error_set(error, "only metaballs and liquids can merge; give '%s' shape = metaball",
                         emitter->shape != SHAPE_METABALL ? emitter->name : host->name);
    if (host->merge != NO_SECTION)
        return error_set(
            error,
            "'%s' already merges with '%s'; merge with the emitter that has the 'surface' key",
            host->name, scene->emitters[host->merge].name);
    if (host->surface.timing.count == 0)
        return error_set(error,
                         "'%s' has no surface to merge with; give that emitter a 'surface' key",
                         host->name);
    return true;
}

static bool check_place(const SceneDef *scene, const Section *section, const Key *key,
                        const Place *place, Error *error)
{
    const bool is_spring =
        section->kind == KIND_FORCE && scene->forces[section->index].type == FORCE_SPRING;

    if (place->is_home && !is_spring)
        return error_set(
            error, "only a spring force can use 'home' as its position; give '%s' an x and a y",
            key->name);
    if (section->kind == KIND_SCENE && (place->x.follows_pointer || place->y.follows_pointer))
        return error_set(error,
                         "'%s' moves the pointer, so it cannot be 'pointer'; write an x and a y",
                         key->name);
    return true;
}

static const FormulaVector *first_formulas(const ForceDef *force)
{
    if (force->force.count > 0)
        return &force->force;
    return force->velocity.count > 0 ? &force->velocity : &force->position;
}

static bool check_formula_force(const ForceDef *force, const FormulaVector *own, Error *error)
{
    return own->count == 0 || own == first_formulas(force) ||
           error_set(error,
                     "'%s' sets more than one of the keys force, velocity and position; keep one, "
                     "and remove the others or set them to 'nothing'",
                     force->name);
}

static bool check_section(SceneDef *scene, const Document *document, const Section *section,
                          Error *error)
{
    const void *def = fields_def(scene, section);

    for (size_t i = 0; def && i < section->entry_count; i++) {
        const Entry *entry = &document->entries[section->first_entry + i];
        const Key *key = entry->key;
        const void *field = (const char *)def + key->offset;
        const bool merges =
            key == key_find(KIND_EMITTER, "merge") && *(const size_t *)field != NO_SECTION;

        if ((key->type == KEY_PLACE && !check_place(scene, section, key, field, error)) ||
            (key->type == KEY_FORMULAS && !check_formula_force(def, field, error)) ||
            (merges && !check_merge(scene, def, error)))
            return reuse_refuse(document, entry, error);
    }
    return true;
}

static void complete_force(ForceDef *force, const Document *document, const Section *section)
{
    if (!fields_given(document, section, "type") && first_formulas(force)->count > 0)
        force->type = FORCE_FORMULA;
    if (force->type == FORCE_GRAVITY && !fields_given(document, section, "direction"))
        force->direction = straight_down;
    if (force->type == FORCE_FLOCK && !fields_given(document, section, "cruise"))
        force->cruise = flock_cruise;
}

/* A pinned emitter is the setting for the rest of the scene. If there is nothing else, it is the
 * effect itself, and must still be visible when the scene is in front of another. */
static void resolve_scenery(SceneDef *scene)
{
    bool has_effect = scene->layer_count > 0;

    for (size_t i = 0; i < scene->emitter_count; i++)
        has_effect |= !scene->emitters[i].pinned || scene->emitters[i].scenery == SCENERY_NO;
    for (size_t i = 0; i < scene->emitter_count; i++) {
        EmitterDef *emitter = &scene->emitters[i];

        if (emitter->scenery == SCENERY_AUTO)
            emitter->scenery = emitter->pinned && has_effect ? SCENERY_YES : SCENERY_NO;
    }
}

static void complete_sections(SceneDef *scene, const Document *document)
{
    resolve_scenery(scene);
    for (size_t i = 0; i < document->section_count; i++) {
        const Section *section = &document->sections[i];

        if (section->kind == KIND_EMITTER)
            complete_emitter(&scene->emitters[section->index], document, section);
        if (section->kind == KIND_FORCE)
            complete_force(&scene->forces[section->index], document, section);
    }
}

static void resolve_shapes(SceneDef *scene, const Document *document, SectionSet tile_holders)
{
    for (size_t i = 0; i < document->section_count; i++) {
        const Section *section = &document->sections[i];

        if (section->kind != KIND_EMITTER || fields_given(document, section, "shape"))
            continue;

        EmitterDef *emitter = &scene->emitters[section->index];

        emitter->shape = usual_shape(emitter, fields_given(document, section, "glyph") != NULL,
                                     section_set_has(tile_holders, section->index));
    }
}

enum { DEPTHS = 3 };

/* The default colours of a liquid, from the surface down. The greys are for a liquid with its own
 * colour, which they only shade. */
static const float depths[DEPTHS] = {0, 0.15F, 1};
static const Rgb blues[DEPTHS] = {{95, 215, 255}, {0, 135, 215}, {0, 55, 135}};
static const Rgb greys[DEPTHS] = {{255, 255, 255}, {205, 205, 205}, {115, 115, 115}};

static void fill_surface(Gradient *surface, const Rgb colors[DEPTHS])
{
    surface->timing = (Timing){.count = DEPTHS, .easing = EASING_LINEAR};
    for (size_t i = 0; i < DEPTHS; i++) {
        surface->timing.at[i] = depths[i];
        surface->stops[i] = (VariedColor){1, {{colors[i], colors[i]}}};
    }
}

/* Returns the first earlier emitter in `candidates` that belongs to the same liquid force, or
 * NO_SECTION. */
static size_t body_to_join(const SceneDef *scene, size_t index, SectionSet candidates)
{
    const ForceDef *force = liquid_force_of(scene, index);

    for (size_t i = 0; force && i < index; i++)
        if (scene->emitters[i].shape == SHAPE_LIQUID && scene->emitters[i].merge == NO_SECTION &&
            liquid_force_of(scene, i) == force && section_set_has(candidates, i))
            return i;
    return NO_SECTION;
}

/* Must run after resolve_shapes. */
static void resolve_liquids(SceneDef *scene, const Document *document)
{
    SectionSet colored = 0;

    for (size_t i = 0; i < document->section_count; i++) {
        const Section *section = &document->sections[i];

        if (section->kind != KIND_EMITTER)
            continue;

        EmitterDef *emitter = &scene->emitters[section->index];
        const bool is_colored =
            fields_given(document, section, "color") || emitter_def_is_tinted(emitter);

        colored |= is_colored ? section_set_of(section->index) : 0;
        if (!fields_given(document, section, "shape") && emitter->shape == SHAPE_DOT &&
            liquid_force_of(scene, section->index))
            emitter->shape = SHAPE_LIQUID;
        if (emitter->shape != SHAPE_LIQUID || emitter->surface.timing.count > 0)
            continue;
        fill_surface(&emitter->surface, is_colored ? greys : blues);
        if (!fields_given(document, section, "merge"))
            emitter->merge = body_to_join(scene, section->index, is_colored ? colored : ~colored);
    }
}

static const Length usual_side = {.units = 0.4F};
static const Length whole_screen = {.share = 1};
static const Rgb usual_color = {0x9e, 0x9e, 0x9e};
static const Rgb no_tint = {UINT8_MAX, UINT8_MAX, UINT8_MAX};

static void complete_obstacle(ObstacleDef *obstacle, const Document *document,
                              const Section *section)
{
    if (!fields_given(document, section, "shape") && obstacle->points.count > 0)
        obstacle->shape = OBSTACLE_LINE;

    const bool is_picture = obstacle->shape == OBSTACLE_PICTURE;

    if (!fields_given(document, section, "area"))
        obstacle->area.width = obstacle->area.height = is_picture ? whole_screen : usual_side;
    if (!fields_given(document, section, "color")) {
        VariedColor *only = obstacle->color.stops;

        obstacle->color.timing.count = only->count = 1;
        only->choices[0].low = only->choices[0].high = is_picture ? no_tint : usual_color;
    }
}

static const Line *line_of(const Document *document, const Section *section, const char *key)
{
    const Entry *entry = fields_given(document, section, key);

    return entry ? &entry->line : &section->line;
}

static bool resolve_obstacles(SceneDef *scene, const Document *document, Error *error)
{
    size_t pieces = 0;

    for (size_t i = 0; i < document->section_count; i++) {
        const Section *section = &document->sections[i];

        if (section->kind != KIND_OBSTACLE)
            continue;

        ObstacleDef *obstacle = &scene->obstacles[section->index];

        if (obstacle->scenery == SCENERY_AUTO)
            obstacle->scenery = SCENERY_NO;
        complete_obstacle(obstacle, document, section);
        if (obstacle->shape == OBSTACLE_LINE && obstacle->points.count < 2)
            return document_refuse(document, line_of(document, section, "points"), error,
                                   "a line needs at least two points; for example, write points = "
                                   "-0.5, 0 then 0.5, 0");
        pieces += obstacle_def_pieces(obstacle);
        if (pieces > MAX_PIECES)
            return document_refuse(document, &section->line, error,
                                   "%s brings the obstacles to %zu pieces and the limit is %d; "
                                   "use fewer copies or pictures",
                                   section_heading(section).text, pieces, MAX_PIECES);
    }
    return true;
}

static void list_drawn(SceneDef *scene, const Document *document)
{
    for (size_t i = 0; i < document->section_count; i++) {
        const Kind kind = document->sections[i].kind;
        const size_t index = document->sections[i].index;

        if (kind == KIND_EMITTER || kind == KIND_OBSTACLE || kind == KIND_LINK ||
            kind == KIND_LAYER || (kind == KIND_FORCE && force_def_is_seen(&scene->forces[index])))
            scene->drawn[scene->drawn_count++] = (SectionId){(uint8_t)kind, (uint8_t)index};
    }
}

bool resolve_scene(SceneDef *scene, const Document *document, Error *error)
{
    const SectionSet tile_holders = find_tile_holders(scene);

    list_drawn(scene, document);
    complete_sections(scene, document);
    resolve_shapes(scene, document, tile_holders);
    resolve_liquids(scene, document);
    resolve_running(scene);
    resolve_depth(scene);
    for (size_t i = 0; i < document->section_count; i++)
        if (!check_section(scene, document, &document->sections[i], error))
            return false;
    return resolve_obstacles(scene, document, error) &&
           capacity_share(scene, document, tile_holders, error);
}

static bool check_snap(const SceneDef *scene, const EmitterDef *emitter, Error *error)
{
    const Vec2 snap = emitter->snap;

    (void)scene;
    return (snap.x == floorf(snap.x) && snap.y == floorf(snap.y)) ||
           error_set(error, "'snap' counts columns and rows; write whole numbers, such as 2, 1");
}

static bool check_ascii_sprite(const SceneDef *scene, const EmitterDef *emitter, Error *error)
{
    if (emitter->ascii_sprite == NO_SECTION)
        return true;

    const PictureDef *picture = &scene->pictures[emitter->ascii_sprite];

    return source_text(picture->source) ||
           error_set(error, "'%s' is not made of characters; name a picture that has a 'text'",
                     picture->name);
}

static bool check_frames(const SceneDef *scene, const EmitterDef *emitter, Error *error)
{
    if (emitter->sprite == NO_SECTION)
        return true;

    const PictureDef *picture = &scene->pictures[emitter->sprite];
    const Bitmap *bitmap = source_bitmap(picture->source);

    return !bitmap || bitmap->width >= emitter->frames ||
           error_set(error,
                     "the picture '%s' is too narrow for %zu frames; draw the frames side by side, "
                     "or lower 'frames'",
                     picture->name, emitter->frames);
}

static const struct {
    const char *key;
    bool (*passes)(const SceneDef *scene, const EmitterDef *emitter, Error *error);
} checks[] = {{"snap", check_snap}, {"ascii_sprite", check_ascii_sprite}, {"frames", check_frames}};

static bool check_sheet(const SceneDef *scene, const LinkDef *link, Error *error)
{
    const Source *source =
        link->picture == NO_SECTION ? NULL : scene->pictures[link->picture].source;

    return !source || !(source_time(source) || source_readout(source)) ||
           error_set(error,
                     "a sheet cannot show a '%s' picture; name a picture that does not change",
                     source_time(source) ? "time" : "readout");
}

bool resolve_check_looks(const SceneDef *scene, const Document *document, Error *error)
{
    for (size_t i = 0; i < document->section_count; i++) {
        const Section *section = &document->sections[i];

        if (section->kind == KIND_LINK && !check_sheet(scene, &scene->links[section->index], error))
            return reuse_refuse(document, fields_given(document, section, "picture"), error);
        for (size_t n = 0; section->kind == KIND_EMITTER && n < COUNT_OF(checks); n++) {
            const Entry *entry = fields_given(document, section, checks[n].key);

            if (entry && !checks[n].passes(scene, &scene->emitters[section->index], error))
                return reuse_refuse(document, entry, error);
        }
    }
    return true;
}
