/* Draws a world on a canvas: each emitter in turn, with its shape, on its plane. */
#include "draw/render.h"

#include "draw/links.h"
#include "draw/liquid_surface.h"
#include "draw/obstacles.h"
#include "draw/scent_map.h"
#include "draw/surface.h"

#include <stdlib.h>

enum { WORK_PER_MARK = 30, WORK_PER_DOT = 3, WORK_PER_SURFACE_SAMPLE = 4 };

static const float faintest_alpha = 1.0F / 512;
static const float longest_exposure = 0.1F;

/* In samples. A smaller puff would blink as it moved between them. */
static const float least_reach = 0.9F;

/* A metaball is shaded by what lies up and to the left of it, this many radii away. */
static const Vec2 toward_light = {-0.15F, -0.35F};

struct Renderer {
    size_t emitter_count;
    ParticleColors tables[MAX_SECTIONS];
    Surface *surfaces[MAX_SECTIONS];     /* NULL for an emitter without one */
    LiquidColors *liquids[MAX_SECTIONS]; /* likewise */
    Kernel *kernels[2];                  /* by Falloff; NULL if unused */
    LinkLooks *links[MAX_SECTIONS];      /* NULL for those that are unseen */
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
                        paint);
}

static const struct {
    DrawShape *draw;
    bool fine; /* it goes on the fine plane */
} shapes[SHAPE_NONE] = {
    [SHAPE_DOT] = {shape_line, true},       [SHAPE_STREAK] = {shape_line, true},
    [SHAPE_RING] = {shape_ring, true},      [SHAPE_GLYPH] = {shape_glyph, false},
    [SHAPE_DISC] = {shape_body, false},     [SHAPE_RECTANGLE] = {shape_body, false},
    [SHAPE_LEAF] = {shape_body, false},     [SHAPE_SPRITE] = {shape_sprite, false},
    [SHAPE_TILE] = {shape_tile, false},     [SHAPE_PUFF] = {shape_puff, false},
    [SHAPE_METABALL] = {shape_puff, false}, [SHAPE_LIQUID] = {shape_drop, false},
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

Renderer *renderer_create(const SceneDef *def)
{
    Renderer *renderer = calloc(1, sizeof *renderer);

    if (!renderer)
        return NULL;
    renderer->emitter_count = def->emitter_count;
    for (size_t i = 0; i < def->emitter_count; i++) {
        if (!prepare(renderer, &def->emitters[i], i)) {
            renderer_free(renderer);
            return NULL;
        }
    }
    for (size_t i = 0; i < def->link_count; i++) {
        if (def->links[i].shape == LINK_UNSEEN)
            continue;
        renderer->links[i] = link_looks_create(def, i);
        if (!renderer->links[i]) {
            renderer_free(renderer);
            return NULL;
        }
    }
    return renderer;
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

/* All that stays the same through one frame. */
typedef struct {
    const Renderer *renderer;
    const World *world;
    const FrameParams *params;
    Canvas *canvas;
    Cancel *cancel;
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
    const bool covers = emitter->def->blend == BLEND_ALPHA || (plane && frame->params->on_paper);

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
    };
}

static void draw_marks(const Brush *brush, DrawShape *shape, const ColorBatch *batch,
                       Cancel *cancel)
{
    const EmitterDef *def = brush->emitter->def;
    const Pool *pool = &brush->emitter->pool;
    DrawShape *const draw = brush_shows_ascii_sprite(brush) ? shape_text : shape;
    const Rgba channels = brush->sums_field ? rgba_grey(1) : brush->channels;
    const bool covers = def->blend == BLEND_ALPHA && !brush->sums_field;

    for (size_t n = 0, work = 0; n < batch->count && cancel_allows(cancel, work); n++) {
        const size_t i = batch->first + n;
        const Mark mark = {
            .index = i,
            .at = {brush->centre.x + (pool->x[i] + pool->vx[i] * brush->lead) * brush->scale.x,
                   brush->centre.y - (pool->y[i] + pool->vy[i] * brush->lead) * brush->scale.y},
            .velocity = {pool->vx[i], pool->vy[i]},
            .paint = {*batch->colors[n] * channels, batch->alphas[n], covers},
        };

        work = WORK_PER_MARK;
        if (mark.paint.alpha > faintest_alpha)
            work += draw(brush, &mark);
    }
}

static void draw_emitter(const Frame *frame, size_t index, DrawShape *draw, Plane *plane,
                         bool sums_field)
{
    const Brush brush = brush_for(frame, index, plane, sums_field);
    const bool just_dots = brush.emitter->def->shape == SHAPE_DOT && brush.exposure == 0 &&
                           !brush_shows_ascii_sprite(&brush);
    ColorBatch batch;

    for (size_t first = 0; first < brush.emitter->pool.count; first += BATCH_SIZE) {
        if (!cancel_allows(frame->cancel, (size_t)WORK_PER_DOT * BATCH_SIZE))
            return;
        particle_color_batch(&frame->renderer->tables[index], frame->world, brush.emitter, first,
                             &batch);
        if (just_dots)
            shape_dots(&brush, &batch);
        else
            draw_marks(&brush, draw, &batch, frame->cancel);
    }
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

static void draw_surface(const Frame *frame, size_t owner)
{
    const EmitterDef *def = &frame->world->def->emitters[owner];
    const Brush brush = brush_for(frame, owner, &frame->canvas->field, true);
    const Vec2 scale = brush.scale;
    const float radius = curve_bounds(&def->radius).high;

    if (fill_field(frame, owner, shape_puff))
        surface_paint(frame->renderer->surfaces[owner], &brush,
                      (Vec2){toward_light.x * radius * scale.x,
                             toward_light.y * radius * def->stretch * scale.y});
}

static void draw_liquid(const Frame *frame, size_t owner)
{
    const Brush brush = brush_for(frame, owner, &frame->canvas->field, true);

    if (!fill_field(frame, owner, shape_drop))
        return;
    liquid_paint_body(frame->renderer->liquids[owner], &brush);
    fill_field(frame, owner, shape_foam);
    liquid_paint_foam(frame->renderer->liquids[owner], &brush);
}

/* Paint must hide the dots and letters behind it too. It is gathered on the field first, so that
 * this is done once for each sample, however many particles lie on it. */
static void draw_shapes(const Frame *frame, size_t index)
{
    const EmitterDef *def = &frame->world->def->emitters[index];
    Canvas *canvas = frame->canvas;
    const bool is_fine = shapes[def->shape].fine;
    const bool hides = def->blend == BLEND_ALPHA && !is_fine && def->shape != SHAPE_GLYPH &&
                       canvas_has_details(canvas) && frame->world->emitters[index].pool.count > 0;
    Plane *plane = hides ? &canvas->field : &canvas->soft;

    draw_emitter(frame, index, shapes[def->shape].draw, is_fine ? NULL : plane, false);
    if (hides)
        canvas_cover(canvas);
}

static void draw_particles(const Frame *frame, size_t index)
{
    const EmitterDef *def = &frame->world->def->emitters[index];

    if (def->merge != NO_SECTION || def->shape == SHAPE_NONE)
        return;
    if (frame->renderer->surfaces[index])
        draw_surface(frame, index);
    else if (frame->renderer->liquids[index])
        draw_liquid(frame, index);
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
            .projection = camera_projection(frame->world),
            .lead = frame->params->lead,
            .canvas = frame->canvas,
            .cancel = frame->cancel,
        });
}

void renderer_draw(const Renderer *renderer, const World *world, const FrameParams *params,
                   Canvas *canvas, Cancel *cancel)
{
    const Frame frame = {renderer, world, params, canvas, cancel};

    canvas_begin(canvas);
    for (size_t i = params->from; i < params->to && !cancel->requested; i++) {
        const SectionId section = world->def->drawn[i];

        if (section.kind == KIND_EMITTER)
            draw_particles(&frame, section.index);
        else if (section.kind == KIND_FORCE)
            scent_map_draw(world, section.index, params->on_paper, canvas, cancel);
        else if (section.kind == KIND_OBSTACLE)
            obstacle_draw(world, section.index, params->lead, canvas, cancel);
        else if (section.kind == KIND_LINK)
            draw_links(&frame, section.index);
    }
    canvas_end(canvas, params->seconds, params->trail);
}
