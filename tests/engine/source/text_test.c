/* Text stands in a mosaic as it would in a terminal. */
#include "support/suite.h"

#include "base/buffer.h"
#include "base/maths.h"
#include "base/random.h"
#include "source/mosaic.h"
#include "support/screen.h"

#include <string.h>

enum { COLS = 12, ROWS = 4 };

static const MosaicFit small = {.cols = COLS, .rows = ROWS, .max_tiles = 1000};

static Mosaic cut(const char *bytes, size_t length, TextPlacement placement, MosaicFit fit)
{
    Error error;
    Source *source = source_from_text(bytes, length, placement, &error);
    Mosaic mosaic = {0};

    ck_assert_ptr_null(source_bitmap(source));
    ck_assert(mosaic_cut(&mosaic, source, &fit));
    source_free(source);
    return mosaic;
}

/* Takes the mosaic. In `wanted`, '|' is between rows, and a tile of a blank is '_'. */
static void assert_shows(Mosaic mosaic, const char *wanted)
{
    Buffer seen = {0};

    buffer_add_string(&seen, "");
    for (size_t i = 0, col = 0, row = 0; i < mosaic.count; i++) {
        const Tile *tile = &mosaic.tiles[i];
        char bytes[GLYPH_MAX_BYTES];

        for (; row < (size_t)tile->row; row++, col = 0)
            buffer_add_string(&seen, "|");
        buffer_format(&seen, "%*s", (int)((size_t)tile->col - col), "");
        buffer_add(&seen, bytes, glyph_encode(tile->glyph == ' ' ? '_' : tile->glyph, bytes));
        col = (size_t)tile->col + glyph_width(tile->glyph);
    }
    ck_assert_str_eq(seen.bytes, wanted);
    buffer_free(&seen);
    mosaic_free(&mosaic);
}

static const char *const layouts[][2] = {
    {"", ""},
    {"a b\n\nc", "a b||c"},
    {"\xef\xbb\xbf"
     "a\r\nb\r\n",
     "a|b"},
    {"a\tb\tc", "a       b  c"},
    {"0123456789abc\td", "0123456789ab|c       d"},
    {"0123456789ab\nc", "0123456789ab|c"},
    {"1\n2\n3\n4\n5\n6", "1|2|3|4"},
    {"10% done\r99", "99% done"},
    {"abcdefghij\r\tX", "abcdefghXj"},
    {"\tX\r12", "12      X"},
    {"\t\b\bX", "      X"},
    {"N\bN_\bo\n\b\bx", "No|x"},
    {"漢字\tx", "漢字    x"},
    {"0123456789a漢", "0123456789a|漢"},
    {"漢字\rx", "x 字"},
    {"漢字\b\b\b🔥", " 🔥"},
    {"e\u0301\u0302\u0303\tx", "e\u0301\u0302       x"},
    {"\u0301a漢\u0301b", "a漢\u0301b"},
    {"\u1112\u1161\u11ab\tx", "\u1112\u1161\u11ab      x"},
    {"a\u202eb\u202c\u200dc\u2028d", "abcd"},
    {"caf\xe9 x\xe6\xbc", "caf\ufffd x\ufffd\ufffd"},
    {"\033[44m a \033[m b", "_a_ b"},
    {"a\033[8mpin\033[28mb", "a   b"},
    {"a\a\v\f\016\017\177\xc2\x85z", "az"},
};

START_TEST(characters_keep_their_columns)
{
    assert_shows(cut(layouts[_i][0], strlen(layouts[_i][0]), TEXT_IN_PLACE, small), layouts[_i][1]);
}
END_TEST

