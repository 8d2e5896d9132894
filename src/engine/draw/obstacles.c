/* Draws obstacles: thin pieces as strokes, the rest as paint, and a picture as its own tiles. */
#include "draw/obstacles.h"

#include "draw/brush.h"
#include "draw/depth.h"
#include "sim/obstacle_step.h"

enum { WORK_PER_PIECE = 40, WORK_PER_SAMPLE = 6 };
enum { SHADES = 32 };

/* Above 1, so that small pieces stay bright instead of being all edge. */
static const float edge_sharpness = 1.8F;

/* A piece that is thinner than this share of a row is drawn as a stroke. */
static const float thinnest_painted = 0.45F;

/* One obstacle, set up for one frame. */
typedef struct {
    const World *world;
    const ObstacleDef *def;
    Transform transform;
    Span heights;        /* from its top to its bottom, as it now stands */
    Rgba shades[SHADES]; /* likewise */
    Canvas *canvas;
    const Projection *projection; /* NULL in a flat scene */
    float depth_bias;
} Drawing;

static Paint paint_at(const Drawing *drawing, float y)
{
    const Span heights = drawing->heights;
    const float depth = (heights.high - y) / at_least(heights.high - heights.low, 1e-6F);

    return (Paint){drawing->shades[(size_t)clamp(depth * SHADES, 0, SHADES - 1)],
                   drawing->def->alpha, true};
}

/* Samples in a unit, on a plane of this size. */
static Vec2 scale_for(const Drawing *drawing, size_t width, size_t height)
{
    const Space *space = &drawing->world->space;

    return (Vec2){(float)width / 2 / space->half_width, (float)height / 2 / space->half_height};
}

static Vec2 to_samples(const Drawing *drawing, Vec2 point, Vec2 scale)
{
    const Space *space = &drawing->world->space;

    return (Vec2){(point.x + space->half_width) * scale.x,
                  (space->half_height - point.y) * scale.y};
}

static Projected seen_at(const Drawing *drawing, Vec2 point)
{
    return drawing->projection ? camera_project(drawing->projection, (Vec3){point.x, point.y, 0})
                               : (Projected){point, 0, 1};
}

/* The samples in which the box round a piece may be seen. */
static Patch claim_tilted(const Drawing *drawing, const Piece *piece, Vec2 scale)
{
    const Vec2 reach = piece_reach(piece);
    const float everywhere = 1e5F;
    Vec2 least = {everywhere, everywhere};
    Vec2 most = {-everywhere, -everywhere};
    int in_sight = 0;

    for (int i = 0; i < 4; i++) {
        const Vec2 corner = {i % 2 ? reach.x : -reach.x, i / 2 ? reach.y : -reach.y};
        const Projected seen = seen_at(drawing, vec2_add(piece->centre, corner));
        const Vec2 at = to_samples(drawing, seen.at, scale);

        in_sight += camera_presence(drawing->projection, seen.depth) > 0;
        least = (Vec2){clamp(at.x, -everywhere, least.x), clamp(at.y, -everywhere, least.y)};
        most = (Vec2){clamp(at.x, most.x, everywhere), clamp(at.y, most.y, everywhere)};
    }
    if (in_sight == 0)
        return (Patch){0};
    if (in_sight < 4)
        return plane_claim(&drawing->canvas->soft, (Vec2){0}, (Vec2){everywhere, everywhere});
    return plane_claim(&drawing->canvas->soft, vec2_lerp(least, most, 0.5F),
                       (Vec2){(most.x - least.x + 1) / 2, (most.y - least.y + 1) / 2});
}

/* A tile has hard edges, and one paint. Otherwise `tile_paint` is NULL. */
static size_t paint_tilted(const Drawing *drawing, const Piece *piece, const Paint *tile_paint)
{
    const Space *space = &drawing->world->space;
    const Projection *projection = drawing->projection;
    const Vec2 scale =
        scale_for(drawing, drawing->canvas->soft.width, drawing->canvas->soft.height);
    const Patch patch = claim_tilted(drawing, piece, scale);
    const float steepness = edge_sharpness * (scale.x + scale.y) / 2 * projection->zoom;

    for (size_t y = patch.top; y < patch.bottom; y++) {
        for (size_t x = patch.left; x < patch.right; x++) {
            const Vec2 screen = {((float)x + 0.5F) / scale.x - space->half_width,
                                 space->half_height - ((float)y + 0.5F) / scale.y};
            Vec2 point;

            if (!camera_meet_plane(projection, screen, &point))
                continue;

            const Projected seen = seen_at(drawing, point);
            const Paint paint = tile_paint ? *tile_paint : paint_at(drawing, point.y);
            const float inside = -piece_nearest(piece, point).distance * steepness * seen.scale;
            const float coverage = clamp(tile_paint ? 1 + 100 * inside : 0.5F + inside, 0, 1) *
                                   camera_presence(projection, seen.depth);

            if (coverage > 0)
                depth_paint(drawing->canvas, x, y, seen.depth + drawing->depth_bias,
                            depth_shade(projection, seen.depth, paint.color) *
                                at_most(paint.alpha * coverage, 1),
                            true);
        }
    }
    return (size_t)4 * WORK_PER_SAMPLE * patch_area(patch);
}

