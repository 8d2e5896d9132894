/* Detects sharp rises in a level. They serve as beats for sources that have no beats of their
 * own. */
#include "follow/rise.h"

#include "base/maths.h"

#define SHARP_RISE 0.2F
#define BASE_SECONDS 0.4

bool rise_is_sharp(Rise *rise, float level, double seconds)
{
    const float caught_up = (float)(seconds / (seconds + BASE_SECONDS));

    rise->has_beat &= level > rise->last;
    rise->base = rise->begun && !rise->has_beat ? lerp(rise->base, rise->last, caught_up) : level;
    rise->base = at_most(rise->base, level);
    rise->begun = true;
    rise->last = level;
    if (level - rise->base < SHARP_RISE)
        return false;
    rise->base = level;
    rise->has_beat = true;
    return true;
}
