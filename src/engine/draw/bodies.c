/* Draws solid shapes that can spin and tumble: discs, rectangles, leaves and sprites. */
#include "draw/brush.h"

#include "canvas/run.h"

enum { WORK_PER_SAMPLE = 4, TAPS = 4 };

/* The brightness of a tumbling body when it is seen edge on. */
static const float edge_on_light = 0.55F;

/* Above 1, so that the soft edge does not take up all of a small body and dim it. */
static const float edge_sharpness = 1.8F;

/* In units a second. Below this speed, a body that points along its motion gradually turns
 * level. */
static const float slowest_heading = 0.01F;

/* A body in a tilted plane is not drawn if less than this share of its area shows. */
static const float edge_on = 0.001F;

/* A body's size, orientation and lighting on the screen. */
typedef struct {
    Vec2 half; /* its half width and height, in units */
    /* The step of one sample, in the body's own axes, where the body spans -1 to 1. */
    Vec2 rightward, downward;
    float blur; /* the width of a sample, in units */
    float light;
    Patch patch;
} Pose;

/* The axes of the plane that a body lies in, as they appear on the screen. */
typedef struct {
    Vec2 x, y;
} Basis;

/* A body normally faces the camera and rolls with it. In a planar scene, every body but a ball lies
 * in the scene's plane instead. */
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

/* Converts a vector from the screen's axes to those of the basis. */
static Vec2 in_basis(Basis basis, Vec2 v)
{
    return vec2_scale((Vec2){v.x * basis.y.y - v.y * basis.y.x, v.y * basis.x.x - v.x * basis.x.y},
                      1 / determinant_of(basis));
}

/* Converts a pose from the body's plane to the screen. Returns `reach` converted too, in
 * samples. */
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

/* The direction of the body's x axis, before mirroring. */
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
    const float tumble = particle_value(&def->tumble, id, VARIATE_TUMBLE);
    const float facing = tumble == 0 ? 1
                                     : fabsf(wave(phase(brush_age(brush, mark), tumble / 360) +
                                                  7 * particle_variate(id, VARIATE_TUMBLE)));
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
    /* A body thinner than a sample would flicker as it moved between samples. */
    pose.half = (Vec2){at_least(pose.half.x, pose.blur / 2), at_least(pose.half.y, pose.blur / 2)};

    const Vec2 heading = heading_of(brush, mark);
    /* Mirroring flips the screen's x axis, so a level body appears to yaw and an upright body to
     * roll. */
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

/* The centre of a sample, in the body's own axes. */
static inline Vec2 point_at(const Pose *pose, const Mark *mark, size_t x, size_t y)
{
    return vec2_add(vec2_scale(pose->rightward, (float)(int32_t)x + 0.5F - mark->at.x),
                    vec2_scale(pose->downward, (float)(int32_t)y + 0.5F - mark->at.y));
}

/* Computes how much of each sample in a run the body covers, from the sample's approximate distance
 * outside the body's edge. */
IN_RUN void cover_run(Shape shape, const Pose *pose, Vec2 start, const float *mask,
                      float *restrict coverage)
{
    const Vec2 step = pose->rightward;
    const Vec2 steepness = vec2_scale(pose->half, edge_sharpness / pose->blur);
    const float round_steepness = at_most(steepness.x, steepness.y);

    for (int i = 0; i < PLANE_RUN; i++) {
        const float x = fabsf(start.x + step.x * (float)i);
        const float y = start.y + step.y * (float)i;
        const float box = at_least((x - 1) * steepness.x, (fabsf(y) - 1) * steepness.y);
        const float lens = (x - (1 - y * y) * (1 - 0.3F * y)) * steepness.x;
        const float disc = (sqrtf(x * x + y * y) - 1) * round_steepness;
        const float outside = shape == SHAPE_RECTANGLE ? box
                              : shape == SHAPE_LEAF    ? at_least(lens, box)
                                                       : disc;

        coverage[i] = at_most(at_least(0.5F - outside, 0), mask[i]);
    }
}

