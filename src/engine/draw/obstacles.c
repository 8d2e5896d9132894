/* Draws obstacles: thin pieces as strokes, the rest as paint, and a picture as its own tiles. */
#include "draw/obstacles.h"

#include "draw/brush.h"
#include "draw/depth.h"
#include "draw/obstacle_brush.h"
#include "sim/obstacle_step.h"

/* A piece that is thinner than this share of a row is drawn as a stroke. */
static const float thinnest_painted = 0.45F;

/* Samples in a unit, on a plane of this size. */
static Vec2 scale_for(const ObstacleBrush *brush, size_t width, size_t height)
{
    const Space *space = &brush->world->space;

    return (Vec2){(float)width / 2 / space->half_width, (float)height / 2 / space->half_height};
}

static Vec2 to_samples(const ObstacleBrush *brush, Vec2 point, Vec2 scale)
{
    const Space *space = &brush->world->space;

    return (Vec2){(point.x + space->half_width) * scale.x,
                  (space->half_height - point.y) * scale.y};
}

/* Where, in samples, the box round a piece may be seen. */
static Bounds sight_of(const ObstacleBrush *brush, const Piece *piece, Vec2 scale)
{
    const Vec2 reach = piece_reach(piece);
    const float everywhere = 1e5F;
    Vec2 least = {everywhere, everywhere};
    Vec2 most = {-everywhere, -everywhere};
    int in_sight = 0;

    for (int i = 0; i < 4; i++) {
        const Vec2 corner = {i % 2 ? reach.x : -reach.x, i / 2 ? reach.y : -reach.y};
        const Projected seen = seen_at(brush, vec2_add(piece->centre, corner));
        const Vec2 at = to_samples(brush, seen.at, scale);

        in_sight += !brush->projection || camera_presence(brush->projection, seen.depth) > 0;
        least = (Vec2){clamp(at.x, -everywhere, least.x), clamp(at.y, -everywhere, least.y)};
        most = (Vec2){clamp(at.x, most.x, everywhere), clamp(at.y, most.y, everywhere)};
    }
    if (in_sight == 0)
        return (Bounds){{-everywhere, -everywhere}, {-everywhere, -everywhere}};
    if (in_sight < 4)
        return (Bounds){{0, 0}, {everywhere, everywhere}};
    return (Bounds){least, most};
}

/* A tile has hard edges, and one paint. Otherwise `tile_paint` is NULL. */
static size_t paint_tilted(const ObstacleBrush *brush, const Piece *piece, const Paint *tile_paint)
{
    const Projection *projection = brush->projection;
    const Vec2 scale = scale_for(brush, brush->canvas->soft.width, brush->canvas->soft.height);
    const Patch patch = claim(&brush->canvas->soft, sight_of(brush, piece, scale));
    const float steepness = edge_sharpness * (scale.x + scale.y) / 2 * projection->zoom;

    for (size_t y = patch.top; y < patch.bottom; y++) {
        for (size_t x = patch.left; x < patch.right; x++) {
            Vec2 point;

            if (!point_at(brush, middle_of(x, y), scale, &point))
                continue;

            const Projected seen = seen_at(brush, point);
            const Paint paint = tile_paint ? *tile_paint : paint_at(brush, point.y);
            const float inside = -piece_nearest(piece, point).distance * steepness * seen.scale;
            const float coverage = clamp(tile_paint ? 1 + 100 * inside : 0.5F + inside, 0, 1) *
                                   camera_presence(projection, seen.depth);

            if (coverage > 0)
                depth_paint(brush->canvas, x, y, seen.depth + brush->depth_bias,
                            depth_shade(projection, seen.depth, paint.color) *
                                at_most(paint.alpha * coverage, 1),
                            true);
        }
    }
    return (size_t)4 * WORK_PER_SAMPLE * patch_area(patch);
}

/* In parts that are short enough for one paint, and for each to be in sight or not. */
static size_t stroke_tilted(const ObstacleBrush *brush, const Piece *piece)
{
    const Projection *projection = brush->projection;
    const Vec2 way = way_of(piece);
    const float half = at_least(piece->half.x, piece->half.y);
    const int parts = (int)clamp(half * projection->zoom * SHADES, 1, SHADES);
    size_t work = 0;

    for (int i = 0; i < parts; i++) {
        const Vec2 start =
            vec2_moved(piece->centre, way, lerp(-half, half, (float)i / (float)parts));
        const Projected from = seen_at(brush, start);
        const Projected to = seen_at(brush, vec2_moved(start, way, 2 * half / (float)parts));
        Paint paint = paint_at(brush, start.y);

        paint.color = depth_shade(projection, from.depth, paint.color);
        paint.alpha *= camera_presence(projection, at_least(from.depth, to.depth));
        work += WORK_PER_PIECE + stroke_between(brush->canvas, &brush->world->space, from, to,
                                                brush->depth_bias, &paint);
    }
    return work;
}