static const char *const sequences[] = {
    "\033[2J",
    "\033[10;10H",
    "\033[?1049h",
    "\033[>4;31m",
    "\033[1 q",
    "\033]0;title\a",
    "\033]8;;file:///漢\033\\",
    "\033]52;c;YQ\nYQ==\a",
    "\033]0;cancelled\030",
    "\033P$q\am\033\\",
    "\033_Gf=100;AAAA\033\\",
    "\033^private\033\\",
    "\033Xstring\033\\",
    "\033ktitle\033\\",
    "\033(B",
    "\033#8",
    "\033c",
    "\033M",
    "\033\033\033[K",
    "\033[31\033[K",
    "\302\2332J",
    "\302\2350;title\302\234",
};

START_TEST(other_sequence_is_dropped_whole)
{
    Buffer text = {0};

    buffer_format(&text, "a%sz", sequences[_i]);

    const Mosaic mosaic = cut(text.bytes, text.length, TEXT_IN_PLACE, small);

    ck_assert_uint_eq(mosaic.tiles[mosaic.count - 1].foreground, INK_DEFAULT);
    assert_shows(mosaic, "az");
    buffer_free(&text);
}
END_TEST

START_TEST(text_goes_on_after_a_nul_and_may_end_inside_a_sequence)
{
    static const char text[] = "a\0b\033[38;5;1m";

    for (size_t length = 3; length < sizeof text; length++)
        assert_shows(cut(text, length, TEXT_IN_PLACE, small), "ab");
}
END_TEST

#define INDEXED(index) (INK_INDEXED | (index))
#define EXACT(rgb) (INK_EXACT | (rgb))

static const struct {
    const char *parameters;
    Ink foreground, background;
    bool bold;
    Rgb seen;
} styles[] = {
    {"", 0, 0, false, {229, 229, 229}},
    {"31", INDEXED(1), 0, false, {205, 0, 0}},
    {"01;31;42", INDEXED(1), INDEXED(2), true, {255, 0, 0}},
    {"91;107", INDEXED(9), INDEXED(15), false, {255, 0, 0}},
    {"38;5;208;48;5;17", INDEXED(208), INDEXED(17), false, {255, 135, 0}},
    {"38:5:208;1", INDEXED(208), 0, true, {255, 135, 0}},
    {"38;2;1;2;3;48;2;4;;6", EXACT(0x010203), EXACT(0x040006), false, {1, 2, 3}},
    {"38:2::1:2:3;48:2:4:5:6", EXACT(0x010203), EXACT(0x040506), false, {1, 2, 3}},
    {"31;44;7", INDEXED(4), INDEXED(1), false, {0, 0, 238}},
    {"7", INDEXED(0), INDEXED(7), false, {0, 0, 0}},
    {"1;7;31;44;22;27;39;49", 0, 0, false, {229, 229, 229}},
    {"1;31;", 0, 0, false, {229, 229, 229}},
    {"1;44;0;32", INDEXED(2), 0, false, {0, 205, 0}},
    {"32;4:0;58;2;1;31;7", INDEXED(2), 0, false, {0, 205, 0}},
    {"32;38;5;256;38;2;1;2;99999999999999999999;38;5", INDEXED(2), 0, false, {0, 205, 0}},
};

START_TEST(character_keeps_its_colours)
{
    Buffer text = {0};

    buffer_format(&text, "\033[%sm\nx", styles[_i].parameters);

    Mosaic mosaic = cut(text.bytes, text.length, TEXT_IN_PLACE, small);

    ck_assert_uint_eq(mosaic.count, 1);
    ck_assert_uint_eq(mosaic.tiles->foreground, styles[_i].foreground);
    ck_assert_uint_eq(mosaic.tiles->background, styles[_i].background);
    ck_assert_uint_eq(mosaic.tiles->bold, styles[_i].bold);
    ck_assert_mem_eq(&mosaic.tiles->pixel.color, &styles[_i].seen, sizeof(Rgb));
    mosaic_free(&mosaic);
    buffer_free(&text);
}
END_TEST