IN_RUN void fill_shape(Shape shape, const Pose *pose, const Mark *mark, Plane *plane)
{
    const Paint paint = {mark->paint.color * rgba_grey(pose->light), mark->paint.alpha,
                         mark->paint.covers};
    float mask[PLANE_RUN], coverage[PLANE_RUN];

    for (size_t x = pose->patch.left; x < pose->patch.right; x += PLANE_RUN) {
        run_mask(pose->patch, x, mask);
        for (size_t y = pose->patch.top; y < pose->patch.bottom; y++) {
            cover_run(shape, pose, point_at(pose, mark, x, y), mask, coverage);
            run_paint(plane->samples + y * plane->width + x, paint, coverage);
        }
    }
}

/* Passes the shape as a constant, so that the compiler makes a separate loop for each shape. */
VECTORISED static void fill_body(Shape shape, const Pose *restrict pose, const Mark *restrict mark,
                                 Plane *plane)
{
    if (shape == SHAPE_RECTANGLE)
        fill_shape(SHAPE_RECTANGLE, pose, mark, plane);
    else if (shape == SHAPE_LEAF)
        fill_shape(SHAPE_LEAF, pose, mark, plane);
    else
        fill_shape(SHAPE_DISC, pose, mark, plane);
}

/* The lighting of a ball from the upper left. `shade` is the share of the ball's colour that a
 * sample keeps, and `highlight` is the share of white that is mixed in. */
typedef struct {
    float shade[PLANE_RUN], highlight[PLANE_RUN];
} BallLight;

/* The light does not turn with the ball. `radii` are in samples. */
IN_RUN void light_run(Vec2 centre, Vec2 radii, float shine, size_t left, size_t row,
                      BallLight *light)
{
    const float y = (centre.y - (float)(int32_t)row - 0.5F) * (1 / radii.y);

    for (int i = 0; i < PLANE_RUN; i++) {
        const float x = (run_centre(left, i) - centre.x) * (1 / radii.x);
        const float depth = sqrtf(at_least(1 - x * x - y * y, 0));
        const float facing = clamp(-0.42F * x + 0.52F * y + 0.744F * depth, 0, 1);

        light->shade[i] = 1 - shine * 0.7F * (1 - facing);
        light->highlight[i] = shine * 0.85F * smooth((facing - 0.9F) * 10);
    }
}

VECTORISED static void fill_ball(const Brush *brush, const Pose *restrict pose,
                                 const Mark *restrict mark)
{
    const Rgba color = mark->paint.color * rgba_grey(pose->light);
    const Vec2 radii = {brush->scale.x * pose->half.x, brush->scale.y * pose->half.y};
    Paint paint = mark->paint;
    float mask[PLANE_RUN], coverage[PLANE_RUN];
    BallLight light;

    for (size_t x = pose->patch.left; x < pose->patch.right; x += PLANE_RUN) {
        const int length = run_length(pose->patch, x);

        run_mask(pose->patch, x, mask);
        for (size_t y = pose->patch.top; y < pose->patch.bottom; y++) {
            Rgba *samples = brush->plane->samples + y * brush->plane->width + x;

            cover_run(SHAPE_DISC, pose, point_at(pose, mark, x, y), mask, coverage);
            light_run(mark->at, radii, brush->emitter->def->shine, x, y, &light);
            for (int i = 0; i < length; i++) {
                paint.color = brush->channels * rgba_mix(color * rgba_grey(light.shade[i]),
                                                         rgba_grey(1), light.highlight[i]);
                paint_sample(&samples[i], &paint, coverage[i]);
            }
        }
    }
}

size_t shape_body(const Brush *brush, const Mark *mark)
{
    const EmitterDef *def = brush->emitter->def;
    const Pose pose = pose_of(brush, mark, def->stretch);

    if (def->shape == SHAPE_DISC && def->shine > 0)
        fill_ball(brush, &pose, mark);
    else
        fill_body(def->shape, &pose, mark, brush->plane);
    return WORK_PER_SAMPLE * patch_area(pose.patch);
}

/* For each sample of a run, the sum of the picture's pixels under its taps (its subsample
 * points). */
typedef struct {
    float red[PLANE_RUN], green[PLANE_RUN], blue[PLANE_RUN]; /* premultiplied */
    float alpha[PLANE_RUN];                                  /* 255 for each opaque tap */
} PixelSums;

