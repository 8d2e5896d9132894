/* Draws an obstacle whose pieces lie many deep a sample at a time, so that the screen bounds the
 * cost. */
#include "draw/obstacle_brush.h"

#include "draw/depth.h"

/* Paint that lets less than this through has hidden all. */
static const float least_clear = 1.0F / 512;

static float alpha_at(const ObstacleBrush *brush, float depth)
{
    return brush->def->alpha * (brush->projection ? camera_presence(brush->projection, depth) : 1);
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
static size_t paint_searched(const ObstacleBrush *brush, const OutlineTarget *target, size_t x,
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
                    depth_shade(projection, seen.depth, paint.color) * paint.alpha, true);
    } else {
        paint_sample(&plane->samples[y * plane->width + x], &paint, 1);
        hide_behind(brush, x, y, deepest * target->scale.y, paint.alpha);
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
static size_t stroke_searched(const ObstacleBrush *brush, const OutlineTarget *target, size_t x,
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
            depth_plot(brush->canvas, middle_of(x, y), depth + brush->depth_bias, &paint, 1,
                       motion);
        else
            canvas_plot(brush->canvas, middle_of(x, y), &paint, 1, motion);
        clear *= 1 - paint.alpha;
        search.most++;
    }
    return search.work;
}

void obstacle_draw_by_samples(const ObstacleBrush *brush, const OutlineTarget *target, Patch patch,
                              Cancel *cancel)
{
    for (size_t y = patch.top; y < patch.bottom; y++)
        for (size_t x = patch.left; x < patch.right; x++)
            if (!cancel_allows(cancel, (target->is_thin ? stroke_searched
                                                        : paint_searched)(brush, target, x, y)))
                return;
}
