/* How far the hues of each scene in 256 colours are from those of its 24-bit frames.
 * Usage: hue_bench [SCENE...]
 *
 * Each cell is reduced to the one colour that it has from afar, and the two are compared in Oklab.
 * The hue error is 2 sqrt(C1 C2) sin(dh / 2), as in CIE's colour differences: it is 0 where a
 * colour has only gone grey or dark, which the other two columns show. */
#include "base/maths.h"
#include "bench/score.h"
#include "player/player.h"
#include "scenefile/builtin.h"
#include "support/oklab.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COLS = 100, ROWS = 30, FPS = 10, FRAMES = 8 * FPS, FRAMES_APART = 5, SEED = 1 };

/* A cell has a wrong hue if it is this far round the circle, and both colours have this chroma. */
static const float wrong_degrees = 30;
static const float least_chroma = 0.03F;

static const Rgb black = {0}, theme = {0x28, 0x2a, 0x36};

/* Means over the cells that either frame lights, in hundredths. */
typedef struct {
    double hue, greying, whole;
    double wrong; /* the share of those cells */
    size_t cells;
} Errors;

static Player *open_player(const Builtin *builtin, ColorDepth depth, Rgb backdrop)
{
    const View view = {
        COLS, ROWS, 0.5F, GLYPHS_AUTO, REPERTOIRE_UNICODE, depth, .own_background = backdrop};
    Error error;
    Scene *scene = scene_parse(builtin->name, builtin->text, strlen(builtin->text), &error);
    Player *player = scene ? player_open(scene, &view, SEED, &error) : NULL;

    if (!player)
        score_abandon(builtin->name, error.message);
    return player;
}

static const Grid *next_frame(Player *player)
{
    player_advance(player, 1.0 / FPS);
    player_draw(player);
    return player_cells(player);
}

static void add_frame(Errors *sums, const Grid *shown, const Grid *exact)
{
    for (size_t i = 0; i < shown->cols * shown->rows; i++) {
        if (cell_is_blank(&shown->cells[i], INK_DEFAULT) &&
            cell_is_blank(&exact->cells[i], INK_DEFAULT))
            continue;

        const Oklab a = oklab_of_cell(&shown->cells[i], shown->backdrop);
        const Oklab b = oklab_of_cell(&exact->cells[i], exact->backdrop);

        sums->hue += oklab_hue_distance(a, b);
        sums->greying += at_least(oklab_chroma(b) - oklab_chroma(a), 0);
        sums->whole += oklab_distance(a, b);
        sums->wrong += at_most(oklab_chroma(a), oklab_chroma(b)) > least_chroma &&
                       oklab_degrees_apart(a, b) > wrong_degrees;
        sums->cells++;
    }
}

static Errors measure(const Builtin *builtin, Rgb backdrop)
{
    Player *shown = open_player(builtin, DEPTH_256, backdrop);
    Player *exact = open_player(builtin, DEPTH_TRUE, backdrop);
    Errors sums = {0};

    for (int frame = 1; frame <= FRAMES; frame++) {
        const Grid *a = next_frame(shown);
        const Grid *b = next_frame(exact);

        if (frame % FRAMES_APART == 0)
            add_frame(&sums, a, b);
    }
    player_close(shown);
    player_close(exact);

    const double scale = 100.0 / (double)larger(sums.cells, 1);

    return (Errors){sums.hue * scale, sums.greying * scale, sums.whole * scale, sums.wrong * scale,
                    sums.cells};
}

static bool is_chosen(const char *name, int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (strcmp(argv[i], name) == 0)
            return true;
    return argc == 1;
}

typedef struct {
    const char *name;
    double hue;
} Ranked;

static int by_hue(const void *a, const void *b)
{
    const double difference = ((const Ranked *)a)->hue - ((const Ranked *)b)->hue;

    return (difference > 0) - (difference < 0);
}

static void summarize(const char *title, Ranked *scenes, size_t count)
{
    char worst[80];

    qsort(scenes, count, sizeof *scenes, by_hue);
    snprintf(worst, sizeof worst, "the worst, %s", scenes[count - 1].name);
    score_heading(title);
    score_note("the median scene", (scenes[(count - 1) / 2].hue + scenes[count / 2].hue) / 2, "");
    score_note(worst, scenes[count - 1].hue, "");
}

int main(int argc, char **argv)
{
    Ranked *on_black = calloc(2 * builtin_scene_count, sizeof(Ranked));
    size_t count = 0;

    if (!on_black)
        score_abandon("hue", "out of memory");

    Ranked *on_theme = on_black + builtin_scene_count;

    printf("256 colours against 24 bits at %dx%d: the mean error of a lit cell, in hundredths of\n"
           "Oklab, where about 2 can just be seen, and the cells whose hue is over %.0f degrees "
           "off.\n\n",
           COLS, ROWS, wrong_degrees);
    printf("%14s%32s%32s\n%14s", "", "on black", "on #282a36", "");
    for (int i = 0; i < 2; i++)
        printf("%8s%8s%8s%8s", "hue", "greying", "whole", "% off");
    for (const Builtin *scene = builtin_scenes; scene < builtin_scenes + builtin_scene_count;
         scene++) {
        if (!is_chosen(scene->name, argc, argv))
            continue;

        const Errors errors[] = {measure(scene, black), measure(scene, theme)};

        printf("\n  %-12s", scene->name);
        for (const Errors *e = errors; e < errors + COUNT_OF(errors); e++)
            printf("%8.2f%8.2f%8.2f%8.1f", e->hue, e->greying, e->whole, e->wrong);
        on_black[count] = (Ranked){scene->name, errors[0].hue};
        on_theme[count++] = (Ranked){scene->name, errors[1].hue};
    }
    printf("\n");
    if (count == 0)
        score_abandon(argv[1], "no such scene is built in");
    summarize("Hue error on black", on_black, count);
    summarize("Hue error on #282a36", on_theme, count);
    free(on_black);
    return 0;
}
