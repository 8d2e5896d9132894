/* The beats of a level that has none of its own: its sharp rises. */
#include "follow/rise.h"

#include "base/maths.h"

#define SHARP_RISE 0.2F
#define BASE_SECONDS 0.4

bool rise_is_sharp(Rise *rise, float level, double seconds)
{
    const float caught_up = (float)(seconds / (seconds + BASE_SECONDS));

    rise->told &= level > rise->last;
    rise->base = rise->begun && !rise->told ? lerp(rise->base, rise->last, caught_up) : level;
    rise->base = at_most(rise->base, level);
    rise->begun = true;
    rise->last = level;
    if (level - rise->base < SHARP_RISE)
        return false;
    rise->base = level;
    rise->told = true;
    return true;
}
