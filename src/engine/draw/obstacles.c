/* Draws obstacles: thin pieces as strokes, the rest as paint, and a picture as its own tiles.
 * Pieces that lie many deep are drawn a sample at a time, so that the screen bounds the cost. */
#include "draw/obstacles.h"

#include "draw/brush.h"
#include "draw/depth.h"
#include "sim/obstacle_step.h"

enum { WORK_PER_PIECE = 40, WORK_PER_SAMPLE = 6, WORK_PER_SEARCHED_SAMPLE = 200 };
enum { SHADES = 32 };

/* Above 1, so that small pieces stay bright instead of being all edge. */
static const float edge_sharpness = 1.8F;

/* A piece that is thinner than this share of a row is drawn as a stroke. */
static const float thinnest_painted = 0.45F;

/* Paint that lets less than this through has hidden all. */
static const float least_clear = 1.0F / 512;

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

/* Where, in samples, the box round a piece may be seen. */
static Bounds sight_of(const Drawing *drawing, const Piece *piece, Vec2 scale)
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

        in_sight += !drawing->projection || camera_presence(drawing->projection, seen.depth) > 0;
        least = (Vec2){clamp(at.x, -everywhere, least.x), clamp(at.y, -everywhere, least.y)};
        most = (Vec2){clamp(at.x, most.x, everywhere), clamp(at.y, most.y, everywhere)};
    }
    if (in_sight == 0)
        return (Bounds){{-everywhere, -everywhere}, {-everywhere, -everywhere}};
    if (in_sight < 4)
        return (Bounds){{0, 0}, {everywhere, everywhere}};
    return (Bounds){least, most};
}

static Patch claim(Plane *plane, Bounds sight)
{
    return plane_claim(
        plane, vec2_lerp(sight.low, sight.high, 0.5F),
        (Vec2){(sight.high.x - sight.low.x + 1) / 2, (sight.high.y - sight.low.y + 1) / 2});
}

/* The point of the obstacles' plane that is seen at a place in samples. False if there is none. */
static bool point_at(const Drawing *drawing, Vec2 at, Vec2 scale, Vec2 *point)
{
    const Space *space = &drawing->world->space;

    *point = (Vec2){at.x / scale.x - space->half_width, space->half_height - at.y / scale.y};
    return !drawing->projection || camera_meet_plane(drawing->projection, *point, point);
}

static Vec2 middle_of(size_t x, size_t y)
{
    return (Vec2){(float)x + 0.5F, (float)y + 0.5F};
}

