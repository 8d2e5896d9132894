/* Sprites that are made of characters. */
#include "draw/brush.h"

#include <string.h>

enum { WORK_PER_CHARACTER = 20, COLOR_TRIES = 4 };

/* One frame of a text. Columns and rows are those of its tiles. */
typedef struct {
    float left, top;
    float width, height;
    float stride; /* columns from this frame to the next */
} TextFrame;

/* Frames share the width, rounded up, so that a blank may stand between them. */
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

/* The picture's colour at these shares of a frame's width and height. Where it is clear or too dark
 * for a character, one that is nearer to its middle. */
static Rgba color_in(const BitmapFrame *frame, Vec2 share)
{
    const float darkest = 0.3F;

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

size_t shape_text(const Brush *brush, const Mark *mark)
{
    const Sprite *sprite = &brush->sprite;
    const Mosaic *text = brush_shows_ascii_sprite(brush) ? sprite->ascii : sprite->text;

    if (!text)
        return shape_body(brush, mark);
    if (text->count == 0)
        return 0;

    const size_t frames = larger(sprite->frames, 1);
    const TextFrame frame = frame_of(text, frames, brush_frame(brush, mark, frames));
    const BitmapFrame picture = sprite->bitmap ? brush_bitmap_frame(brush, mark) : (BitmapFrame){0};
    const float facing = brush_facing(brush, mark);
    /* A whole number of cells, so that the letters move together. */
    const Vec2 exact = brush_in_cells(brush, vec2_subtract(mark->at, brush->centre));
    const Vec2 shift = {roundf(exact.x), roundf(exact.y)};
    /* A text of one frame has its place on the screen already. */
    const float left =
        frames > 1 ? floorf(((float)brush->canvas->cols - frame.width) / 2) + 0.5F : frame.left;
    const float middle = (frame.width - 1) / 2;

    for (size_t i = 0; i < text->count; i++) {
        const Tile *tile = &text->tiles[i];
        const float col = tile->col - frame.left;

        if (col < 0 || col >= frame.stride)
            continue;

        const float overhang = facing < 0 ? (float)(glyph_width(tile->glyph) - 1) : 0;
        const Vec2 cell = {left + middle + (col + overhang - middle) * facing, tile->row};
        const Vec2 share = {(col + 0.5F) / frame.width,
                            (tile->row - frame.top + 0.5F) / frame.height};
        const Rgba color =
            picture.bitmap ? color_in(&picture, share) : rgba_opaque(tile->pixel.color);

        brush_write(brush, vec2_add(cell, shift),
                    (Letter){.glyph = facing < 0 ? mirror_image(tile->glyph) : tile->glyph,
                             .text = picture.bitmap ? NULL : tile},
                    &(Paint){mark->paint.color * color, mark->paint.alpha, true});
    }
    return WORK_PER_CHARACTER * text->count;
}
