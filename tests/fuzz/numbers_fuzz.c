/* Any line is read within its own bytes, and any stream gives a level from 0 to 1. */
#include "fuzz/fuzz.h"

#include "base/maths.h"
#include "follow/feed_kind.h"
#include "follow/line_reader.h"
#include "numbers/table.h"

/* In a block of just its size, where a read past its end is seen. */
static void read_alone(const char *bytes, size_t size)
{
    char *line = strndup(bytes, smaller(size, LINE_BYTES - 1));
    Figures figures;
    Cells cells;

    figures_read(&figures, line, COMMA_GUESSED);
    for (size_t i = 0; i < figures.count; i++)
        REQUIRE(isfinite(figures.at[i].quantity.number));
    table_split(&cells, line, table_separator(line));
    table_read_row(&figures, &cells, &cells);
    free(line);
}

static void follow(const FeedKind *kind, Pick pick, const char *bytes, size_t size)
{
    const FeedRequest request = {.kind = kind, .pick = pick, .range.kind = (RangeKind)(size % 3)};
    const size_t piece = 1 + size % 13;
    void *state = calloc(1, kind->state_size);
    FeedReading reading = {0};
    Error error = {""};

    REQUIRE(!kind->open || kind->open(state, &request, &error));
    for (size_t at = 0; at < size; at += piece) {
        REQUIRE(kind->take(state, bytes + at, smaller(piece, size - at), &error));
        kind->measure(state, 0.03, &reading);
        REQUIRE(reading.levels.named[LEVEL_MAIN] >= 0 && reading.levels.named[LEVEL_MAIN] <= 1);
    }
    REQUIRE(kind->end(state, &error));
    free(state);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_alone((const char *)data, size);
    follow(&feed_numbers, (Pick){.name = "a.b"}, (const char *)data, size);
    follow(&feed_numbers, (Pick){.position = size % 4}, (const char *)data, size);
    follow(&feed_lines, (Pick){0}, (const char *)data, size);
    follow(&feed_progress, (Pick){0}, (const char *)data, size);
    return 0;
}
