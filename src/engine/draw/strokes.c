/* Draws shapes that are one sample thick: streaks, the paths of dots that leave trails, and
 * rings. */
#include "draw/brush.h"

#include "canvas/depth.h"

enum { WORK_PER_POINT = 6 };

/* A ring's highlight is an arc inside it, at the upper left. Its ends are in turns, and its radius
 * is a share of the ring's radius. */
static const float highlight_from = 0.30F;
static const float highlight_to = 0.44F;
static const float highlight_radius = 0.7F;
static const float most_ring_points = 20000;

/* A straight line on the fine plane, without its last sample. */
typedef struct {
    Vec2 from, span; /* in samples */
    Vec2 way;        /* the motion that ASCII shows, in units a second */
    float taper;     /* the share of brightness that is lost from start to end */
    bool has_depth;
    float depth, nearing; /* the depth of the start, and how much nearer the end is */
} Stroke;

/* Narrows `steps` to those for which start + n * step lies between 0 and `size`. */
static Span clip(Span steps, float start, float step, float size)
{
    if (step == 0)
        return start >= 0 && start < size ? steps : (Span){0, 0};

    const float a = -start / step;
    const float b = (size - start) / step;

    return (Span){at_least(at_most(a, b), steps.low), at_most(at_least(a, b) + 1, steps.high)};
}

/* Inlined for shape_line, which draws many strokes that are mostly a sample or two long. */
static inline __attribute__((always_inline)) size_t
draw_stroke(Canvas *canvas, const Stroke *stroke, const Paint *paint)
{
    enum { ALWAYS_SHORT = 16, LONGEST = 1 << 22 };
    const Vec2 from = stroke->from;
    const float length = clamp(at_least(fabsf(stroke->span.x), fabsf(stroke->span.y)), 1, LONGEST);
    const Vec2 step = vec2_scale(stroke->span, 1 / length);
    const float fading = stroke->taper / length;
    Span steps = {0, length};

    if (length > ALWAYS_SHORT) {
        steps = clip(steps, from.x, step.x, (float)canvas->fine.width);
        steps = clip(steps, from.y, step.y, (float)canvas->fine.height);
        if (!(steps.low < steps.high && isfinite(from.x + from.y + step.x + step.y)))
            return WORK_PER_POINT;
    }
    if (stroke->has_depth && depth_has_solids(canvas))
        for (int32_t n = (int32_t)steps.low; (float)n < steps.high; n++)
            depth_plot(canvas, vec2_moved(from, step, (float)n),
                       stroke->depth + stroke->nearing / length * (float)n, paint,
                       1 - fading * (float)n, stroke->way);
    else
        for (int32_t n = (int32_t)steps.low; (float)n < steps.high; n++)
            canvas_plot(canvas, vec2_moved(from, step, (float)n), paint, 1 - fading * (float)n,
                        stroke->way);
    return WORK_PER_POINT * (size_t)(steps.high - steps.low + 1);
}

size_t stroke_between(Canvas *canvas, const Space *space, Projected from, Projected to,
                      float depth_bias, const Paint *paint)
{
    const SparsePlane *fine = &canvas->fine;
    const Vec2 start = camera_in_samples(from, space, fine->width, fine->height);
    const Vec2 way = vec2_subtract(to.at, from.at);
    const Stroke stroke = {
        .from = start,
        .span = vec2_subtract(camera_in_samples(to, space, fine->width, fine->height), start),
        .way = vec2_scale(way, STROKE_SPEED / at_least(vec2_length(way), 1e-6F)),
        .has_depth = true,
        .depth = from.depth + depth_bias,
        .nearing = to.depth - from.depth,
    };

    return paint->alpha > 0 ? draw_stroke(canvas, &stroke, paint) : 0;
}

size_t shape_line(const Brush *brush, const Mark *mark)
{
    const EmitterDef *def = brush->emitter->def;
    const bool streak = def->shape == SHAPE_STREAK;
    const float wanted = streak ? at_least(def->tail, brush->exposure) : brush->exposure;
    const float seconds = def->pinned ? wanted : at_most(wanted, (float)brush_age(brush, mark));
    Stroke stroke = {
        .from = mark->at,
        .span = {-mark->velocity.x * seconds * brush->scale.x,
                 mark->velocity.y * seconds * brush->scale.y},
        .way = mark->velocity,
        .taper = streak ? def->taper : 0,
        .has_depth = brush->projection != NULL,
        .depth = mark->depth,
        .nearing = -mark->approach * seconds,
    };

    if (streak && def->pinned)
        stroke.way =
            vec2_scale(stroke.way, STROKE_SPEED / at_least(vec2_length(stroke.way), 1e-6F));
    return draw_stroke(brush->canvas, &stroke, &mark->paint);
}

/* The colours of a soap film. They repeat after one turn. */
static Rgba film_color(float turns)
{
    return rgba_clamp((Rgba){0.72F + 0.5F * wave(turns), 0.66F + 0.5F * wave(turns + 1.0F / 3),
                             0.85F + 0.4F * wave(turns + 2.0F / 3), 1});
}

/* Returns the number of points drawn. */
static size_t arc(const Brush *brush, const Mark *mark, Vec2 reach, Span turns, Paint paint,
                  float iridescence)
{
    const float around = TAU * at_least(reach.x, reach.y) * (turns.high - turns.low);
    const int points = (int)clamp(around * 1.2F, 1, most_ring_points);
    const float hue = iridescence > 0 ? brush_turns(brush, mark) : 0;
    const Rgba own = paint.color;

    paint.covers = true; /* the arc visits some samples twice */
    for (int i = 0; i < points; i++) {
        const float turn = lerp(turns.low, turns.high, (float)i / (float)points);
        const Vec2 out = {wave(turn + 0.25F), wave(turn)};
        const Vec2 at = {mark->at.x + reach.x * out.x, mark->at.y - reach.y * out.y};
        const Vec2 way =
            vec2_scale((Vec2){-out.y, out.x * brush->emitter->def->stretch}, STROKE_SPEED);

        paint.color = rgba_mix(own, own * film_color(turn + hue), iridescence);
        if (brush->projection)
            depth_plot(brush->canvas, at, mark->depth, &paint, 1, way);
        else
            canvas_plot(brush->canvas, at, &paint, 1, way);
    }
    return (size_t)points;
}

size_t shape_ring(const Brush *brush, const Mark *mark)
{
    enum { SMALLEST_WITH_HIGHLIGHT = 4 };
    const EmitterDef *def = brush->emitter->def;
    const float radius = brush_radius(brush, mark);
    const Vec2 reach = {radius * brush->scale.x, radius * def->stretch * brush->scale.y};
    size_t points = arc(brush, mark, reach, (Span){0, 1}, mark->paint, def->iridescence);

    if (def->shine > 0 && reach.x >= SMALLEST_WITH_HIGHLIGHT)
        points += arc(brush, mark, vec2_scale(reach, highlight_radius),
                      (Span){highlight_from, highlight_to},
                      (Paint){brush->channels, mark->paint.alpha * def->shine, true}, 0);
    return 3 * (size_t)WORK_PER_POINT * points;
}