/* A tile has hard edges, and one paint. Otherwise `tile_paint` is NULL. */
static size_t paint_tilted(const Drawing *drawing, const Piece *piece, const Paint *tile_paint)
{
    const Projection *projection = drawing->projection;
    const Vec2 scale =
        scale_for(drawing, drawing->canvas->soft.width, drawing->canvas->soft.height);
    const Patch patch = claim(&drawing->canvas->soft, sight_of(drawing, piece, scale));
    const float steepness = edge_sharpness * (scale.x + scale.y) / 2 * projection->zoom;

    for (size_t y = patch.top; y < patch.bottom; y++) {
        for (size_t x = patch.left; x < patch.right; x++) {
            Vec2 point;

            if (!point_at(drawing, middle_of(x, y), scale, &point))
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

/* The unit vector along its longer side. */
static Vec2 way_of(const Piece *piece)
{
    return piece->half.x >= piece->half.y ? piece->axis : vec2_left_of(piece->axis);
}

/* In parts that are short enough for one paint, and for each to be in sight or not. */
static size_t stroke_tilted(const Drawing *drawing, const Piece *piece)
{
    const Projection *projection = drawing->projection;
    const Vec2 way = way_of(piece);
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

/* Not at the edge, where dots may be lying on it, or letters, which take a whole cell. `inside` is
 * in samples. */
static void hide_behind(const Drawing *drawing, size_t x, size_t y, float inside, float share)
{
    if (inside > (float)drawing->canvas->soft.down)
        canvas_hide(drawing->canvas, x, y, share);
    else if (inside > 0.5F)
        canvas_hide_fine(drawing->canvas, x, y, share);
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
            hide_behind(drawing, x, y, depth * scale.y, paint.alpha);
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

/* Half the width of its narrower side, which all the pieces of an obstacle share. */
static float girth_of(const Piece *piece)
{
    return at_most(piece->half.x, piece->half.y) + piece->rounding;
}

/* An outline, and the plane that it goes on. */
typedef struct {
    const Outline *outline;
    bool is_thin;
    Vec2 size, scale; /* of the plane, in samples */
} Target;

static Target target_for(const Drawing *drawing, const Outline *outline)
{
    const Space *space = &drawing->world->space;
    const Canvas *canvas = drawing->canvas;
    const float thinnest = thinnest_painted * space->half_height / (float)space->rows /
                           (drawing->projection ? drawing->projection->zoom : 1);
    const bool is_thin = girth_of(&outline->pieces[0]) < thinnest;
    const size_t width = is_thin ? canvas->fine.width : canvas->soft.width;
    const size_t height = is_thin ? canvas->fine.height : canvas->soft.height;

    return (Target){
        outline, is_thin, {(float)width, (float)height}, scale_for(drawing, width, height)};
}

/* The samples that a piece of the outline may reach. */
static Patch patch_of(const Drawing *drawing, const Target *target, Piece own)
{
    const Piece piece = placed(drawing, own);
    const Bounds sight = sight_of(drawing, &piece, target->scale);

    return (Patch){
        (size_t)clamp(sight.low.x - 0.5F, 0, target->size.x),
        (size_t)clamp(sight.low.y - 0.5F, 0, target->size.y),
        (size_t)clamp(sight.high.x + 1, 0, target->size.x),
        (size_t)clamp(sight.high.y + 1, 0, target->size.y),
    };
}

/* What it would take to draw every piece, judged by a few of them. */
static float work_by_pieces(const Drawing *drawing, const Target *target)
{
    const size_t most_judged = 64;
    const size_t stride = (target->outline->count / most_judged) | 1;
    float work = 0;

    for (size_t i = 0; i < target->outline->count; i += stride) {
        const Patch patch = patch_of(drawing, target, target->outline->pieces[i]);
        const size_t length = larger(patch.right - patch.left, patch.bottom - patch.top);

        if (patch_area(patch) > 0)
            work += (float)(WORK_PER_PIECE +
                            WORK_PER_SAMPLE * (target->is_thin ? length : patch_area(patch)));
    }
    return work * (float)stride;
}

static float alpha_at(const Drawing *drawing, float depth)
{
    return drawing->def->alpha *
           (drawing->projection ? camera_presence(drawing->projection, depth) : 1);
}

/* The share that comes through so many coats of paint. */
static float clear_under(float alpha, uint32_t coats)
{
    float clear = 1;

    for (float through = 1 - alpha; coats > 0 && through < 1; coats /= 2) {
        clear *= coats % 2 ? through : 1;
        through *= through;
    }
    return clear;
}

/* Paints one sample with all the pieces on it. They have one colour there, so any order will do. */
static size_t paint_searched(const Drawing *drawing, const Target *target, size_t x, size_t y)
{
    const Projection *projection = drawing->projection;
    Vec2 point;

    if (!point_at(drawing, middle_of(x, y), target->scale, &point))
        return WORK_PER_SAMPLE;

    const Vec2 own = transform_point_back(drawing->transform, point);
    const Projected seen = seen_at(drawing, point);
    const float steepness = edge_sharpness * (target->scale.x + target->scale.y) / 2 * seen.scale *
                            (projection ? projection->zoom : 1);
    const float alpha = alpha_at(drawing, seen.depth);
    float clear = 1;
    float deepest = 0;
    OutlineSearch search;

    outline_search_around(&search, target->outline, own, 0.5F / steepness);
    search.most = SIZE_MAX;
    search.grain = search.limit / 2;
    search.whole = -search.limit;
    for (const Piece *piece; clear > least_clear && (piece = outline_next(&search));) {
        const float inside = -piece_distance(piece, own);

        clear *= clear_under(alpha * clamp(0.5F + inside * steepness, 0, 1), search.count);
        deepest = at_least(deepest, inside);
    }
    if (clear == 1)
        return search.work;

    const Paint paint = {paint_at(drawing, point.y).color, clear > least_clear ? 1 - clear : 1,
                         true};
    Plane *plane = &drawing->canvas->soft;

    claim(plane, (Bounds){middle_of(x, y), middle_of(x, y)});
    if (projection) {
        depth_paint(drawing->canvas, x, y, seen.depth + drawing->depth_bias,
                    depth_shade(projection, seen.depth, paint.color) * paint.alpha, true);
    } else {
        paint_sample(&plane->samples[y * plane->width + x], &paint, 1);
        hide_behind(drawing, x, y, deepest * target->scale.y, paint.alpha);
    }
    return search.work;
}

/* A sample as it lies on an obstacle, in that one's frame. */
typedef struct {
    Vec2 centre, across, down;
} Footprint;

/* A stroke takes one sample in each column, or in each row if it is steep. */
static bool stroke_crosses(const Piece *piece, const Footprint *sample)
{
    const Vec2 way = way_of(piece);
    const Vec2 offset = vec2_turn_back(vec2_subtract(sample->centre, piece->centre), way);
    const Vec2 across = vec2_turn_back(sample->across, way);
    const Vec2 down = vec2_turn_back(sample->down, way);

    return fabsf(offset.y) <= at_least(fabsf(across.y), fabsf(down.y)) / 2 &&
           fabsf(offset.x) - at_least(piece->half.x, piece->half.y) <=
               at_least(fabsf(across.x), fabsf(down.x)) / 2;
}

/* Plots one fine sample for each stroke that crosses it, until it is opaque. */
static size_t stroke_searched(const Drawing *drawing, const Target *target, size_t x, size_t y)
{
    const Projection *projection = drawing->projection;
    const Vec2 heading = drawing->transform.heading;
    Vec2 point, right, below;

    if (!point_at(drawing, middle_of(x, y), target->scale, &point) ||
        !point_at(drawing, middle_of(x + 1, y), target->scale, &right) ||
        !point_at(drawing, middle_of(x, y + 1), target->scale, &below))
        return WORK_PER_SAMPLE;

    const Footprint sample = {transform_point_back(drawing->transform, point),
                              vec2_turn_back(vec2_subtract(right, point), heading),
                              vec2_turn_back(vec2_subtract(below, point), heading)};
    const float reach =
        vec2_length((Vec2){vec2_length(sample.across), vec2_length(sample.down)}) / 2;
    const float depth = seen_at(drawing, point).depth;
    const float alpha = alpha_at(drawing, depth);
    Paint paint = paint_at(drawing, point.y);
    float clear = 1;
    OutlineSearch search;

    if (projection)
        paint.color = depth_shade(projection, depth, paint.color);
    outline_search_around(&search, target->outline, sample.centre,
                          reach - girth_of(&target->outline->pieces[0]));
    search.grain = reach / 4;
    for (const Piece *piece; clear > least_clear && (piece = outline_next(&search));) {
        if (!stroke_crosses(piece, &sample))
            continue;

        const bool is_dot = at_least(piece->half.x, piece->half.y) < reach;
        const Vec2 motion =
            vec2_scale(vec2_turn(way_of(piece), heading), is_dot ? 0 : STROKE_SPEED);

        paint.alpha = 1 - clear_under(alpha, search.count);
        if (projection)
            depth_plot(drawing->canvas, middle_of(x, y), depth + drawing->depth_bias, &paint, 1,
                       motion);
        else
            canvas_plot(drawing->canvas, middle_of(x, y), &paint, 1, motion);
        clear *= 1 - paint.alpha;
        search.most++;
    }
    return search.work;
}

static void draw_by_samples(const Drawing *drawing, const Target *target, Patch patch,
                            Cancel *cancel)
{
    for (size_t y = patch.top; y < patch.bottom; y++)
        for (size_t x = patch.left; x < patch.right; x++)
            if (!cancel_allows(cancel, (target->is_thin ? stroke_searched
                                                        : paint_searched)(drawing, target, x, y)))
                return;
}

/* A circle round all of the obstacles' plane that is on the screen, with a sample to spare. */
static Circle in_view(const Drawing *drawing, const Target *target)
{
    Bounds bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

    for (int i = 0; i < 4; i++) {
        const Vec2 corner = {i % 2 ? target->size.x + 1 : -1, i / 2 ? target->size.y + 1 : -1};
        Vec2 point;

        if (!point_at(drawing, corner, target->scale, &point))
            return (Circle){{0, 0}, INFINITY};
        bounds = bounds_join(bounds, (Bounds){point, point});
    }
    return (Circle){vec2_lerp(bounds.low, bounds.high, 0.5F),
                    vec2_length(vec2_subtract(bounds.high, bounds.low)) / 2};
}

static void draw_by_pieces(const Drawing *drawing, const Target *target, Cancel *cancel)
{
    const Circle view = in_view(drawing, target);
    OutlineSearch search;
    size_t work = 0;

    outline_search_around(&search, target->outline,
                          transform_point_back(drawing->transform, view.centre), view.radius);
    search.most = SIZE_MAX;
    search.grain = 0;
    for (const Piece *own; cancel_allows(cancel, work) && (own = outline_next(&search));) {
        const Piece piece = placed(drawing, *own);

        if (drawing->projection)
            work = target->is_thin ? stroke_tilted(drawing, &piece)
                                   : paint_tilted(drawing, &piece, NULL);
        else
            work = (target->is_thin ? stroke_piece : paint_piece)(drawing, &piece);
        work += WORK_PER_PIECE;
    }
}

static void draw_outline(const Drawing *drawing, const Outline *outline, Cancel *cancel)
{
    if (outline->count == 0)
        return;

    const Target target = target_for(drawing, outline);
    const Patch patch = patch_of(drawing, &target, outline->pieces[outline->root]);

    if (outline->count > OUTLINE_FEW &&
        work_by_pieces(drawing, &target) > WORK_PER_SEARCHED_SAMPLE * (float)patch_area(patch))
        draw_by_samples(drawing, &target, patch, cancel);
    else
        draw_by_pieces(drawing, &target, cancel);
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
