/* Joins the panes of a split tmux window into one text. */
#include "screensaver/tmux_layout.h"

#include "base/glyph.h"

#include <stdlib.h>
#include <string.h>

/* The escape sequences in force in a pane. tmux writes one for each of these at a change. */
typedef struct {
    Buffer attributes, foreground, background;
} Style;

static void style_clear(Style *style)
{
    buffer_free(&style->attributes);
    buffer_free(&style->foreground);
    buffer_free(&style->background);
}

static void style_note(Style *style, const char *sequence, size_t length)
{
    const unsigned long code = strtoul(sequence + strlen("\033["), NULL, 10);
    const unsigned long tens = code / 10;
    Buffer *slot = &style->attributes;

    if (code == 0)
        style_clear(style);
    else if (tens == 3 || tens == 9)
        slot = &style->foreground;
    else if (tens == 4 || tens == 10)
        slot = &style->background;
    if (slot != &style->attributes)
        buffer_clear(slot);
    buffer_add(slot, sequence, length);
}

static void style_add(const Style *style, Buffer *out)
{
    const Buffer *const parts[] = {&style->attributes, &style->foreground, &style->background};

    for (size_t i = 0; i < 3; i++) {
        if (parts[i]->length > 0)
            buffer_add(out, parts[i]->bytes, parts[i]->length);
    }
}

static size_t columns(const char *text)
{
    size_t width = 0;

    for (Glyph glyph; (glyph = glyph_next(&text)) != GLYPH_NONE;)
        width += glyph_width(glyph);
    return width;
}

/* Of colours and of hyperlinks, which end in ESC \. */
static size_t sequence_length(const char *text)
{
    const size_t length = strcspn(text, text[1] == '[' ? "m\n" : "\\\n");

    return length + (text[length] == 'm' || text[length] == '\\');
}

/* Moves the pane's text on by a line, and returns that line's width. */
static size_t add_line(TmuxPane *pane, Style *style, Buffer *out)
{
    Buffer plain = {0};

    style_add(style, out);
    while (*pane->text && *pane->text != '\n') {
        const bool escape = *pane->text == '\033';
        const size_t length = escape ? sequence_length(pane->text) : strcspn(pane->text, "\033\n");

        if (!escape)
            buffer_add(&plain, pane->text, length);
        else if (pane->text[1] == '[')
            style_note(style, pane->text, length);
        buffer_add(out, pane->text, length);
        pane->text += length;
    }
    pane->text += *pane->text == '\n';
    if (style->attributes.length + style->foreground.length + style->background.length > 0)
        buffer_add_string(out, "\033[0m");

    const size_t width = plain.bytes ? columns(plain.bytes) : 0;

    buffer_free(&plain);
    return width;
}

static int by_left(const void *one, const void *other)
{
    const size_t first = ((const TmuxPane *)one)->left;
    const size_t second = ((const TmuxPane *)other)->left;

    return (first > second) - (first < second);
}

void tmux_layout_join(TmuxPane *panes, size_t count, Buffer *out)
{
    Style *styles = count > 0 ? calloc(count, sizeof *styles) : NULL;

    if (!styles)
        return;
    qsort(panes, count, sizeof *panes, by_left);
    for (size_t row = 0, unfinished = count; unfinished > 0; row++) {
        size_t col = 0;

        unfinished = 0;
        for (size_t i = 0; i < count; i++) {
            if (row >= panes[i].top && *panes[i].text) {
                for (; col < panes[i].left; col++)
                    buffer_add_string(out, " ");
                col += add_line(&panes[i], &styles[i], out);
            }
            unfinished += *panes[i].text != '\0';
        }
        buffer_add_string(out, "\n");
    }
    for (size_t i = 0; i < count; i++)
        style_clear(&styles[i]);
    free(styles);
}
