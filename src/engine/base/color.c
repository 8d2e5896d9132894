/* Colours as people write them. */
#include "base/color.h"

#include "base/maths.h"
#include "base/suggest.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* As in CSS, which lacks only amber. */
static const struct {
    const char *name;
    uint32_t bits;
} named_colors[] = {
    {"amber", 0xffbf00},       {"aqua", 0x00ffff},        {"aquamarine", 0x7fffd4},
    {"azure", 0xf0ffff},       {"beige", 0xf5f5dc},       {"black", 0x000000},
    {"blue", 0x0000ff},        {"brown", 0xa52a2a},       {"chartreuse", 0x7fff00},
    {"chocolate", 0xd2691e},   {"coral", 0xff7f50},       {"crimson", 0xdc143c},
    {"cyan", 0x00ffff},        {"darkblue", 0x00008b},    {"darkgray", 0xa9a9a9},
    {"darkgreen", 0x006400},   {"darkgrey", 0xa9a9a9},    {"darkorange", 0xff8c00},
    {"darkred", 0x8b0000},     {"deeppink", 0xff1493},    {"deepskyblue", 0x00bfff},
    {"dodgerblue", 0x1e90ff},  {"firebrick", 0xb22222},   {"forestgreen", 0x228b22},
    {"fuchsia", 0xff00ff},     {"gold", 0xffd700},        {"goldenrod", 0xdaa520},
    {"gray", 0x808080},        {"green", 0x008000},       {"grey", 0x808080},
    {"hotpink", 0xff69b4},     {"indigo", 0x4b0082},      {"ivory", 0xfffff0},
    {"khaki", 0xf0e68c},       {"lavender", 0xe6e6fa},    {"lightblue", 0xadd8e6},
    {"lightgray", 0xd3d3d3},   {"lightgreen", 0x90ee90},  {"lightgrey", 0xd3d3d3},
    {"lightyellow", 0xffffe0}, {"lime", 0x00ff00},        {"magenta", 0xff00ff},
    {"maroon", 0x800000},      {"navy", 0x000080},        {"olive", 0x808000},
    {"orange", 0xffa500},      {"orangered", 0xff4500},   {"orchid", 0xda70d6},
    {"pink", 0xffc0cb},        {"plum", 0xdda0dd},        {"purple", 0x800080},
    {"red", 0xff0000},         {"royalblue", 0x4169e1},   {"salmon", 0xfa8072},
    {"seagreen", 0x2e8b57},    {"sienna", 0xa0522d},      {"silver", 0xc0c0c0},
    {"skyblue", 0x87ceeb},     {"springgreen", 0x00ff7f}, {"steelblue", 0x4682b4},
    {"tan", 0xd2b48c},         {"teal", 0x008080},        {"tomato", 0xff6347},
    {"turquoise", 0x40e0d0},   {"violet", 0xee82ee},      {"wheat", 0xf5deb3},
    {"white", 0xffffff},       {"yellow", 0xffff00},
};

static Rgb from_bits(uint32_t bits)
{
    return (Rgb){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits};
}

static bool parse_hex(const char *digits, Rgb *color)
{
    const size_t count = strspn(digits, "0123456789abcdefABCDEF");

    if (digits[count] != '\0' || (count != 3 && count != 6))
        return false;

    const uint32_t bits = (uint32_t)strtoul(digits, NULL, 16);
    const uint32_t spread = (bits & 0xf00) << 8 | (bits & 0xf0) << 4 | (bits & 0xf);

    *color = from_bits(count == 6 ? bits : spread * 0x11);
    return true;
}

bool color_parse(const char *text, Rgb *color, Error *error)
{
    Suggestion suggestion = {.typed = text};
    Rgb unused;

    if (text[0] == '#')
        return parse_hex(text + 1, color) ||
               error_set(error, "'%.40s' is not a colour; write 3 or 6 hex digits, as in #ff8800",
                         text);
    for (size_t i = 0; i < COUNT_OF(named_colors); i++) {
        if (strcasecmp(text, named_colors[i].name) == 0) {
            *color = from_bits(named_colors[i].bits);
            return true;
        }
    }
    for (size_t i = 0; i < COUNT_OF(named_colors); i++)
        suggest_consider(&suggestion, named_colors[i].name);
    if (parse_hex(text, &unused))
        return error_set(error, "unknown colour '%s'; did you mean '#%s'?", text, text);
    if (suggestion.best)
        return error_set(error, "unknown colour '%s'; did you mean '%s'?", text, suggestion.best);
    return error_set(error, "unknown colour '%.40s'; write #ff8800, #f80 or a name such as orange",
                     text);
}
