/* Buffers, glyphs, errors and suggestions. */
#include "base/buffer.h"
#include "base/glyph.h"
#include "base/maths.h"
#include "base/suggest.h"

#include "support/suite.h"

#include <string.h>
#include <utf8proc.h>

START_TEST(a_buffer_grows_and_stays_a_string)
{
    Buffer buffer = {0};

    for (int i = 0; i < 1000; i++)
        buffer_format(&buffer, "%03d,", i);
    buffer_add(&buffer, "ending", 3);
    ck_assert_uint_eq(buffer.length, 4003);
    ck_assert_str_eq(buffer.bytes + 3992, "998,999,end");
    buffer_clear(&buffer);
    ck_assert_str_eq(buffer.bytes, "");
    buffer_free(&buffer);
}

START_TEST(a_failed_buffer_takes_nothing_until_it_is_cleared)
{
    Buffer buffer = {.failed = true};

    buffer_add_string(&buffer, "lost");
    ck_assert_uint_eq(buffer.length, 0);
    buffer_clear(&buffer);
    buffer_add_string(&buffer, "kept");
    ck_assert_str_eq(buffer.bytes, "kept");
    buffer_free(&buffer);
}

static const struct {
    const char *text, *first;
    size_t width;
} glyphs[] = {
    {"ab", "a", 1},
    {"漢字", "漢", 2},
    {"🔥x", "🔥", 2},
    {"e\u0301x", "e\u0301", 1},
    {"e\u0301\u0302\u0303x", "e\u0301\u0302", 1},
    {"\u0301\033\t\u200dz", "z", 1},
    {"ی\u200cر", "ی\u200c", 1},
    {"👩\u200d💻", "👩\u200d", 2},
    {"\xff", "\ufffd", 1},
};

START_TEST(a_glyph_is_one_character_with_its_marks)
{
    const char *text = glyphs[_i].text;
    const Glyph glyph = glyph_next(&text);
    char bytes[GLYPH_MAX_BYTES + 1] = "";

    ck_assert_uint_eq(glyph_encode(glyph, bytes), strlen(glyphs[_i].first));
    ck_assert_str_eq(bytes, glyphs[_i].first);
    ck_assert_uint_eq(glyph_width(glyph), glyphs[_i].width);
}

static const char *const isolated[][2] = {
    {"e\u0301", "e\u0301"},
    {"ی\u200c", "ی\u200c"},
    {"👩\u200d", "👩\u200d\u200c"},
    {"🏳\ufe0f\u200d", "🏳\ufe0f"},
    {"a\u200d\u200d", "a\u200d\u200c"},
};

START_TEST(an_isolated_glyph_never_ends_in_a_joiner)
{
    const char *text = isolated[_i][0];
    char bytes[GLYPH_MAX_BYTES + 1] = "";

    glyph_encode(glyph_isolated(glyph_next(&text)), bytes);
    ck_assert_str_eq(bytes, isolated[_i][1]);
}

START_TEST(an_error_names_its_place_and_is_safe_to_print)
{
    Error error;

    ck_assert(!error_set(&error, "no key %s", "\033[2Jé\xff\n"));
    ck_assert(!error_place(&error, "a.ini:%d", 3));
    ck_assert_str_eq(error.message, "a.ini:3: no key ?[2Jé??");
}

START_TEST(an_error_that_is_cut_short_ends_in_no_half_character)
{
    Error error;

    error_set(&error, "%510s漢", "");
    ck_assert_str_eq(error.message + 510, "?");
}

static const char *const slips[][2] = {
    {"fier", "fire"}, {"FIRE", "fire"},  {"firework", "fireworks"},
    {"snoe", "snow"}, {"smok", "smoke"}, {"water", NULL},
    {"", NULL},
};

START_TEST(a_slip_finds_the_nearest_word_and_a_stranger_none)
{
    static const char *const words[] = {"fireworks", "fire", "smoke", "snow"};
    Suggestion suggestion = {.typed = slips[_i][0]};

    for (size_t i = 0; i < COUNT_OF(words); i++)
        suggest_consider(&suggestion, words[i]);
    ck_assert_pstr_eq(suggestion.best, slips[_i][1]);
}

START_TEST(the_commonest_characters_have_the_width_and_role_that_unicode_gives_them)
{
    for (utf8proc_int32_t point = 0; point < 0x3000; point++) {
        const bool is_control = utf8proc_category(point) == UTF8PROC_CATEGORY_CC;
        const bool is_wide = point >= 0x1100 && utf8proc_charwidth(point) == 2;

        ck_assert_uint_eq(glyph_width((Glyph)point), is_wide ? 2 : 1);
        if (point < 0x80 || point == U'·' || point == U'•' || (point >= 0x2500 && point < 0x2900))
            ck_assert_int_eq(glyph_role((uint32_t)point), is_control ? GLYPH_CONTROL : GLYPH_BASE);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_commonest_characters_have_the_width_and_role_that_unicode_gives_them);
    tcase_add_test(tests, a_buffer_grows_and_stays_a_string);
    tcase_add_test(tests, a_failed_buffer_takes_nothing_until_it_is_cleared);
    tcase_add_loop_test(tests, a_glyph_is_one_character_with_its_marks, 0, COUNT_OF(glyphs));
    tcase_add_loop_test(tests, an_isolated_glyph_never_ends_in_a_joiner, 0, COUNT_OF(isolated));
    tcase_add_test(tests, an_error_names_its_place_and_is_safe_to_print);
    tcase_add_test(tests, an_error_that_is_cut_short_ends_in_no_half_character);
    tcase_add_loop_test(tests, a_slip_finds_the_nearest_word_and_a_stranger_none, 0,
                        COUNT_OF(slips));
}
