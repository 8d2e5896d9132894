/* Any bytes are heard as levels from 0 to 1, or refused with a reason, and the same however they
 * are split. */
#include "fuzz/fuzz.h"

#include "base/maths.h"
#include "follow/feed_kind.h"

#include <fenv.h>

typedef struct {
    FeedReading reading;
    Error error;
} Hearing;

static Hearing hear(const char *bytes, size_t size, size_t piece)
{
    void *state = calloc(1, feed_sound.state_size);
    Hearing hearing = {0};
    bool taken = true;

    for (size_t at = 0; taken && at < size; at += piece)
        taken = feed_sound.take(state, bytes + at, smaller(piece, size - at), &hearing.error);
    if (taken && feed_sound.end(state, &hearing.error))
        feed_sound.measure(state, 0, &hearing.reading);
    else
        REQUIRE(*hearing.error.message);
    free(state);
    return hearing;
}

static void require_alike(const float *levels, const float *others, size_t count)
{
    for (size_t i = 0; i < count; i++)
        REQUIRE(levels[i] >= 0 && levels[i] <= 1 && levels[i] == others[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    feclearexcept(FE_ALL_EXCEPT);

    const Hearing whole = hear((const char *)data, size, size);
    const Hearing split = hear((const char *)data, size, 1 + size % 13);

    REQUIRE(!fetestexcept(FE_INVALID));
    REQUIRE(strcmp(whole.error.message, split.error.message) == 0);
    REQUIRE(whole.reading.beats == split.reading.beats);
    require_alike(whole.reading.levels.named, split.reading.levels.named, LEVEL_SPECTRUM);
    require_alike(whole.reading.levels.bands, split.reading.levels.bands, BANDS);
    require_alike(whole.reading.levels.left_bands, split.reading.levels.left_bands, BANDS);
    require_alike(whole.reading.levels.right_bands, split.reading.levels.right_bands, BANDS);
    return 0;
}
