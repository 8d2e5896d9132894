/* Draws the font's letters with a round pen, so that they are smooth at any size. The strokes are
 * derived from the font's pixels, by joining each pixel to its neighbours. */
#include "picture/mosaic_parts.h"

#include "base/maths.h"

/* The eight directions in circular order, so that the diagonals have odd indices. */
static const struct {
    int x, y;
} compass[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

enum { DIRECTIONS = COUNT_OF(compass), HALF_TURN = DIRECTIONS / 2, LINES_IN_A_CURVE = 6 };

typedef struct {
    const Bitmap *letters, *drawing;
    size_t width; /* the width of the part of `drawing` that is used */
    Vec2 radius;
    float column;
    Pixel ink;
} Pen;

/* Returns the position of the pen's centre at the fraction `share` of its travel across `pixels`.
 * The position is a whole number of steps, which keeps stems sharp. It is measured from the nearer
 * end, which keeps symmetrical letters symmetrical. */
static float place(float share, size_t pixels, float radius, float step)
{
    const float length = (float)pixels - 2 * radius;
    const float from_end = roundf(at_most(share, 1 - share) * length / step) * step;

    return radius + (share > 0.5F ? length - from_end : from_end);
}

static Vec2 in_radii(const Pen *pen, Vec2 pixels)
{
    return (Vec2){pixels.x / pen->radius.x, pixels.y / pen->radius.y};
}

static bool covers(const Pen *pen, Vec2 from, Vec2 to, Vec2 point)
{
    const Vec2 line = in_radii(pen, vec2_subtract(to, from));
    const Vec2 out = in_radii(pen, vec2_subtract(point, from));
    const float along =
        (out.x * line.x + out.y * line.y) / at_least(line.x * line.x + line.y * line.y, 1e-6F);

    return vec2_length(vec2_subtract(out, vec2_scale(line, clamp(along, 0, 1)))) <= 1;
}

static void draw_line(const Pen *pen, Vec2 from, Vec2 to)
{
    const size_t left = (size_t)at_least(at_most(from.x, to.x) - pen->radius.x, 0);
    const size_t top = (size_t)at_least(at_most(from.y, to.y) - pen->radius.y, 0);
    const size_t right = (size_t)(at_least(from.x, to.x) + pen->radius.x) + 1;
    const size_t bottom = (size_t)(at_least(from.y, to.y) + pen->radius.y) + 1;

    for (size_t y = top; y < smaller(bottom, pen->drawing->height); y++)
        for (size_t x = left; x < smaller(right, pen->drawing->width); x++)
            if (covers(pen, from, to, (Vec2){(float)x + 0.5F, (float)y + 0.5F}))
                *bitmap_at(pen->drawing, x, y) = pen->ink;
}

static bool is_inked(const Pen *pen, int x, int y)
{
    return x >= 0 && y >= 0 && (size_t)x < pen->letters->width &&
           (size_t)y < pen->letters->height &&
           bitmap_at(pen->letters, (size_t)x, (size_t)y)->alpha > 0;
}

/* Whether the pixel has a diagonal neighbour in this direction, with neither pixel beside that
 * diagonal set. */
static bool has_slant(const Pen *pen, int x, int y, int across, int down)
{
    return is_inked(pen, x + across, y + down) && !is_inked(pen, x + across, y) &&
           !is_inked(pen, x, y + down);
}

/* Whether to join the pixel to its neighbour in this direction. A diagonal across a filled corner
 * is omitted, unless it continues a slanted stroke, as in M and 4. */
static bool is_joined(const Pen *pen, int x, int y, size_t direction)
{
    const int across = compass[direction].x, down = compass[direction].y;

    return is_inked(pen, x + across, y + down) &&
           (direction % 2 == 0 || has_slant(pen, x, y, across, down) ||
            has_slant(pen, x, y, -across, -down) ||
            has_slant(pen, x + across, y + down, across, down));
}

static Vec2 middle_of(const Pen *pen, int x, int y)
{
    return (Vec2){place((float)x / (float)larger(pen->letters->width - 1, 1), pen->width,
                        pen->radius.x, pen->column),
                  place((float)y / (float)larger(pen->letters->height - 1, 1), pen->drawing->height,
                        pen->radius.y, 1)};
}

/* Whether the diagonal from this pixel leads from a horizontal stroke into a vertical stroke, or
 * into the end of a hook. Such a diagonal is drawn as a quarter circle. */
static bool turns_upright(const Pen *pen, int x, int y, int across, int down)
{
    const bool goes_on_upright = is_inked(pen, x + across, y + 2 * down);

    return has_slant(pen, x, y, across, down) && is_inked(pen, x - across, y) &&
           !is_inked(pen, x - across, y - down) &&
           (goes_on_upright || (!is_inked(pen, x + 2 * across, y + down) &&
                                !is_inked(pen, x + 2 * across, y + 2 * down)));
}

static void draw_curve(const Pen *pen, Vec2 from, Vec2 control, Vec2 to)
{
    Vec2 last = from;

    for (int i = 1; i <= LINES_IN_A_CURVE; i++) {
        const float share = (float)i / LINES_IN_A_CURVE;
        const Vec2 next =
            vec2_lerp(vec2_lerp(from, control, share), vec2_lerp(control, to, share), share);

        draw_line(pen, last, next);
        last = next;
    }
}

/* Returns true if the join is a curve. The curve is drawn once, from the pixel at its horizontal
 * end. At the font's original width there are no curves, because a curve would only fill in its
 * corner. */
static bool trace_curve(const Pen *pen, int x, int y, size_t direction)
{
    const int across = compass[direction].x, down = compass[direction].y;

    if (direction % 2 == 0 || pen->width == pen->letters->width)
        return false;
    if (!turns_upright(pen, x, y, across, down))
        return turns_upright(pen, x + across, y + down, -across, -down);
    draw_curve(pen, middle_of(pen, x, y), middle_of(pen, x + across, y),
               middle_of(pen, x + across, y + down));
    return true;
}

/* Draws this pixel's half of each straight join. Where a stroke bends by 45 degrees, the corner is
 * cut, which turns a staircase into a straight line. */
static void trace_pixel(const Pen *pen, int x, int y)
{
    const Vec2 middle = middle_of(pen, x, y);
    Vec2 ends[DIRECTIONS];
    size_t joins[DIRECTIONS], count = 0;
    bool has_curve = false;

    for (size_t direction = 0; direction < DIRECTIONS; direction++) {
        if (!is_joined(pen, x, y, direction))
            continue;
        if (trace_curve(pen, x, y, direction)) {
            has_curve = true;
            continue;
        }
        ends[count] = vec2_lerp(
            middle, middle_of(pen, x + compass[direction].x, y + compass[direction].y), 0.5F);
        joins[count++] = direction;
    }

    const size_t angle = count == 2 && !has_curve ? joins[1] - joins[0] : 0;

    if (angle == HALF_TURN - 1 || angle == HALF_TURN + 1) {
        draw_line(pen, ends[0], ends[1]);
        return;
    }
    draw_line(pen, middle, middle);
    for (size_t i = 0; i < count; i++)
        draw_line(pen, middle, ends[i]);
}

void pen_draw(const Bitmap *letters, const PenSize *size, const Bitmap *drawing)
{
    Pen pen = {letters,
               drawing,
               size->width,
               {(float)size->pen_width / 2, (float)size->pen_height / 2},
               .column = (float)size->column};

    for (size_t y = 0; y < letters->height; y++)
        for (size_t x = 0; x < letters->width; x++) {
            pen.ink = *bitmap_at(letters, x, y);
            if (pen.ink.alpha > 0)
                trace_pixel(&pen, (int)x, (int)y);
        }
}

bool pen_trace(const Bitmap *letters, const PenSize *size, Bitmap *drawing)
{
    if (!bitmap_create(drawing, size->width, size->height))
        return false;
    pen_draw(letters, size, drawing);
    return true;
}