START_TEST(centred_text_moves_as_one_block)
{
    static const char text[] = "\n ab漢  \n c\n\n";

    assert_shows(cut(text, strlen(text), TEXT_CENTRED, small), "|    ab漢|    c");
}
END_TEST

START_TEST(text_is_cut_off_at_the_limit_of_tiles)
{
    const MosaicFit fit = {.cols = COLS, .rows = ROWS, .max_tiles = 3};

    assert_shows(cut("a b\ncd", 6, TEXT_IN_PLACE, fit), "a b|c");
}
END_TEST

START_TEST(endless_text_keeps_just_the_largest_screenful)
{
    const MosaicFit largest = {.cols = GRID_MAX_COLS, .rows = GRID_MAX_ROWS, .max_tiles = SIZE_MAX};
    const size_t screenful = _i ? GRID_MAX_ROWS : (size_t)GRID_MAX_COLS * GRID_MAX_ROWS;
    Buffer text = {0};
    Mosaic mosaic = {0};
    Error error;

    while (text.length < 2000000)
        buffer_add_string(&text, _i ? "y\n" : "yy");

    Source *source = source_from_text(text.bytes, text.length, TEXT_CENTRED, &error);

    ck_assert_uint_le(source_text(source)->capacity, 2 * screenful);
    ck_assert(mosaic_cut(&mosaic, source, &largest));
    ck_assert_uint_eq(mosaic.count, screenful);
    mosaic_free(&mosaic);
    source_free(source);
    buffer_free(&text);
}
END_TEST

/* No tab or backspace follows a full row: terminals disagree on those. */
static const char *const words[] = {
    "a",       "bc",        "word",          " ",        "漢",
    "e\u0301", "\r\n",      "\r\n\t",        "\033[1m",  "\033[32m",
    "\033[m",  "\033[104m", "\033[38;5;99m", "\033[49m", "\033]0;title\a",
};

START_TEST(random_text_stands_as_in_libvterm)
{
    enum { WORDS = 40 };
    Random random = {(uint64_t)_i};
    const MosaicFit fit = {.cols = 10 + (size_t)_i, .rows = WORDS + 1, .max_tiles = SIZE_MAX};
    Screen *screen = screen_open(fit.cols, fit.rows);
    Buffer text = {0};

    for (size_t i = 0; i < WORDS; i++)
        buffer_add_string(&text, words[random_index(&random, COUNT_OF(words))]);
    screen_feed(screen, text.bytes, text.length);

    Mosaic mosaic = cut(text.bytes, text.length, TEXT_IN_PLACE, fit);

    for (size_t i = 0; i < mosaic.count; i++) {
        const Tile *tile = &mosaic.tiles[i];
        const Cell *cell = grid_at(screen_grid(screen), (size_t)tile->col, (size_t)tile->row);

        ck_assert_uint_eq(tile->glyph, cell->glyph);
        ck_assert_uint_eq(tile->background, cell->background);
        ck_assert(tile->glyph == ' ' ||
                  (tile->foreground == cell->foreground && tile->bold == cell->bold));
    }
    ck_assert_uint_gt(mosaic.count, 0);
    mosaic_free(&mosaic);
    buffer_free(&text);
    screen_close(screen);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, characters_keep_their_columns, 0, COUNT_OF(layouts));
    tcase_add_loop_test(tests, other_sequence_is_dropped_whole, 0, COUNT_OF(sequences));
    tcase_add_test(tests, text_goes_on_after_a_nul_and_may_end_inside_a_sequence);
    tcase_add_loop_test(tests, character_keeps_its_colours, 0, COUNT_OF(styles));
    tcase_add_test(tests, centred_text_moves_as_one_block);
    tcase_add_test(tests, text_is_cut_off_at_the_limit_of_tiles);
    tcase_add_loop_test(tests, endless_text_keeps_just_the_largest_screenful, 0, 2);
    tcase_add_loop_test(tests, random_text_stands_as_in_libvterm, 0, 30);
}
