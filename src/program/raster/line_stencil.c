/* Box-drawing characters, drawn as lines that meet those of the next cell. */
#include "raster/line_stencil.h"

#include <stddef.h>

typedef enum { ARM_LEFT, ARM_UP, ARM_RIGHT, ARM_DOWN, ARM_COUNT } Arm;
typedef enum { LINE_LIGHT, LINE_HEAVY, LINE_DOUBLE, LINE_NONE } LineStyle;

enum { MIDDLE_X = CELL_WIDTH / 2, MIDDLE_Y = CELL_HEIGHT / 2 };

/* The characters that have each arm in each style. Dashed lines count as whole, and arcs as
 * corners. */
static const uint32_t *const owners[ARM_COUNT][LINE_NONE] = {
    [ARM_LEFT] = {U"─┄┈┐┒┘┚┤┦┧┨┬┮┰┲┴┶┸┺┼┾╀╁╂╄╆╊╌╖╜╢╥╨╫╮╯╴╼", U"━┅┉┑┓┙┛┥┩┪┫┭┯┱┳┵┷┹┻┽┿╃╅╇╈╉╋╍╸╾",
                  U"═╕╗╛╝╡╣╤╦╧╩╪╬"},
    [ARM_UP] = {U"│┆┊└┕┘┙├┝┟┢┤┥┧┪┴┵┶┷┼┽┾┿╁╅╆╈╎╘╛╞╡╧╪╯╰╵╽", U"┃┇┋┖┗┚┛┞┠┡┣┦┨┩┫┸┹┺┻╀╂╃╄╇╉╊╋╏╹╿",
                U"║╙╚╜╝╟╠╢╣╨╩╫╬"},
    [ARM_RIGHT] = {U"─┄┈┌┎└┖├┞┟┠┬┭┰┱┴┵┸┹┼┽╀╁╂╃╅╉╌╓╙╟╥╨╫╭╰╶╾", U"━┅┉┍┏┕┗┝┡┢┣┮┯┲┳┶┷┺┻┾┿╄╆╇╈╊╋╍╺╼",
                   U"═╒╔╘╚╞╠╤╦╧╩╪╬"},
    [ARM_DOWN] = {U"│┆┊┌┍┐┑├┝┞┡┤┥┦┩┬┭┮┯┼┽┾┿╀╃╄╇╎╒╕╞╡╤╪╭╮╷╿", U"┃┇┋┎┏┒┓┟┠┢┣┧┨┪┫┰┱┲┳╁╂╅╆╈╉╊╋╏╻╽",
                  U"║╓╔╖╗╟╠╢╣╥╦╫╬"},
};

static LineStyle style_of(uint32_t point, Arm arm)
{
    for (LineStyle style = 0; style < LINE_NONE; style++)
        for (const uint32_t *owner = owners[arm][style]; *owner; owner++)
            if (*owner == point)
                return style;
    return LINE_NONE;
}

/* From the edge to the middle, and `spread` pixels to each side and beyond. */
static PixelBox arm_box(Arm arm, int spread)
{
    return (PixelBox){arm == ARM_LEFT ? 0 : MIDDLE_X - spread,
                      arm == ARM_UP ? 0 : MIDDLE_Y - spread,
                      arm == ARM_RIGHT ? CELL_WIDTH : MIDDLE_X + 1 + spread,
                      arm == ARM_DOWN ? CELL_HEIGHT : MIDDLE_Y + 1 + spread};
}

/* A double line is a heavy one with its middle taken out. */
bool line_stencil(uint32_t point, Stencil *stencil)
{
    if (point < U'─' || point > U'╿')
        return false;

    LineStyle styles[ARM_COUNT];
    bool has_arms = false;

    for (Arm arm = 0; arm < ARM_COUNT; arm++) {
        styles[arm] = style_of(point, arm);
        has_arms |= styles[arm] != LINE_NONE;
        if (styles[arm] != LINE_NONE)
            stencil_fill(stencil, arm_box(arm, styles[arm] != LINE_LIGHT), COVER_FULL);
    }
    for (Arm arm = 0; arm < ARM_COUNT; arm++)
        if (styles[arm] == LINE_DOUBLE)
            stencil_fill(stencil, arm_box(arm, 0), 0);
    return has_arms;
}
