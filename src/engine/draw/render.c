/* Draws a world on a canvas: each emitter in turn, with its shape, on its plane. */
#include "draw/render.h"

#include "draw/bars.h"
#include "draw/depth.h"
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

/* In samples. A smaller puff would blink as it moved between them. */
static const float least_reach = 0.9F;

/* In units of the screen. Of two sections at one depth, the later is this much nearer. In a planar
 * scene it is so much nearer that it is in front however the plane is tilted. */
static const float depth_per_section = 1e-5F;
static const float depth_per_planar_section = 16;

struct Renderer {
    size_t emitter_count;
    ParticleColors tables[MAX_SECTIONS];
    Surface *surfaces[MAX_SECTIONS];     /* NULL for an emitter without one */
    LiquidColors *liquids[MAX_SECTIONS]; /* likewise */
    Kernel *kernels[2];                  /* by Falloff; NULL if unused */
    LinkLooks *links[MAX_SECTIONS];      /* NULL for those that are unseen */
    MarkQueue *queue;                    /* NULL in a flat scene */
};

static size_t shape_puff(const Brush *brush, const Mark *mark)
{
    const float radius = brush_radius(brush, mark);
    const Vec2 reach = {radius * brush->scale.x,
                        radius * brush->emitter->def->stretch * brush->scale.y};
    Paint paint = mark->paint;

    paint.alpha *= at_most(at_least(reach.x, reach.y) / least_reach, 1);
    return kernel_stamp(brush->kernel, brush->plane, mark->at,
                        (Vec2){at_least(reach.x, least_reach), at_least(reach.y, least_reach)},
                        &paint);
}

static const struct {
    DrawShape *draw;
    bool fine;    /* it goes on the fine plane */
    bool is_area; /* it only ever paints the soft one */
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
    if (def->shape != SHAPE_PUFF && def->shape != SHAPE_METABALL)
        return particle_color_init(&renderer->tables[index], def);
    if (!renderer->kernels[def->falloff]) {
        renderer->kernels[def->falloff] = malloc(sizeof(Kernel));
        if (!renderer->kernels[def->falloff])
            return false;
        kernel_init(renderer->kernels[def->falloff], def->falloff);
    }
    if (def->shape == SHAPE_METABALL && def->surface.timing.count > 0) {
        renderer->surfaces[index] = malloc(sizeof(Surface));
        if (!renderer->surfaces[index])
            return false;
        surface_init(renderer->surfaces[index], &def->surface);
    }
    return particle_color_init(&renderer->tables[index], def);
}

/* Dots and lines of light look the same in any order, and there may be a million of them. */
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
                   (renderer->links[i] = link_looks_create(def, i)) != NULL;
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
    for (size_t i = 0; i < COUNT_OF(renderer->kernels); i++)
        free(renderer->kernels[i]);
    for (size_t i = 0; i < COUNT_OF(renderer->links); i++)
        link_looks_free(renderer->links[i]);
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

/* A scene with depth is drawn in these passes, each in the file's order. A flat one has one. */
typedef enum {
    PASS_FLAT,     /* what ignores the camera, and scents: they are behind all else */
    PASS_SURFACES, /* solids that have a depth for each sample */
    PASS_SORTED,   /* particles that wait in the queue, to be drawn from back to front */
    PASS_LIGHT,    /* what hides nothing, or only dots */
} Pass;

/* What a section is drawn with. */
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

/* `plane` is NULL for the fine one. */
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
        .kernel = frame->renderer->kernels[emitter->def->falloff],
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

/* Stamps an emitter on the field, with those that merge with it. False if they are all empty. */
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

/* Through a camera, it is painted on a canvas apart and then laid at its depth. */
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
        depth_lay_surface(frame->canvas, frame->pass == PASS_SURFACES);
}

/* Paint must hide the dots and letters behind it too. It is gathered on the field first, so that
 * this is done once for each sample, however many particles lie on it. */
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
        canvas_lay_field(canvas, def->blend);
}

/* Only paint on the soft plane is kept. Dots, letters and tiles are as quickly drawn again. */
static bool can_be_kept(const Frame *frame, size_t index)
{
    const Emitter *emitter = &frame->world->emitters[index];
    const Sprite *sprite = &frame->params->sprites[index];
    const Shape shape = emitter->def->shape;

    return frame->pass == PASS_FLAT && emitter->pool.count > 0 &&
           (shapes[shape].is_area || (shape == SHAPE_SPRITE && sprite->bitmap)) &&
           !(sprite->ascii && frame->canvas->glyphs == GLYPHS_ASCII) &&
           emitter_is_still(frame->world, emitter);
}

/* It goes by way of the field even when it is not kept, so that the two are the same to the bit. */
static void draw_still_shapes(const Frame *frame, size_t index)
{
    const Emitter *emitter = &frame->world->emitters[index];
    const Fingerprint looks = emitter_fingerprint(frame->world, emitter, frame->params);
    Canvas *canvas = frame->canvas;
    KeptPaint paint;

    if (paint_cache_find(canvas->kept, index, looks, &paint)) {
        canvas_lay_kept(canvas, &paint, emitter->def->blend);
        return;
    }
    draw_emitter(frame, index, shapes[emitter->def->shape].draw, &canvas->field, false);
    if (!frame->cancel->requested)
        paint_cache_offer(canvas->kept, index, looks, &canvas->field);
    canvas_lay_field(canvas, emitter->def->blend);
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
    else if (can_be_kept(frame, index))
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
            .looks = frame->renderer->links[index],
            .tables = frame->renderer->tables,
            .decals = frame->params->decals[index],
            .projection = camera_projection(frame->world),
            .depth_bias = frame->depth_bias,
            .lead = frame->params->lead,
            .canvas = frame->canvas,
            .cancel = frame->cancel,
        });
}

/* Whether anything but dots and lines of light has to mind its depth. */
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
