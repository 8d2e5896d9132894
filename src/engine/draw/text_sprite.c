/* Draws sprites that are made of characters. */
#include "draw/brush.h"

#include <string.h>

enum { WORK_PER_CHARACTER = 20, COLOR_TRIES = 4 };

/* One animation frame of a text, in the columns and rows of the text's tiles. */
typedef struct {
    float left, top;
    float width, height;
    float stride; /* columns from this frame to the next */
} TextFrame;

/* The text's width is divided among the frames and rounded up, which allows a blank column between
 * frames. */
static TextFrame frame_of(const Mosaic *text, size_t frames, size_t frame)
{
    const float top = text->tiles[0].row;
    float left = INFINITY;
    float right = 0;

    for (size_t i = 0; i < text->count; i++) {
        const Tile *tile = &text->tiles[i];

        left = at_most(left, tile->col);
        right = at_least(right, tile->col + (float)glyph_width(tile->glyph));
    }

    const float stride = ceilf((right - left) / (float)frames);

    return (TextFrame){
        .left = left + stride * (float)frame,
        .top = top,
        .width = at_least(right - left - stride * (float)(frames - 1), 1),
        .height = text->tiles[text->count - 1].row - top + 1,
        .stride = stride,
    };
}

static Glyph mirror_image(Glyph glyph)
{
    static const char pairs[] = "<>()[]{}/\\`'bdpq";
    const char *found = glyph != GLYPH_NONE && glyph <= '~' ? strchr(pairs, (int)glyph) : NULL;

    return found ? (Glyph)pairs[(found - pairs) ^ 1] : glyph;
}

/* The picture's colour at `share` of the frame's width and height. If that pixel is transparent or
 * too dark for a character, pixels nearer to the middle are tried. */
static Rgba color_in(const BitmapFrame *frame, Vec2 share)
{
    const float darkest = 0.4F;

    for (int i = 0; i <= COLOR_TRIES; i++) {
        const float inward = (float)i / COLOR_TRIES;
        const size_t x = (size_t)(lerp(share.x, 0.5F, inward * inward) * (float)frame->width);
        const size_t y = (size_t)(lerp(share.y, 0.5F, inward) * (float)frame->bitmap->height);
        const Pixel *pixel = bitmap_at(frame->bitmap, frame->left + smaller(x, frame->width - 1),
                                       smaller(y, frame->bitmap->height - 1));

        if (pixel->alpha > 0 && rgba_brightness(rgba_opaque(pixel->color)) > darkest)
            return rgba_opaque(pixel->color);
    }
    return rgba_grey(1);
}

/* One animation frame of a text, placed on the screen. */
typedef struct {
    TextFrame frame;
    BitmapFrame picture; /* supplies the colours; with no bitmap, the text's colours are used */
    Vec2 shift;          /* in whole cells, so that the letters move together */
    float middle;        /* the column that it is mirrored about */
    float facing;
} TextPose;

/* A snapped particle lies exactly between two cells. The bias makes it round the same way in every
 * position. */
static float nearest_cell(float cells)
{
    const float bias = 0.01F;

    return floorf(cells + 0.5F + bias);
}

static TextPose pose_of(const Brush *brush, const Mark *mark, const Mosaic *text)
{
    const size_t frames = larger(brush->sprite.frames, 1);
    const TextFrame frame = frame_of(text, frames, brush_frame(brush, mark, frames));
    const Vec2 exact = brush_in_cells(brush, vec2_subtract(mark->at, brush->centre));
    /* A text with only one frame is already centred on the screen. */
    const float left =
        frames > 1 ? floorf(((float)brush->canvas->cols - frame.width) / 2) + 0.5F : frame.left;

    return (TextPose){
        .frame = frame,
        .picture = brush->sprite.bitmap ? brush_bitmap_frame(brush, mark) : (BitmapFrame){0},
        .shift = {nearest_cell(exact.x), nearest_cell(exact.y)},
        .middle = left + (frame.width - 1) / 2,
        .facing = brush->sprite.is_the_users ? 1 : brush_facing(brush, mark),
    };
}

/* `col` is counted from the frame's left. */
static Vec2 cell_at(const TextPose *pose, float col, float row)
{
    const float from_middle = col - (pose->frame.width - 1) / 2;

    return vec2_add((Vec2){pose->middle + from_middle * pose->facing, row}, pose->shift);
}

static void write_tile(const Brush *brush, const Mark *mark, const TextPose *pose, const Tile *tile)
{
    const TextFrame *frame = &pose->frame;
    const bool mirrored = pose->facing < 0;
    const float col = tile->col - frame->left;
    const float overhang = mirrored ? (float)(glyph_width(tile->glyph) - 1) : 0;
    const Vec2 share = {(col + 0.5F) / frame->width,
                        (tile->row - frame->top + 0.5F) / frame->height};
    const Rgba color =
        pose->picture.bitmap ? color_in(&pose->picture, share) : rgba_opaque(tile->pixel.color);

    brush_write(brush, mark, cell_at(pose, col + overhang, tile->row),
                (Letter){.glyph = mirrored ? mirror_image(tile->glyph) : tile->glyph,
                         .text = brush_shows_ascii_sprite(brush) ? NULL : tile},
                &(Paint){mark->paint.color * color, mark->paint.alpha, mark->paint.covers});
}

/* Writes blanks between two characters of a row. Returns the number of blanks. */
static size_t cover_between(const Brush *brush, const Mark *mark, const TextPose *pose,
                            const Tile *before, const Tile *after)
{
    const float first = before->col + (float)glyph_width(before->glyph);
    const size_t count = before->row == after->row ? (size_t)at_least(after->col - first, 0) : 0;

    for (size_t i = 0; i < count; i++)
        brush_write(brush, mark, cell_at(pose, first + (float)i - pose->frame.left, after->row),
                    (Letter){.glyph = ' '}, &mark->paint);
    return count;
}

size_t shape_text(const Brush *brush, const Mark *mark)
{
    const bool is_ascii_sprite = brush_shows_ascii_sprite(brush);
    const Mosaic *text = is_ascii_sprite ? brush->sprite.ascii : brush->sprite.text;

    if (!text)
        return shape_body(brush, mark);
    if (text->count == 0 || (is_ascii_sprite && emitter_radius(brush->emitter, mark->index,
                                                               world_now(brush->world)) <= 0))
        return 0;

    const TextPose pose = pose_of(brush, mark, text);
    const Tile *before = NULL;
    size_t cells = text->count;

    for (size_t i = 0; i < text->count; i++) {
        const Tile *tile = &text->tiles[i];

        if (tile->col < pose.frame.left || tile->col >= pose.frame.left + pose.frame.stride)
            continue;
        /* An ASCII outline hides what is behind it, like the solid shape that it replaces. */
        if (before && is_ascii_sprite && mark->paint.covers)
            cells += cover_between(brush, mark, &pose, before, tile);
        write_tile(brush, mark, &pose, tile);
        before = tile;
    }
    return WORK_PER_CHARACTER * cells;
}
