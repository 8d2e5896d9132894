/* RGB colours, and the parsing of colour names and hex codes. */
#include "base/color.h"

#include "base/maths.h"
#include "base/suggest.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *name;
    uint32_t bits;
} NamedColor;

/* The two tables together hold the 148 colour names of CSS, plus amber. Do not add a name to this
 * first table, because that would change how old scene files are read: see color_is_common. */
static const NamedColor common_colors[] = {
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

static const NamedColor rare_colors[] = {
    {"aliceblue", 0xf0f8ff},       {"antiquewhite", 0xfaebd7},
    {"bisque", 0xffe4c4},          {"blanchedalmond", 0xffebcd},
    {"blueviolet", 0x8a2be2},      {"burlywood", 0xdeb887},
    {"cadetblue", 0x5f9ea0},       {"cornflowerblue", 0x6495ed},
    {"cornsilk", 0xfff8dc},        {"darkcyan", 0x008b8b},
    {"darkgoldenrod", 0xb8860b},   {"darkkhaki", 0xbdb76b},
    {"darkmagenta", 0x8b008b},     {"darkolivegreen", 0x556b2f},
    {"darkorchid", 0x9932cc},      {"darksalmon", 0xe9967a},
    {"darkseagreen", 0x8fbc8f},    {"darkslateblue", 0x483d8b},
    {"darkslategray", 0x2f4f4f},   {"darkslategrey", 0x2f4f4f},
    {"darkturquoise", 0x00ced1},   {"darkviolet", 0x9400d3},
    {"dimgray", 0x696969},         {"dimgrey", 0x696969},
    {"floralwhite", 0xfffaf0},     {"gainsboro", 0xdcdcdc},
    {"ghostwhite", 0xf8f8ff},      {"greenyellow", 0xadff2f},
    {"honeydew", 0xf0fff0},        {"indianred", 0xcd5c5c},
    {"lavenderblush", 0xfff0f5},   {"lawngreen", 0x7cfc00},
    {"lemonchiffon", 0xfffacd},    {"lightcoral", 0xf08080},
    {"lightcyan", 0xe0ffff},       {"lightgoldenrodyellow", 0xfafad2},
    {"lightpink", 0xffb6c1},       {"lightsalmon", 0xffa07a},
    {"lightseagreen", 0x20b2aa},   {"lightskyblue", 0x87cefa},
    {"lightslategray", 0x778899},  {"lightslategrey", 0x778899},
    {"lightsteelblue", 0xb0c4de},  {"limegreen", 0x32cd32},
    {"linen", 0xfaf0e6},           {"mediumaquamarine", 0x66cdaa},
    {"mediumblue", 0x0000cd},      {"mediumorchid", 0xba55d3},
    {"mediumpurple", 0x9370db},    {"mediumseagreen", 0x3cb371},
    {"mediumslateblue", 0x7b68ee}, {"mediumspringgreen", 0x00fa9a},
    {"mediumturquoise", 0x48d1cc}, {"mediumvioletred", 0xc71585},
    {"midnightblue", 0x191970},    {"mintcream", 0xf5fffa},
    {"mistyrose", 0xffe4e1},       {"moccasin", 0xffe4b5},
    {"navajowhite", 0xffdead},     {"oldlace", 0xfdf5e6},
    {"olivedrab", 0x6b8e23},       {"palegoldenrod", 0xeee8aa},
    {"palegreen", 0x98fb98},       {"paleturquoise", 0xafeeee},
    {"palevioletred", 0xdb7093},   {"papayawhip", 0xffefd5},
    {"peachpuff", 0xffdab9},       {"peru", 0xcd853f},
    {"powderblue", 0xb0e0e6},      {"rebeccapurple", 0x663399},
    {"rosybrown", 0xbc8f8f},       {"saddlebrown", 0x8b4513},
    {"sandybrown", 0xf4a460},      {"seashell", 0xfff5ee},
    {"slateblue", 0x6a5acd},       {"slategray", 0x708090},
    {"slategrey", 0x708090},       {"snow", 0xfffafa},
    {"thistle", 0xd8bfd8},         {"whitesmoke", 0xf5f5f5},
    {"yellowgreen", 0x9acd32},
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

static bool find_name(const NamedColor *colors, size_t count, const char *name, Rgb *color)
{
    for (size_t i = 0; i < count; i++) {
        if (strcasecmp(name, colors[i].name) == 0) {
            *color = from_bits(colors[i].bits);
            return true;
        }
    }
    return false;
}

bool color_parse(const char *text, Rgb *color, Error *error)
{
    Suggestion suggestion = {.typed = text};
    Rgb unused;

    if (text[0] == '#')
        return parse_hex(text + 1, color) ||
               error_set(error, "'%.40s' is not a colour; write 3 or 6 hex digits, as in #ff8800",
                         text);
    if (find_name(common_colors, COUNT_OF(common_colors), text, color) ||
        find_name(rare_colors, COUNT_OF(rare_colors), text, color))
        return true;
    for (size_t i = 0; i < COUNT_OF(common_colors); i++)
        suggest_consider(&suggestion, common_colors[i].name);
    for (size_t i = 0; i < COUNT_OF(rare_colors); i++)
        suggest_consider(&suggestion, rare_colors[i].name);
    if (parse_hex(text, &unused))
        return error_set(error, "unknown colour '%s'; did you mean '#%s'?", text, text);
    if (suggestion.best)
        return error_set(error, "unknown colour '%s'; did you mean '%s'?", text, suggestion.best);
    return error_set(error, "unknown colour '%.40s'; write #ff8800, #f80 or a name such as orange",
                     text);
}

bool color_is_common(const char *text)
{
    Rgb unused;

    if (text[0] == '#')
        return parse_hex(text + 1, &unused);
    return find_name(common_colors, COUNT_OF(common_colors), text, &unused);
}
