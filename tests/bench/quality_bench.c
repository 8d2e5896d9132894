/* How near the live screen comes to the exact 24-bit frame, with no limit and on a slow link.
 * Usage: quality_bench [SCENE...] */
#include "api/player.h"
#include "base/maths.h"
#include "bench/score.h"
#include "cells/block_glyph.h"
#include "scenefile/builtin.h"
#include "support/screen.h"
#include "term/display.h"
#include "term/pacer.h"

#include <stdio.h>
#include <string.h>

enum { COLS = 100, ROWS = 30, FPS = 30, SETTLING_FRAMES = 2 * FPS, FRAMES = 20 * FPS, SEED = 1 };
enum { QUARTERS = 4, BRAILLE = 0x2800, LIGHT_SHADE = 0x2591, DARK_SHADE = 0x2593 };

static const double slow_rate = 256e3 / 8;
static const double dot_cover = 0.25; /* of its quarter */
static const double letter_cover = 0.25;

/* The share of a quarter that is foreground. Quarters are in reading order. */
static double cover(Glyph glyph, unsigned quarter)
{
    static const unsigned dots[QUARTERS] = {0x03, 0x18, 0x44, 0xa0};
    const BlockShape shape = block_shape(glyph);

    if (glyph >> 8 == BRAILLE >> 8)
        return dot_cover * __builtin_popcount((unsigned)glyph & dots[quarter]);
    if (glyph >= LIGHT_SHADE && glyph <= DARK_SHADE)
        return (double)(glyph - LIGHT_SHADE + 1) / 4;
    return shape.rows == QUADRANT_ROWS ? shape.parts >> quarter & 1 : letter_cover;
}

static double channel(const Cell *cell, unsigned quarter, size_t index)
{
    const Rgb front = ink_rgb(cell->foreground, (Rgb){255, 255, 255});
    const Rgb back = ink_rgb(cell->background, (Rgb){0});
    const double fronts[] = {front.r, front.g, front.b};
    const double backs[] = {back.r, back.g, back.b};

    return backs[index] + (fronts[index] - backs[index]) * cover(cell->glyph, quarter);
}

static double mean_squared_error(const Grid *shown, const Grid *exact)
{
    double sum = 0;

    for (size_t i = 0; i < COLS * ROWS; i++)
        for (unsigned quarter = 0; quarter < QUARTERS; quarter++)
            for (size_t index = 0; index < 3; index++)
                sum += pow(channel(&shown->cells[i], quarter, index) -
                               channel(&exact->cells[i], quarter, index),
                           2);
    return sum / (COLS * ROWS * QUARTERS * 3);
}

static Player *open_player(const char *name, ColorDepth depth)
{
    const View view = {COLS, ROWS, 0.5F, GLYPHS_AUTO, REPERTOIRE_UNICODE, .depth = depth};
    Error error = {"no such scene is built in"};

    for (size_t i = 0; i < builtin_scene_count; i++)
        if (strcmp(builtin_scenes[i].name, name) == 0) {
            const char *text = builtin_scenes[i].text;
            Scene *scene = scene_parse(name, text, strlen(text), &error);
            Player *player = scene ? player_open(scene, &view, SEED, &error) : NULL;

            if (player)
                return player;
        }
    score_abandon(name, error.message);
}

static const Grid *next_frame(Player *player)
{
    player_advance(player, 1.0 / FPS);
    player_draw(player);
    return player_cells(player);
}

/* In dB. The screen is judged at every frame, whether or not the link had room for that one. */
static double psnr(const char *name, double rate)
{
    const Capabilities capabilities = {.ansi = true};
    Player *live = open_player(name, DEPTH_256);
    Player *exact = open_player(name, DEPTH_TRUE);
    Screen *screen = screen_open(COLS, ROWS);
    Display display;
    Pacer pacer;
    Buffer sent = {0};
    double error = 0;

    display_open(&display, &capabilities, DEPTH_256, PAINTER_ANSI);
    pacer_start(&pacer, &(PacerOptions){.bandwidth = BANDWIDTH_FIXED, .rate = rate}, 0);
    for (int frame = -SETTLING_FRAMES; frame < FRAMES; frame++) {
        const double now = (double)(frame + SETTLING_FRAMES) / FPS;
        const size_t allowance = pacer_allowance(&pacer, now);
        const Grid *wanted = next_frame(live);
        const Grid *truth = next_frame(exact);

        if (allowance > 0) {
            display_update(&display, wanted, allowance);
            buffer_clear(&sent);
            pacer_send(&pacer, now, display.bytes.bytes, display.bytes.length, &sent);
            screen_feed(screen, sent.bytes, sent.length);
        }
        error += frame >= 0 ? mean_squared_error(screen_grid(screen), truth) / FRAMES : 0;
    }
    buffer_free(&sent);
    display_close(&display);
    screen_close(screen);
    player_close(live);
    player_close(exact);
    return 10 * log10(255 * 255 / error);
}

int main(int argc, char **argv)
{
    static const char *const usual[] = {"fire", "lava", "smoke", NULL};

    printf("PSNR at %dx%d over the quarters of each cell, against the exact frame, in dB.\n\n",
           COLS, ROWS);
    printf("%12s%12s%12s%12s\n", "", "no limit", "256 kbit/s", "below");
    for (const char *const *name = argc > 1 ? (const char *const *)argv + 1 : usual; *name; name++) {
        const double unlimited = psnr(*name, INFINITY);
        const double slow = psnr(*name, slow_rate);

        printf("  %-10s%12.2f%12.2f%12.2f\n", *name, unlimited, slow, unlimited - slow);
    }
    return 0;
}
