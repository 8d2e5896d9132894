/* The depth buffer, for scenes with depth. For each sample of the soft plane, the canvas records
 * how near the solid on it is. These functions paint in front of that solid or behind it.
 *
 * Depths are those of `Projected`, so larger means nearer. Only solids are recorded. So light, and
 * anything on the fine plane, must be drawn after the solids that are behind it. */
#pragma once

#include "canvas/canvas.h"
#include "state/camera.h"

/* Call canvas_free even if this fails. */
bool depth_init(Canvas *canvas);

/* Starts a frame that comes `seconds` after the previous frame. What is drawn fades out in `trail`
 * seconds. */
void depth_begin(Canvas *canvas, float seconds, float trail, bool has_solids);

/* Paints a premultiplied colour on a soft sample, which the caller must have claimed. The
 * colour's alpha hides whatever is farther away, including dots, letters and trails. */
void depth_paint(Canvas *canvas, size_t x, size_t y, float depth, Rgba color);

/* Like canvas_plot, with a depth test. */
void depth_plot(Canvas *canvas, Vec2 at, float depth, const Paint *paint, float coverage, Vec2 way);

/* Returns the visible share of a dot of light at a fine sample, and records the dot as drawn. */
float depth_show_dot(Canvas *canvas, Vec2 at, float depth);

/* The same for a letter, which also hides what is farther away by `opacity`. `cell` is in cells. */
float depth_show_letter(Canvas *canvas, Vec2 cell, float depth, float opacity);

/* Moves the patch that was last claimed on `field` to the soft plane, with a depth test. */
void depth_composite_mark(Canvas *canvas, float depth, bool covers);

/* A surface's depth is the mean depth of the marks that form it. Call depth_note_mark after
 * stamping each mark on `field`. Then paint the surface on `DepthBuffer.surface`, and call
 * depth_composite_surface. */
void depth_note_mark(Canvas *canvas, float depth);
void depth_composite_surface(Canvas *canvas, bool covers);

/* Darkens a distant solid. Distant light loses alpha instead, but a solid must still hide what is
 * behind it. A near solid is brightened only as far as it keeps its hue. */
static inline Rgba depth_shade(const Projection *projection, float depth, Rgba color)
{
    const float brightness = at_least(rgba_brightness(color), 0.01F);

    return color * rgba_grey(at_most(camera_light(projection, depth), at_least(1 / brightness, 1)));
}

static inline bool depth_has_solids(const Canvas *canvas)
{
    return canvas->depth.has_solids;
}
