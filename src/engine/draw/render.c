/* Draws a world on a canvas. This file chooses the order of the sections, and the shape function
 * and the plane for each emitter. */
#include "draw/render.h"

#include "canvas/depth.h"
#include "draw/links.h"
#include "draw/liquid_surface.h"
#include "draw/marks.h"
#include "draw/obstacles.h"
#include "draw/scent_map.h"
#include "draw/stillness.h"
#include "draw/surface.h"

#include <stdlib.h>

enum { WORK_PER_SURFACE_SAMPLE = 4 };

static const float longest_exposure = 0.1F;

/* In screen units. When two sections have the same depth, the later section is this much nearer. A
 * planar scene uses a bias so large that the later section is in front however the plane is
 * tilted. */
static const float depth_per_section = 1e-5F;
static const float depth_per_planar_section = 16;

struct Renderer {
    size_t emitter_count;
    ParticleColors tables[MAX_SECTIONS];
    Surface *surfaces[MAX_SECTIONS];     /* NULL for an emitter that has no `surface` */
    LiquidColors *liquids[MAX_SECTIONS]; /* NULL for an emitter that is not a liquid */
    FalloffTable *linear_falloff;        /* NULL if no emitter needs it */
    LinkBuffers *links[MAX_SECTIONS];    /* NULL for a link that is not drawn */
    MarkQueue *queue;                    /* NULL in a flat scene */
};

static const struct {
    DrawShape *draw;
    bool fine;    /* it is drawn on the fine plane */
    bool is_area; /* it draws only on the soft plane, never letters */
} shapes[SHAPE_NONE] = {
    [SHAPE_DOT] = {shape_line, .fine = true},
    [SHAPE_STREAK] = {shape_line, .fine = true},
    [SHAPE_RING] = {shape_ring, .fine = true},
    [SHAPE_DISC] = {shape_body, .is_area = true},
    [SHAPE_RECTANGLE] = {shape_body, .is_area = true},
    [SHAPE_LEAF] = {shape_body, .is_area = true},
    [SHAPE_PUFF] = {shape_puff, .is_area = true},
    [SHAPE_METABALL] = {shape_puff, .is_area = true},
    [SHAPE_GLYPH] = {.draw = shape_glyph},
    [SHAPE_SPRITE] = {.draw = shape_sprite},
    [SHAPE_TILE] = {.draw = shape_tile},
    [SHAPE_LIQUID] = {.draw = shape_drop},
    [SHAPE_BAR] = {.draw = shape_bar},
};

static bool prepare(Renderer *renderer, const EmitterDef *def, size_t index)
{
    if (def->shape == SHAPE_LIQUID) {
        renderer->liquids[index] = malloc(sizeof(LiquidColors));
        if (!renderer->liquids[index])
            return false;
        liquid_colors_init(renderer->liquids[index], def);
    }
    if (def->falloff == FALLOFF_LINEAR && !renderer->linear_falloff) {
        renderer->linear_falloff = falloff_table_create();
        if (!renderer->linear_falloff)
            return false;
    }
    if (def->shape == SHAPE_METABALL && def->surface.timing.count > 0) {
        renderer->surfaces[index] = malloc(sizeof(Surface));
        if (!renderer->surfaces[index])
            return false;
        surface_init(renderer->surfaces[index], &def->surface);
    }
    return particle_color_init(&renderer->tables[index], def);
}

/* Dots and lines of light are not sorted: they look the same in any order, and there may be a
 * million of them. */
static bool may_be_sorted(const EmitterDef *def)
{
    return def->shape != SHAPE_NONE && (def->blend != BLEND_ADD || !shapes[def->shape].fine);
}

static bool prepare_queue(Renderer *renderer, const SceneDef *def)
{
    size_t capacity = 0;

    for (size_t i = 0; i < def->emitter_count; i++)
        capacity += may_be_sorted(&def->emitters[i]) ? def->emitters[i].max : 0;
    renderer->queue = mark_queue_create(capacity);
    return renderer->queue != NULL;
}

Renderer *renderer_create(const SceneDef *def)
{
    Renderer *renderer = calloc(1, sizeof *renderer);

    if (!renderer)
        return NULL;
    renderer->emitter_count = def->emitter_count;

    bool prepared = !def->has_depth || prepare_queue(renderer, def);

    for (size_t i = 0; prepared && i < def->emitter_count; i++)
        prepared = prepare(renderer, &def->emitters[i], i);
    for (size_t i = 0; prepared && i < def->link_count; i++)
        prepared = def->links[i].shape == LINK_UNSEEN ||
                   (renderer->links[i] = link_buffers_create(def, i)) != NULL;
    if (prepared)
        return renderer;
    renderer_free(renderer);
    return NULL;
}

