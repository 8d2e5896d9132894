/* Draws [link] sections, as lines or as sheets. */
#pragma once

#include "draw/canvas.h"
#include "draw/particle_color.h"
#include "picture/decal.h"
#include "sim/link_state.h"
#include "state/camera.h"

enum { LINK_SHADES = 128 };

/* A node as it is seen in one frame. */
typedef struct {
    Rgba color; /* its particle's, with an alpha of at most 1; not premultiplied */
    Vec3 place; /* in the scene */
    Projected seen;

    /* For a sheet */
    Vec2 at; /* in samples */
    Vec3 normal;
    float strain;
    float facing; /* the cosine of the angle between its normal and the way to the light */
    Rgba varying; /* see sheet.c */
    bool is_filled[LINK_WAYS]; /* its link that way is the side of a triangle */
} LinkVertex;

/* The memory that one section is drawn with. */
typedef struct {
    Rgba shades[LINK_SHADES]; /* its `color`, from the first stop to the last */
    Rgba *particles;          /* the colours of all the particles of its emitters */
    LinkVertex *vertices;     /* for each node */
} LinkLooks;

/* One section, set up for one frame. */
typedef struct {
    const World *world;
    const LinkState *state;
    LinkLooks *looks;
    const ParticleColors *tables; /* for each emitter */
    SheetDecals decals;
    Projection projection;
    float depth_bias; /* as a Brush's */
    float lead;       /* seconds since the last step */
    Canvas *canvas;
    Cancel *cancel;
} LinkBrush;

/* NULL if memory runs out. */
LinkLooks *link_looks_create(const SceneDef *def, size_t index);
void link_looks_free(LinkLooks *looks);

void links_draw(const LinkBrush *brush);

/* In sheet.c. For a grid whose vertices have been found. */
void sheet_draw(const LinkBrush *brush);

/* For a sheet: those links that are the side of no triangle. */
void links_draw_lines(const LinkBrush *brush);

/* In a grid. */
static inline LinkWay link_way(const LinkState *state, const Link *link)
{
    return state->nodes[link->from].row == state->nodes[link->to].row ? LINK_ACROSS : LINK_DOWN;
}

/* The section's colour that share of the way through its stops. */
static inline Rgba link_shade(const LinkBrush *brush, float share)
{
    return brush->looks->shades[(int)clamp(share * LINK_SHADES, 0, LINK_SHADES - 1)];
}

/* The share of the way to tearing, or to twice its length for a link that never tears. */
static inline float link_stress(const LinkDef *def, float strain)
{
    return def->tear > 0 ? strain / def->tear : strain;
}
