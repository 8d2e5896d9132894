/* Counts flashes in the frames that a player shows. */
#include "support/flashes.h"

#include "support/player_fixture.h"

#include <check.h>
#include <stdlib.h>

enum { FPS = 30, FRAMES_AT_ONCE = 4 };

static const float least_change = 0.1F;

/* One cell's level over time. */
typedef struct {
    float low, high; /* since its last change */
    int way;         /* the direction of that change: 1, -1, or 0 at first */
    int frame;
} Swing;

/* The levels of the whole screen over time. */
typedef struct {
    float (*level_of)(Rgba light);
    Swing *cells;
    int way;
    bool changed[FPS]; /* in each of the last second's frames */
} Watch;

/* Scaled so that WCAG's limit, 20 in (R - G - B) * 320, comes to `least_change`. */
static float redness(Rgba light)
{
    return at_least(light[RED] - light[GREEN] - light[BLUE], 0) * 320 / 20 * least_change;
}

static void follow(Swing *swing, float level, int frame)
{
    swing->low = frame == 0 ? level : at_most(swing->low, level);
    swing->high = at_least(swing->high, level);
    if (swing->way <= 0 && level - swing->low >= least_change)
        *swing = (Swing){level, level, 1, frame};
    else if (swing->way >= 0 && swing->high - level >= least_change)
        *swing = (Swing){level, level, -1, frame};
}

/* Returns how often the screen changed in the last second. */
static size_t watch_frame(Watch *watch, const Grid *grid, int frame)
{
    const size_t cells = grid->cols * grid->rows;
    size_t rising = 0, falling = 0, changes = 0;

    for (size_t i = 0; i < cells; i++) {
        Swing *swing = &watch->cells[i];

        follow(swing, watch->level_of(perceived_color(&grid->cells[i])), frame);
        if (frame - swing->frame < FRAMES_AT_ONCE) {
            rising += swing->way > 0;
            falling += swing->way < 0;
        }
    }
    const bool rises = watch->way != 1 && 4 * rising >= cells;
    const bool falls = watch->way != -1 && 4 * falling >= cells;

    watch->changed[frame % FPS] = rises || falls;
    if (rises || falls)
        watch->way = rises ? 1 : -1;
    for (size_t i = 0; i < FPS; i++)
        changes += watch->changed[i];
    return changes;
}

double flashes_most_with(Player *player, double seconds, Act act, int frames_apart)
{
    const Grid *grid = fixture_frame(player, 0);
    const size_t cells = grid->cols * grid->rows;
    Swing *swings = calloc(2 * cells, sizeof(Swing));
    size_t most = 0;

    ck_assert_ptr_nonnull(swings);

    Watch watches[] = {{.level_of = perceived_luminance, .cells = swings},
                       {.level_of = redness, .cells = swings + cells}};

    for (int frame = 0; frame < seconds * FPS; frame++) {
        for (size_t i = 0; i < COUNT_OF(watches); i++)
            most = larger(most, watch_frame(&watches[i], grid, frame));
        if (frames_apart > 0 && frame % frames_apart == 0)
            player_act(player, act);
        grid = fixture_frame(player, 1.0 / FPS);
    }
    free(swings);
    return (double)most / 2;
}

double flashes_most_in_a_second(Player *player, double seconds)
{
    return flashes_most_with(player, seconds, ACT_BEAT, 0);
}
