/* Draws the notices of the followed sources over a live frame. */
#include "widgets/notices.h"

#include <string.h>

enum { WIDEST_COLS = 78 };

static void draw_quiet(const char *text, const TextWriter *screen)
{
    TextWriter writer = *screen;

    writer_move(&writer, max_int(0, writer.box.cols - writer_width(text) - 2), 0);
    writer_format(&writer, ROLE_QUIET, " %s ", text);
}

static int widest_row(const char *text, int cols)
{
    char row[sizeof(Error)];
    int widest = 0;

    while (*text) {
        writer_next_line(&text, cols, row, sizeof row);
        widest = max_int(widest, writer_width(row));
    }
    return widest;
}

/* Draws the notice above the row `below`, or from the top if it does not fit. Returns its first
 * row. */
static int draw_block(const char *source, const Notice *notice, int below, const TextWriter *screen)
{
    const int cols = min_int(WIDEST_COLS, screen->box.cols - 2);
    Error text = notice->text;

    error_place(&text, "%s", source);

    const int rows = writer_wrapped_rows(text.message, cols);
    const Box box = {0, max_int(0, below - rows), widest_row(text.message, cols) + 2, rows};
    TextWriter ground = writer_within(screen, box);
    TextWriter writer = writer_within(screen, (Box){1, box.row, cols, rows});

    for (; ground.row < rows; writer_move(&ground, 0, ground.row + 1))
        writer_fill(&ground, ROLE_TEXT);
    writer_print_wrapped(&writer, ROLE_TEXT, text.message);
    writer_move(&writer, 0, 0);
    writer_format(&writer, notice->weight == NOTICE_WARNING ? ROLE_ALARM : ROLE_ACCENT,
                  "%s:", source);
    return box.row;
}

/* Repeated notices are skipped, because sources that share a command's output report the same
 * thing. */
void notices_draw(const FeedList *feeds, NoticeWeight heaviest, const TextWriter *screen)
{
    Notice last = {0};
    int below = screen->box.rows - 1;

    for (size_t i = 0; i < feeds->followed.count; i++) {
        const Feed *feed = feed_list_followed(feeds, i);
        const Notice notice = feed_notice(feed);

        if (notice.weight == NOTICE_NONE || notice.weight > heaviest ||
            strcmp(notice.text.message, last.text.message) == 0)
            continue;
        if (notice.weight == NOTICE_QUIET)
            draw_quiet(notice.text.message, screen);
        else if (below > 0 || last.weight == NOTICE_NONE)
            below = draw_block(feed_name(feed), &notice, below, screen);
        last = notice;
    }
}
