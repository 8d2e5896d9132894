/* Draws a world on a canvas. */
#pragma once

#include "canvas/canvas.h"
#include "draw/brush.h"
#include "picture/decal.h"
#include "state/state.h"

typedef struct Renderer Renderer;

typedef struct {
    size_t from, to; /* the range of `SceneDef.drawn` to draw */
    bool on_paper;   /* the backdrop is light, so `blend = add` must cover it as paint does */
    float seconds;   /* since the last frame */
    float lead;      /* seconds since the last step */
    float trail;
    Sprite sprites[MAX_SECTIONS];     /* for each emitter */
    SheetDecals decals[MAX_SECTIONS]; /* for each link */
} FrameParams;

/* The definition must outlive the renderer. NULL if memory runs out. */
Renderer *renderer_create(const SceneDef *def);
void renderer_free(Renderer *renderer);

/* Call this after an emitter's definition has changed in place. It allocates nothing. */
void renderer_redefine(Renderer *renderer, const EmitterDef *def, size_t index);

/* A faster renderer_redefine, for when numbers have changed but no colours have. */
void renderer_rescale(Renderer *renderer, const EmitterDef *def, size_t index);

void renderer_draw(const Renderer *renderer, const World *world, const FrameParams *params,
                   Canvas *canvas, Cancel *cancel);
