/* How near the live screen comes to the exact 24-bit frame, with no limit and on a slow link.
 * Usage: quality_bench [SCENE...] */
#include "base/maths.h"
#include "bench/score.h"
#include "canvas/rgba.h"
#include "cells/block_glyph.h"
#include "pacing/pacer.h"
#include "paint/display.h"
#include "player/player.h"
#include "scenefile/builtin.h"
#include "support/screen.h"

#include <stdio.h>
#include <string.h>

enum { COLS = 100, ROWS = 30, FPS = 30, SETTLING_FRAMES = 2 * FPS, FRAMES = 20 * FPS, SEED = 1 };
enum { QUARTERS = 4, BRAILLE = 0x2800, LIGHT_SHADE = 0x2591, DARK_SHADE = 0x2593 };

static const double slow_rate = 256e3 / 8;
static const float dot_cover = 0.25F; /* of its quarter */
static const float letter_cover = 0.25F;

/* The share of a quarter that is foreground. Quarters are in reading order. */
static float cover(Glyph glyph, BlockShape shape, unsigned quarter)
{
    static const unsigned dots[QUARTERS] = {0x03, 0x18, 0x44, 0xa0};

    if (glyph >> 8 == BRAILLE >> 8)
        return dot_cover * (float)__builtin_popcount((unsigned)glyph & dots[quarter]);
    if (glyph >= LIGHT_SHADE && glyph <= DARK_SHADE)
        return (float)(glyph - LIGHT_SHADE + 1) / 4;
    return shape.rows == QUADRANT_ROWS ? (float)(shape.parts >> quarter & 1) : letter_cover;
}

static void find_quarters(const Cell *cell, Rgba quarters[QUARTERS])
{
    const Rgba front = rgba_opaque(ink_rgb(cell->foreground, (Rgb){255, 255, 255}));
    const Rgba back = rgba_opaque(ink_rgb(cell->background, (Rgb){0}));
    const BlockShape shape = block_shape(cell->glyph);

    for (unsigned i = 0; i < QUARTERS; i++)
        quarters[i] = rgba_mix(back, front, cover(cell->glyph, shape, i));
}

/* Of red, green and blue, from 0 to 1. */
static double mean_squared_error(const Grid *shown, const Grid *exact)
{
    const size_t cells = shown->cols * shown->rows;
    double sum = 0;

    for (size_t i = 0; i < cells; i++) {
        Rgba a[QUARTERS];
        Rgba b[QUARTERS];

        if (cell_equal(&shown->cells[i], &exact->cells[i]))
            continue;
        find_quarters(&shown->cells[i], a);
        find_quarters(&exact->cells[i], b);
        for (size_t n = 0; n < QUARTERS; n++)
            for (size_t channel = RED; channel <= BLUE; channel++)
                sum += (a[n] - b[n])[channel] * (a[n] - b[n])[channel];
    }
    return sum / (double)(cells * QUARTERS * 3);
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

    display_open(&display, &capabilities, DEPTH_256, PAINTER_ANSI, &(Error){0});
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
    return -10 * log10(error);
}

int main(int argc, char **argv)
{
    static const char *const usual[] = {"fire", "lava", "smoke", NULL};

    printf("PSNR at %dx%d over the quarters of each cell, against the exact frame, in dB.\n\n",
           COLS, ROWS);
    printf("%12s%12s%12s%12s\n", "", "no limit", "256 kbit/s", "below");
    for (const char *const *name = argc > 1 ? (const char *const *)argv + 1 : usual; *name;
         name++) {
        const double unlimited = psnr(*name, INFINITY);
        const double slow = psnr(*name, slow_rate);

        printf("  %-10s%12.2f%12.2f%12.2f\n", *name, unlimited, slow, unlimited - slow);
    }
    return 0;
}
