/* Draws obstacles. Thin pieces become strokes on the fine plane, other pieces become paint on the
 * soft plane, and a picture is drawn as its tiles. */
#include "draw/obstacles.h"

#include "canvas/depth.h"
#include "draw/brush.h"
#include "sim/obstacle_step.h"

/* A piece that is thinner than this share of a row is drawn as a stroke. */
static const float thinnest_painted = 0.45F;

/* A sample counts as opaque once less than this share shows through. */
static const float least_clear = 1.0F / 512;

enum { WORK_PER_PIECE = 40, WORK_PER_SAMPLE = 6, WORK_PER_SEARCHED_SAMPLE = 200 };
enum { SHADES = 32 };

/* Above 1, so that the soft edge does not take up all of a small piece and dim it. */
static const float edge_sharpness = 1.8F;

/* One obstacle, set up for one frame. */
typedef struct {
    const World *world;
    const ObstacleDef *def;
    Transform transform;
    Span heights;        /* the y of its bottom and its top in this frame */
    Rgba shades[SHADES]; /* its colours, from top to bottom */
    Canvas *canvas;
    const Projection *projection; /* NULL in a flat scene */
    float depth_bias;
} ObstacleBrush;

/* An outline, and the plane that it is drawn on: the fine plane if thin, otherwise the soft
 * plane. */
typedef struct {
    const Outline *outline;
    bool is_thin;
    Vec2 size, scale; /* of the plane, in samples */
} OutlineTarget;

static inline Paint paint_at(const ObstacleBrush *brush, float y)
{
    const Span heights = brush->heights;
    const float depth = (heights.high - y) / at_least(heights.high - heights.low, 1e-6F);

    return (Paint){brush->shades[(size_t)clamp(depth * SHADES, 0, SHADES - 1)], brush->def->alpha,
                   true};
}

static inline Projected seen_at(const ObstacleBrush *brush, Vec2 point)
{
    return brush->projection ? camera_project(brush->projection, (Vec3){point.x, point.y, 0})
                             : (Projected){point, 0, 1};
}

static inline Patch claim(Plane *plane, Bounds sight)
{
    return plane_claim(
        plane, vec2_lerp(sight.low, sight.high, 0.5F),
        (Vec2){(sight.high.x - sight.low.x + 1) / 2, (sight.high.y - sight.low.y + 1) / 2});
}

/* Finds the point of the obstacles' plane that is seen at `at`, which is in samples. Returns false
 * if the camera does not see the plane there. */
static inline bool point_at(const ObstacleBrush *brush, Vec2 at, Vec2 scale, Vec2 *point)
{
    const Space *space = &brush->world->space;

    *point = (Vec2){at.x / scale.x - space->half_width, space->half_height - at.y / scale.y};
    return !brush->projection || camera_meet_plane(brush->projection, *point, point);
}

static inline Vec2 middle_of(size_t x, size_t y)
{
    return (Vec2){(float)x + 0.5F, (float)y + 0.5F};
}

/* The unit vector along the piece's longer side. */
static inline Vec2 direction_of(const Piece *piece)
{
    return piece->half.x >= piece->half.y ? piece->axis : vec2_left_of(piece->axis);
}

/* Half the length of the piece's shorter side. All the pieces of an obstacle have the same
 * value. */
static inline float half_thickness_of(const Piece *piece)
{
    return at_most(piece->half.x, piece->half.y) + piece->rounding;
}

/* Hides the dots and letters behind an obstacle, except near its edge, where they may be resting on
 * it. Letters fill a whole cell, so they get a wider margin. `inside` is the distance from the
 * edge, in samples. */
static inline void hide_behind(const ObstacleBrush *brush, size_t x, size_t y, float inside,
                               float share)
{
    if (inside > (float)brush->canvas->soft.down)
        canvas_hide(brush->canvas, x, y, share);
    else if (inside > 0.5F)
        canvas_hide_fine(brush->canvas, x, y, share);
}

/* Samples per unit, on a plane of this size. */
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

/* The bounds on the screen, in samples, of the box around a piece. */
static Bounds screen_bounds_of(const ObstacleBrush *brush, const Piece *piece, Vec2 scale)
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

