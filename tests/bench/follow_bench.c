/* What --follow adds to a scene that plays live. */
#include "base/maths.h"
#include "bench/meter.h"
#include "bench/score.h"
#include "support/pty.h"

#include <stdio.h>

enum { COLS = 120, ROWS = 40, ROUNDS = 3 };

#define SECONDS 2.0

/* In bash, where reading a pipe that stays empty is a sleep that starts no process. */
#define LINES "< <(exec 3<> <(:); while echo load: $((RANDOM % 100)); do read -t 0.001 -u 3; done)"

static const struct {
    const char *name, *arguments;
    double most; /* percent of a core; 0 for no target */
} sources[] = {
    {"no source", "none", 0},
    {"cpu", "cpu", 0.5},
    {"memory", "memory", 0.5},
    {"numbers, up to 1000 a second", "numbers " LINES, 0.5},
    {"lines, up to 1000 a second", "lines " LINES, 0.5},
    {"numbers, flooded", "numbers < <(yes 50)", 0},
    {"lines, flooded", "lines < <(yes)", 0},
};

static double measure(const char *arguments)
{
    char command[256];

    snprintf(command, sizeof command, "exec \"$0\" \"$1\" --seed 1 --follow %s", arguments);
    return meter_read(
               WORDS("bash", "-c", command, CINDERS_PATH, SOURCE_DIR "/tests/bench/follow.ini"),
               (Setting){.cols = COLS, .rows = ROWS}, SECONDS)
        .cpu;
}

int main(void)
{
    double least[COUNT_OF(sources)] = {0};

    for (int round = 0; round < ROUNDS; round++)
        for (size_t i = 0; i < COUNT_OF(sources); i++)
            least[i] = fmin(round ? least[i] : INFINITY, measure(sources[i].arguments));
    score_heading("Following: CPU over that with no source");
    for (size_t i = 1; i < COUNT_OF(sources); i++)
        score_note(sources[i].name, least[i] / least[0], "times");
    score_heading("Following: CPU added");
    for (size_t i = 1; i < COUNT_OF(sources); i++)
        if (sources[i].most > 0)
            score_check(sources[i].name, least[i] - least[0], "% of a core", AT_MOST,
                        sources[i].most);
        else
            score_note(sources[i].name, least[i] - least[0], "% of a core");
    return 0;
}
