/* Solid shapes that can spin and tumble: discs, rectangles, leaves and sprites. */
#include "draw/brush.h"

enum { WORK_PER_SAMPLE = 4, RUN = 8, TAPS = 4 };

/* Seen edge on, a tumbling body is still this bright. */
static const float edge_on_light = 0.55F;

/* Above 1, so that small bodies stay bright instead of being all edge. */
static const float edge_sharpness = 1.8F;

/* Units a second. Slower than this, a body that turns with its motion comes round to level. */
static const float slowest_heading = 0.01F;

/* The share of its area below which a body in a tilted plane is not drawn. */
static const float edge_on = 0.001F;

/* A body as it lies on the screen. */
typedef struct {
    Vec2 half;                /* its half width and height, in units */
    Vec2 rightward, downward; /* one sample's step, in its own axes, on which it spans -1 to 1 */
    float blur;               /* the width of a sample, in units */
    float light;
    Patch patch;
} Pose;

/* The axes of the plane that a body lies in, as they appear on the screen. */
typedef struct {
    Vec2 x, y;
} Basis;

/* A body faces the camera and rolls with it. In a planar scene it lies in the plane instead, unless
 * it is a ball. */
static Basis basis_of(const Brush *brush)
{
    const EmitterDef *def = brush->emitter->def;
    const Projection *projection = brush->projection;

    if (!brush->world->def->is_planar || (def->shape == SHAPE_DISC && def->shine > 0))
        return (Basis){projection->roll, vec2_left_of(projection->roll)};
    return (Basis){vec2_scale((Vec2){projection->right.x, projection->up.x}, 1 / projection->zoom),
                   vec2_scale((Vec2){projection->right.y, projection->up.y}, 1 / projection->zoom)};
}

static float determinant_of(Basis basis)
{
    return basis.x.x * basis.y.y - basis.x.y * basis.y.x;
}

/* From the screen to that plane. */
static Vec2 in_basis(Basis basis, Vec2 v)
{
    return vec2_scale((Vec2){v.x * basis.y.y - v.y * basis.y.x, v.y * basis.x.x - v.x * basis.x.y},
                      1 / determinant_of(basis));
}

/* Changes a pose in that plane to one on the screen. Likewise its reach, in samples. */
static Vec2 project_pose(Pose *pose, const Brush *brush, Vec2 reach)
{
    const Basis basis = basis_of(brush);
    const float aspect = brush->scale.x / brush->scale.y;
    const Vec2 right = in_basis(basis, (Vec2){1, 0});
    const Vec2 down = in_basis(basis, (Vec2){0, -1});
    const Vec2 rightward = pose->rightward;

    pose->rightward = vec2_moved(vec2_scale(rightward, right.x), pose->downward, -right.y / aspect);
    pose->downward = vec2_moved(vec2_scale(pose->downward, -down.y), rightward, down.x * aspect);
    return (Vec2){reach.x * fabsf(basis.x.x) + reach.y * fabsf(basis.y.x) * aspect,
                  reach.x * fabsf(basis.x.y) / aspect + reach.y * fabsf(basis.y.y)};
}

/* The way that its x axis points, before it is mirrored. */
static Vec2 heading_of(const Brush *brush, const Mark *mark)
{
    const unsigned orient = brush->emitter->def->orient;
    const float turns = brush_turns(brush, mark);
    const Vec2 own = {wave(turns + 0.25F), wave(turns)};
    Vec2 way = mark->velocity;

    if (!(orient & ORIENT_TURN))
        return own;
    if (brush->projection)
        way = in_basis(basis_of(brush), way);
    if (orient & ORIENT_MIRROR)
        way.x = fabsf(way.x);
    way.x += at_least(slowest_heading - vec2_length(way), 0);

    const float speed = vec2_length(way);

    if (speed < slowest_heading / 100)
        return own;
    return vec2_scale((Vec2){way.x * own.x - way.y * own.y, way.x * own.y + way.y * own.x},
                      1 / speed);
}

