/* Projects and colours the particles of a [link] section, and draws lines between them. */
#include "draw/links.h"

#include "base/pages.h"
#include "draw/brush.h"

#include <stdlib.h>

enum { WORK_PER_NODE = 20, WORK_PER_LINK = 30 };

/* A `near` link fades out over this last share of its reach. */
static const float fading_reach = 0.6F;

LinkBuffers *link_buffers_create(const SceneDef *def, size_t index)
{
    LinkBuffers *buffers = pages_calloc(1, sizeof *buffers);
    size_t most = 1;

    if (!buffers)
        return NULL;
    for (size_t i = 0; i < def->emitter_count; i++)
        most += section_set_has(def->links[index].only, i) ? def->emitters[i].max : 0;
    buffers->particles = pages_calloc(most, sizeof *buffers->particles);
    buffers->vertices = pages_calloc(most, sizeof *buffers->vertices);
    if (buffers->particles && buffers->vertices)
        return buffers;
    link_buffers_free(buffers);
    return NULL;
}

void link_buffers_free(LinkBuffers *buffers)
{
    if (!buffers)
        return;
    free(buffers->particles);
    free(buffers->vertices);
    free(buffers);
}

static void find_shades(LinkBuffers *buffers, const LinkDef *def)
{
    for (size_t i = 0; i < LINK_SHADES; i++)
        buffers->shades[i] =
            rgba_opaque(gradient_at(&def->color, (float)i / (LINK_SHADES - 1), 0.5F));
}

static void color_particles(const LinkBrush *brush, size_t index, Rgba *colors)
{
    const Emitter *emitter = &brush->world->emitters[index];
    const Tick now = world_now(brush->world);
    ColorBatch batch;

    for (size_t first = 0; first < emitter->pool.count; first += BATCH_SIZE) {
        particle_color_batch(&brush->tables[index], brush->world, emitter, first, &batch);
        for (size_t i = 0; i < batch.count; i++) {
            colors[first + i] = *batch.colors[i];
            colors[first + i][ALPHA] =
                clamp(batch.alphas[i], 0, emitter_shrinkage(emitter, first + i, now));
        }
    }
}

static void find_vertices(const LinkBrush *brush)
{
    const World *world = brush->world;
    const LinkState *state = brush->state;
    const Rgba *colors[MAX_SECTIONS] = {0};
    Rgba *unused = brush->buffers->particles;

    for (size_t i = 0; i < world->def->emitter_count; i++) {
        if (section_set_has(state->def->only, i)) {
            color_particles(brush, i, unused);
            colors[i] = unused;
            unused += world->emitters[i].pool.count;
        }
    }
    for (size_t i = 0; i < state->node_count; i++) {
        const LinkNode *node = &state->nodes[i];
        const float lead = world->emitters[node->emitter].def->pinned ? 0 : brush->lead;
        const Vec3 place =
            vec3_moved(link_node_place(world, node), link_node_velocity(world, node), lead);
        LinkVertex *vertex = &brush->buffers->vertices[i];

        *vertex = (LinkVertex){.color = colors[node->emitter][node->index],
                               .place = place,
                               .seen = camera_project(&brush->projection, place)};
        vertex->color[ALPHA] *= camera_presence(&brush->projection, vertex->seen.depth);
    }
}

/* How far along its chain or down its grid the link is, from 0 to 1. */
static float place_of(const LinkBrush *brush, const Link *link)
{
    const LinkNode *from = &brush->state->nodes[link->from];
    const LinkNode *to = &brush->state->nodes[link->to];

    if (brush->state->def->pattern == LINK_CHAIN)
        return (float)from->column /
               at_least((float)(from->columns + brush->state->def->closed) - 2, 1);
    return (float)(from->row + to->row) / 2 / at_least((float)from->rows - 1, 1);
}

static Paint paint_of(const LinkBrush *brush, const Link *link)
{
    const LinkDef *def = brush->state->def;
    const Rgba from = brush->buffers->vertices[link->from].color;
    const Rgba to = brush->buffers->vertices[link->to].color;
    Paint paint = {.alpha = def->alpha * at_most(from[ALPHA], to[ALPHA]), .covers = true};

    if (def->color_by == LINK_BY_PARTICLES)
        paint.color = rgba_mix(from, to, 0.5F);
    else if (def->pattern == LINK_NEAR)
        paint.color = link_shade(brush, link->strain);
    else if (def->color_by == LINK_BY_STRAIN)
        paint.color = link_shade(brush, link_stress(def, link->strain));
    else
        paint.color = link_shade(brush, place_of(brush, link));
    paint.color[ALPHA] = 1;
    if (def->pattern == LINK_NEAR)
        paint.alpha *= clamp((1 - link->strain) / fading_reach, 0, 1);
    return paint;
}

/* A line ends at the rim of a solid disc. In a scene with depth, a line to the centre could show in
 * front of the disc. */
static Projected end_of(const LinkBrush *brush, size_t node, size_t other)
{
    const LinkNode *own = &brush->state->nodes[node];
    const Emitter *emitter = &brush->world->emitters[own->emitter];
    const LinkVertex *vertex = &brush->buffers->vertices[node];

    if (emitter->def->shape != SHAPE_DISC || emitter->def->blend != BLEND_ALPHA)
        return vertex->seen;

    const Tick now = world_now(brush->world);
    const float radius = emitter_radius(emitter, own->index, now) *
                         emitter_shrinkage(emitter, own->index, now) *
                         at_most(emitter->def->stretch, 1);
    const Vec3 way = vec3_subtract(brush->buffers->vertices[other].place, vertex->place);
    const float share = at_most(radius / sqrtf(vec3_dot(way, way)), 0.5F);

    return camera_project(&brush->projection, vec3_moved(vertex->place, way, share));
}

static size_t draw_line(const LinkBrush *brush, const Link *link)
{
    const Projected from = end_of(brush, link->from, link->to);
    Paint paint = paint_of(brush, link);

    paint.color *= rgba_grey(at_most(camera_light(&brush->projection, from.depth), 1));
    return stroke_between(brush->canvas, &brush->world->space, from,
                          end_of(brush, link->to, link->from), brush->depth_bias, &paint);
}

void links_draw_lines(const LinkBrush *brush)
{
    const LinkState *state = brush->state;

    for (size_t i = 0, work = 0; i < state->link_count && cancel_allows(brush->cancel, work); i++) {
        const Link *link = &state->links[i];
        const LinkVertex *first = &brush->buffers->vertices[link->from];

        work = WORK_PER_LINK;
        if (!first->is_filled[link_way(state, link)])
            work += draw_line(brush, link);
    }
}

void links_draw(const LinkBrush *brush)
{
    const LinkState *state = brush->state;

    if (state->link_count == 0 || !cancel_allows(brush->cancel, WORK_PER_NODE * state->node_count))
        return;
    find_shades(brush->buffers, state->def);
    find_vertices(brush);
    if (state->def->shape == LINK_SHEET && state->def->pattern == LINK_GRID)
        sheet_draw(brush);
    else
        links_draw_lines(brush);
}
