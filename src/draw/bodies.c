/* Solid shapes that can spin and tumble: discs, rectangles, leaves and sprites. */
#include "draw/brush.h"

enum { WORK_PER_SAMPLE = 8 };

/* Seen edge on, a tumbling body is still this bright. */
static const float edge_on_light = 0.55F;

/* A body as it lies on the screen. */
typedef struct {
    Vec2 half;    /* its half width and height, in units */
    Vec2 heading; /* of its own x axis */
    float blur;   /* the width of a sample, in units */
    float light;
    Patch patch;
} Pose;

static Pose pose_of(const Brush *brush, const Mark *mark, float stretch)
{
    const EmitterDef *def = brush->emitter->def;
    const uint32_t id = brush->emitter->pool.traits[mark->index].id;
    const float radius = brush_radius(brush, mark);
    const float turns = brush_turns(brush, mark);
    const float luck = looks_luck(id, LUCK_TUMBLE);
    const float tumble = varied_at(&def->tumble, luck);
    const float facing =
        tumble == 0 ? 1 : fabsf(wave(phase(brush_age(brush, mark), tumble / 360) + 7 * luck));
    Pose pose = {
        .half = {radius, radius * stretch},
        .heading = {wave(turns + 0.25F), wave(turns)},
        .blur = 2 / (brush->scale.x + brush->scale.y),
        .light = lerp(edge_on_light, 1, facing),
    };

    if (radius <= 0)
        return pose;
    if (stretch >= 1)
        pose.half.x *= facing;
    else
        pose.half.y *= facing;
    /* Thinner than a sample, it would blink as it moved between them. */
    pose.half = (Vec2){at_least(pose.half.x, pose.blur / 2), at_least(pose.half.y, pose.blur / 2)};

    const Vec2 tilt = {fabsf(pose.heading.x), fabsf(pose.heading.y)};
    const Vec2 reach = {tilt.x * pose.half.x + tilt.y * pose.half.y + pose.blur / 2,
                        tilt.y * pose.half.x + tilt.x * pose.half.y + pose.blur / 2};

    pose.patch = layer_claim(brush->layer, mark->at,
                             (Vec2){reach.x * brush->scale.x, reach.y * brush->scale.y});
    return pose;
}

/* From the body's centre to a sample's, in units. */
static Vec2 offset_of(const Brush *brush, const Mark *mark, size_t x, size_t y)
{
    return (Vec2){((float)(int32_t)x + 0.5F - mark->at.x) / brush->scale.x,
                  (mark->at.y - (float)(int32_t)y - 0.5F) / brush->scale.y};
}

/* The same in the body's own axes, on which it reaches from -1 to 1. */
static Vec2 within(const Pose *pose, Vec2 offset)
{
    return (Vec2){(offset.x * pose->heading.x + offset.y * pose->heading.y) / pose->half.x,
                  (offset.y * pose->heading.x - offset.x * pose->heading.y) / pose->half.y};
}

/* Roughly how far outside the outline a point is, in units; below 0 inside. */
static float outside_by(Shape shape, const Pose *pose, Vec2 point)
{
    const Vec2 half = pose->half;

    if (shape == SHAPE_RECTANGLE)
        return at_least((fabsf(point.x) - 1) * half.x, (fabsf(point.y) - 1) * half.y);
    if (shape == SHAPE_LEAF)
        return (fabsf(point.x) - (1 - point.y * point.y) * (1 - 0.3F * point.y)) * half.x;
    return (vec2_length(point) - 1) * at_most(half.x, half.y);
}

/* A ball lit from the upper left, with a highlight. `point` is within the unit circle. */
static Rgba light_ball(Rgba color, Vec2 point, float shine)
{
    const float depth = sqrtf(at_least(1 - point.x * point.x - point.y * point.y, 0));
    const float facing = clamp(-0.42F * point.x + 0.52F * point.y + 0.744F * depth, 0, 1);
    const float highlight = smooth((facing - 0.9F) * 10);

    color *= rgba_grey(1 - shine * 0.7F * (1 - facing));
    return rgba_mix(color, rgba_grey(1), shine * 0.85F * highlight);
}

size_t shape_body(const Brush *brush, const Mark *mark)
{
    const EmitterDef *def = brush->emitter->def;
    const Pose pose = pose_of(brush, mark, def->stretch);
    const Rgba color = mark->paint.color * rgba_grey(pose.light);
    const float shine = def->shape == SHAPE_DISC ? def->shine : 0;
    Paint paint = {color, mark->paint.alpha, mark->paint.covers};

    for (size_t y = pose.patch.top; y < pose.patch.bottom; y++) {
        for (size_t x = pose.patch.left; x < pose.patch.right; x++) {
            const Vec2 offset = offset_of(brush, mark, x, y);
            const float outside = outside_by(def->shape, &pose, within(&pose, offset));
            const float coverage = at_most(0.5F - outside / pose.blur, 1);

            if (coverage <= 0)
                continue;
            if (shine > 0)
                paint.color = light_ball(
                    color, (Vec2){offset.x / pose.half.x, offset.y / pose.half.y}, shine);
            paint_sample(&brush->layer->samples[y * brush->layer->width + x], &paint, coverage);
        }
    }
    return WORK_PER_SAMPLE * patch_area(pose.patch);
}

/* Premultiplied. `point` runs from -1 to 1 over the bitmap. */
static Rgba pixel_at(const Bitmap *bitmap, Vec2 point)
{
    if (!(fabsf(point.x) < 1 && fabsf(point.y) < 1))
        return (Rgba){0};

    const size_t x = smaller((size_t)((1 + point.x) / 2 * (float)bitmap->width), bitmap->width - 1);
    const size_t y =
        smaller((size_t)((1 - point.y) / 2 * (float)bitmap->height), bitmap->height - 1);
    const Pixel pixel = bitmap->pixels[y * bitmap->width + x];

    return rgba_opaque(pixel.color) * ((float)pixel.alpha / 255);
}

size_t shape_sprite(const Brush *brush, const Mark *mark)
{
    /* A turned square of points within the sample, which smooths edges of every slope. */
    static const Vec2 taps[] = {{-0.1F, 0.3F}, {0.3F, 0.1F}, {0.1F, -0.3F}, {-0.3F, -0.1F}};
    const Bitmap *bitmap = brush->sprite.bitmap;

    if (!bitmap)
        return shape_text(brush, mark);

    const Pose pose = pose_of(
        brush, mark, brush->emitter->def->stretch * (float)bitmap->height / (float)bitmap->width);
    const Rgba tint = mark->paint.color * rgba_grey(pose.light);
    Paint paint = mark->paint;

    for (size_t y = pose.patch.top; y < pose.patch.bottom; y++) {
        for (size_t x = pose.patch.left; x < pose.patch.right; x++) {
            const Vec2 offset = offset_of(brush, mark, x, y);
            Rgba sum = {0};

            for (size_t i = 0; i < COUNT_OF(taps); i++)
                sum += pixel_at(bitmap,
                                within(&pose, vec2_add(offset, vec2_scale(taps[i], pose.blur))));
            if (sum[ALPHA] <= 0)
                continue;
            paint.color = tint * sum / sum[ALPHA];
            paint_sample(&brush->layer->samples[y * brush->layer->width + x], &paint,
                         sum[ALPHA] / 4);
        }
    }
    return COUNT_OF(taps) * WORK_PER_SAMPLE * patch_area(pose.patch);
}