/* Adds the pixel under one tap of each sample. `u` and `v` are the samples' centres in the body's
 * axes. `tap` is the offset from the centre, in samples. */
IN_RUN void add_tap(const BitmapFrame *frame, const Pose *pose, const float *u, const float *v,
                    Vec2 tap, PixelSums *restrict sums)
{
    const Pixel *pixels = frame->bitmap->pixels + frame->left;
    const int32_t width = (int32_t)frame->bitmap->width;
    const Vec2 size = {(float)(int32_t)frame->width, (float)(int32_t)frame->bitmap->height};
    int32_t found[PLANE_RUN];
    uint32_t shown[PLANE_RUN], words[PLANE_RUN];

    for (int i = 0; i < PLANE_RUN; i++) {
        const float across = u[i] + tap.x * pose->rightward.x + tap.y * pose->downward.x;
        const float up = v[i] + tap.x * pose->rightward.y + tap.y * pose->downward.y;

        found[i] = (int32_t)clamp((1 - up) / 2 * size.y, 0, size.y - 1) * width +
                   (int32_t)clamp((1 + across) / 2 * size.x, 0, size.x - 1);
        shown[i] = at_least(fabsf(across), fabsf(up)) < 1 ? UINT32_MAX : 0;
    }
#pragma GCC unroll 8
    for (int i = 0; i < PLANE_RUN; i++)
        words[i] = pixel_word(&pixels[found[i]]);
    for (int i = 0; i < PLANE_RUN; i++) {
        const float alpha = word_byte(words[i] & shown[i], ALPHA);

        sums->red[i] += word_byte(words[i], RED) * (1.0F / UINT8_MAX) * alpha;
        sums->green[i] += word_byte(words[i], GREEN) * (1.0F / UINT8_MAX) * alpha;
        sums->blue[i] += word_byte(words[i], BLUE) * (1.0F / UINT8_MAX) * alpha;
        sums->alpha[i] += alpha;
    }
}

/* Sums the pixels under four taps in each sample. The taps form a rotated grid, which smooths edges
 * of every slope. */
IN_RUN PixelSums sum_pixels(const BitmapFrame *frame, const Pose *pose, Vec2 centre, size_t left,
                            size_t row)
{
    static const Vec2 taps[TAPS] = {
        {-0.125F, 0.375F}, {0.375F, 0.125F}, {0.125F, -0.375F}, {-0.375F, -0.125F}};
    const Vec2 down = vec2_scale(pose->downward, (float)(int32_t)row + 0.5F - centre.y);
    float u[PLANE_RUN], v[PLANE_RUN];
    PixelSums sums = {0};

    for (int i = 0; i < PLANE_RUN; i++) {
        u[i] = pose->rightward.x * (run_centre(left, i) - centre.x) + down.x;
        v[i] = pose->rightward.y * (run_centre(left, i) - centre.x) + down.y;
    }
#pragma GCC unroll 4
    for (int i = 0; i < TAPS; i++)
        add_tap(frame, pose, u, v, taps[i], &sums);
    return sums;
}

VECTORISED static void fill_sprite(const BitmapFrame *restrict frame, const Pose *restrict pose,
                                   const Mark *restrict mark, Plane *plane)
{
    const Rgba tint = mark->paint.color * rgba_grey(pose->light);
    Paint paint = mark->paint;

    for (size_t x = pose->patch.left; x < pose->patch.right; x += PLANE_RUN) {
        const int length = run_length(pose->patch, x);

        for (size_t y = pose->patch.top; y < pose->patch.bottom; y++) {
            const PixelSums sums = sum_pixels(frame, pose, mark->at, x, y);
            Rgba *samples = plane->samples + y * plane->width + x;

            for (int i = 0; i < length; i++) {
                const Rgba sum = {sums.red[i], sums.green[i], sums.blue[i], sums.alpha[i]};

                if (sums.alpha[i] <= 0)
                    continue;
                paint.color = tint * sum / sums.alpha[i];
                paint_sample(&samples[i], &paint, sums.alpha[i] / (TAPS * UINT8_MAX));
            }
        }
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

    fill_sprite(&frame, &pose, mark, brush->plane);
    return (size_t)TAPS * WORK_PER_SAMPLE * patch_area(pose.patch);
}
