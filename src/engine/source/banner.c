/* Text in large letters. */
#include "source/banner.h"

#include "base/maths.h"
#include "source/font.h"

#include <string.h>

/* In pixels. */
enum { LETTER_GAP = 1, SPACE_WIDTH = 2, LINE_PITCH = FONT_HEIGHT + 1, MAX_PIXELS = 1 << 22 };

static const Pixel white = {{UINT8_MAX, UINT8_MAX, UINT8_MAX}, UINT8_MAX};

/* The part of the font's box that a character takes up. */
typedef struct {
    size_t left, width, height;
} Extent;

static Extent extent_of(char character)
{
    size_t left = FONT_WIDTH, right = 0, height = FONT_ASCENT;

    if (character >= '0' && character <= '9')
        return (Extent){0, FONT_WIDTH, height};
    if (character == ' ' || !font_has(character))
        return (Extent){0, SPACE_WIDTH, height};
    for (size_t y = 0; y < FONT_HEIGHT; y++) {
        for (size_t x = 0; x < FONT_WIDTH; x++) {
            if (font_is_inked(character, x, y)) {
                left = smaller(left, x);
                right = larger(right, x + 1);
                height = larger(height, y + 1);
            }
        }
    }
    return (Extent){left, right - left, height};
}

static bool ends_line(char character)
{
    return character == '\n' || character == '\0';
}

/* A final newline starts no line. */
static const char *next_line(const char *line)
{
    const char *end = line + strcspn(line, "\n");

    return *end ? end + 1 : end;
}

static Extent extent_of_line(const char *line)
{
    Extent whole = {.height = FONT_ASCENT};

    for (const char *at = line; !ends_line(*at); at++) {
        const Extent letter = extent_of(*at);

        whole.width += letter.width + (at > line ? LETTER_GAP : 0);
        whole.height = larger(whole.height, letter.height);
    }
    return whole;
}

static void write_line(Bitmap *bitmap, const char *line, size_t top)
{
    size_t left = (bitmap->width - extent_of_line(line).width) / 2;

    for (const char *at = line; !ends_line(*at); at++) {
        const Extent letter = extent_of(*at);

        for (size_t y = 0; y < letter.height && font_has(*at); y++)
            for (size_t x = 0; x < letter.width; x++)
                if (font_is_inked(*at, letter.left + x, y))
                    *bitmap_at(bitmap, left + x, top + y) = white;
        left += letter.width + LETTER_GAP;
    }
}

bool banner_can_write(const char *text)
{
    for (; *text; text++)
        if (!font_has(*text) && *text != '\n')
            return false;
    return true;
}

bool banner_write(const char *text, Bitmap *bitmap)
{
    size_t width = 1, height = FONT_ASCENT, top = 0;

    for (const char *line = text; *line; line = next_line(line), top += LINE_PITCH) {
        const Extent extent = extent_of_line(line);

        width = larger(width, extent.width);
        height = top + extent.height;
    }
    *bitmap = (Bitmap){0};
    if (width > MAX_PIXELS / height || !bitmap_create(bitmap, width, height))
        return false;
    top = 0;
    for (const char *line = text; *line; line = next_line(line), top += LINE_PITCH)
        write_line(bitmap, line, top);
    return true;
}