/* Paints a piece through the camera. For a picture's tile, pass `tile_paint`, which gives hard
 * edges and a single colour. Otherwise pass NULL. */
static size_t paint_tilted(const ObstacleBrush *brush, const Piece *piece, const Paint *tile_paint)
{
    const Projection *projection = brush->projection;
    const Vec2 scale = scale_for(brush, brush->canvas->soft.width, brush->canvas->soft.height);
    const Patch patch = claim(&brush->canvas->soft, screen_bounds_of(brush, piece, scale));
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
                                at_most(paint.alpha * coverage, 1));
        }
    }
    return (size_t)4 * WORK_PER_SAMPLE * patch_area(patch);
}

/* Draws a thin piece through the camera, in parts so short that each has one colour and is either
 * visible or not. */
static size_t stroke_tilted(const ObstacleBrush *brush, const Piece *piece)
{
    const Projection *projection = brush->projection;
    const Vec2 way = direction_of(piece);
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

/* Draws a line along the piece's longer side, clipped roughly to the screen. */
static size_t stroke_piece(const ObstacleBrush *brush, const Piece *piece)
{
    const Space *space = &brush->world->space;
    const Vec2 scale = scale_for(brush, brush->canvas->fine.width, brush->canvas->fine.height);
    const Vec2 way = direction_of(piece);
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
    const bool is_thin = half_thickness_of(&outline->pieces[0]) < thinnest;
    const size_t width = is_thin ? canvas->fine.width : canvas->soft.width;
    const size_t height = is_thin ? canvas->fine.height : canvas->soft.height;

    return (OutlineTarget){
        outline, is_thin, {(float)width, (float)height}, scale_for(brush, width, height)};
}

/* The samples that a piece of the outline may reach. */
static Patch patch_of(const ObstacleBrush *brush, const OutlineTarget *target, Piece own)
{
    const Piece piece = placed(brush, own);
    const Bounds sight = screen_bounds_of(brush, &piece, target->scale);

    return (Patch){
        (size_t)clamp(sight.low.x - 0.5F, 0, target->size.x),
        (size_t)clamp(sight.low.y - 0.5F, 0, target->size.y),
        (size_t)clamp(sight.high.x + 1, 0, target->size.x),
        (size_t)clamp(sight.high.y + 1, 0, target->size.y),
    };
}

/* Estimates the work of drawing every piece, from a sample of the pieces. */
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

/* A circle around the visible part of the obstacles' plane, with a margin of one sample. */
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

static float alpha_at(const ObstacleBrush *brush, float depth)
{
    return brush->def->alpha * (brush->projection ? camera_presence(brush->projection, depth) : 1);
}

/* The share of the background that shows through `coats` coats of paint. */
static float clear_under(float alpha, uint32_t coats)
{
    float clear = 1;

    for (float through = 1 - alpha; coats > 0 && through < 1; coats /= 2) {
        clear *= coats % 2 ? through : 1;
        through *= through;
    }
    return clear;
}

/* Paints one sample with all the pieces that cover it. The pieces have the same colour there, so
 * their order does not matter. */
static size_t paint_one_sample(const ObstacleBrush *brush, const OutlineTarget *target, size_t x,
                               size_t y)
{
    const Projection *projection = brush->projection;
    Vec2 point;

    if (!point_at(brush, middle_of(x, y), target->scale, &point))
        return WORK_PER_SAMPLE;

    const Vec2 own = transform_point_back(brush->transform, point);
    const Projected seen = seen_at(brush, point);
    const float steepness = edge_sharpness * (target->scale.x + target->scale.y) / 2 * seen.scale *
                            (projection ? projection->zoom : 1);
    const float alpha = alpha_at(brush, seen.depth);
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

    const Paint paint = {paint_at(brush, point.y).color, clear > least_clear ? 1 - clear : 1, true};
    Plane *plane = &brush->canvas->soft;

    claim(plane, (Bounds){middle_of(x, y), middle_of(x, y)});
    if (projection) {
        depth_paint(brush->canvas, x, y, seen.depth + brush->depth_bias,
                    depth_shade(projection, seen.depth, paint.color) * paint.alpha);
    } else {
        paint_sample(&plane->samples[y * plane->width + x], &paint, 1);
        hide_behind(brush, x, y, deepest * target->scale.y, paint.alpha);
    }
    return search.work;
}

/* A sample's centre and sides, in the obstacle's own coordinates. */
typedef struct {
    Vec2 centre, across, down;
} Footprint;

/* A stroke covers one sample in each column, or one in each row if the stroke is steep. */
static bool stroke_crosses(const Piece *piece, const Footprint *sample)
{
    const Vec2 way = direction_of(piece);
    const Vec2 offset = vec2_turn_back(vec2_subtract(sample->centre, piece->centre), way);
    const Vec2 across = vec2_turn_back(sample->across, way);
    const Vec2 down = vec2_turn_back(sample->down, way);

    return fabsf(offset.y) <= at_least(fabsf(across.y), fabsf(down.y)) / 2 &&
           fabsf(offset.x) - at_least(piece->half.x, piece->half.y) <=
               at_least(fabsf(across.x), fabsf(down.x)) / 2;
}

/* Plots a fine sample once for each stroke that crosses it, stopping when the sample is opaque. */
static size_t stroke_one_sample(const ObstacleBrush *brush, const OutlineTarget *target, size_t x,
                                size_t y)
{
    const Projection *projection = brush->projection;
    const Vec2 heading = brush->transform.heading;
    Vec2 point, right, below;

    if (!point_at(brush, middle_of(x, y), target->scale, &point) ||
        !point_at(brush, middle_of(x + 1, y), target->scale, &right) ||
        !point_at(brush, middle_of(x, y + 1), target->scale, &below))
        return WORK_PER_SAMPLE;

    const Footprint sample = {transform_point_back(brush->transform, point),
                              vec2_turn_back(vec2_subtract(right, point), heading),
                              vec2_turn_back(vec2_subtract(below, point), heading)};
    const float reach =
        vec2_length((Vec2){vec2_length(sample.across), vec2_length(sample.down)}) / 2;
    const float depth = seen_at(brush, point).depth;
    const float alpha = alpha_at(brush, depth);
    Paint paint = paint_at(brush, point.y);
    float clear = 1;
    OutlineSearch search;

    if (projection)
        paint.color = depth_shade(projection, depth, paint.color);
    outline_search_around(&search, target->outline, sample.centre,
                          reach - half_thickness_of(&target->outline->pieces[0]));
    search.grain = reach / 4;
    for (const Piece *piece; clear > least_clear && (piece = outline_next(&search));) {
        if (!stroke_crosses(piece, &sample))
            continue;

        const bool is_dot = at_least(piece->half.x, piece->half.y) < reach;
        const Vec2 motion =
            vec2_scale(vec2_turn(direction_of(piece), heading), is_dot ? 0 : STROKE_SPEED);

        paint.alpha = 1 - clear_under(alpha, search.count);
        if (projection)
            depth_plot(brush->canvas, middle_of(x, y), depth + brush->depth_bias, &paint, 1,
                       motion);
        else
            canvas_plot(brush->canvas, middle_of(x, y), &paint, 1, motion);
        clear *= 1 - paint.alpha;
        search.most++;
    }
    return search.work;
}

/* For an obstacle with many overlapping pieces. Drawing a sample at a time limits the cost by the
 * size of the screen instead of the number of pieces. */
static void draw_by_samples(const ObstacleBrush *brush, const OutlineTarget *target, Patch patch,
                            Cancel *cancel)
{
    for (size_t y = patch.top; y < patch.bottom; y++)
        for (size_t x = patch.left; x < patch.right; x++)
            if (!cancel_allows(cancel, (target->is_thin ? stroke_one_sample
                                                        : paint_one_sample)(brush, target, x, y)))
                return;
}

static void draw_outline(const ObstacleBrush *brush, const Outline *outline, Cancel *cancel)
{
    if (outline->count == 0)
        return;

    const OutlineTarget target = target_for(brush, outline);
    const Patch patch = patch_of(brush, &target, outline->pieces[outline->root]);

    if (outline->count > OUTLINE_FEW &&
        work_by_pieces(brush, &target) > WORK_PER_SEARCHED_SAMPLE * (float)patch_area(patch))
        draw_by_samples(brush, &target, patch, cancel);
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

/* Paints every sample whose centre is in the tile, so that tiles meet without seams. */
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