static Pose pose_of(const Brush *brush, const Mark *mark, float stretch)
{
    const EmitterDef *def = brush->emitter->def;
    const uint32_t id = brush->emitter->pool.traits[mark->index].id;
    const float radius = brush_radius(brush, mark);
    const float variate = particle_variate(id, VARIATE_TUMBLE);
    const float tumble = varied_at(&def->tumble, variate);
    const float facing =
        tumble == 0 ? 1 : fabsf(wave(phase(brush_age(brush, mark), tumble / 360) + 7 * variate));
    Pose pose = {
        .half = {radius, radius * stretch},
        .blur = 2 / (brush->scale.x + brush->scale.y),
        .light = lerp(edge_on_light, 1, facing),
    };

    if (radius <= 0 || (brush->projection && fabsf(determinant_of(basis_of(brush))) < edge_on))
        return pose;
    if (stretch >= 1)
        pose.half.x *= facing;
    else
        pose.half.y *= facing;
    /* Thinner than a sample, it would blink as it moved between them. */
    pose.half = (Vec2){at_least(pose.half.x, pose.blur / 2), at_least(pose.half.y, pose.blur / 2)};

    const Vec2 heading = heading_of(brush, mark);
    /* Mirroring is across the screen, so one that is level yaws and one that is upright rolls. */
    const float across = brush->scale.x * brush_facing(brush, mark);
    const Vec2 tilt = {fabsf(heading.x), fabsf(heading.y)};
    Vec2 reach = {tilt.x * pose.half.x + tilt.y * pose.half.y + pose.blur / 2,
                  tilt.y * pose.half.x + tilt.x * pose.half.y + pose.blur / 2};

    pose.rightward =
        vec2_scale((Vec2){heading.x / pose.half.x, -heading.y / pose.half.y}, 1 / across);
    pose.downward =
        vec2_scale((Vec2){heading.y / pose.half.x, heading.x / pose.half.y}, -1 / brush->scale.y);
    reach = (Vec2){reach.x * fabsf(across), reach.y * brush->scale.y};
    if (brush->projection)
        reach = project_pose(&pose, brush, reach);
    pose.patch = plane_claim(brush->plane, mark->at, reach);
    return pose;
}

/* Where a sample's centre is in the body's own axes. */
static inline Vec2 point_at(const Pose *pose, const Mark *mark, size_t x, size_t y)
{
    return vec2_add(vec2_scale(pose->rightward, (float)(int32_t)x + 0.5F - mark->at.x),
                    vec2_scale(pose->downward, (float)(int32_t)y + 0.5F - mark->at.y));
}

/* How much of each sample in a run the body covers, from roughly how far outside it lies. */
VECTORISED static void cover_run(Shape shape, const Pose *pose, Vec2 start,
                                 float *restrict coverage)
{
    const Vec2 step = pose->rightward;
    const Vec2 steepness = vec2_scale(pose->half, edge_sharpness / pose->blur);
    const float round_steepness = at_most(steepness.x, steepness.y);

    for (int i = 0; i < RUN; i++) {
        const float x = fabsf(start.x + step.x * (float)i);
        const float y = start.y + step.y * (float)i;
        const float box = at_least((x - 1) * steepness.x, (fabsf(y) - 1) * steepness.y);
        const float lens = (x - (1 - y * y) * (1 - 0.3F * y)) * steepness.x;
        const float disc = (sqrtf(x * x + y * y) - 1) * round_steepness;
        const float outside = shape == SHAPE_RECTANGLE ? box
                              : shape == SHAPE_LEAF    ? at_least(lens, box)
                                                       : disc;

        coverage[i] = clamp(0.5F - outside, 0, 1);
    }
}