/* In parts that are short enough for one paint, and for each to be in sight or not. */
static size_t stroke_tilted(const Drawing *drawing, const Piece *piece)
{
    const Projection *projection = drawing->projection;
    const Vec2 way = piece->half.x >= piece->half.y ? piece->axis : vec2_left_of(piece->axis);
    const float half = at_least(piece->half.x, piece->half.y);
    const int parts = (int)clamp(half * projection->zoom * SHADES, 1, SHADES);
    size_t work = 0;

    for (int i = 0; i < parts; i++) {
        const Vec2 start =
            vec2_moved(piece->centre, way, lerp(-half, half, (float)i / (float)parts));
        const Projected from = seen_at(drawing, start);
        const Projected to = seen_at(drawing, vec2_moved(start, way, 2 * half / (float)parts));
        Paint paint = paint_at(drawing, start.y);

        paint.color = depth_shade(projection, from.depth, paint.color);
        paint.alpha *= camera_presence(projection, at_least(from.depth, to.depth));
        work += WORK_PER_PIECE + stroke_between(drawing->canvas, &drawing->world->space, from, to,
                                                drawing->depth_bias, &paint);
    }
    return work;
}

static size_t paint_piece(const Drawing *drawing, const Piece *piece)
{
    const Space *space = &drawing->world->space;
    Plane *plane = &drawing->canvas->soft;
    const Vec2 scale = scale_for(drawing, plane->width, plane->height);
    const Vec2 reach = piece_reach(piece);
    const Patch patch = plane_claim(plane, to_samples(drawing, piece->centre, scale),
                                    (Vec2){reach.x * scale.x + 0.5F, reach.y * scale.y + 0.5F});
    const float steepness = edge_sharpness * (scale.x + scale.y) / 2;

    for (size_t y = patch.top; y < patch.bottom; y++) {
        const float height = space->half_height - ((float)y + 0.5F) / scale.y;
        const Paint paint = paint_at(drawing, height);

        for (size_t x = patch.left; x < patch.right; x++) {
            const Vec2 point = {((float)x + 0.5F) / scale.x - space->half_width, height};
            const float depth = -piece_nearest(piece, point).distance;
            const float coverage = 0.5F + depth * steepness;

            if (coverage > 0)
                paint_sample(&plane->samples[y * plane->width + x], &paint, at_most(coverage, 1));
            /* Not at the edge, where dots may be lying on it, or letters, which take a whole cell.
             */
            if (depth * scale.y > (float)plane->down)
                canvas_hide(drawing->canvas, x, y, paint.alpha);
            else if (depth * scale.y > 0.5F)
                canvas_hide_fine(drawing->canvas, x, y, paint.alpha);
        }
    }
    return WORK_PER_SAMPLE * patch_area(patch);
}

/* Along its longer side, as far as that can be on the screen. */
static size_t stroke_piece(const Drawing *drawing, const Piece *piece)
{
    const Space *space = &drawing->world->space;
    const Vec2 scale =
        scale_for(drawing, drawing->canvas->fine.width, drawing->canvas->fine.height);
    const Vec2 way = piece->half.x >= piece->half.y ? piece->axis : vec2_left_of(piece->axis);
    const float half = at_least(piece->half.x, piece->half.y);
    const float per_unit = at_least(fabsf(way.x) * scale.x, fabsf(way.y) * scale.y);
    const float to_screen = -vec2_dot(piece->centre, way);
    const float in_sight = space->half_width + space->half_height;
    const float from = at_least(-half, to_screen - in_sight);
    const float length = at_most(half, to_screen + in_sight) - from;
    const size_t count = length < 0 ? 0 : 1 + (size_t)(length * per_unit);
    const Vec2 motion = vec2_scale(way, count > 1 ? STROKE_SPEED : 0);

    for (size_t i = 0; i < count; i++) {
        const Vec2 point =
            vec2_moved(piece->centre, way, from + length * ((float)i + 0.5F) / (float)count);
        const Paint paint = paint_at(drawing, point.y);

        canvas_plot(drawing->canvas, to_samples(drawing, point, scale), &paint, 1, motion);
    }
    return WORK_PER_PIECE * count;
}

static Piece placed(const Drawing *drawing, Piece piece)
{
    piece.centre = transform_point(drawing->transform, piece.centre);
    piece.axis = vec2_turn(piece.axis, drawing->transform.heading);
    return piece;
}