void renderer_free(Renderer *renderer)
{
    if (!renderer)
        return;
    for (size_t i = 0; i < renderer->emitter_count; i++) {
        particle_color_free(&renderer->tables[i]);
        free(renderer->surfaces[i]);
        free(renderer->liquids[i]);
    }
    free(renderer->linear_falloff);
    for (size_t i = 0; i < COUNT_OF(renderer->links); i++)
        link_buffers_free(renderer->links[i]);
    mark_queue_free(renderer->queue);
    free(renderer);
}

void renderer_redefine(Renderer *renderer, const EmitterDef *def, size_t index)
{
    particle_color_fill(&renderer->tables[index], def);
    if (renderer->surfaces[index])
        surface_init(renderer->surfaces[index], &def->surface);
    if (renderer->liquids[index])
        liquid_colors_init(renderer->liquids[index], def);
}

void renderer_rescale(Renderer *renderer, const EmitterDef *def, size_t index)
{
    particle_color_fill_curves(&renderer->tables[index], def);
}

/* A scene with depth is drawn in these passes, and each pass follows the order of the scene file. A
 * flat scene has only the first pass. */
typedef enum {
    PASS_FLAT,     /* scents, and emitters that ignore the camera; behind everything else */
    PASS_SURFACES, /* solids that have a depth for each sample */
    PASS_SORTED,   /* particles that are queued, and then drawn from back to front */
    PASS_LIGHT,    /* what hides nothing, or only dots */
} Pass;

/* The state for drawing one frame. */
typedef struct {
    const Renderer *renderer;
    const World *world;
    const FrameParams *params;
    Canvas *canvas;
    Cancel *cancel;

    Pass pass;
    const Projection *projection; /* NULL in the flat pass */
    float depth_bias;
} Frame;

/* `plane` is NULL for the fine plane. */
static Brush brush_for(const Frame *frame, size_t index, Plane *plane, bool sums_field)
{
    const Canvas *canvas = frame->canvas;
    const Vec2 size = shapes[frame->world->emitters[index].def->shape].fine
                          ? (Vec2){(float)canvas->fine.width, (float)canvas->fine.height}
                          : (Vec2){(float)canvas->soft.width, (float)canvas->soft.height};
    const Emitter *emitter = &frame->world->emitters[index];
    const Vec2 centre = vec2_scale(size, 0.5F);
    const bool moves = !emitter->def->pinned;
    const bool covers = emitter->def->blend != BLEND_ADD || (plane && frame->params->on_paper);

    return (Brush){
        .world = frame->world,
        .emitter = emitter,
        .canvas = frame->canvas,
        .plane = plane,
        .centre = centre,
        .scale = {centre.x / frame->world->space.half_width,
                  centre.y / frame->world->space.half_height},
        .sums_field = sums_field,
        .channels = {1, 1, 1, covers},
        .linear_falloff =
            emitter->def->falloff == FALLOFF_LINEAR ? frame->renderer->linear_falloff : NULL,
        .sprite = frame->params->sprites[index],
        .lead = moves ? frame->params->lead : 0,
        .exposure = moves && frame->params->trail > 0
                        ? at_most(frame->params->seconds, longest_exposure)
                        : 0,
        .projection = frame->projection,
        .depth_bias = frame->depth_bias,
    };
}

static void draw_emitter(const Frame *frame, size_t index, DrawShape *shape, Plane *plane,
                         bool sums_field)
{
    Brush brush = brush_for(frame, index, plane, sums_field);

    brush.shape = brush_shows_ascii_sprite(&brush) ? shape_text : shape;
    marks_draw(&brush, &frame->renderer->tables[index],
               frame->pass == PASS_SORTED ? frame->renderer->queue : NULL, frame->cancel);
    if (brush.shape == shape_bar)
        cancel_allows(frame->cancel, bars_paint(&brush, &frame->renderer->tables[index]));
}

/* Stamps emitter `owner` on the field, together with the emitters that merge with it. Returns false
 * if none of them has particles. */
