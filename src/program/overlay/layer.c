/* One overlay: a picture or text in front of the scene, drawn by a small built-in scene. Nothing in
 * that scene moves, so it is redrawn only when the overlay's source or size changes. */
#include "overlay/layer.h"

#include "base/maths.h"
#include "picture/mosaic.h"
#include "scenefile/builtin.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* scenes/overlays/overlay.ini, compiled in by tools/embed.sh. */
extern const Builtin overlay_scenes[];

/* To keep its large letters, a banner may use this many rows, or twice its preferred rows. */
enum { LETTERS_MOST_ROWS = 14 };

/* A plate is a dark patch behind a text. A taller text gets none, because it would hide too
 * much. */
enum { PLATE_MOST_ROWS = 8 };

#define ROW_UNITS 0.004 /* the height of one row, in the units of overlay.ini */

/* The space around the source, which its shadow needs. */
static const SourceSize margin = {4, 1};

Scene *overlay_plain_scene(void)
{
    const Builtin *file = overlay_scenes;
    Error ignored;

    return scene_parse(file->name, file->text, strlen(file->text), &ignored);
}

void overlay_layer_close(OverlayLayer *layer)
{
    player_close(layer->player);
    source_free(layer->owned);
}

void overlay_layer_borrow(OverlayLayer *layer, const Source *source)
{
    layer->is_drawn &= source == layer->source;
    layer->source = source;
}

void overlay_layer_take(OverlayLayer *layer, Source *source)
{
    source_free(layer->owned);
    layer->source = layer->owned = source;
    layer->is_drawn = false;
}

static Box box_around(ScreenArea area)
{
    const int col = (int)area.least.col;
    const int row = (int)area.least.row;

    return (Box){col, row, (int)ceilf(area.most.col) - col, (int)ceilf(area.most.row) - row};
}

Box overlay_picture_box(const Player *player)
{
    ScreenArea area;

    return player_picture_area(player, &area) ? box_around(area) : (Box){0};
}

LabelBoxes overlay_label_boxes(const Player *player)
{
    ScreenArea areas[MAX_LABELS];
    const size_t count = player_label_areas(player, areas, MAX_LABELS);
    LabelBoxes labels = {0};

    for (size_t i = 0; i < count; i++)
        labels.boxes[i] = box_around(areas[i]);
    return labels;
}

/* Whether the source is drawn as pixels: a picture, or a banner that gets large letters in
 * `room`. */
static bool is_in_pixels(const Source *source, SourceSize room, float cell_aspect)
{
    const MosaicFit fit = {
        room.cols, room.rows, cell_aspect, .tile = 1, .max_tiles = SIZE_MAX, .only_measures = true};
    Mosaic mosaic = {0};
    const bool large = mosaic_cut(&mosaic, source, &fit) && mosaic.tile_rows < 1;

    mosaic_free(&mosaic);
    return large;
}

/* Returns the size to fit the source into. A banner may exceed the preferred size to keep its large
 * letters. */
static SourceSize choose_room(const Source *source, const View *view, Box preferred)
{
    const size_t tallest =
        smaller(view->rows, larger(LETTERS_MOST_ROWS, 2 * (size_t)preferred.rows));
    SourceSize room = {smaller(view->cols, (size_t)preferred.cols),
                       smaller(view->rows, (size_t)preferred.rows)};

    if (source_text(source))
        return (SourceSize){view->cols, view->rows};
    if (!source_banner(source) || is_in_pixels(source, room, view->cell_aspect))
        return room;
    for (room.cols = view->cols; room.rows < tallest; room.rows++)
        if (is_in_pixels(source, room, view->cell_aspect))
            break;
    return room;
}

/* Sets one key of the scene. On failure `*scene` becomes NULL, and later calls do nothing. */
PRINTF_LIKE(2) static void set(Scene **scene, const char *format, ...)
{
    char assignment[64];
    va_list values;
    Error ignored;

    va_start(values, format);
    vsnprintf(assignment, sizeof assignment, format, values);
    va_end(values);

    Scene *changed = *scene ? scene_with(*scene, assignment, &ignored) : NULL;

    scene_free(*scene);
    *scene = changed;
}

