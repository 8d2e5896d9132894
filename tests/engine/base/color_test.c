/* Colours as people write them. */
#include "base/color.h"
#include "base/maths.h"
#include "support/suite.h"

#include <string.h>

static const struct {
    const char *text;
    Rgb color;
} colors[] = {
    {"#1a2B3c", {26, 43, 60}},
    {"#F80", {255, 136, 0}},
    {"Orange", {255, 165, 0}},
    {"grey", {128, 128, 128}},
    {"limegreen", {50, 205, 50}},
    {"AliceBlue", {240, 248, 255}},
    {"lightgoldenrodyellow", {250, 250, 210}},
    {"darkslategrey", {47, 79, 79}},
    {"rebeccapurple", {102, 51, 153}},
    {"yellowgreen", {154, 205, 50}},
};

START_TEST(colours_are_those_of_css)
{
    Rgb color;
    Error error;

    ck_assert(color_parse(colors[_i].text, &color, &error));
    ck_assert_mem_eq(&color, &colors[_i].color, sizeof color);
}
END_TEST

static const struct {
    const char *text, *fix;
} mistakes[] = {
    {"#", "3 or 6 hex digits"},          {"#ff880080", "3 or 6 hex digits"},
    {"#0xf", "3 or 6 hex digits"},       {"ff8800", "did you mean '#ff8800'?"},
    {"yelow", "did you mean 'yellow'?"}, {"", "a name such as orange"},
};

START_TEST(a_wrong_colour_gets_its_fix)
{
    Rgb color;
    Error error;

    ck_assert(!color_parse(mistakes[_i].text, &color, &error));
    ck_assert_msg(strstr(error.message, mistakes[_i].fix), "%s", error.message);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, colours_are_those_of_css, 0, COUNT_OF(colors));
    tcase_add_loop_test(tests, a_wrong_colour_gets_its_fix, 0, COUNT_OF(mistakes));
}