static size_t paint_piece(const ObstacleBrush *brush, const Piece *piece)
{
    const Space *space = &brush->world->space;
    Plane *plane = &brush->canvas->soft;
    const Vec2 scale = scale_for(brush, plane->width, plane->height);
    const Vec2 reach = piece_reach(piece);
    const Patch patch = plane_claim(plane, to_samples(brush, piece->centre, scale),
                                    (Vec2){reach.x * scale.x + 0.5F, reach.y * scale.y + 0.5F});
    const float steepness = edge_sharpness * (scale.x + scale.y) / 2;

    for (size_t y = patch.top; y < patch.bottom; y++) {
        const float height = space->half_height - ((float)y + 0.5F) / scale.y;
        const Paint paint = paint_at(brush, height);

        for (size_t x = patch.left; x < patch.right; x++) {
            const Vec2 point = {((float)x + 0.5F) / scale.x - space->half_width, height};
            const float depth = -piece_nearest(piece, point).distance;
            const float coverage = 0.5F + depth * steepness;

            if (coverage > 0)
                paint_sample(&plane->samples[y * plane->width + x], &paint, at_most(coverage, 1));
            hide_behind(brush, x, y, depth * scale.y, paint.alpha);
        }
    }
    return WORK_PER_SAMPLE * patch_area(patch);
}

/* Along its longer side, as far as that can be on the screen. */
static size_t stroke_piece(const ObstacleBrush *brush, const Piece *piece)
{
    const Space *space = &brush->world->space;
    const Vec2 scale = scale_for(brush, brush->canvas->fine.width, brush->canvas->fine.height);
    const Vec2 way = way_of(piece);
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
        const Paint paint = paint_at(brush, point.y);

        canvas_plot(brush->canvas, to_samples(brush, point, scale), &paint, 1, motion);
    }
    return WORK_PER_PIECE * count;
}

static Piece placed(const ObstacleBrush *brush, Piece piece)
{
    piece.centre = transform_point(brush->transform, piece.centre);
    piece.axis = vec2_turn(piece.axis, brush->transform.heading);
    return piece;
}

static OutlineTarget target_for(const ObstacleBrush *brush, const Outline *outline)
{
    const Space *space = &brush->world->space;
    const Canvas *canvas = brush->canvas;
    const float thinnest = thinnest_painted * space->half_height / (float)space->rows /
                           (brush->projection ? brush->projection->zoom : 1);
    const bool is_thin = girth_of(&outline->pieces[0]) < thinnest;
    const size_t width = is_thin ? canvas->fine.width : canvas->soft.width;
    const size_t height = is_thin ? canvas->fine.height : canvas->soft.height;

    return (OutlineTarget){
        outline, is_thin, {(float)width, (float)height}, scale_for(brush, width, height)};
}

/* The samples that a piece of the outline may reach. */
static Patch patch_of(const ObstacleBrush *brush, const OutlineTarget *target, Piece own)
{
    const Piece piece = placed(brush, own);
    const Bounds sight = sight_of(brush, &piece, target->scale);

    return (Patch){
        (size_t)clamp(sight.low.x - 0.5F, 0, target->size.x),
        (size_t)clamp(sight.low.y - 0.5F, 0, target->size.y),
        (size_t)clamp(sight.high.x + 1, 0, target->size.x),
        (size_t)clamp(sight.high.y + 1, 0, target->size.y),
    };
}

/* What it would take to draw every piece, judged by a few of them. */
static float work_by_pieces(const ObstacleBrush *brush, const OutlineTarget *target)
{
    const size_t most_judged = 64;
    const size_t stride = (target->outline->count / most_judged) | 1;
    float work = 0;

    for (size_t i = 0; i < target->outline->count; i += stride) {
        const Patch patch = patch_of(brush, target, target->outline->pieces[i]);
        const size_t length = larger(patch.right - patch.left, patch.bottom - patch.top);

        if (patch_area(patch) > 0)
            work += (float)(WORK_PER_PIECE +
                            WORK_PER_SAMPLE * (target->is_thin ? length : patch_area(patch)));
    }
    return work * (float)stride;
}

/* A circle round all of the obstacles' plane that is on the screen, with a sample to spare. */
static Circle in_view(const ObstacleBrush *brush, const OutlineTarget *target)
{
    Bounds bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

    for (int i = 0; i < 4; i++) {
        const Vec2 corner = {i % 2 ? target->size.x + 1 : -1, i / 2 ? target->size.y + 1 : -1};
        Vec2 point;

        if (!point_at(brush, corner, target->scale, &point))
            return (Circle){{0, 0}, INFINITY};
        bounds = bounds_join(bounds, (Bounds){point, point});
    }
    return (Circle){vec2_lerp(bounds.low, bounds.high, 0.5F),
                    vec2_length(vec2_subtract(bounds.high, bounds.low)) / 2};
}