static bool fill_field(const Frame *frame, size_t owner, DrawShape *draw)
{
    const SceneDef *scene = frame->world->def;
    Plane *field = &frame->canvas->field;
    size_t count = 0;

    for (size_t i = 0; i < scene->emitter_count; i++) {
        if (i == owner || scene->emitters[i].merge == owner) {
            draw_emitter(frame, i, draw, field, true);
            count += frame->world->emitters[i].pool.count;
        }
    }
    if (count > 0)
        cancel_allows(frame->cancel, WORK_PER_SURFACE_SAMPLE * field->width * field->height);
    return count > 0;
}

static void draw_metaballs(const Frame *frame, size_t owner, const Brush *brush)
{
    const EmitterDef *def = brush->emitter->def;
    const float radius = def->formulas[PARTICLE_RADIUS] && brush->emitter->pool.count > 0
                             ? emitter_radius(brush->emitter, 0, world_now(frame->world))
                             : curve_bounds(&def->radius).high;

    if (fill_field(frame, owner, shape_puff))
        surface_paint(frame->renderer->surfaces[owner], brush, radius);
}

static void draw_liquid(const Frame *frame, size_t owner, const Brush *brush)
{
    if (!fill_field(frame, owner, shape_drop))
        return;
    liquid_paint_body(frame->renderer->liquids[owner], brush);
    fill_field(frame, owner, shape_foam);
    liquid_paint_foam(frame->renderer->liquids[owner], brush);
}

/* With a camera, the surface is painted on a separate canvas and then composited at its depth. */
static void draw_surface(const Frame *frame, size_t owner)
{
    Brush brush = brush_for(frame, owner, &frame->canvas->field, true);
    Canvas apart = {.soft = frame->canvas->depth.surface};

    if (frame->projection) {
        brush.canvas = &apart;
        brush.scale = vec2_scale(brush.scale, frame->projection->zoom);
    }
    if (frame->renderer->surfaces[owner])
        draw_metaballs(frame, owner, &brush);
    else
        draw_liquid(frame, owner, &brush);
    if (frame->projection)
        depth_composite_surface(frame->canvas, frame->pass == PASS_SURFACES);
}

/* Paint must also hide the dots and letters behind it. If there are any, the paint is gathered on
 * the field first. Then each sample hides them once, however many particles cover it. */
static void draw_shapes(const Frame *frame, size_t index)
{
    const EmitterDef *def = &frame->world->def->emitters[index];
    Canvas *canvas = frame->canvas;
    const bool is_fine = shapes[def->shape].fine;
    const bool erases = def->blend == BLEND_ERASE;
    const bool hides = frame->pass == PASS_FLAT && def->blend != BLEND_ADD && !is_fine &&
                       def->shape != SHAPE_GLYPH && (erases || canvas_has_details(canvas)) &&
                       frame->world->emitters[index].pool.count > 0;
    Plane *plane = hides || frame->pass == PASS_SORTED ? &canvas->field : &canvas->soft;

    draw_emitter(frame, index, shapes[def->shape].draw, is_fine ? NULL : plane, false);
    if (hides)
        canvas_composite_field(canvas, def->blend);
}

/* Only paint on the soft plane is cached. Dots, letters and tiles are just as fast to draw
 * again. */
static bool can_be_cached(const Frame *frame, size_t index)
{
    const Emitter *emitter = &frame->world->emitters[index];
    const Sprite *sprite = &frame->params->sprites[index];
    const Shape shape = emitter->def->shape;

    return frame->pass == PASS_FLAT && emitter->pool.count > 0 &&
           (shapes[shape].is_area || (shape == SHAPE_SPRITE && sprite->bitmap)) &&
           !(sprite->ascii && frame->canvas->glyphs == GLYPHS_ASCII) &&
           emitter_is_still(frame->world, emitter);
}

/* The paint goes through the field even when it is not cached, so that cached and uncached frames
 * are bit for bit the same. */
static void draw_still_shapes(const Frame *frame, size_t index)
{
    const Emitter *emitter = &frame->world->emitters[index];
    const Fingerprint fingerprint = emitter_fingerprint(frame->world, emitter, frame->params);
    Canvas *canvas = frame->canvas;
    CachedPaint paint;

    if (paint_cache_find(canvas->paint_cache, index, fingerprint, &paint)) {
        canvas_composite_cached(canvas, &paint, emitter->def->blend);
        return;
    }
    draw_emitter(frame, index, shapes[emitter->def->shape].draw, &canvas->field, false);
    if (!frame->cancel->requested)
        paint_cache_offer(canvas->paint_cache, index, fingerprint, &canvas->field);
    canvas_composite_field(canvas, emitter->def->blend);
}