static void draw_outline(const Drawing *drawing, const Outline *outline, Cancel *cancel)
{
    const Space *space = &drawing->world->space;
    const float thinnest = thinnest_painted * space->half_height / (float)space->rows /
                           (drawing->projection ? drawing->projection->zoom : 1);

    for (size_t i = 0, work = 0; i < outline->count && cancel_allows(cancel, work); i++) {
        const Piece piece = placed(drawing, outline->pieces[i]);
        const bool is_thin = at_most(piece.half.x, piece.half.y) + piece.rounding < thinnest;

        if (drawing->projection)
            work = is_thin ? stroke_tilted(drawing, &piece) : paint_tilted(drawing, &piece, NULL);
        else
            work = (is_thin ? stroke_piece : paint_piece)(drawing, &piece);
        work += WORK_PER_PIECE;
    }
}

static void write_tile(const Drawing *drawing, const Tile *tile, Vec2 at, Rgba color)
{
    const Rgb shown = rgba_to_rgb(color * drawing->def->alpha);
    const Projected seen = seen_at(drawing, at);
    Vec2 cell = space_to_cells(&drawing->world->space, seen.at);

    cell.x -= (float)(glyph_width(tile->glyph) - 1) / 2;
    if (drawing->projection &&
        (camera_presence(drawing->projection, seen.depth) == 0 ||
         depth_show_letter(drawing->canvas, cell, seen.depth + drawing->depth_bias,
                           drawing->def->alpha) == 0))
        return;
    canvas_write(drawing->canvas, cell,
                 &(Letter){.glyph = tile->glyph,
                           .text = tile,
                           .color = shown,
                           .opacity = (uint8_t)(drawing->def->alpha * UINT8_MAX),
                           .as_written = ink_exact(shown) == ink_exact(tile->pixel.color)});
}

/* Every sample whose centre is in it, so that tiles meet without seams. */
static void paint_tile(const Drawing *drawing, const Piece *piece, Paint paint)
{
    const float overlap = 0.01F;
    Plane *plane = &drawing->canvas->soft;
    const Vec2 scale = scale_for(drawing, plane->width, plane->height);
    const Vec2 reach = piece_reach(piece);
    const Patch patch =
        plane_claim(plane, to_samples(drawing, piece->centre, scale),
                    (Vec2){reach.x * scale.x + overlap, reach.y * scale.y + overlap});

    for (size_t y = patch.top; y < patch.bottom; y++) {
        for (size_t x = patch.left; x < patch.right; x++) {
            paint_sample(&plane->samples[y * plane->width + x], &paint, 1);
            canvas_hide_fine(drawing->canvas, x, y, paint.alpha);
        }
    }
}

static void draw_picture(const Drawing *drawing, const Mosaic *picture, Cancel *cancel)
{
    const float scale = obstacle_picture_scale(drawing->world, drawing->def, picture);

    for (size_t i = 0; i < picture->count && cancel_allows(cancel, WORK_PER_PIECE); i++) {
        const Tile *tile = &picture->tiles[i];
        const Piece piece = placed(drawing, obstacle_tile(drawing->world, picture, tile, scale));
        Paint paint = paint_at(drawing, piece.centre.y);

        paint.color *= rgba_opaque(tile->pixel.color);
        paint.alpha *= (float)tile->pixel.alpha / UINT8_MAX;
        if (tile->glyph)
            write_tile(drawing, tile, piece.centre, paint.color);
        else if (drawing->projection)
            cancel_allows(cancel, paint_tilted(drawing, &piece, &paint));
        else
            paint_tile(drawing, &piece, paint);
    }
}

void obstacle_draw(const World *world, size_t index, float lead, const Projection *projection,
                   float depth_bias, Canvas *canvas, Cancel *cancel)
{
    const ObstacleDef *def = &world->def->obstacles[index];
    const Obstacle *obstacle = &world->obstacles[index];

    if (def->alpha == 0 || world->obstacle_states[index].part.state != STATE_RUNNING)
        return;

    Drawing drawing = {
        .world = world,
        .def = def,
        .transform = obstacle_transform(obstacle, 1 + lead * TICKS_PER_SECOND),
        .heights = {obstacle->bounds.low.y + obstacle->travel,
                    obstacle->bounds.high.y - obstacle->travel},
        .canvas = canvas,
        .projection = projection,
        .depth_bias = depth_bias,
    };

    for (size_t shade = 0; shade < SHADES; shade++)
        drawing.shades[shade] =
            rgba_opaque(gradient_at(&def->color, (float)shade / (SHADES - 1), 0.5F));
    if (def->shape != OBSTACLE_PICTURE)
        draw_outline(&drawing, &obstacle->outline, cancel);
    else if (obstacle_picture(world))
        draw_picture(&drawing, obstacle_picture(world), cancel);
}
