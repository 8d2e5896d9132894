/* Writes the user's text to a terminal. Plain text is left for the terminal to wrap, so that it can
 * be copied and reflowed like any other output. */
#include "show/text_output.h"

#include "base/maths.h"
#include "text/text.h"
#include "text/text_sanitize.h"

#include <stdlib.h>
#include <string.h>

enum { ZERO_WIDTH_JOINER = 0x200d, FIRST_EMOJI = 0x1f1e6, LAST_EMOJI = 0x1faff };

static bool sets_style(const TextParser *parser, const TextToken *token)
{
    return token->kind == TEXT_CSI && token->code == 'm' && !parser->sequence.marker &&
           !parser->sequence.intermediate;
}

/* Whether the token is harmless in plain text. Erasing to the end of the line is allowed because
 * grep sends it with each colour, and selecting ASCII is allowed because `tput sgr0` sends it. */
static bool is_plain(const TextToken *token)
{
    switch (token->kind) {
    case TEXT_CONTROL:
        /* 016 (SO) selects line drawing. */
        return !token->code || !strchr("\b\v\f\016", (int)token->code);
    case TEXT_CSI:
        return token->code == 'm' || token->code == 'K';
    case TEXT_ESCAPE:
        return token->code == 'B' || token->code == '\\';
    default:
        return true;
    }
}

static bool moves_cursor(const char *bytes, size_t length)
{
    TextParser parser = {0};
    TextToken token;

    for (size_t i = 0; i + 1 < length; i++)
        if (bytes[i] == '\r' && bytes[i + 1] != '\n')
            return true;
    text_parser_feed(&parser, bytes, length);
    while (text_parser_next(&parser, &token))
        if (!is_plain(&token))
            return true;
    return false;
}

static size_t whole_lines(const char *bytes, size_t length)
{
    while (length > 0 && bytes[length - 1] != '\n')
        length--;
    return length;
}

/* If memory runs out, the text is written without a gradient. */
static void start_gradient(TextOutput *output, const char *bytes, size_t length)
{
    if (!output->colored || !output->view || output->view->palette.count == 0)
        return;

    const MosaicFit fit = {output->cols, GRID_MAX_ROWS, .max_tiles = SIZE_MAX};
    Error ignored;
    Source *source = source_from_text(bytes, length, TEXT_IN_PLACE, &ignored);
    Mosaic text = {0};

    if (source && mosaic_cut(&text, source, &fit))
        output->gradient = text_gradient_for(output->view, &text);
    if (output->gradient.count > 0)
        output->quantizer = quantizer_create(output->view);
    output->tone = tone_map_for(output->view, 1);
    output->pen.inked = true;
    mosaic_free(&text);
    source_free(source);
}

/* Gives the cell the gradient colour that it had on screen. With 8 colours, bold is part of the
 * colour. */
static Cell in_gradient(const TextOutput *output, Cell cell, size_t col, size_t row)
{
    const Rgb drawn = text_gradient_at(&output->gradient, (float)col + 0.5F, (float)row + 0.5F);
    const Cell shown = text_gradient_cell(output->quantizer, cell.glyph,
                                          tone_map_sample(&output->tone, rgba_opaque(drawn)));

    cell.foreground = shown.foreground;
    cell.bold |= shown.bold && output->view->depth == DEPTH_8;
    return cell;
}

static bool add_screen(const TextOutput *output, const TextScreen *screen, Buffer *out)
{
    size_t rows = screen->height;
    Grid grid = {0};

    while (rows > screen->cursor.row && text_line_extent(&screen->lines[rows - 1]) == 0)
        rows--;
    if (rows > 0 && !grid_resize(&grid, smaller(screen->cols, output->cols), rows))
        return false;
    for (size_t row = 0; row < rows; row++)
        for (size_t col = 0; col < grid.cols; col++) {
            const TextCell text = text_line_cell(&screen->lines[row], col);
            const Cell cell = {text.glyph, text.foreground, text.background, .bold = text.bold};

            *grid_at(&grid, col, row) = output->quantizer ? in_gradient(output, cell, col, row)
                                        : output->colored ? cell
                                                          : (Cell){.glyph = cell.glyph};
        }
    ansi_lines(&grid, out);
    grid_free(&grid);
    return true;
}

/* Returns false if the text is too long to lay out. */
static bool add_laid_out(const TextOutput *output, const char *bytes, size_t length, Buffer *out)
{
    Text text;
    TextScreen screen = {0};
    const bool added = text_read(&text, bytes, length) &&
                       text_lay_out(&text, output->cols, output->rows, &screen) && !screen.full &&
                       screen.height <= GRID_MAX_ROWS && add_screen(output, &screen, out);

    text_screen_close(&screen);
    text_free(&text);
    return added;
}

static void add_style(const TextSequence *sequence, Buffer *out)
{
    buffer_add_string(out, "\033[");
    for (size_t i = 0; i < sequence->count; i++) {
        const TextParameter *parameter = &sequence->parameters[i];

        buffer_format(out, "%s%u",
                      i == 0                   ? ""
                      : parameter->after_colon ? ":"
                                               : ";",
                      (unsigned)parameter->number);
    }
    buffer_add_string(out, "m");
}

/* Sets the gradient colour for the next character, tracking where the terminal will put the cursor.
 * The colour is never changed inside a sequence that may be drawn as one character. */
