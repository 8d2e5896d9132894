/* Allocates and resizes the canvases, colour tables and cells that a frame is drawn into. */
#include "player/framebuffer.h"

#include "canvas/depth.h"

#include <stdlib.h>

/* Fills `groups` and returns their number. An empty group is made only to hold a layer's
 * background. */
static size_t find_groups(const SceneDef *def, bool is_layer, DrawGroup *groups)
{
    const bool has_background = is_layer && def->background.kind == BACKGROUND_COLOR;
    size_t count = 0;

    for (size_t i = 0, from = 0, to = 0; i <= def->layer_count; i++, from = ++to) {
        while (to < def->drawn_count && def->drawn[to].kind != KIND_LAYER)
            to++;
        if (to > from || (i == 0 && has_background))
            groups[count++] = (DrawGroup){.from = from, .to = to, .layers_behind = i};
    }
    return count;
}

/* Returns the old canvas with that index if it has the view's size, or NULL. */
static Canvas *old_canvas(const Framebuffer *old, size_t index, const View *view)
{
    Canvas *canvas = index < old->group_count ? &old->groups[index].canvas : NULL;

    return canvas && canvas->cols == view->cols && canvas->rows == view->rows ? canvas : NULL;
}

/* Allocates the new canvases. A canvas that can be reused from `old` is left zeroed. */
static bool make_canvases(Framebuffer *made, const Framebuffer *old, const View *view,
                          bool has_depth)
{
    for (size_t i = 0; i < made->group_count; i++) {
        const Canvas *was = old_canvas(old, i, view);
        Canvas *canvas = &made->groups[i].canvas;

        if (was && was->glyphs == made->glyphs && (was->depth.samples.depth != NULL) == has_depth)
            continue;
        if (!canvas_init(canvas, view->cols, view->rows, made->glyphs) ||
            (has_depth && !depth_init(canvas)))
            return false;
        if (was)
            canvas_copy_trail(canvas, was);
    }
    return true;
}

bool framebuffer_fit(Framebuffer *framebuffer, const SceneDef *def, const View *view, bool is_layer)
{
    const bool new_grid =
        !is_layer && (framebuffer->grid.cols != view->cols || framebuffer->grid.rows != view->rows);
    const bool new_colors =
        !is_layer && !(framebuffer->quantizer && quantizer_suits(framebuffer->quantizer, view));
    Framebuffer made = {
        .glyphs = view_glyphs(view, def),
        .groups = calloc(def->layer_count + 1, sizeof(DrawGroup)),
        .quantizer = new_colors ? quantizer_create(view) : NULL,
    };

    made.group_count = made.groups ? find_groups(def, is_layer, made.groups) : 0;
    if (!made.groups || (new_colors && !made.quantizer) ||
        !make_canvases(&made, framebuffer, view, def->has_depth) ||
        (!is_layer && !damage_init(&made.damage, view->cols, view->rows)) ||
        (new_grid && !grid_resize(&framebuffer->grid, view->cols, view->rows))) {
        framebuffer_free(&made);
        return false;
    }
    for (size_t i = 0; i < made.group_count; i++) {
        if (made.groups[i].canvas.cols == 0) {
            made.groups[i].canvas = framebuffer->groups[i].canvas;
            framebuffer->groups[i].canvas = (Canvas){0};
        }
    }
    if (!new_colors) {
        made.quantizer = framebuffer->quantizer;
        framebuffer->quantizer = NULL;
    }
    made.grid = framebuffer->grid;
    framebuffer->grid = (Grid){0};
    framebuffer_free(framebuffer);
    *framebuffer = made;
    framebuffer_invalidate(framebuffer);
    return true;
}

void framebuffer_free(Framebuffer *framebuffer)
{
    for (size_t i = 0; i < framebuffer->group_count; i++)
        canvas_free(&framebuffer->groups[i].canvas);
    free(framebuffer->groups);
    free(framebuffer->quantizer);
    damage_free(&framebuffer->damage);
    grid_free(&framebuffer->grid);
}

void framebuffer_invalidate(Framebuffer *framebuffer)
{
    framebuffer->drawn = 0;
    framebuffer->was_kept = false;
    for (size_t i = 0; i < framebuffer->group_count; i++)
        paint_cache_clear(framebuffer->groups[i].canvas.paint_cache);
}

void framebuffer_clear(Framebuffer *framebuffer, bool trails)
{
    framebuffer_invalidate(framebuffer);
    for (size_t i = 0; i < framebuffer->group_count; i++) {
        if (trails)
            canvas_forget_trail(&framebuffer->groups[i].canvas);
        canvas_begin(&framebuffer->groups[i].canvas);
    }
}