static bool has_surface(const Renderer *renderer, size_t index)
{
    return renderer->surfaces[index] || renderer->liquids[index];
}

static void draw_particles(const Frame *frame, size_t index)
{
    const EmitterDef *def = &frame->world->def->emitters[index];

    if (def->merge != NO_SECTION || def->shape == SHAPE_NONE)
        return;
    if (has_surface(frame->renderer, index))
        draw_surface(frame, index);
    else if (can_be_cached(frame, index))
        draw_still_shapes(frame, index);
    else
        draw_shapes(frame, index);
}

static void draw_links(const Frame *frame, size_t index)
{
    if (frame->renderer->links[index])
        links_draw(&(LinkBrush){
            .world = frame->world,
            .state = &frame->world->links[index],
            .buffers = frame->renderer->links[index],
            .tables = frame->renderer->tables,
            .decals = frame->params->decals[index],
            .projection = camera_projection(frame->world),
            .depth_bias = frame->depth_bias,
            .lead = frame->params->lead,
            .canvas = frame->canvas,
            .cancel = frame->cancel,
        });
}

/* Whether the scene has anything that can hide something else, and so needs the depth buffer. */
static bool may_hide(const SceneDef *def)
{
    for (const EmitterDef *it = def->emitters; it < def->emitters + def->emitter_count; it++)
        if (!it->flat && it->shape != SHAPE_NONE &&
            (it->blend != BLEND_ADD || it->shape == SHAPE_GLYPH || it->shape == SHAPE_TILE))
            return true;
    return def->obstacle_count + def->link_count > 0;
}

static Pass pass_of(const Frame *frame, SectionId section)
{
    const SceneDef *scene = frame->world->def;

    if (!scene->has_depth || section.kind == KIND_FORCE)
        return PASS_FLAT;
    if (section.kind == KIND_LINK && scene->links[section.index].shape == LINK_LINE)
        return PASS_LIGHT;
    if (section.kind != KIND_EMITTER)
        return PASS_SURFACES;

    const EmitterDef *def = &scene->emitters[section.index];

    if (def->flat || def->shape == SHAPE_BAR)
        return PASS_FLAT;
    if (has_surface(frame->renderer, section.index))
        return def->blend != BLEND_ADD ? PASS_SURFACES : PASS_LIGHT;
    return may_be_sorted(def) && may_hide(scene) ? PASS_SORTED : PASS_LIGHT;
}

static void draw_pass(Frame *frame, Pass pass)
{
    const FrameParams *params = frame->params;
    const float bias = frame->world->def->is_planar ? depth_per_planar_section : depth_per_section;

    frame->pass = pass;
    for (size_t i = params->from; i < params->to && !frame->cancel->requested; i++) {
        const SectionId section = frame->world->def->drawn[i];

        if (pass_of(frame, section) != pass)
            continue;
        frame->depth_bias = (float)i * bias;
        if (section.kind == KIND_EMITTER)
            draw_particles(frame, section.index);
        else if (section.kind == KIND_FORCE)
            scent_map_draw(frame->world, section.index, params->on_paper, frame->canvas,
                           frame->cancel);
        else if (section.kind == KIND_OBSTACLE)
            obstacle_draw(frame->world, section.index, params->lead, frame->projection,
                          frame->depth_bias, frame->canvas, frame->cancel);
        else if (section.kind == KIND_LINK)
            draw_links(frame, section.index);
    }
}

static void draw_with_depth(Frame frame)
{
    const Projection projection = camera_projection(frame.world);

    frame.projection = &projection;
    depth_begin(frame.canvas, frame.params->seconds, frame.params->trail,
                may_hide(frame.world->def));
    draw_pass(&frame, PASS_SURFACES);
    draw_pass(&frame, PASS_SORTED);
    marks_draw_queue(frame.renderer->queue, frame.cancel);
    draw_pass(&frame, PASS_LIGHT);
}

void renderer_draw(const Renderer *renderer, const World *world, const FrameParams *params,
                   Canvas *canvas, Cancel *cancel)
{
    Frame frame = {
        .renderer = renderer, .world = world, .params = params, .canvas = canvas, .cancel = cancel};

    canvas_begin(canvas);
    draw_pass(&frame, PASS_FLAT);
    if (world->def->has_depth)
        draw_with_depth(frame);
    canvas_end(canvas, params->seconds, params->trail);
}