/* A ball lit from the upper left, with a highlight. `point` is within the unit circle. */
static inline Rgba light_ball(Rgba color, Vec2 point, float shine)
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
    /* The light stays where it is as the ball turns. */
    const Vec2 per_sample = {1 / (brush->scale.x * pose.half.x),
                             1 / (brush->scale.y * pose.half.y)};
    Paint paint = {color, mark->paint.alpha, mark->paint.covers};
    float coverage[RUN];

    for (size_t y = pose.patch.top; y < pose.patch.bottom; y++) {
        Rgba *samples = brush->plane->samples + y * brush->plane->width;

        for (size_t x = pose.patch.left; x < pose.patch.right; x++) {
            const size_t i = (x - pose.patch.left) % RUN;

            if (i == 0)
                cover_run(def->shape, &pose, point_at(&pose, mark, x, y), coverage);
            if (shine > 0 && coverage[i] > 0)
                paint.color =
                    light_ball(color,
                               (Vec2){((float)(int32_t)x + 0.5F - mark->at.x) * per_sample.x,
                                      (mark->at.y - (float)(int32_t)y - 0.5F) * per_sample.y},
                               shine) *
                    brush->channels;
            paint_sample(&samples[x], &paint, coverage[i]);
        }
    }
    return WORK_PER_SAMPLE * patch_area(pose.patch);
}

/* The pixels under a turned square of points within a sample, which smooths edges of every slope.
 * -1 for a point that is off the frame. */
static inline void find_pixels(const BitmapFrame *frame, const Pose *pose, Vec2 point,
                               int32_t found[TAPS])
{
    static const float tap_x[TAPS] = {-0.125F, 0.375F, 0.125F, -0.375F};
    static const float tap_y[TAPS] = {0.375F, 0.125F, -0.375F, -0.125F};
    const int32_t width = (int32_t)frame->bitmap->width;
    const int32_t left = (int32_t)frame->left;
    const Vec2 size = {(float)(int32_t)frame->width, (float)(int32_t)frame->bitmap->height};

    for (int i = 0; i < TAPS; i++) {
        const float u = point.x + tap_x[i] * pose->rightward.x + tap_y[i] * pose->downward.x;
        const float v = point.y + tap_x[i] * pose->rightward.y + tap_y[i] * pose->downward.y;
        const int32_t x = (int32_t)clamp((1 + u) / 2 * size.x, 0, size.x - 1);
        const int32_t y = (int32_t)clamp((1 - v) / 2 * size.y, 0, size.y - 1);

        found[i] = (y * width + left + x) | -(int32_t)(at_least(fabsf(u), fabsf(v)) >= 1);
    }
}

size_t shape_sprite(const Brush *brush, const Mark *mark)
{
    const Bitmap *bitmap = brush->sprite.bitmap;

    if (!bitmap)
        return shape_text(brush, mark);
    if (brush->emitter->def->pixelated)
        return shape_pixels(brush, mark);

    const BitmapFrame frame = brush_bitmap_frame(brush, mark);
    const Pose pose = pose_of(
        brush, mark, brush->emitter->def->stretch * (float)bitmap->height / (float)frame.width);
    const Rgba tint = mark->paint.color * rgba_grey(pose.light);
    Paint paint = mark->paint;
    int32_t found[TAPS];

    for (size_t y = pose.patch.top; y < pose.patch.bottom; y++) {
        for (size_t x = pose.patch.left; x < pose.patch.right; x++) {
            Rgba sum = {0};

            find_pixels(&frame, &pose, point_at(&pose, mark, x, y), found);
            for (size_t i = 0; i < TAPS; i++)
                if (found[i] >= 0 && bitmap->pixels[found[i]].alpha > 0)
                    sum += rgba_opaque(bitmap->pixels[found[i]].color) *
                           (float)bitmap->pixels[found[i]].alpha;
            if (sum[ALPHA] <= 0)
                continue;
            paint.color = tint * sum / sum[ALPHA];
            paint_sample(&brush->plane->samples[y * brush->plane->width + x], &paint,
                         sum[ALPHA] / (TAPS * UINT8_MAX));
        }
    }
    return (size_t)TAPS * WORK_PER_SAMPLE * patch_area(pose.patch);
}
