/* Inks: colours in the forms that a terminal accepts. */
#include "base/ink.h"

enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232 };

static const Rgb basic_colors[FIRST_OF_CUBE] = {
    {0, 0, 0},     {205, 0, 0},     {0, 205, 0},     {205, 205, 0},   {0, 0, 238}, {205, 0, 205},
    {0, 205, 205}, {229, 229, 229}, {127, 127, 127}, {255, 0, 0},     {0, 255, 0}, {255, 255, 0},
    {92, 92, 255}, {255, 0, 255},   {0, 255, 255},   {255, 255, 255},
};

static const uint8_t cube_levels[] = {0, 95, 135, 175, 215, 255};

Rgb ink_rgb(Ink ink, Rgb own)
{
    if (ink == INK_DEFAULT)
        return own;
    if (!ink_is_indexed(ink))
        return (Rgb){(uint8_t)(ink >> 16), (uint8_t)(ink >> 8), (uint8_t)ink};

    const int index = ink_index(ink);

    if (index < FIRST_OF_CUBE)
        return basic_colors[index];
    if (index >= FIRST_GREY) {
        const uint8_t level = (uint8_t)(8 + 10 * (index - FIRST_GREY));

        return (Rgb){level, level, level};
    }
    const int cube = index - FIRST_OF_CUBE;

    return (Rgb){cube_levels[cube / 36], cube_levels[cube / 6 % 6], cube_levels[cube % 6]};
}
