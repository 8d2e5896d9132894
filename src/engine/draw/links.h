/* Draws [link] sections, as lines or as sheets. */
#pragma once

#include "canvas/canvas.h"
#include "draw/particle_color.h"
#include "picture/decal.h"
#include "sim/link_state.h"
#include "state/camera.h"

enum { LINK_SHADES = 128 };

/* A node's appearance in one frame. */
typedef struct {
    Rgba color; /* the particle's colour, not premultiplied, with an alpha of at most 1 */
    Vec3 place; /* in the scene */
    Projected seen;

    /* The rest is used only by sheets. */
    Vec2 at; /* in samples */
    Vec3 normal;
    float strain;
    float facing; /* the cosine of the angle between the normal and the direction of the light */
    Rgba varying; /* the values that sheet.c interpolates across a triangle */
    bool is_filled[LINK_WAYS]; /* the link in that direction is the side of a triangle */
} LinkVertex;

/* The buffers for drawing one section. */
typedef struct {
    Rgba shades[LINK_SHADES]; /* the section's `color`, from the first stop to the last */
    Rgba *particles;          /* the colours of all the particles of its emitters */
    LinkVertex *vertices;     /* for each node */
} LinkBuffers;

/* One section, set up for one frame. */
typedef struct {
    const World *world;
    const LinkState *state;
    LinkBuffers *buffers;
    const ParticleColors *tables; /* for each emitter */
    SheetDecals decals;
    Projection projection;
    float depth_bias; /* see Brush */
    float lead;       /* seconds since the last step */
    Canvas *canvas;
    Cancel *cancel;
} LinkBrush;

/* NULL if memory runs out. */
LinkBuffers *link_buffers_create(const SceneDef *def, size_t index);
void link_buffers_free(LinkBuffers *buffers);

void links_draw(const LinkBrush *brush);

/* Draws a grid as a sheet (sheet.c). links_draw calls this once it has computed the vertices. */
void sheet_draw(const LinkBrush *brush);

/* Draws the links as lines, except for those that are the side of a sheet's triangle. */
void links_draw_lines(const LinkBrush *brush);

/* The direction of a link in a grid. */
static inline LinkWay link_way(const LinkState *state, const Link *link)
{
    return state->nodes[link->from].row == state->nodes[link->to].row ? LINK_ACROSS : LINK_DOWN;
}

/* The section's colour at `share`, from 0 for the first stop to 1 for the last. */
static inline Rgba link_shade(const LinkBrush *brush, float share)
{
    return brush->buffers->shades[(int)clamp(share * LINK_SHADES, 0, LINK_SHADES - 1)];
}

/* How close a link is to tearing, from 0 to 1. For a link that never tears, 1 is twice its
 * length. */
static inline float link_stress(const LinkDef *def, float strain)
{
    return def->tear > 0 ? strain / def->tear : strain;
}
