/* What every shape is drawn with. */
#pragma once

#include "draw/canvas.h"
#include "draw/kernel.h"
#include "draw/particle_color.h"
#include "picture/source.h"
#include "sim/motion.h"
#include "state/camera.h"

/* A picture, or else the characters of a text in the middle of the screen, or else nothing. */
typedef struct {
    const Bitmap *bitmap;
    const Mosaic *text;
    size_t frames;       /* side by side, and no more than its columns; 0 is as 1 */
    const Mosaic *ascii; /* a text that stands in for any shape in `ascii`, or NULL */
    bool is_the_users;   /* whose words are never mirrored */
} Sprite;

/* One particle. */
typedef struct {
    size_t index;
    Vec2 at;               /* in samples */
    Vec2 velocity;         /* in units a second */
    float size;            /* what the camera multiplies its radius by */
    float depth, approach; /* in units of the screen, and those a second */
    Paint paint;
} Mark;

typedef struct Brush Brush;

/* Each shape draws one mark and returns the work that it took, roughly in nanoseconds. */
typedef size_t DrawShape(const Brush *brush, const Mark *mark);

/* One emitter, set up for one frame. */
struct Brush {
    DrawShape *shape;
    const World *world;
    const Emitter *emitter;
    Canvas *canvas;
    Plane *plane;    /* NULL for shapes that go on the canvas's fine plane */
    Vec2 centre;     /* the sample that the origin falls on */
    Vec2 scale;      /* samples in a unit; a plane's y runs down, so it is subtracted */
    bool sums_field; /* its marks add up to a potential, whatever their blend */
    Rgba channels;   /* 1 for each that it paints, which for light are not its alpha */
    const Kernel *kernel;
    Sprite sprite;
    float lead;     /* seconds since the last step, which particles are moved on by */
    float exposure; /* seconds of its path that a dot shows, so that a trail has no gaps */

    const Projection *projection; /* NULL if it is drawn flat */
    float depth_bias;             /* at one depth, it is in front of the sections before it */
};

DrawShape shape_line, shape_ring;   /* strokes.c */
DrawShape shape_body, shape_sprite; /* bodies.c */
DrawShape shape_glyph, shape_tile;  /* letters.c */
DrawShape shape_pixels;             /* pixel_sprite.c */
DrawShape shape_text;               /* text_sprite.c */

/* A line on the fine plane, without its last sample. Returns the work that it took, which the
 * screen's size bounds. */
size_t stroke_between(Canvas *canvas, const Space *space, Projected from, Projected to,
                      float depth_bias, const Paint *paint);

/* Sets a letter in the paint's colour. */
void brush_write(const Brush *brush, const Mark *mark, Vec2 cell, Letter letter,
                 const Paint *paint);

/* A whole run of dots at once, each on its nearest sample. `seen` is NULL if they are flat. */
void shape_dots(const Brush *brush, const ColorBatch *batch, const ProjectedBatch *seen);

/* In units of the screen, as far as it has shrunk. */
static inline float brush_radius(const Brush *brush, const Mark *mark)
{
    const Tick now = world_now(brush->world);

    return emitter_radius(brush->emitter, mark->index, now) *
           emitter_shrinkage(brush->emitter, mark->index, now) * mark->size;
}

static inline double brush_age(const Brush *brush, const Mark *mark)
{
    const Tick age = world_now(brush->world) - brush->emitter->pool.spawned[mark->index];

    return (double)age / TICKS_PER_SECOND + brush->lead;
}

/* A particle's own value of a key. Most keys have only one, which takes no random number. */
static inline float particle_value(const Varied *varied, uint32_t id, VariateKind kind)
{
    const Span first = varied->choices[0];

    return varied->count == 1 && first.low == first.high
               ? first.low
               : varied_at(varied, particle_variate(id, kind));
}

/* How far it has turned, in whole turns. */
static inline float brush_turns(const Brush *brush, const Mark *mark)
{
    const EmitterDef *def = brush->emitter->def;
    const Pool *pool = &brush->emitter->pool;
    const uint32_t id = pool->traits[mark->index].id;
    const float spin = particle_value(&def->spin, id, VARIATE_SPIN);
    const float angle = def->formulas[PARTICLE_ANGLE]
                            ? pool->looks[LOOK_ANGLE][mark->index]
                            : particle_value(&def->angle, id, VARIATE_ANGLE);

    return angle / 360 + (spin == 0 ? 0 : phase(brush_age(brush, mark), spin / 360));
}

static inline Vec2 brush_in_cells(const Brush *brush, Vec2 samples)
{
    const SparsePlane *fine = &brush->canvas->fine;
    const size_t across = brush->plane ? PLANE_ACROSS : fine->across;
    const size_t down = brush->plane ? brush->plane->down : fine->down;

    return (Vec2){samples.x / (float)(int32_t)across, samples.y / (float)(int32_t)down};
}

/* The share of its width that it shows, below 0 where it is mirrored. */
static inline float brush_facing(const Brush *brush, const Mark *mark)
{
    const Emitter *emitter = brush->emitter;

    return emitter->def->orient & ORIENT_MIRROR ? facing_of(&emitter->pool, mark->index) : 1;
}

/* From units of the screen to samples. */
static inline Vec2 brush_place(const Brush *brush, Vec2 point)
{
    return (Vec2){brush->centre.x + point.x * brush->scale.x,
                  brush->centre.y - point.y * brush->scale.y};
}

/* Which of so many equal parts a share from 0 to 1 is in. */
static inline size_t part_at(float share, size_t parts)
{
    return smaller((size_t)(int32_t)(share * (float)(int32_t)parts), parts - 1);
}

/* Which of so many frames it shows. */
static inline size_t brush_frame(const Brush *brush, const Mark *mark, size_t frames)
{
    const Pool *pool = &brush->emitter->pool;
    const uint32_t id = pool->traits[mark->index].id;
    const float rate = particle_value(&brush->emitter->def->frame_rate, id, VARIATE_SPIN);

    if (rate == 0)
        return part_at(pool_progress(pool, mark->index, world_now(brush->world)), frames);

    const float head_start = particle_variate(id, VARIATE_TWINKLE) * (float)frames;

    return (size_t)((uint64_t)(brush_age(brush, mark) * rate + head_start) % frames);
}

/* The columns of a sprite's picture that are one frame. */
typedef struct {
    const Bitmap *bitmap;
    size_t left, width;
} BitmapFrame;

static inline BitmapFrame brush_bitmap_frame(const Brush *brush, const Mark *mark)
{
    const Bitmap *bitmap = brush->sprite.bitmap;
    const size_t frames = brush->sprite.frames;

    if (frames <= 1)
        return (BitmapFrame){bitmap, 0, bitmap->width};

    const size_t width = bitmap->width / frames;

    return (BitmapFrame){bitmap, width * brush_frame(brush, mark, frames), width};
}

static inline bool brush_shows_ascii_sprite(const Brush *brush)
{
    return brush->sprite.ascii && brush->canvas->glyphs == GLYPHS_ASCII;
}
