/* The functions of cinders.h that make a frame and return it as cells or as escape sequences. */
#include "cinders.h"

#include "api/cinders_scene.h"
#include "base/maths.h"

#include <math.h>

/* In seconds. A step longer than `longest_frame` is drawn in parts, so that trails have the right
 * shape. */
static const double longest_step = 60;
static const double longest_frame = 0.25;

_Static_assert(sizeof((cinders_cell){0}.text) > GLYPH_MAX_BYTES, "a glyph and a NUL fit");

static void draw_after(cinders_scene *scene, double seconds)
{
    if (seconds > longest_frame)
        player_skip(scene->player, seconds);
    else
        player_advance(scene->player, seconds);
    player_draw(scene->player);
    scene->drawn = true;
    scene->frame = NULL;
}

void cinders_step(cinders_scene *scene, double seconds)
{
    if (!scene)
        return;
    draw_after(scene, seconds > 0 ? fmin(seconds, longest_step) : 0);
    scene->stepped = true;
}

/* Draws the frame if needed. Before the first step, that is the frame just after the prewarm. */
static Player *drawn_player(cinders_scene *scene)
{
    if (!scene->drawn)
        draw_after(scene, 0);
    return scene->player;
}

bool cinders_finished(cinders_scene *scene)
{
    return scene && player_is_finished(drawn_player(scene));
}

size_t cinders_particles(cinders_scene *scene)
{
    return scene ? player_particle_count(drawn_player(scene)) : 0;
}

static const Grid *frame_of(cinders_scene *scene)
{
    Player *player = drawn_player(scene);

    if (!scene->frame)
        scene->frame = player_cells(player);
    return scene->frame;
}

static Ink background_of(const cinders_scene *scene)
{
    return player_view(scene->player)->background;
}

static cinders_color public_color(Ink ink)
{
    const Rgb rgb = ink_rgb(ink, (Rgb){0});

    return (cinders_color){
        .rgb = ink == INK_DEFAULT ? -1 : rgb.r << 16 | rgb.g << 8 | rgb.b,
        .index = ink_is_indexed(ink) ? ink_index(ink) : -1,
    };
}

static void read_cell(const Cell *own, Ink background, cinders_cell *cell)
{
    *cell = (cinders_cell){
        .width = own->glyph == GLYPH_NONE ? 0 : (int)glyph_width(own->glyph),
        .foreground = public_color(own->foreground),
        .background = public_color(own->background),
        .bold = own->bold,
        .empty = cell_is_blank(own, background),
    };
    glyph_encode(own->glyph, cell->text);
}

bool cinders_read_cell(cinders_scene *scene, int col, int row, cinders_cell *cell)
{
    if (!scene || !cell || col < 0 || row < 0 || (size_t)col >= scene->view.cols ||
        (size_t)row >= scene->view.rows)
        return false;
    read_cell(grid_at(frame_of(scene), (size_t)col, (size_t)row), background_of(scene), cell);
    return true;
}

size_t cinders_read_frame(cinders_scene *scene, cinders_cell *cells, size_t capacity)
{
    if (!scene)
        return 0;

    const size_t count = scene->view.cols * scene->view.rows;
    const size_t wanted = cells ? smaller(count, capacity) : 0;
    const Cell *own = wanted > 0 ? frame_of(scene)->cells : NULL;
    const Ink background = background_of(scene);

    /* Most cells equal the previous cell, and copying is much faster than converting. */
    for (size_t i = 0; i < wanted; i++)
        if (i > 0 && cell_equal(&own[i], &own[i - 1]))
            cells[i] = cells[i - 1];
        else
            read_cell(&own[i], background, &cells[i]);
    return count;
}

static bool paint(cinders_scene *scene, bool everything)
{
    const Grid *frame = frame_of(scene);
    Grid *shown = &scene->shown;

    if (everything || shown->cols != frame->cols || shown->rows != frame->rows) {
        if (!grid_resize(shown, frame->cols, frame->rows))
            return false;
        grid_fill(shown, (Cell){.glyph = '\n'}); /* differs from every real cell */
    }
    ansi_changes(shown, frame, scene->origin, &scene->output);
    if (scene->output.length > 0)
        buffer_add_string(&scene->output, "\033[0m");
    if (scene->output.failed)
        grid_free(shown); /* the caller never gets those changes */
    return true;
}

const char *cinders_ansi(cinders_scene *scene, cinders_output output, size_t *length)
{
    bool written = false;

    if (length)
        *length = 0;
    if (!scene)
        return NULL;
    buffer_clear(&scene->output);
    if (output == CINDERS_LINES) {
        ansi_lines(frame_of(scene), &scene->output);
        written = true;
    } else if (output == CINDERS_OVERLAY) {
        ansi_overlay(frame_of(scene), background_of(scene), scene->origin, &scene->output);
        written = true;
    } else if (output == CINDERS_SCREEN || output == CINDERS_CHANGES) {
        written = paint(scene, output == CINDERS_SCREEN);
    }
    if (!written || !buffer_reserve(&scene->output, 0))
        return NULL;
    if (length)
        *length = scene->output.length;
    return scene->output.bytes;
}
