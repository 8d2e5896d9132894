/* --follow lines: each line is a beat unless it matches --alarm. The level is the rate of lines
 * relative to its recent peak. */
#include "base/maths.h"
#include "follow/feed_kind.h"
#include "follow/peak.h"
#include "os/line_end.h"

#include <stdio.h>

#define RATE_SECONDS 1.0 /* the time over which the rate is averaged */
#define LEAST_PEAK 2.0   /* lines a second, so that a lone line does not fill the screen */
#define SILENT_RATE 0.005

/* The limits on beats: the largest burst, and the highest sustained rate. */
#define MOST_BEATS 8.0
#define BEATS_A_SECOND 12.0

typedef struct {
    char before;
    bool mid_line;
    size_t fresh;  /* lines since the last measurement */
    size_t alarms; /* lines that have matched but have not ended yet */
    double rate;   /* lines a second */
    Peak peak;
    double beats_spent;
} Lines;

static bool take(void *state, const char *bytes, size_t length, Error *error)
{
    Lines *lines = state;

    (void)error;
    lines->fresh += count_line_ends(&lines->before, bytes, length);
    lines->mid_line = lines->before != '\n' && lines->before != '\r';
    return true;
}

static bool end(void *state, Error *error)
{
    Lines *lines = state;

    (void)error;
    lines->fresh += lines->mid_line;
    return true;
}

static void measure(void *state, double seconds, FeedReading *reading)
{
    Lines *lines = state;
    const double fresh = (double)lines->fresh;
    const double rate = (lines->rate * RATE_SECONDS + fresh) / (RATE_SECONDS + seconds);
    const size_t alarms = smaller(lines->alarms + reading->alarms, lines->fresh);

    lines->alarms += reading->alarms - alarms;
    lines->fresh = 0;
    lines->rate = rate < SILENT_RATE ? 0 : rate;

    const double peak = peak_follow(&lines->peak, fmax(lines->rate, LEAST_PEAK), seconds);

    reading->levels = levels_all_at((float)(lines->rate / peak));
    reading->levels.named[LEVEL_STEADY] = 0;

    lines->beats_spent = fmax(lines->beats_spent - seconds * BEATS_A_SECOND, 0);
    reading->beats = (unsigned)fmin(fresh - (double)alarms, MOST_BEATS - lines->beats_spent);
    lines->beats_spent += reading->beats;
    snprintf(reading->value, sizeof reading->value, "%.*f/s", lines->rate < 10, lines->rate);
}

const FeedKind feed_lines = {
    .name = "lines",
    .level = LEVEL_LINES,
    .input = FEED_LINES,
    .outlasts_writer = true,
    .suits_commands = true,
    .skips_alarms = true,
    .state_size = sizeof(Lines),
    .take = take,
    .end = end,
    .measure = measure,
};
