/* The clock and the message, drifting over the scene. */
#include "show/caption.h"

#include "widgets/big_text.h"

#include <math.h>
#include <string.h>

enum {
    GAP_ROWS = 1,
    LEAST_SIDE_COLS = 12,  /* beside a picture: room for an ordinary word */
    USEFUL_COLS_A_ROW = 8, /* a wider room does not make a clock larger */
};

#define DRIFT_COLS 0.37 /* a second */
#define DRIFT_ROWS 0.11
#define PALETTE_SHARE 0.5F /* that the letters run through; the rest is too near the backdrop */

static Rgb color_from_palette(const Palette *palette, float depth, bool on_light)
{
    const float share = on_light ? depth * PALETTE_SHARE : 1 - depth * PALETTE_SHARE;

    return palette->colors[lroundf(share * (float)(palette->count - 1))];
}

/* The palette's colours; or else white or black, though only the terminal knows what shows on a
 * background that it was left. */
static LetterInks letter_inks(const View *view)
{
    const bool on_light = color_is_light(view_backdrop(view));
    const uint8_t level = on_light ? 0 : UINT8_MAX;
    const Ink backdrop = view_ink(view->depth, ink_exact(view_backdrop(view)));
    const Ink plain = view->wanted_background.kind == BACKGROUND_TERMINAL
                          ? INK_DEFAULT
                          : view_ink(view->depth, ink_exact((Rgb){level, level, level}));
    LetterInks inks;

    for (size_t i = 0; i < BIG_TEXT_BANDS; i++) {
        const float depth = (float)i / (BIG_TEXT_BANDS - 1);
        const Ink ink =
            view->palette.count == 0
                ? plain
                : view_ink(view->depth,
                           ink_exact(color_from_palette(&view->palette, depth, on_light)));

        inks.bands[i] = ink == backdrop ? plain : ink;
    }
    return inks;
}

static bool make_stamp(Caption *caption, const Options *options, const View *view)
{
    const int cols = caption->room.cols;
    const int rows = caption->room.rows;
    const bool both = *caption->clock && *options->message;
    BigText clock;
    BigText message;

    big_text_set(&clock, caption->clock, view, cols, both ? rows * 2 / 3 : rows);

    const int above = clock.rows + (both && rows > clock.rows + GAP_ROWS ? GAP_ROWS : 0);

    big_text_set(&message, options->message, view, cols,
                 both ? min_int(rows - above, clock.rows) : rows);

    const int stamp_cols = max_int(clock.cols, message.cols) + 2 * BIG_TEXT_HALO_COLS;
    const int stamp_rows = above + message.rows + 2 * BIG_TEXT_HALO_ROWS;
    const bool made = grid_resize(&caption->stamp, (size_t)stamp_cols, (size_t)stamp_rows);
    const LetterInks inks = letter_inks(view);

    if (made) {
        big_text_stamp(&clock, view, &inks, &caption->stamp, BIG_TEXT_HALO_ROWS);
        big_text_stamp(&message, view, &inks, &caption->stamp, BIG_TEXT_HALO_ROWS + above);
    }
    big_text_free(&clock);
    big_text_free(&message);
    return made;
}

/* How large a caption can be there, in rows. */
static int usefulness(Box room)
{
    return room.cols < LEAST_SIDE_COLS
               ? 0
               : min_int(room.rows, max_int(2, room.cols / USEFUL_COLS_A_ROW));
}

/* Below, above or beside the picture, a halo away. One that fills the screen loses its last row. */
static Box find_room(const Player *player, const View *view)
{
    const int cols = (int)view->cols;
    const int rows = (int)view->rows;
    ScreenArea picture;

    if (!player_picture_area(player, &picture))
        return (Box){0, 0, cols, rows};

    const int right = (int)ceilf(picture.most.col) + BIG_TEXT_HALO_COLS;
    const int below = (int)ceilf(picture.most.row) + BIG_TEXT_HALO_ROWS;
    const Box rooms[] = {
        {0, below, cols, rows - below},
        {0, 0, cols, (int)picture.least.row - BIG_TEXT_HALO_ROWS},
        {right, 0, cols - right, rows},
        {0, 0, (int)picture.least.col - BIG_TEXT_HALO_COLS, rows},
    };
    Box best = rooms[0];

    for (size_t i = 1; i < COUNT_OF(rooms); i++)
        if (usefulness(rooms[i]) > usefulness(best))
            best = rooms[i];
    return usefulness(best) > 0 ? best : (Box){0, rows - 1, cols, 1};
}

static void read_clock(Caption *caption, const char *format, time_t now)
{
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

/* To and fro across the room, from its middle. The halo may leave the room; a stamp that is too
 * large for it stays on the screen. */
static int drift(int start, int length, size_t screen, size_t stamp, int halo, double distance)
{
    const int letters = (int)stamp - 2 * halo;
    const double slack = length - letters;

    if (slack <= 0)
        return max_int(0, min_int(start, (int)screen - letters)) - halo;
    return start + (int)lround(slack - fabs(fmod(slack / 2 + distance, 2 * slack) - slack)) - halo;
}

void caption_draw(Caption *caption, const Options *options, const View *view, const Player *player,
                  double drifted, Grid *frame)
{
    const Grid *stamp = &caption->stamp;
    const bool is_live = options->mode == MODE_PLAY;

    if (!caption->began)
        caption->began = time(NULL) - (time_t)drifted;
    if (*options->clock)
        read_clock(caption, options->clock,
                   is_live ? time(NULL) : caption->began + (time_t)drifted);
    if (!*caption->clock && !*options->message)
        return;

    const Box room = find_room(player, view);

    caption->ready &= room.cols == caption->room.cols && room.rows == caption->room.rows;
    caption->room = room;
    if (!caption->ready)
        caption->ready = make_stamp(caption, options, view);

    const int left = drift(room.col, room.cols, frame->cols, stamp->cols, BIG_TEXT_HALO_COLS,
                           drifted * DRIFT_COLS);
    const int top = drift(room.row, room.rows, frame->rows, stamp->rows, BIG_TEXT_HALO_ROWS,
                          drifted * DRIFT_ROWS);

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
