/* Hiding, in a scene with depth. A canvas then knows how near the solid on each sample of its soft
 * plane is, and what is painted through these functions goes in front of that or behind it.
 *
 * Depths are those of `Projected`, so larger is nearer. Only solids are remembered: light, and
 * anything on the fine plane, must be drawn after the solids that lie behind it. */
#pragma once

#include "draw/canvas.h"
#include "state/camera.h"

/* On failure, call canvas_free all the same. */
bool depth_init(Canvas *canvas);

/* Before a frame that comes `seconds` after the last. What is drawn fades in `trail` seconds. */
void depth_begin(Canvas *canvas, float seconds, float trail, bool has_solids);

/* Lays a premultiplied colour on a sample of the soft plane that has been claimed. If it `covers`,
 * its alpha hides what is farther: dots, letters and trails too. */
void depth_paint(Canvas *canvas, size_t x, size_t y, float depth, Rgba color, bool covers);

/* canvas_plot, at a depth. */
void depth_plot(Canvas *canvas, Vec2 at, float depth, const Paint *paint, float coverage, Vec2 way);

/* The share that shows of light at a sample of the fine plane. It is then taken to be drawn. */
float depth_show_dot(Canvas *canvas, Vec2 at, float depth);

/* Likewise of a letter, which hides a share of what is farther. `cell` is in cells. */
float depth_show_letter(Canvas *canvas, Vec2 cell, float depth, float opacity);

/* Moves the patch that was last claimed on `field` to the soft plane. */
void depth_lay_mark(Canvas *canvas, float depth, bool covers);

/* A surface is at the mean depth of the marks that make it. Note each one after it is stamped on
 * `field`, paint the surface on the depth buffer's own plane, and then lay it. */
void depth_note_mark(Canvas *canvas, float depth);
void depth_lay_surface(Canvas *canvas, bool covers);

/* Far away, light is weaker. A solid is darker instead, so that it hides as much; and near by, it
 * gets no brighter than keeps its hue. */
static inline Rgba depth_shade(const Projection *projection, float depth, Rgba color)
{
    const float brightness = at_least(rgba_brightness(color), 0.01F);

    return color * rgba_grey(at_most(camera_light(projection, depth), at_least(1 / brightness, 1)));
}

static inline bool depth_has_solids(const Canvas *canvas)
{
    return canvas->depth.has_solids;
}
