/* The interface between the renderer and the shapes. A Brush holds one emitter's settings for one
 * frame, a Mark is one particle, and a DrawShape function draws the mark. */
#pragma once

#include "canvas/canvas.h"
#include "draw/particle_color.h"
#include "picture/source.h"
#include "sim/facing.h"
#include "state/camera.h"

/* What `shape = sprite` shows: `bitmap` if it is set, otherwise `text`, which is centred on the
 * screen. Both may be NULL. */
typedef struct {
    const Bitmap *bitmap;
    const Mosaic *text;
    size_t frames;       /* animation frames, side by side; at most one per column; 0 means 1 */
    const Mosaic *ascii; /* replaces any shape in the `ascii` glyph set; may be NULL */
    bool is_the_users;   /* the user supplied it, so its text is never mirrored */
} Sprite;

/* One particle, ready to be drawn. */
typedef struct {
    size_t index;
    Vec2 at;               /* in samples */
    Vec2 velocity;         /* in units a second */
    float size;            /* the factor by which the camera scales its radius */
    float depth, approach; /* in screen units, and the rate of change in units a second */
    Paint paint;
} Mark;

/* The weights of `falloff = linear`. The smooth falloff needs no table. */
typedef struct FalloffTable FalloffTable;

/* NULL if memory runs out. Release it with free. */
FalloffTable *falloff_table_create(void);

/* Paints a soft, upright ellipse, which is given in samples. `linear` is NULL for the smooth
 * falloff. Returns the number of samples visited. */
size_t puff_stamp(const FalloffTable *linear, Plane *plane, Vec2 centre, Vec2 reach,
                  const Paint *paint);

typedef struct Brush Brush;

/* Draws one mark. Returns the work done, roughly in nanoseconds, for cancel_allows. */
typedef size_t DrawShape(const Brush *brush, const Mark *mark);

/* One emitter, set up for one frame. */
struct Brush {
    DrawShape *shape;
    const World *world;
    const Emitter *emitter;
    Canvas *canvas;
    Plane *plane;    /* NULL for shapes that go on the canvas's fine plane */
    Vec2 centre;     /* the position of the scene's origin, in samples */
    Vec2 scale;      /* samples per unit; a plane's y axis points down */
    bool sums_field; /* marks add up to a potential, whatever their blend */
    Rgba channels;   /* 1 for each channel that is painted; alpha is 0 for light */
    const FalloffTable *linear_falloff; /* NULL for the smooth falloff */
    Sprite sprite;
    float lead;     /* seconds since the last step; particles are extrapolated by this */
    float exposure; /* seconds of its path that a dot shows, so that its trail has no gaps */

    const Projection *projection; /* NULL if the emitter is drawn without the camera */
    float depth_bias;             /* puts it in front of earlier sections at the same depth */
};

DrawShape shape_line, shape_ring;   /* strokes.c */
DrawShape shape_body, shape_sprite; /* bodies.c */
DrawShape shape_glyph, shape_tile;  /* letters.c */
DrawShape shape_pixels;             /* pixel_sprite.c */
DrawShape shape_text;               /* text_sprite.c */
DrawShape shape_puff;               /* puff.c */

/* Bars are drawn in two steps (bars.c). shape_bar only records the highest particle in each column.
 * bars_paint then paints the columns, clears that record, and returns the work done. */
DrawShape shape_bar;
size_t bars_paint(const Brush *brush, const ParticleColors *tables);

/* Draws a line on the fine plane, without its last sample. Returns the work done, which is limited
 * by the size of the screen. */
size_t stroke_between(Canvas *canvas, const Space *space, Projected from, Projected to,
                      float depth_bias, const Paint *paint);

/* Writes a letter in the paint's colour. `cell` is in cells. */
void brush_write(const Brush *brush, const Mark *mark, Vec2 cell, Letter letter,
                 const Paint *paint);

/* The particle's radius in screen units, with `shrink` and the camera applied. */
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

/* A particle's value of a key that can vary. Most keys have a single value, and then no random
 * number is computed. */
static inline float particle_value(const Varied *varied, uint32_t id, VariateKind kind)
{
    const Span first = varied->choices[0];

    return varied->count == 1 && first.low == first.high
               ? first.low
               : varied_at(varied, particle_variate(id, kind));
}

/* The particle's rotation, in turns. */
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

/* The share of the particle's width that shows. Negative when the particle is mirrored. */
static inline float brush_facing(const Brush *brush, const Mark *mark)
{
    const Emitter *emitter = brush->emitter;

    return emitter->def->orient & ORIENT_MIRROR ? facing_of(&emitter->pool, mark->index) : 1;
}

/* Converts a point from screen units to samples. */
static inline Vec2 brush_place(const Brush *brush, Vec2 point)
{
    return (Vec2){brush->centre.x + point.x * brush->scale.x,
                  brush->centre.y - point.y * brush->scale.y};
}

/* Divides the range from 0 to 1 into equal parts, and returns the index of the part with
 * `share`. */
static inline size_t part_at(float share, size_t parts)
{
    return smaller((size_t)(int32_t)(share * (float)(int32_t)parts), parts - 1);
}

/* The index of the animation frame that the particle shows. */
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

/* The columns of a sprite's picture that make up one animation frame. */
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