static void set_color_for(TextOutput *output, uint32_t point, Buffer *out)
{
    AnsiPen *pen = &output->pen;
    const bool joined =
        pen->last == ZERO_WIDTH_JOINER || (point >= FIRST_EMOJI && point <= LAST_EMOJI);

    pen->last = point;
    if (point == '\t') {
        pen->col += TEXT_TAB_WIDTH - pen->col % TEXT_TAB_WIDTH;
    } else if (glyph_role(point) != GLYPH_MARK && glyph_role(point) != GLYPH_CONTROL) {
        if (pen->col + glyph_width(point) > output->cols) {
            pen->col = 0;
            pen->row++;
        }

        const Cell cell = in_gradient(output, (Cell){.glyph = point}, pen->col, pen->row);

        if (point != ' ' && !joined)
            ansi_set_colors(pen, &cell, out);
        pen->col += glyph_width(point);
    }
}

static void end_gradient(TextOutput *output, Buffer *out)
{
    if (output->quantizer)
        buffer_add_string(out, output->pen.bold ? "\033[m" : "\033[39m");
    free(output->quantizer);
    output->quantizer = NULL;
}

static void end_line(TextOutput *output, Buffer *out)
{
    buffer_add_string(out, "\n");
    output->in_line = output->returned = false;
    output->pen.col = 0;
    output->pen.row++;
}

static void add_character(TextOutput *output, uint32_t point, Buffer *out)
{
    char bytes[GLYPH_MAX_BYTES];

    if (output->returned)
        end_line(output, out);
    if (output->quantizer)
        set_color_for(output, point, out);
    buffer_add(out, bytes, glyph_encode(point, bytes));
    output->in_line = true;
}

static void add_token(TextOutput *output, const TextToken *token, Buffer *out)
{
    if (output->pen.row >= GRID_MAX_ROWS) /* later rows were not checked to be plain text */
        end_gradient(output, out);
    if (token->kind == TEXT_ASCII) {
        for (size_t i = 0; i < token->length; i++)
            add_character(output, (uint32_t)token->ascii[i], out);
    } else if (token->kind == TEXT_UNICODE || token->kind == TEXT_BAD_BYTES) {
        add_character(output, token->kind == TEXT_UNICODE ? token->code : GLYPH_REPLACEMENT, out);
    } else if (output->colored && sets_style(&output->parser, token)) {
        add_style(&output->parser.sequence, out);
        output->styled = true;
        output->pen.foreground = INK_DEFAULT; /* the sequence may have reset it */
    } else if (token->kind == TEXT_CONTROL && token->code == '\t') {
        add_character(output, '\t', out);
    } else if (token->kind == TEXT_CONTROL && token->code == '\r') {
        output->returned = output->in_line;
    } else if (token->kind == TEXT_CONTROL && token->code == '\n') {
        end_line(output, out);
    }
}

static void add_sanitized(TextOutput *output, const char *bytes, size_t length, Buffer *out)
{
    TextToken token;

    text_parser_feed(&output->parser, bytes, length);
    while (text_parser_next(&output->parser, &token))
        add_token(output, &token, out);
}

/* Appends the bytes to `held`, and repairs all that are not part of an incomplete sequence. Returns
 * the number of bytes that are ready to write. */
static size_t hold(TextOutput *output, const char *bytes, size_t length, bool is_all)
{
    Buffer *held = &output->held;

    buffer_add(held, bytes, length);

    const size_t settled = is_all ? held->length : text_complete_length(held->bytes, held->length);

    text_sanitize(held->bytes, settled);
    return settled;
}

/* Writes the held bytes from `first` up to `end`, and discards all bytes before `end`. */
static void release(TextOutput *output, size_t first, size_t end, Buffer *out)
{
    Buffer *held = &output->held;

    out->failed |= held->failed;
    if (end == 0)
        return;
    add_sanitized(output, held->bytes + first, end - first, out);
    buffer_drop(held, end);
}

static void add_start(TextOutput *output, const char *bytes, size_t length, bool is_all,
                      Buffer *out)
{
    /* ANSI art has its own width and encoding, which are stored in its last bytes (the SAUCE
     * record). */
    if (is_all && sauce_find(bytes, length).cols > 0 && add_laid_out(output, bytes, length, out))
        return;

    const size_t settled = hold(output, bytes, length, is_all);
    const char *sanitized = output->held.bytes;
    size_t head = moves_cursor(sanitized, settled) ? settled : 0;

    if (!is_all)
        head = whole_lines(sanitized, head);
    while (head > 0 && !add_laid_out(output, sanitized, head, out))
        head = whole_lines(sanitized, head / 2);
    release(output, head, settled, out);
}

/* Later text may have its own colours, so the gradient covers only this first part. */
void text_output_start(TextOutput *output, const char *bytes, size_t length, bool is_all,
                       Buffer *out)
{
    start_gradient(output, bytes, length);
    add_start(output, bytes, length, is_all, out);
    end_gradient(output, out);
}

void text_output_add(TextOutput *output, const char *bytes, size_t length, Buffer *out)
{
    release(output, 0, hold(output, bytes, length, false), out);
}

void text_output_end(TextOutput *output, Buffer *out)
{
    /* Append a NUL, so that a truncated last character is shown as a replacement character. */
    release(output, 0, hold(output, "", 1, true), out);
    buffer_free(&output->held);
    if (output->styled)
        buffer_add_string(out, "\033[m");
    if (output->in_line)
        buffer_add_string(out, "\n");
}