static void draw_by_pieces(const ObstacleBrush *brush, const OutlineTarget *target, Cancel *cancel)
{
    const Circle view = in_view(brush, target);
    OutlineSearch search;
    size_t work = 0;

    outline_search_around(&search, target->outline,
                          transform_point_back(brush->transform, view.centre), view.radius);
    search.most = SIZE_MAX;
    search.grain = 0;
    for (const Piece *own; cancel_allows(cancel, work) && (own = outline_next(&search));) {
        const Piece piece = placed(brush, *own);

        if (brush->projection)
            work =
                target->is_thin ? stroke_tilted(brush, &piece) : paint_tilted(brush, &piece, NULL);
        else
            work = (target->is_thin ? stroke_piece : paint_piece)(brush, &piece);
        work += WORK_PER_PIECE;
    }
}

static void draw_outline(const ObstacleBrush *brush, const Outline *outline, Cancel *cancel)
{
    if (outline->count == 0)
        return;

    const OutlineTarget target = target_for(brush, outline);
    const Patch patch = patch_of(brush, &target, outline->pieces[outline->root]);

    if (outline->count > OUTLINE_FEW &&
        work_by_pieces(brush, &target) > WORK_PER_SEARCHED_SAMPLE * (float)patch_area(patch))
        obstacle_draw_by_samples(brush, &target, patch, cancel);
    else
        draw_by_pieces(brush, &target, cancel);
}

static void write_tile(const ObstacleBrush *brush, const Tile *tile, Vec2 at, Rgba color)
{
    const Rgb shown = rgba_to_rgb(color * brush->def->alpha);
    const Projected seen = seen_at(brush, at);
    Vec2 cell = space_to_cells(&brush->world->space, seen.at);

    cell.x -= (float)(glyph_width(tile->glyph) - 1) / 2;
    if (brush->projection && (camera_presence(brush->projection, seen.depth) == 0 ||
                              depth_show_letter(brush->canvas, cell, seen.depth + brush->depth_bias,
                                                brush->def->alpha) == 0))
        return;
    canvas_write(brush->canvas, cell,
                 &(Letter){.glyph = tile->glyph,
                           .text = tile,
                           .color = shown,
                           .opacity = (uint8_t)(brush->def->alpha * UINT8_MAX),
                           .as_written = ink_exact(shown) == ink_exact(tile->pixel.color)});
}

/* Every sample whose centre is in it, so that tiles meet without seams. */
static void paint_tile(const ObstacleBrush *brush, const Piece *piece, Paint paint)
{
    const float overlap = 0.01F;
    Plane *plane = &brush->canvas->soft;
    const Vec2 scale = scale_for(brush, plane->width, plane->height);
    const Vec2 reach = piece_reach(piece);
    const Patch patch =
        plane_claim(plane, to_samples(brush, piece->centre, scale),
                    (Vec2){reach.x * scale.x + overlap, reach.y * scale.y + overlap});

    for (size_t y = patch.top; y < patch.bottom; y++) {
        for (size_t x = patch.left; x < patch.right; x++) {
            paint_sample(&plane->samples[y * plane->width + x], &paint, 1);
            canvas_hide_fine(brush->canvas, x, y, paint.alpha);
        }
    }
}

static void draw_picture(const ObstacleBrush *brush, const Mosaic *picture, Cancel *cancel)
{
    const float scale = obstacle_picture_scale(brush->world, brush->def, picture);

    for (size_t i = 0; i < picture->count && cancel_allows(cancel, WORK_PER_PIECE); i++) {
        const Tile *tile = &picture->tiles[i];
        const Piece piece = placed(brush, obstacle_tile(brush->world, picture, tile, scale));
        Paint paint = paint_at(brush, piece.centre.y);

        paint.color *= rgba_opaque(tile->pixel.color);
        paint.alpha *= (float)tile->pixel.alpha / UINT8_MAX;
        if (tile->glyph)
            write_tile(brush, tile, piece.centre, paint.color);
        else if (brush->projection)
            cancel_allows(cancel, paint_tilted(brush, &piece, &paint));
        else
            paint_tile(brush, &piece, paint);
    }
}

void obstacle_draw(const World *world, size_t index, float lead, const Projection *projection,
                   float depth_bias, Canvas *canvas, Cancel *cancel)
{
    const ObstacleDef *def = &world->def->obstacles[index];
    const Obstacle *obstacle = &world->obstacles[index];

    if (def->alpha == 0 || world->obstacle_states[index].part.state != STATE_RUNNING)
        return;

    ObstacleBrush brush = {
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
        brush.shades[shade] =
            rgba_opaque(gradient_at(&def->color, (float)shade / (SHADES - 1), 0.5F));
    if (def->shape != OBSTACLE_PICTURE)
        draw_outline(&brush, &obstacle->outline, cancel);
    else if (obstacle_picture(world))
        draw_picture(&brush, obstacle_picture(world), cancel);
}
