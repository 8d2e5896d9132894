/* Draws a world on a canvas. */
#pragma once

#include "draw/brush.h"
#include "draw/canvas.h"
#include "picture/decal.h"
#include "state/state.h"

typedef struct Renderer Renderer;

typedef struct {
    size_t from, to; /* in the scene's `drawn` */
    bool on_paper;   /* the backdrop is light, so that light covers it as paint does */
    float seconds;   /* since the last frame */
    float lead;      /* seconds since the last step */
    float trail;
    Sprite sprites[MAX_SECTIONS];     /* for each emitter */
    SheetDecals decals[MAX_SECTIONS]; /* for each link */
} FrameParams;

/* The definition must outlast it. NULL if memory runs out. */
Renderer *renderer_create(const SceneDef *def);
void renderer_free(Renderer *renderer);

/* For an emitter whose definition has changed in place. Allocates nothing. */
void renderer_redefine(Renderer *renderer, const EmitterDef *def, size_t index);

/* Less work, where only numbers have changed. */
void renderer_rescale(Renderer *renderer, const EmitterDef *def, size_t index);

void renderer_draw(const Renderer *renderer, const World *world, const FrameParams *params,
                   Canvas *canvas, Cancel *cancel);
