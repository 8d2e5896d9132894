/* The clock and the message, drifting over the scene. */
#include "show/caption.h"

#include "widgets/big_text.h"
#include "widgets/text_writer.h"

#include <math.h>
#include <string.h>

enum { GAP_ROWS = 1 };

#define DRIFT_COLS 0.37 /* a second */
#define DRIFT_ROWS 0.11

/* White or black; but only the terminal knows what shows on a background that it was left. */
static Ink letter_ink(const Options *options, const View *view)
{
    const uint8_t level = color_is_light(view_backdrop(view)) ? 0 : UINT8_MAX;

    if (options->view.background == BACKGROUND_TERMINAL)
        return INK_DEFAULT;
    return view_ink(view->depth, ink_exact((Rgb){level, level, level}));
}

static bool make_stamp(Caption *caption, const Options *options, const View *view)
{
    const int rows = (int)view->rows;
    const bool both = *caption->clock && *options->message;
    BigText clock;
    BigText message;

    big_text_set(&clock, caption->clock, view, both ? rows * 2 / 3 : rows);

    const int above = clock.rows + (both ? GAP_ROWS : 0);

    big_text_set(&message, options->message, view, both ? min_int(rows - above, clock.rows) : rows);

    const int stamp_cols = max_int(clock.cols, message.cols) + 2 * BIG_TEXT_HALO_COLS;
    const int stamp_rows = above + message.rows + 2 * BIG_TEXT_HALO_ROWS;
    const bool made = grid_resize(&caption->stamp, (size_t)stamp_cols, (size_t)stamp_rows);
    const Ink ink = letter_ink(options, view);

    if (made) {
        big_text_stamp(&clock, view, ink, &caption->stamp, BIG_TEXT_HALO_ROWS);
        big_text_stamp(&message, view, ink, &caption->stamp, BIG_TEXT_HALO_ROWS + above);
    }
    big_text_free(&clock);
    big_text_free(&message);
    return made;
}

static void read_clock(Caption *caption, const char *format)
{
    const time_t now = time(NULL);
    struct tm local;
    char text[sizeof caption->clock];

    if (now == caption->checked)
        return;
    caption->checked = now;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral" /* strftime takes no other argument */
    if (!localtime_r(&now, &local) || !strftime(text, sizeof text, format, &local))
        text[0] = '\0';
#pragma GCC diagnostic pop
    if (strcmp(text, caption->clock) != 0) {
        memcpy(caption->clock, text, sizeof text);
        caption->ready = false;
    }
}

/* To and fro across the free room, from its middle. The halo may go off the screen. */
static int drift(size_t screen, size_t stamp, int halo, double distance)
{
    const double room = (double)screen - (double)stamp + 2 * halo;

    if (room <= 0)
        return -halo;
    return (int)lround(room - fabs(fmod(room / 2 + distance, 2 * room) - room)) - halo;
}

void caption_draw(Caption *caption, const Options *options, const View *view, double drifted,
                  Grid *frame)
{
    const Grid *stamp = &caption->stamp;

    if (*options->clock)
        read_clock(caption, options->clock);
    if (!*caption->clock && !*options->message)
        return;
    if (!caption->ready)
        caption->ready = make_stamp(caption, options, view);

    const int left = drift(frame->cols, stamp->cols, BIG_TEXT_HALO_COLS, drifted * DRIFT_COLS);
    const int top = drift(frame->rows, stamp->rows, BIG_TEXT_HALO_ROWS, drifted * DRIFT_ROWS);

    for (size_t row = 0; row < stamp->rows; row++)
        for (size_t col = 0; col < stamp->cols; col++) {
            const Cell *cell = grid_at(stamp, col, row);
            const int x = left + (int)col;
            const int y = top + (int)row;

            if (cell->urgent && cell->glyph != GLYPH_NONE && x >= 0 && y >= 0)
                grid_put(frame, (size_t)x, (size_t)y, *cell);
        }
}

void caption_free(Caption *caption)
{
    grid_free(&caption->stamp);
}