static void add_plate(Scene **scene, const View *view, size_t cols, size_t rows)
{
    const double width = (double)cols * view->cell_aspect;

    set(scene, "plate.radius=%f", ROW_UNITS * width / 2);
    set(scene, "plate.stretch=%f", fmax((double)rows / width, 0.01));
}

/* Adds a shadow or a plate to separate the overlay from the scene. Thin strokes need one, because
 * the scene's own characters or dots would otherwise look like part of the overlay. */
static void add_contrast(Scene **scene, const OverlayLayer *layer, SourceSize size, bool in_pixels)
{
    const View *view = &layer->view;
    const bool has_backgrounds = glyph_sets[view->glyphs].fills_background;
    const bool is_thin = !in_pixels || !has_backgrounds;
    const bool keeps_outline = !layer->owned && has_backgrounds; /* a logo need not be legible */

    if (is_thin || view->depth == DEPTH_MONO || view->palette.count > 0)
        set(scene, "scene.shadow=1");
    if (!is_thin || keeps_outline || color_is_light(view_backdrop(view)))
        return;
    if (in_pixels && source_banner(layer->source))
        add_plate(scene, view, size.cols + 2 * margin.cols - 2, size.rows + 2 * margin.rows);
    else if (!in_pixels && size.rows <= PLATE_MOST_ROWS)
        add_plate(scene, view, size.cols + 2, size.rows);
}

/* If the background could be either black or white, uncoloured large letters are drawn in a grey
 * that is visible on both. */
static void tint(Scene **scene, const OverlayLayer *layer, bool in_pixels)
{
    const View *view = &layer->view;

    if (!layer->is_plain || view->palette.count > 0 || !in_pixels || !view_may_be_light(view))
        return;
    set(scene, "tiles.inherit_color=0");
    set(scene, "tiles.color=#878787");
}

static bool draw(OverlayLayer *layer, SourceSize room, SourceSize size)
{
    Error ignored; /* if memory runs out, the scene plays without this overlay */
    Scene *scene = overlay_plain_scene();
    View view = layer->view;
    const bool in_pixels = is_in_pixels(layer->source, room, view.cell_aspect);

    if (layer->owned) /* a clock or message should contrast with the scene */
        view.text_colors = (Palette){0};
    add_contrast(&scene, layer, size, in_pixels);
    tint(&scene, layer, in_pixels);
    view.cols = smaller(size.cols + 2 * margin.cols, GRID_MAX_COLS);
    view.rows = smaller(size.rows + 2 * margin.rows, GRID_MAX_ROWS);
    player_close(layer->player);
    layer->player = scene ? player_open(scene, &view, 0, &ignored) : NULL;
    if (!layer->player || !player_fit_source(layer->player, &layer->source, room, &ignored))
        return false;
    player_draw(layer->player);
    return true;
}

/* Once a changing text has had to shrink, it stays small. Otherwise its size would keep jumping. */
void overlay_layer_fit(OverlayLayer *layer, const View *view, Box preferred)
{
    const bool same_room = view_equal(view, &layer->view) &&
                           preferred.cols == layer->preferred.cols &&
                           preferred.rows == layer->preferred.rows;

    if (same_room && layer->is_drawn)
        return;
    layer->view = *view;
    layer->preferred = preferred;
    if (same_room && layer->owned && layer->ink.rows > 1)
        preferred.rows = min_int(preferred.rows, layer->ink.rows);

    const SourceSize room = choose_room(layer->source, view, preferred);
    const SourceSize size = source_size(layer->source, room, view->cell_aspect);

    layer->is_drawn = draw(layer, room, size);
    if (!source_text_notice(layer->source, room.cols, room.rows, &layer->notice))
        layer->notice = (Error){""};
    layer->ink = (Box){0};
    if (layer->is_drawn && overlay_picture_box(layer->player).rows > 0)
        layer->ink = (Box){(int)margin.cols, (int)margin.rows, (int)size.cols, (int)size.rows};
}
