/* Any bytes, read as text, lie on any screen as harmless characters that do not overlap, and
 * leave the same screen however they are split. */
#include "fuzz/fuzz.h"

#include "base/maths.h"
#include "picture/mosaic.h"
#include "show/text_output.h"
#include "text/text_screen.h"

#include <string.h>

static const MosaicFit fits[] = {
    {.cols = 1, .rows = 1, .max_tiles = 100},       {.cols = 2, .rows = 50, .max_tiles = 100},
    {.cols = 13, .rows = 7, .max_tiles = 20},       {.cols = 80, .rows = 24, .max_tiles = 5000},
    {.cols = 1000, .rows = 500, .max_tiles = 5000},
};

static void check_mosaic(const Mosaic *mosaic, const MosaicFit *fit)
{
    size_t first_free = 0; /* cell, in reading order */

    REQUIRE(mosaic->count <= fit->max_tiles);
    for (size_t i = 0; i < mosaic->count; i++) {
        const Tile *tile = &mosaic->tiles[i];

        REQUIRE(tile->col > 0 && tile->row > 0);

        const size_t col = (size_t)tile->col, row = (size_t)tile->row;

        REQUIRE(tile->col == (float)col + 0.5F && tile->row == (float)row + 0.5F);
        REQUIRE(col + glyph_width(tile->glyph) <= fit->cols && row < fit->rows);
        REQUIRE(row * fit->cols + col >= first_free);
        REQUIRE(is_harmless(tile->glyph));
        REQUIRE(tile->glyph != ' ' || tile->background != INK_DEFAULT);
        first_free = row * fit->cols + col + glyph_width(tile->glyph);
    }
}

static void check_lines(const TextLine *whole, const TextLine *split)
{
    bool after_wide = false;

    for (size_t col = 0; col < whole->cols; col++) {
        const TextCell one = text_line_cell(whole, col), other = text_line_cell(split, col);

        REQUIRE(one.glyph == other.glyph && one.foreground == other.foreground &&
                one.background == other.background && one.bold == other.bold);
        REQUIRE((one.glyph == GLYPH_NONE) == after_wide);
        after_wide = glyph_width(one.glyph) == 2;
    }
    REQUIRE(!after_wide);
}

static void check_splitting(const char *bytes, size_t size)
{
    TextScreen whole, split;

    REQUIRE(text_screen_open(&whole, 1 + size % 17, 1 + size % 5, TEXT_SCROLLS));
    REQUIRE(text_screen_open(&split, whole.cols, whole.rows, TEXT_SCROLLS));
    text_control_run(&whole, bytes, size);
    for (size_t i = 0; i < size; i++)
        text_control_run(&split, bytes + i, 1);
    for (size_t row = 0; row < whole.rows; row++)
        check_lines(&whole.lines[row], &split.lines[row]);
    text_screen_close(&whole);
    text_screen_close(&split);
}

static Buffer written_in_pieces(const char *bytes, size_t size, size_t piece)
{
    TextOutput output = {.cols = 80, .rows = 24};
    Buffer out = {0};

    for (size_t at = 0; at < size; at += piece)
        text_output_add(&output, bytes + at, smaller(piece, size - at), &out);
    text_output_end(&output, &out);
    buffer_add_string(&out, ".");
    return out;
}

/* Without colours, no sequence at all is written. */
static void check_output(const char *bytes, size_t size)
{
    Buffer whole = written_in_pieces(bytes, size, size);
    Buffer split = written_in_pieces(bytes, size, 1 + size / 16);

    REQUIRE(!memchr(whole.bytes, '\033', whole.length) &&
            !memchr(split.bytes, '\033', split.length));
    buffer_free(&whole);
    buffer_free(&split);
}

/* Large letters are not on the grid of characters, so they are only held to the screen. */
static void check_other_source(const char *bytes, size_t size, const MosaicFit *fit)
{
    Buffer text = {0};
    Mosaic mosaic = {0};
    Error error;

    buffer_add(&text, bytes, size);

    Source *source = size % 5 < 2 ? source_from_logo(bytes, size, TEXT_CENTRED, &error)
                                  : source_from_message(text.bytes, &error);

    REQUIRE(source && mosaic_cut(&mosaic, source, fit));
    for (size_t i = 0; i < mosaic.count; i++)
        REQUIRE(mosaic.tiles[i].col < (float)fit->cols && mosaic.tiles[i].row < (float)fit->rows);
    mosaic_free(&mosaic);
    source_free(source);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const TextPlacement placement = size % 2 ? TEXT_CENTRED : TEXT_IN_PLACE;
    const MosaicFit *fit = &fits[size % COUNT_OF(fits)]; /* one, since each is laid out anew */
    Error error;
    Source *source = source_from_text((const char *)data, size, placement, &error);
    Mosaic mosaic = {0};

    REQUIRE(source);
    REQUIRE(mosaic_cut(&mosaic, source, fit));
    check_mosaic(&mosaic, fit);
    source_text_notice(source, 13, 7, &error);
    /* Large letters that fill the last, largest screen would take most of the fuzzer's time. */
    check_other_source((const char *)data, size, &fits[size % (COUNT_OF(fits) - 1)]);
    check_splitting((const char *)data, size);
    check_output((const char *)data, size);
    mosaic_free(&mosaic);
    source_free(source);
    return 0;
}
