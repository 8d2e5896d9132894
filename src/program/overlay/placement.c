/* The geometry of overlays: finds a free rectangle of the screen (a "room"), and positions a box in
 * it. */
#include "overlay/placement.h"

#include "base/maths.h"

#include <math.h>

enum {
    EDGE_COLS = 2, /* kept free at the screen's edges */
    EDGE_ROWS = 1,
    LEAST_COLS = 12,       /* room for an ordinary word */
    USEFUL_COLS_A_ROW = 8, /* extra width beyond this ratio does not make a clock larger */
};

/* In cells per second. Neither speed is a multiple of the other, so the path covers the whole
 * room. */
#define DRIFT_COLS 0.37
#define DRIFT_ROWS 0.11

/* In halves of a room: 0 is the left or top, 1 the middle, and 2 the right or bottom. */
typedef struct {
    int across, down;
} Alignment;

static Alignment alignment_of(ScreenAnchor anchor)
{
    const int index = (int)(placement_is_fixed(anchor) ? anchor : ANCHOR_CENTER) - ANCHOR_TOP_LEFT;

    return (Alignment){index % 3, index / 3};
}

Box placement_align(Box box, Box room, ScreenAnchor anchor)
{
    const Alignment alignment = alignment_of(anchor);

    box.col = room.col + (room.cols - box.cols) * alignment.across / 2;
    box.row = room.row + (room.rows - box.rows) * alignment.down / 2;
    return box;
}

static Box overlap(Box a, Box b)
{
    const int col = max_int(a.col, b.col);
    const int row = max_int(a.row, b.row);

    return (Box){col, row, min_int(a.col + a.cols, b.col + b.cols) - col,
                 min_int(a.row + a.rows, b.row + b.rows) - row};
}

static bool is_empty(Box box)
{
    return box.cols <= 0 || box.rows <= 0;
}

static Box grown(Box box, int cols, int rows)
{
    return (Box){box.col - cols, box.row - rows, box.cols + 2 * cols, box.rows + 2 * rows};
}

Box placement_put(Box box, Box room, Box screen, ScreenAnchor anchor)
{
    box = placement_align(box, grown(screen, -EDGE_COLS, -EDGE_ROWS), anchor);
    box.col = max_int(room.col, min_int(box.col, room.col + room.cols - box.cols));
    box.row = max_int(room.row, min_int(box.row, room.row + room.rows - box.rows));
    return box;
}

/* Scores a room by the height of text that it can hold. For a fixed place, the score halves for
 * each tenth of the screen between the room and that place. */
static double usefulness(Box room, Box screen, ScreenAnchor anchor)
{
    const Box wanted = placement_align((Box){0}, screen, anchor);
    const Box offered = placement_align((Box){0}, room, anchor);
    const double miss = fabs((double)(offered.col - wanted.col) / screen.cols) +
                        fabs((double)(offered.row - wanted.row) / screen.rows);
    const int rows = min_int(room.rows, max_int(2, room.cols / USEFUL_COLS_A_ROW));

    if (room.cols < min_int(LEAST_COLS, screen.cols) || rows <= 0)
        return 0;
    return placement_is_fixed(anchor) ? rows * exp2(-10 * miss) : rows;
}

/* Returns the best part of `room` that avoids all `taken` boxes. Tries each side of the first box,
 * and recurses on the remaining boxes. */
static Box best_part(Box room, Box screen, const Box *taken, size_t count, ScreenAnchor anchor)
{
    if (count == 0)
        return room;

    const Box gone = overlap(room, grown(*taken, PLACEMENT_GAP_COLS, PLACEMENT_GAP_ROWS));
    const int below = gone.row + gone.rows;
    const int right = gone.col + gone.cols;
    const Box sides[] = {
        {room.col, below, room.cols, room.row + room.rows - below},
        {room.col, room.row, room.cols, gone.row - room.row},
        {right, room.row, room.col + room.cols - right, room.rows},
        {room.col, room.row, gone.col - room.col, room.rows},
    };
    Box best = {0};

    if (is_empty(gone) || is_empty(*taken))
        return best_part(room, screen, taken + 1, count - 1, anchor);
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const Box part = best_part(sides[i], screen, taken + 1, count - 1, anchor);

        if (usefulness(part, screen, anchor) > usefulness(best, screen, anchor))
            best = part;
    }
    return best;
}

Box placement_find_room(Box screen, const Box *taken, size_t count, ScreenAnchor anchor)
{
    const Box room = best_part(screen, screen, taken, count, anchor);

    return is_empty(room) ? (Box){0, screen.rows - 1, screen.cols, 1} : room;
}

/* Advances a back-and-forth motion by `cells`, and returns the offset, from 0 to `slack`. */
static int swing(double *phase, int slack, double cells)
{
    if (slack <= 0)
        return slack / 2;
    *phase = fmod(*phase + cells / slack, 2);
    return (int)lround(slack * (1 - fabs(fmod(*phase + 0.5, 2) - 1)));
}

Box placement_drift(Drift *drift, Box box, Box room, double seconds)
{
    box.col = room.col + swing(&drift->across, room.cols - box.cols, seconds * DRIFT_COLS);
    box.row = room.row + swing(&drift->down, room.rows - box.rows, seconds * DRIFT_ROWS);
    return box;
}
